//! What stands in for a floor's walls when it is seen from above: its stone, cut low and capped.

use bevy::prelude::*;
use gloam_art::Surface;
use gloam_sim::{Area, Cell, Ground, Level, Side, Span};

use super::{
    culling::Vantage,
    masonry::{Edge, HALF_M, Mason, Stone},
};
use crate::space::{cell_centre, float, outward, point};

/// High enough to read as a wall, and low enough to hide little behind it.
const STUMP_M: f32 = 1.5;
/// Cut stone is dark, which tells it from ground that can be walked on.
const CAP_SHADE: f32 = 0.35;
/// The stone runs on this far past the floor's edge, before the dark begins.
const APRON_CELLS: i32 = 4;

pub(super) fn build(mason: &mut Mason) {
    let level = mason.level;
    mason.show_from(Vantage::Above);
    let whole = Area { min: Cell::new(0, 0), max: Cell::new(level.width - 1, level.height - 1) };
    for cell in whole.inset(-APRON_CELLS).cells().filter(|&cell| level.spans_at(cell).is_empty()) {
        mason.work_at(cell);
        cut_down(cell, mason);
    }
    for torch in &level.torches {
        let (bracket, away) = (point(torch.pos), outward(torch.facing));
        let (middle, half) = (bracket - away * 0.24, vec3(0.3, 0.0, 0.3));
        let corners = [(middle - half).with_y(0.0), middle + half + Vec3::Y * 0.45];
        mason.work_at(Cell::of(torch.pos.xy()));
        mason.block(Stone::new(Surface::Pillar, 1.2), corners, &FACES);
    }
    mason.show_from(Vantage::Any);
}

const FACES: [Vec3; 5] = [Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z];

/// A wall has a pale coping along its edge.
fn cut_down(cell: Cell, mason: &mut Mason) {
    let level = mason.level;
    let block = |[bottom_m, top_m]: [f32; 2]| {
        let half = vec3(HALF_M, 0.0, HALF_M);
        [cell_centre(cell, bottom_m) - half, cell_centre(cell, top_m) + half]
    };
    let top_m = top_of(level, cell);
    let is_cave = around(level, cell).any(|span| span.ground == Ground::Rock);
    let wall = if is_cave { Surface::Rock } else { Surface::Wall };
    mason.face(Stone::new(wall, CAP_SHADE), block([top_m; 2]), Vec3::Y);
    for side in Side::ALL {
        let beside = cell.beside(side);
        let open = level.spans_at(beside).first();
        let bottom_m = open.map_or_else(|| top_of(level, beside), |span| float(span.floor));
        if bottom_m < top_m {
            mason.face(Stone::new(wall, 1.3), block([bottom_m, top_m]), outward(side));
        }
        if let Some(span) = open.filter(|_| !is_cave) {
            // Copings that cross differ by a hair, or they would flicker.
            let edge = Edge::new(span, side.opposite());
            let heights_m = [top_m - 0.15, top_m + 0.08 + edge.along.x.abs() * 0.01];
            let coping = edge.corners([-HALF_M, HALF_M], heights_m, [-0.35, 0.05]);
            mason.block(Stone::trim(3.0, top_m), coping, &FACES);
        }
    }
}

fn top_of(level: &Level, cell: Cell) -> f32 {
    let floors = || around(level, cell).map(Span::top);
    let (lowest, highest) = (floors().min().map(float), floors().max().map(float));
    lowest.zip(highest).map_or(STUMP_M - 0.5, |(low, high)| (low + STUMP_M).max(high + 0.5))
}

fn around(level: &Level, cell: Cell) -> impl Iterator<Item = &Span> {
    Area::of(cell).inset(-1).cells().flat_map(|cell| level.spans_at(cell))
}
