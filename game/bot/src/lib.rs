//! Bots for Gloam: state in, input out.
//!
//! A bot is seeded, and gives the same inputs whenever it is shown the same states. It only reads
//! the state, which may be a prediction, and copes with its inputs arriving a few frames late.

#![forbid(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

mod arena;
mod autoplay;
mod combat;
mod doctrine;
mod hands;
mod kit;
mod monkey;
mod offline;
mod referee;
mod scene;
mod survey;
mod walker;

use autoplay::{Autoplay, Manner};
pub use autoplay::{HandBack, Intent};
use gloam_sim::{Input, Rng, Seat, Setup, State};
use monkey::Monkey;
pub use offline::OfflineMatch;
pub use referee::*;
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
    Autoplay(Box<Autoplay>),
    Walker(Box<Walker>),
    Monkey(Monkey),
}

impl Bot {
    /// `--autoplay`, which plays the whole campaign to win it.
    pub fn autoplay(seed: u64, seat: Seat) -> Self {
        Self::playing(Manner::Full, seed, seat)
    }

    /// Autoplay in a seat that nobody holds. It follows the people in the party, fights beside
    /// them and helps them up. It wakes nothing, works nothing of theirs and takes no exit.
    pub fn companion(seed: u64, seat: Seat) -> Self {
        Self::playing(Manner::Companion, seed, seat)
    }

    /// Autoplay that only walks the unmapped parts of the floor, until [`Bot::hand_back`] says why
    /// it has stopped. It attacks nothing, spends nothing and takes no exit.
    pub fn explorer(seed: u64, seat: Seat) -> Self {
        Self::playing(Manner::Explorer, seed, seat)
    }

    /// The `--bot-walk` probe. It fights, loots, revives and descends, using every control.
    pub fn walker(seed: u64, seat: Seat) -> Self {
        Self::new(seat, Brain::Walker(Box::new(Walker::new(stream(seed, seat)))))
    }

    /// The `--monkey`, which sends random bits.
    pub fn monkey(seed: u64, seat: Seat) -> Self {
        Self::new(seat, Brain::Monkey(Monkey::new(stream(seed, seat))))
    }

    fn playing(manner: Manner, seed: u64, seat: Seat) -> Self {
        Self::new(seat, Brain::Autoplay(Box::new(Autoplay::new(manner, stream(seed, seat)))))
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
        let Self { seat, brain, eyes } = self;
        match brain {
            Brain::Monkey(monkey) => monkey.input(setup.options.mode),
            _ if !state.hero(*seat).is_playing() => Input::default(),
            Brain::Walker(walker) => {
                walker.input(&mut eyes.get_or_insert_default().look(setup, state, *seat))
            }
            Brain::Autoplay(autoplay) => {
                autoplay.input(&mut eyes.get_or_insert_default().look(setup, state, *seat))
            }
        }
    }

    /// What autoplay means to do. Other bots have no intent.
    pub fn intent(&self) -> Option<Intent> {
        let Brain::Autoplay(autoplay) = &self.brain else { return None };
        Some(autoplay.intent)
    }

    /// That intent in a few words, such as "Fighting Skeleton".
    pub fn doing(&self) -> Option<&str> {
        let Brain::Autoplay(autoplay) = &self.brain else { return None };
        Some(&autoplay.words)
    }

    /// Why an explorer has stopped, if it has.
    pub fn hand_back(&self) -> Option<HandBack> {
        let Intent::HandBack(why) = self.intent()? else { return None };
        Some(why)
    }
}

fn stream(seed: u64, seat: Seat) -> Rng {
    Rng::new(!seed, seat.0.into())
}
