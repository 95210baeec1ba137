//! Shapes that turn, drawn a unit at a time so that they stay pixel art.

use glam::{Vec2, vec2};
use gloam_art::Rgb;

use super::painter::Painter;
use crate::palette::INK;
use crate::{Point, Rect};

/// The side of the square that a dart fits, however it is turned.
pub const DART: i32 = 13;

impl Painter {
    /// An arrowhead with a dark edge, in the middle of `room`. `way` is a unit vector, y down.
    pub fn dart(&mut self, room: Rect, way: Vec2, colour: Rgb) {
        let (middle, size) = (room.centre(), room.width as f32 / 2.0);
        let depth = |at: Vec2| {
            let (along, aside) = (at.dot(way), at.perp_dot(way).abs());
            ((size - along) * 0.39 - aside * 0.92).min(along + size * 0.35 + aside * 0.55) - 0.35
        };
        self.shape(room, middle, colour, depth);
    }

    /// A crescent `radius` from `middle`, on the side that `way` points to.
    pub fn crescent(&mut self, middle: Point, radius: i32, way: Vec2, colour: Rgb) {
        const THICKNESS: f32 = 4.0;
        let (radius, half) = (radius as f32, radius as f32 * 0.42);
        let depth = |at: Vec2| {
            let (out, aside) = (at.length() - radius, at.perp_dot(way).abs() / half);
            let spike = (1.0 - aside * half / 4.0).max(0.0) * 4.0;
            out.min(THICKNESS * (1.0 - aside * aside) + spike - out)
        };
        let (tip, side) = ((way * radius).round(), 2 * (half as i32 + 5));
        let room = Rect::around(middle, side, side).moved(tip.x as i32, tip.y as i32);
        self.shape(room, middle, colour, depth);
    }

    /// A shape with a dark edge. `depth` says how far inside it each offset from `origin` is.
    fn shape(&mut self, room: Rect, origin: Point, colour: Rgb, depth: impl Fn(Vec2) -> f32) {
        let ink = |x: i32, y: i32| match depth(vec2((x - origin.x) as f32, (y - origin.y) as f32)) {
            0.0.. => Some(colour),
            -1.0.. => Some(INK),
            _ => None,
        };
        for y in room.y..room.bottom() {
            let (mut start, mut run) = (room.x, None);
            for x in room.x..=room.right() {
                let next = if x < room.right() { ink(x, y) } else { None };
                if next != run {
                    run.inspect(|&colour| self.fill(Rect::new(start, y, x - start, 1), colour));
                    (start, run) = (x, next);
                }
            }
        }
    }
}
