//! The lobby's cards: joining, leaving and getting ready.

use gloam_art::Effect;
use gloam_play::{PlayError, Seating};
use rollback::limits::LOCAL_SEATS;

use super::{Errand, Frame, Panel};
use crate::order::{PartyOrder, Peril, Screen};
use crate::{Device, Request, Route};

/// Where a card's focus starts: on Ready, under the profile and the hero.
const READY_ROW: usize = 2;

/// The state of the lobby's panels.
#[derive(Clone)]
pub struct Lobby {
    pub cards: [Card; LOCAL_SEATS],
    pub terms: Frame,
    pub gathering: Frame,
    /// The panel under the cards that has the leader's focus, if one has.
    pub leader_in: Option<Panel>,
    /// Whether a match has been asked for, and has not ended.
    pub has_match: bool,
    /// The seats of a match that has not begun, whose claims to profiles new seats can share.
    pub held: Vec<Seating>,
    /// What the match was last told of who is ready.
    pub told: [Option<bool>; LOCAL_SEATS],
}

/// One player's part of the lobby.
#[derive(Clone)]
pub struct Card {
    pub stack: Vec<Frame>,
    pub is_ready: bool,
    /// Whether its pad has gone, and none has taken it since.
    pub is_unplugged: bool,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            cards: Default::default(),
            terms: Frame::new(Screen::Terms, 0),
            gathering: Frame::new(Screen::Gathering, 0),
            leader_in: None,
            has_match: false,
            held: Vec::new(),
            told: Default::default(),
        }
    }
}

impl Default for Card {
    fn default() -> Self {
        let stack = vec![Frame { focus: READY_ROW, ..Frame::new(Screen::Card, 0) }];
        Self { stack, is_ready: false, is_unplugged: false }
    }
}

impl Lobby {
    pub fn unready(&mut self) {
        self.cards.iter_mut().for_each(|card| card.is_ready = false);
    }
}

impl Errand<'_> {
    pub fn gather(&mut self, order: PartyOrder) -> Result<(), PlayError> {
        match order {
            PartyOrder::Open(route) => {
                self.open_lobby(route);
                self.party.dismiss_others();
                self.party.welcome(self.facts.settings)?;
            }
            PartyOrder::Continue => {
                self.open_lobby(Route::Play);
                if self.party.resume() {
                    self.launch();
                }
            }
            PartyOrder::Rejoin => {
                self.party.choices.address = self.party.shelf.way_back.clone().unwrap_or_default();
                self.gather(PartyOrder::Open(Route::Join))?;
            }
            PartyOrder::Join(place) => self.join(place)?,
            PartyOrder::Unseat(place) => self.unseat(place)?,
            PartyOrder::ToggleReady => self.toggle_ready()?,
            PartyOrder::Launch => self.launch(),
            PartyOrder::JoinLobby(lobby) => {
                self.party.choices.address = lobby.to_string();
                self.launch();
            }
            PartyOrder::Begin => self.ask(Request::Begin),
        }
        Ok(())
    }

    /// Goes to an invitation's address from wherever the front menu is.
    pub fn follow(&mut self, address: String) {
        self.come_back(None);
        self.open_lobby(Route::Invitation);
        self.party.choices.address = address;
        // With no profile they are a guest, which is better than not coming.
        _ = self.party.welcome(self.facts.settings);
        // To accept an invitation is to be ready.
        let cards = &mut self.menu.lobby.cards[..self.party.choices.players];
        cards.iter_mut().for_each(|card| card.is_ready = true);
        self.launch();
    }

    fn open_lobby(&mut self, route: Route) {
        self.party.choices.route = route;
        self.party.lead_with(self.menu.device);
        self.menu.lobby = Lobby::default();
        self.show(Panel::Main, Screen::Lobby, 0);
    }

    fn join(&mut self, place: usize) -> Result<(), PlayError> {
        let (device, choices) = (self.menu.device, &mut *self.party.choices);
        if choices.place_of(device).is_some() {
            return Ok(());
        }
        let place = place.min(choices.players);
        match place {
            LOCAL_SEATS => {
                return Err(PlayError(format!("one screen holds {LOCAL_SEATS} players")));
            }
            _ if place < choices.players => choices.sitters[place].device = Some(device),
            _ => self.party.join(device),
        }
        self.menu.lobby.cards[place] = Card::default();
        if self.party.choices.leader() == Some(place) {
            self.menu.lobby.leader_in = None;
        }
        self.chime(Effect::UiJoin);
        self.restate_party(Some(place))
    }

    fn unseat(&mut self, place: usize) -> Result<(), PlayError> {
        self.party.leave(place);
        let cards = &mut self.menu.lobby.cards;
        cards[place] = Card::default();
        cards[place..].rotate_left(1);
        self.chime(Effect::UiLeave);
        // Or the match would start just because the last to be ready had gone.
        self.restate_party(self.party.choices.leader())
    }

    fn toggle_ready(&mut self) -> Result<(), PlayError> {
        let Some(place) = self.party.choices.place_of(self.menu.device) else { return Ok(()) };
        if !self.menu.lobby.cards[place].is_ready {
            // A hero who cannot be seated is not ready.
            self.restate_party(None)?;
        }
        let lobby = &mut self.menu.lobby;
        lobby.cards[place].is_ready ^= true;
        let is_ready = lobby.cards[place].is_ready;
        let are_all_ready = lobby.cards[..self.party.choices.players].iter().all(|it| it.is_ready);
        match self.party.choices.route {
            _ if !are_all_ready || lobby.has_match => {}
            Route::Play | Route::Host => self.launch(),
            Route::Join | Route::Invitation => self.show(Panel::Main, Screen::Address, 0),
        }
        self.chime(if is_ready { Effect::UiReady } else { Effect::UiBack });
        Ok(())
    }

    /// One step back: to the card, from ready, out of the party, and for player 1 out of the lobby.
    pub fn back_out_of_lobby(&mut self, panel: Panel) -> Result<(), PlayError> {
        let lobby = &mut self.menu.lobby;
        match panel {
            Panel::Terms | Panel::Gathering => lobby.leader_in = None,
            Panel::Card(place) if lobby.cards[place].is_ready => {
                lobby.cards[place].is_ready = false;
            }
            Panel::Card(place) if place > 0 => self.unseat(place)?,
            _ if lobby.has_match => self.show(panel, Screen::Confirm(Peril::Leave), 0),
            _ => self.close(Panel::Main),
        }
        Ok(())
    }

    pub fn notice_lost_pads(&mut self) {
        let is_in_lobby = self.menu.stack.iter().any(|frame| frame.screen == Screen::Lobby);
        let is_gone = |device: &mut Device| match *device {
            Device::Pad(pad) => is_in_lobby && self.facts.family_of(pad).is_none(),
            Device::Desk => false,
        };
        let leader = self.party.choices.leader();
        for (sitter, card) in self.party.choices.sitters.iter_mut().zip(&mut self.menu.lobby.cards)
        {
            if sitter.device.take_if(is_gone).is_some() {
                *card = Card { is_unplugged: true, ..Card::default() };
            }
        }
        if self.party.choices.leader() != leader {
            self.menu.lobby.leader_in = None;
        }
        // A screen that nobody can reach any more is everybody's.
        if self.party.choices.sitters[self.menu.top().place].device.is_none() {
            self.menu.stack.iter_mut().for_each(|frame| frame.is_private = false);
        }
    }
}
