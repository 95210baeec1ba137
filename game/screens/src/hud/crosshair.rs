//! The crosshair, the marks of a hit and a kill, and the side that a blow came from.

use gloam_art::Rgb;

use super::Hud;
use crate::layout::Painter;
use crate::palette::{ALARM, INK};
use crate::{Canvas, Point, Rect, View};

/// What no plaque may cover: the crosshair, or the hero who is seen from above.
pub fn room(canvas: Canvas) -> Rect {
    Rect::around(canvas.rect().centre(), 17, 21).moved(0, 2)
}

/// From above, the attacker is in plain sight and the mouse has its own pointer.
pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    if !view.hero().is_standing() || hud.scene.eye.is_overhead {
        return;
    }
    let (middle, blows) = (view.canvas.rect().centre(), &hud.memory.blows);
    let radius = view.canvas.height.min(view.canvas.width) / 6;
    for wound in &blows.wounds {
        let Some(way) = hud.scene.eye.bearing_of(wound.from) else { continue };
        painter.fading(wound.strength * 1.5, |it| it.crescent(middle, radius, way, ALARM));
    }
    draw_cross(painter, middle);
    painter.fading(blows.hit * 2.0, |painter| draw_saltire(painter, middle, 3, Rgb::WHITE));
    painter.fading(blows.kill * 2.0, |painter| draw_saltire(painter, middle, 5, ALARM));
}

/// Four short strokes round a point.
pub fn draw_cross(painter: &mut Painter, middle: Point) {
    for (x, y) in [(-1_i32, 0_i32), (1, 0), (0, -1), (0, 1)] {
        let stroke = Rect::around(middle, 1 + 2 * x.abs(), 1 + 2 * y.abs()).moved(4 * x, 4 * y);
        painter.tint(stroke.inset(-1, -1), INK, 170);
        painter.fill(stroke, Rgb::WHITE);
    }
}

fn draw_saltire(painter: &mut Painter, middle: Point, length: i32, colour: Rgb) {
    for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        for out in 4..4 + length {
            painter.fill(Rect::around(middle, 1, 1).moved(out * x, out * y), colour);
        }
    }
}
