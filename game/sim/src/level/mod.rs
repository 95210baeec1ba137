//! A floor's geometry: a pure function of the setup and a [`LevelKey`], kept outside the state.
//!
//! A layout drafts it (see [`Level::begin`]), the furnisher fills its rooms, and everything else
//! here only asks it questions.

mod airways;
mod cell;
mod clearings;
mod crossing;
mod drafting;
mod field;
mod fixture;
mod furniture;
mod landmark;
mod layouts;
mod leaps;
mod lines;
mod linking;
mod links;
mod movement;
mod reach;
mod room;
mod routes;
mod sets;
mod shadows;
mod shortcuts;
mod solids;
mod span;

pub use cell::{Area, CELL, Cell, MAX_CELLS_ACROSS, Side};
pub use crossing::{Barrier, STEP_HEIGHT};
pub use drafting::*;
pub use field::AWKWARD_STEPS;
pub use fixture::{Fixture, FixtureId, Opener, Placing};
pub use furniture::*;
pub use landmark::*;
pub use layouts::*;
pub use leaps::*;
pub use links::{Gait, LOW_HEADROOM, Link, Move};
pub(crate) use movement::without_motion_against;
pub use movement::{Body, Contact, Footing, MAX_BODY_HEIGHT, MAX_BODY_RADIUS, MAX_SPEED};
pub use room::{Role, Room, RoomKind, Theme, Wear};
pub use routes::{Leg, Routes};
pub use sets::{FixtureSet, SpanSet};
pub use span::*;

use std::ops::Range;

use serde::Serialize;

use crate::{Angle, DropKind, Fx, Layout, Mark, MonsterKind, Rng, Setup, Vec3, mix};

/// Names one of a match's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelKey {
    /// The match's seed.
    pub seed: u64,
    /// How the floor is laid out, or `None` to choose by the seed.
    pub layout: Option<Layout>,
    /// The run's number.
    pub run: u16,
    /// The floor's number.
    pub floor: u16,
}

/// A floor: a grid of cells, each solid or holding a short stack of walkable spans.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// Cells along x.
    pub width: i32,
    /// Cells along y.
    pub height: i32,
    /// One more than the highest [`Span::storey`].
    pub storeys: u8,
    /// The layout that was built, or `None` for a floor that is drawn.
    pub layout: Option<Layout>,
    /// What it looks like.
    pub theme: Theme,
    /// How well it has been kept.
    pub wear: Wear,
    /// Every span, cell by cell and lowest first. They are the navigation nodes.
    pub spans: Vec<Span>,
    /// The rooms.
    pub rooms: Vec<Room>,
    /// The fixtures, in the order of [`State::fixtures`](crate::State::fixtures). Add one with
    /// [`Level::place`].
    pub fixtures: Vec<Fixture>,
    /// The wall torches.
    pub torches: Vec<Torch>,
    /// The monsters and drops that the floor's author put in.
    pub spawns: Vec<Spawn>,
    /// Whether random packs and loot are added to those.
    pub populate: bool,
    /// The people, the boss, and the places and devices of quests.
    pub landmarks: Vec<Landmark>,
    /// The traps, in the order of [`State::traps`](crate::State::traps).
    pub traps: Vec<Trap>,
    /// The places that Siege and Arena have a use for.
    pub marks: Vec<Mark>,
    /// What stands in the rooms.
    pub furniture: Furniture,
    /// Where the party arrives.
    pub start: Vec3,
    /// Which way it faces then.
    pub start_yaw: Angle,
    /// The way down: the middle of a cell, on its floor.
    pub exit: Vec3,
    /// Where that leads.
    pub onward: Onward,
    /// The furniture that the floor's author put in, which is laid before any other.
    props: Vec<DrawnProp>,
    /// Whether there is no other.
    has_only_props: bool,
    /// Where each cell's spans start, and one more entry for the end of the last.
    first_span: Vec<u16>,
    /// What has been worked out about each span.
    notes: Vec<Notes>,
    clearings: clearings::Clearings,
    /// By [`Cell::key`].
    airways: Vec<airways::Airway>,
    links: links::Links,
    solids: solids::Solids,
}

