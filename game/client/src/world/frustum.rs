//! The pyramid of space in front of a pane's eye.

use bevy::{math::Affine3A, prelude::*};

use crate::panes::{Eye, Pane};

pub(super) struct Frustum {
    pub pane: usize,
    pub is_overhead: bool,
    view_from_world: Affine3A,
    /// Metres to the right and up that are in view, for each metre ahead.
    slopes: Vec2,
    /// How much further a ball's middle can be beyond a side than its radius.
    secants: Vec2,
    pixel_slope: f32,
}

impl Frustum {
    pub fn of(pane: &Pane, Eye(eye): &Eye) -> Self {
        let slopes = pane.slopes();
        Self {
            pane: pane.index,
            is_overhead: pane.is_overhead(),
            view_from_world: eye.compute_affine().inverse(),
            slopes,
            secants: slopes.map(|slope| slope.hypot(1.0)),
            pixel_slope: slopes.y * 2.0 / pane.size().y as f32,
        }
    }

    /// How many metres one pixel covers at a ball, if any of the ball is inside.
    pub fn pixel_m(&self, centre: Vec3, radius_m: f32) -> Option<f32> {
        let local = self.view_from_world.transform_point3(centre);
        let room = self.slopes * -local.z + self.secants * radius_m;
        local.xy().abs().cmplt(room).all().then_some(-local.z * self.pixel_slope)
    }
}
