//! What each hero is called.

use gloam_sim::{SEATS, Seat};
use rollback::Status;

use crate::ui::short_name;

/// More would crowd a party's frames, and hide the fight under its labels.
const MOST_LETTERS: usize = 14;

/// A name for every seat.
pub struct Names([String; SEATS]);

impl Default for Names {
    /// By number: "P2".
    fn default() -> Self {
        Self(std::array::from_fn(|seat| format!("P{}", seat + 1)))
    }
}

impl Names {
    /// A hero goes by its machine's name. Those who share a machine are numbered after the first.
    pub fn in_match(status: &Status) -> Self {
        let mut names = Self::default();
        for machine in status.machines.iter().filter(|machine| machine.is_named) {
            let name = short_name(&machine.name, MOST_LETTERS);
            for (index, seat) in machine.seats.iter().enumerate() {
                names.0[usize::from(seat.0)] =
                    if index == 0 { name.clone() } else { format!("{name} {}", index + 1) };
            }
        }
        names
    }

    pub fn of(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }
}
