//! Getting out of the way: by a step if there is time, and otherwise by a guard, a jump or a roll.

use gloam_sim::{Buttons, Fx, PARRY_TICKS, ROLL_STAMINA, Vec2, cm};

use super::dangers::{Danger, Dangers, Parry};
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
        let wished_harm = self.harm(course(wish));
        if wished_harm == 0 {
            return;
        }
        let ways = compass(wish).chain([Vec2::ZERO]).map(course);
        let judged = ways.map(|course| (self.harm(course), -course.way.dot(wish), course));
        let Some((harm, _, best)) = judged.min_by_key(|&(harm, turn, _)| (harm, turn)) else {
            return;
        };
        if harm < wished_harm {
            (motion.walk, motion.is_routed, motion.jumps_to) = (best.way, false, None);
        }
        let blows = self.0.iter().filter(|&danger| best.meets(danger) > 0);
        if let Some((due_ticks, blow)) =
            blows.filter_map(|blow| Some((blow.due_ticks?, blow))).min_by_key(|&(due, _)| due)
        {
            answer(scene, motion, blow.parry, due_ticks.saturating_sub(delay_ticks));
        }
    }

    fn harm(&self, course: Course) -> usize {
        self.0.iter().map(|danger| course.meets(danger)).sum()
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

    /// How much a danger would cost on this course. A blow counts as much as the worst that lingers.
    fn meets(self, danger: &Danger) -> usize {
        let is_caught = |ticks| danger.patch.covers(self.after(ticks));
        match danger.due_ticks {
            Some(ticks) => usize::from(is_caught(ticks)) * LINGERING_TICKS.len(),
            None => LINGERING_TICKS
                .into_iter()
                .filter(|ticks| is_caught(ticks + self.delay_ticks))
                .count(),
        }
    }
}
