//! Being hard to hit: sidesteps that keep no rhythm, and a roll, a jump or a guard under fire.

use gloam_sim::{Buttons, Fx, Gait, ROLL_STAMINA, Rng, cm};

use crate::combat::Fray;
use crate::doctrine::{Doctrine, Stance};
use crate::hands::{Motion, ROLL_DISTANCE, SAFE_DISTANCE};
use crate::scene::Scene;

/// It keeps to one step for between these many ticks.
const STEP_TICKS: (i32, i32) = (16, 55);
/// A press lasts this long, and so does a guard that is raised to parry.
const PRESS_TICKS: u32 = 2;
const GUARD_TICKS: u32 = 18;
/// How far a sidestep bends its way, while it closes in and once it is placed.
const WEAVE: Fx = cm(45);
const STRAFE: Fx = cm(130);

/// The step that it is in the middle of.
#[derive(Default)]
pub(super) struct Footing {
    /// To the right of its foe (1) or the left (-1).
    hand: i32,
    trick: Buttons,
    ticks: u32,
    length_ticks: u32,
    /// Whether it has been hit since the step began.
    is_under_fire: bool,
}

impl Footing {
    /// A fighting motion with its sidesteps and tricks.
    pub fn vary(
        &mut self,
        scene: &Scene,
        doctrine: &Doctrine,
        fray: &Fray,
        mut motion: Motion,
        rng: &mut Rng,
    ) -> Motion {
        // A ledge or a pad on the way to the foe needs a straight run.
        if motion.is_routed && !scene.level.can_walk(scene.hero.pos, fray.foe.body.pos, Gait::Hero)
        {
            return motion;
        }
        self.ticks += 1;
        self.is_under_fire |= scene.hero.hurt_ticks > 0;
        if self.ticks >= self.length_ticks {
            self.begin_step(scene, doctrine, fray, rng);
        }
        let toward = (fray.foe.body.pos - scene.hero.pos).xy().with_length(Fx::ONE);
        let aside =
            toward.rightward() * (if motion.is_routed { WEAVE } else { STRAFE } * self.hand);
        // A brawler who waits to be out of reach before following never catches a rival who runs.
        let is_chasing = doctrine.stance == Stance::Brawler && fray.gap(scene) > doctrine.near;
        let walk = match is_chasing {
            true => toward + aside.capped(WEAVE),
            false => motion.walk.with_length(Fx::ONE) + aside,
        };
        let ahead = scene.hero.pos + walk.with_length(SAFE_DISTANCE).with_z(Fx::ZERO);
        if scene.is_safe(walk, SAFE_DISTANCE)
            && scene.level.can_walk(scene.hero.pos, ahead, Gait::Hero)
        {
            (motion.walk, motion.is_routed) = (walk, false);
        } else {
            self.length_ticks = self.length_ticks.min(self.ticks + PRESS_TICKS);
        }
        match self.trick {
            Buttons::BLOCK if self.ticks < GUARD_TICKS => motion.buttons = Buttons::BLOCK,
            Buttons::BLOCK => {}
            trick if self.ticks < PRESS_TICKS && scene.is_safe(motion.walk, ROLL_DISTANCE) => {
                motion.hold(trick);
            }
            _ => {}
        }
        motion
    }

    fn begin_step(&mut self, scene: &Scene, doctrine: &Doctrine, fray: &Fray, rng: &mut Rng) {
        let is_rested = scene.hero.stamina >= 2 * ROLL_STAMINA;
        let is_closing = doctrine.stance == Stance::Brawler && fray.gap(scene) > ROLL_DISTANCE;
        // With nothing to strike at, a roll or a guard costs it no blows.
        let is_free = is_closing || scene.hero.is_reloading();
        let trick = match rng.below(100) {
            ..60 if is_rested && is_free => Buttons::ROLL,
            ..20 if is_rested && self.is_under_fire => Buttons::ROLL,
            20..32 if is_rested && self.is_under_fire => Buttons::BLOCK,
            88.. => Buttons::JUMP,
            _ => Buttons::NONE,
        };
        let hand = if (self.hand > 0) == rng.chance(70) { -1 } else { 1 };
        let length_ticks = rng.between(STEP_TICKS.0, STEP_TICKS.1) as u32;
        *self = Self { hand, trick, length_ticks, ..Self::default() };
    }
}
