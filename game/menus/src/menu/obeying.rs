//! Carries out what is chosen.

use gloam_art::Effect;
use gloam_play::{PlayError, replays};
use gloam_screens::step_round;
use gloam_settings::PLACES;

use super::{Frame, Menu, Panel};
use crate::changelog::CHANGELOG;
use crate::order::{Knob, MatchOrder, Order, Peril, Screen};
use crate::party::Mustering;
use crate::{Facts, Request, RunChoice};

/// A menu, all that it may change, and what it has asked for so far.
pub struct Errand<'a> {
    pub menu: &'a mut Menu,
    pub party: Mustering<'a>,
    pub facts: &'a Facts<'a>,
    pub requests: Vec<Request>,
}

impl Errand<'_> {
    /// An order that makes no sound of its own clicks, and one that fails says why.
    pub fn obey(&mut self, panel: Panel, order: Order) {
        (self.menu.asker, self.menu.has_copied) = (panel, false);
        self.menu.frame_mut(panel).complaint = None;
        self.menu.frame_mut(Panel::Main).complaint = None;
        match order {
            Order::Turn(..) | Order::Edit(_) => self.chime(Effect::UiTick),
            Order::Back => self.chime(Effect::UiBack),
            Order::Slide(..) => {}
            _ => self.chime(Effect::UiClick),
        }
        if let Err(PlayError(reason)) = self.carry_out(panel, order) {
            self.complain(panel, reason);
        }
    }

    fn carry_out(&mut self, panel: Panel, order: Order) -> Result<(), PlayError> {
        let place = self.menu.place_in(panel);
        match order {
            Order::Show(screen) => self.show(panel, screen, place),
            Order::AddPlayer(place) => {
                self.party.choices.sitters[place].device = None;
                self.show(panel, Screen::Entering, place);
            }
            Order::Tab(group) => {
                let frame = self.menu.frame_mut(panel);
                (frame.screen, frame.focus, frame.scroll) = (Screen::Options(group), 0, 0);
            }
            Order::Back => self.go_back(panel)?,
            Order::Turn(knob, step) => self.turn(panel, knob, step)?,
            Order::Slide(knob, share) => self.slide(place, knob, share)?,
            Order::Edit(edit) => {
                self.menu.frame_mut(panel).edit(edit);
                self.remember_address();
            }
            Order::Party(order) => self.gather(order)?,
            Order::Match(order) => self.pause(order, place)?,
            Order::Bind(action, switch) => {
                self.bind(place, action, switch)?;
                self.close(panel);
            }
            Order::Dare(peril) => self.dare(panel, peril)?,
            Order::CreateProfile => {
                let name = self.menu.frame(panel).typed();
                self.party.create_profile(place, &name, self.facts.settings)?;
                self.menu.stack_mut(panel).retain(|frame| !frame.screen.fits_card());
                self.restate_party(Some(place))?;
            }
            Order::PickHero(hero) => {
                self.party.choices.sitters[place].hero = hero;
                self.close(panel);
                self.restate_party(Some(place))?;
            }
            Order::Restore(at) => {
                let shelf = &self.party.shelf;
                shelf.damaged.get(at).map(|it| shelf.saves.restore(it)).transpose()?;
                self.party.reread();
            }
            Order::Watch(at) => {
                let path = self.party.shelf.replays.get(at).map(|replay| replay.path.clone());
                self.close(panel);
                self.requests.extend(path.map(Request::Watch));
            }
            Order::Invite(friend) => self.ask(Request::Invite(friend)),
            Order::Copy => {
                let address = self.facts.status.and_then(|status| status.address.clone());
                self.requests.extend(address.map(Request::Copy));
            }
            Order::Paste => self.ask(Request::Paste),
            Order::Quit => self.ask(Request::Quit),
        }
        Ok(())
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// One press makes one sound: the last that it came to.
    pub fn chime(&mut self, effect: Effect) {
        self.requests.retain(|request| !matches!(request, Request::Chime(_)));
        self.ask(Request::Chime(effect));
    }

    pub fn complain(&mut self, panel: Panel, reason: String) {
        let frame = self.menu.frame_mut(panel);
        (frame.complaint, frame.scroll, frame.is_adrift) = (Some(reason), 0, true);
        self.chime(Effect::Refuse);
    }

    /// Opens a screen over a panel's own, or over the whole lobby if it would not fit there.
    pub fn show(&mut self, panel: Panel, screen: Screen, place: usize) {
        let is_private = matches!(panel, Panel::Card(_)) || self.menu.top().is_private;
        let mut frame = Frame { is_private, ..Frame::new(screen, place) };
        match frame.screen {
            Screen::Address => frame.paste(&self.party.choices.address),
            Screen::Replays => self.party.shelf.read_replays(),
            Screen::Invite => self.menu.invited.clear(),
            Screen::Heroes => {
                let sitter = &self.party.choices.sitters[place];
                let offered = sitter.offered(self.facts.content);
                frame.focus = offered.iter().position(|hero| *hero == sitter.hero).unwrap_or(0);
            }
            Screen::WhatsNew => self.configure(|it| it.whats_new_seen.clone_from(&CHANGELOG.mark)),
            _ => {}
        }
        if let Panel::Card(place) = panel {
            self.menu.lobby.cards[place].is_ready = false;
        }
        let panel = if frame.screen.fits_card() { panel } else { Panel::Main };
        self.menu.stack_mut(panel).push(frame);
    }

    /// Goes back to the screen before, if there was one.
    pub fn close(&mut self, panel: Panel) {
        let stack = self.menu.stack_mut(panel);
        stack.truncate(stack.len().max(2) - 1);
    }

    pub fn paste(&mut self, words: &str) {
        let panel = self.menu.panel_of(self.menu.device, self.party.choices);
        self.menu.frame_mut(panel.unwrap_or(Panel::Main)).paste(words);
        self.remember_address();
    }

    fn remember_address(&mut self) {
        if self.menu.top().screen == Screen::Address {
            self.party.choices.address = self.menu.top().typed();
        }
    }

    fn go_back(&mut self, panel: Panel) -> Result<(), PlayError> {
        let is_first = self.menu.stack_mut(panel).len() == 1;
        match self.menu.frame(panel).screen {
            Screen::Lobby | Screen::Card | Screen::Terms | Screen::Gathering => {
                self.back_out_of_lobby(panel)?;
            }
            Screen::Match | Screen::Chat { .. } if is_first => self.pause(MatchOrder::Resume, 0)?,
            Screen::Waiting => self.ask(Request::Leave),
            Screen::Address => {
                self.menu.lobby.unready();
                self.close(panel);
            }
            _ => self.close(panel),
        }
        Ok(())
    }

    fn turn(&mut self, panel: Panel, knob: Knob, step: isize) -> Result<(), PlayError> {
        let place = self.menu.place_in(panel);
        match knob {
            Knob::Party(dial) => {
                self.party.turn(dial, step, place);
                self.restate_party(matches!(panel, Panel::Card(_)).then_some(place))?;
            }
            Knob::Machine(_) | Knob::Player(_) => self.step(place, knob, step)?,
            Knob::Whose => self.menu.frame_mut(panel).place = step_round(place, step, PLACES),
            Knob::Lock => {
                self.requests.extend(self.facts.status.map(|it| Request::Lock(!it.is_locked)));
            }
        }
        Ok(())
    }

    fn dare(&mut self, panel: Panel, peril: Peril) -> Result<(), PlayError> {
        let (place, shelf) = (self.menu.place_in(panel), &mut *self.party.shelf);
        match peril {
            Peril::Run(at) => {
                shelf.runs.get(at).map(|run| shelf.saves.delete_run(run)).transpose()?;
                shelf.reread();
                self.party.choices.run = RunChoice::New;
            }
            Peril::Replay(at) => {
                shelf.replays.get(at).map(replays::delete).transpose()?;
                shelf.read_replays();
                self.close(panel);
            }
            Peril::Hero | Peril::Profile => {
                self.party.delete(place, peril == Peril::Profile)?;
                self.close(panel);
            }
            Peril::Reset(group) => self.reset(place, group)?,
            Peril::Leave => self.ask(Request::Leave),
            Peril::Remove(member) => self.ask(Request::Remove(member)),
        }
        self.close(panel);
        Ok(())
    }
}
