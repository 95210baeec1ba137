//! What each hero is called.

use gloam_play::Pilot;
use gloam_screens::layout::short_name;
use gloam_sim::{Content, SEATS, Seat, State};
use rollback::Status;

use super::Choices;

/// More would crowd a party's frames, and hide the fight under its labels.
const MOST_LETTERS: usize = 14;

/// A name for every seat.
pub struct Names(pub [String; SEATS]);

impl Default for Names {
    /// By number: "P2".
    fn default() -> Self {
        Self(std::array::from_fn(|seat| format!("P{}", seat + 1)))
    }
}

impl Names {
    /// A hero goes by its machine's name. Those who share a machine are numbered after the first.
    /// At this screen a hero goes by the profile's name, and anywhere a companion goes by its class.
    pub fn in_match(
        status: &Status,
        state: &State,
        content: &Content,
        here: &[(usize, Seat, Pilot)],
        choices: &Choices,
    ) -> Self {
        let mut names = Self::default();
        for machine in status.machines.iter().filter(|machine| machine.is_named) {
            let name = short_name(&machine.name, MOST_LETTERS);
            for (index, seat) in machine.seats.iter().enumerate() {
                names.0[usize::from(seat.0)] =
                    if index == 0 { name.clone() } else { format!("{name} {}", index + 1) };
            }
        }
        for &(index, seat, _) in here {
            if let Some(profile) = &choices.sitters[index].profile {
                names.0[seat.index()] = short_name(&profile.name, MOST_LETTERS);
            }
        }
        for (seat, hero) in state.party().filter(|(_, hero)| hero.is_companion != 0) {
            names.0[seat.index()] = short_name(&content.class(hero.class).name, MOST_LETTERS);
        }
        names
    }

    pub fn of(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }
}
