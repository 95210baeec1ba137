//! Maps for designers: a floor from above with a panel for each storey, or one furnished room.
//!
//! North is up. Whatever is drawn enters the legend as it is drawn, so the legend lists only what
//! is there.

mod ground;
mod icons;
mod indexed;
mod legend;
mod names;
mod panel;
mod things;

use gloam_sim::{Area, Cell, Content, Level, State};

use self::legend::Legend;
use self::panel::Panel;
use crate::font::lettering;
use crate::{Picture, Rgb};

/// The side of one cell on a floor's map.
pub const SQUARE_PX: i32 = 12;
/// A floor's map that would be a larger file than this is drawn with less detail.
pub const MOST_BYTES: usize = 14_000;

/// How many times larger a room is drawn.
const ROOM_ZOOM: i32 = 4;
const MARGIN_PX: i32 = 10;
const LINE_PX: i32 = 14;
const LEAST_WIDTH_PX: i32 = 300;

const PAPER: Rgb = Rgb::hex(0x14121a);
const INK: Rgb = Rgb::hex(0xe8e0cc);
const FAINT_INK: Rgb = Rgb::hex(0x9a94a8);

/// A floor as a match finds it on arriving.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The tables that name what is there.
    pub content: &'a Content,
    /// The floor.
    pub level: &'a Level,
    /// Its monsters and drops.
    pub state: &'a State,
}

/// A finished map.
pub struct Map {
    /// The PNG file.
    pub png: Vec<u8>,
    /// Each line of its legend, and how many of that thing it marks. Kinds of ground have no count.
    pub legend: Vec<(String, Option<usize>)>,
}

/// How much is drawn. Each has all of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    /// Flat colours, room outlines, fixtures, monsters and drops.
    Bare,
    /// Walls, steps, ledges and the grain of the ground.
    Relief,
    /// Furniture, torches and the names of rooms.
    Furnished,
    /// A colour and a line of the legend for each kind of furniture.
    Itemised,
}

impl Scene<'_> {
    /// The whole floor, the highest storey first.
    pub fn floor_map(self, title: &str) -> Map {
        let Level { width, height, storeys, .. } = *self.level;
        let whole = Area { min: Cell::new(0, 0), max: Cell::new(width - 1, height - 1) };
        let draw = |detail| {
            let panels =
                (0..storeys).rev().map(|storey| Panel::new(whole, storey, None, 1, detail));
            self.draw(title, panels.collect())
        };
        let mut finer = [Detail::Furnished, Detail::Relief].into_iter().map(draw);
        finer.find(|map| map.png.len() <= MOST_BYTES).unwrap_or_else(|| draw(Detail::Bare))
    }

    /// The room at this place in [`Level::rooms`], enlarged.
    pub fn room_map(self, room: u8, title: &str) -> Map {
        let gloam_sim::Room { area, storey, .. } = self.level.rooms[usize::from(room)];
        let panel = Panel::new(area.inset(-1), storey, Some(room), ROOM_ZOOM, Detail::Itemised);
        self.draw(title, vec![panel])
    }

    fn draw(self, title: &str, mut panels: Vec<Panel>) -> Map {
        let mut legend = Legend::default();
        for panel in &mut panels {
            ground::draw(self.level, panel, &mut legend);
            things::draw(self, panel, &mut legend);
        }
        let png = indexed::png(&compose(&lettering(title, INK), &panels, &legend));
        Map { png, legend: legend.lines() }
    }
}

/// The title, the panels two abreast, and the legend.
fn compose(title: &Picture, panels: &[Panel], legend: &Legend) -> Picture {
    let (count, first) = (panels.len() as i32, &panels[0].picture);
    let caption_px = if count > 1 { LINE_PX } else { 0 };
    let (columns, rows) = (count.min(2), (count + 1) / 2);
    let (step_x, step_y) = (first.width() + MARGIN_PX, caption_px + first.height() + MARGIN_PX);
    let inner = (columns * step_x - MARGIN_PX).max(LEAST_WIDTH_PX).max(title.width());
    let (key, top) = (legend.picture(inner), MARGIN_PX + LINE_PX);
    let width = inner.max(key.width()) + 2 * MARGIN_PX;
    let mut page = Picture::filled(width, top + rows * step_y + key.height() + MARGIN_PX, PAPER);
    page.paste(title, MARGIN_PX, MARGIN_PX, 1);
    let left = (width - columns * step_x + MARGIN_PX) / 2;
    for (number, panel) in (0..).zip(panels) {
        let (x, y) = (left + number % 2 * step_x, top + number / 2 * step_y);
        if count > 1 {
            page.paste(&lettering(&format!("Storey {}", panel.storey + 1), FAINT_INK), x, y + 4, 1);
        }
        page.paste(&panel.picture, x, y + caption_px, 1);
    }
    page.paste(&key, MARGIN_PX, top + rows * step_y, 1);
    page
}
