//! What fixtures do by themselves: doors slide, lifts run and lasers pulse.

use super::World;
use super::fixtures::fixture_event;
use crate::{Behaviour, Event, EventKind, Fixture, FixtureState, Fx, Opener};

/// How long beams take to fade or to come back, which is a warning.
const LASER_FADE_TICKS: u16 = 20;

/// Moves every fixture on by a tick.
pub(crate) fn run(world: &mut World) {
    for (id, row) in world.level.fixture_ids().zip(0..world.state.fixtures.len()) {
        let fixture = world.level.fixture(id);
        let is_leaving = world.state.fixtures.update(row, |state| advance(fixture, state));
        if is_leaving {
            let state = world.state.fixtures.get(row);
            let event = fixture_event(world, EventKind::Lift, id, state.uses.into());
            world
                .events
                .push(Event { amount: (state.progress < FixtureState::HALFWAY).into(), ..event });
        }
    }
}

/// Says whether a lift has just set off.
#[inline]
fn advance(fixture: &Fixture, state: &mut FixtureState) -> bool {
    match fixture.behaviour {
        Behaviour::Fixed | Behaviour::Pad => {}
        Behaviour::Door { ticks }
        | Behaviour::Secret { ticks }
        | Behaviour::Lever { ticks, .. }
        | Behaviour::Container { ticks } => ease(state, state.is_worked(), ticks),
        Behaviour::Laser { on_ticks, off_ticks, .. } => {
            let is_resting = count_round(state, on_ticks.saturating_add(off_ticks)) >= on_ticks;
            ease(state, state.is_worked() || is_resting && off_ticks > 0, LASER_FADE_TICKS);
        }
        Behaviour::Lift { speed, pause_ticks } => {
            return run_lift(fixture, state, speed, pause_ticks);
        }
    }
    false
}

/// A round is a wait at the bottom, the way up, a wait at the top and the way down.
fn run_lift(lift: &Fixture, state: &mut FixtureState, speed: Fx, pause_ticks: u16) -> bool {
    let travel_ticks =
        ((lift.target.z - lift.pos.z).to_bits() / speed.to_bits()).clamp(0, 10_000) as u16 + 1;
    if lift.opener == Opener::Lever && !state.is_worked() {
        state.clock_ticks = 0;
        ease(state, false, travel_ticks);
        return false;
    }
    let half_ticks = pause_ticks + travel_ticks;
    let clock = count_round(state, 2 * half_ticks);
    ease(state, (pause_ticks..half_ticks + pause_ticks).contains(&clock), travel_ticks);
    let is_leaving = clock % half_ticks == pause_ticks;
    state.uses = state.uses.wrapping_add(is_leaving.into());
    is_leaving
}

fn count_round(state: &mut FixtureState, round_ticks: u16) -> u16 {
    state.clock_ticks = state.clock_ticks.wrapping_add(1).checked_rem(round_ticks).unwrap_or(0);
    state.clock_ticks
}

/// Moves toward one end, at a pace that goes the whole way in so many ticks.
#[inline]
fn ease(state: &mut FixtureState, is_opening: bool, ticks: u16) {
    if state.progress != if is_opening { u16::MAX } else { 0 } {
        let (at, pace) = (state.progress, u16::MAX.div_ceil(ticks.max(1)));
        state.progress = if is_opening { at.saturating_add(pace) } else { at.saturating_sub(pace) };
    }
}
