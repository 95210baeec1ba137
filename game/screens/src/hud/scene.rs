//! The world as one pane draws it in this frame, and the way from a place in it to the canvas.

use glam::{Vec2, Vec3, vec2};
use gloam_sim::{Seat, State};

use crate::ground::metres;
use crate::{Canvas, Point, View};

/// Nothing nearer than this is in view.
const NEAREST_M: f32 = 0.3;
/// A move longer than this is a leap, which is not smeared between ticks.
const LEAP_M: f32 = 3.0;

/// What the window knows of the frame that it is drawing. Places are east, north and up, in metres.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Where the pane looks from.
    pub eye: Eye,
    /// The state before the view's.
    pub previous: &'a State,
    /// How far this frame is from that state to the view's.
    pub blend: f32,
    /// The places that players have pointed out.
    pub marks: &'a [[f32; 3]],
    /// Whether the party has fallen, past any rollback's undoing.
    pub is_wiped: bool,
}

/// A pane's camera.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// Where it is.
    pub place: [f32; 3],
    /// The unit vector that it looks along.
    pub ahead: [f32; 3],
    /// The unit vector to the top of the pane.
    pub up: [f32; 3],
    /// How many metres to the right and up are in view, for each metre ahead.
    pub slopes: [f32; 2],
    /// Whether it looks down from above the roof.
    pub is_overhead: bool,
}

impl Scene<'_> {
    /// Where a hero is drawn to stand.
    pub(super) fn feet(&self, view: &View, seat: Seat) -> Vec3 {
        self.glide(self.previous.hero(seat).pos, view.state.hero(seat).pos)
    }

    pub(super) fn glide(&self, before: gloam_sim::Vec3, after: gloam_sim::Vec3) -> Vec3 {
        let (before, after) = (place(before), place(after));
        if before.distance(after) > LEAP_M { after } else { before.lerp(after, self.blend) }
    }
}

impl Eye {
    /// Where a place is on the canvas, if it is in view.
    pub(super) fn spot(&self, canvas: Canvas, place: Vec3) -> Option<Point> {
        let local = self.local(place);
        let at = vec2(local.x, -local.y) / Vec2::from(self.slopes) / local.z;
        let units = (at + 1.0) / 2.0 * vec2(canvas.width as f32, canvas.height as f32);
        let is_in_view = local.z > NEAREST_M && at.abs().max_element() < 1.0;
        is_in_view.then_some(Point { x: units.x as i32, y: units.y as i32 })
    }

    /// The way to turn to a place, from the middle of the pane. Behind is down.
    pub(super) fn way_to(&self, place: Vec3) -> Vec2 {
        let local = self.local(place);
        vec2(local.x, (-local.z).max(0.0) - local.y).normalize_or(Vec2::Y)
    }

    /// Where a place is on a compass round the crosshair, on which ahead is up.
    pub(super) fn bearing_of(&self, place: Vec3) -> Option<Vec2> {
        let offset = (place - Vec3::from(self.place)).truncate();
        let right = self.right().truncate();
        vec2(offset.dot(right), -offset.dot(right.perp())).try_normalize()
    }

    /// The way that it faces on a map, whose north is up.
    pub(super) fn heading(&self) -> Vec2 {
        (self.right().truncate().perp() * vec2(1.0, -1.0)).normalize_or(Vec2::X)
    }

    fn right(&self) -> Vec3 {
        Vec3::from(self.ahead).cross(self.up.into())
    }

    /// Metres to the right, up and ahead.
    fn local(&self, place: Vec3) -> Vec3 {
        let offset = place - Vec3::from(self.place);
        [self.right(), self.up.into(), self.ahead.into()].map(|axis| offset.dot(axis)).into()
    }
}

/// One of the rules' places, in metres.
pub fn place(pos: gloam_sim::Vec3) -> Vec3 {
    metres(pos).into()
}
