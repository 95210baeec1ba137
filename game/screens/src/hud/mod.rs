//! What each player is told over their own pane while they play.

mod actions;
mod arena;
mod blows;
mod boss;
mod columns;
pub(crate) mod cores;
pub(crate) mod crosshair;
mod descent;
mod draft;
mod feed;
mod hints;
mod loot;
pub(crate) mod map;
mod markers;
mod memory;
pub(crate) mod minimap;
mod news;
mod notices;
pub(crate) mod party;
mod scene;
mod scores;
mod siege;
pub(crate) mod thumbs;
pub(crate) mod toolbar;
mod tracker;
pub(crate) mod verdict;
mod vitals;
mod watcher;

use gloam_settings::Settings;
use gloam_sim::Mode;

pub(crate) use self::columns::Columns;
pub use self::draft::{pick_card, reroll_cards};
pub use self::feed::Feed;
pub use self::map::{Automap, Knowledge, storey_of};
pub use self::memory::Memory;
pub use self::notices::Notice;
pub use self::scene::{Eye, Scene};
pub use self::thumbs::{Landing, Thumbing, Thumbs};
pub use self::watcher::Playback;
use crate::layout::Painter;
use crate::{Console, HudKeys, Outcome, Page, Point, View};

/// What the HUD needs from the window, besides the [`View`].
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    /// The player's buttons.
    pub keys: HudKeys<'a>,
    /// What has lately happened to them.
    pub memory: &'a Memory,
    /// What they want shown.
    pub settings: &'a Settings,
    /// The frame that it lies over.
    pub scene: Scene<'a>,
    /// What they have to do with the seat's hero.
    pub part: Part<'a>,
    /// Whether the camera has left the hero, and flies freely.
    pub is_roaming: bool,
    /// Their console, if they are the Master.
    pub console: Option<&'a Console>,
    /// The latest lines of the party's log, oldest first.
    pub log: &'a [&'a str],
    /// What a fixture has just told them.
    pub message: Option<&'a str>,
    /// What they must know about the match itself.
    pub notice: Option<Notice<'a>>,
    /// Whether they hold the button for the scoreboard.
    pub shows_scores: bool,
    /// The storey on show, if they have opened the whole map.
    pub open_map: Option<u8>,
    /// Where their mouse is, if it is free to point.
    pub pointer: Option<Point>,
    /// Their fingers, if they play by touch.
    pub thumbs: Option<&'a Thumbs>,
}

/// What a player has to do with their seat's hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part<'a> {
    /// They play it.
    Steers,
    /// A bot does, and is about this.
    Rides(&'a str),
    /// It is somebody else's, or a replay's.
    Watches(Option<Playback>),
}

impl Hud<'_> {
    /// What to draw. The view's canvas should come from [`Canvas::of_hud`](crate::Canvas::of_hud).
    pub fn page(&self, view: &View) -> Page {
        let mut painter = Painter::new(view.canvas);
        if self.thumbs.is_some() {
            thumbs::reserve(view, &mut painter, self);
        }
        if self.is_roaming {
            if let Part::Watches(playback) = self.part {
                watcher::draw(&mut painter, self, playback);
            }
        } else if let Some(console) = self.console {
            return console.page_with(view, &self.memory.feed, |painter| {
                notices::draw_alerts(view, painter, self);
                notices::draw_part(view, painter, self);
            });
        } else {
            self.draw(view, &mut painter);
        }
        self.thumbs.inspect(|thumbs| thumbs::draw(view, &mut painter, self, thumbs));
        painter.page
    }

    /// Answers a click on a draft's card or on one of the mouse's buttons. A console has its own.
    pub fn click(&self, view: &View, at: Point) -> Outcome {
        match toolbar::tools(view, self).find(|tool| tool.rect.has(at)) {
            Some(tool) => tool.outcome(),
            None => draft::Hand::of(view, &self.keys)
                .map_or_else(Outcome::default, |hand| hand.click(view, at)),
        }
    }

    /// What has a fixed place comes first, and the rest take free room in the order of their need.
    fn draw(&self, view: &View, painter: &mut Painter) {
        let draw_edges = match (view.mode(), self.open_map) {
            (Mode::Descent, _) if self.scene.is_wiped => return verdict::draw_wipe(view, painter),
            (Mode::Descent, Some(storey)) => {
                return map::draw_over_play(view, painter, self, storey);
            }
            (Mode::Descent, None) => descent::draw_edges,
            _ if self.shows_scores => return scores::draw_over_play(view, painter),
            (Mode::Siege, _) => siege::draw_edges,
            (Mode::Arena, _) => arena::draw_edges,
        };
        crosshair::draw(view, painter, self);
        let mut columns = Columns::of(view.canvas);
        let middle = painter.reserving(|painter| draw_edges(view, painter, self, &mut columns));
        notices::draw(view, painter, self);
        columns.tell(painter, middle, &self.memory.feed, self.log);
        if view.mode() == Mode::Descent {
            descent::draw_asides(view, painter, self, columns.right);
        }
        markers::draw(view, painter, self);
    }
}
