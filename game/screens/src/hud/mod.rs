//! What each player is told over their own pane while they play.

mod feed;
mod party;
mod vitals;

pub use self::feed::Feed;
use crate::layout::Painter;
use crate::{Page, View};

/// What the HUD needs from the window, besides the [`View`].
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    /// The names of the player's buttons.
    pub keys: HudKeys,
    /// What has lately happened.
    pub feed: &'a Feed,
    /// The latest lines of the party's log, oldest first.
    pub log: &'a [&'a str],
    /// The width and height, in units, of what the window draws in the top right corner.
    pub corner: (i32, i32),
}

/// The names of the buttons that the HUD hints at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HudKeys {
    /// Those of the four skill slots.
    pub skills: [&'static str; 4],
    /// The one that drinks a healing potion.
    pub drink: &'static str,
    /// The one that reloads.
    pub reload: &'static str,
    /// The one that opens the screens.
    pub screens: &'static str,
}

impl Hud<'_> {
    /// What to draw. The view's canvas should come from [`Canvas::of_hud`](crate::Canvas::of_hud).
    pub fn page(&self, view: &View) -> Page {
        let mut painter = Painter::new(view.canvas);
        let margin = if view.canvas.is_cramped() { 4 } else { 8 };
        let room = view.canvas.rect().inset(margin, margin);
        vitals::draw(view, &mut painter, room);
        party::draw(view, &mut painter, room);
        painter.page
    }
}
