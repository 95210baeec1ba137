//! What each screen says.

mod card;
mod in_match;
mod online;
mod options;
mod questions;
mod replays;
mod social;
mod terms;
mod title;
mod typing;

use gloam_play::saves::Member;
use gloam_screens::layout::legible;
use gloam_settings::Family;
use gloam_sim::Content;

pub use self::options::tabs;
pub use self::title::notices;
use crate::form::{Form, Row};
use crate::menu::Panel;
use crate::order::{Order, Screen};
use crate::{Choices, Device, Facts, Menu, Shelf};

/// All that a screen can draw on.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub menu: &'a Menu,
    pub choices: &'a Choices,
    pub shelf: &'a Shelf,
    pub facts: &'a Facts<'a>,
}

impl Scene<'_> {
    /// It is empty in the frame in which a screen loses what it is about.
    pub fn form(&self, panel: Panel) -> Form {
        let (frame, place) = (self.menu.frame(panel), self.menu.place_in(panel));
        let is_in_card = matches!(panel, Panel::Card(_));
        let mut form = match &frame.screen {
            Screen::Title => title::title(self),
            Screen::WhatsNew => title::whats_new(),
            Screen::Damaged => title::damaged(self),
            Screen::Lobby => Form::default(),
            Screen::Card => card::card(self, place),
            Screen::Profile => card::profile(self, place),
            Screen::Heroes => card::heroes(self, place, is_in_card),
            Screen::Entering => card::entering(self, place),
            Screen::Terms => terms::terms(self),
            Screen::Gathering => online::gathering(self, panel == Panel::Main),
            Screen::Waiting => online::waiting(self),
            Screen::Friends => online::friends(self),
            Screen::Naming => typing::naming(frame, is_in_card),
            Screen::Address => typing::address(frame, self.facts.steam.is_some()),
            &Screen::Chat { has_letters } => typing::chat(frame, has_letters),
            Screen::Games => social::games(self),
            Screen::Invite => social::invite(self),
            Screen::Achievements => social::achievements(self),
            Screen::Replays => replays::list(self),
            &Screen::Replay(at) => replays::one(self, at).unwrap_or_default(),
            &Screen::Options(group) => options::options(self, group),
            &Screen::Rebinding(action, gear) => options::rebinding(self, action, gear),
            &Screen::Confirm(peril) => questions::confirm(self, peril, place),
            Screen::Trouble(reason) => questions::trouble(reason),
            Screen::Match => in_match::main(self).unwrap_or_default(),
            Screen::Company => in_match::company(self, place).unwrap_or_default(),
            Screen::Autoplay => in_match::autoplay(),
            Screen::Log => in_match::log(self),
        };
        // A card has no room, so its complaint goes above the cards.
        if frame.screen != Screen::Card {
            form.rows.splice(..0, frame.complaint.as_deref().map(Row::trouble));
        }
        if is_in_card && matches!(frame.screen, Screen::Profile | Screen::Heroes) {
            form.rows.push(Row::line("Back", Order::Back));
        }
        form
    }

    /// Whose names pad buttons go by: the pad's that was last touched, or else the first's.
    pub fn family(&self) -> Family {
        let own =
            if let Device::Pad(pad) = self.menu.device { self.facts.family_of(pad) } else { None };
        own.or(self.facts.pads.first().map(|(_, family)| *family)).unwrap_or_default()
    }
}

/// A hero by class and level. A class that this content lacks goes by its id.
fn titled(class_id: &str, level: u16, content: &Content) -> String {
    let class = content.find_class(class_id).map_or(class_id, |class| &content.class(class).name);
    format!("{} {level}", legible(class))
}

fn roll_call(party: &[Member], content: &Content) -> String {
    let heroes = party.iter().map(|member| titled(&member.class, member.level, content));
    heroes.collect::<Vec<_>>().join(", ")
}
