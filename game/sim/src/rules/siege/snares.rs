//! The Master's traps. They are the campaign's, but concealed, and no monster sets one off.

use super::{report, souls};
use crate::rules::{World, campaign};
use crate::{
    EventKind, Fx, Hero, MAX_SNARES, MOTES_PER_SOUL, Seat, Snare, State, TrapKind, TrapPhase,
    TrapState, Vec3,
};

/// Conceals a trap, if there is a place for it.
pub(super) fn set(state: &mut State, entry: u8, kind: TrapKind, strikes: u8, pos: Vec3) {
    let (order, works) = (state.siege.orders, TrapState::default());
    if let Some(free) = state.siege.snares.iter_mut().find(|snare| snare.strikes == 0) {
        *free = Snare { pos, works, kind, order, entry: entry.into(), strikes: strikes.into() };
    }
}

/// Runs every snare for a tick. Touching a chest sets off the one under it.
pub(super) fn run(world: &mut World) {
    for at in 0..MAX_SNARES {
        let mut snare = world.state.siege.snares[at];
        if snare.strikes == 0 {
            continue;
        }
        let (trap, row) = (snare.trap(), world.setup.content.trap(snare.kind));
        let is_sprung = || {
            let mut chests = world.state.siege.shut_chests();
            chests.any(|chest| chest.pos == trap.pos && chest.opening_ticks > 0)
                || campaign::is_sprung_by_a_hero(world, &trap, row)
        };
        let turned = snare.works.advance(row, is_sprung);
        snare.strikes = match turned {
            Some(TrapPhase::Resetting) => snare.strikes - 1,
            Some(TrapPhase::Spent) => 0,
            _ => snare.strikes,
        };
        world.state.siege.snares[at] = snare;
        let key = u32::from(snare.order) << 8 | u32::from(snare.works.springs);
        match turned {
            Some(TrapPhase::WindingUp) => {
                report(
                    world,
                    EventKind::Ensnare,
                    key,
                    trap.pos,
                    snare.entry,
                    row.windup_ticks.into(),
                );
            }
            Some(TrapPhase::Resetting | TrapPhase::Spent) => strike(world, &snare, key),
            _ => {}
        }
    }
}

/// Breaks every snare near a place, concealed or not.
pub(crate) fn disarm(state: &mut State, pos: Vec3, radius: Fx) {
    let near = state.siege.snares.iter_mut().filter(|snare| (snare.pos - pos).within(radius));
    near.for_each(|snare| snare.strikes = 0);
}

/// Each hero who has not got clear gives up Souls.
fn strike(world: &mut World, snare: &Snare, key: u32) {
    let (content, trap) = (&world.setup.content, snare.trap());
    let is_caught = |&(_, hero): &(Seat, &Hero)| {
        trap.covers(content.trap(trap.kind).menace, hero.pos, Hero::RADIUS)
    };
    let caught = world.state.standing().filter(is_caught).count() as u32;
    let totals = &mut world.state.siege.totals;
    totals.catches = totals.catches.saturating_add(caught);
    let souls = content.siege_terms().souls.per_catch * caught;
    souls::send(world, key | 1 << 31, trap.pos, souls * MOTES_PER_SOUL);
    report(world, EventKind::SnareFire, key, trap.pos, snare.entry, caught);
    campaign::let_off(world, &trap, key | 1 << 31);
}
