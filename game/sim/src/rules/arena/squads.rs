//! Keeping the teams even.

use crate::rules::World;
use crate::{Seat, Squad, State};

/// Gives a hero a side: their own, or the smaller team. Of two teams of a size they join the one
/// that is behind, or else stay with the one that their seat was on.
pub(super) fn enlist(world: &mut World, seat: Seat) {
    let (state, former) = (&*world.state, world.state.arena.squad_of(seat));
    let need = |team| (others_in(state, team, seat).count(), state.arena.score(team));
    let squad = match world.setup.options.teams {
        true if need(former.opposite()) < need(former) => former.opposite(),
        true => former,
        false => Squad(seat.0),
    };
    world.state.arena.fighters[seat.index()].squad = squad;
}

/// Whether a hero has asked to join the other team and could without leaving the teams uneven, or
/// is a companion who would make them even.
pub(super) fn is_due_to_switch(world: &World, seat: Seat) -> bool {
    let state = &*world.state;
    match (state.arena.fighter(seat).wants_other_team, state.hero(seat).is_companion) {
        _ if !world.setup.options.teams => false,
        (1.., _) => outnumbers_by(state, seat) > 0 || substitute(state, seat).is_some(),
        (0, 1..) => outnumbers_by(state, seat) > 1,
        (0, 0) => false,
    }
}

/// Moves a hero to the other team, if they are due to. Returns the companion who went the
/// other way, if one had to.
pub(super) fn switch(world: &mut World, seat: Seat) -> Option<Seat> {
    if !is_due_to_switch(world, seat) {
        return None;
    }
    let state = &mut *world.state;
    let traded = substitute(state, seat).filter(|_| outnumbers_by(state, seat) <= 0);
    for moved in [Some(seat), traded].into_iter().flatten() {
        let fighter = &mut state.arena.fighters[moved.index()];
        (fighter.squad, fighter.wants_other_team) = (fighter.squad.opposite(), 0);
    }
    traded
}

/// How many more heroes a hero's team has than the other.
fn outnumbers_by(state: &State, seat: Seat) -> isize {
    let own = state.arena.squad_of(seat);
    let [friends, rivals] = [own, own.opposite()].map(|team| others_in(state, team, seat).count());
    1 + friends as isize - rivals as isize
}

fn substitute(state: &State, seat: Seat) -> Option<Seat> {
    let mut rivals = others_in(state, state.arena.squad_of(seat).opposite(), seat);
    rivals.find(|&rival| state.hero(rival).is_companion != 0)
}

fn others_in(state: &State, team: Squad, seat: Seat) -> impl Iterator<Item = Seat> {
    let seats = state.party().map(|(other, _)| other);
    seats.filter(move |&other| other != seat && state.arena.squad_of(other) == team)
}
