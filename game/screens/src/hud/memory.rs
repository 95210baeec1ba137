//! All that one pane's HUD remembers between frames.

use gloam_settings::Actions;
use gloam_sim::{Event, EventId, Hero, LevelKey, Mode, Stage};

use super::Feed;
use super::blows::Blows;
use super::hints::Coach;
use crate::View;

/// A party that has not found the exit by then is shown the way.
const LOST_SECS: f32 = 90.0;

/// What one player has lately seen and done. None of it is in the state.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Their news.
    pub feed: Feed,
    pub(super) blows: Blows,
    pub(super) coach: Coach,
    floor: Option<LevelKey>,
    /// How long this floor has been on screen.
    pub(super) floor_secs: f32,
    pub(super) knows_exit: bool,
}

impl Memory {
    /// Takes in an event. The view is of a state after it.
    pub fn hear(&mut self, view: &View, event: &Event) {
        self.feed.hear(view, event);
        self.blows.hear(view, event);
        self.coach.hear(view, event);
    }

    /// Takes back what came of an event that a rollback undid.
    pub fn cancel(&mut self, event: EventId) {
        self.feed.cancel(event);
        self.blows.cancel(event);
    }

    /// Lets a frame pass, in which the player `pressed` some actions.
    pub fn pass(&mut self, view: &View, pressed: Actions, seconds: f32) {
        let floor = view.state.level_key(view.setup);
        if self.floor.replace(floor).is_some_and(|before| before != floor) {
            (self.blows, self.floor_secs, self.knows_exit) = Default::default();
        }
        self.floor_secs += seconds;
        self.knows_exit = view.mode() == Mode::Descent
            && (self.knows_exit || self.floor_secs > LOST_SECS || is_exit_found(view));
        self.feed.pass(seconds);
        self.blows.pass(seconds);
        self.coach.pass(view, pressed, seconds);
    }

    /// How many numbers and words are floating up from blows.
    pub fn callouts(&self) -> usize {
        self.blows.callouts.len()
    }
}

fn is_exit_found(View { state, level, .. }: &View) -> bool {
    let exit = level.exit.raised(Hero::EYE_HEIGHT);
    state.run.stage() == Stage::Leaving
        || state.is_in_town()
        || state.party().any(|(_, hero)| level.sees(hero.eye(), exit, &state.fixtures))
}
