//! The `attack` field that weapons and monsters share.

use gloam_sim::{Angle, Attack, HitTier, ProjectileKind, Shape};
use serde::Deserialize;

use crate::fields::Fields;

/// The least warning that is fair to a player, and long enough to hide a correction.
const LEAST_MONSTER_WINDUP: f64 = 0.35;
const CHARGE_SPEEDS: std::ops::RangeInclusive<f64> = 2.0..=30.0;

/// Who an attack belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wielder {
    Hero,
    Monster,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an attack in { }")]
pub(crate) struct WrittenAttack {
    windup: f64,
    strike: f64,
    recover: f64,
    damage: f64,
    tier: HitTier,
    knockback: f64,
    shape: WrittenShape,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenShape {
    Cone { reach: f64, degrees: f64 },
    Circle { ahead: f64, radius: f64 },
    Ray { range: f64, pierce: f64 },
    Volley { projectile: String, count: f64, spread_degrees: f64 },
    Charge { length: f64, width: f64 },
}

pub(crate) fn attack(written: WrittenAttack, wielder: Wielder, fields: &mut Fields) -> Attack {
    if let WrittenShape::Charge { length, .. } = written.shape {
        let (field, speed) = ("attack.shape.charge", length / written.strike);
        if wielder == Wielder::Hero {
            fields.refuse(field, "only monsters can charge");
        } else if !CHARGE_SPEEDS.contains(&speed) {
            let (least, most) = CHARGE_SPEEDS.into_inner();
            let problem = format!("length / strike must be from {least} to {most} metres a second");
            fields.refuse(field, format!("{problem}, not {speed:.1}"));
        }
    }
    let least_windup = if wielder == Wielder::Monster { LEAST_MONSTER_WINDUP } else { 0.0 };
    Attack {
        windup_ticks: fields.ticks("attack.windup", written.windup, least_windup..=10.0),
        strike_ticks: fields.ticks("attack.strike", written.strike, 0.05..=10.0),
        recover_ticks: fields.ticks("attack.recover", written.recover, 0.05..=10.0),
        damage: fields.whole("attack.damage", written.damage, 1..=10_000),
        tier: written.tier,
        knockback: fields.speed("attack.knockback", written.knockback, 0.0..=30.0),
        shape: shape(written.shape, fields),
    }
}

fn shape(written: WrittenShape, fields: &mut Fields) -> Shape {
    match written {
        WrittenShape::Cone { reach, degrees } => Shape::Cone {
            reach: fields.metres("attack.shape.cone.reach", reach, 0.5..=20.0),
            half_angle: Angle(
                fields.angle("attack.shape.cone.degrees", degrees, 1.0..=360.0).0.div_ceil(2),
            ),
        },
        WrittenShape::Circle { ahead, radius } => Shape::Circle {
            ahead: fields.metres("attack.shape.circle.ahead", ahead, 0.0..=20.0),
            radius: fields.metres("attack.shape.circle.radius", radius, 0.5..=20.0),
        },
        WrittenShape::Ray { range, pierce } => Shape::Ray {
            range: fields.metres("attack.shape.ray.range", range, 1.0..=100.0),
            pierce: fields.whole("attack.shape.ray.pierce", pierce, 1..=16),
        },
        WrittenShape::Volley { projectile, count, spread_degrees } => {
            let table = &fields.catalogue.projectiles;
            Shape::Volley {
                projectile: ProjectileKind(fields.reference(
                    "attack.shape.volley.projectile",
                    &projectile,
                    table,
                )),
                count: fields.whole("attack.shape.volley.count", count, 1..=16),
                spread: fields.angle(
                    "attack.shape.volley.spread_degrees",
                    spread_degrees,
                    0.0..=22.5,
                ),
            }
        }
        WrittenShape::Charge { length, width } => Shape::Charge {
            length: fields.metres("attack.shape.charge.length", length, 1.0..=40.0),
            width: fields.metres("attack.shape.charge.width", width, 0.5..=6.0),
        },
    }
}
