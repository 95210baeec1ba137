//! How an Arena match stands.

mod fighter;

use bytemuck::{Pod, Zeroable};
pub use fighter::*;
use serde::Serialize;

use super::byte_enum;
use super::check::require;
use crate::command::orders;
use crate::{BrokenState, Mode, SEATS, Seat, Setup, State};

/// The most pickup pads that a map has.
pub const MOST_PADS: usize = 32;

/// The squads, the scores and the pads. In the other modes it is all zeros, which makes every hero
/// a friend of every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Arena {
    /// How long rivals have faced each other in this match.
    pub ticks: u32,
    /// How each seat's hero has done.
    pub fighters: [Fighter; SEATS],
    /// Each squad's score. A team keeps what a hero who has left won for it.
    pub scores: [u16; SEATS],
    /// How each pad stands, in the order of the level's marks.
    pub pads: [PadState; MOST_PADS],
    /// The number of the squad that was last alone in the lead, from one.
    pub(crate) leader: u8,
    /// How often the lead has changed hands. It wraps.
    pub(crate) leads: u8,
    /// The number of the squad that won, from one.
    pub(crate) winner: u8,
    pub(crate) ending: u8,
}

impl Arena {
    /// How a seat's hero has done.
    #[inline]
    pub fn fighter(&self, seat: Seat) -> &Fighter {
        &self.fighters[seat.index()]
    }

    /// The side that a seat's hero is on.
    #[inline]
    pub fn squad_of(&self, seat: Seat) -> Squad {
        self.fighter(seat).squad
    }

    /// Whether two heroes are on the same side, as all are in the other modes.
    #[inline]
    pub fn are_friends(&self, one: Seat, other: Seat) -> bool {
        self.squad_of(one) == self.squad_of(other)
    }

    /// A squad's score.
    pub fn score(&self, squad: Squad) -> u16 {
        self.scores[squad.index()]
    }

    /// How the match ended, if it has.
    pub fn outcome(&self) -> Option<ArenaOutcome> {
        let (winner, ending) =
            (self.winner.checked_sub(1), Ending::from_number(self.ending.into()));
        (ending != Ending::Undecided).then(|| ArenaOutcome { winner: winner.map(Squad), ending })
    }
}

/// A side in Arena: team 0 or 1, or in a free-for-all the number of its one hero's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Squad(pub u8);

impl Squad {
    /// The two teams.
    pub const TEAMS: [Self; 2] = [Self(0), Self(1)];

    /// Its place among the scores.
    pub fn index(self) -> usize {
        usize::from(self.0) % SEATS
    }

    /// The team that this one plays against.
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// How a pickup pad stands. Every bit pattern is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct PadState {
    /// How much longer it is bare.
    pub wait_ticks: u16,
    /// How many pickups have been taken from it. It wraps.
    pub claims: u16,
}

/// The result of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaOutcome {
    /// Who won, unless it was a draw.
    pub winner: Option<Squad>,
    /// What ended it.
    pub ending: Ending,
}

byte_enum! {
    /// What ended an Arena match.
    Ending {
        /// Nothing yet. No outcome has this.
        Undecided,
        /// The winner reached the score.
        Score,
        /// The winner was ahead when the time ran out.
        Time,
        /// The winner broke a tie after the time had run out.
        Overtime,
        /// Overtime ran out too.
        Draw,
    }
}

orders! {
    /// What a hero can order in Arena. Each is granted at their next return, or at once in a match
    /// that has barely begun.
    ArenaOrder {
        /// Asks to join the other team, or takes that back. It is granted if that team is the
        /// smaller, or has a companion to send over instead.
        SwitchTeam,
        /// Changes class.
        Become {
            /// The number of the class.
            class: u8,
        },
    }
}

pub(super) fn check(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    let (arena, options) = (&state.arena, &setup.options);
    let squads = match options.mode {
        Mode::Arena if options.teams => Squad::TEAMS.len(),
        Mode::Arena => SEATS,
        Mode::Descent | Mode::Siege => 1,
    };
    for (seat, fighter) in arena.fighters.iter().enumerate() {
        require!(usize::from(fighter.squad.0) < squads, "arena.fighters[{seat}].squad");
        require!(usize::from(fighter.slayer) <= SEATS, "arena.fighters[{seat}].slayer");
        let is_a_class = usize::from(fighter.next_class) <= setup.content.classes.len();
        require!(is_a_class, "arena.fighters[{seat}].next_class");
    }
    require!(usize::from(arena.winner) <= squads, "arena.winner");
    require!(Ending::from_number(arena.ending.into()) as u8 == arena.ending, "arena.ending");
    Ok(())
}
