//! Turns a level's spans into floors, ceilings, walls, steps, pillars and ribs.
//!
//! Nothing here stands out from a wall as far as a hero's radius, so the camera never enters it.

use bevy::prelude::*;
use gloam_art::Surface;
use gloam_sim::{Cell, Ground, Level, Side, Span};

use super::masonry::{Mason, Stone};
use crate::space::{CELL_M, cell_centre, float, outward};

const HALF_M: f32 = CELL_M / 2.0;
/// A rib crosses a corridor, and a pier stands against a room's wall, every so many cells.
const BAY_CELLS: i32 = 2;

pub(super) fn build(level: &Level, mason: &mut Mason) {
    for span in &level.spans {
        lay_floor_and_ceiling(span, mason);
        for side in Side::ALL {
            let edge = Edge::new(span, side);
            let beyond = level.spans_at(span.cell.beside(side));
            for heights in closed_parts(span, beyond) {
                raise_wall(level, span, side, heights, mason);
            }
            let starts_bay = matches!(side, Side::West | Side::South) && bay_line(span.cell, side);
            if starts_bay
                && beyond
                    .iter()
                    .any(|other| other.room == span.room && other.ceiling == span.ceiling)
            {
                hang_rib(span, edge, mason);
            }
        }
    }
}

/// Whether a cell is a pillar: solid, but inside a room.
pub(super) fn is_pillar(level: &Level, cell: Cell) -> bool {
    level.spans_at(cell).is_empty() && level.rooms.iter().any(|room| room.area.contains(cell))
}

/// One edge of a cell, as seen from inside it.
#[derive(Clone, Copy)]
struct Edge {
    middle: Vec3,
    inward: Vec3,
    /// Towards the edge's left-hand end.
    along: Vec3,
}

impl Edge {
    fn new(span: &Span, side: Side) -> Self {
        let middle = cell_centre(span.cell, 0.0) + outward(side) * HALF_M;
        Self { middle, inward: -outward(side), along: outward(side.left()) }
    }

    /// Opposite corners of a box, given its extent along the edge, up, and into the cell.
    fn corners(self, along_m: [f32; 2], heights_m: [f32; 2], depth_m: [f32; 2]) -> [Vec3; 2] {
        [0, 1].map(|end| {
            self.middle
                + self.along * along_m[end]
                + Vec3::Y * heights_m[end]
                + self.inward * depth_m[end]
        })
    }

    /// The sides of a box against this edge that can be seen.
    fn open_sides(self) -> [Vec3; 5] {
        [self.inward, Vec3::Y, Vec3::NEG_Y, self.along, -self.along]
    }
}

fn lay_floor_and_ceiling(span: &Span, mason: &mut Mason) {
    let slab = |height| {
        [-HALF_M, HALF_M].map(|half| cell_centre(span.cell, float(height)) + vec3(half, 0.0, half))
    };
    let shade = match span.ground {
        Ground::Room => 1.0,
        Ground::Corridor => 0.9,
        Ground::Raised => 1.25,
        Ground::Sunken => 0.75,
    };
    mason.face(Stone::new(Surface::Floor, shade), slab(span.floor), Vec3::Y);
    mason.face(Stone::new(Surface::Ceiling, 1.0), slab(span.ceiling), Vec3::NEG_Y);
}

/// The heights at which a span meets stone, and not one of the spans beyond its edge.
fn closed_parts(span: &Span, beyond: &[Span]) -> Vec<[f32; 2]> {
    let bottoms = std::iter::once(span.floor).chain(beyond.iter().map(|other| other.ceiling));
    let tops = beyond.iter().map(|other| other.floor).chain([span.ceiling]);
    let parts = bottoms
        .zip(tops)
        .map(|(bottom, top)| [bottom.max(span.floor), top.min(span.ceiling)].map(float));
    parts.filter(|[bottom, top]| bottom < top).collect()
}

