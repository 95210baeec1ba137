//! Raises what stands round a span: walls, steps, the edges of slabs, pillars and ribs.
//!
//! Nothing here stands out from a wall as far as a hero's radius, so the camera never enters it.

use bevy::prelude::*;
use gloam_art::{Skyline, Surface};
use gloam_sim::{Cell, Ground, Level, Side, Span};

use super::{
    ground::is_in_cave,
    masonry::{Edge, HALF_M, Mason, Stone},
};
use crate::space::{adjoin, float};

/// A rib crosses a corridor, and a pier stands against a room's wall, every so many cells.
const BAY_CELLS: i32 = 2;
/// A face this low is a step or the edge of a slab, and too small for a wall's pattern.
const LOW_M: f32 = 0.8;

pub(super) fn raise(span: &Span, mason: &mut Mason) {
    for side in Side::ALL {
        let beyond = mason.level.spans_at(span.cell.beside(side));
        for heights_m in closed_parts(span, beyond) {
            match heights_m[1] == float(span.ceiling) {
                true => mason.indoors(|mason| raise_wall(span, side, heights_m, mason)),
                false => raise_wall(span, side, heights_m, mason),
            }
        }
        let starts_bay = matches!(side, Side::West | Side::South) && bay_line(span.cell, side);
        let shares_ceiling =
            |other: &Span| other.ceiling == span.ceiling && other.ground != Ground::Rock;
        let has_headroom = span.ceiling - span.top() > 2.6 && !Skyline::is_over(span);
        if starts_bay
            && has_headroom
            && beyond.iter().any(shares_ceiling)
            && !is_in_cave(span, mason)
        {
            mason.indoors(|mason| hang_rib(span, Edge::new(span, side), mason));
        }
    }
}

/// Whether the cell beside a span is a pillar: solid at that height, with open cells all round it.
pub(super) fn is_pillar(level: &Level, span: &Span, cell: Cell) -> bool {
    let is_open = |cell: Cell| level.spans_at(cell).iter().any(|other| adjoin(span, other));
    !is_open(cell) && Side::ALL.into_iter().all(|side| is_open(cell.beside(side)))
}

/// Closes a doorway with a wall that is only a shade darker than the rest.
pub(super) fn fill_opening(span: &Span, side: Side, heights_m: [f32; 2], mason: &mut Mason) {
    let edge = Edge::new(span, side);
    let surface = if is_in_cave(span, mason) { Surface::Rock } else { Surface::Wall };
    mason.face(Stone::new(surface, 0.8), edge.wall(heights_m), edge.inward);
    if surface == Surface::Wall {
        lay_band(edge, [heights_m[0], heights_m[0] + 0.3], 0.06, mason);
    }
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

fn raise_wall(span: &Span, side: Side, [bottom, top]: [f32; 2], mason: &mut Mason) {
    let (edge, beyond) = (Edge::new(span, side), span.cell.beside(side));
    let (on_floor, to_ceiling) = (bottom == float(span.floor), top == float(span.ceiling));
    let pillar = is_pillar(mason.level, span, beyond);
    let stone = match top - bottom {
        _ if is_in_cave(span, mason) => Stone::new(Surface::Rock, 1.0),
        ..LOW_M if !to_ceiling => Stone::trim(0.8, top),
        _ => Stone::new(if pillar { Surface::Pillar } else { Surface::Wall }, 1.0),
    };
    mason.face(stone, edge.wall([bottom, top]), edge.inward);
    if stone.surface == Surface::Rock {
        return;
    }
    let is_sloped = |other: &Span| other.ramp.is_some() && float(other.floor) == top;
    match (on_floor, to_ceiling) {
        (true, true) => dress_wall(span, side, pillar, mason),
        // A lip would stand proud of a slope.
        (_, false) if span.ramp.is_some() || mason.level.spans_at(beyond).iter().any(is_sloped) => {
        }
        (true, false) => lay_band(edge, [top - 0.07, top + 0.004], 0.05, mason),
        (false, false) => {
            lay_band(edge, [top - 0.12, top + 0.004], 0.09, mason);
            lay_band(edge, [bottom - 0.004, bottom + 0.1], 0.05, mason);
        }
        (false, true) => lay_band(edge, [bottom - 0.004, bottom + 0.25], 0.07, mason),
    }
}

/// Gives a whole wall its skirting, its cornice and its piers.
fn dress_wall(span: &Span, side: Side, is_pillar: bool, mason: &mut Mason) {
    let (edge, bottom, top) = (Edge::new(span, side), float(span.floor), float(span.ceiling));
    let (height_m, depth_m) = if is_pillar { (0.5, 0.14) } else { (0.31, 0.07) };
    lay_band(edge, [bottom, bottom + height_m], depth_m, mason);
    lay_band(edge, [top - height_m, top], depth_m * 1.6, mason);
    if !is_pillar {
        raise_piers(span, side, [bottom, top], mason);
    }
}

/// A moulding along the whole edge. It runs on by its own depth, so that two meet round a corner.
fn lay_band(edge: Edge, heights_m: [f32; 2], depth_m: f32, mason: &mut Mason) {
    let stone = Stone::trim(1.1, heights_m[1]);
    // Bands along x are a hair thinner than those along z, or they would flicker where they cross.
    let shave_m = edge.along.x.abs() * 0.002;
    let heights_m = [heights_m[0] + shave_m, heights_m[1] - shave_m];
    mason.block(
        stone,
        edge.corners([-HALF_M, HALF_M], heights_m, [0.0, depth_m]),
        &edge.sides()[..3],
    );
    let corner = edge.corners([HALF_M, HALF_M + depth_m], heights_m, [0.0, depth_m - 0.002]);
    mason.block(stone, corner, &edge.sides()[..4]);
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
                &edge.sides()[..5],
            );
        }
    }
}

fn hang_rib(span: &Span, edge: Edge, mason: &mut Mason) {
    let top = float(span.ceiling);
    // As with bands, ribs that cross differ by a hair.
    let bottom = top - 0.28 - edge.along.x.abs() * 0.004;
    let corners = edge.corners([-HALF_M, HALF_M], [bottom, top], [-0.19, 0.19]);
    let stone = Stone::trim(0.9, top);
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
