//! A page together with what on it can be touched.

use gloam_sim::Item;

use super::focus::Placed;
use super::{Act, Choice, Menu, Screen, Spot};
use crate::layout::{
    Align, CAP, Cap, Card, FINGER, LINE, Painter, Targets, cap_width, height, hint_width,
};
use crate::palette::{FADED, GOLD, PLAIN, QUIET, RIM, WELL};
use crate::{Keys, Page, Point, Rect, View};

/// The least distance from one cell to the next at which an icon is still clear.
pub const LEAST_PITCH: i32 = 19;

/// A screen as it is being drawn.
pub struct Sheet {
    painter: Painter,
    keys: Keys,
    pub focus: Spot,
    pub menu: Option<Menu>,
    pub scroll: usize,
    pub dial: i32,
    /// What can have the focus. The first has it when the screen opens.
    pub spots: Vec<Placed>,
    /// What only the mouse presses.
    buttons: Targets<Act>,
    /// What can be done with the thing in focus.
    pub choices: Vec<Choice>,
    /// The item in focus.
    pub about: Item,
    pub has_dial: bool,
    /// Whether the focus is on nothing that shows, and must step down to come to a choice.
    pub is_focus_above: bool,
    /// Where the card begins.
    pub card_left: Option<i32>,
    pub most_scroll: usize,
    pub strips_shown: i32,
}

crate::deref_to_painter!(Sheet);

impl Sheet {
    pub fn new(view: &View, screen: &Screen) -> Self {
        let Screen { focus, menu, scroll, dial, pointer, .. } = screen.clone();
        Self {
            painter: Painter::new(view.canvas),
            keys: view.keys,
            focus,
            menu,
            scroll,
            dial,
            spots: Vec::new(),
            buttons: Targets::new(pointer),
            choices: Vec::new(),
            about: Item::default(),
            has_dial: false,
            is_focus_above: false,
            card_left: None,
            most_scroll: 0,
            strips_shown: 0,
        }
    }

    pub fn into_page(self) -> Page {
        self.painter.page
    }

    /// The spot that takes the focus, if the one that had it is not on the page: the row after
    /// one that has gone, or else the first.
    pub fn stand_in(&self) -> Option<Spot> {
        let spots = self.spots.iter().map(|placed| placed.spot);
        let is_next = |spot: &Spot| match (self.focus, *spot) {
            (Spot::Row(gone), Spot::Row(row)) => row > gone,
            _ => false,
        };
        spots.clone().find(is_next).or(spots.clone().next()).filter(|_| self.focus_rect().is_none())
    }

    pub fn focus_rect(&self) -> Option<Rect> {
        self.spots.iter().find(|placed| placed.spot == self.focus).map(|placed| placed.rect)
    }

    pub fn spot_at(&self, at: Point) -> Option<Spot> {
        let is_under = |placed: &&Placed| placed.is_shown && placed.rect.has(at);
        self.spots.iter().find(is_under).map(|placed| placed.spot)
    }

    /// Where a press was meant to be. A list of choices covers all else.
    pub fn aimed(&self, at: Point) -> Point {
        let spots = self.spots.iter().filter(|placed| placed.is_shown && self.menu.is_none());
        let targets = spots.map(|placed| placed.rect).chain(self.buttons.iter().map(|it| it.0));
        if self.keys.is_touch { at.aimed(targets) } else { at }
    }

    /// Two panels, and the room in each: the first `across` wide at the left, or in an upright
    /// pane on top.
    pub fn panels(&mut self, mut body: Rect, across: i32) -> [Rect; 2] {
        let first = match self.canvas.is_upright() {
            true => body.cut_top(upper(body).height),
            false => body.cut_left(across),
        };
        [self.panel(first), self.panel(body)]
    }

    /// The side of each of so many columns and rows of cells in the first of the
    /// [`panels`](Self::panels), besides `spare` height. Beside a card, it is at most `widest`.
    pub fn cell_pitch(
        &self,
        body: Rect,
        [columns, rows]: [i32; 2],
        spare: i32,
        widest: i32,
    ) -> i32 {
        let is_upright = self.canvas.is_upright();
        let room = self.inside(if is_upright { upper(body) } else { body });
        let widest = if is_upright { (room.width + 1) / columns } else { widest.min(25) };
        ((room.height - spare) / rows).min(widest).max(LEAST_PITCH)
    }

    /// The least height of a row, which a finger needs more of.
    pub fn row_pitch(&self, usual: i32) -> i32 {
        if self.keys.is_touch { usual.max(FINGER) } else { usual }
    }

    pub fn button_at(&self, at: Point) -> Option<&Act> {
        self.buttons.at(at)
    }

    /// The choice that needs no menu: one that stands alone and can do no harm.
    pub fn direct_choice(&self) -> Option<&Choice> {
        match &self.choices[..] {
            [only] if only.is_harmless && only.refusal.is_none() => Some(only),
            _ => None,
        }
    }

