//! A floor as a generator or a designer leaves it, before it is linked, lit and furnished.

use serde::Serialize;

use super::torches;
use crate::{
    Angle, Area, Cell, Content, DrawnProp, Fx, Landmark, Level, MAX_FIXTURES, MAX_ROOMS, MAX_SPANS,
    MAX_SPAWNS, Mark, Placing, Room, Span, Spawn, Theme, Trap, Vec3, Wear,
};

/// A designer's dungeon, which takes the place of the first floors of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Its title.
    pub name: String,
    /// Its floors, from the top down.
    pub floors: Vec<SheetFloor>,
    /// A hash of its floors, which tells it from any other sheet however its file was saved.
    pub hash: u64,
}

/// One floor of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SheetFloor {
    /// Its title.
    pub name: String,
    /// What it looks like.
    pub theme: Theme,
    /// How well it has been kept.
    pub wear: Wear,
    /// What is in it.
    pub plan: Blueprint,
}

/// What a floor is made of. Each list means what the [`Level`]'s list of that name does, and must
/// keep to the same limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blueprint {
    /// The spans, in any order.
    pub spans: Vec<Span>,
    /// The rooms. Their areas and storeys are worked out from the spans.
    pub rooms: Vec<Room>,
    /// The fixtures.
    pub fixtures: Vec<Placing>,
    /// The monsters and drops.
    pub spawns: Vec<Spawn>,
    /// The people and the boss.
    pub landmarks: Vec<Landmark>,
    /// The traps.
    pub traps: Vec<Trap>,
    /// The places that Siege and Arena have a use for.
    pub marks: Vec<Mark>,
    /// The furniture that has a chosen place.
    pub props: Vec<DrawnProp>,
    /// Whether that is all its furniture.
    pub has_only_props: bool,
    /// Whether random packs and loot are added.
    pub populate: bool,
    /// Where the party arrives.
    pub start: Vec3,
    /// Which way it faces then.
    pub start_yaw: Angle,
    /// The way down.
    pub exit: Vec3,
}

impl Blueprint {
    /// Makes a level this floor, linked and lit, with a rim of rock one cell wide. Returns the cell
    /// of the blueprint that has become the level's first.
    pub fn build(&self, level: &mut Level, content: &Content) -> Cell {
        let origin = self.draft(level, content);
        level.find_clearings();
        origin
    }

    /// The same for a level that is yet to be furnished, and so is only [connected](Level::connect).
    pub(super) fn draft(&self, level: &mut Level, content: &Content) -> Cell {
        let cells = self.spans.iter().map(|span| span.cell);
        let bounds = Area::holding(cells).unwrap_or_default().inset(-1);
        let moved = |cell: Cell| Cell::new(cell.x - bounds.min.x, cell.y - bounds.min.y);
        let offset = bounds.min.corner().with_z(Fx::ZERO);
        level.begin(bounds.width(), bounds.height());
        level.spans.extend(self.spans.iter().map(|&span| Span { cell: moved(span.cell), ..span }));
        level.spawns.extend(self.spawns.iter().map(|&it| Spawn { pos: it.pos - offset, ..it }));
        level.traps.extend(self.traps.iter().map(|&it| Trap { pos: it.pos - offset, ..it }));
        level.props.extend(self.props.iter().map(|&it| DrawnProp { pos: it.pos - offset, ..it }));
        level.marks.extend(self.marks.iter().map(|&it| Mark { pos: it.pos - offset, ..it }));
        level.has_only_props = self.has_only_props;
        let landmarks = self.landmarks.iter();
        level.landmarks.extend(landmarks.map(|&it| Landmark { pos: it.pos - offset, ..it }));
        for &placing @ Placing { cell, target, .. } in &self.fixtures {
            level.place(content, Placing { cell: moved(cell), target: target - offset, ..placing });
        }
        level.rooms.extend(&self.rooms);
        measure_rooms(level);
        (level.start, level.exit) = (self.start - offset, self.exit - offset);
        (level.start_yaw, level.populate) = (self.start_yaw, self.populate);
        level.connect();
        torches::light(level);
        bounds.min
    }

    /// An empty blueprint with room for any generated one.
    pub(super) fn reserved() -> Self {
        Self {
            spans: Vec::with_capacity(MAX_SPANS),
            rooms: Vec::with_capacity(MAX_ROOMS),
            fixtures: Vec::with_capacity(MAX_FIXTURES),
            spawns: Vec::with_capacity(MAX_SPAWNS),
            populate: true,
            ..Self::default()
        }
    }

    pub(super) fn clear(&mut self) {
        self.spans.clear();
        self.rooms.clear();
        self.fixtures.clear();
        self.spawns.clear();
    }
}

/// Gives each room the bounds of its spans, and the lowest storey among them.
fn measure_rooms(level: &mut Level) {
    let mut is_met = [false; MAX_ROOMS];
    for span in &level.spans {
        let Some(number) = span.room.map(usize::from) else { continue };
        let room = &mut level.rooms[number];
        (room.area, room.storey) = match std::mem::replace(&mut is_met[number], true) {
            true => (room.area.stretched_to(span.cell), room.storey.min(span.storey)),
            false => (Area::of(span.cell), span.storey),
        };
    }
}
