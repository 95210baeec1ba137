//! Arena: heroes against each other.

mod clock;
mod jostling;
mod lives;
mod pads;
mod scoring;
mod squads;
mod standings;

use bytemuck::Zeroable;
pub use clock::*;
pub(crate) use jostling::jostle;
pub use lives::*;
pub use pads::*;
pub use scoring::*;
pub use standings::*;

use super::World;
use crate::{Arena, ArenaOrder, Fighter, Level, Seat, Setup, State};

/// Sets out a match, on the first frame and for each rematch.
pub(super) fn open(setup: &Setup, state: &mut State, level: &Level) {
    let fighters = state.arena.fighters.map(Fighter::without_record);
    state.arena = Arena { fighters, ..Arena::zeroed() };
    set_out_pads(setup, state, level);
}

/// A hero has been placed in the match. One who is not `is_fresh` has come back to their seat, and
/// keeps their record.
pub(super) fn welcome(world: &mut World, seat: Seat, is_fresh: bool) {
    // A roster event may name a seat by any of the numbers that wrap round to it.
    let seat = Seat(seat.index() as u8);
    if is_fresh {
        wipe_record(world, seat);
    }
    squads::enlist(world, seat);
    begin_life(world, seat);
}

/// Takes note of what a hero wants for their next life.
pub(super) fn obey(world: &mut World, seat: Seat, order: ArenaOrder) {
    let (setup, state) = (world.setup, &mut *world.state);
    let (own_class, fighter) = (state.hero(seat).class, &mut state.arena.fighters[seat.index()]);
    match order {
        ArenaOrder::SwitchTeam if setup.options.teams => {
            fighter.wants_other_team = (fighter.wants_other_team == 0).into();
        }
        ArenaOrder::Become { class } if usize::from(class) < setup.content.classes.len() => {
            let is_change = u16::from(class) != own_class.0;
            fighter.next_class = if is_change { class.saturating_add(1) } else { 0 };
        }
        _ => {}
    }
}

/// Runs returns, pads and the clock, and decides the match.
pub(crate) fn judge(world: &mut World) {
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            tend_life(world, seat);
        } else {
            // Whoever takes the seat next has asked for nothing.
            let fighter = &mut world.state.arena.fighters[seat.index()];
            (fighter.next_class, fighter.wants_other_team) = (0, 0);
        }
    }
    if world.state.arena.outcome().is_none() {
        run_pads(world);
        run_clock(world);
    }
}
