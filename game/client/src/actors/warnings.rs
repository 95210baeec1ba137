//! Draws on the floor what a monster's attack is about to hit.

use std::f32::consts::PI;

use bevy::prelude::*;
use gloam_sim::Shape as Reach;

use crate::{
    render::{Shape, Sprites},
    space::{float, radians},
};

/// Only danger is this colour.
pub(super) const DANGER: Vec3 = vec3(1.0, 0.06, 0.02);

/// A shot's line shows its direction, and stops short of its whole range.
const SHOT_M: f32 = 6.0;
const SHOT_WIDTH_M: f32 = 0.22;

pub(super) fn draw(sprites: &mut Sprites, reach: Reach, feet: Vec3, rotation: Quat, progress: f32) {
    let color = (DANGER * 1.9).extend(0.8) * (progress * 6.0).min(1.0);
    let forward = rotation * Vec3::NEG_Z;
    let mut lane = |forward: Vec3, length_m: f32, width_m: f32| {
        let shape = Shape::Lane { aspect: length_m / width_m, progress };
        sprites.decal(
            shape,
            feet + forward * length_m / 2.0,
            forward,
            vec2(width_m, length_m) / 2.0,
            color,
        );
    };
    match reach {
        Reach::Charge { length, width } => lane(forward, float(length), float(width)),
        Reach::Ray { .. } => lane(forward, SHOT_M, SHOT_WIDTH_M),
        Reach::Volley { count, spread, .. } => {
            for shot in 0..count {
                let turn = (f32::from(shot) - f32::from(count - 1) / 2.0) * radians(spread);
                lane(Quat::from_rotation_y(turn) * forward, SHOT_M, SHOT_WIDTH_M);
            }
        }
        Reach::Cone { reach, half_angle } => {
            let shape = Shape::Sector { half_arc_radians: radians(half_angle).abs(), progress };
            sprites.decal(shape, feet, forward, Vec2::splat(float(reach)), color);
        }
        Reach::Circle { ahead, radius } => {
            let shape = Shape::Sector { half_arc_radians: PI, progress };
            sprites.disc(shape, feet + forward * float(ahead), float(radius), color);
        }
    }
}
