//! One tick, as a list of named phases.

use crate::{Cache, Events, Input, RosterEvent, SEATS, Setup, State};

/// A named part of a tick.
pub struct Phase {
    /// The name that reports use.
    pub name: &'static str,
}

/// The phases of a tick, in order.
pub const PHASES: &[Phase] = &[Phase { name: "clock" }];

/// Advances the state by one tick, and replaces `events` with what happened in it.
pub fn step(
    setup: &Setup,
    state: &mut State,
    cache: &mut Cache,
    inputs: &[Input; SEATS],
    roster: &[RosterEvent],
    events: &mut Events,
) {
    for phase in PHASES {
        phase.run(setup, state, cache, inputs, roster, events);
    }
}

impl Phase {
    /// Runs this phase alone. Running all of [`PHASES`] in order is [`step`].
    pub fn run(
        &self,
        _setup: &Setup,
        state: &mut State,
        _cache: &mut Cache,
        _inputs: &[Input; SEATS],
        _roster: &[RosterEvent],
        events: &mut Events,
    ) {
        events.clear();
        state.frame += 1;
    }
}
