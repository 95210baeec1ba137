//! Takes the party from the lobby into a match, and back.

use gloam_play::PlayError;
use rollback::limits::LOCAL_SEATS;
use rollback::{Activity, Status};

use super::{Errand, Frame, Lobby, Panel};
use crate::order::Screen;
use crate::{Request, Route};

impl Errand<'_> {
    pub fn launch(&mut self) {
        let (choices, lobby) = (&*self.party.choices, &mut self.menu.lobby);
        match choices.seats(self.party.shelf, self.facts.content, &[]) {
            Ok(seats) => {
                // A host says again that they are ready once their friends have come.
                if choices.route == Route::Host {
                    lobby.unready();
                }
                (lobby.has_match, lobby.held, lobby.told) = (true, seats.clone(), [None; _]);
                lobby.leader_in = None;
                self.ask(Request::Launch(seats));
                self.show(Panel::Main, Screen::Waiting, 0);
            }
            Err(PlayError(reason)) => self.explain(reason),
        }
    }

    /// After a change to the party, its place is not ready, and an open match gets the new seats.
    pub fn restate_party(&mut self, changed: Option<usize>) -> Result<(), PlayError> {
        let lobby = &mut self.menu.lobby;
        changed.into_iter().for_each(|place| lobby.cards[place].is_ready = false);
        if lobby.held.is_empty() {
            return Ok(());
        }
        lobby.held = self.party.choices.seats(self.party.shelf, self.facts.content, &lobby.held)?;
        lobby.told = [None; _];
        let seat = |place| Request::Seat(place, lobby.held.get(place).cloned());
        self.requests.extend((0..LOCAL_SEATS).map(seat));
        Ok(())
    }

    /// Shows the lobby once the match has one, and only waits before and after that.
    pub fn follow_match(&mut self) {
        let Some(status) = self.facts.status else { return };
        if !std::mem::replace(&mut self.menu.lobby.has_match, true) {
            // The command line has asked for it, and has chosen the party.
            self.menu.stack.truncate(1);
            self.show(Panel::Main, Screen::Waiting, 0);
        }
        let is_waiting = self.menu.top().screen == Screen::Waiting;
        let lobby_at = self.menu.stack.iter().position(|frame| frame.screen == Screen::Lobby);
        match (status.activity, lobby_at) {
            (Activity::Lobby { .. }, Some(_)) if self.party.choices.route == Route::Play => {}
            (Activity::Lobby { .. }, Some(at)) if is_waiting => self.menu.stack.truncate(at + 1),
            (Activity::Lobby { .. }, None) if is_waiting => {
                *self.menu.frame_mut(Panel::Main) = Frame::new(Screen::Gathering, 0);
            }
            (Activity::Lobby { wait_for }, Some(_)) => {
                self.tell_who_is_ready();
                self.begin_if_all_are(status, wait_for);
            }
            (Activity::Playing, _) => {
                self.menu.lobby.held.clear();
                if !is_waiting {
                    self.show(Panel::Main, Screen::Waiting, 0);
                }
            }
            _ => {}
        }
    }

    fn tell_who_is_ready(&mut self) {
        let Lobby { cards, told, .. } = &mut self.menu.lobby;
        let people = self.party.choices.players;
        for (place, (card, told)) in cards.iter().zip(told).enumerate().take(people) {
            if told.replace(card.is_ready) != Some(card.is_ready) {
                self.requests.push(Request::Ready(place, card.is_ready));
            }
        }
    }

    /// A host who is alone waits, and a match that was told how many to expect begins by itself.
    fn begin_if_all_are(&mut self, status: &Status, wait_for: u8) {
        let cards = &self.menu.lobby.cards[..self.party.choices.players];
        let are_all_ready = cards.iter().all(|card| card.is_ready)
            && status.machines.iter().all(|machine| machine.is_ready);
        let is_mine_to_begin = self.facts.is_coordinator() && wait_for == u8::MAX;
        if are_all_ready && is_mine_to_begin && status.machines.len() > 1 {
            self.ask(Request::Begin);
        }
    }

    /// Goes to the title screen, or after a failed start to where it can be put right.
    pub fn come_back(&mut self, error: Option<String>) {
        let has_played = std::mem::take(&mut self.menu.lobby).held.is_empty();
        let can_mend =
            error.is_some() && !has_played && self.party.choices.route != Route::Invitation;
        let stays = |frame: &Frame| match frame.screen {
            Screen::Lobby | Screen::Address => can_mend,
            _ => frame.screen == Screen::Title,
        };
        self.menu.stack.retain(stays);
        if !can_mend {
            self.party.reread();
            self.menu.frame_mut(Panel::Main).focus = 0;
        }
        error.into_iter().for_each(|reason| self.explain(reason));
    }

    fn explain(&mut self, reason: String) {
        self.menu.lobby.unready();
        self.show(Panel::Main, Screen::Trouble(reason), 0);
    }
}