    pub fn quick_choice(&self) -> Option<&Choice> {
        self.choices.first().filter(|_| self.direct_choice().is_none())
    }

    /// Lets a place have the focus, and says whether it has.
    pub fn spot(&mut self, spot: Spot, rect: Rect) -> bool {
        self.spots.push(Placed { spot, rect, is_shown: true });
        self.focus == spot
    }

    /// Lets the mouse press a place, and says whether it is over it.
    pub fn button(&mut self, rect: Rect, act: Act) -> bool {
        self.buttons.add(rect, act)
    }

    /// A button that is one mark in a little frame.
    pub fn arrow(&mut self, rect: Rect, mark: &str, act: Option<Act>) {
        let colour = match act.map(|act| self.button(rect, act)) {
            Some(true) => GOLD,
            Some(false) => PLAIN,
            None => FADED,
        };
        self.rimmed(rect, RIM, WELL);
        self.text(rect.moved(1, 0), Align::Centre, mark, colour);
    }

    /// A button's name and what it does, cut from the left of `room`. The mouse can press it.
    pub fn hint(&mut self, room: &mut Rect, key: Cap, does: &str, act: Act) {
        let rect = room.cut_left(hint_width(key, does).min(room.width));
        room.cut_left(7);
        if rect.width > cap_width(key) {
            let colour = if self.button(rect, act) { GOLD } else { PLAIN };
            self.painter.hint(rect, key, does, colour);
        }
    }

    /// The screen's one card, which scrolls if it is longer than `room`.
    pub fn card(&mut self, mut room: Rect, card: &Card) {
        self.card_left = (!self.canvas.is_upright()).then_some(room.x - 2);
        let strips = card.strips(room.width, self.leading());
        let is_long = height(&strips) > room.height;
        let foot = room.cut_bottom(if is_long { CAP } else { 0 });
        let fits_from = |first: &usize| height(&strips[*first..]) <= room.height;
        self.most_scroll = (0..strips.len()).find(fits_from).unwrap_or(0);
        self.scroll = self.scroll.min(self.most_scroll);
        self.strips_shown = room.height / self.leading();
        let shown = &strips[self.scroll..];
        self.strips(room, shown);
        if is_long {
            let leap = (self.strips_shown - 1).max(1);
            let up = (self.scroll > 0).then_some(Act::Scroll(-leap));
            let down = (self.scroll < self.most_scroll).then_some(Act::Scroll(leap));
            let mut rest = self.pager(foot, [up, down]);
            let key = self.keys.scroll;
            let mut hint = rest.cut_right(cap_width(key) + 3);
            self.key_cap(&mut hint, key);
            self.text(rest.moved(-3, 0), Align::Right, "More", QUIET);
        }
    }

    /// Arrows up and down at the right of `foot`. Returns the rest of it.
    fn pager(&mut self, mut foot: Rect, [up, down]: [Option<Act>; 2]) -> Rect {
        self.arrow(foot.cut_right(CAP + 2), "▼", down);
        foot.cut_right(1);
        self.arrow(foot.cut_right(CAP + 2), "▲", up);
        foot
    }

    /// A list, a page at a time: it holds still under the mouse, as one that slid would not.
    /// `rows` are the spots' numbers. Returns the place among them of each that is in sight.
    pub fn list(&mut self, mut room: Rect, rows: &[usize], pitch: i32) -> Vec<(usize, Rect)> {
        let pitch = self.row_pitch(pitch);
        let is_long = rows.len() as i32 * pitch > room.height;
        let foot = room.cut_bottom(if is_long { CAP } else { 0 });
        let per_page = (room.height / pitch).max(1) as usize;
        let at = rows.iter().position(|row| Spot::Row(*row) == self.focus).unwrap_or(0);
        let first = at / per_page * per_page;
        let mut shown = Vec::new();
        for (at, &row) in rows.iter().enumerate() {
            let rect = Rect { height: pitch, ..room }.moved(0, (at as i32 - first as i32) * pitch);
            let is_shown = (first..first + per_page).contains(&at);
            self.spots.push(Placed { spot: Spot::Row(row), rect, is_shown });
            shown.extend(is_shown.then_some((at, rect)));
            if Spot::Row(row) == self.focus {
                self.glow(rect);
            }
        }
        if is_long {
            let turn = |to: Option<usize>| Some(Act::Focus(Spot::Row(*rows.get(to?)?)));
            let rest =
                self.pager(foot, [turn(first.checked_sub(per_page)), turn(Some(first + per_page))]);
            let pages = format!("{}/{}", first / per_page + 1, rows.len().div_ceil(per_page));
            self.text(Rect { height: LINE + 2, ..rest }.moved(-3, 0), Align::Right, &pages, QUIET);
        }
        shown
    }
}

fn upper(body: Rect) -> Rect {
    Rect { height: body.height * 11 / 20, ..body }
}
