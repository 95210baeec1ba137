//! The brain: a pure function from what a seat sees and remembers to an intent.

mod errands;
mod foes;
mod party;

use gloam_sim::{Stage, TICKS_PER_SECOND};

use super::{Doctrine, HandBack, Intent, Manner, Memory};
use crate::scene::Scene;

/// After this long on a floor it stops exploring, and after twice as long it makes no detours.
const CURIOUS_TICKS: u32 = 150 * TICKS_PER_SECOND as u32;
/// How many steps a leader and a follower go out of their way.
const LEADER_STEPS: u16 = 30;
const FOLLOWER_STEPS: u16 = 8;

/// What the brain decides from.
struct Mind<'a, 'b> {
    scene: &'a mut Scene<'b>,
    doctrine: &'a Doctrine,
    memory: &'a Memory,
    /// What it decided last time. It keeps to that where there is little to choose.
    present: Intent,
}

/// What to do next.
pub(super) fn decide(
    scene: &mut Scene,
    manner: Manner,
    doctrine: &Doctrine,
    memory: &Memory,
    present: Intent,
) -> Intent {
    if !scene.hero.is_standing() || scene.state.run.stage() == Stage::Won {
        return Intent::Wait;
    }
    let mut mind = Mind { scene, doctrine, memory, present };
    let intent = match manner {
        Manner::Full => mind.play(),
        Manner::Companion => mind.accompany(),
        Manner::Explorer => Some(mind.scout()),
    };
    intent.unwrap_or(Intent::Wait)
}

impl Mind<'_, '_> {
    /// Survives, fights, loots, does quests, explores and descends, in that order.
    fn play(&mut self) -> Option<Intent> {
        if self.scene.floor_ticks >= 2 * CURIOUS_TICKS {
            return self.emergency(true).or_else(|| self.leaving()).or_else(|| self.way_on());
        }
        let is_curious = self.scene.floor_ticks < CURIOUS_TICKS && !self.scene.state.is_in_town();
        let leader = self.leader(Manner::Full);
        let (business_steps, steps) =
            leader.map_or((u16::MAX, LEADER_STEPS), |_| (LEADER_STEPS, FOLLOWER_STEPS));
        self.emergency(true)
            .or_else(|| self.own_business(business_steps))
            .or_else(|| self.keep_up(leader?))
            .or_else(|| self.loot(steps))
            .or_else(|| self.fixture(steps))
            .or_else(|| self.leaving())
            .or(leader.map(Intent::Follow))
            .or_else(|| self.rest())
            .or_else(|| self.quest(false))
            .or_else(|| is_curious.then(|| self.prey().or_else(|| self.unmapped()))?)
            .or_else(|| self.way_on())
    }

    /// Fights what is awake, takes what is its own, and otherwise keeps to a person's heel.
    fn accompany(&mut self) -> Option<Intent> {
        let leader = self.leader(Manner::Companion);
        self.emergency(false)
            .or_else(|| self.own_business(LEADER_STEPS))
            .or_else(|| self.keep_up(leader?))
            .or_else(|| self.loot(FOLLOWER_STEPS))
            .or_else(|| self.leaving())
            .or(leader.map(Intent::Follow))
    }

    fn scout(&mut self) -> Intent {
        if self.foe(true).is_some() {
            return Intent::HandBack(HandBack::MetFoe);
        }
        self.unmapped().unwrap_or(Intent::HandBack(HandBack::Explored))
    }

    /// What cannot wait: a foe at its throat, a fallen friend, any other foe in sight.
    fn emergency(&mut self, wakes_sleepers: bool) -> Option<Intent> {
        let foe = self.foe(wakes_sleepers);
        let is_pressed = foe.is_some_and(|foe| self.is_pressed_by(&foe));
        let fight = foe.map(|foe| self.fight_or_flight(&foe));
        fight.filter(|_| is_pressed).or_else(|| self.rescue()).or(fight)
    }

    fn leaving(&self) -> Option<Intent> {
        (self.scene.state.run.stage() == Stage::Leaving).then_some(Intent::Gather)
    }

    fn unless_shunned(&self, intent: Intent) -> Option<Intent> {
        (!self.memory.shuns(intent)).then_some(intent)
    }
}
