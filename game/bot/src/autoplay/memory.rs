//! What autoplay remembers of a floor: what it has been trying, and what has come to nothing.
//! Every intent runs out of patience, so nothing holds it for ever.

use gloam_sim::{FixtureSet, SEATS, Seat, SpanId, SpanSet, TICKS_PER_SECOND, UseTarget, Vec3, cm};

use super::Intent;
use crate::scene::Scene;

const SECOND: u32 = TICKS_PER_SECOND as u32;
/// How many intents it keeps track of. That is enough to see through going round in a circle.
const EFFORTS: usize = 24;
/// After this long with no progress it walks through what it would rather walk round.
const BOLD_TICKS: u32 = 3 * SECOND;
/// It leaves alone for this long a foe or a friend that it could do nothing about.
const SULK_TICKS: u32 = 12 * SECOND;
/// An intent that has been laid aside for this long is taken up afresh.
const STALE_TICKS: u32 = 10 * SECOND;
/// A fixture that is still usable after being at hand for this long has refused it.
const HANDLING_TICKS: u32 = 3 * SECOND;
/// A follower this near has caught up.
const HEEL_STEPS: u16 = 4;
/// A friend who has stood in one place for this long is not leading anywhere.
const LOITER_TICKS: u32 = 20 * SECOND;

pub(super) struct Memory {
    /// The latest first.
    efforts: [Effort; EFFORTS],
    /// What it has seen for itself, on a tier that keeps the map dark.
    seen: SpanSet,
    /// Where it has given up going, for loot or for the map.
    pub dead_ends: SpanSet,
    /// The fixtures that it has given up on.
    pub tried: FixtureSet,
    /// Where each hero has been standing, and since when.
    haunts: [(Vec3, u32); SEATS],
    now: u32,
}

/// How one intent has gone.
#[derive(Clone, Copy)]
struct Effort {
    intent: Intent,
    fewest_steps: u16,
    last_health: i32,
    /// For how long it has been pursued since either of those fell.
    idle_ticks: u32,
    /// For how long its fixture has been at hand.
    handling_ticks: u32,
    reviewed_at: u32,
    shunned_until: u32,
}

impl Memory {
    /// Notes that an intent has been pursued for some more ticks, and gives up on it if that has
    /// long brought it no nearer and its foe no lower.
    pub fn review(&mut self, scene: &mut Scene, intent: Intent, ticks: u32) {
        self.now = scene.floor_ticks;
        self.watch_friends(scene);
        self.look_round(scene);
        let (place, now) = (intent.place(scene), self.now);
        let steps = match intent {
            Intent::Use(id) => scene.approach(id).map(|(steps, _)| steps),
            _ => place.and_then(|place| scene.steps_to(place)),
        };
        let effort = self.recall(intent);
        if now.saturating_sub(effort.reviewed_at) > STALE_TICKS {
            *effort = Effort::new(intent);
        }
        effort.reviewed_at = now;
        effort.note(scene, steps.unwrap_or(u16::MAX), ticks);
        if effort.idle_ticks > patience_ticks(intent) || effort.handling_ticks > HANDLING_TICKS {
            self.give_up(scene, intent, place);
        }
    }

    /// Whether a span is on the party's map, or in its own mind's.
    pub fn has_seen(&self, scene: &Scene, span: SpanId) -> bool {
        scene.state.revealed.has(span) || self.seen.has(span)
    }

    /// Whether it has lately given up on an intent.
    pub fn shuns(&self, intent: Intent) -> bool {
        self.effort(intent).is_some_and(|effort| effort.shunned_until > self.now)
    }

    /// Whether an intent has been getting nowhere for a while.
    pub fn is_held_up(&self, intent: Intent) -> bool {
        let is_going = !matches!(intent, Intent::Wait | Intent::Rest | Intent::Survive(_));
        is_going && self.effort(intent).is_some_and(|effort| effort.idle_ticks > BOLD_TICKS)
    }

