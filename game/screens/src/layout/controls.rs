//! Buttons, sliders, switches, tabs and scroll bars, and the marks of the focus.

use std::ops::Range;

use gloam_art::{Rgb, Sprite};

use super::lettering::LINE;
use super::painter::{Align, Painter};
use crate::palette::{EMBER, FADED, GOLD, GOOD, INK, PLAIN, QUIET, RIM, WELL};
use crate::{Look, Point, Rect};

/// The least height of a button.
pub const BUTTON: i32 = LINE + 6;

/// The width of a switch.
pub const SWITCH: i32 = 18;

/// The least height of a row that a finger presses.
pub const FINGER: i32 = 22;

/// The width of a slider's knob.
const KNOB: i32 = 5;

/// How a control stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// It can be used.
    #[default]
    Idle,
    /// It has the focus, or the mouse is over it.
    Focused,
    /// It cannot be used.
    Disabled,
}

impl Mood {
    /// That of a control which can be used.
    pub fn of(has_focus: bool) -> Self {
        if has_focus { Self::Focused } else { Self::Idle }
    }

    /// The colour of its words.
    pub fn colour(self) -> Rgb {
        [PLAIN, GOLD, FADED][self as usize]
    }
}

impl Painter {
    /// A button with a label. Returns the room inside it, for a value, a slider or a switch.
    pub fn button(&mut self, rect: Rect, align: Align, label: &str, mood: Mood) -> Rect {
        let frame = if mood == Mood::Focused { Sprite::ButtonFocused } else { Sprite::Button };
        self.put(rect, Look::Frame(frame));
        let inside = rect.inset(6, 3);
        self.text(inside, align, label, mood.colour());
        inside
    }

    /// A track across `room`, with a knob at a `share` of the way from 0 to 1.
    pub fn slider(&mut self, room: Rect, share: f32, mood: Mood) {
        let along = ((room.width - KNOB) as f32 * share.clamp(0.0, 1.0)).round() as i32;
        let track = room.middle(room.width, 5);
        self.rimmed(track, INK, RIM);
        let level = [QUIET, GOLD, FADED][mood as usize];
        self.fill(Rect { width: along, ..track.inset(1, 1) }, level);
        let knob = Rect { width: KNOB, ..room.middle(room.width, 9) }.moved(along, 0);
        self.rimmed(knob, INK, mood.colour());
    }

    /// A switch at the right of `room`, whose knob is at the right when it is on.
    pub fn switch(&mut self, mut room: Rect, is_on: bool, mood: Mood) {
        let mut track = room.cut_right(SWITCH).middle(SWITCH, 9);
        let is_lit = is_on && mood != Mood::Disabled;
        self.rimmed(track, INK, if is_lit { GOOD.shaded(0.6) } else { RIM });
        let knob = if is_on { track.cut_right(9) } else { track.cut_left(9) };
        self.rimmed(knob, INK, mood.colour());
    }

    /// One of a row of tabs. Returns where its name went.
    pub fn tab(&mut self, rect: Rect, name: &str, is_open: bool, is_under_mouse: bool) -> Rect {
        if is_open {
            self.fill(rect, EMBER);
            self.fill({ rect }.cut_bottom(1), GOLD);
        }
        let colour = match (is_open, is_under_mouse) {
            (true, _) => GOLD,
            (false, true) => PLAIN,
            (false, false) => QUIET,
        };
        self.text(Rect { height: rect.height - 1, ..rect }, Align::Centre, name, colour)
    }

    /// Marks the row that has the focus.
    pub fn glow(&mut self, rect: Rect) {
        self.fill(rect, EMBER);
        self.fill(Rect { width: 1, ..rect }, GOLD);
    }

    /// Brackets round the corners of what has the focus.
    pub fn cursor(&mut self, around: Rect) {
        const ARM: i32 = 5;
        let rect = around.inset(-1, -1);
        self.tint(around, Rgb::WHITE, 10);
        for (x, arm_x) in [(rect.x, rect.x), (rect.right() - 2, rect.right() - ARM)] {
            for (y, arm_y) in [(rect.y, rect.y), (rect.bottom() - 2, rect.bottom() - ARM)] {
                self.fill(Rect::new(arm_x, y, ARM, 2), Rgb::WHITE);
                self.fill(Rect::new(x, arm_y, 2, ARM), Rgb::WHITE);
            }
        }
    }

    /// An upright bar for a list of `total` rows, unless all of them are `shown`.
    pub fn scroll_bar(&mut self, track: Rect, shown: Range<usize>, total: usize) {
        if shown.len() >= total {
            return;
        }
        let part = |length: i32, rows: usize, of: usize| (length as usize * rows / of) as i32;
        let height = part(track.height.max(0), shown.len(), total).max(6).min(track.height);
        let hidden = total - shown.len();
        let down = part(track.height - height, shown.start.min(hidden), hidden);
        self.fill(track, WELL);
        self.fill(Rect { height, ..track }.moved(0, down), QUIET);
    }
}

/// The share from 0 to 1 that a slider in `room` takes when it is pressed at a place.
pub fn share_at(room: Rect, at: Point) -> f32 {
    ((at.x - room.x - KNOB / 2) as f32 / (room.width - KNOB).max(1) as f32).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Canvas;

    fn topmost(draw: impl FnOnce(&mut Painter)) -> Option<Rect> {
        let mut painter = Painter::new(Canvas::LEAST);
        draw(&mut painter);
        painter.page.widgets.last().map(|widget| widget.rect)
    }

    #[test]
    fn pressing_a_sliders_knob_leaves_it_where_it_is() {
        let room = Rect::new(10, 10, 105, 12);
        for share in [0.0, 0.25, 1.0] {
            let knob = topmost(|painter| painter.slider(room, share, Mood::Idle)).unwrap();
            assert!(room.holds(knob));
            assert_eq!(share_at(room, knob.centre()), share);
        }
    }

    #[test]
    fn a_scroll_bars_thumb_runs_from_end_to_end_and_a_short_list_has_none() {
        let track = Rect::new(0, 10, 3, 100);
        let thumb = |shown, total| topmost(|painter| painter.scroll_bar(track, shown, total));
        assert_eq!(thumb(0..5, 20), Some(Rect::new(0, 10, 3, 25)));
        assert_eq!(thumb(995..1000, 1000), Some(Rect::new(0, 104, 3, 6)));
        assert_eq!(thumb(0..5, 5), None);
    }
}
