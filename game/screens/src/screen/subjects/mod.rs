//! What a screen can be about.

mod map;

use gloam_sim::{Event, EventKind, PersonKind, Who};

use super::Sheet;
use crate::{Rect, View};

/// What a screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// What the hero wears and carries.
    Pack,
    /// Their model, stats and statuses.
    Hero,
    /// Their skills and the four slots.
    Skills,
    /// The quests, and the story so far.
    Journal,
    /// The party's map.
    Map,
    /// Buying and selling.
    Shop,
    /// What is kept in town.
    Stash,
    /// What one of the townsfolk has to say.
    Talk(PersonKind),
    /// How the story begins.
    Premise,
    /// How it ends.
    Ending,
}

impl Subject {
    /// The screen that an event opens for this seat, if any.
    pub fn opened_by(view: &View, event: &Event) -> Option<Self> {
        let is_own = event.who == Who::Hero(view.seat);
        match event.kind {
            EventKind::Talk if is_own => Some(Self::Talk(PersonKind(event.row))),
            EventKind::Browse if is_own && event.amount == 0 => Some(Self::Shop),
            EventKind::Browse if is_own => Some(Self::Stash),
            EventKind::Victory => Some(Self::Ending),
            _ => None,
        }
    }

    /// What its tab says.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pack => "Pack",
            Self::Hero => "Hero",
            Self::Skills => "Skills",
            Self::Journal => "Journal",
            Self::Map => "Map",
            Self::Shop => "Shop",
            Self::Stash => "Stash",
            Self::Talk(_) => "Talk",
            Self::Premise => "Premise",
            Self::Ending => "Ending",
        }
    }

    /// The tabs above it.
    pub(super) fn tabs(self, view: &View) -> Vec<Self> {
        const ALL: [Subject; 7] = {
            use Subject::*;
            [Shop, Stash, Pack, Hero, Skills, Journal, Map]
        };
        ALL.into_iter()
            .filter(|tab| ALL.contains(&self) && (*tab == self || tab.is_at_hand(view)))
            .collect()
    }

    pub(super) fn is_at_hand(self, _view: &View) -> bool {
        !matches!(self, Self::Shop | Self::Stash)
    }

    /// Whether its tab has a mark that asks for a visit.
    pub(super) fn has_news(self, view: &View) -> bool {
        self == Self::Skills && view.hero().growth.points > 0
    }

    /// How much of the scene it hides.
    pub(super) fn shade(self) -> u8 {
        match self {
            Self::Talk(_) => 0,
            Self::Premise | Self::Ending => 250,
            _ => 232,
        }
    }

    pub(super) fn draw(self, view: &View, sheet: &mut Sheet, body: Rect) {
        map::draw(view, sheet, body);
    }
}
