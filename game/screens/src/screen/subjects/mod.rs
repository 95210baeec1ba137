//! What a screen can be about.

mod build;
mod cells;
mod class;
mod hero;
mod journal;
mod map;
mod pack;
mod result;
mod shop;
mod skills;
mod stash;
mod story;
mod talk;

use gloam_sim::{Event, EventKind, Mode, Service, Stage, Who, is_beside};

pub use self::talk::Speech;
use super::Sheet;
use crate::{Rect, View};

/// What a screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// What the hero wears and carries.
    Pack,
    /// What they have drafted in Siege.
    Build,
    /// The class and the team that they come back with in Arena.
    Class,
    /// Their model, stats and statuses.
    Hero,
    /// Their skills and the four slots.
    Skills,
    /// The quests, and the story so far.
    Journal,
    /// The party's map.
    Map,
    /// What the shop has to offer.
    Shop,
    /// The pack, with what the shop would pay.
    Sell,
    /// What is kept in town.
    Stash,
    /// What one of the townsfolk has to say.
    Talk(Speech),
    /// How the story begins.
    Premise,
    /// How it ends, or how a Siege or an Arena match did.
    Ending,
}

impl Subject {
    /// The screen that an event opens for this seat, if any.
    pub fn opened_by(view: &View, event: &Event) -> Option<Self> {
        let is_own = event.who == Who::Hero(view.seat);
        match event.kind {
            EventKind::Talk | EventKind::Objective
                if is_own || event.by == Who::Hero(view.seat) =>
            {
                Speech::of(view.content(), event).map(Self::Talk)
            }
            EventKind::Browse if is_own && event.amount == 0 => Some(Self::Shop),
            EventKind::Browse if is_own => Some(Self::Stash),
            EventKind::Victory | EventKind::Verdict => Some(Self::Ending),
            _ => None,
        }
    }

    /// The screen that greets a player whose pane has just appeared, or whose run has just begun.
    pub fn on_arrival(view: &View) -> Option<Self> {
        let (state, progress) = (view.state, view.state.progress);
        let is_fresh = view.mode() == Mode::Descent
            && state.is_in_town()
            && progress.deepest <= 1
            && progress.wipes == 0
            && state.run.number == 0;
        if state.run.stage() == Stage::Won {
            Some(Self::Ending)
        } else {
            is_fresh.then_some(Self::Premise)
        }
    }

    /// What its shortcut opens in this match's mode.
    pub fn suited(self, view: &View) -> Self {
        match (view.mode(), self) {
            (Mode::Siege, Self::Pack | Self::Journal | Self::Map) => Self::Build,
            (Mode::Arena, Self::Pack | Self::Journal | Self::Map) => Self::Class,
            _ => self,
        }
    }

    /// What its tab says.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pack => "Pack",
            Self::Build => "Build",
            Self::Class => "Class",
            Self::Hero => "Hero",
            Self::Skills => "Skills",
            Self::Journal => "Journal",
            Self::Map => "Map",
            Self::Shop => "Buy",
            Self::Sell => "Sell",
            Self::Stash => "Stash",
            Self::Talk(_) => "Talk",
            Self::Premise => "Premise",
            Self::Ending => "Ending",
        }
    }

    /// The tabs above it.
    pub(super) fn tabs(self, view: &View) -> Vec<Self> {
        const ALL: [Subject; 10] = {
            use Subject::*;
            [Shop, Sell, Stash, Pack, Build, Class, Hero, Skills, Journal, Map]
        };
        ALL.into_iter()
            .filter(|tab| ALL.contains(&self) && (*tab == self || tab.is_at_hand(view)))
            .collect()
    }

    pub(super) fn is_at_hand(self, view: &View) -> bool {
        let is_served =
            |service| is_beside(view.content(), view.state, view.level, view.seat, service);
        match self {
            Self::Ending => view.state.run.stage() == Stage::Won,
            _ if view.is_master() => false,
            Self::Pack | Self::Journal | Self::Map => view.mode() == Mode::Descent,
            Self::Build => view.mode() == Mode::Siege,
            Self::Class => view.mode() == Mode::Arena,
            Self::Shop | Self::Sell => is_served(Service::Shop),
            Self::Stash => is_served(Service::Stash),
            Self::Talk(speech) => speech.is_in_earshot(view),
            _ => true,
        }
    }

    /// Whether its tab has a mark that asks for a visit.
    pub(super) fn has_news(self, view: &View) -> bool {
        self == Self::Skills && view.hero().growth.points() > 0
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
        match self {
            Self::Pack | Self::Sell => pack::draw(view, sheet, body, self == Self::Sell),
            Self::Build => build::draw(view, sheet, body),
            Self::Class => class::draw(view, sheet, body),
            Self::Hero => hero::draw(view, sheet, body),
            Self::Skills => skills::draw(view, sheet, body),
            Self::Journal => journal::draw(view, sheet, body),
            Self::Map => map::draw(view, sheet, body),
            Self::Shop => shop::draw(view, sheet, body),
            Self::Stash => stash::draw(view, sheet, body),
            Self::Talk(speech) => talk::draw(view, sheet, body, speech),
            Self::Premise => story::premise(view, sheet, body),
            Self::Ending if view.mode() == Mode::Descent => story::ending(view, sheet, body),
            Self::Ending => result::draw(view, sheet, body),
        }
    }
}
