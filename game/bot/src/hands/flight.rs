//! Steering in the air.

use gloam_sim::{Buttons, Fx, JUMP_HEIGHT, JUMP_SPEED, STEP_HEIGHT, Vec2, Vec3, cm};

use super::Motion;
use crate::scene::Scene;

/// It gives up on a jump that has not landed after this long.
const LONGEST_JUMP_TICKS: u32 = 70;
/// A jump that it ordered has begun within this long, whatever the input delay.
const LAUNCH_TICKS: u32 = 20;

/// Sees a jump or a pad's throw through. Over a gap the route would lead down into it.
#[derive(Default)]
pub(super) struct Flight {
    landing: Option<Vec3>,
    ticks: u32,
    has_left_the_ground: bool,
}

impl Flight {
    /// Takes over while the hero is in the air on purpose.
    pub fn steer(&mut self, scene: &Scene, motion: &mut Motion) {
        if scene.hero.thrown != Vec2::ZERO {
            *motion = Motion { look: motion.look, ..Motion::default() };
        }
        if self.landing.is_none() {
            // In a long drop it keeps over the floor that its route leads to.
            let (pos, vel) = (scene.hero.pos, scene.hero.vel);
            let is_dropping = pos.z - scene.level.grounded(pos).z > JUMP_HEIGHT + STEP_HEIGHT
                || vel.z < -JUMP_SPEED;
            if is_dropping && scene.hero.air_ticks > 0 && scene.hero.thrown == Vec2::ZERO {
                motion.walk = scene.retreat().walk;
            }
            *self = Self { landing: motion.jumps_to, ..Self::default() };
        }
        let Some(landing) = self.landing else { return };
        let is_aloft = scene.hero.air_ticks > 0;
        self.has_left_the_ground |= is_aloft && scene.hero.vel.z > Fx::ZERO;
        let is_over = if self.has_left_the_ground { !is_aloft } else { self.ticks > LAUNCH_TICKS };
        if is_over || self.ticks > LONGEST_JUMP_TICKS {
            self.landing = None;
        }
        let (look, buttons) = (Some(landing.raised(cm(160))), Buttons::JUMP.when(self.ticks == 1));
        *motion = Motion { look, buttons, ..scene.settle_on(landing.xy()) };
        self.ticks += 1;
    }
}