    /// Whether a friend has long stood in one place.
    pub fn is_loitering(&self, friend: Seat) -> bool {
        self.now.saturating_sub(self.haunts[friend.index()].1) > LOITER_TICKS
    }

    fn look_round(&mut self, scene: &Scene) {
        let Scene { level, state, hero, .. } = *scene;
        if level.span_under(hero.pos).is_some_and(|span| !state.revealed.has(span)) {
            level.look_around(hero.eye(), &state.fixtures, |span| _ = self.seen.insert(span));
        }
    }

    fn watch_friends(&mut self, scene: &Scene) {
        for (haunt, friend) in self.haunts.iter_mut().zip(&scene.state.heroes) {
            if !(friend.pos - haunt.0).within(cm(300)) {
                *haunt = (friend.pos, self.now);
            }
        }
    }

    fn effort(&self, intent: Intent) -> Option<&Effort> {
        self.efforts.iter().find(|effort| effort.intent == intent)
    }

    /// Brings an intent's effort to the front. A new one takes the place of the oldest.
    fn recall(&mut self, intent: Intent) -> &mut Effort {
        let known = self.efforts.iter().position(|effort| effort.intent == intent);
        self.efforts[..=known.unwrap_or(EFFORTS - 1)].rotate_right(1);
        if known.is_none() {
            self.efforts[0] = Effort::new(intent);
        }
        &mut self.efforts[0]
    }

    fn give_up(&mut self, scene: &Scene, intent: Intent, place: Option<Vec3>) {
        let shunned_until = self.now.saturating_add(SULK_TICKS);
        self.efforts[0] = Effort { shunned_until, ..Effort::new(intent) };
        match (intent, place.and_then(|place| scene.level.span_under(place))) {
            (Intent::Use(id), _) => _ = self.tried.insert(id),
            (Intent::Loot(_) | Intent::Explore(_), Some(span)) => _ = self.dead_ends.insert(span),
            _ => {}
        }
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            efforts: [Effort::new(Intent::Arrive); EFFORTS],
            seen: SpanSet::EMPTY,
            dead_ends: SpanSet::EMPTY,
            tried: FixtureSet::EMPTY,
            haunts: Default::default(),
            now: 0,
        }
    }
}

impl Effort {
    fn note(&mut self, scene: &Scene, steps: u16, ticks: u32) {
        let health = health_of_foe(scene, self.intent);
        // A friend keeps moving, so following one goes well as long as it is near or gaining.
        let is_following = matches!(self.intent, Intent::Follow(_));
        let has_gained = steps < self.fewest_steps
            || health < self.last_health
            || is_following && steps <= HEEL_STEPS;
        self.fewest_steps = if is_following { steps } else { self.fewest_steps.min(steps) };
        self.last_health = health;
        self.idle_ticks = if has_gained { 0 } else { self.idle_ticks + ticks };
        if matches!(self.intent, Intent::Use(id) if scene.target == Some(UseTarget::Fixture(id))) {
            self.handling_ticks += ticks;
        }
    }

    fn new(intent: Intent) -> Self {
        let (fewest_steps, last_health) = (u16::MAX, i32::MAX);
        Self {
            intent,
            fewest_steps,
            last_health,
            idle_ticks: 0,
            handling_ticks: 0,
            reviewed_at: 0,
            shunned_until: 0,
        }
    }
}

/// How long an intent may go with no progress. A lift can take ten seconds to come.
fn patience_ticks(intent: Intent) -> u32 {
    match intent {
        Intent::Survive(_) => 8 * SECOND,
        Intent::Rest => 20 * SECOND,
        _ => 12 * SECOND,
    }
}

fn health_of_foe(scene: &Scene, intent: Intent) -> i32 {
    match intent {
        Intent::Fight(id) | Intent::Survive(id) => scene.monster(id).map_or(0, |foe| foe.health),
        _ => i32::MAX,
    }
}
