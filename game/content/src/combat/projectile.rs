//! Projectiles as they are written.

use gloam_sim::ProjectileRow;
use serde::Deserialize;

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
}

pub(crate) fn projectile(row: WrittenProjectile, fields: &mut Fields) -> ProjectileRow {
    ProjectileRow {
        id: row.id,
        speed: fields.speed("speed", row.speed, 1.0..=50.0),
        radius: fields.metres("radius", row.radius, 0.01..=1.0),
        life_ticks: fields.ticks("life", row.life, 0.05..=20.0),
        blast_radius: fields.metres("blast_radius", row.blast_radius, 0.0..=10.0),
    }
}
