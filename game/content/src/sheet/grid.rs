//! One floor's drawings as squares, each with its key and its ground.

use std::collections::BTreeMap;

use gloam_sim::{Cell, Fx, Ground, Side, Span};

use super::Result;
use super::key::{Fill, Key};
use super::outline::FloorText;
use super::text::Place;

/// A square of one storey. They are ordered as they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct At {
    pub storey: usize,
    row: i32,
    column: i32,
}

impl At {
    /// North is up the page, so rows count against y.
    pub fn new(cell: Cell, storey: usize) -> Self {
        Self { storey, row: -cell.y, column: cell.x }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.column, -self.row)
    }

    pub fn beside(self, side: Side) -> Self {
        Self::new(self.cell().beside(side), self.storey)
    }

    pub fn above(self) -> Self {
        Self { storey: self.storey + 1, ..self }
    }
}

/// A square that is not rock.
pub(super) struct Square<'a> {
    pub mark: char,
    pub key: &'a Key,
    pub place: Place,
    /// What it is part of, and its height above the storey's floor, before any water or slope.
    pub footing: Option<(Ground, Fx)>,
    /// Its span, once the terrain is laid. Air has none.
    pub span: Option<Span>,
}

pub(super) struct Grid<'a> {
    pub text: &'a FloorText<'a>,
    pub squares: BTreeMap<At, Square<'a>>,
}

impl<'a> Grid<'a> {
    pub fn read(text: &'a FloorText<'a>) -> Result<Self> {
        if text.storeys.is_empty() {
            return Err(text.place.error("this floor has no drawing"));
        }
        let mut grid = Self { text, squares: BTreeMap::new() };
        for (storey, drawing) in text.storeys.iter().enumerate() {
            if drawing.rows.is_empty() {
                return Err(drawing.place.error("this storey has no drawing"));
            }
            for (row, &(line, marks)) in (0..).zip(&drawing.rows) {
                for (column, mark) in (0..).zip(marks.chars()) {
                    let place = Place { line, column: column as usize + 1 };
                    grid.add(At { storey, row, column }, mark, place)?;
                }
            }
        }
        grid.borrow_footings();
        Ok(grid)
    }

    pub fn get(&self, at: At) -> Option<&Square<'a>> {
        self.squares.get(&at)
    }

    pub fn span(&self, at: At) -> Option<&Span> {
        self.get(at)?.span.as_ref()
    }

    pub fn is_air(&self, at: At) -> bool {
        self.get(at).is_some_and(|square| square.key.fill == Fill::Air)
    }

    /// The squares that have a floor.
    pub fn floors(&self) -> impl Iterator<Item = (At, &Square<'a>)> {
        let squares = self.squares.iter().map(|(&at, square)| (at, square));
        squares.filter(|(_, square)| square.key.fill == Fill::Floor)
    }

    /// The height of a square's floor before any water or slope.
    pub fn level(&self, at: At) -> Option<Fx> {
        self.get(at)?.footing.map(|(_, height)| self.text.storeys[at.storey].floor + height)
    }

    fn add(&mut self, at: At, mark: char, place: Place) -> Result<()> {
        let key = self.text.keys.get(&mark).ok_or_else(|| {
            place.error(match mark {
                '\t' => "a tab has no width in a drawing; use spaces".to_owned(),
                _ if mark.is_whitespace() || mark.is_control() => {
                    format!("U+{:04X} cannot be in a drawing", u32::from(mark))
                }
                _ => {
                    format!("`{mark}` has no key; add a line such as `key {mark}: monster gnawer`")
                }
            })
        })?;
        let footing = (key.ground.is_some() || key.height.is_some())
            .then(|| (key.ground.unwrap_or(Ground::Room), key.height.unwrap_or(Fx::ZERO)));
        if key.fill != Fill::Rock {
            self.squares.insert(at, Square { mark, key, place, footing, span: None });
        }
        Ok(())
    }

    /// Gives each square with no footing of its own the one that most of its neighbours have,
    /// working inward. The nearest to the storey's floor wins a tie, and then a room's. One with no
    /// such neighbour is plain floor.
    fn borrow_footings(&mut self) {
        let lacking = self.floors().filter(|(_, square)| square.footing.is_none());
        let mut nearest: Vec<_> = lacking.map(|(at, _)| at).collect();
        while !nearest.is_empty() {
            let found: Vec<_> =
                nearest.drain(..).filter_map(|at| Some((at, self.commonest_beside(at)?))).collect();
            for (at, footing) in found {
                let square =
                    self.squares.get_mut(&at).filter(|square| square.key.fill == Fill::Floor);
                if let Some(Square { footing: slot @ None, .. }) = square {
                    *slot = Some(footing);
                    nearest.extend(Side::ALL.map(|side| at.beside(side)));
                }
            }
        }
        for square in self.squares.values_mut().filter(|square| square.key.fill == Fill::Floor) {
            square.footing.get_or_insert((Ground::Room, Fx::ZERO));
        }
    }

    fn commonest_beside(&self, at: At) -> Option<(Ground, Fx)> {
        let beside =
            Side::ALL.map(|side| self.get(at.beside(side)).and_then(|square| square.footing));
        let count = |footing| beside.iter().filter(|&&other| other == Some(footing)).count();
        beside
            .into_iter()
            .flatten()
            .max_by_key(|&it| (count(it), -it.1.abs(), it.0 == Ground::Room))
    }
}
