//! Autoplay, which plays to win. A few times a second its [`brain`] picks an [`Intent`], and every
//! frame that intent becomes a motion for the same hands that the walker has.

mod brain;
mod intent;
mod memory;

use gloam_sim::{Fx, Input, Monster, Rng, Vec3, cm};
pub use intent::Intent;
use memory::Memory;

use crate::brain::WORDS_BYTES;
use crate::combat::{self, Dangers, Fray, Quarry};
use crate::doctrine::Doctrine;
use crate::hands::{Hands, Motion};
use crate::kit;
use crate::scene::Scene;

/// It thinks once in so many ticks, which is about as often as a monster does.
const PLAN_TICKS: u32 = 8;
/// It thinks of its pack this often at leisure, and this often in a fight.
const ORDER_TICKS: (u32, u32) = (12, 48);
/// It follows a friend to this near.
const HEEL: Fx = cm(400);

/// How much of the playing is left to autoplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// All of it.
    Full,
    /// It follows and helps the people in the party, and decides nothing for them.
    Companion,
    /// It maps the floor for someone who will do the rest.
    Explorer,
}

/// Why an explorer wants its person to take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandBack {
    /// Everything that it can get to is on the map.
    Explored,
    /// A foe is in sight.
    MetFoe,
}

pub(crate) struct Autoplay {
    manner: Manner,
    hands: Hands,
    memory: Memory,
    dangers: Dangers,
    doctrine: Doctrine,
    pub intent: Intent,
    /// The intent in words.
    pub words: String,
}

impl Autoplay {
    pub fn new(manner: Manner, rng: Rng) -> Self {
        let (memory, dangers, doctrine) = Default::default();
        let (hands, words) = (Hands::new(rng), String::with_capacity(WORDS_BYTES));
        Self { manner, hands, memory, dangers, doctrine, intent: Intent::Arrive, words }
    }

    pub fn input(&mut self, scene: &mut Scene) -> Input {
        if scene.floor_ticks == 0 {
            (self.memory, self.intent) = (Memory::default(), Intent::Arrive);
        }
        scene.opens_locks = self.manner == Manner::Full;
        self.hands.feel(scene);
        if scene.floor_ticks.is_multiple_of(PLAN_TICKS) {
            self.plan(scene);
        }
        let delay_ticks = self.hands.gaze.delay_ticks;
        self.dangers.notice(scene, self.memory.is_held_up(self.intent));
        let (mut motion, fray) = self.pursue(scene);
        if self.manner != Manner::Explorer {
            motion.hold(combat::presses(scene, &self.doctrine, fray.as_ref()));
            let is_due =
                scene.floor_ticks.is_multiple_of(fray.map_or(ORDER_TICKS.0, |_| ORDER_TICKS.1));
            self.hands.orders.give(|| is_due.then(|| kit::order(scene, fray.as_ref()))?);
        }
        let dangers = &self.dangers;
        self.hands.input(scene, motion, |motion| dangers.avoid(scene, motion, delay_ticks))
    }

    fn plan(&mut self, scene: &mut Scene) {
        self.doctrine = Doctrine::of(scene);
        self.memory.review(scene, self.intent, PLAN_TICKS);
        self.intent = brain::decide(scene, self.manner, &self.doctrine, &self.memory, self.intent);
        self.words.clear();
        self.words.extend(self.intent.words(scene));
    }

    /// What the intent asks of the body in this frame, and how the fight stands if it is one.
    fn pursue(&self, scene: &mut Scene) -> (Motion, Option<Fray>) {
        let (foe, doctrine) = match self.intent {
            Intent::Fight(foe) => (scene.monster(foe), self.doctrine),
            Intent::Survive(foe) => (scene.monster(foe), self.doctrine.at_bay()),
            _ => return (travel(scene, self.intent), None),
        };
        let foe = foe.filter(Monster::is_alive).map(|foe| Quarry::monster(scene, &foe));
        let fight = foe.map(|foe| combat::fight(scene, foe, &doctrine, &self.hands.gaze));
        fight.map_or((Motion::default(), None), |(motion, fray)| (motion, Some(fray)))
    }
}

fn travel(scene: &mut Scene, intent: Intent) -> Motion {
    match (intent, intent.place(scene)) {
        (_, None) => heel(scene, scene.hero.pos),
        (Intent::Revive(friend), _) => scene.go_and_revive(friend),
        (Intent::Use(fixture), _) => scene.go_and_use(fixture),
        (Intent::Visit(landmark), _) => scene.go_and_visit(landmark),
        (Intent::Descend, _) => scene.go_and_leave(),
        (Intent::Follow(_) | Intent::Gather | Intent::Shop, Some(place)) => heel(scene, place),
        (_, Some(place)) => go(scene, place),
    }
}

fn go(scene: &mut Scene, place: Vec3) -> Motion {
    scene.travel(place, Fx::ZERO)
}

/// Keeps near a place, and out of lava. Each seat stops at its own distance, so that friends do
/// not stand as one.
fn heel(scene: &mut Scene, place: Vec3) -> Motion {
    match scene.shore() {
        Some(shore) => go(scene, shore),
        None => scene.travel(place, HEEL - cm(50) * i32::from(scene.seat.0 % 4)),
    }
}
