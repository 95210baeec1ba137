//! Projectiles as they are written.

use gloam_sim::{Flight, ProjectileRow, TICKS_PER_SECOND};
use serde::Deserialize;

use super::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenProjectile {
    id: String,
    speed: f64,
    radius: f64,
    life: f64,
    #[serde(default)]
    blast_radius: f64,
    #[serde(default)]
    flight: WrittenFlight,
    #[serde(default)]
    pierce: f64,
    #[serde(default)]
    bounces: f64,
    #[serde(default)]
    on_impact: Vec<WrittenEffect>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenFlight {
    #[default]
    Straight,
    Arc(f64),
    Homing(f64),
    Returning,
}

pub(crate) fn projectile(row: WrittenProjectile, fields: &mut Fields) -> ProjectileRow {
    if row.pierce > 0.0 && row.bounces > 0.0 {
        fields.refuse("bounces", "a projectile either pierces or bounces");
    }
    // Written as the speed that is gained in a second.
    let mut gain =
        |field, speed| fields.speed(field, speed, 1.0..=200.0) / i32::from(TICKS_PER_SECOND);
    let flight = match row.flight {
        WrittenFlight::Straight => Flight::Straight,
        WrittenFlight::Arc(speed) => Flight::Arc(gain("flight.arc", speed)),
        WrittenFlight::Homing(speed) => Flight::Homing(gain("flight.homing", speed)),
        WrittenFlight::Returning => Flight::Returning,
    };
    ProjectileRow {
        id: row.id,
        speed: fields.speed("speed", row.speed, 1.0..=50.0),
        radius: fields.metres("radius", row.radius, 0.01..=1.0),
        life_ticks: fields.ticks("life", row.life, 0.05..=20.0),
        blast_radius: fields.metres("blast_radius", row.blast_radius, 0.0..=10.0),
        flight,
        pierce: fields.whole("pierce", row.pierce, 0..=100),
        bounces: fields.whole("bounces", row.bounces, 0..=16),
        on_impact: effects(row.on_impact, "on_impact", fields),
    }
}
