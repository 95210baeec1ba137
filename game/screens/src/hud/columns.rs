//! The room that every mode's HUD shares out, and the news that takes what is left of it.

use gloam_art::Rgb;

use super::Feed;
use super::feed::Shown;
use crate::layout::{Align, LINE, Painter, width, wrapped};
use crate::palette::{INK, PLAIN, faded};
use crate::{Canvas, Rect};

/// The left column stops this far short of the middle.
const CROSSHAIR_ROOM: i32 = 12;
const MOST_LINES: usize = 6;

/// What is still free. Each part cuts its room from a column, most needed first, so that nothing
/// overlaps however small the pane is.
#[derive(Clone, Copy)]
pub struct Columns {
    /// The pane, less its margin.
    pub whole: Rect,
    pub left: Rect,
    pub right: Rect,
}

impl Columns {
    pub fn of(canvas: Canvas) -> Self {
        let (margin, column) = if canvas.is_cramped() { (4, 120) } else { (8, 160) };
        let whole = canvas.rect().inset(margin, margin);
        let mut left = whole;
        let right = left.cut_right(column);
        left.width = (whole.width / 2 - CROSSHAIR_ROOM).min(column + 70);
        Self { whole, left, right }
    }

    /// Gives up all that is level with the top of something wide, or under it.
    pub fn end_above(&mut self, wide: Rect) {
        for column in [&mut self.left, &mut self.right] {
            column.cut_bottom((column.bottom() - wide.y).max(0));
        }
    }

    /// Draws the feed's banner within `middle`, the log at the left and the feed's lines at the right.
    pub fn tell(&mut self, painter: &mut Painter, middle: Rect, feed: &Feed, log: &[&str]) {
        self.announce(painter, middle, feed);
        let log = log.iter().rev().map(|&line| (line.to_owned(), PLAIN, u8::MAX));
        stack(painter, &mut self.left, Align::Left, log);
        stack(painter, &mut self.right, Align::Right, latest(feed));
    }

    /// The same for a pane whose right is taken.
    pub fn tell_at_left(&mut self, painter: &mut Painter, middle: Rect, feed: &Feed) {
        self.announce(painter, middle, feed);
        stack(painter, &mut self.left, Align::Left, latest(feed));
    }

    fn announce(&mut self, painter: &mut Painter, middle: Rect, feed: &Feed) {
        let banner = feed.banner().and_then(|banner| draw_banner(painter, middle, &banner));
        for column in [&mut self.left, &mut self.right] {
            let floor = banner.filter(|rect| rect.meets(*column)).map_or(3 * LINE, Rect::bottom);
            column.cut_top((floor - column.y).max(0));
        }
    }
}

fn latest(feed: &Feed) -> impl Iterator<Item = (String, Rgb, u8)> {
    feed.lines().into_iter().take(MOST_LINES).map(|it| (it.words, it.colour, it.strength))
}

/// The most that a banner covers.
pub fn band(canvas: Canvas, middle: Rect) -> Rect {
    Rect { y: canvas.height * 27 / 100, height: canvas.height * 21 / 100, ..middle.middle(300, 1) }
}

/// Piles lines up from the bottom of `room`, the first lowest, while they fit whole.
fn stack(
    painter: &mut Painter,
    room: &mut Rect,
    align: Align,
    lines: impl Iterator<Item = (String, Rgb, u8)>,
) {
    room.cut_bottom(2);
    for (words, colour, strength) in lines {
        let parts = wrapped(&words, room.width - 4);
        if parts.len() as i32 * LINE > room.height {
            return;
        }
        let block = room.cut_bottom(parts.len() as i32 * LINE);
        write_if_free(painter, block, align, &parts, (colour, strength));
    }
}

/// Writes lines from the top of `block`, unless something more pressing has any of their room.
pub fn write_if_free(
    painter: &mut Painter,
    mut block: Rect,
    align: Align,
    lines: &[String],
    (colour, strength): (Rgb, u8),
) {
    painter.if_free(|painter| {
        for line in lines {
            painter.backed_text(block.cut_top(LINE), align, line, colour, strength);
        }
    });
}

/// Draws between the floor's title and the crosshair, and returns what it covered. Text that would
/// reach the crosshair is left for the journal.
fn draw_banner(painter: &mut Painter, middle: Rect, banner: &Shown) -> Option<Rect> {
    let band = band(painter.canvas, middle);
    let [mut heading, detail] =
        [&banner.words, banner.detail].map(|it| wrapped(it, band.width - 8));
    heading.truncate(((band.height - 4) / LINE) as usize);
    let is_large = heading.len() == 1
        && 2 * width(&banner.words) <= band.width
        && !painter.canvas.is_cramped();
    let pitch = if is_large { 2 * LINE } else { LINE };
    let heading_height = heading.len() as i32 * pitch;
    let fits = heading_height + detail.len() as i32 * LINE + 4 <= band.height;
    let detail = if fits { &detail[..] } else { &[] };
    let covered = Rect { height: heading_height + detail.len() as i32 * LINE + 4, ..band };
    let covered = painter.claim_near(covered, LINE)?;
    let (mut strip, alpha) = (covered, (u16::from(banner.strength) * 7 / 8) as u8);
    let [left, right] =
        [Rect::cut_left, Rect::cut_right].map(|end| end(&mut strip, band.width / 6));
    painter.shade(left, INK, [alpha / 2, alpha]);
    painter.shade(right, INK, [alpha, alpha / 2]);
    painter.tint(strip, INK, alpha);
    let mut room = covered.inset(0, 2);
    for line in &heading {
        painter.title(
            room.cut_top(pitch),
            Align::Centre,
            line,
            faded(banner.colour, banner.strength),
        );
    }
    for line in detail {
        painter.text(room.cut_top(LINE), Align::Centre, line, faded(PLAIN, banner.strength));
    }
    Some(covered)
}
