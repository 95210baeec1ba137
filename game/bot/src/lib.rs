//! Bots for Gloam: state in, input out.
//!
//! A bot is seeded, and gives the same inputs whenever it is shown the same states. It only reads
//! the state, which may be a prediction, and copes with its inputs arriving a few frames late.

#![forbid(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

mod hands;
mod monkey;
mod offline;
mod scene;
mod walker;

use gloam_sim::{Input, Rng, Seat, Setup, State};
use monkey::Monkey;
pub use offline::OfflineMatch;
use scene::Eyes;
use walker::Walker;

/// A player for one seat.
pub struct Bot {
    seat: Seat,
    brain: Brain,
    /// Made when they are first needed, unless an earlier bot's were taken over.
    eyes: Option<Box<Eyes>>,
}

enum Brain {
    Walker(Box<Walker>),
    Monkey(Monkey),
}

impl Bot {
    /// The `--bot-walk` probe. It fights, loots, revives and descends, using every control.
    pub fn walker(seed: u64, seat: Seat) -> Self {
        Self::new(seat, Brain::Walker(Box::new(Walker::new(stream(seed, seat)))))
    }

    /// The `--monkey`, which sends random bits.
    pub fn monkey(seed: u64, seat: Seat) -> Self {
        Self::new(seat, Brain::Monkey(Monkey::new(stream(seed, seat))))
    }

    fn new(seat: Seat, brain: Brain) -> Self {
        Self { seat, brain, eyes: None }
    }

    /// Takes over the megabytes that an earlier bot of the same match keeps for finding its way.
    pub fn succeeding(self, mut earlier: Self) -> Self {
        earlier.eyes.iter_mut().for_each(|eyes| eyes.blink());
        Self { eyes: earlier.eyes, ..self }
    }

    /// The next input. Call it once for each frame that is sampled.
    pub fn input(&mut self, setup: &Setup, state: &State) -> Input {
        let (eyes, seat) = (&mut self.eyes, self.seat);
        match &mut self.brain {
            Brain::Monkey(monkey) => monkey.input(),
            _ if !state.hero(seat).is_playing() => Input::default(),
            Brain::Walker(walker) => {
                walker.input(&mut eyes.get_or_insert_default().look(setup, state, seat))
            }
        }
    }
}

fn stream(seed: u64, seat: Seat) -> Rng {
    Rng::new(!seed, seat.0.into())
}