/// A torch on a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torch {
    /// Where it is fixed, on the wall's surface.
    pub pos: Vec3,
    /// The direction away from the wall.
    pub facing: Side,
}

/// Something that a floor starts with, in a chosen place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Spawn {
    /// Where it stands or lies.
    pub pos: Vec3,
    /// What it is.
    pub what: Spawned,
}

/// What a [`Spawn`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Spawned {
    /// A sleeping monster.
    Monster(MonsterKind),
    /// Something to pick up.
    Drop(DropKind),
}

impl Level {
    /// The level that a key names.
    pub fn generate(setup: &Setup, key: LevelKey) -> Self {
        let mut level = Self::default();
        level.regenerate(setup, key, &mut Workshop::default());
        level
    }

    /// Becomes the level that a key names, in the same buffers.
    pub(crate) fn regenerate(&mut self, setup: &Setup, key: LevelKey, workshop: &mut Workshop) {
        lay_out(self, setup, key, workshop);
        let mut rng = Rng::new(mix(key.seed, 2), mix(key.run.into(), key.floor.into()));
        furnish(self, &setup.content.furniture, &mut rng);
        self.index_solids();
        self.find_clearings();
    }

    /// A cell's spans, lowest first. A solid cell, or one off the map, has none.
    #[inline]
    pub fn spans_at(&self, cell: Cell) -> &[Span] {
        &self.spans[self.span_range(cell)]
    }

    /// The places of a cell's spans, lowest first.
    #[inline]
    pub fn span_ids_at(&self, cell: Cell) -> impl Iterator<Item = SpanId> + Clone + use<> {
        self.span_range(cell).map(|at| SpanId(at as u16))
    }

    /// The place of every span.
    pub fn span_ids(&self) -> impl Iterator<Item = SpanId> + Clone + use<> {
        (0..self.spans.len() as u16).map(SpanId)
    }

    /// A span by its place.
    #[inline]
    pub fn span(&self, id: SpanId) -> &Span {
        &self.spans[id.index()]
    }

    /// The span that a point is in: the lowest of its cell whose ceiling is not below it.
    #[inline]
    pub fn span_under(&self, pos: Vec3) -> Option<SpanId> {
        self.span_ids_at(Cell::of(pos.xy())).find(|&id| pos.z <= self.span(id).ceiling)
    }

    /// The point on the floor or furniture below `pos`, or `pos` itself inside a wall.
    pub fn grounded(&self, pos: Vec3) -> Vec3 {
        let Some(id) = self.span_under(pos) else { return pos };
        let point = Body { pos, radius: Fx::ZERO, height: Fx::ZERO };
        pos.xy().with_z(self.span(id).floor_at(pos.xy()).max(self.highest_top(id, point)))
    }

    /// Whether a span is level, still, safe and free, so that something can be left on it.
    pub fn is_plain_ground(&self, id: SpanId) -> bool {
        let (span, notes) = (self.span(id), self.notes(id));
        let is_still = span.ramp.is_none() && notes.lift.or(notes.pad).is_none();
        is_still && !span.keep_clear && !self.is_awkward(id, Gait::Walker)
    }

    /// Whether none of a cell is open between two heights.
    fn is_solid_between(&self, cell: Cell, low: Fx, high: Fx) -> bool {
        self.spans_at(cell).iter().all(|span| span.ceiling <= low || span.floor >= high)
    }

    /// A cell's place in a row-by-row array, if it is on the map.
    #[inline]
    pub(crate) fn cell_index(&self, cell: Cell) -> Option<usize> {
        let inside = (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32;
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    #[inline]
    fn notes(&self, id: SpanId) -> &Notes {
        &self.notes[id.index()]
    }

    #[inline]
    fn span_range(&self, cell: Cell) -> Range<usize> {
        self.cell_index(cell)
            .map_or(0..0, |at| self.first_span[at].into()..self.first_span[at + 1].into())
    }
}
