//! The bound on what a party's weapons cost in a tick.
//!
//! Each blow and shot adds one to its hero's strain, each effect on a monster adds one to their
//! aftermath, and each tick takes a share off both. Under strain, weapons and amplifiers wait.
//! With too much aftermath, effects fizzle. So however thick the horde and however great the build,
//! a run of ticks has little more work than its shares.

use crate::rules::World;
use crate::rules::combat::Source;
use crate::{Mode, Origin, SEATS, Seat, State, Who};

/// The blows and the effects that each tick pays for, shared among the heroes who owe any.
const BLOWS_PER_TICK: u16 = 18;
const EFFECTS_PER_TICK: u16 = 8;
/// How far ahead of their shares a hero may be, and still begin more.
const MOST_STRAIN: u16 = 32;
const MOST_AFTERMATH: u16 = 48;

/// Takes a tick's shares off each hero.
pub(super) fn ease(state: &mut State) {
    let builds = &mut state.draft.builds;
    share_out(builds.each_mut().map(|build| &mut build.strain), BLOWS_PER_TICK);
    share_out(builds.each_mut().map(|build| &mut build.aftermath), EFFECTS_PER_TICK);
}

fn share_out(debts: [&mut u16; SEATS], payment: u16) {
    let debtors = debts.iter().filter(|debt| ***debt > 0).count().max(1) as u16;
    debts.into_iter().for_each(|debt| *debt = debt.saturating_sub(payment.div_ceil(debtors)));
}

#[inline]
pub(super) fn add(state: &mut State, seat: Seat, work: u16) {
    let strain = &mut state.draft.builds[seat.index()].strain;
    *strain = strain.saturating_add(work);
}

pub(super) fn is_able(state: &State, seat: Seat) -> bool {
    state.draft.build(seat).strain < MOST_STRAIN
}

/// Counts an effect on someone, and says whether it happens. Only what began with a weapon fizzles,
/// since a skill has its cooldown.
#[inline]
pub(crate) fn afford_effect(world: &mut World, source: &Source, on: Who) -> bool {
    let (Mode::Siege, Who::Hero(seat), Who::Monster(_)) =
        (world.setup.options.mode, source.who, on)
    else {
        return true;
    };
    let aftermath = &mut world.state.draft.builds[seat.index()].aftermath;
    let has_room = *aftermath < MOST_AFTERMATH;
    *aftermath += u16::from(has_room);
    has_room || source.origin != Origin::Weapon
}

/// Whether someone's effects are fizzling. The statuses that they have given then set nothing off,
/// or one hex could burst through a whole horde in a tick.
#[inline]
pub(crate) fn is_overworked(state: &State, who: Who) -> bool {
    matches!(who, Who::Hero(seat) if state.draft.build(seat).aftermath >= MOST_AFTERMATH)
}
