//! What a page is made from.

use gloam_sim::{Belongings, Content, Hero, Level, SEATS, Seat, Setup, State};

use crate::{Canvas, Keys};

/// The match as one seat sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// What never changes.
    pub setup: &'a Setup,
    /// The latest state.
    pub state: &'a State,
    /// The level of that state.
    pub level: &'a Level,
    /// Who is looking.
    pub seat: Seat,
    /// The room in their pane.
    pub canvas: Canvas,
    /// What each seat's player is called.
    pub names: &'a [String; SEATS],
    /// The buttons in their hands.
    pub keys: Keys,
}

impl<'a> View<'a> {
    pub(crate) fn content(&self) -> &'a Content {
        &self.setup.content
    }

    pub(crate) fn hero(&self) -> &'a Hero {
        self.state.hero(self.seat)
    }

    pub(crate) fn belongings(&self) -> &'a Belongings {
        &self.state.belongings[self.seat.index()]
    }

    pub(crate) fn name(&self, seat: Seat) -> &'a str {
        &self.names[seat.index()]
    }

    /// The other heroes in play.
    pub(crate) fn friends(&self) -> impl Iterator<Item = (Seat, &'a Hero)> + use<'a> {
        let own = self.seat;
        self.state.party().filter(move |(seat, _)| *seat != own)
    }
}
