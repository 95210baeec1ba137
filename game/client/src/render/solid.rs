//! Gathers faces in the form that the shaders of solid things read.

use bevy::{
    math::{Affine3A, bounding::Aabb3d},
    prelude::*,
    render::{
        render_resource::{Buffer, BufferInitDescriptor, BufferUsages},
        renderer::RenderDevice,
    },
};
use bytemuck::{Pod, Zeroable};
use gloam_art::{Finish, MeshData, area_of};

use super::tiles::GRAIN_LAYER;

/// Faces being put together.
#[derive(Default, Clone)]
pub struct Solid {
    pub faces: Vec<Face>,
}

/// Its corners run anticlockwise.
pub type Face = [Corner; 4];

/// One vertex. See `lighting.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    uv: Vec2,
    /// The layer of the tile array, and the glow.
    finish: Vec2,
    color: Vec3,
}

/// What covers one quad.
#[derive(Clone, Copy)]
pub struct Tile {
    pub layer: usize,
    /// Multiplies its colour.
    pub shade: f32,
    /// Whether it is a liquid, whose pattern drifts and ripples.
    pub flows: bool,
}

impl Solid {
    /// The lit and the glowing boxes of a model or of one of its parts, together.
    pub fn of_boxes(boxes: impl Fn(Finish) -> Option<MeshData>) -> Self {
        let mut faces = Vec::new();
        for (finish, glow) in [(Finish::Lit, 0.0), (Finish::Glowing, 1.0)] {
            let mesh = boxes(finish).unwrap_or_default();
            let corner = |at: usize| Corner {
                position: mesh.positions[at].into(),
                normal: mesh.normals[at].into(),
                uv: mesh.uvs[at].into(),
                finish: vec2(GRAIN_LAYER as f32, glow),
                color: Vec3::from_slice(&mesh.colours[at]),
            };
            let firsts = (0..mesh.positions.len()).step_by(4);
            faces.extend(firsts.map(|first| [0, 1, 2, 3].map(|at| corner(first + at))));
        }
        Self { faces }
    }

    /// Adds a copy of another solid.
    pub fn add_copy(&mut self, other: &Self, placement: Affine3A) {
        let place = |corner: Corner| Corner {
            position: placement.transform_point3(corner.position),
            normal: placement.transform_vector3(corner.normal).normalize(),
            ..corner
        };
        self.faces.extend(other.faces.iter().map(|face| face.map(place)));
    }

    /// Adds a tiled quad. Its corners, each with a place in the tile, run anticlockwise.
    pub fn add_quad(&mut self, corners: [(Vec3, Vec2); 4], tile: Tile) {
        let Some(normal) = area_of(corners.map(|(at, _)| at)).try_normalize() else { return };
        let (finish, color) = (vec2(tile.layer as f32, 0.0), Vec3::splat(tile.shade));
        self.faces.push(corners.map(|(position, uv)| Corner {
            position,
            normal,
            uv,
            finish,
            color,
        }));
    }

    /// The box round it, unless nothing was added.
    pub fn bounds(&self) -> Option<Aabb3d> {
        let places = self.faces.as_flattened().iter().map(|corner| corner.position);
        (!self.faces.is_empty()).then(|| Aabb3d::from_point_cloud(Isometry3d::IDENTITY, places))
    }
}

impl Corner {
    pub fn glows(&self) -> bool {
        self.finish.y > 0.0
    }
}

/// Sends vertices that never change to the graphics card.
pub fn vertex_buffer(label: &str, vertices: &[impl Pod], device: &RenderDevice) -> Buffer {
    device.create_buffer_with_data(&BufferInitDescriptor {
        label: Some(label),
        contents: bytemuck::cast_slice(vertices),
        usage: BufferUsages::VERTEX,
    })
}

/// The indices that draw the face at some place in a list.
pub fn triangles_of(face: u32) -> [u32; 6] {
    [0, 1, 2, 0, 2, 3].map(|corner| face * 4 + corner)
}
