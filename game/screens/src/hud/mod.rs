//! What each player is told over their own pane while they play.

mod actions;
mod arena;
mod boss;
mod columns;
pub(crate) mod cores;
mod descent;
mod draft;
mod feed;
mod loot;
pub(crate) mod minimap;
mod news;
pub(crate) mod party;
pub(crate) mod scores;
mod siege;
mod tracker;
mod vitals;

use gloam_sim::Mode;

pub(crate) use self::columns::Columns;
pub use self::draft::{pick_card, reroll_cards};
pub use self::feed::Feed;
use crate::layout::Painter;
use crate::{HudKeys, Outcome, Page, Point, View};

/// What the HUD needs from the window, besides the [`View`].
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    /// The names of the player's buttons.
    pub keys: HudKeys<'a>,
    /// What has lately happened.
    pub feed: &'a Feed,
    /// The latest lines of the party's log, oldest first.
    pub log: &'a [&'a str],
    /// The width and height, in units, of what the window draws in the top right corner in
    /// Descent.
    pub corner: (i32, i32),
    /// Whether the player holds the button for the scoreboard.
    pub shows_scores: bool,
}

impl Hud<'_> {
    /// What to draw. The view's canvas should come from [`Canvas::of_hud`](crate::Canvas::of_hud).
    pub fn page(&self, view: &View) -> Page {
        let mut painter = Painter::new(view.canvas);
        match view.mode() {
            Mode::Descent => descent::draw(view, &mut painter, self),
            Mode::Siege => siege::draw(view, &mut painter, self),
            Mode::Arena => arena::draw(view, &mut painter, self),
        }
        painter.page
    }

    /// Answers a click, which only the draft has any use for.
    pub fn click(&self, view: &View, at: Point) -> Outcome {
        draft::Hand::of(view, &self.keys).map_or_else(Outcome::default, |hand| hand.click(view, at))
    }
}
