//! A model as the shaders pose it: corners that each name a part, and a transform for each part.

use bevy::{math::Affine3A, prelude::*};
use bytemuck::{Pod, Zeroable};
use gloam_art::{Joint, Model, Pose};

use super::solid::{Corner, Solid};

/// A corner, measured from the pivot of its part.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Vertex {
    pub corner: Corner,
    pub part: u32,
}

/// The boxes of each part.
pub fn solids_of(model: &Model) -> Vec<Solid> {
    model.parts.iter().map(|part| Solid::of_boxes(|finish| part.mesh(finish))).collect()
}

/// The faces of all the parts.
pub(super) fn faces_of(parts: &[Solid]) -> impl Iterator<Item = [Vertex; 4]> {
    (0..).zip(parts).flat_map(|(part, solid)| {
        solid.faces.iter().map(move |face| face.map(|corner| Vertex { corner, part }))
    })
}

/// Each part's transform, for a model whose feet are at `root`.
pub fn place_parts(model: &Model, pose: &Pose, root: Affine3A) -> Vec<Affine3A> {
    let mut placed = Vec::with_capacity(model.parts.len());
    for (part, &Joint { translation, rotation, scale }) in model.parts.iter().zip(&pose.joints) {
        let local = Affine3A::from_scale_rotation_translation(scale, rotation, translation);
        placed.push(part.parent.map_or(root, |parent| placed[parent]) * local);
    }
    placed
}

/// A transform as three texels.
pub(super) fn rows_of(transform: Affine3A) -> [Vec4; 3] {
    [0, 1, 2].map(|row| Mat4::from(transform).row(row))
}
