//! The blows that a player has just dealt, taken or seen, fading as time passes.

use glam::Vec3;
use gloam_art::Rgb;
use gloam_sim::{Event, EventId, EventKind, Hero, HitTier, Mode, Who, cm};

use super::scene::place;
use crate::View;
use crate::palette::{ALARM, GOLD, WAY};

const HIT_SECS: f32 = 0.22;
const KILL_SECS: f32 = 0.4;
const WOUND_SECS: f32 = 1.4;
const CALLOUT_SECS: f32 = 0.9;
/// Blows on one body show as their sum while its number is no older than this.
const FRESH_AGE: f32 = 0.3;
/// In a horde, a number waits until the last is this old.
const HORDE_AGE: f32 = 0.16;
/// What a bar has lost stays for the first of these, and drains in the second.
const TRAIL_SECS: [f32; 2] = [0.4, 0.35];
const MOST_WOUNDS: usize = 4;
const MOST_CALLOUTS: usize = 6;
const MOST_TRAILS: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Blows {
    /// It falls from 1 after a blow of this hero's lands.
    pub hit: f32,
    /// The same after one kills.
    pub kill: f32,
    /// Oldest first, as the next is.
    pub wounds: Vec<Wound>,
    pub callouts: Vec<Callout>,
    trails: Vec<Trail>,
    callouts_made: usize,
}

/// A blow that this hero took.
#[derive(Clone, Debug)]
pub struct Wound {
    pub from: Vec3,
    /// It falls from 1.
    pub strength: f32,
    cause: EventId,
}

/// Words that float up from a place.
#[derive(Clone, Debug)]
pub struct Callout {
    pub words: String,
    /// The damage that it tells of, if any.
    pub damage: i32,
    pub colour: Rgb,
    pub is_large: bool,
    /// With none, it rises from under the crosshair.
    pub place: Option<Vec3>,
    /// How far it drifts across, from -1 to 1, so that several from one place part.
    pub sideways: f32,
    /// From 0 to 1.
    pub age: f32,
    cause: EventId,
}

/// The health that somebody has just lost.
#[derive(Clone, Debug)]
struct Trail {
    who: Who,
    lost: i32,
    age_secs: f32,
}

impl Blows {
    pub fn hear(&mut self, view: &View, event: &Event) {
        let (me, is_siege) = (Who::Hero(view.seat), view.mode() == Mode::Siege);
        let (is_taken, is_dealt) = (event.who == me, event.by == me && event.who != me);
        if event.kind == EventKind::Hit && (is_taken || is_dealt || !is_siege) {
            self.lengthen_trail(event);
        }
        match event.kind {
            EventKind::Hit | EventKind::Block if is_taken => self.take(event),
            EventKind::Parry if is_taken => _ = self.call_out(event, "Parry!", WAY, None),
            EventKind::Hit if is_dealt => self.deal(view, event),
            EventKind::Crit if is_dealt && !is_siege => {
                self.call_out(event, "Crit!", ALARM, Some(head(view, event)));
            }
            EventKind::Death | EventKind::Frag if is_dealt => self.kill = 1.0,
            _ => {}
        }
    }

    pub fn cancel(&mut self, event: EventId) {
        self.wounds.retain(|wound| wound.cause != event);
        self.callouts.retain(|callout| callout.cause != event);
    }

    pub fn pass(&mut self, seconds: f32) {
        self.hit = (self.hit - seconds / HIT_SECS).max(0.0);
        self.kill = (self.kill - seconds / KILL_SECS).max(0.0);
        self.wounds.iter_mut().for_each(|wound| wound.strength -= seconds / WOUND_SECS);
        self.wounds.retain(|wound| wound.strength > 0.0);
        self.callouts.iter_mut().for_each(|callout| callout.age += seconds / CALLOUT_SECS);
        self.callouts.retain(|callout| callout.age < 1.0);
        self.trails.iter_mut().for_each(|trail| trail.age_secs += seconds);
        self.trails.retain(|trail| trail.left() > 0);
    }

    /// How much of somebody's bar has gone but still shows.
    pub fn lost(&self, who: Who) -> i32 {
        self.trails.iter().find(|trail| trail.who == who).map_or(0, Trail::left)
    }

    fn lengthen_trail(&mut self, event: &Event) {
        let lost = self.lost(event.who).saturating_add(event.amount);
        self.trails.retain(|trail| trail.who != event.who);
        push_within(&mut self.trails, MOST_TRAILS, Trail { who: event.who, lost, age_secs: 0.0 });
    }

    /// Poison and lava come from no direction.
    fn take(&mut self, event: &Event) {
        if !(event.from - event.pos).xy().within(cm(30)) {
            let from = place(event.from);
            self.wounds.retain(|wound| wound.from.distance(from) > 1.0);
            let wound = Wound { from, strength: 1.0, cause: event.id() };
            push_within(&mut self.wounds, MOST_WOUNDS, wound);
        }
    }

    fn deal(&mut self, view: &View, event: &Event) {
        self.hit = 1.0;
        let is_same =
            |it: &mut Callout| it.damage > 0 && it.age < FRESH_AGE && it.cause.1 == event.who;
        let earlier = self.callouts.extract_if(.., is_same).map(|it| it.damage);
        let damage = earlier.fold(event.amount, i32::saturating_add);
        let is_too_soon = self.callouts.last().is_some_and(|last| last.age < HORDE_AGE);
        if view.mode() == Mode::Siege && is_too_soon && damage == event.amount {
            return;
        }
        let is_heavy = event.tier == HitTier::Heavy;
        let colour = if is_heavy { GOLD } else { Rgb::WHITE };
        let callout = self.call_out(event, &damage.to_string(), colour, Some(head(view, event)));
        (callout.damage, callout.is_large) = (damage, is_heavy);
    }

    fn call_out(
        &mut self,
        event: &Event,
        words: &str,
        colour: Rgb,
        place: Option<Vec3>,
    ) -> &mut Callout {
        self.callouts_made += 1;
        let callout = Callout {
            words: words.into(),
            damage: 0,
            colour,
            is_large: false,
            place,
            sideways: [0.5, -0.5, 1.0, -1.0][self.callouts_made % 4],
            age: 0.0,
            cause: event.id(),
        };
        push_within(&mut self.callouts, MOST_CALLOUTS, callout)
    }
}

impl Trail {
    fn left(&self) -> i32 {
        let drained = ((self.age_secs - TRAIL_SECS[0]) / TRAIL_SECS[1]).clamp(0.0, 1.0);
        (self.lost as f32 * (1.0 - drained)) as i32
    }
}

/// Adds to the end of a list, from which the oldest goes if it is full.
fn push_within<T>(list: &mut Vec<T>, most: usize, newest: T) -> &mut T {
    list.drain(..(list.len() + 1).saturating_sub(most));
    list.push(newest);
    list.last_mut().expect("it has just been added")
}

/// The head of whoever was struck, or as high on a giant as a hero looks.
fn head(view: &View, event: &Event) -> Vec3 {
    let body = view.state.creature(event.who).map(|it| it.body(view.content()));
    let (feet, height) = body.map_or((event.pos, Hero::HEIGHT), |it| (it.pos, it.height));
    place(feet.raised((height * 4 / 5).min(cm(180))))
}
