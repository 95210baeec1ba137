//! A floor's geometry: a pure function of its [`LevelKey`], kept outside the state.

mod cell;
mod furnish;
mod lines;
mod movement;
mod rooms;
mod routes;

pub use cell::{Area, CELL, Cell, MAX_CELLS_ACROSS, Side};
pub(crate) use movement::without_motion_against;
pub use movement::{Barrier, Body, Contact, MAX_BODY_HEIGHT, MAX_BODY_RADIUS, MAX_SPEED};
pub use routes::Routes;

use std::ops::Range;

use crate::{Angle, Doors, Fx, Layout, Rng, Vec3, mix};

/// Room for the largest level that any layout makes, so that changing floor allocates nothing.
pub(crate) const RESERVED_CELLS: usize = rooms::CELLS;

/// Everything that a level's geometry depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelKey {
    /// The match's seed.
    pub seed: u64,
    /// How the floor is laid out.
    pub layout: Layout,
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
    /// Every span, cell by cell and lowest first. They are the navigation nodes.
    pub spans: Vec<Span>,
    /// The rooms.
    pub rooms: Vec<Room>,
    /// The doors, in the order of [`State::doors`](crate::State::doors).
    pub doors: Vec<Door>,
    /// The wall torches.
    pub torches: Vec<Torch>,
    /// Where the party arrives.
    pub start: Vec3,
    /// Which way it faces then.
    pub start_yaw: Angle,
    /// The way down: the middle of a cell, on its floor.
    pub exit: Vec3,
    /// Where each cell's spans start, and one more entry for the end of the last.
    first_span: Vec<u16>,
    /// Where a walker gets to from each span, by each side.
    links: Vec<[Option<SpanId>; 4]>,
    /// For each span, the parts of its cell in which no body meets anything.
    open_ninths: Vec<u16>,
    /// The spans that link to each span, one run after another.
    sources: Vec<SpanId>,
    /// Where each span's run of sources starts, and one more entry for the end of the last.
    first_source: Vec<u32>,
}

/// A place in [`Level::spans`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpanId(pub u16);

impl SpanId {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }
}

/// The open space between one floor and the ceiling above it, in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The cell it is in.
    pub cell: Cell,
    /// The height walked on.
    pub floor: Fx,
    /// The height of the ceiling.
    pub ceiling: Fx,
    /// What it is part of.
    pub ground: Ground,
    /// The room it is in, as a place in [`Level::rooms`].
    pub room: Option<u8>,
    /// The door on one of its edges, as a place in [`Level::doors`].
    pub door: Option<u8>,
}

/// What a span is part of, for choosing its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A room's plain floor.
    Room,
    /// A passage between rooms.
    Corridor,
    /// A dais, a terrace or a step up to one.
    Raised,
    /// A sunken part of a room.
    Sunken,
}

/// A rectangular room. Solid cells inside it are pillars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// The cells it covers.
    pub area: Area,
    /// The height of its ceiling at the walls.
    pub ceiling: Fx,
}

/// A door: a thin slab, [`CELL`] wide, on the edge between a corridor's cell and a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// The corridor's cell.
    pub cell: Cell,
    /// The edge of that cell which the door fills.
    pub side: Side,
    /// The middle of its threshold.
    pub pos: Vec3,
    /// From the threshold to the lintel.
    pub height: Fx,
}

/// A torch on a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Torch {
    /// Where it is fixed, on the wall's surface.
    pub pos: Vec3,
    /// The direction away from the wall.
    pub facing: Side,
}

impl Level {
    /// The level that a key names.
    pub fn generate(key: LevelKey) -> Self {
        let mut level = Self::default();
        level.regenerate(key);
        level
    }

    /// A cell's spans, lowest first. A solid cell, or one off the map, has none.
    #[inline]
    pub fn spans_at(&self, cell: Cell) -> &[Span] {
        &self.spans[self.span_range(cell)]
    }

