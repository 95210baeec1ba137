//! The party's map: a small one in the corner of each pane, and a whole one with its legend.

mod drawing;
mod knowledge;

use glam::{Vec2, Vec3, vec2};
use gloam_art::{Icon, Rgb, Sprite};
use gloam_settings::Action;
use gloam_sim::{CELL, Level, Seat, Span};

pub use self::drawing::Automap;
use self::drawing::CELL_PX;
pub use self::knowledge::Knowledge;
use super::scene::place;
use super::{Hud, notices};
use crate::ground::flat;
use crate::layout::{Align, CAP, DART, LINE, Painter, width};
use crate::palette::{GOLD, INK, PLAIN, QUIET, RIM};
use crate::{Look, Point, Rect, View, words};

/// Units to a cell, in the corner and at the most on the whole map.
const NEARBY_SCALE: f32 = 10.0 / 3.0;
const GREATEST_SCALE: f32 = 10.0;

/// The storey that a hero stands on.
pub fn storey_of(view: &View, seat: Seat) -> u8 {
    span_at(view.level, view.state.hero(seat).pos).map_or(0, |span| span.storey)
}

/// Draws what is round the hero at the top right of `room`, and cuts that much from its top.
/// Returns how wide it is.
pub fn draw_corner(view: &View, painter: &mut Painter, hud: &Hud, room: &mut Rect) -> i32 {
    let is_cramped = view.canvas.is_cramped();
    let side = if is_cramped { 47 } else { 68 };
    let frame = room.cut_top(side).cut_right(side);
    painter.tint(frame, INK, 225);
    painter.outline(frame, RIM);
    let middle = pixel_of(hud.scene.feet(view, view.seat));
    let sheet = Sheet { rect: frame.inset(1, 1), middle, scale: NEARBY_SCALE };
    sheet.draw(view, painter, storey_of(view, view.seat), Some(hud));

    let (mut row, place) = (room.cut_top(LINE + 1).cut_bottom(LINE), view.place_name());
    painter.backed_text(row.cut_right(width(&place) + 4), Align::Right, &place, PLAIN, u8::MAX);
    painter.icon(row.cut_right(LINE), Icon::Sprite(Sprite::Stairs), false);
    if !is_cramped {
        let here = span_at(view.level, view.hero().pos).and_then(|span| span.room);
        let kind = here.map_or("", |room| view.level.rooms[usize::from(room)].kind.id());
        let name = words::capitalised(&kind.replace('_', " "));
        painter.backed_text(room.cut_top(LINE), Align::Right, &name, QUIET, u8::MAX);
    }
    side
}

/// Covers the pane with a storey, while the hero plays on.
pub fn draw_over_play(view: &View, painter: &mut Painter, hud: &Hud, storey: u8) {
    painter.tint(view.canvas.rect(), INK, 244);
    let (mut room, storeys) = (view.canvas.rect().inset(6, 4), view.level.storeys);
    let mut prompts = vec![(hud.keys.of(Action::Map), "Close")];
    let mut heading = view.place_name();
    if storeys > 1 {
        prompts.insert(0, (hud.keys.of(Action::Mark), "Next storey"));
        heading += &format!(", storey {} of {storeys}", storey + 1);
    }
    painter.reserving(|painter| {
        painter.text(room.cut_top(CAP), Align::Centre, &heading, GOLD);
        let mut foot = room.cut_bottom(CAP);
        super::vitals::draw_health(view, painter, hud, foot.cut_left(80));
        painter.prompt_bar(foot, Align::Right, &prompts, None);
    });
    draw_whole(view, painter, room.inset(0, 2), storey, Some(hud));
    notices::draw_alerts(view, painter, hud);
}

/// All that the party knows of a storey, with the legend at its right.
pub fn draw_whole(
    view: &View,
    painter: &mut Painter,
    mut room: Rect,
    storey: u8,
    hud: Option<&Hud>,
) {
    let known = Knowledge::of(view.level, view.state);
    let Automap { bounds, legend, .. } =
        Automap::outline(view.content(), view.level, &known, storey);
    let across = legend.iter().map(|(name, _)| width(name) + LINE).max().unwrap_or(0);
    let mut column = if view.canvas.is_upright() {
        Rect { width: across, ..room.cut_bottom((legend.len() as i32 * LINE).min(room.height / 2)) }
    } else {
        let column = room.cut_right(across.min(room.width / 3));
        room.cut_right(4);
        column
    };
    painter.reserve(column);
    for (name, colour) in legend.iter().take((column.height / LINE).max(0) as usize) {
        let mut line = column.cut_top(LINE);
        painter.rimmed(line.cut_left(LINE).middle(7, 7).moved(-1, -1), RIM, *colour);
        painter.text(line, Align::Left, name, PLAIN);
    }
    let fitting = (size_of(room) / size_of(bounds)).min_element() * CELL_PX as f32;
    let middle = vec2(bounds.x as f32, bounds.y as f32) + size_of(bounds) / 2.0;
    Sheet { rect: room, middle, scale: fitting.min(GREATEST_SCALE) }
        .draw(view, painter, storey, hud);
}

/// A window on the map.
struct Sheet {
    rect: Rect,
    /// The pixel of the map that is in its middle.
    middle: Vec2,
    /// Units to a cell.
    scale: f32,
}

impl Sheet {
    /// A friend beyond the frame waits at its edge, and one on another storey is faint.
    fn draw(&self, view: &View, painter: &mut Painter, storey: u8, hud: Option<&Hud>) {
        let units_per_px = self.scale / CELL_PX as f32;
        let size = size_of(self.rect) / units_per_px;
        let [corner, size] = [self.middle - size / 2.0, size].map(|it| it.round().as_ivec2());
        let part = Rect::new(corner.x, corner.y, size.x, size.y);
        painter.put(self.rect, Look::Map { storey, part });

        let own = view.state.party().filter(|&(seat, _)| seat == view.seat);
        for (seat, hero) in view.friends().chain(own) {
            let feet = hud.map_or(place(hero.pos), |hud| hud.scene.feet(view, seat));
            let offset = ((pixel_of(feet) - self.middle) * units_per_px).round().as_ivec2();
            let Point { x, y } = self.rect.centre();
            let at = Point { x: x + offset.x, y: y + offset.y };
            let [east, north] = flat(hero.yaw.look(0));
            let (way, colour) = match hud {
                _ if seat != view.seat => (vec2(east, -north), view.colour(seat)),
                Some(hud) => (hud.scene.eye.heading(), Rgb::WHITE),
                None => (vec2(east, -north), Rgb::WHITE),
            };
            let rect = Rect::around(at, DART - 2, DART - 2).kept_in(self.rect);
            let share = if storey_of(view, seat) == storey { 1.0 } else { 0.3 };
            painter.fading(share, |painter| painter.dart(rect, way, colour));
        }
    }
}

/// Where a place is on a map of the whole level.
fn pixel_of(place: Vec3) -> Vec2 {
    vec2(place.x, -place.y) * CELL_PX as f32 / CELL.to_num::<f32>()
}

fn size_of(rect: Rect) -> Vec2 {
    vec2(rect.width as f32, rect.height as f32).max(Vec2::ONE)
}

fn span_at(level: &Level, place: gloam_sim::Vec3) -> Option<&Span> {
    level.span_under(place).map(|span| level.span(span))
}
