//! Turns the events of simulated and resimulated frames into things to play once or to cancel,
//! and says which have become final.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::limits::LOCAL_SEATS;
use crate::{Frame, Game, Seat};

/// How long an undone event is given to happen again, a little later, before it is cancelled.
const GRACE_FRAMES: Frame = 6;
/// The most cues, or confirmed events, that wait to be taken.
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

/// An event that no rollback can undo, and so may be saved or rewarded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmed<Event> {
    /// The event, as every machine has it.
    pub event: Event,
    /// The seats that this machine's players held when it happened.
    pub seats: [Option<Seat>; LOCAL_SEATS],
}

pub struct Cues<G: Game> {
    /// Events that a rollback could still undo, with their frames, in order.
    played: Vec<(Frame, G::Event)>,
    /// Events that were rolled back, with the frame by which they must happen again. They are
    /// found by the hash of their id, and then by the order in which they were undone.
    undone: BTreeMap<(u64, u64), (Frame, G::Event)>,
    undone_count: u64,
    ready: Vec<Cue<G::Event>>,
    confirmed: Vec<Confirmed<G::Event>>,
}

impl<G: Game> Default for Cues<G> {
    fn default() -> Self {
        Self {
            played: Vec::new(),
            undone: BTreeMap::new(),
            undone_count: 0,
            ready: Vec::new(),
            confirmed: Vec::new(),
        }
    }
}

impl<G: Game> Cues<G> {
    /// Notes a rollback to `frame`.
    pub fn rewind(&mut self, frame: Frame) {
        let kept = self.played.partition_point(|(at, _)| *at <= frame);
        for (at, event) in self.played.drain(kept..) {
            self.undone.insert((id_of::<G>(&event), self.undone_count), (at + GRACE_FRAMES, event));
            self.undone_count += 1;
        }
    }

    /// Notes the events of the tick that led to `frame`.
    pub fn observe(&mut self, frame: Frame, events: &[G::Event]) {
        for event in events {
            let id = id_of::<G>(event);
            if self.undone.extract_if((id, 0)..=(id, u64::MAX), |_, _| true).next().is_none() {
                self.ready.push(Cue::Play(event.clone()));
            }
            self.played.push((frame, event.clone()));
        }
    }

    /// Notes that `frame` is final, and that this machine held `seats` in the tick that led to it.
    pub fn confirm(&mut self, frame: Frame, seats: [Option<Seat>; LOCAL_SEATS]) {
        let events = self.played.drain(..self.played.partition_point(|(at, _)| *at <= frame));
        self.confirmed.extend(events.map(|(_, event)| Confirmed { event, seats }));
    }

    /// Cancels what has not come back, once an update's ticks are over.
    pub fn settle(&mut self, current: Frame) {
        let lapsed = self.undone.extract_if(.., |_, (deadline, _)| *deadline < current);
        self.ready.extend(lapsed.map(|(_, (_, event))| Cue::Cancel(event)));
        self.confirmed.drain(..self.confirmed.len().saturating_sub(BACKLOG));
        self.ready.drain(..self.ready.len().saturating_sub(BACKLOG));
    }

    pub fn take(&mut self) -> Vec<Cue<G::Event>> {
        std::mem::take(&mut self.ready)
    }

    pub fn take_confirmed(&mut self) -> Vec<Confirmed<G::Event>> {
        std::mem::take(&mut self.confirmed)
    }
}

fn id_of<G: Game>(event: &G::Event) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(G::event_id(event))
}
