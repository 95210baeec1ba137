//! Rotations and placements in plain scalar arithmetic.

use glam::{Mat3, Quat, Vec3};

/// A linear map followed by a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub basis: Mat3,
    pub origin: Vec3,
}

impl Placement {
    pub const IDENTITY: Self = Self { basis: Mat3::IDENTITY, origin: Vec3::ZERO };

    pub fn moved(origin: Vec3) -> Self {
        Self { origin, ..Self::IDENTITY }
    }

    pub fn scaled(factors: Vec3) -> Self {
        Self { basis: Mat3::from_diagonal(factors), ..Self::IDENTITY }
    }

    pub fn turned(degrees: Vec3) -> Self {
        Self { basis: Mat3::from_quat(rotation(degrees)), ..Self::IDENTITY }
    }

    /// Stretches, then turns, then moves.
    pub fn of(origin: [f32; 3], degrees: [f32; 3], factors: Vec3) -> Self {
        Self::moved(origin.into())
            .carrying(Self::turned(degrees.into()))
            .carrying(Self::scaled(factors))
    }

    pub fn apply(self, point: Vec3) -> Vec3 {
        self.basis * point + self.origin
    }

    /// The placement of something that sits at `child` within this one.
    pub fn carrying(self, child: Self) -> Self {
        Self { basis: self.basis * child.basis, origin: self.apply(child.origin) }
    }

    pub fn has_volume(self) -> bool {
        self.basis.determinant() != 0.0
    }
}

/// The rotation that rolls about z, then pitches about x, then yaws about y.
pub(crate) fn rotation(degrees: Vec3) -> Quat {
    let half = |degrees: f32| libm::sincosf(degrees.to_radians() / 2.0);
    let ((sx, cx), (sy, cy), (sz, cz)) = (half(degrees.x), half(degrees.y), half(degrees.z));
    Quat::from_xyzw(
        cy * sx * cz + sy * cx * sz,
        sy * cx * cz - cy * sx * sz,
        cy * cx * sz - sy * sx * cz,
        cy * cx * cz + sy * sx * sz,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_agrees_with_glam() {
        let [x, y, z] = [25_f32, -110.0, 70.0];
        let expected =
            Quat::from_euler(glam::EulerRot::YXZ, y.to_radians(), x.to_radians(), z.to_radians());
        assert!(rotation(Vec3::new(x, y, z)).abs_diff_eq(expected, 1e-6));
    }
}