fn raise_wall(level: &Level, span: &Span, side: Side, [bottom, top]: [f32; 2], mason: &mut Mason) {
    let edge = Edge::new(span, side);
    let wall = edge.corners([-HALF_M, HALF_M], [bottom, top], [0.0; 2]);
    let (on_floor, to_ceiling) = (bottom == float(span.floor), top == float(span.ceiling));
    if on_floor && !to_ceiling {
        mason.face(Stone { course_m: top, ..Stone::new(Surface::Trim, 0.8) }, wall, edge.inward);
        return lay_band(edge, [top - 0.07, top + 0.004], 0.05, mason);
    }
    let pillar = is_pillar(level, span.cell.beside(side));
    mason.face(
        Stone::new(if pillar { Surface::Pillar } else { Surface::Wall }, 1.0),
        wall,
        edge.inward,
    );
    if !on_floor {
        return lay_band(edge, [bottom - 0.004, bottom + 0.25], 0.07, mason);
    }
    let (height_m, depth_m) = if pillar { (0.5, 0.14) } else { (0.31, 0.07) };
    lay_band(edge, [bottom, bottom + height_m], depth_m, mason);
    lay_band(edge, [top - height_m, top], depth_m * 1.6, mason);
    if !pillar {
        raise_piers(span, side, [bottom, top], mason);
    }
}

/// A moulding along the whole edge. It runs on by its own depth, so that two meet round a corner.
fn lay_band(edge: Edge, heights_m: [f32; 2], depth_m: f32, mason: &mut Mason) {
    let stone = Stone { course_m: heights_m[1], ..Stone::new(Surface::Trim, 1.1) };
    // Bands along x are a hair thinner than those along z, or they would flicker where they cross.
    let shave_m = edge.along.x.abs() * 0.002;
    let heights_m = [heights_m[0] + shave_m, heights_m[1] - shave_m];
    mason.block(
        stone,
        edge.corners([-HALF_M, HALF_M], heights_m, [0.0, depth_m]),
        &edge.open_sides()[..3],
    );
    let corner = edge.corners([HALF_M, HALF_M + depth_m], heights_m, [0.0, depth_m - 0.002]);
    mason.block(stone, corner, &edge.open_sides()[..4]);
}

/// Half a pier at each end of the wall that lies on a bay line. The next cell adds the other half.
fn raise_piers(span: &Span, side: Side, [bottom, top]: [f32; 2], mason: &mut Mason) {
    let edge = Edge::new(span, side);
    for (end, sign) in [(side.left(), 1.0), (side.left().opposite(), -1.0)] {
        if !bay_line(span.cell, end) {
            continue;
        }
        for (surface, half_width_m, heights_m, depth_m) in [
            (Surface::Pillar, 0.25, [bottom, top], 0.15),
            (Surface::Trim, 0.31, [bottom, bottom + 0.56], 0.21),
            (Surface::Trim, 0.31, [top - 0.62, top], 0.26),
        ] {
            let course_m = if surface == Surface::Trim { heights_m[1] } else { 0.0 };
            let along_m = [sign * (HALF_M - half_width_m), sign * HALF_M];
            let stone = Stone { surface, shade: 1.1, course_m };
            mason.block(
                stone,
                edge.corners(along_m, heights_m, [0.0, depth_m]),
                &edge.open_sides(),
            );
        }
    }
}

fn hang_rib(span: &Span, edge: Edge, mason: &mut Mason) {
    let top = float(span.ceiling);
    // As with bands, ribs that cross differ by a hair.
    let bottom = top - 0.28 - edge.along.x.abs() * 0.004;
    let corners = edge.corners([-HALF_M, HALF_M], [bottom, top], [-0.19, 0.19]);
    let stone = Stone { course_m: top, ..Stone::new(Surface::Trim, 0.9) };
    mason.block(stone, corners, &[edge.inward, -edge.inward, Vec3::NEG_Y, edge.along, -edge.along]);
}

/// Whether an edge of a cell lies on one of the lines that divide the floor into bays.
fn bay_line(cell: Cell, side: Side) -> bool {
    let line = match side {
        Side::East => cell.x + 1,
        Side::North => cell.y + 1,
        Side::West => cell.x,
        Side::South => cell.y,
    };
    line % BAY_CELLS == 0
}
