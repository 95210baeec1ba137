//! Getting unstuck.

use gloam_sim::{Angle, Buttons, Fx, Rng, Vec2, Vec3, cm};

use super::Motion;
use crate::scene::Scene;

/// It is stuck if it tries to walk for this long and gets less than [`LEAST_HEADWAY`].
const HEADWAY_TICKS: u32 = 50;
const LEAST_HEADWAY: Fx = cm(60);
const ESCAPE_TICKS: u32 = 25;

/// Notices when walking gets nowhere, and hops off in a random direction that is safe.
#[derive(Default)]
pub(super) struct Headway {
    mark: Vec3,
    ticks: u32,
    escape: Vec2,
    escape_ticks: u32,
}

impl Headway {
    pub fn keep_moving(&mut self, scene: &Scene, motion: &mut Motion, rng: &mut Rng) {
        let pos = scene.hero.pos;
        self.ticks += 1;
        let is_busy =
            motion.walk == Vec2::ZERO || motion.buttons.has(Buttons::USE) && rng.chance(50);
        if is_busy || !(pos - self.mark).xy().within(LEAST_HEADWAY) {
            (self.mark, self.ticks) = (pos, 0);
        } else if self.ticks >= HEADWAY_TICKS {
            self.escape = Angle(rng.bits() as u16).direction();
            (self.ticks, self.escape_ticks) = (0, ESCAPE_TICKS);
            motion.hold(Buttons::JUMP);
        }
        if self.escape_ticks > 0 {
            self.escape_ticks -= 1;
            (motion.walk, motion.is_routed) = (self.escape, false);
        }
    }
}
