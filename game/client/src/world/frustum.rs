//! The pyramid of space in front of a pane's eye.

use bevy::{
    math::{
        Affine3A,
        bounding::{Aabb3d, BoundingVolume},
    },
    prelude::*,
};

use crate::panes::{Eye, Pane};

pub(super) struct Frustum {
    pub pane: usize,
    pub is_overhead: bool,
    pub eye: Vec3,
    /// The metres that a pixel covers, for each metre ahead.
    pub pixel_slope: f32,
    view_from_world: Affine3A,
    /// The way out through each of its sides.
    outwards: [Vec3A; 4],
    /// Metres to the right and up that are in view, for each metre ahead.
    slopes: Vec2,
    /// How much further a ball's middle can be beyond a side than its radius.
    secants: Vec2,
}

impl Frustum {
    pub fn of(pane: &Pane, Eye(eye): &Eye) -> Self {
        let slopes = pane.slopes();
        Self {
            pane: pane.index,
            is_overhead: pane.is_overhead(),
            eye: eye.translation,
            outwards: [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
                .map(|side| eye.rotation * Vec3A::from(side.extend(side.abs().dot(slopes)))),
            view_from_world: eye.compute_affine().inverse(),
            slopes,
            secants: slopes.map(|slope| slope.hypot(1.0)),
            pixel_slope: slopes.y * 2.0 / pane.size().y as f32,
        }
    }

    /// Whether a box reaches inside all four sides.
    pub fn meets(&self, bounds: Aabb3d) -> bool {
        let (offset, half) = (bounds.center() - Vec3A::from(self.eye), bounds.half_size());
        self.outwards.iter().all(|outward| outward.dot(offset) < outward.abs().dot(half))
    }

    /// How many metres one pixel covers at a ball, if any of the ball is inside.
    pub fn pixel_m(&self, centre: Vec3, radius_m: f32) -> Option<f32> {
        let local = self.view_from_world.transform_point3(centre);
        let room = self.slopes * -local.z + self.secants * radius_m;
        local.xy().abs().cmplt(room).all().then_some(-local.z * self.pixel_slope)
    }
}
