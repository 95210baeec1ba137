//! The ground that a danger covers.

use gloam_sim::{Angle, Fx, Vec2, cm};

/// A hero this near a patch counts as in it: the body's radius, and a little for luck.
const MARGIN: Fx = cm(60);

#[derive(Clone, Copy, Debug)]
pub(super) enum Patch {
    /// Everything within `radius` of a segment, which may have no length.
    Lane { from: Vec2, line: Vec2, radius: Fx },
    /// A sector of a circle.
    Wedge { apex: Vec2, yaw: Angle, reach: Fx, half_angle: Angle },
}

impl Patch {
    pub fn disc(centre: Vec2, radius: Fx) -> Self {
        Self::Lane { from: centre, line: Vec2::ZERO, radius }
    }

    /// Whether a hero at a point would be caught.
    pub fn covers(self, point: Vec2) -> bool {
        self.comes_within(point, MARGIN)
    }

    /// Whether it comes about this near a point.
    pub fn comes_within(self, point: Vec2, margin: Fx) -> bool {
        match self {
            Self::Lane { from, line, radius } => {
                let nearest = from + line * line.nearest_fraction(point - from);
                (point - nearest).within(radius + margin)
            }
            Self::Wedge { apex, yaw, reach, half_angle } => {
                let offset = point - apex;
                let edge = yaw.turned_toward(Angle::of(offset), half_angle);
                let spoke =
                    Self::Lane { from: apex, line: edge.direction() * reach, radius: Fx::ZERO };
                spoke.comes_within(point, margin)
            }
        }
    }
}
