//! Bots for Gloam: state in, input out.
//!
//! A bot is seeded, and gives the same inputs whenever it is shown the same states. It only reads
//! the state, which may be a prediction, and copes with its inputs arriving a few frames late.

#![forbid(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

mod monkey;
mod offline;
mod walker;

use gloam_sim::{Input, Rng, Seat, Setup, State};
use monkey::Monkey;
pub use offline::OfflineMatch;
use walker::Walker;

/// A player for one seat.
pub struct Bot(Brain);

enum Brain {
    Walker(Box<Walker>),
    Monkey(Monkey),
}

impl Bot {
    /// The `--bot-walk` probe. It fights, loots, revives and descends, using every control.
    pub fn walker(seed: u64, seat: Seat) -> Self {
        Self(Brain::Walker(Box::new(Walker::new(seat, stream(seed, seat)))))
    }

    /// The `--monkey`, which sends random bits.
    pub fn monkey(seed: u64, seat: Seat) -> Self {
        Self(Brain::Monkey(Monkey::new(stream(seed, seat))))
    }

    /// Takes over the megabytes that an earlier bot of the same match keeps for finding its way.
    pub fn succeeding(mut self, earlier: Self) -> Self {
        if let (Brain::Walker(new), Brain::Walker(old)) = (&mut self.0, earlier.0) {
            new.chart = old.chart;
        }
        self
    }

    /// The next input. Call it once for each frame that is sampled.
    pub fn input(&mut self, setup: &Setup, state: &State) -> Input {
        match &mut self.0 {
            Brain::Walker(walker) => walker.input(setup, state),
            Brain::Monkey(monkey) => monkey.input(),
        }
    }
}

fn stream(seed: u64, seat: Seat) -> Rng {
    Rng::new(!seed, seat.0.into())
}
