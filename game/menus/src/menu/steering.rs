//! Turns a press into a move of the focus, or an order.

use gloam_art::Effect;
use gloam_screens::{Gesture, step_round};
use gloam_settings::{Group, Switch};

use super::{Errand, Panel};
use crate::drawing::{Sheet, Shown};
use crate::form::Kind;
use crate::order::{Edit, MatchOrder, Order, PartyOrder, Screen};
use crate::screens::tabs;
use crate::{Device, Press};

/// How many rows left and right leap in a long list.
const LEAP: isize = 5;

impl Errand<'_> {
    pub fn steer(&mut self, sheet: &Sheet, press: Press) {
        self.menu.device = press.device;
        if press.device != Device::Desk || matches!(press.switch, Some(Switch::Key(_))) {
            (self.menu.pointer, self.menu.dragged) = (None, None);
        }
        // Drawing has kept these within bounds.
        for shown in &sheet.panels {
            let frame = self.menu.frame_mut(shown.panel);
            (frame.focus, frame.scroll) = (shown.focus, shown.lines.start);
        }
        let panel = self.menu.panel_of(press.device, self.party.choices);
        let raw = panel.and_then(|panel| Some((panel, self.taken_raw(sheet, panel, press)?)));
        match (raw, press.meaning()) {
            (Some((panel, order)), _) => self.obey(panel, order),
            _ if panel.is_none() && press.is_start() => self.make(sheet, Gesture::Accept),
            (None, Some(gesture)) => self.make(sheet, gesture),
            (None, None) => {}
        }
    }

    /// What a press does in place of its usual gesture: typing, rebinding, and Start.
    fn taken_raw(&self, sheet: &Sheet, panel: Panel, press: Press) -> Option<Order> {
        let field = sheet.shown(panel)?.form.field();
        match (&self.menu.frame(panel).screen, press.switch) {
            (&Screen::Rebinding(action, gear), Some(switch)) if switch.gear() == gear => {
                let is_way_out = match press.gesture {
                    Some(Gesture::Click(at)) => sheet.is_prompt(at),
                    gesture => gesture == Some(Gesture::Back) && switch.is_reserved(),
                };
                (!is_way_out).then_some(Order::Bind(action, switch))
            }
            (Screen::Rebinding(..), _) => None,
            _ if field.is_some() && press.erases() => Some(Edit::Erase.into()),
            _ if field.is_some() && press.is_start() => field?.order.clone(),
            _ if field.is_some() => press.letter.map(|letter| Edit::Type(letter).into()),
            _ if !press.is_start() => None,
            (Screen::Card | Screen::Terms | Screen::Gathering, _) if panel != Panel::Main => {
                Some(PartyOrder::ToggleReady.into())
            }
            (Screen::Title, _) => sheet.shown(panel)?.focused()?.accepted(0),
            _ => self.menu.is_pause().then_some(MatchOrder::Resume.into()),
        }
    }

    /// Makes a gesture with the device that was last touched.
    pub fn make(&mut self, sheet: &Sheet, gesture: Gesture) {
        if self.point(sheet, gesture) {
            return;
        }
        let Some(panel) = self.menu.panel_of(self.menu.device, self.party.choices) else {
            return self.make_unseated(gesture);
        };
        let Some(shown) = sheet.shown(panel) else { return };
        let column = self.menu.frame(panel).column;
        let order = match gesture {
            Gesture::Up => return self.go_along(sheet, shown, -1),
            Gesture::Down => return self.go_along(sheet, shown, 1),
            Gesture::Scroll(lines) => return self.scroll(shown, lines as isize),
            Gesture::Left => self.go_across(shown, -1),
            Gesture::Right => self.go_across(shown, 1),
            Gesture::Accept => shown.focused().and_then(|row| row.accepted(column)),
            Gesture::Back => Some(Order::Back),
            Gesture::PreviousTab => shown.form.tab.map(|tab| neighbour(tab, -1)),
            Gesture::NextTab => shown.form.tab.map(|tab| neighbour(tab, 1)),
            _ => None,
        };
        order.into_iter().for_each(|order| self.obey(panel, order));
    }

    /// A device with no card can take one, and the desk can close the lobby.
    fn make_unseated(&mut self, gesture: Gesture) {
        let (is_desk, choices) = (self.menu.device == Device::Desk, &self.party.choices);
        let vacant = choices.party().iter().position(|sitter| sitter.device.is_none());
        let order = match gesture {
            _ if self.menu.top().screen != Screen::Lobby => return,
            Gesture::Accept => PartyOrder::Join(vacant.unwrap_or(choices.players)).into(),
            Gesture::Back if is_desk => Order::Back,
            _ => return,
        };
        self.obey(Panel::Main, order);
    }

    /// Moves the focus up or down. What is out of sight past the last row is scrolled to first.
    fn go_along(&mut self, sheet: &Sheet, shown: &Shown, step: isize) {
        let count = shown.form.choices().count();
        let next = shown.focus.checked_add_signed(step).filter(|next| *next < count);
        if next.is_none() && shown.can_scroll(step) {
            return self.scroll(shown, step);
        }
        let (panel, focus) = match next {
            Some(next) => (shown.panel, next),
            None if count == 0 && shown.panel == Panel::Main => return,
            None => self.past_the_end(sheet, shown, step),
        };
        if panel != shown.panel {
            self.menu.lobby.leader_in = Some(panel).filter(|it| !matches!(it, Panel::Card(_)));
            self.chime(Effect::UiMove);
        }
        self.put_focus(panel, focus);
        // Rows of small buttons differ in length, so the focus keeps to the same part of each.
        let columns = |focus| match shown.form.choices().nth(focus).map(|row| &row.kind) {
            Some(Kind::Keys(keys)) if panel == shown.panel => Some(keys.len()),
            _ => None,
        };
        let column = &mut self.menu.frame_mut(panel).column;
        *column = match (columns(shown.focus), columns(focus)) {
            (Some(from), Some(to)) => (2 * (*column).min(from - 1) + 1) * to / (2 * from),
            _ => 0,
        };
    }

    /// The focus goes round. The leader's takes in the panels under the cards on the way.
    fn past_the_end(&self, sheet: &Sheet, from: &Shown, step: isize) -> (Panel, usize) {
        let own = self.party.choices.leader().map(Panel::Card);
        let own = own.filter(|card| self.menu.frame(*card).screen == Screen::Card);
        let tour = own.into_iter().flat_map(|own| [own, Panel::Terms, Panel::Gathering]);
        let tour: Vec<&Shown> = (tour.filter_map(|panel| sheet.shown(panel)))
            .filter(|shown| shown.focused().is_some() || shown.panel == from.panel)
            .collect();
        let at = tour.iter().position(|shown| shown.panel == from.panel);
        let to = at.map_or(from, |at| tour[step_round(at, step, tour.len())]);
        (to.panel, if step > 0 { 0 } else { to.form.choices().count().saturating_sub(1) })
    }

    fn go_across(&mut self, shown: &Shown, step: isize) -> Option<Order> {
        let Some(row) = shown.focused() else {
            self.scroll(shown, step * LEAP);
            return None;
        };
        match (&row.kind, row.knob) {
            (_, Some(knob)) => return Some(Order::Turn(knob, step)),
            (Kind::Field(_), _) => return Some(Edit::Move(step).into()),
            (Kind::Keys(keys), _) => {
                let column = &mut self.menu.frame_mut(shown.panel).column;
                *column = step_round((*column).min(keys.len() - 1), step, keys.len());
                self.chime(Effect::UiMove);
            }
            _ if shown.lines.len() < shown.total_lines => {
                let last = shown.form.choices().count() - 1;
                self.put_focus(
                    shown.panel,
                    shown.focus.saturating_add_signed(step * LEAP).min(last),
                );
            }
            _ => {}
        }
        None
    }

    pub fn put_focus(&mut self, panel: Panel, focus: usize) {
        let frame = self.menu.frame_mut(panel);
        frame.is_adrift = false;
        if std::mem::replace(&mut frame.focus, focus) != focus {
            self.chime(Effect::UiMove);
        }
    }

    /// Drawing brings along a focus that would be left out of sight.
    pub fn scroll(&mut self, shown: &Shown, lines: isize) {
        let frame = self.menu.frame_mut(shown.panel);
        (frame.scroll, frame.is_adrift) = (shown.lines.start.saturating_add_signed(lines), true);
    }
}

fn neighbour(open: Group, step: isize) -> Order {
    let tabs = tabs();
    let at = tabs.iter().position(|tab| *tab == open).unwrap_or(0);
    Order::Tab(tabs[step_round(at, step, tabs.len())])
}
