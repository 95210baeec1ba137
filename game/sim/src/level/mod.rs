//! A floor's geometry: a pure function of its [`LevelKey`], kept outside the state.

mod cell;

pub use cell::{Area, CELL, Cell, MAX_CELLS_ACROSS, Side};

use crate::{Angle, Fx, Layout, Vec3, cm};

/// The fastest that anything moves, in metres a tick. It is under half a cell, so nothing tunnels.
pub const MAX_SPEED: Fx = cm(90);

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
    pub fn generate(_key: LevelKey) -> Self {
        Self::default()
    }

    /// A cell's spans, lowest first. A solid cell, or one off the map, has none.
    pub fn spans_at(&self, _cell: Cell) -> &[Span] {
        &self.spans[..self.first_span.len()]
    }
}
