//! How a body takes a blow: it flashes and is driven back, as far as the blow's tier says.

use std::f32::consts::PI;

use bevy::prelude::*;
use gloam_sim::{EventKind, HitTier, Who};

use super::{Role, Troupe};
use crate::{Step, session::Played, space::point};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, strike.in_set(Step::React));
}

/// The last blow that an actor took.
#[derive(Clone, Copy, Default)]
pub(super) struct Flinch {
    tier: HitTier,
    away: Vec3,
    /// From 1 as it lands to 0 when it has worn off.
    left: f32,
}

/// A body takes this many times as long to recover as it flashes.
const RECOVERY: f32 = 2.0;

fn strike(mut played: MessageReader<Played>, mut troupe: ResMut<Troupe>) {
    for Played(event) in played.read().filter(|Played(event)| event.kind == EventKind::Hit) {
        let role = match event.who {
            Who::Hero(seat) => Role::Hero(seat),
            Who::Monster(id) | Who::Ally(id) => Role::Monster(id),
            Who::Nobody => continue,
        };
        let away = (point(event.pos) - point(event.from)).with_y(0.0).normalize_or_zero();
        if let Some(actor) = troupe.actor(role) {
            actor.flinch = Flinch { tier: event.tier, away, left: 1.0 };
        }
    }
}

impl Flinch {
    pub fn pass(&mut self, delta_secs: f32) {
        let lasts_secs = f32::from(self.tier.row().flash_ms) / 1000.0 * RECOVERY;
        self.left = (self.left - delta_secs / lasts_secs).max(0.0);
    }

    /// From 1 to 0.
    pub fn flash(self) -> f32 {
        (1.0 - (1.0 - self.left) * RECOVERY).max(0.0)
    }

    /// It snaps out, and eases back.
    pub fn recoil(self) -> Vec3 {
        self.away * f32::from(self.tier.row().recoil_cm) / 100.0 * (self.left.powi(3) * PI).sin()
    }
}
