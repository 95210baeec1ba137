//! Lays tiled faces and blocks that line up with the axes, into one mesh for each chunk.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gloam_art::{Surface, Theme};

use super::culling::Chunk;
use crate::render::{Layers, Solid};

/// Builds a floor's meshes.
pub(super) struct Mason<'a> {
    theme: &'a Theme,
    first_layers: Vec<usize>,
    seed: u64,
    chunks: BTreeMap<Chunk, Solid>,
}

/// What a face is made of.
#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub surface: Surface,
    /// Multiplies the tile's colour.
    pub shade: f32,
    /// The height at which a row of tiles starts.
    pub course_m: f32,
}

impl Stone {
    pub const fn new(surface: Surface, shade: f32) -> Self {
        Self { surface, shade, course_m: 0.0 }
    }
}

impl<'a> Mason<'a> {
    pub fn new(theme: &'a Theme, layers: &Layers, seed: u64) -> Self {
        let first_layers =
            Surface::ALL.iter().map(|&surface| layers.first(theme, surface)).collect();
        Self { theme, first_layers, seed, chunks: BTreeMap::new() }
    }

    /// The mesh that things at a place belong to.
    pub fn solid_at(&mut self, place: Vec3) -> &mut Solid {
        self.chunks.entry(Chunk::at(place)).or_default()
    }

    /// Lays the sides of the box between two opposite corners that face along `normals`.
    pub fn block(&mut self, stone: Stone, corners: [Vec3; 2], normals: &[Vec3]) {
        normals.iter().for_each(|&normal| self.face(stone, corners, normal));
    }

    /// Lays one side of the box between two opposite corners, as a tile for each metre.
    pub fn face(&mut self, stone: Stone, [a, b]: [Vec3; 2], normal: Vec3) {
        let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::NEG_Z };
        let right = up.cross(normal);
        let origin = normal * a.dot(normal).max(b.dot(normal)) + up * stone.course_m;
        let [a, b] =
            [a, b].map(|corner| vec2((corner - origin).dot(right), (corner - origin).dot(up)));
        let whole = Rect::from_corners(a, b);
        let place = |at: Vec2| origin + right * at.x + up * at.y;

        for row in whole.min.y.floor() as i32..whole.max.y.ceil() as i32 {
            for column in whole.min.x.floor() as i32..whole.max.x.ceil() as i32 {
                let start = ivec2(column, row).as_vec2();
                let Rect { min, max } = whole.intersect(Rect::from_corners(start, start + 1.0));
                let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
                    .map(|at| (place(at), vec2(at.x - start.x, start.y + 1.0 - at.y)));
                let mut dice = self.dice_at(place(start + 0.5));
                let layer = self.first_layers[stone.surface as usize]
                    + self.theme.pick(stone.surface, dice.u32(..));
                let shade = stone.shade * (0.93 + 0.14 * dice.f32());
                self.solid_at(place(min.midpoint(max)) + normal * 0.01)
                    .add_quad(corners, normal, layer, shade);
            }
        }
    }

    pub fn into_meshes(self) -> Vec<(Chunk, Mesh)> {
        self.chunks
            .into_iter()
            .filter_map(|(chunk, solid)| Some((chunk, solid.into_mesh()?)))
            .collect()
    }

    /// Pieces of one tile get the same dice, so a tile split by a ledge still matches itself.
    fn dice_at(&self, place: Vec3) -> fastrand::Rng {
        let [x, y, z] =
            (place * 2.0).round().as_ivec3().to_array().map(|half| u64::from(half as u16));
        fastrand::Rng::with_seed(
            self.seed ^ (x | y << 16 | z << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        )
    }
}
