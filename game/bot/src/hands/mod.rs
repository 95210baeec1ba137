//! Turns what a bot wants into the input that a person would give. The walker and autoplay share
//! these hands, so both cross a level the same way.

mod flight;
mod gaze;
mod headway;
mod orders;
mod travel;

use flight::Flight;
pub(crate) use gaze::Gaze;
use gloam_sim::{Ailment, Buttons, Fx, Input, Opener, Rng, UseTarget, Vec2, Vec3, cm};
use headway::Headway;
pub(crate) use orders::Orders;

use crate::scene::Scene;

/// It turns to what it means to use from this near.
const HANDLING_RANGE: Fx = cm(350);
/// It presses "use" once in so many ticks. That outlasts its input delay, so a lever is thrown once.
const PRESS_TICKS: u32 = 16;
/// Off its route, it keeps this far from lava and edges, or a roll's length when it rolls.
pub(crate) const SAFE_DISTANCE: Fx = cm(150);
pub(crate) const ROLL_DISTANCE: Fx = cm(480);

/// What a bot wants its body to do in one frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct Motion {
    /// A direction in the world, of any length, or zero to stand.
    pub walk: Vec2,
    /// What to look at, or `None` to look where it walks.
    pub look: Option<Vec3>,
    pub buttons: Buttons,
    /// What it means to use, once that is at hand.
    pub uses: Option<UseTarget>,
    /// Where the jump that it starts now should land.
    pub jumps_to: Option<Vec3>,
    /// Whether `walk` follows a route, which may lead over an edge on purpose.
    pub is_routed: bool,
}

impl Motion {
    /// The same, using `target` unless something on the way has to be used first.
    pub fn using(self, target: UseTarget) -> Self {
        Self { uses: self.uses.or(Some(target)), ..self }
    }

    /// Holds these buttons too.
    pub fn hold(&mut self, buttons: Buttons) {
        self.buttons = self.buttons | buttons;
    }
}

/// The aim, the stick and the buttons of one seat.
pub(crate) struct Hands {
    pub rng: Rng,
    pub gaze: Gaze,
    pub orders: Orders,
    flight: Flight,
    headway: Headway,
}

impl Hands {
    pub fn new(rng: Rng) -> Self {
        let (gaze, orders, flight, headway) = Default::default();
        Self { rng, gaze, orders, flight, headway }
    }

    /// Takes in how the hero answered earlier inputs. Call it first on each frame.
    pub fn feel(&mut self, scene: &Scene) {
        if scene.floor_ticks == 0 {
            self.gaze.start_from(scene.hero);
            (self.flight, self.headway) = Default::default();
        }
        self.gaze.measure_delay(scene.hero);
        self.orders.follow_up(scene.hero);
    }

    /// The input for a motion. `reflex` may overrule the motion, and then nothing can but the
    /// ground: it never walks off an edge by accident, and sees each jump through.
    pub fn input(
        &mut self,
        scene: &Scene,
        mut motion: Motion,
        reflex: impl FnOnce(&mut Motion),
    ) -> Input {
        if scene.hero.is_standing() {
            scene.use_things(&mut motion);
            self.headway.keep_moving(scene, &mut motion, &mut self.rng);
            reflex(&mut motion);
            scene.watch_step(&mut motion);
            self.flight.steer(scene, &mut motion);
        }
        self.gaze.follow(scene.hero.eye(), motion.look, motion.walk, scene.floor_ticks);
        // Confusion reverses a hero's steps, which a person also learns to allow for.
        let full_tilt = if scene.hero.ailments.has(Ailment::Confused) { -127 } else { 127 };
        let (ahead, stick) =
            (self.gaze.yaw.direction(), motion.walk.with_length(Fx::from_num(full_tilt)));
        let tilt = |axis: Vec2| stick.dot(axis).saturating_to_num();
        Input {
            forward: tilt(ahead),
            strafe: tilt(ahead.rightward()),
            buttons: motion.buttons,
            ..self.orders.carried_by(Input::aiming(self.gaze.yaw, self.gaze.pitch))
        }
    }
}

impl Scene<'_> {
    /// Faces and uses what it means to, and opens any plain door that it comes to.
    fn use_things(&self, motion: &mut Motion) {
        let eye = self.hero.eye();
        let point = motion.uses.map(|target| target.point(self.state, self.level, eye));
        motion.look = motion.look.or(point.filter(|&point| (point - eye).within(HANDLING_RANGE)));
        let is_held = match self.target {
            Some(UseTarget::Fixture(id)) if self.level.fixture(id).opener == Opener::Anyone => true,
            Some(UseTarget::Revive(_) | UseTarget::Exit) => self.target == motion.uses,
            Some(_) => self.target == motion.uses && self.floor_ticks % PRESS_TICKS < 2,
            None => false,
        };
        motion.hold(Buttons::USE.when(is_held));
    }

    fn watch_step(&self, motion: &mut Motion) {
        if motion.buttons.has(Buttons::ROLL) && !self.is_safe(motion.walk, ROLL_DISTANCE) {
            motion.buttons = motion.buttons.without(Buttons::ROLL);
        }
        if !motion.is_routed && !self.is_safe(motion.walk, SAFE_DISTANCE) {
            *motion = Motion { look: motion.look, buttons: motion.buttons, ..self.retreat() };
        }
    }
}
