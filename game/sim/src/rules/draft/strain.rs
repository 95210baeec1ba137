//! The bound on what a party's weapons cost in a tick.
//!
//! Each blow, shot and effect adds one to its hero's strain, and each tick takes a share off. Under
//! strain, amplifiers and then weapons wait. So any run of ticks has no more work than its shares
//! and one attack for each hero, however thick the horde and however great the build.

use crate::{Mode, Seat, Setup, State, Who};

/// The work that each tick pays for, shared among the heroes.
const WORK_PER_TICK: u16 = 32;
/// The strain under which amplifiers take steps, under which weapons go off, and under which
/// statuses on monsters set each other off.
const AMPLIFYING: u16 = 32;
const ATTACKING: u16 = 48;
const CASCADING: u16 = 96;

/// Takes a tick's share off each hero's strain.
pub(super) fn ease(state: &mut State) {
    let share = WORK_PER_TICK / state.standing().count().max(1) as u16;
    for build in &mut state.draft.builds {
        build.strain = build.strain.saturating_sub(share);
    }
}

#[inline]
pub(super) fn add(state: &mut State, seat: Seat, work: u16) {
    let strain = &mut state.draft.builds[seat.index()].strain;
    *strain = strain.saturating_add(work);
}

pub(super) fn can_amplify(state: &State, seat: Seat) -> bool {
    state.draft.build(seat).strain < AMPLIFYING
}

pub(super) fn can_attack(state: &State, seat: Seat) -> bool {
    state.draft.build(seat).strain < ATTACKING
}

/// Counts an effect that a hero has had on a monster.
#[inline]
pub(crate) fn note_work(setup: &Setup, state: &mut State, by: Who, on: Who) {
    if let (Mode::Siege, Who::Hero(seat), Who::Monster(_)) = (setup.options.mode, by, on) {
        add(state, seat, 1);
    }
}

/// Whether the statuses that someone has given must hold back. One hex could otherwise burst through
/// a whole horde in a tick.
#[inline]
pub(crate) fn is_overworked(state: &State, who: Who) -> bool {
    matches!(who, Who::Hero(seat) if state.draft.build(seat).strain >= CASCADING)
}
