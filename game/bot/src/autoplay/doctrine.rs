//! How a build fights. It is worked out from what the hero wields, so new rows need no doctrine.

use gloam_sim::{Attack, Flight, Fx, Shape, cm};

use crate::scene::Scene;

/// Nothing further off than this is shot at.
const LONGEST_SHOT: Fx = cm(2_000);

/// A weapon that scatters is used from where its shots stray no further than this.
const WIDEST_SPRAY: Fx = cm(100);
/// Anything lobbed further meets the ceiling.
const LONGEST_LOB_TICKS: u16 = 45;

/// The distances and thresholds by which one build plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Doctrine {
    /// It backs away from a foe whose skin is nearer than this.
    pub near: Fx,
    /// It closes on one further than this.
    pub far: Fx,
    /// It falls back below this share of its health.
    pub retreat_percent: i32,
}

impl Doctrine {
    pub fn of(scene: &Scene) -> Self {
        let Attack { shape, scatter, .. } = scene.weapon();
        let sure_range = WIDEST_SPRAY.checked_div(scatter.sin().abs()).unwrap_or(Fx::MAX);
        let reach = reach_of(scene, shape).min(sure_range.max(cm(600)));
        if reach < cm(500) {
            Self { near: reach * 2 / 5, far: reach * 4 / 5, retreat_percent: 20 }
        } else {
            let far = (reach * 2 / 3).min(cm(1_100));
            Self { near: far * 3 / 5, far, retreat_percent: 30 }
        }
    }

    /// The same build, when all that matters is not to be hit.
    pub fn at_bay(&self) -> Self {
        Self { near: cm(900), far: LONGEST_SHOT, ..*self }
    }
}

/// How far from the attacker a shape can strike.
pub(super) fn reach_of(scene: &Scene, shape: Shape) -> Fx {
    let reach = match shape {
        Shape::Cone { reach, .. } => reach,
        Shape::Circle { ahead, radius } => ahead + radius * 2 / 3,
        Shape::Ray { range, .. } => range,
        Shape::Charge { length, .. } => length,
        Shape::Volley { projectile, .. } => {
            let row = scene.content.projectile(projectile);
            let ticks = match row.flight {
                Flight::Returning => row.life_ticks / 2,
                Flight::Arc(_) => row.life_ticks.min(LONGEST_LOB_TICKS),
                Flight::Straight | Flight::Homing(_) => row.life_ticks,
            };
            row.speed.saturating_mul_int(ticks.into())
        }
    };
    reach.min(LONGEST_SHOT)
}
