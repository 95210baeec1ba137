//! Spans: the open spaces of a cell, one above another.

use serde::Serialize;

use super::shortcuts::Shortcuts;
use super::{CELL, Cell, FixtureId, Side};
use crate::{Fx, Vec2, Vec3, cm};

/// How far the surface of water is above its span's floor.
pub const WATER_DEPTH: Fx = cm(30);
/// The most that a ramp climbs in one cell.
pub const MAX_RAMP_RISE: Fx = cm(150);

/// A place in [`Level::spans`](crate::Level::spans).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SpanId(pub u16);

impl SpanId {
    /// The place, as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The open space between one floor and the ceiling above it, in one cell. Between that ceiling
/// and the next span's floor is a slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    /// The cell it is in.
    pub cell: Cell,
    /// The height walked on. On a ramp, the height of the low edge.
    pub floor: Fx,
    /// The height of the ceiling.
    pub ceiling: Fx,
    /// How the floor slopes, if it does.
    pub ramp: Option<Ramp>,
    /// What it is part of.
    pub ground: Ground,
    /// What covers the floor.
    pub surface: Surface,
    /// The page of the map that shows it, from 0 at the bottom.
    pub storey: u8,
    /// The room it is in, as a place in [`Level::rooms`](crate::Level::rooms).
    pub room: Option<u8>,
    /// Whether furniture and random monsters must keep off it.
    pub keep_clear: bool,
}

/// An even slope across a whole cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ramp {
    /// The high edge.
    pub up: Side,
    /// How far that is above the low edge, up to [`MAX_RAMP_RISE`].
    pub rise: Fx,
}

/// What a span is part of, for choosing its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Ground {
    /// A room's plain floor.
    Room,
    /// A passage between rooms.
    Corridor,
    /// A dais, a terrace or a step up to one.
    Raised,
    /// A sunken part of a room.
    Sunken,
    /// A bridge or a catwalk.
    Bridge,
    /// The floor of a cave.
    Rock,
}

/// What covers a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Surface {
    /// Nothing.
    Dry,
    /// Water, [`WATER_DEPTH`] deep, which slows whoever wades in it.
    Water,
    /// Lava, which burns whoever stands on it.
    Lava,
}

impl Span {
    /// A dry, flat span on the lowest storey, in no room.
    pub const fn new(cell: Cell, floor: Fx, ceiling: Fx, ground: Ground) -> Self {
        let (ramp, surface, room) = (None, Surface::Dry, None);
        Self { cell, floor, ceiling, ramp, ground, surface, storey: 0, room, keep_clear: false }
    }

    /// The height of the floor at a point, or at the nearest point of the cell.
    #[inline]
    pub fn floor_at(&self, point: Vec2) -> Fx {
        let Some(Ramp { up, rise }) = self.ramp else { return self.floor };
        let Vec2 { x, y } = point - self.cell.corner();
        let along = [x, y, CELL - x, CELL - y][up as usize].clamp(Fx::ZERO, CELL);
        self.floor + rise * along / CELL.to_num::<i32>()
    }

    /// The height of the highest part of the floor.
    #[inline]
    pub fn top(&self) -> Fx {
        self.floor + self.ramp.map_or(Fx::ZERO, |ramp| ramp.rise)
    }

    /// The middle of the floor.
    #[inline]
    pub fn middle(&self) -> Vec3 {
        self.cell.centre().with_z(self.floor_at(self.cell.centre()))
    }
}

/// What a level works out about a span, so that a tick need not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// For each sixteenth of the cell, which of the span's solids a body there might touch.
    pub solids_by_part: [u16; 16],
    /// The top of the highest of them.
    pub solids_top: Fx,
    pub shortcuts: Shortcuts,
    /// For each side, where plain walking leads, and the gaits for which it does.
    pub walks: [(SpanId, u8); 4],
    /// The barrier that it holds on each side. The span across that edge may hold one too.
    pub gates: [Option<FixtureId>; 4],
    /// The lift that is its floor.
    pub lift: Option<FixtureId>,
    /// The pad on its floor.
    pub pad: Option<FixtureId>,
    /// Whether something stands in the way through it.
    pub is_obstructed: bool,
    /// Whether a step out of it can be a fall, or a step into lava.
    pub is_brink: bool,
}
