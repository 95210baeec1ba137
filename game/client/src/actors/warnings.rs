//! Draws on the floor what an attack, a trap or a blast is about to hit.

use std::f32::consts::PI;

use bevy::prelude::*;
use gloam_sim::{Blocks, Fx, Shape as Reach, Threat};

use super::Set;
use crate::{
    render::{Shape, Sprites},
    session::Sight,
    space::{float, point, radians, spot},
};

/// Only danger is this colour.
pub const DANGER: Vec3 = vec3(1.0, 0.06, 0.02);
/// A projectile's line shows its direction, and stops short of its whole range.
const SHOT_M: f32 = 6.0;
const SHOT_WIDTH_M: f32 = 0.22;

/// `feet` and `rotation` are the attacker's, as they are drawn.
pub(super) fn draw(set: &mut Set, sight: &Sight, threat: &Threat, feet: Vec3, rotation: Quat) {
    let (progress, forward) = (float(threat.progress), rotation * Vec3::NEG_Z);
    let (ground, sprites) = (set.floor.ground_under(feet), &mut *set.sprites);
    let mut lit = ground + forward;
    match threat.attack.shape {
        Reach::Charge { length, width } => {
            lane(sprites, ground, forward * float(length), float(width), progress);
        }
        Reach::Ray { range, .. } => {
            let (eye, line) = (spot(feet + Vec3::Y), spot(forward * float(range)));
            let clear = set.floor.level.trace(
                eye,
                eye + line,
                Blocks::PROJECTILES,
                &sight.current.fixtures,
            );
            lane(sprites, ground, point(line * clear.unwrap_or(Fx::ONE)), SHOT_WIDTH_M, progress);
        }
        Reach::Volley { count, spread, .. } => {
            for shot in 0..count {
                let turn = (f32::from(shot) - f32::from(count - 1) / 2.0) * radians(spread);
                lane(
                    sprites,
                    ground,
                    Quat::from_rotation_y(turn) * forward * SHOT_M,
                    SHOT_WIDTH_M,
                    progress,
                );
            }
        }
        Reach::Cone { reach, half_angle } => {
            let shape = Shape::Sector { half_arc_radians: radians(half_angle).abs(), progress };
            sprites.decal(shape, ground, forward, Vec2::splat(float(reach)), ink(DANGER, progress));
        }
        Reach::Circle { ahead, radius } => {
            // A lob can land on a step above the thrower. Over a wall it stays at the thrower's height.
            let centre = ground + forward * float(ahead);
            let landing = set.floor.ground_under(centre + Vec3::Y);
            lit = if landing.y < centre.y + 0.99 { landing } else { centre };
            circle(sprites, lit, float(radius), progress, DANGER);
        }
    }
    set.lamps.shine(lit + Vec3::Y, 3.0, DANGER * progress * 1.6);
}

/// A strip that runs along `line` from a place on the ground.
pub fn lane(sprites: &mut Sprites, from: Vec3, line: Vec3, width_m: f32, progress: f32) {
    let (forward, length_m) = line.normalize_and_length();
    let shape = Shape::Lane { aspect: length_m / width_m, progress };
    sprites.decal(
        shape,
        from + line / 2.0,
        forward,
        vec2(width_m, length_m) / 2.0,
        ink(DANGER, progress),
    );
}

pub fn circle(sprites: &mut Sprites, centre: Vec3, radius_m: f32, progress: f32, color: Vec3) {
    sprites.disc(
        Shape::Sector { half_arc_radians: PI, progress },
        centre,
        radius_m,
        ink(color, progress),
    );
}

fn ink(color: Vec3, progress: f32) -> Vec4 {
    (color * 1.9).extend(0.8) * (0.2 + progress * 6.0).min(1.0)
}
