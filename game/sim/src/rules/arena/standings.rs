//! The scoreboard.

use std::cmp::Reverse;

use crate::{Fighter, SEATS, Seat, State};

/// One line of the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub seat: Seat,
    /// The place of their squad, from 1. Squads with the same score share one.
    pub place: u8,
    /// The score of their squad.
    pub score: u16,
    /// Their squad and their own record.
    pub fighter: Fighter,
}

/// The heroes in play, best first: by their squad's score, and within it by frags and then falls.
pub fn standings(state: &State) -> impl Iterator<Item = Standing> {
    let mut lines: [_; SEATS] = std::array::from_fn(|seat| standing(state, Seat(seat as u8)));
    let is_team = |line: &Standing| {
        state.party().filter(|&(seat, _)| state.arena.are_friends(seat, line.seat)).count() > 1
    };
    lines.sort_unstable_by_key(|line| {
        let Fighter { squad, frags, falls, .. } = line.fighter;
        (line.place, is_team(line).then_some(squad), Reverse(frags), falls, line.seat)
    });
    lines.into_iter().filter(|line| state.hero(line.seat).is_playing())
}

/// One seat's line.
pub fn standing(state: &State, seat: Seat) -> Standing {
    let (arena, fighter) = (&state.arena, *state.arena.fighter(seat));
    let score = arena.score(fighter.squad);
    let squads = state.party().map(|(other, _)| arena.squad_of(other));
    let ahead = squads.filter(|&squad| arena.score(squad) > score);
    let ahead = ahead.fold(0_u8, |bits, squad| bits | 1 << squad.index());
    Standing { seat, place: 1 + ahead.count_ones() as u8, score, fighter }
}
