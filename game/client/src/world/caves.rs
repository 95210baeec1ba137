//! Makes rock look like rock: it rounds off a cave's corners and roughens its faces.
//!
//! Each point of a one-metre lattice is moved, and other places move as the points around them do.
//! Tiles lie along that lattice, so faces that met still meet. Floors never rise or sink, and no
//! wall comes out as far as a hero's radius.

use bevy::prelude::*;
use fastrand::Rng;
use gloam_art::Surface;
use gloam_sim::{Ground, Level, Span};

use super::masonry::{Mason, Stone};
use crate::space::{cell_at, cell_centre, float};

const ROUGHNESS_M: f32 = 0.17;
const ROUNDING_M: f32 = 0.42;
/// Above this, nobody's head is in the way and the rock can be twice as wild.
const HEADROOM_M: f32 = 2.4;

/// Where a place on a cave's surface is drawn.
pub(super) fn roughen(level: &Level, place: Vec3) -> Vec3 {
    let shifts = octants().filter_map(|octant| {
        let node = place.floor() + octant.max(Vec3::ZERO);
        let weight = (1.0 - (node - place).abs()).element_product();
        (weight > 0.0).then(|| shift(level, node) * weight)
    });
    place + shifts.sum::<Vec3>()
}

/// Hangs a few spikes from a cave's roof.
pub(super) fn hang_stalactites(span: &Span, mason: &mut Mason) {
    let roof = cell_centre(span.cell, float(span.ceiling));
    let mut dice = mason.dice_at(roof);
    let longest_m = (float(span.ceiling - span.floor) - 3.2).min(2.2);
    while longest_m > 0.5 && dice.f32() < 0.33 {
        let length_m = longest_m * (0.4 + 0.6 * dice.f32());
        let root = roof + vec3(dice.f32() - 0.5, 0.4, dice.f32() - 0.5) * 1.3;
        let (tip, half_width_m) = (root.with_y(roof.y - length_m), 0.16 + length_m * 0.14);
        let corners =
            [root + vec3(1.0, 0.0, 1.0) * half_width_m, tip - vec3(1.0, 0.0, 1.0) * half_width_m];
        let taper = |place: Vec3| {
            let width = 0.1 + 0.9 * (place.y - tip.y) / (root.y - tip.y);
            tip.with_y(place.y).lerp(place, width)
        };
        for normal in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z, Vec3::NEG_Y] {
            mason.bent_face(Stone::new(Surface::Rock, 1.15), corners, normal, taper);
        }
    }
}

/// The same dice for the same place, on every machine.
pub(super) fn dice(place: IVec3, seed: u64) -> Rng {
    let [x, y, z] = place.to_array().map(|along| u64::from(along as u16));
    Rng::with_seed(seed ^ (x | y << 16 | z << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// How far a point of the lattice moves. One that touches masonry stays where it is.
fn shift(level: &Level, node: Vec3) -> Vec3 {
    let (mut floor_m, mut to_air, mut open) = (f32::MIN, Vec3::ZERO, 0.0);
    for octant in octants() {
        let probe = node + octant * 0.5;
        match level.spans_at(cell_at(probe)) {
            [] => {}
            [span] if span.ground == Ground::Rock => {
                floor_m = floor_m.max(float(span.floor));
                if probe.y < float(span.ceiling) {
                    (to_air, open) = (to_air + octant, open + 1.0);
                }
            }
            _ => return Vec3::ZERO,
        }
    }
    let mut dice = dice(node.as_ivec3(), 0);
    let noise = Vec3::from([(); 3].map(|()| dice.f32() * 2.0 - 1.0));
    let rounding = to_air.normalize_or_zero() * (4.0 - open) / 4.0;
    let wildness = (node.y - floor_m - HEADROOM_M).clamp(0.0, 1.0);
    (noise * ROUGHNESS_M + rounding * ROUNDING_M)
        * (vec3(1.0, 0.0, 1.0) + wildness * vec3(0.7, 1.6, 0.7))
}

fn octants() -> impl Iterator<Item = Vec3> {
    (0..8_u8).map(|bits| Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 })))
}