    /// A span by its place.
    #[inline]
    pub fn span(&self, id: SpanId) -> &Span {
        &self.spans[id.index()]
    }

    /// The span that a point is in: the lowest of its cell whose ceiling is not below it.
    #[inline]
    pub fn span_under(&self, pos: Vec3) -> Option<SpanId> {
        let mut range = self.span_range(Cell::of(pos.xy()));
        range.find(|&at| pos.z <= self.spans[at].ceiling).map(|at| SpanId(at as u16))
    }

    /// The point on the floor below `pos`, or `pos` itself inside a wall.
    pub fn grounded(&self, pos: Vec3) -> Vec3 {
        self.span_under(pos).map_or(pos, |span| pos.xy().with_z(self.span(span).floor))
    }

    /// A cell's place in a row-by-row array, if it is on the map.
    #[inline]
    pub(crate) fn cell_index(&self, cell: Cell) -> Option<usize> {
        let inside = (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32;
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    /// An empty level with room for any other.
    pub(crate) fn reserved() -> Self {
        Self {
            spans: Vec::with_capacity(RESERVED_CELLS),
            rooms: Vec::with_capacity(rooms::MAX_ROOMS),
            doors: Vec::with_capacity(Doors::CAPACITY),
            torches: Vec::with_capacity(furnish::MAX_TORCHES),
            first_span: Vec::with_capacity(RESERVED_CELLS + 1),
            links: Vec::with_capacity(RESERVED_CELLS),
            open_ninths: Vec::with_capacity(RESERVED_CELLS),
            sources: Vec::with_capacity(RESERVED_CELLS * 4),
            first_source: Vec::with_capacity(RESERVED_CELLS + 1),
            ..Self::default()
        }
    }

    /// Becomes the level that a key names, in the same buffers.
    pub(crate) fn regenerate(&mut self, key: LevelKey) {
        self.spans.clear();
        self.rooms.clear();
        self.doors.clear();
        self.torches.clear();
        let mut rng = Rng::new(key.seed, mix(key.run.into(), key.floor.into()));
        match key.layout {
            Layout::Rooms => rooms::lay_out(self, &mut rng),
        }
        self.index_spans();
    }

    /// Builds the look-up tables, once the spans are listed row by row and lowest first.
    pub(crate) fn index_spans(&mut self) {
        self.first_span.clear();
        for (at, span) in self.spans.iter().enumerate() {
            let cell = (span.cell.y * self.width + span.cell.x) as usize;
            self.first_span.resize(cell + 1, at as u16);
        }
        self.first_span.resize((self.width * self.height) as usize + 1, self.spans.len() as u16);
        self.link_spans();
    }

    fn link_spans(&mut self) {
        let ids = (0..self.spans.len() as u16).map(SpanId);
        self.links.clear();
        self.open_ninths.clear();
        for id in ids.clone() {
            let links = Side::ALL.map(|side| self.walk_across(id, side));
            self.links.push(links);
            self.open_ninths.push(self.find_open_ninths(id));
        }
        self.sources.clear();
        self.first_source.clear();
        for id in ids {
            self.first_source.push(self.sources.len() as u32);
            for side in Side::ALL {
                let beside = self.span_range(self.span(id).cell.beside(side));
                let back = side.opposite() as usize;
                let sources = beside.filter(|&at| self.links[at][back] == Some(id));
                self.sources.extend(sources.map(|at| SpanId(at as u16)));
            }
        }
        self.first_source.push(self.sources.len() as u32);
    }

    #[inline]
    fn span_range(&self, cell: Cell) -> Range<usize> {
        self.cell_index(cell)
            .map_or(0..0, |at| self.first_span[at].into()..self.first_span[at + 1].into())
    }

    fn sources_of(&self, id: SpanId) -> &[SpanId] {
        let (start, end) = (self.first_source[id.index()], self.first_source[id.index() + 1]);
        &self.sources[start as usize..end as usize]
    }
}
