//! The squares that a level is made of.

use serde::Serialize;

use crate::{Angle, Fx, Vec2};

/// The width of a cell.
pub const CELL: Fx = Fx::from_bits(1 << CELL_SHIFT);
const CELL_SHIFT: u32 = 17;

/// The most cells along either side of a level.
pub const MAX_CELLS_ACROSS: i32 = 128;

/// A square of the map. It covers the ground from its number times [`CELL`], on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// A cell from its column and row.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell under a point.
    #[inline]
    pub fn of(point: Vec2) -> Self {
        Self::new(point.x.to_bits() >> CELL_SHIFT, point.y.to_bits() >> CELL_SHIFT)
    }

    /// Its place in a table with a row for each of [`MAX_CELLS_ACROSS`]. One off the map wraps round.
    #[inline(always)]
    pub(crate) fn key(self) -> usize {
        const LAST: i32 = MAX_CELLS_ACROSS - 1;
        ((self.y & LAST) * MAX_CELLS_ACROSS + (self.x & LAST)) as usize
    }

    /// The corner with the lowest coordinates.
    #[inline]
    pub fn corner(self) -> Vec2 {
        Vec2::new(Fx::from_bits(self.x << CELL_SHIFT), Fx::from_bits(self.y << CELL_SHIFT))
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.corner() + Vec2::new(CELL / 2, CELL / 2)
    }

    /// The middle of one edge.
    pub fn edge(self, side: Side) -> Vec2 {
        self.centre() + side.yaw().direction() * (CELL / 2)
    }

    /// The neighbour across one edge.
    #[inline]
    pub fn beside(self, side: Side) -> Self {
        let (x, y) = [(1, 0), (0, 1), (-1, 0), (0, -1)][side as usize];
        Self::new(self.x + x, self.y + y)
    }
}

/// An edge of a cell. Ties between sides go to the first in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    /// Toward +x.
    East,
    /// Toward +y.
    North,
    /// Toward -x.
    West,
    /// Toward -y.
    South,
}

impl Side {
    /// Every side.
    pub const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    /// The side across the cell.
    #[inline]
    pub fn opposite(self) -> Self {
        self.left().left()
    }

    /// The side a quarter turn to the left.
    #[inline]
    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The yaw that faces this side.
    pub fn yaw(self) -> Angle {
        Angle(Angle::QUARTER.0 * self as u16)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Area {
    /// The cell with the lowest coordinates.
    pub min: Cell,
    /// The cell with the highest, which is included.
    pub max: Cell,
}

impl Area {
    /// One cell.
    pub const fn of(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// The least area that holds some cells, if there are any.
    pub(super) fn holding(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let first = Self::of(cells.next()?);
        Some(cells.fold(first, Self::stretched_to))
    }

    /// The least area that holds this one and a cell.
    pub(super) fn stretched_to(self, cell: Cell) -> Self {
        let Self { min, max } = self;
        Self {
            min: Cell::new(min.x.min(cell.x), min.y.min(cell.y)),
            max: Cell::new(max.x.max(cell.x), max.y.max(cell.y)),
        }
    }

    /// The cells of the largest map that a square round a point touches.
    #[inline(always)]
    pub(crate) fn around(centre: Vec2, reach: Fx) -> Self {
        let reach = Vec2::new(reach, reach);
        let (min, max) = (Cell::of(centre - reach), Cell::of(centre + reach));
        let last = MAX_CELLS_ACROSS - 1;
        Self {
            min: Cell::new(min.x.max(0), min.y.max(0)),
            max: Cell::new(max.x.min(last), max.y.min(last)),
        }
    }

    /// How many columns it has.
    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    /// How many rows it has.
    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// The middle cell, or the one just before the middle.
    pub fn middle(self) -> Cell {
        Cell::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    /// Whether a cell is inside.
    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    /// The area without a border so many cells wide.
    pub fn inset(self, cells: i32) -> Self {
        let Self { min, max } = self;
        Self {
            min: Cell::new(min.x + cells, min.y + cells),
            max: Cell::new(max.x - cells, max.y - cells),
        }
    }

    /// Every cell, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| Cell::new(x, y)))
    }
}
