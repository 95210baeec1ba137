//! Where a floor's shape comes from: one of seven generators, or a drawing.
//!
//! A generator digs a [`Site`](site::Site) out of solid rock. Every site is then stocked the same
//! way, built into the level, checked, and given its landmarks and traps. One that fails is
//! replaced by `rooms`.

mod acts;
mod annex;
mod blueprint;
mod cavern;
mod fitting;
mod flaw;
mod four_story;
mod gauntlet;
mod geometry;
mod hub;
mod interiors;
mod itinerary;
mod kinds;
mod landmarks;
mod lava;
mod lots;
mod network;
mod rooms;
mod site;
mod stock;
mod torches;
mod traps;
mod vertical_hall;

pub use acts::{ACT_FLOORS, ActRow, PLAIN_FLOORS};
pub use blueprint::{Blueprint, Sheet, SheetFloor};
pub use flaw::Flaw;
pub use site::{PASSAGE_HEIGHT, POOL_DEPTH, SLAB};

use self::site::{SPOTS, Site};
use crate::{Content, Layout, Level, LevelKey, Rng, Setup, mix};

/// A layout that fails is followed by this many tries at `rooms`. The last is kept whatever it is,
/// so that content which spoils every floor cannot hang a tick.
const FALLBACKS: u64 = 3;

/// The memory that generators work in, taken once so that a change of floor allocates nothing.
pub(crate) struct Workshop {
    plan: Blueprint,
    slots: Vec<u16>,
}

impl Default for Workshop {
    fn default() -> Self {
        Self { plan: Blueprint::reserved(), slots: vec![0; SPOTS] }
    }
}

/// Makes a level the floor that a key names, connected and lit but not furnished.
pub(super) fn lay_out(level: &mut Level, setup: &Setup, key: LevelKey, workshop: &mut Workshop) {
    let (content, boss) = (&setup.content, setup.boss_of(key));
    let seed = mix(key.seed, mix(key.run.into(), key.floor.into()));
    let mut rng = Rng::new(seed, u64::MAX);
    level.onward = setup.onward_from(key.floor);
    if let Some(floor) = setup.drawn_floor(key) {
        (level.layout, level.theme, level.wear) = (None, floor.theme, floor.wear);
        floor.plan.draft(level, content);
        if !setup.is_sheet_floor(key.floor) && setup.battlefield(key).is_none() {
            // An objective that finds no place cannot be met, but neither does it bar the way.
            _ = landmarks::place(level, content, key.floor, boss, &mut rng);
        }
        return;
    }
    level.theme = content.act_of(key.floor).theme;
    level.wear = acts::choose_wear(key.floor, &mut rng);
    let chosen = key.layout.unwrap_or_else(|| acts::choose_layout(content, key.floor, &mut rng));
    for attempt in 0..=FALLBACKS {
        let layout = if attempt == 0 { chosen } else { Layout::Rooms };
        level.layout = Some(layout);
        let mut rng = Rng::new(seed, attempt);
        let is_built = workshop.generate(level, content, layout, rng).is_some();
        if is_built
            && level.flaw().is_none()
            && landmarks::place(level, content, key.floor, boss, &mut rng).is_some()
        {
            break;
        }
    }
    traps::lay(level, content, key.floor, &mut rng);
}

impl Workshop {
    /// Builds a layout into a level, unless it comes out degenerate.
    fn generate(
        &mut self,
        level: &mut Level,
        content: &Content,
        layout: Layout,
        rng: Rng,
    ) -> Option<()> {
        let mut site = Site::new(content, rng, &mut self.plan, &mut self.slots);
        match layout {
            Layout::Rooms => rooms::dig(&mut site),
            Layout::Cavern => cavern::dig(&mut site)?,
            Layout::Gauntlet => gauntlet::dig(&mut site)?,
            Layout::Hub => hub::dig(&mut site)?,
            Layout::Lava => lava::dig(&mut site)?,
            Layout::VerticalHall => vertical_hall::dig(&mut site)?,
            Layout::FourStory => four_story::dig(&mut site)?,
        }
        stock::stock(&mut site);
        self.plan.draft(level, content);
        Some(())
    }
}
