//! The result of a match, and what can be done next.

use gloam_sim::{Command, Mode};

use crate::hud::verdict;
use crate::layout::{Align, BUTTON, Mood, Painter};
use crate::palette::{EMBER, GOLD, RIM, WELL};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View};

const ACROSS: i32 = 84;
const GAP: i32 = 6;

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [title, foot] = verdict::draw(view, sheet, body);
    // The focus starts on no button, so that the last presses of the fight choose nothing.
    sheet.is_focus_above = sheet.spot(Spot::Row(0), title);
    let again = Act::Order(Command::NewRun);
    let buttons = match view.mode() {
        Mode::Descent => [("Next tier", again), ("Stay a while", Act::Close)],
        Mode::Siege | Mode::Arena => [("Rematch", again), ("Leave", Act::Leave)],
    };
    let mut row = foot.middle(2 * ACROSS + GAP, foot.height);
    for (number, (label, act)) in (1..).zip(buttons) {
        let rect = Rect { width: ACROSS, ..row.cut_left(ACROSS + GAP) };
        let has_focus = sheet.spot(Spot::Row(number), rect);
        draw_button(sheet, rect, label, has_focus);
        if has_focus {
            sheet.choices = vec![Choice::at_once(Choice::new(label, act))];
        }
    }
}

/// Under a full table in a small pane, there is no room for a frame.
fn draw_button(painter: &mut Painter, rect: Rect, label: &str, has_focus: bool) {
    let mood = Mood::of(has_focus);
    if rect.height >= BUTTON {
        painter.button(rect, Align::Centre, label, mood);
    } else {
        let (rim, floor) = if has_focus { (GOLD, EMBER) } else { (RIM, WELL) };
        painter.rimmed(rect, rim, floor);
        painter.text(rect, Align::Centre, label, mood.colour());
    }
}
