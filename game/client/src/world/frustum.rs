//! The pyramid of space in front of a pane's eye.

use bevy::{
    math::bounding::{Aabb3d, BoundingVolume},
    prelude::*,
};

use crate::panes::{Eye, Pane};

pub(super) struct Frustum {
    pub pane: usize,
    pub is_overhead: bool,
    pub eye: Vec3,
    /// The metres that a pixel of the scene covers, for each metre ahead.
    pub pixel_slope: f32,
    ahead: Vec3,
    /// A row for each of its sides: the unit way out through it.
    outwards: Mat4,
}

impl Frustum {
    pub fn of(pane: &Pane, Eye(eye): &Eye) -> Self {
        let slopes = pane.slopes();
        let outward = |side: Vec2| eye.rotation * side.extend(side.abs().dot(slopes)).normalize();
        let [right, left, top, bottom] =
            [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|side| outward(side).extend(0.0));
        Self {
            pane: pane.index,
            is_overhead: pane.is_overhead(),
            eye: eye.translation,
            pixel_slope: slopes.y * 2.0 / pane.scene_size().y as f32,
            ahead: *eye.forward(),
            outwards: Mat4::from_cols(right, left, top, bottom).transpose(),
        }
    }

    /// Whether a box reaches inside all four sides.
    pub fn meets(&self, bounds: Aabb3d) -> bool {
        let reach = self.outwards.abs() * bounds.half_size().extend(0.0);
        self.beyond_sides_m(bounds.center().into()).cmplt(reach).all()
    }

    /// How many metres one pixel covers at a ball, if any of the ball is inside.
    pub fn pixel_m(&self, centre: Vec3, radius_m: f32) -> Option<f32> {
        let is_inside = self.beyond_sides_m(centre).cmplt(Vec4::splat(radius_m)).all();
        is_inside.then(|| self.ahead.dot(centre - self.eye) * self.pixel_slope)
    }

    fn beyond_sides_m(&self, place: Vec3) -> Vec4 {
        self.outwards * (place - self.eye).extend(0.0)
    }
}
