//! Open ground, where nothing can come of a short move. Most of a horde and its shots are on it, and
//! find so with one look in a small table.

use super::{
    Cell, Gait, Level, Link, MAX_BODY_HEIGHT, MAX_CELLS, MAX_CELLS_ACROSS, MAX_SPANS, SpanId,
    Surface,
};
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
    /// By span. See [`Level::open_neighbours`].
    neighbours: Vec<Option<[SpanId; 4]>>,
}

impl Clearings {
    pub fn reserved() -> Self {
        Self { cells: Vec::with_capacity(MAX_CELLS), neighbours: Vec::with_capacity(MAX_SPANS) }
    }
}

/// The lowest floor of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Clearing {
    span: SpanId,
    floor: Fx,
    /// A bit for each sixteenth of the cell that is dry, level and high, as is all round it, with no
    /// solid, barrier or pad.
    parts: u16,
}

impl Level {
    /// Whether [`Level::slide`] would only add `vel` to the place of a body, and find dry ground.
    #[inline(always)]
    pub(crate) fn is_clear_walk(&self, pos: Vec3, vel: Vec3, radius: Fx) -> bool {
        let (floor, is_clear) = self.clearing_at(pos.xy(), vel.xy());
        is_clear & (pos.z == floor) & (vel.z == Fx::ZERO) & (radius <= WIDEST)
    }

    /// Whether [`Level::trace`] would find nothing along a step.
    #[inline(always)]
    pub(crate) fn is_clear_flight(&self, pos: Vec3, step: Vec3) -> bool {
        let (floor, is_clear) = self.clearing_at(pos.xy(), step.xy());
        let is_aloft = |z: Fx| is_from_zero_to(z.wrapping_sub(floor), MAX_BODY_HEIGHT);
        is_clear & is_aloft(pos.z) & is_aloft((pos + step).z)
    }

    /// The floor where a step ends, and whether the step is short and ends in a clear part.
    #[inline(always)]
    fn clearing_at(&self, from: Vec2, step: Vec2) -> (Fx, bool) {
        let to = from + step;
        let Clearing { floor, parts, .. } =
            self.clearings.cells.get(Cell::of(to).key()).copied().unwrap_or_default();
        let part = |at: Fx| at.to_bits() >> 15 & 3;
        let is_short = |along: Fx| is_from_zero_to(along.wrapping_add(LONGEST), LONGEST * 2);
        let is_clear = parts >> (4 * part(to.y) + part(to.x)) & 1 != 0;
        (floor, is_clear & is_short(step.x) & is_short(step.y))
    }

    /// The span that feet stand on, if all of it is clear.
    #[inline(always)]
    pub(super) fn wide_open_span(&self, feet: Vec3) -> Option<SpanId> {
        let clearing = self.clearings.cells.get(Cell::of(feet.xy()).key())?;
        ((clearing.parts == u16::MAX) & (clearing.floor == feet.z)).then_some(clearing.span)
    }

    /// The span on each side, if the only ways into this one are level walks from all four, and none
    /// of them is awkward.
    #[inline(always)]
    pub(super) fn open_neighbours(&self, id: SpanId) -> Option<[SpanId; 4]> {
        self.clearings.neighbours[id.index()]
    }

    /// Fills the tables, once the spans' shortcuts, links and solids are known.
    pub(super) fn find_clearings(&mut self) {
        let mut found = std::mem::take(&mut self.clearings);
        found.cells.clear();
        found.cells.resize((self.height * MAX_CELLS_ACROSS) as usize, Clearing::default());
        // The lowest span of a cell comes first, and so is written last.
        for id in (0..self.spans.len() as u16).rev().map(SpanId) {
            found.cells[self.span(id).cell.key()] = self.clearing_of(id);
        }
        found.neighbours.clear();
        found.neighbours.extend(self.span_ids().map(|id| self.find_open_neighbours(id)));
        self.clearings = found;
    }

    fn find_open_neighbours(&self, id: SpanId) -> Option<[SpanId; 4]> {
        let (links, mut neighbours) = (self.links_to(id), [id; 4]);
        let is_open = |link: &Link| link.is_flush() && !self.is_awkward(link.from, Gait::Walker);
        (links.len() == 4 && links.iter().all(is_open)).then(|| {
            links.iter().for_each(|link| neighbours[link.side.opposite() as usize] = link.from);
            neighbours
        })
    }

    fn clearing_of(&self, id: SpanId) -> Clearing {
        const THIRDS: [u32; 4] = [0, 1, 1, 2];
        let (span, notes) = (self.span(id), self.notes(id));
        let is_plain = span.surface == Surface::Dry && span.ceiling - span.floor >= MAX_BODY_HEIGHT;
        let is_clear = |&part: &usize| {
            let ninth = 3 * THIRDS[part / 4] + THIRDS[part % 4];
            is_plain && notes.solids_by_part[part] == 0 && notes.shortcuts.is_flush_in(ninth)
        };
        Clearing {
            span: id,
            floor: span.floor,
            parts: (0..16).filter(is_clear).map(|part| 1 << part).sum(),
        }
    }
}

#[inline(always)]
fn is_from_zero_to(length: Fx, most: Fx) -> bool {
    length.to_bits() as u32 <= most.to_bits() as u32
}
