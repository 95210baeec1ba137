//! Turns the events of simulated and resimulated frames into things to play once, or to cancel.

use crate::{Frame, Game};

/// How long an undone event is given to happen again, a little later, before it is cancelled.
const GRACE_FRAMES: Frame = 6;
/// The most cues that wait to be taken.
const BACKLOG: usize = 4_096;

/// What to do about an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue<Event> {
    /// It has happened, as far as anyone knows. It is not cued again, however often its frame is
    /// resimulated.
    Play(Event),
    /// It was played, and a rollback has undone it.
    Cancel(Event),
}

pub struct Cues<G: Game> {
    /// Events that a rollback could still undo, with their frames, in order.
    played: Vec<(Frame, G::Event)>,
    /// Events that were rolled back, with the frame by which they must happen again.
    undone: Vec<(Frame, G::Event)>,
    ready: Vec<Cue<G::Event>>,
}

impl<G: Game> Default for Cues<G> {
    fn default() -> Self {
        Self { played: Vec::new(), undone: Vec::new(), ready: Vec::new() }
    }
}

impl<G: Game> Cues<G> {
    /// Notes a rollback to `frame`.
    pub fn rewind(&mut self, frame: Frame) {
        let kept = self.played.partition_point(|(at, _)| *at <= frame);
        self.undone.extend(self.played.drain(kept..).map(|(at, event)| (at + GRACE_FRAMES, event)));
    }

    /// Notes the events of the tick that led to `frame`.
    pub fn observe(&mut self, frame: Frame, events: &[G::Event]) {
        for event in events {
            match self.undone.iter().position(|(_, undone)| G::same_event(undone, event)) {
                Some(index) => _ = self.undone.remove(index),
                None => self.ready.push(Cue::Play(event.clone())),
            }
            self.played.push((frame, event.clone()));
        }
    }

    /// Cancels what has not come back, once an update's ticks are over.
    pub fn settle(&mut self, confirmed: Frame, current: Frame) {
        let lapsed = self.undone.extract_if(.., |(deadline, _)| *deadline < current);
        self.ready.extend(lapsed.map(|(_, event)| Cue::Cancel(event)));
        self.played.retain(|(frame, _)| *frame > confirmed);
        self.ready.drain(..self.ready.len().saturating_sub(BACKLOG));
    }

    pub fn take(&mut self) -> Vec<Cue<G::Event>> {
        std::mem::take(&mut self.ready)
    }
}
