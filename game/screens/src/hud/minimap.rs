//! The whole battlefield, at the top right of a Siege's panes.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{Vec3, heal_springs};

use super::cores;
use crate::ground::{extent_m, flat};
use crate::layout::Painter;
use crate::palette::{GOLD, GOOD, INK, RIM};
use crate::{Canvas, Look, Point, Rect, View};

/// Where the chart lies, and the way between it and the ground.
#[derive(Clone, Copy)]
pub struct Minimap {
    pub rect: Rect,
    extent_m: [f32; 2],
}

impl Minimap {
    /// The side of the square that it fits.
    pub fn side(canvas: Canvas) -> i32 {
        (canvas.height / 4).min(canvas.width / 5).min(96)
    }

    /// Draws what both sides know, at the top right of `room`, and cuts that much from its top.
    pub fn draw(view: &View, painter: &mut Painter, room: &mut Rect) -> Self {
        let (side, [east, north]) = (Self::side(view.canvas), extent_m(view.level));
        let square = room.cut_top(side).cut_right(side);
        let scaled = |length: i32| ((side - 2) * length / east.max(north)).max(1);
        let rect = square.middle(scaled(east), scaled(north));
        let map = Self { rect, extent_m: [east as f32, north as f32] };
        painter.rimmed(square, RIM, INK);
        painter.put(rect, Look::Chart);
        for spring in heal_springs(view.setup, view.state, view.level) {
            map.dot(painter, spring.pos, 2, GOOD);
        }
        for chest in view.state.siege.shut_chests() {
            map.dot(painter, chest.pos, 2, GOLD);
        }
        for core in view.state.siege.standing_cores() {
            let place = map.around(core.pos, if view.canvas.is_cramped() { 7 } else { 9 });
            if core.is_under_attack() {
                painter.outline(place, cores::colour(core));
            }
            painter.icon(place, Icon::Sprite(Sprite::Core), false);
        }
        for (seat, hero) in view.state.party() {
            let rim = if seat == view.seat { Rgb::WHITE } else { INK };
            painter.rimmed(
                map.around(hero.pos, 4 + i32::from(seat == view.seat)),
                rim,
                view.colour(seat),
            );
        }
        map
    }

    pub fn dot(self, painter: &mut Painter, place: Vec3, side: i32, colour: Rgb) {
        painter.fill(self.around(place, side), colour);
    }

    /// A square over a place.
    pub fn around(self, place: Vec3, side: i32) -> Rect {
        Rect::around(self.point(flat(place)), side, side).kept_in(self.rect)
    }

    /// Where some ground shows, or the nearest edge to it.
    pub fn point(self, ground: [f32; 2]) -> Point {
        let [east, north] = [0, 1].map(|axis| (ground[axis] / self.extent_m[axis]).clamp(0.0, 1.0));
        let along = |share: f32, length: i32| ((share * length as f32) as i32).min(length - 1);
        Point {
            x: self.rect.x + along(east, self.rect.width),
            y: self.rect.y + along(1.0 - north, self.rect.height),
        }
    }

    /// The ground that shows at a point.
    pub fn ground(self, at: Point) -> [f32; 2] {
        let share =
            |at: i32, from: i32, length: i32| (at as f32 - from as f32 + 0.5) / length as f32;
        let (east, south) =
            (share(at.x, self.rect.x, self.rect.width), share(at.y, self.rect.y, self.rect.height));
        [east * self.extent_m[0], (1.0 - south) * self.extent_m[1]]
    }
}
