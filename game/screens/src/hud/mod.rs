//! What each player is told over their own pane while they play.
//!
//! Each part cuts its room from a column at the left or the right, most needed first, so that
//! nothing overlaps however small the pane is.

mod actions;
mod boss;
mod feed;
mod loot;
mod news;
mod party;
mod tracker;
mod vitals;

use gloam_art::Rgb;

pub use self::feed::Feed;
use self::feed::Shown;
use crate::layout::{Align, LINE, Painter, width, wrapped};
use crate::palette::{INK, PLAIN, faded};
use crate::{Page, Rect, View};

/// The left column stops this far short of the middle.
const CROSSHAIR_ROOM: i32 = 12;

/// What the HUD needs from the window, besides the [`View`].
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    /// The names of the player's buttons.
    pub keys: HudKeys<'a>,
    /// What has lately happened.
    pub feed: &'a Feed,
    /// The latest lines of the party's log, oldest first.
    pub log: &'a [&'a str],
    /// The width and height, in units, of what the window draws in the top right corner.
    pub corner: (i32, i32),
    /// Whether the player holds the button for the scoreboard.
    pub shows_scores: bool,
}

/// The names of the buttons that the HUD hints at. Three letters fit under a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HudKeys<'a> {
    /// Those of the four skill slots.
    pub skills: [&'a str; 4],
    /// The one that drinks a healing potion.
    pub drink: &'a str,
    /// The one that uses the supply that is ready to hand.
    pub ready: &'a str,
    /// The one that reloads.
    pub reload: &'a str,
    /// The one that leads to the skills screen.
    pub screens: &'a str,
    /// Those that pick a draft's cards, from the left.
    pub cards: [&'a str; 3],
    /// The one that is held for the scoreboard.
    pub scores: &'a str,
}

impl Hud<'_> {
    /// What to draw. The view's canvas should come from [`Canvas::of_hud`](crate::Canvas::of_hud).
    pub fn page(&self, view: &View) -> Page {
        let mut painter = Painter::new(view.canvas);
        let (margin, column) = if view.canvas.is_cramped() { (4, 120) } else { (8, 160) };
        let whole = view.canvas.rect().inset(margin, margin);
        let mut left = whole;
        let mut right = left.cut_right(column);
        left.width = (whole.width / 2 - CROSSHAIR_ROOM).min(column + 70);

        vitals::draw(view, &mut painter, &mut left, &self.keys);
        actions::draw(view, &mut painter, &mut right, &self.keys);
        let party = party::draw(view, &mut painter, left);
        left.cut_top(party.height);
        right.cut_top((self.corner.1 - margin + 2).max(0));
        let middle = whole.inset(party.width.max(self.corner.0 - margin) + 2, 0);
        boss::draw(view, &mut painter, middle);

        let banner = self.feed.banner().map(|banner| draw_banner(&mut painter, middle, &banner));
        for column in [&mut left, &mut right] {
            let floor = banner.filter(|rect| rect.meets(*column)).map_or(3 * LINE, Rect::bottom);
            column.cut_top((floor - column.y).max(0));
        }
        let log = self.log.iter().rev().map(|&line| (line.to_owned(), PLAIN, u8::MAX));
        stack(&mut painter, &mut left, Align::Left, log);
        let lines =
            self.feed.lines().into_iter().take(6).map(|it| (it.words, it.colour, it.strength));
        stack(&mut painter, &mut right, Align::Right, lines);
        if !loot::draw(view, &mut painter, right) {
            tracker::draw(view, &mut painter, right);
        }
        painter.page
    }
}

/// Answers the button of one of the draft's cards, counted from the left.
pub fn pick_card(_view: &View, _card: usize) -> crate::Outcome {
    crate::Outcome::default()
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
        for part in parts.iter().rev() {
            painter.backed_text(room.cut_bottom(LINE), align, part, colour, strength);
        }
    }
}

/// Draws between the floor's title and the crosshair, and returns what it covered. Text that would
/// reach the crosshair is left for the journal.
fn draw_banner(painter: &mut Painter, middle: Rect, banner: &Shown) -> Rect {
    let height = painter.canvas.height;
    let band = Rect { y: height * 27 / 100, height: height * 21 / 100, ..middle.middle(300, 1) };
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
    for narrowing in [0, 1, 2] {
        painter.tint(covered.inset(narrowing * band.width / 12, 0), INK, banner.strength / 2);
    }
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
    covered
}
