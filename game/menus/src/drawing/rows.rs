//! Each kind of row.

use gloam_screens::layout::{Align, BUTTON, LINE, Mood, SWITCH, drawable, width};
use gloam_screens::palette::{EMBER, FADED, GOLD, INK, PLAIN, QUIET, RIM, WELL};
use gloam_screens::{Look, Rect};

use super::list::MARGIN;
use super::{Hit, Part, Sheet};
use crate::form::{Kind, Row};
use crate::menu::Panel;
use crate::order::Order;

/// The width of one of a dial's arrows.
const ARROW: i32 = 8;
/// The room for a slider's number.
const FIGURE: i32 = 27;
/// A slider is no wider than this, nor a dial unless its value needs more.
const CONTROL: i32 = 124;

/// Where a row is in its panel.
#[derive(Clone, Copy)]
pub struct Spot {
    pub panel: Panel,
    pub choice: usize,
    pub has_focus: bool,
    pub column: usize,
}

impl Sheet {
    pub fn row(&mut self, rect: Rect, row: &Row, spot: Spot) {
        let mood = Mood::of(spot.has_focus);
        if let Kind::Keys(keys) = &row.kind {
            return self.keys(rect, keys, spot);
        }
        self.part(rect, spot, Part::Whole);
        match row.kind {
            Kind::Button => {
                let height = BUTTON.max(rect.height - 1);
                self.button(Rect { height, ..rect }, Align::Centre, &row.label, mood);
            }
            Kind::Field(caret) => {
                self.field(Rect { height: rect.height - 2, ..rect }, row, caret, mood);
            }
            _ => self.line(rect, row, spot),
        }
    }

    fn part(&mut self, rect: Rect, spot: Spot, part: Part) -> bool {
        self.hit(rect, spot.panel, Hit::Row(spot.choice, part))
    }

    fn line(&mut self, rect: Rect, row: &Row, spot: Spot) {
        let (mood, mut room) = (Mood::of(spot.has_focus), rect.inset(MARGIN, 0));
        if spot.has_focus {
            self.glow(rect);
        }
        if let Some(picture) = &row.picture {
            let side = rect.height - if row.detail.is_some() { 3 } else { 1 };
            let place = room.cut_left(side).middle(side, side);
            match *picture {
                Look::Icon { icon, is_dim } => self.icon(place, icon, is_dim),
                _ => self.put(place, picture.clone()),
            }
            room.cut_left(if row.detail.is_some() { 4 } else { 1 });
        }
        if let Some(detail) = &row.detail {
            room = room.middle(room.width, 2 * LINE);
            self.text(room.cut_bottom(LINE), Align::Left, detail, QUIET);
        }
        let most = room.width - if row.label.is_empty() { 0 } else { width(&row.label) + 2 };
        let usual = if row.label.is_empty() { most } else { (room.width * 3 / 5).min(CONTROL) };
        let control = usual.min(most);
        match &row.kind {
            Kind::Dial(value) => {
                let needed = (width(value) + 2 * ARROW).clamp(control, most.max(control));
                self.dial(room.cut_right(needed), value, spot);
            }
            &Kind::Switch(is_on) => self.switch(room.cut_right(SWITCH), is_on, mood),
            Kind::Slider(share, figure) => {
                let mut track = room.cut_right(control);
                self.text(track.cut_right(FIGURE), Align::Right, figure, mood.colour());
                self.slider(track, *share, mood);
                self.part(track.inset(-2, 0), spot, Part::Track(track));
            }
            _ => {}
        }
        if let Some((state, colour)) = &row.state {
            self.text(room.cut_right(width(state) + 2), Align::Right, state, *colour);
        }
        let colour = if row.is_dim && !spot.has_focus { FADED } else { mood.colour() };
        self.text(room, Align::Left, &row.label, colour);
    }

    fn dial(&mut self, mut room: Rect, value: &str, spot: Spot) {
        for (rect, mark, step) in [(room.cut_left(ARROW), "◀", -1), (room.cut_right(ARROW), "▶", 1)]
        {
            let margin = if self.is_touch { ARROW } else { 2 };
            let is_under_mouse = self.part(rect.inset(-margin, 0), spot, Part::Arrow(step));
            let colour = match (is_under_mouse, spot.has_focus) {
                (true, _) => PLAIN,
                (false, true) => GOLD,
                (false, false) => FADED,
            };
            self.text(rect, if step < 0 { Align::Left } else { Align::Right }, mark, colour);
        }
        self.text(room.inset(-2, 0), Align::Centre, value, Mood::of(spot.has_focus).colour());
    }

    fn keys(&mut self, rect: Rect, keys: &[(String, Order)], spot: Spot) {
        let edge = |column: usize| rect.x + (rect.width + 1) * column as i32 / keys.len() as i32;
        for (column, (label, _)) in keys.iter().enumerate() {
            let key = Rect::new(
                edge(column),
                rect.y,
                edge(column + 1) - edge(column) - 1,
                rect.height - 1,
            );
            let has_focus = spot.has_focus && column == spot.column.min(keys.len() - 1);
            self.part(key, spot, Part::Key(column));
            match has_focus {
                true => self.rimmed(key, GOLD, EMBER),
                false => self.fill(key, WELL),
            }
            self.text(key.moved(1, 0), Align::Centre, label, Mood::of(has_focus).colour());
        }
    }

    /// Words that are too long for the box slide along, to keep the caret in it.
    fn field(&mut self, rect: Rect, row: &Row, caret: usize, mood: Mood) {
        self.rimmed(rect, if mood == Mood::Focused { GOLD } else { RIM }, INK);
        let room = rect.inset(MARGIN, 0);
        let letters: Vec<String> =
            row.label.chars().map(|it| drawable(&it.to_string()).into()).collect();
        let across =
            |from: usize, to: usize| letters[from..to].iter().map(|it| width(it)).sum::<i32>();
        let first = (0..=caret).find(|&first| across(first, caret) < room.width).unwrap_or(caret);
        let end = (caret..=letters.len()).take_while(|&end| across(first, end) < room.width).last();
        let words =
            self.text(room, Align::Left, &letters[first..end.unwrap_or(caret)].concat(), PLAIN);
        if let Some(prompt) = row.state.as_ref().filter(|_| letters.is_empty()) {
            self.text(room.inset(3, 0), Align::Left, &prompt.0, prompt.1);
        }
        self.fill(Rect::new(room.x + across(first, caret), words.y, 1, LINE - 1), GOLD);
    }
}
