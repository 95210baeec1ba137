//! One tick, as a list of named phases.

use crate::rules::{
    World, automap, campaign, clock, combat, commands, creatures, crowd, floors, hazards, heroes,
    items, loot, machines, minds, monsters, party, projectiles, roster, using,
};
use crate::{Cache, Events, Input, RosterEvent, SEATS, Setup, State};

/// The phases of a tick, in order.
pub const PHASES: &[Phase] = &[
    Phase { name: "clock", rule: clock },
    Phase { name: "roster", rule: roster::apply },
    Phase { name: "inputs", rule: heroes::read_inputs },
    Phase { name: "hero-actions", rule: heroes::act },
    Phase { name: "use", rule: using::use_things },
    Phase { name: "fixtures", rule: machines::run },
    Phase { name: "traps", rule: campaign::run_traps },
    Phase { name: "boss", rule: creatures::run_boss },
    Phase { name: "monster-actions", rule: monsters::act },
    Phase { name: "monster-minds", rule: minds::think },
    Phase { name: "crowd", rule: crowd::keep_apart },
    Phase { name: "hero-movement", rule: heroes::travel },
    Phase { name: "monster-movement", rule: monsters::travel },
    Phase { name: "allies", rule: creatures::run_allies },
    Phase { name: "projectiles", rule: projectiles::fly },
    Phase { name: "zones", rule: combat::run_zones },
    Phase { name: "statuses", rule: combat::run_statuses },
    Phase { name: "hazards", rule: hazards::burn_heroes },
    Phase { name: "pickups", rule: loot::pick_up },
    Phase { name: "upkeep", rule: items::upkeep },
    Phase { name: "commands", rule: commands::obey },
    Phase { name: "quests", rule: campaign::run_quests },
    Phase { name: "party", rule: party::judge },
    Phase { name: "arrival", rule: floors::arrive },
    Phase { name: "stats", rule: combat::reckon_stats },
    Phase { name: "automap", rule: automap::reveal },
];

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

/// A named part of a tick.
pub struct Phase {
    /// The name that reports use.
    pub name: &'static str,
    rule: fn(&mut World),
}

impl Phase {
    /// Runs this phase alone. Running all of [`PHASES`] in order is [`step`].
    #[inline]
    pub fn run(
        &self,
        setup: &Setup,
        state: &mut State,
        cache: &mut Cache,
        inputs: &[Input; SEATS],
        roster: &[RosterEvent],
        events: &mut Events,
    ) {
        let (level, routes, grid) = cache.open(setup, state.level_key(setup));
        (self.rule)(&mut World { setup, state, level, routes, grid, inputs, roster, events });
    }
}
