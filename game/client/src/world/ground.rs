//! Lays what is underfoot and overhead: floors, ramps, water, lava, bridges and ceilings.

use bevy::prelude::*;
use gloam_art::{Skyline, Surface};
use gloam_sim::{Ground, STEP_HEIGHT, Side, Span, Surface as Cover, WATER_DEPTH};

use super::{
    caves,
    masonry::{Edge, HALF_M, Mason, Stone},
};
use crate::space::{cell_centre, float, spot};

pub(super) fn lay(span: &Span, mason: &mut Mason) {
    match span.surface {
        Cover::Lava => {
            mason.face(Stone::new(Surface::Lava, 1.0), slab(span, float(span.floor)), Vec3::Y);
        }
        Cover::Water => pour_water(span, mason),
        Cover::Dry if span.ramp.is_some() => build_ramp(span, mason),
        Cover::Dry => mason.face(paving(span), slab(span, float(span.floor)), Vec3::Y),
    }
    let above = mason.level.spans_at(span.cell).iter().find(|other| other.floor > span.floor);
    let ceiling = match (span.ground, above.map(|above| above.ground)) {
        (_, Some(Ground::Bridge)) => Stone::new(Surface::Deck, 0.8),
        _ if is_in_cave(span, mason) => Stone::new(Surface::Rock, 0.8),
        _ => Stone::new(Surface::Ceiling, 1.0),
    };
    if !Skyline::is_over(span) {
        mason.indoors(|mason| mason.face(ceiling, slab(span, float(span.ceiling)), Vec3::NEG_Y));
    }
    match span.ground {
        Ground::Rock => mason.indoors(|mason| caves::hang_stalactites(span, mason)),
        Ground::Bridge => Side::ALL.into_iter().for_each(|side| edge_bridge(span, side, mason)),
        _ => {}
    }
}

/// Whether the walls and roof of a span are rock. A bridge has those of the place that it crosses.
pub(super) fn is_in_cave(span: &Span, mason: &Mason) -> bool {
    let beside =
        Side::ALL.into_iter().flat_map(|side| mason.level.spans_at(span.cell.beside(side)));
    match span.ground {
        Ground::Bridge => beside.into_iter().any(|other| other.ground == Ground::Rock),
        ground => ground == Ground::Rock,
    }
}

/// Opposite corners of a whole cell at one height.
fn slab(span: &Span, height_m: f32) -> [Vec3; 2] {
    [-HALF_M, HALF_M].map(|half| cell_centre(span.cell, height_m) + vec3(half, 0.0, half))
}

fn paving(span: &Span) -> Stone {
    match span.ground {
        Ground::Room => Stone::new(Surface::Floor, 1.0),
        Ground::Corridor => Stone::new(Surface::Floor, 0.9),
        Ground::Raised => Stone::new(Surface::Floor, 1.25),
        Ground::Sunken => Stone::new(Surface::Floor, 0.75),
        Ground::Bridge => Stone::new(Surface::Deck, 1.1),
        Ground::Rock => Stone::new(Surface::Rock, 0.85),
    }
}

/// The sides show only where the water stands above a neighbour's floor.
fn pour_water(span: &Span, mason: &mut Mason) {
    let (water, top_m) = (Stone::new(Surface::Water, 1.0), float(span.floor + WATER_DEPTH) - 0.01);
    mason.face(water, slab(span, top_m), Vec3::Y);
    for side in Side::ALL {
        let edge = Edge::new(span, side);
        let is_lower = |other: &Span| {
            other.floor < span.floor + WATER_DEPTH
                && (other.surface != Cover::Water || other.floor < span.floor)
        };
        if mason.level.spans_at(span.cell.beside(side)).iter().any(is_lower) {
            mason.face(water, edge.wall([float(span.floor), top_m]), -edge.inward);
        }
    }
}

/// A wedge that stands on the span's low floor, with a kerb up each open side.
fn build_ramp(span: &Span, mason: &mut Mason) {
    let slope_m = |place: Vec3| float(span.floor_at(spot(place).xy()));
    let onto_slope = |place: Vec3| place + Vec3::Y * slope_m(place);
    mason.bent_face(Stone::new(Surface::Deck, 1.1), slab(span, 0.0), Vec3::Y, onto_slope);
    for side in Side::ALL {
        let edge = Edge::new(span, side);
        let flank = edge.wall([float(span.floor), float(span.top())]);
        mason.bent_face(Stone::new(Surface::Wall, 1.0), flank, -edge.inward, |place| {
            place.with_y(place.y.min(slope_m(place)))
        });
        let is_flank = span.ramp.is_some_and(|ramp| ramp.up != side && ramp.up != side.opposite());
        let is_twin = |other: &Span| (other.floor, other.ramp) == (span.floor, span.ramp);
        if is_flank && !mason.level.spans_at(span.cell.beside(side)).iter().any(is_twin) {
            let kerb = edge.corners([-HALF_M, HALF_M], [-0.1, 0.12], [-0.03, 0.16]);
            for normal in edge.sides() {
                mason.bent_face(Stone::new(Surface::Trim, 1.1), kerb, normal, onto_slope);
            }
        }
    }
}

/// A low kerb and a stub of a post, so that a drop is seen in time. They stop nobody.
fn edge_bridge(span: &Span, side: Side, mason: &mut Mason) {
    let beyond = mason.level.spans_at(span.cell.beside(side));
    let is_drop =
        |other: &Span| other.top() < span.floor - STEP_HEIGHT && other.ceiling > span.floor;
    if beyond.iter().any(is_drop) {
        let (edge, floor_m) = (Edge::new(span, side), float(span.floor));
        let kerb_m = floor_m + 0.09 + edge.along.x.abs() * 0.003;
        let kerb = edge.corners([-HALF_M, HALF_M], [floor_m - 0.2, kerb_m], [-0.06, 0.1]);
        mason.block(Stone::trim(1.1, kerb_m), kerb, &edge.sides());
        let post = edge.corners([-0.1, 0.1], [floor_m - 0.5, floor_m + 0.45], [-0.1, 0.12]);
        mason.block(Stone::new(Surface::Pillar, 1.1), post, &edge.sides());
    }
}
