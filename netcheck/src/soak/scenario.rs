//! One match of a soak, in full: enough to run it again exactly.

use std::sync::Arc;

use rollback::limits::TICK;
use rollback::transport::Conditions;
use rollback::{Frame, Game, Options};

use super::chaos::{self, Fault};
use crate::{Inputs, Peers};

/// What is played, by whom, and what goes wrong.
pub struct Scenario<G: Game> {
    /// Picks the match, the network's luck, and whatever is not given.
    pub seed: u64,
    /// The last frame.
    pub frames: Frame,
    /// The machines. With none given, the seed picks.
    pub peers: Option<Peers>,
    /// What every machine's packets meet, before any chaos.
    pub conditions: Conditions,
    /// How the machines play. A planted fault is made on the last of them only.
    pub options: Options,
    /// Whether the seed picks faults too.
    pub chaos: bool,
    /// Which of those faults are kept, by number. With none given, all.
    pub only_faults: Option<Vec<usize>>,
    /// A recording to play in place of the bots.
    pub inputs: Option<Arc<Inputs<G>>>,
}

impl<G: Game> Scenario<G> {
    /// A match on a perfect network, whose machines the seed picks.
    pub fn new(seed: u64, frames: Frame) -> Self {
        Self {
            seed,
            frames,
            peers: None,
            conditions: Conditions::default(),
            options: Options::default(),
            chaos: false,
            only_faults: None,
            inputs: None,
        }
    }

    /// The machines that start the match.
    pub fn peers(&self) -> Peers {
        let peers = self.peers.clone().unwrap_or_else(|| Peers::pick(self.seed));
        peers.with_at_least(self.inputs.as_ref().map_or(0, |inputs| inputs.seats()))
    }

    /// Whether machines come and go. They do not when that would lose recorded inputs, or take
    /// away the machine that is to make a planted fault.
    pub fn has_churn(&self) -> bool {
        self.chaos && self.inputs.is_none() && self.options.fault.is_none()
    }

    /// The faults that are kept, with their numbers.
    pub fn faults(&self) -> Vec<(usize, Fault)> {
        let pick = || chaos::pick(self.seed, &self.peers(), TICK * self.frames, self.has_churn());
        let all = self.chaos.then(pick).unwrap_or_default().into_iter().enumerate();
        all.filter(|(number, _)| self.only_faults.as_ref().is_none_or(|it| it.contains(number)))
            .collect()
    }
}

impl<G: Game> Clone for Scenario<G> {
    fn clone(&self) -> Self {
        Self {
            peers: self.peers.clone(),
            options: self.options.clone(),
            only_faults: self.only_faults.clone(),
            inputs: self.inputs.clone(),
            ..*self
        }
    }
}
