//! The `--bot-walk` probe: it picks a goal a few times a second, and steers at it every frame.

mod errands;
mod fight;
mod goal;

use errands::Errands;
use gloam_sim::{Belongings, Buttons, Command, Fx, Input, Rng, Stage, Vec2};
use goal::Goal;

use crate::combat::{Fray, Quarry};
use crate::hands::{Hands, Motion, ROLL_DISTANCE};
use crate::kit;
use crate::scene::Scene;

const PLAN_TICKS: u32 = 8;

/// How long it lies after a wipe, so that someone watching can see what happened.
const MOURNING_TICKS: u16 = 90;

pub(crate) struct Walker {
    hands: Hands,
    goal: Goal,
    errands: Errands,
}

impl Walker {
    pub fn new(rng: Rng) -> Self {
        Self { hands: Hands::new(rng), goal: Goal::Exit, errands: Errands::new() }
    }

    pub fn input(&mut self, scene: &mut Scene) -> Input {
        if scene.floor_ticks == 0 {
            (self.goal, self.errands) = (Goal::Exit, Errands::new());
        }
        self.hands.feel(scene);
        if scene.floor_ticks.is_multiple_of(PLAN_TICKS) {
            self.hands.orders.give(|| order(scene, self.goal));
        }
        let motion = if scene.hero.is_downed() { Motion::default() } else { self.pursue(scene) };
        self.hands.input(scene, motion, |motion| fight::defend(scene, motion))
    }

    fn pursue(&mut self, scene: &mut Scene) -> Motion {
        if scene.floor_ticks.is_multiple_of(PLAN_TICKS) {
            self.goal = goal::choose(scene, self.goal, &self.errands);
        }
        let mut motion = match self.goal {
            Goal::Fight(id) => fight::attack(scene, id, &self.hands.gaze),
            Goal::Hunt(_, pos) | Goal::Reach(pos) => scene.travel(pos, Fx::ZERO),
            Goal::Revive(friend) => scene.go_and_revive(friend),
            Goal::Use(id) => self.errands.run(scene, id),
            Goal::Visit(id) => scene.go_and_visit(id),
            Goal::Exit => scene.go_and_leave(),
        };
        frolic(scene, &mut motion, &mut self.hands.rng);
        motion
    }
}

fn order(scene: &Scene, goal: Goal) -> Option<Command> {
    let foe = if let Goal::Fight(id) = goal { scene.monster(id) } else { None };
    let foe = foe.map(|foe| Quarry::monster(scene, &foe));
    let is_laden = scene.owned.potions == Belongings::MOST_POTIONS && scene.health_percent() < 100;
    match scene.state.run.stage() {
        Stage::Wiped => (scene.hero.action.ticks >= MOURNING_TICKS).then_some(Command::NewRun),
        Stage::Won => Some(Command::NewRun),
        _ if is_laden && scene.hero.is_standing() => Some(Command::Drink),
        _ => kit::order(scene, foe.map(|foe| Fray { foe, is_aimed: true }).as_ref()),
    }
}

/// Jumps and rolls now and then, as people do, where that can do no harm.
pub(crate) fn frolic(scene: &Scene, motion: &mut Motion, rng: &mut Rng) {
    let is_strolling = motion.look.is_none() && motion.uses.is_none() && motion.walk != Vec2::ZERO;
    let whim = match rng.below(600) {
        0..=2 => Buttons::JUMP,
        3 if is_strolling => Buttons::ROLL,
        _ => return,
    };
    motion.hold(whim.when(scene.is_safe(motion.walk, ROLL_DISTANCE)));
}
