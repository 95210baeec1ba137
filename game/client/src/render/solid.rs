//! Gathers triangles in the form that `surface.wgsl` reads.

use bevy::{
    asset::RenderAssetUsages,
    math::Affine3A,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use gloam_art::{Finish, MeshData};

use super::tiles::GRAIN_LAYER;

/// A mesh being put together.
#[derive(Default, Clone)]
pub struct Solid {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
    /// The layer of the tile array, and the glow.
    finishes: Vec<Vec2>,
    colors: Vec<Vec4>,
    indices: Vec<u32>,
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
        let mut solid = Self::default();
        for (finish, glow) in [(Finish::Lit, 0.0), (Finish::Glowing, 1.0)] {
            let Some(mesh) = boxes(finish) else { continue };
            solid.add_indices(mesh.indices);
            solid.finishes.extend(mesh.positions.iter().map(|_| vec2(GRAIN_LAYER as f32, glow)));
            solid.positions.extend(mesh.positions.into_iter().map(Vec3::from));
            solid.normals.extend(mesh.normals.into_iter().map(Vec3::from));
            solid.uvs.extend(mesh.uvs.into_iter().map(Vec2::from));
            solid.colors.extend(mesh.colours.into_iter().map(Vec4::from));
        }
        solid
    }

    /// A mesh that covers no pixel.
    pub(super) fn speck() -> Mesh {
        let mut solid = Self::default();
        let corners = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z].map(|at| (at, Vec2::ZERO));
        solid.add_quad(corners, Tile { layer: GRAIN_LAYER, shade: 0.0, flows: false });
        solid.positions.fill(Vec3::ZERO);
        solid.into_mesh().expect("it has a quad")
    }

    /// Adds a copy of another solid.
    pub fn add_copy(&mut self, other: &Self, placement: Affine3A) {
        self.add_indices(other.indices.iter().copied());
        self.positions.extend(other.positions.iter().map(|&at| placement.transform_point3(at)));
        self.normals.extend(
            other.normals.iter().map(|&normal| placement.transform_vector3(normal).normalize()),
        );
        self.uvs.extend(&other.uvs);
        self.finishes.extend(&other.finishes);
        self.colors.extend(&other.colors);
    }

    /// Adds a tiled quad. Its corners, each with a place in the tile, run anticlockwise.
    pub fn add_quad(&mut self, corners: [(Vec3, Vec2); 4], tile: Tile) {
        let [a, b, c, d] = corners.map(|(at, _)| at);
        let Some(normal) = (c - a).cross(d - b).try_normalize() else { return };
        self.add_indices([0, 1, 2, 0, 2, 3]);
        self.positions.extend([a, b, c, d]);
        self.uvs.extend(corners.map(|(_, uv)| uv));
        self.normals.extend([normal; 4]);
        self.finishes.extend([vec2(tile.layer as f32, 0.0); 4]);
        self.colors.extend([Vec3::splat(tile.shade).extend(1.0); 4]);
    }

    /// The finished mesh, unless nothing was added.
    pub fn into_mesh(self) -> Option<Mesh> {
        (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, self.finishes)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
                .with_inserted_indices(Indices::U32(self.indices))
        })
    }

    /// Call it before adding the vertices that the indices count from.
    fn add_indices(&mut self, indices: impl IntoIterator<Item = u32>) {
        let base = self.positions.len() as u32;
        self.indices.extend(indices.into_iter().map(|index| base + index));
    }
}
