//! Arena's sides and results.

use gloam_sim::{Ending, Seat, Squad};

use crate::View;

/// What one of the two teams is called, after its colour.
pub fn team_name(team: Squad) -> &'static str {
    if team == Squad::TEAMS[0] { "Blue" } else { "Amber" }
}

/// A team's name, or that of a lone hero.
pub fn squad_name<'a>(view: &View<'a>, squad: Squad) -> &'a str {
    if view.has_teams() { team_name(squad) } else { view.name(Seat(squad.index() as u8)) }
}

/// How a match came to end, as the end of a sentence on who won.
pub fn arena_ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Score | Ending::Undecided => "reached the score",
        Ending::Time => "led when the time ran out",
        Ending::Overtime => "broke the tie in overtime",
        Ending::Draw => "led when overtime ran out",
    }
}
