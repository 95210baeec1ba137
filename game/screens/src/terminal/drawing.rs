//! Lays the console over the top of the screen.

use gloam_art::Rgb;

use super::{Entry, Terminal, Tone};
use crate::layout::{Align, LINE, Painter, width, wrapped};
use crate::palette::{ALARM, GOLD, INK, MAGIC, PLAIN, QUIET, WELL};
use crate::{Canvas, Page, Rect};

/// The least width of the column of names.
const NAMES: i32 = 132;
const MARGIN: i32 = 5;

impl Terminal {
    /// What it looks like.
    pub fn page(&self, canvas: Canvas) -> Page {
        let mut painter = Painter::new(canvas);
        let mut room = canvas.rect().cut_top(canvas.height * 3 / 5);
        painter.tint(room, INK, 248);
        painter.fill(room.cut_bottom(1), GOLD);
        self.draw_line(&mut painter, room.cut_bottom(LINE + 5));

        let mut room = room.inset(MARGIN, 2);
        let track = room.cut_right(2);
        room.cut_right(MARGIN);
        let end = self.entries.len() - self.scrolled;
        let whole = self
            .entries
            .range(..end)
            .rev()
            .take_while(|it| draw_entry(&mut painter, &mut room, it));
        let start = end - whole.count();
        painter.scroll_bar(track, start..end, self.entries.len());
        painter.page
    }

    /// A line that is too long slides left, so that the caret stays in sight.
    fn draw_line(&self, painter: &mut Painter, strip: Rect) {
        painter.fill(strip, WELL);
        let mut room = strip.inset(MARGIN, 0);
        painter.text(room.cut_left(width("> ")), Align::Left, ">", GOLD);
        let (mut before, mut after) = (self.line.before_caret(), self.line.after_caret());
        while width(&before) > room.width - 2 {
            before.remove(0);
        }
        while width(&before) + width(&after) > room.width {
            after.pop();
        }
        painter.text(room, Align::Left, &format!("{before}{after}"), PLAIN);
        painter.fill(Rect::new(room.x + width(&before) - 1, room.y + 2, 1, LINE + 1), GOLD);
    }
}

/// Draws upward from the foot of the room, and says whether all of the entry fitted.
fn draw_entry(painter: &mut Painter, room: &mut Rect, entry: &Entry) -> bool {
    let indent = match entry.name.as_str() {
        "" => 0,
        name => (width(name) + 2 * MARGIN).max(NAMES).min(room.width * 3 / 4),
    };
    let mut lines = wrapped(&entry.words, room.width - indent);
    lines.resize(lines.len().max(1), String::new());
    for (index, line) in lines.iter().enumerate().rev() {
        if room.height < LINE {
            return false;
        }
        let mut row = room.cut_bottom(LINE);
        let name = row.cut_left(indent);
        if index == 0 {
            painter.text(name, Align::Left, &entry.name, MAGIC);
        }
        painter.text(row, Align::Left, line, colour(entry.tone));
    }
    true
}

fn colour(tone: Tone) -> Rgb {
    match tone {
        Tone::Typed => QUIET,
        Tone::Told => PLAIN,
        Tone::Refused => ALARM,
    }
}
