//! Converts between the rules' fixed-point, z-up space and Bevy's floating-point, y-up one.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    ops::Range,
};

use bevy::prelude::*;
use gloam_art::Rgb;
use gloam_sim::{Angle, Cell, Fx, Side, Span};

/// The width of a cell.
pub const CELL_M: f32 = gloam_sim::CELL.to_bits() as f32 / Fx::ONE.to_bits() as f32;
/// The length of a tick.
pub const TICK_SECS: f32 = 1.0 / gloam_sim::TICKS_PER_SECOND as f32;

const RADIANS_PER_UNIT: f32 = TAU / 65_536.0;

/// A length, or any other fixed-point number.
pub fn float(value: Fx) -> f32 {
    // The same as `to_num`, which rounds in software and takes many times as long.
    value.to_bits() as f32 / Fx::ONE.to_bits() as f32
}

/// A position or a velocity.
pub fn point(at: gloam_sim::Vec3) -> Vec3 {
    vec3(float(at.x), float(at.z), -float(at.y))
}

/// A place that is in the rules' axes, in metres.
pub fn from_metres([east, north, up]: [f32; 3]) -> Vec3 {
    vec3(east, up, -north)
}

/// The rules' nearest position to a place.
pub fn spot(place: Vec3) -> gloam_sim::Vec3 {
    let [x, y, z] = [place.x, -place.z, place.y].map(Fx::saturating_from_num);
    gloam_sim::Vec3::new(x, y, z)
}

/// From a span's floor to its ceiling.
pub fn heights(span: &Span) -> Range<f32> {
    float(span.floor)..float(span.ceiling)
}

/// Whether two spans are open at some one height.
pub fn adjoin(one: &Span, other: &Span) -> bool {
    one.floor < other.ceiling && other.floor < one.ceiling
}

/// The middle of a cell, at a height.
pub fn cell_centre(cell: Cell, height_m: f32) -> Vec3 {
    point(cell.centre().with_z(Fx::ZERO)).with_y(height_m)
}

/// The cell under a position.
pub fn cell_at(at: Vec3) -> Cell {
    let [x, _, y] = floored(at * vec3(1.0, 0.0, -1.0) / CELL_M).to_array();
    Cell::new(x, y)
}

/// Each coordinate, rounded down. On the oldest x86-64, which is the default, `floor` is a call.
pub fn floored(at: Vec3) -> IVec3 {
    let truncated = at.as_ivec3();
    truncated - IVec3::from(at.cmplt(truncated.as_vec3()))
}

/// The direction out through one side of a cell.
pub fn outward(side: Side) -> Vec3 {
    [Vec3::X, Vec3::NEG_Z, Vec3::NEG_X, Vec3::Z][side as usize]
}

/// An angle, between a half turn back and a half turn on.
pub fn radians(angle: Angle) -> f32 {
    f32::from(angle.signed()) * RADIANS_PER_UNIT
}

/// The nearest angle that the rules can hold.
pub fn angle(radians: f32) -> Angle {
    Angle((radians / RADIANS_PER_UNIT).round() as i32 as u16)
}

/// The yaw and the pitch that face along a direction, which is 1 long.
pub fn aim_along(way: Vec3) -> [f32; 2] {
    [(-way.z).atan2(way.x), way.y.clamp(-1.0, 1.0).asin()]
}

/// The angle `share` of the short way from one to another.
pub fn between(from: Angle, to: Angle, share: f32) -> f32 {
    radians(from) + radians(Angle(to.0.wrapping_sub(from.0))) * share
}

/// The rotation that turns a model or a camera, which faces -z, to a yaw and a pitch.
pub fn facing(yaw: f32, pitch: f32) -> Quat {
    Quat::from_rotation_y(yaw - FRAC_PI_2) * Quat::from_rotation_x(pitch)
}

/// A colour in linear light.
pub fn linear(colour: Rgb) -> Vec3 {
    colour.linear().into()
}

/// The share of the way to its goal that something easing at `rate` a second covers in this frame.
pub fn ease(rate: f32, time: &Time) -> f32 {
    1.0 - (-rate * time.delta_secs()).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_camera_looks_where_the_rules_aim() {
        for (yaw, pitch) in [(0, 0), (90, 20), (200, -60), (333, 88)] {
            let (yaw, pitch) = (Angle::degrees(yaw), Angle::degrees(pitch));
            let drawn = facing(radians(yaw), radians(pitch)) * Vec3::NEG_Z;
            assert!(drawn.abs_diff_eq(point(yaw.look(pitch.signed())), 0.002));
            assert_eq!(angle(radians(yaw)), yaw);
        }
    }

    #[test]
    fn the_quick_conversions_agree_with_the_plain_ones() {
        for bits in (i32::MIN / 2..i32::MAX / 2).step_by(65_521).chain([-65_536, 0, 65_536]) {
            let value = Fx::from_bits(bits);
            assert_eq!(float(value), value.to_num::<f32>());
            assert_eq!(floored(Vec3::splat(float(value))).x, float(value).floor() as i32);
        }
    }

    #[test]
    fn stepping_out_of_a_cell_reaches_its_neighbour() {
        let cell = Cell::new(3, 7);
        for side in Side::ALL {
            assert_eq!(cell_at(cell_centre(cell, 0.0) + outward(side) * CELL_M), cell.beside(side));
        }
    }
}
