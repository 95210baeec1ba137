//! A menu's state, and the ways in which the window moves it on.

mod frame;
mod gathering;
mod lobby;
mod obeying;
mod pausing;
mod pointing;
mod steering;
mod tuning;

use gloam_play::social::steam::FriendId;
use gloam_screens::{Page, Point, Rect};

pub(crate) use self::frame::{Frame, Panel};
use self::lobby::Lobby;
use self::obeying::Errand;
use crate::drawing::{self, Sheet};
use crate::order::{Knob, Screen};
use crate::party::Mustering;
use crate::screens::Scene;
use crate::{Choices, Device, Facts, Press, Reply, Request, Shelf};

/// The menu in front of the game, or the one over a player's pane.
#[derive(Clone)]
pub struct Menu {
    /// The screens that led here, and then this one. It is never empty.
    stack: Vec<Frame>,
    pub(crate) lobby: Lobby,
    /// The device last touched, which prompts are for.
    pub(crate) device: Device,
    /// Where the mouse is, until another device takes over.
    pub(crate) pointer: Option<Point>,
    /// The slider that the mouse is holding, and its track.
    dragged: Option<(Knob, Rect)>,
    /// The panel that made the last request, and is owed the reply.
    asker: Panel,
    pub(crate) invited: Vec<FriendId>,
    pub(crate) has_copied: bool,
}

impl Menu {
    /// The title screen. This menu lasts as long as the program does.
    pub fn title() -> Self {
        Self::at(Screen::Title, 0, Device::Desk)
    }

    /// The menu of the player at a place, who opened it with a device.
    pub fn pause(place: usize, device: Device) -> Self {
        Self::at(Screen::Match, place, device)
    }

    /// A line for the keyboard's player to chat in.
    pub fn chat(place: usize) -> Self {
        Self::at(Screen::Chat { has_letters: false }, place, Device::Desk)
    }

    fn at(screen: Screen, place: usize, device: Device) -> Self {
        Self {
            stack: vec![Frame::new(screen, place)],
            lobby: Lobby::default(),
            device,
            pointer: None,
            dragged: None,
            asker: Panel::Main,
            invited: Vec::new(),
            has_copied: false,
        }
    }

    /// What there is to draw.
    pub fn page(&self, choices: &Choices, shelf: &Shelf, facts: &Facts) -> Page {
        self.sheet(choices, shelf, facts).finish()
    }

    /// Takes a press. A menu over a pane should be given only its own player's.
    pub fn apply(
        &mut self,
        choices: &mut Choices,
        shelf: &mut Shelf,
        facts: &Facts,
        press: Press,
    ) -> Vec<Request> {
        let sheet = self.sheet(choices, shelf, facts);
        let mut errand = self.errand(choices, shelf, facts);
        errand.steer(&sheet, press);
        errand.requests
    }

    /// Keeps the front menu up with the pads and the match. Call it on every frame.
    pub fn tick(
        &mut self,
        choices: &mut Choices,
        shelf: &mut Shelf,
        facts: &Facts,
    ) -> Vec<Request> {
        let mut errand = self.errand(choices, shelf, facts);
        errand.notice_lost_pads();
        errand.follow_match();
        errand.requests
    }

    /// Takes the window's word on a request, a match or an invitation.
    pub fn hear(
        &mut self,
        choices: &mut Choices,
        shelf: &mut Shelf,
        facts: &Facts,
        reply: Reply,
    ) -> Vec<Request> {
        let (asker, mut errand) = (self.asker, self.errand(choices, shelf, facts));
        match reply {
            Reply::Failed(reason) => errand.complain(asker, reason),
            Reply::Copied => errand.menu.has_copied = true,
            Reply::Pasted(words) => errand.paste(&words),
            Reply::Invited(friend) => errand.menu.invited.push(friend),
            Reply::Ended(error) => errand.come_back(error),
            Reply::Accepted(address) => errand.follow(address),
        }
        errand.requests
    }

    /// Whether it is the pause menu, or a screen that that led to.
    pub fn is_pause(&self) -> bool {
        self.stack[0].screen == Screen::Match
    }

    /// Whether Steam's friends are on show, and so worth fetching.
    pub fn lists_friends(&self) -> bool {
        matches!(self.top().screen, Screen::Invite | Screen::Games)
    }

    /// The screen that it is on and what has gone wrong there, for a log.
    pub fn whereabouts(&self) -> String {
        let Frame { screen, complaint, .. } = self.top();
        format!("{screen:?} {}", complaint.as_deref().unwrap_or_default()).trim_end().into()
    }

    /// The words of the row that a device has in focus, as a screen reader would give them.
    pub fn focus(
        &self,
        choices: &Choices,
        shelf: &Shelf,
        facts: &Facts,
        device: Device,
    ) -> Option<String> {
        let sheet = self.sheet(choices, shelf, facts);
        let panel = self.panel_of(device, choices)?;
        Some(sheet.shown(panel)?.focused()?.reading(self.frame(panel).column))
    }

    fn sheet(&self, choices: &Choices, shelf: &Shelf, facts: &Facts) -> Sheet {
        drawing::draw(&Scene { menu: self, choices, shelf, facts })
    }

    fn errand<'a>(
        &'a mut self,
        choices: &'a mut Choices,
        shelf: &'a mut Shelf,
        facts: &'a Facts<'a>,
    ) -> Errand<'a> {
        let party = Mustering { choices, shelf, content: facts.content };
        Errand { menu: self, party, facts, requests: Vec::new() }
    }
}
