//! Tells a player who asked for the Dungeon Master's chair why they have a hero.

use gloam_sim::{Event, EventKind, Mode, Seat, Who};
use rollback::Confirmed;
use rollback::limits::LOCAL_SEATS;

/// Which local players have asked for the chair.
#[derive(Default)]
pub(crate) struct Claimants(pub [bool; LOCAL_SEATS]);

impl Claimants {
    /// A line for each claimant whom these events seat as a hero.
    pub fn refusals(
        &self,
        mode: Mode,
        events: &[Confirmed<Event>],
    ) -> impl Iterator<Item = String> {
        let cause = match mode {
            Mode::Siege => "Another player is the Dungeon Master",
            Mode::Descent | Mode::Arena => "Only a Siege has a Dungeon Master",
        };
        let joins = events.iter().filter(|it| it.event.kind == EventKind::Join);
        let refused = joins.filter(|Confirmed { event, seats }| {
            let mut claimed =
                seats.iter().zip(self.0).filter_map(|(seat, has)| seat.filter(|_| has));
            claimed.any(|seat| event.who == Who::Hero(Seat(seat.0)))
        });
        refused.map(move |_| format!("{cause}, so you play a hero."))
    }
}
