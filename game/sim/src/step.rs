//! One tick, as a list of named phases.

use crate::rules::{
    World, arena, automap, campaign, clock, combat, commands, creatures, crowd, draft, fixtures,
    floors, hazards, heroes, items, loot, minds, monsters, party, projectiles, roster, siege,
    using,
};
use crate::{Cache, Events, Input, Mode, RosterEvent, SEATS, Setup, State};

const ALL: &[Mode] = &Mode::ALL;
const DESCENT: &[Mode] = &[Mode::Descent];
const SIEGE: &[Mode] = &[Mode::Siege];
const ARENA: &[Mode] = &[Mode::Arena];

/// The phases of a tick, in order, and the modes that have each.
pub const PHASES: &[Phase] = &[
    phase("clock", ALL, clock),
    phase("roster", ALL, roster::apply),
    phase("inputs", ALL, heroes::read_inputs),
    phase("hero-actions", ALL, heroes::act),
    phase("use", ALL, using::use_things),
    phase("fixtures", ALL, fixtures::run_machines),
    phase("traps", ALL, campaign::run_traps),
    phase("master", SIEGE, siege::run_master),
    phase("horde", SIEGE, siege::top_up_horde),
    phase("boss", ALL, creatures::run_boss),
    phase("monster-actions", ALL, monsters::act),
    phase("monster-minds", ALL, minds::think),
    phase("monster-movement", ALL, monsters::travel),
    phase("crowd", ALL, crowd::keep_apart),
    phase("jostle", ARENA, arena::jostle),
    phase("hero-movement", ALL, heroes::travel),
    phase("allies", ALL, creatures::run_allies),
    phase("arsenal", SIEGE, draft::fire_arsenals),
    phase("projectiles", ALL, projectiles::fly),
    phase("zones", ALL, combat::run_zones),
    phase("statuses", ALL, combat::run_statuses),
    phase("hazards", ALL, hazards::burn_heroes),
    phase("pickups", DESCENT, loot::pick_up),
    phase("gems", SIEGE, draft::gather_gems),
    phase("upkeep", DESCENT, items::upkeep),
    phase("commands", ALL, commands::obey),
    phase("quests", DESCENT, campaign::run_quests),
    phase("party", DESCENT, party::judge),
    phase("siege", SIEGE, siege::judge),
    phase("arena", ARENA, arena::judge),
    phase("arrival", ALL, floors::arrive),
    phase("stats", ALL, combat::reckon_stats),
    phase("automap", DESCENT, automap::reveal),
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
    modes: &'static [Mode],
    rule: fn(&mut World),
}

const fn phase(name: &'static str, modes: &'static [Mode], rule: fn(&mut World)) -> Phase {
    Phase { name, modes, rule }
}

impl Phase {
    /// Runs this phase alone, if the mode has it. Running all of [`PHASES`] in order is [`step`].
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
        if self.modes.contains(&setup.options.mode) {
            let (level, routes, grid) = cache.open(setup, state.level_key(setup));
            (self.rule)(&mut World { setup, state, level, routes, grid, inputs, roster, events });
        }
    }
}
