//! Getting out of the way: by a step if there is time, and otherwise by a guard, a jump or a roll.

use gloam_sim::{Buttons, Fx, PARRY_TICKS, ROLL_STAMINA, Vec2, cm};

use super::dangers::{Danger, Dangers, Parry, Timing};
use super::footwork::compass;
use crate::hands::{Motion, ROLL_DISTANCE};
use crate::scene::Scene;

/// A hero loses about this long in changing direction.
const TURNING_TICKS: u16 = 4;
/// What lingers is judged by where the hero will be after each of these.
const LINGERING_TICKS: [u16; 2] = [10, 24];
/// A jump is begun this long before the blow, so that the feet are well up.
const JUMP_TICKS: u16 = 16;
const FURTHEST_STEP: Fx = cm(300);

/// One way of going on from here.
#[derive(Clone, Copy)]
struct Course {
    /// Where the hero will be when an input given now arrives.
    from: Vec2,
    /// A unit direction, or zero.
    way: Vec2,
    speed: Fx,
    room: Fx,
    delay_ticks: u16,
}

impl Dangers {
    /// Changes a motion that would lead into harm.
    pub fn avoid(&self, scene: &Scene, motion: &mut Motion, delay_ticks: u16) {
        if self.0.is_empty() {
            return;
        }
        let course = |way| Course::new(scene, way, delay_ticks);
        let wish = motion.walk.with_length(Fx::ONE);
        let wished = course(wish);
        if self.harm(wished) == Fx::ZERO {
            return;
        }
        let others = compass(wish).chain([Vec2::ZERO]).map(course);
        let cost = |course: &Course| self.harm(*course) - course.headway(wish);
        let best = [wished].into_iter().chain(others).min_by_key(cost).unwrap_or(wished);
        if best.way.dot(wish) < cm(99) {
            (motion.walk, motion.is_routed, motion.jumps_to) = (best.way, false, None);
        }
        let met = self.0.iter().filter(|&danger| best.harm_from(danger) > Fx::ZERO);
        match met.min_by_key(|danger| danger.timing) {
            Some(&Danger { timing: Timing::Due(ticks), parry, .. }) => {
                answer(scene, motion, parry, ticks.saturating_sub(delay_ticks));
            }
            Some(Danger { parry: Parry::Jump, patch, .. }) => {
                let is_at_it = patch.covers(best.after(delay_ticks + JUMP_TICKS * 2 / 3));
                motion.hold(Buttons::JUMP.when(is_at_it && scene.is_safe(best.way, ROLL_DISTANCE)));
            }
            _ => {}
        }
    }

    fn harm(&self, course: Course) -> Fx {
        self.0.iter().map(|danger| course.harm_from(danger)).sum()
    }
}

/// Meets a blow that it cannot step out of, and that lands `due_ticks` after this input does.
fn answer(scene: &Scene, motion: &mut Motion, parry: Parry, due_ticks: u16) {
    let is_time = due_ticks < PARRY_TICKS - 1;
    let roll = compass(motion.walk).find(|&way| scene.is_safe(way, ROLL_DISTANCE));
    let roll = roll.filter(|_| scene.hero.stamina >= 2 * ROLL_STAMINA);
    match (parry, roll) {
        (Parry::Jump, _) if (5..=JUMP_TICKS).contains(&due_ticks) => motion.hold(Buttons::JUMP),
        (Parry::Guard(from), _) if roll.is_none() || scene.is_facing(from) => {
            motion.look = Some(from);
            motion.buttons = if is_time { Buttons::BLOCK } else { motion.buttons };
        }
        (_, Some(way)) if is_time && scene.hero.air_ticks == 0 => {
            (motion.walk, motion.is_routed, motion.buttons) = (way, false, Buttons::ROLL);
        }
        _ => {}
    }
}

impl Course {
    fn new(scene: &Scene, way: Vec2, delay_ticks: u16) -> Self {
        let hero = scene.hero;
        let from = (hero.pos + hero.vel * Fx::from_num(delay_ticks + TURNING_TICKS / 2)).xy();
        // It is usually swinging or backing away, and either takes a quarter off its pace.
        let speed = scene.speed() * 3 / 4;
        Self { from, way, speed, room: scene.room_toward(way, FURTHEST_STEP), delay_ticks }
    }

    fn after(self, ticks: u16) -> Vec2 {
        let moving_ticks = ticks.saturating_sub(self.delay_ticks + TURNING_TICKS);
        self.from + self.way * (self.speed * i32::from(moving_ticks)).min(self.room)
    }

    /// How far it gets along a wish, from -1 to 1.
    fn headway(self, wish: Vec2) -> Fx {
        self.way.dot(wish) * self.room / FURTHEST_STEP.to_num::<i32>()
    }

    /// What a danger would cost on this course, in the units of [`Course::headway`]. A blow is worth
    /// turning back for, what lingers is worth stopping for, and a trap only a swerve.
    fn harm_from(self, danger: &Danger) -> Fx {
        let is_caught = |&ticks: &u16| danger.patch.covers(self.after(ticks));
        let caught =
            || LINGERING_TICKS.map(|ticks| ticks + self.delay_ticks).into_iter().filter(is_caught);
        match danger.timing {
            Timing::Due(ticks) => cm(400) * i32::from(is_caught(&ticks)),
            Timing::Lingering => cm(220) * caught().count() as i32,
            Timing::Dormant => cm(70) * caught().count().min(1) as i32,
        }
    }
}
