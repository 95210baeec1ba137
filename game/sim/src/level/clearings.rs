//! Open ground, where nothing can come of a short move. Most of a horde is on it, and finds so with
//! one look in a small table.

use super::{
    Cell, Gait, Level, MAX_BODY_HEIGHT, MAX_CELLS, MAX_CELLS_ACROSS, MAX_SPANS, SpanId, Surface,
};
use crate::math::is_between;
use crate::{Fx, Vec2, Vec3};

/// The widest body that the table answers for: a quarter of a cell, which is one of its parts.
const WIDEST: Fx = Fx::lit("0.5");
/// The longest move along each axis that it answers for. It is less than a solid's margin.
const LONGEST: Fx = Fx::lit("0.375");

/// What is known of a level's open ground.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Clearings {
    /// By [`Cell::key`].
    cells: Vec<Clearing>,
    /// By span.
    neighbours: Vec<Neighbours>,
}

impl Clearings {
    pub fn reserved() -> Self {
        Self { cells: Vec::with_capacity(MAX_CELLS), neighbours: Vec::with_capacity(MAX_SPANS) }
    }
}

/// The lowest floor of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clearing {
    floor: Fx,
    /// A bit for each sixteenth of the cell that is level and high, as is all round it, with no lava,
    /// solid, barrier or pad.
    parts: u16,
    is_wet: bool,
    has_solids: bool,
}

/// The spans from which anyone can walk into one on the level, if they are not awkward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Neighbours {
    /// On each side, such a span or else the span itself.
    pub sides: [SpanId; 4],
    /// Whether there is no other way in.
    pub are_all: bool,
}

impl Level {
    /// Whether [`Level::slide`] would only add `vel` to the place of a body, and if so whether it
    /// would find water and not dry ground.
    #[inline(always)]
    pub(crate) fn is_clear_walk(&self, pos: Vec3, vel: Vec3, radius: Fx) -> (bool, bool) {
        let to = (pos + vel).xy();
        let clearing = self.clearing_at(to);
        let is_short = is_between(vel.x, -LONGEST, LONGEST) & is_between(vel.y, -LONGEST, LONGEST);
        let is_resting = (pos.z == clearing.floor) & (vel.z == Fx::ZERO);
        let is_clear = clearing.has(part(to.x), part(to.y));
        (is_clear & is_short & is_resting & (radius <= WIDEST), clearing.is_wet)
    }

    /// Whether feet stand on a level floor with no solid near, which goes on out of their cell the
    /// way that they would walk.
    #[inline(always)]
    pub(super) fn is_clear_toward(&self, feet: Vec3, way: Vec2) -> bool {
        let clearing = self.clearing_at(feet.xy());
        let last = |at: Fx, along: Fx| match along.cmp(&Fx::ZERO) {
            std::cmp::Ordering::Less => 0,
            std::cmp::Ordering::Equal => part(at),
            std::cmp::Ordering::Greater => 3,
        };
        let is_clear = clearing.has(last(feet.x, way.x), last(feet.y, way.y));
        is_clear & !clearing.has_solids & (clearing.floor == feet.z)
    }

    #[inline(always)]
    pub(super) fn neighbours(&self, id: SpanId) -> Neighbours {
        self.clearings.neighbours[id.index()]
    }

    #[inline(always)]
    fn clearing_at(&self, point: Vec2) -> Clearing {
        self.clearings.cells.get(Cell::of(point).key()).copied().unwrap_or_default()
    }

    /// Fills these tables and the airways', once the spans' shortcuts, links and solids are known.
    pub(super) fn find_clearings(&mut self) {
        let mut found = std::mem::take(&mut self.clearings);
        found.cells.clear();
        found.cells.resize((self.height * MAX_CELLS_ACROSS) as usize, Clearing::default());
        // The lowest span of a cell comes first, and so is written last.
        for id in (0..self.spans.len() as u16).rev().map(SpanId) {
            found.cells[self.span(id).cell.key()] = self.clearing_of(id);
        }
        found.neighbours.clear();
        found.neighbours.extend(self.span_ids().map(|id| self.neighbours_of(id)));
        self.clearings = found;
        self.find_airways();
    }

    fn clearing_of(&self, id: SpanId) -> Clearing {
        const THIRDS: [u32; 4] = [0, 1, 1, 2];
        let (span, notes) = (self.span(id), self.notes(id));
        let is_plain =
            span.surface != Surface::Lava && span.ceiling - span.floor >= MAX_BODY_HEIGHT;
        let is_clear = |&part: &usize| {
            let ninth = 3 * THIRDS[part / 4] + THIRDS[part % 4];
            is_plain && notes.solids_by_part[part] == 0 && notes.shortcuts.is_flush_in(ninth)
        };
        Clearing {
            floor: span.floor,
            parts: (0..16).filter(is_clear).map(|part| 1 << part).sum(),
            is_wet: span.surface == Surface::Water,
            has_solids: notes.solids_by_part != [0; 16],
        }
    }

    fn neighbours_of(&self, id: SpanId) -> Neighbours {
        let mut found = Neighbours { sides: [id; 4], are_all: true };
        for link in self.links_to(id) {
            if link.is_flush() && !self.is_awkward(link.from, Gait::Walker) {
                found.sides[link.side.opposite() as usize] = link.from;
            } else {
                found.are_all = false;
            }
        }
        found
    }
}

impl Clearing {
    #[inline(always)]
    fn has(self, x_part: i32, y_part: i32) -> bool {
        self.parts >> (4 * y_part + x_part) & 1 != 0
    }
}

/// Which quarter of its cell a coordinate is in.
#[inline(always)]
fn part(at: Fx) -> i32 {
    at.to_bits() >> 15 & 3
}
