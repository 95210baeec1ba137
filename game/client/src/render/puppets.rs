//! Models that are posed one by one, listed afresh each frame.

use std::sync::Arc;

use bevy::{
    math::{
        Affine3A,
        bounding::{Aabb3d, BoundingVolume},
    },
    prelude::*,
    render::{render_resource::Buffer, renderer::RenderDevice},
};
use bytemuck::{Pod, Zeroable};

use super::{
    Audience, Solid, Tag,
    skeleton::{faces_of, rows_of},
    vertex_buffer,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Puppets>();
}

/// How many joints make a row of their table. See `puppet.wgsl`.
pub(super) const JOINTS_ACROSS: usize = 64;

/// Rigid parts, ready to be drawn in any pose. Its copies in a pane share a draw call.
pub struct Puppet {
    /// There is none where nothing is drawn.
    pub(super) vertices: Option<Buffer>,
    pub(super) faces: u32,
    /// Round each part that has any faces, from its pivot.
    bounds: Vec<Option<Aabb3d>>,
}

/// This frame's puppets.
#[derive(Resource, Default)]
pub struct Puppets {
    pub(super) shown: Vec<Appearance>,
    /// The rows of the transform of each part of each of them.
    pub(super) joints: Vec<[Vec4; 3]>,
}

/// One copy of a puppet.
pub(super) struct Appearance {
    pub puppet: Arc<Puppet>,
    pub audience: Audience,
    pub strings: Strings,
}

/// What tells one copy from another. See `puppet.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Strings {
    first_joint: u32,
    pub tag: Tag,
}

impl Puppet {
    pub fn new(parts: &[Solid], device: Option<&RenderDevice>) -> Arc<Self> {
        let faces: Vec<_> = faces_of(parts).collect();
        Arc::new(Self {
            vertices: device.map(|device| vertex_buffer("puppet", &faces, device)),
            faces: faces.len() as u32,
            bounds: parts.iter().map(Solid::bounds).collect(),
        })
    }

    /// A box round all of it, given each part's transform, unless it has no faces.
    pub fn bounds(&self, parts: &[Affine3A]) -> Option<Aabb3d> {
        let placed = self.bounds.iter().zip(parts).filter_map(|(bounds, part)| {
            let (centre, half) = bounds.map(|it| (it.center(), it.half_size()))?;
            Some(Aabb3d::new(part.transform_point3a(centre), part.matrix3.abs() * half))
        });
        placed.reduce(|whole, part| whole.merge(&part))
    }
}

impl Puppets {
    /// Shows a copy, given each part's transform.
    pub fn add(&mut self, puppet: &Arc<Puppet>, parts: &[Affine3A], tag: Tag, audience: Audience) {
        if audience != Audience::NOBODY {
            let strings = Strings { first_joint: self.joints.len() as u32, tag };
            self.joints.extend(parts.iter().copied().map(rows_of));
            self.shown.push(Appearance { puppet: puppet.clone(), audience, strings });
        }
    }
}

#[cfg(test)]
mod tests {
    use gloam_art::{Clip, Recipes};

    use super::*;
    use crate::render::{place_parts, solids_of};

    #[test]
    fn its_bounds_hold_every_corner_in_any_pose_and_are_not_much_larger() {
        let (content, recipes) = (gloam_content::embedded().unwrap(), Recipes::built_in());
        let place = vec3(30.0, 2.0, -7.0);
        for model in content.monsters.iter().step_by(7).map(|row| recipes.monster(row)) {
            let puppet = Puppet::new(&solids_of(&model), None);
            for pose in [Clip::Walk, Clip::Strike, Clip::Death].map(|it| model.sample(it, 0.4)) {
                let parts = place_parts(&model, &pose, Affine3A::from_translation(place));
                let (low, high) = model.bounds(&pose);
                let exact = Aabb3d::from_min_max(low + place, high + place);
                let bounds = puppet.bounds(&parts).unwrap();
                assert!(bounds.grow(Vec3::splat(0.001)).contains(&exact));
                assert!(exact.grow(exact.half_size().max_element() * Vec3::ONE).contains(&bounds));
            }
        }
    }
}
