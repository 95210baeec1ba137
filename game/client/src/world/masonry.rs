//! Lays tiled faces and blocks that line up with the axes, into one solid for each chunk.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gloam_art::{Surface, Theme};
use gloam_sim::{Cell, Level, Side, Span};

use super::{
    caves,
    culling::{Chunk, Vantage},
};
use crate::{
    render::{Layers, Solid, Tile},
    space::{CELL_M, cell_centre, outward},
};

pub(super) const HALF_M: f32 = CELL_M / 2.0;

/// Builds a floor's faces.
pub(super) struct Mason<'a> {
    pub level: &'a Level,
    theme: &'a Theme,
    first_layers: Vec<usize>,
    seed: u64,
    /// Whether the floor can also be seen from above.
    pub is_cut_away: bool,
    /// The chunk that is being added to.
    chunk: Chunk,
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

/// One edge of a cell, as seen from inside it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    middle: Vec3,
    pub inward: Vec3,
    /// Towards the edge's left-hand end.
    pub along: Vec3,
}

impl Stone {
    pub const fn new(surface: Surface, shade: f32) -> Self {
        Self { surface, shade, course_m: 0.0 }
    }

    /// A moulding whose pattern hangs from a height.
    pub const fn trim(shade: f32, top_m: f32) -> Self {
        Self { surface: Surface::Trim, shade, course_m: top_m }
    }
}

impl Edge {
    pub fn new(span: &Span, side: Side) -> Self {
        let middle = cell_centre(span.cell, 0.0) + outward(side) * HALF_M;
        Self { middle, inward: -outward(side), along: outward(side.left()) }
    }

    /// Opposite corners of a box, given its extent along the edge, up, and into the cell.
    pub fn corners(self, along_m: [f32; 2], heights_m: [f32; 2], depth_m: [f32; 2]) -> [Vec3; 2] {
        [0, 1].map(|end| {
            self.middle
                + self.along * along_m[end]
                + Vec3::Y * heights_m[end]
                + self.inward * depth_m[end]
        })
    }

    /// Opposite corners of a wall along the whole edge.
    pub fn wall(self, heights_m: [f32; 2]) -> [Vec3; 2] {
        self.corners([-HALF_M, HALF_M], heights_m, [0.0; 2])
    }

    /// The sides of a box against this edge, with the one against the edge itself last.
    pub fn sides(self) -> [Vec3; 6] {
        [self.inward, Vec3::Y, Vec3::NEG_Y, self.along, -self.along, -self.inward]
    }
}

impl<'a> Mason<'a> {
    pub fn new(level: &'a Level, theme: &'a Theme, layers: &Layers, seed: u64) -> Self {
        let first_layers =
            Surface::ALL.iter().map(|&surface| layers.first(theme, surface)).collect();
        let (chunk, chunks) = default();
        Self { level, theme, first_layers, seed, is_cut_away: false, chunk, chunks }
    }

    /// What is laid from here on is seen whenever this span is.
    pub fn work_in(&mut self, span: &Span) -> &mut Solid {
        self.chunk = Chunk::of(span).seen_from(self.chunk.vantage);
        self.chunks.entry(self.chunk).or_default()
    }

    /// The same for a cell of solid stone.
    pub fn work_at(&mut self, cell: Cell) {
        self.chunk = Chunk::at(cell, 0).seen_from(self.chunk.vantage);
    }

    /// Says which cameras draw what is laid from here on.
    pub fn show_from(&mut self, vantage: Vantage) {
        // Where no camera is ever overhead, one chunk does for both.
        let is_moot = vantage == Vantage::Within && !self.is_cut_away;
        self.chunk.vantage = if is_moot { Vantage::Any } else { vantage };
    }

    /// Lays something that would be in the way of a camera overhead.
    pub fn indoors(&mut self, lay: impl FnOnce(&mut Self)) {
        self.show_from(Vantage::Within);
        lay(self);
        self.show_from(Vantage::Any);
    }

    /// Lays the sides of the box between two opposite corners that face along `normals`.
    pub fn block(&mut self, stone: Stone, corners: [Vec3; 2], normals: &[Vec3]) {
        normals.iter().for_each(|&normal| self.face(stone, corners, normal));
    }

    /// Lays one side of the box between two opposite corners, as a tile for each metre.
    pub fn face(&mut self, stone: Stone, corners: [Vec3; 2], normal: Vec3) {
        let (level, is_rough) =
            (self.level, matches!(stone.surface, Surface::Rock | Surface::Water | Surface::Lava));
        self.bent_face(stone, corners, normal, |place| {
            if is_rough { caves::roughen(level, place) } else { place }
        });
    }

    /// The same, with each corner of each tile moved by `bend`.
    pub fn bent_face(
        &mut self,
        stone: Stone,
        [a, b]: [Vec3; 2],
        normal: Vec3,
        bend: impl Fn(Vec3) -> Vec3,
    ) {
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
                let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)].map(|at| {
                    let bent = bend(place(at));
                    // A wall that is cut down to a slope keeps its courses level.
                    let drop_m = if stone.surface == Surface::Wall {
                        (place(at) - bent).dot(up)
                    } else {
                        0.0
                    };
                    (bent, vec2(at.x - start.x, start.y + 1.0 - at.y + drop_m))
                });
                let tile = self.tile_at(stone, place(start + 0.5));
                let chunk = self.chunk.flowing(tile.flows);
                self.chunks.entry(chunk).or_default().add_quad(corners, tile);
            }
        }
    }

    /// Pieces of one tile get the same dice, so a tile split by a ledge still matches itself.
    pub fn dice_at(&self, place: Vec3) -> fastrand::Rng {
        caves::dice((place * 2.0).round().as_ivec3(), self.seed)
    }

    /// Everything laid since the last call.
    pub fn take_solids(&mut self) -> Vec<(Chunk, Solid)> {
        let chunks = std::mem::take(&mut self.chunks).into_iter();
        chunks.filter(|(_, solid)| !solid.faces.is_empty()).collect()
    }

    fn tile_at(&self, stone: Stone, place: Vec3) -> Tile {
        let mut dice = self.dice_at(place);
        let flows = matches!(stone.surface, Surface::Water | Surface::Lava);
        // A liquid's pattern drifts from tile to tile, so they must all be alike.
        let (variant, shade) = if flows {
            (0, 1.0)
        } else {
            (self.theme.pick(stone.surface, dice.u32(..)), 0.93 + 0.14 * dice.f32())
        };
        Tile {
            layer: self.first_layers[stone.surface as usize] + variant,
            shade: stone.shade * shade,
            flows,
        }
    }
}
