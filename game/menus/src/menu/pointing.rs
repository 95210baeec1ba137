//! Works a menu with the mouse.

use gloam_screens::layout::share_at;
use gloam_screens::{Gesture, Point};

use super::{Errand, Panel};
use crate::Device;
use crate::drawing::{Hit, Part, Sheet};
use crate::order::{Order, Screen};

impl Errand<'_> {
    /// Makes a gesture if it is one of the mouse's, and says whether it was.
    pub fn point(&mut self, sheet: &Sheet, gesture: Gesture) -> bool {
        match (gesture, self.menu.pointer) {
            // A finger presses only as it lifts, so it takes a slider by dragging from it.
            (Gesture::Drag(at), Some(from)) if sheet.is_touch => {
                let is_on_track =
                    matches!(sheet.hit_at(from), Some((_, Hit::Row(_, Part::Track(_)))));
                if is_on_track && self.menu.dragged.is_none() {
                    self.click(sheet, from);
                }
                if self.menu.dragged.is_some() {
                    self.hover(sheet, at);
                }
            }
            (Gesture::Point(at) | Gesture::Drag(at), _) => self.hover(sheet, sheet.aimed(at)),
            (Gesture::Click(at), _) => {
                let at = sheet.aimed(at);
                self.menu.dragged = None;
                self.hover(sheet, at);
                self.click(sheet, at);
            }
            // A finger that lingers means no more than one that taps.
            (Gesture::RightClick(at), _) if sheet.is_touch => {
                _ = self.point(sheet, Gesture::Click(at));
            }
            (Gesture::RightClick(_), _) => self.make(sheet, Gesture::Back),
            (Gesture::Release(_), _) => self.menu.dragged = None,
            (Gesture::Scroll(lines), Some(at)) if self.menu.top().screen == Screen::Lobby => {
                let under = sheet.panels.iter().find(|shown| shown.rect.has(at));
                if let Some(shown) = under.filter(|shown| self.may_point_in(shown.panel)) {
                    self.scroll(shown, lines as isize);
                }
            }
            _ => return false,
        }
        true
    }

    fn hover(&mut self, sheet: &Sheet, at: Point) {
        self.menu.pointer = Some(at);
        if let Some((knob, track)) = self.menu.dragged {
            return self.obey(Panel::Main, Order::Slide(knob, share_at(track, at)));
        }
        let Some((panel, &Hit::Row(focus, part))) = sheet.hit_at(at) else { return };
        let choices = &*self.party.choices;
        // A leader who is spelling a name keeps to their card, wherever the mouse drifts.
        let own = choices.place_of(Device::Desk).filter(|own| choices.leader() == Some(*own));
        let is_leader =
            own.is_some_and(|own| self.menu.frame(Panel::Card(own)).screen == Screen::Card);
        let is_below = matches!(panel, Panel::Terms | Panel::Gathering);
        // Another device's focus stays where its player put it.
        if !self.may_point_in(panel) || (is_below && !is_leader) {
            return;
        }
        if own.is_some() && panel != Panel::Main {
            self.menu.lobby.leader_in = is_below.then_some(panel);
        }
        self.put_focus(panel, focus);
        if let Part::Key(column) = part {
            self.menu.frame_mut(panel).column = column;
        }
    }

    fn click(&mut self, sheet: &Sheet, at: Point) {
        let hit = sheet.hit_at(at).filter(|(panel, _)| self.may_point_in(*panel));
        let Some((panel, hit)) = hit else { return };
        let shown = sheet.shown(panel);
        let order = match hit {
            Hit::Order(order) => Some(order.clone()),
            Hit::Prompt(gesture) => return self.make(sheet, *gesture),
            &Hit::Scroll(lines) => return shown.into_iter().for_each(|it| self.scroll(it, lines)),
            &Hit::Row(focus, part) => {
                let Some(row) = shown.and_then(|it| it.form.choices().nth(focus)) else { return };
                match part {
                    Part::Whole => row.accepted(0),
                    Part::Key(column) => row.accepted(column),
                    Part::Arrow(step) => row.knob.map(|knob| Order::Turn(knob, step)),
                    Part::Track(track) => {
                        self.menu.dragged = row.knob.map(|knob| (knob, track));
                        row.knob.map(|knob| Order::Slide(knob, share_at(track, at)))
                    }
                }
            }
        };
        order.into_iter().for_each(|order| self.obey(panel, order));
    }

    /// The mouse is the desk's, so it keeps off what belongs to a pad's player.
    fn may_point_in(&self, panel: Panel) -> bool {
        let choices = &*self.party.choices;
        match panel {
            Panel::Card(place) => choices.place_of(Device::Desk) == Some(place),
            _ if self.menu.top().screen == Screen::Lobby => true,
            _ => self.menu.panel_of(Device::Desk, choices).is_some(),
        }
    }
}
