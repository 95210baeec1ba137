//! How a build fights. It is worked out from what the hero wields, so new rows need no doctrine.

use gloam_sim::{Attack, Flight, Fx, Occasion, Shape, SkillRow, cm};

use crate::scene::Scene;

/// Nothing further off than this is shot at.
const LONGEST_SHOT: Fx = cm(2_000);
/// A weapon that scatters is used from where its shots stray no further than this.
const WIDEST_SPRAY: Fx = cm(100);
/// Anything lobbed for longer meets the ceiling.
const LONGEST_LOB_TICKS: u16 = 45;

/// The distances and thresholds by which one build plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Doctrine {
    pub stance: Stance,
    /// It backs away from a foe whose skin is nearer than this.
    pub near: Fx,
    /// It closes on one further than this.
    pub far: Fx,
    /// It falls back below this share of its health.
    pub retreat_percent: i32,
}

/// Where a build does its fighting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stance {
    /// At arm's length.
    #[default]
    Brawler,
    /// Just outside it, with a weapon that sprays or falls short.
    Skirmisher,
    /// Across the room.
    Shooter,
}

impl Doctrine {
    pub fn of(scene: &Scene) -> Self {
        let Attack { shape, scatter, .. } = scene.weapon();
        let sure_range = WIDEST_SPRAY.checked_div(scatter.sin().abs()).unwrap_or(Fx::MAX);
        let reach = reach_of(scene, shape).min(sure_range.max(cm(600)));
        let (stance, near, far, retreat_percent) = match reach {
            _ if reach < cm(500) => (Stance::Brawler, reach * 2 / 5, reach * 4 / 5, 20),
            _ if reach < cm(1_200) => (Stance::Skirmisher, reach / 2, reach * 4 / 5, 25),
            _ => (Stance::Shooter, cm(650), cm(1_100), 30),
        };
        Self { stance, near, far, retreat_percent }
    }

    /// The same build, when all that matters is not to be hit.
    pub fn at_bay(&self) -> Self {
        Self { stance: Stance::Shooter, near: cm(900), far: LONGEST_SHOT, ..*self }
    }

    /// How well a skill suits the build. Those that are learned later are a little stronger.
    pub fn liking_for(&self, skill: &SkillRow) -> u16 {
        let [brawling, skirmishing, shooting] = match skill.occasion {
            Occasion::Strike | Occasion::Summon | Occasion::Heal => [30, 30, 30],
            Occasion::Barrage => [24, 28, 30],
            Occasion::Nova => [30, 24, 14],
            Occasion::Guard => [24, 18, 14],
            Occasion::Boost | Occasion::Revive => [18, 18, 18],
            Occasion::Engage => [20, 8, 0],
            Occasion::Retreat | Occasion::Travel => [0, 14, 16],
        };
        [brawling, skirmishing, shooting][self.stance as usize] + skill.level / 4
    }
}

/// How far from the attacker a shape can strike.
pub(crate) fn reach_of(scene: &Scene, shape: Shape) -> Fx {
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
