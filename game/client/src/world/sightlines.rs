//! Which spans an eye has a line to, found by casting vertical fans all round it.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;
use gloam_sim::{Cell, Level, Span};

use crate::space::{CELL_M, cell_at, heights};

/// Enough that neighbouring rays end less than a cell apart.
const RAYS: u16 = 240;
const EVERY_SLOPE: Range<f32> = f32::MIN..f32::MAX;

/// Each span that an eye can see into, in whichever direction it turns.
pub(super) fn spans_seen(level: &Level, eye: Vec3, sight_m: f32) -> impl Iterator<Item = &Span> {
    let is_reached = vec![false; level.spans.len()];
    let mut caster = Caster { level, eye, is_reached, openings: Vec::new(), beyond: Vec::new() };
    for ray in 0..RAYS {
        // Half a step keeps every ray off the axes, so that none divides by zero.
        caster.cast(Vec2::from_angle((f32::from(ray) + 0.5) / f32::from(RAYS) * TAU), sight_m);
    }
    level.spans.iter().zip(caster.is_reached).filter_map(|(span, it)| it.then_some(span))
}

/// A span's place among those of its level.
pub(super) fn index_of(span: &Span, level: &Level) -> usize {
    level.spans.element_offset(span).expect("it is one of this level's spans")
}

struct Caster<'a> {
    level: &'a Level,
    eye: Vec3,
    /// For each span.
    is_reached: Vec<bool>,
    /// What is left of the fan in the last cell, and room for the same in the next.
    openings: Vec<Opening>,
    beyond: Vec<Opening>,
}

/// The part of a ray's vertical fan that has got as far as one span.
struct Opening {
    heights_m: Range<f32>,
    /// Metres up for each metre along.
    slopes: Range<f32>,
}

impl Caster<'_> {
    /// Follows one fan from cell to cell, narrowing it at every sill and lintel.
    fn cast(&mut self, way: Vec2, sight_m: f32) {
        let Self { level, eye, is_reached, openings, beyond } = self;
        let own = level.spans_at(cell_at(*eye)).iter().map(heights).find(|it| it.contains(&eye.y));
        // A free camera can be inside stone. It then sees into the first air that it meets.
        let mut is_buried = own.is_none();
        openings.clear();
        openings.push(Opening { heights_m: own.unwrap_or(EVERY_SLOPE), slopes: EVERY_SLOPE });
        for (cell, distance_m) in cells_along(*eye, way).take_while(|(_, it)| *it < sight_m) {
            let nearness = distance_m.max(0.001).recip();
            beyond.clear();
            for span in level.spans_at(cell) {
                let heights_m = heights(span);
                let through = openings.iter().map(|opening| {
                    let gap = overlap(&opening.heights_m, &heights_m);
                    let slopes = (gap.start - eye.y) * nearness..(gap.end - eye.y) * nearness;
                    overlap(&opening.slopes, &slopes)
                });
                if let Some(slopes) = through.filter(|slopes| !slopes.is_empty()).reduce(hull) {
                    is_reached[index_of(span, level)] = true;
                    beyond.push(Opening { heights_m, slopes });
                }
            }
            if !beyond.is_empty() {
                std::mem::swap(openings, beyond);
                is_buried = false;
            } else if !is_buried {
                return;
            }
        }
    }
}

/// Each cell that a ray enters, starting with its own, and how far along the ray that is.
fn cells_along(eye: Vec3, way: Vec2) -> impl Iterator<Item = (Cell, f32)> {
    let (mut cell, mut along_m, step) = (cell_at(eye), 0.0, way.signum().as_ivec2());
    let far_corner = (ivec2(cell.x, cell.y) + step.max(IVec2::ZERO)).as_vec2() * CELL_M;
    let (mut to_edges_m, across_m) = ((far_corner - vec2(eye.x, -eye.z)) / way, CELL_M / way.abs());
    std::iter::from_fn(move || {
        let entered = (cell, along_m);
        if to_edges_m.x < to_edges_m.y {
            (cell.x, along_m) = (cell.x + step.x, to_edges_m.x);
            to_edges_m.x += across_m.x;
        } else {
            (cell.y, along_m) = (cell.y + step.y, to_edges_m.y);
            to_edges_m.y += across_m.y;
        }
        Some(entered)
    })
}

fn overlap(a: &Range<f32>, b: &Range<f32>) -> Range<f32> {
    a.start.max(b.start)..a.end.min(b.end)
}

fn hull(a: Range<f32>, b: Range<f32>) -> Range<f32> {
    a.start.min(b.start)..a.end.max(b.end)
}
