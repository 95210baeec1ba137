//! What a page is made from.

use gloam_art::{Icon, Rgb, Sitter};
use gloam_sim::{
    Belongings, Build, Content, Hero, Level, Mode, SEATS, Seat, Setup, State, experience_needed,
    gems_needed,
};

use crate::{Canvas, Keys, palette, words};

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

    pub(crate) fn mode(&self) -> Mode {
        self.setup.options.mode
    }

    /// "Floor 7", or "Town".
    pub(crate) fn place_name(&self) -> String {
        words::place_name(self.state.run.floor)
    }

    /// The name of the floor, or of the battlefield.
    pub(crate) fn floor_name(&self) -> &'a str {
        self.setup.floor_name(self.state.level_key(self.setup))
    }

    /// How many quests the party has finished, such as "3 of 20".
    pub(crate) fn quests_done(&self) -> String {
        let (content, progress) = (self.content(), &self.state.progress);
        let done = content.quest_kinds().filter(|&quest| progress.has_finished(content, quest));
        format!("{} of {}", done.count(), content.quests.len())
    }

    pub(crate) fn has_teams(&self) -> bool {
        self.mode() == Mode::Arena && self.setup.options.teams
    }

    pub(crate) fn is_master(&self) -> bool {
        self.state.master() == Some(self.seat)
    }

    pub(crate) fn build(&self) -> &'a Build {
        self.state.draft.build(self.seat)
    }

    pub(crate) fn hero(&self) -> &'a Hero {
        self.state.hero(self.seat)
    }

    /// What the hero has toward their next level, and what it takes. Arena has no levels.
    pub(crate) fn experience(&self) -> Option<(u32, u32)> {
        let (growth, draft) = (self.hero().growth, &self.state.draft);
        match self.mode() {
            Mode::Descent => Some((growth.experience, experience_needed(growth.level))),
            Mode::Siege => Some((draft.experience, gems_needed(draft.level))),
            Mode::Arena => None,
        }
    }

    pub(crate) fn belongings(&self) -> &'a Belongings {
        &self.state.belongings[self.seat.index()]
    }

    pub(crate) fn name(&self, seat: Seat) -> &'a str {
        &self.names[seat.index()]
    }

    /// The colour that marks a hero: their team's, or else their seat's.
    pub(crate) fn colour(&self, seat: Seat) -> Rgb {
        if self.has_teams() {
            palette::team(self.state.arena.squad_of(seat))
        } else {
            palette::seat(seat)
        }
    }

    /// A hero's portrait, in the same colours.
    pub(crate) fn portrait(&self, seat: Seat) -> Icon {
        let team = self.has_teams().then(|| SEATS + self.state.arena.squad_of(seat).index());
        Icon::Portrait(Sitter::Class(
            self.state.hero(seat).class,
            team.unwrap_or(seat.index()) as u8,
        ))
    }

    /// The other heroes in play who are on this one's side. To the Master, that is all of them.
    pub(crate) fn friends(&self) -> impl Iterator<Item = (Seat, &'a Hero)> + use<'a> {
        let (own, arena) = (self.seat, &self.state.arena);
        self.state.party().filter(move |&(seat, _)| seat != own && arena.are_friends(own, seat))
    }
}
