//! The attacks that weapons, monsters and effects share.

use gloam_sim::{Angle, Attack, Element, HitTier, ProjectileKind, Shape};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

/// The least warning that is fair to a player, and long enough to hide a correction.
pub(crate) const LEAST_MONSTER_WINDUP: f64 = 0.35;
const CHARGE_SPEEDS: std::ops::RangeInclusive<f64> = 2.0..=30.0;

/// Who an attack or a trait belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wielder {
    Hero,
    Monster,
}

/// Declares the fields of a blow once, for a strike and for an attack, which adds its times.
macro_rules! written_blow {
    ($name:ident, $expecting:literal, $($time:ident),*) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = $expecting)]
        pub(crate) struct $name {
            $($time: f64,)*
            damage: f64,
            #[serde(default)]
            tier: HitTier,
            #[serde(default)]
            knockback: f64,
            shape: WrittenShape,
            #[serde(default)]
            element: Element,
            #[serde(default)]
            scatter_degrees: f64,
            #[serde(default)]
            on_hit: Vec<WrittenEffect>,
            #[serde(default)]
            on_strike: Vec<WrittenEffect>,
        }

        impl $name {
            fn blow(self, path: &str, fields: &mut Fields) -> Attack {
                let at = |field: &str| format!("{path}.{field}");
                Attack {
                    damage: fields.whole(&at("damage"), self.damage, 0..=10_000),
                    tier: self.tier,
                    knockback: fields.speed(&at("knockback"), self.knockback, 0.0..=30.0),
                    shape: shape(self.shape, &at("shape"), fields),
                    element: self.element,
                    scatter: fields.angle(&at("scatter_degrees"), self.scatter_degrees, 0.0..=45.0),
                    on_hit: effects(self.on_hit, &at("on_hit"), fields),
                    on_strike: effects(self.on_strike, &at("on_strike"), fields),
                    ..Attack::default()
                }
            }
        }
    };
}

written_blow!(WrittenAttack, "an attack in { }", windup, strike, recover);
written_blow!(WrittenStrike, "a strike in { }",);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenShape {
    Cone { reach: f64, degrees: f64 },
    Circle { ahead: f64, radius: f64 },
    Ray { range: f64, pierce: f64 },
    Volley { projectile: String, count: f64, spread_degrees: f64 },
    Charge { length: f64, width: f64 },
}

/// A row's `attack` field.
pub(crate) fn attack(written: WrittenAttack, wielder: Wielder, fields: &mut Fields) -> Attack {
    attack_at(written, wielder, "attack", fields)
}

/// An attack at any path in its row.
pub(crate) fn attack_at(
    written: WrittenAttack,
    wielder: Wielder,
    path: &str,
    fields: &mut Fields,
) -> Attack {
    let at = |field: &str| format!("{path}.{field}");
    if let WrittenShape::Charge { length, .. } = written.shape {
        let (field, speed) = (at("shape.charge"), length / written.strike);
        if wielder == Wielder::Hero {
            fields.refuse(&field, "only monsters can charge");
        } else if !CHARGE_SPEEDS.contains(&speed) {
            let (least, most) = CHARGE_SPEEDS.into_inner();
            let problem = format!("length / strike must be from {least} to {most} metres a second");
            fields.refuse(&field, format!("{problem}, not {speed:.1}"));
        }
    }
    let least_windup = if wielder == Wielder::Monster { LEAST_MONSTER_WINDUP } else { 0.0 };
    Attack {
        windup_ticks: fields.ticks(&at("windup"), written.windup, least_windup..=10.0),
        strike_ticks: fields.ticks(&at("strike"), written.strike, 0.05..=10.0),
        recover_ticks: fields.ticks(&at("recover"), written.recover, 0.05..=10.0),
        ..written.blow(path, fields)
    }
}

/// An attack that is an effect, and so takes no time.
pub(crate) fn strike(written: WrittenStrike, path: &str, fields: &mut Fields) -> Attack {
    if matches!(written.shape, WrittenShape::Charge { .. }) {
        fields.refuse(&format!("{path}.shape.charge"), "a charge takes time, so use `dash`");
    }
    written.blow(path, fields)
}

fn shape(written: WrittenShape, path: &str, fields: &mut Fields) -> Shape {
    let at = |field: &str| format!("{path}.{field}");
    match written {
        WrittenShape::Cone { reach, degrees } => Shape::Cone {
            reach: fields.metres(&at("cone.reach"), reach, 0.5..=20.0),
            half_angle: Angle(
                fields.angle(&at("cone.degrees"), degrees, 1.0..=360.0).0.div_ceil(2),
            ),
        },
        WrittenShape::Circle { ahead, radius } => Shape::Circle {
            ahead: fields.metres(&at("circle.ahead"), ahead, 0.0..=20.0),
            radius: fields.metres(&at("circle.radius"), radius, 0.5..=20.0),
        },
        WrittenShape::Ray { range, pierce } => Shape::Ray {
            range: fields.metres(&at("ray.range"), range, 1.0..=100.0),
            pierce: fields.whole(&at("ray.pierce"), pierce, 1..=16),
        },
        WrittenShape::Volley { projectile, count, spread_degrees } => {
            let table = &fields.catalogue.projectiles;
            let kind = fields.reference(&at("volley.projectile"), &projectile, table);
            Shape::Volley {
                projectile: ProjectileKind(kind),
                count: fields.whole(&at("volley.count"), count, 1..=24),
                spread: fields.angle(&at("volley.spread_degrees"), spread_degrees, 0.0..=180.0),
            }
        }
        WrittenShape::Charge { length, width } => Shape::Charge {
            length: fields.metres(&at("charge.length"), length, 1.0..=40.0),
            width: fields.metres(&at("charge.width"), width, 0.5..=6.0),
        },
    }
}
