//! Where every part of a model is at one instant.

use glam::{Mat3, Quat, Vec3};

use super::Placement;

/// One [`Joint`] for each part of a model, in the same order.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// The transform of each part.
    pub joints: Vec<Joint>,
}

/// The whole transform of a part relative to its parent, pivot included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// Applied last.
    pub translation: Vec3,
    /// Applied second.
    pub rotation: Quat,
    /// Applied first. It is zero for a part that is put away.
    pub scale: Vec3,
}

impl Pose {
    /// The pose `share` of the way from this one to `other`, which is of the same model.
    #[must_use]
    pub fn blend(mut self, other: &Self, share: f32) -> Self {
        for (joint, goal) in self.joints.iter_mut().zip(&other.joints) {
            joint.translation = joint.translation.lerp(goal.translation, share);
            joint.rotation = joint.rotation.slerp(goal.rotation, share);
            joint.scale = joint.scale.lerp(goal.scale, share);
        }
        self
    }
}

impl Joint {
    pub(super) fn placement(&self) -> Placement {
        let basis = Mat3::from_quat(self.rotation) * Mat3::from_diagonal(self.scale);
        Placement { basis, origin: self.translation }
    }
}
