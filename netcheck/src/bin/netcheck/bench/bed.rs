//! A match of four bots, and what it takes to roll it back as the netcode does.

use std::hint::black_box;
use std::time::Duration;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{Cache, ClassKind, Events, Seat, Setup, State, step};
use rollback::checksum;

use super::time;

pub const ROLLBACK_FRAMES: usize = 8;
const PARTY: [ClassKind; 4] = [ClassKind(0), ClassKind(1), ClassKind(2), ClassKind(3)];

pub struct Bed {
    pub game: OfflineMatch,
    guess: Box<State>,
    cache: Cache,
    events: Events,
    saves: [Vec<u8>; ROLLBACK_FRAMES + 1],
}

impl Bed {
    pub fn new(setup: Setup, brain: fn(u64, Seat) -> Bot) -> Self {
        let mut game = OfflineMatch::new(setup, &PARTY, brain, 0);
        game.tick();
        let (cache, events) = Default::default();
        Self { game, guess: State::blank(), cache, events, saves: Default::default() }
    }

    /// One load, and then a tick, a save and a checksum for each frame, on the guess that the latest
    /// inputs are held.
    pub fn rollback_frame(&mut self) -> Duration {
        let (OfflineMatch { setup, state, inputs, .. }, [base, later @ ..]) =
            (&self.game, &mut self.saves);
        base.clear();
        state.save(base);
        time(|| {
            self.guess.load(base).expect("it was just saved");
            for save in later {
                step(setup, &mut self.guess, &mut self.cache, inputs, &[], &mut self.events);
                save.clear();
                self.guess.save(save);
                black_box(checksum(save));
            }
        })
    }
}
