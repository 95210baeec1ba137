//! Open air, where a shot meets nothing. Most of a horde's shots are in it, and find so with one look
//! in a small table.

use super::{CELL, Cell, Level, MAX_CELLS_ACROSS, MAX_SPEED, SpanId};
use crate::math::is_between;
use crate::{Fx, Vec2, Vec3};

/// The heights that are open all over four cells, named by the one with the lowest coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Airway {
    low: Fx,
    high: Fx,
}

impl Airway {
    const SHUT: Self = Self { low: Fx::MAX, high: Fx::MIN };

    fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Level {
    /// Whether [`Level::trace`] would find nothing along a tick's flight.
    #[inline(always)]
    pub(crate) fn is_clear_flight(&self, pos: Vec3, step: Vec3) -> bool {
        // All of a step is in the four cells round the corner that is nearest its start.
        let first = Cell::of(pos.xy() - Vec2::new(CELL / 2, CELL / 2));
        let Airway { low, high } = self.airways.get(first.key()).copied().unwrap_or(Airway::SHUT);
        let is_short = |along| is_between(along, -MAX_SPEED, MAX_SPEED);
        let end = (pos + step).z;
        is_short(step.x) & is_short(step.y) & (low < pos.z.min(end)) & (pos.z.max(end) < high)
    }

    /// Fills the table, once the spans' barriers and solids are known.
    pub(super) fn find_airways(&mut self) {
        const ROW: usize = MAX_CELLS_ACROSS as usize;
        let mut airways = std::mem::take(&mut self.airways);
        airways.clear();
        airways.resize(self.height as usize * ROW, Airway::SHUT);
        for id in self.span_ids() {
            airways[self.span(id).cell.key()] = self.airway_of(id);
        }
        for cell in self.spans.iter().map(|span| span.cell) {
            let at = |offset| airways.get(cell.key() + offset).copied().unwrap_or(Airway::SHUT);
            let four = at(0).and(at(1)).and(at(ROW)).and(at(ROW + 1));
            airways[cell.key()] = if cell.x + 1 < self.width { four } else { Airway::SHUT };
        }
        self.airways = airways;
    }

    fn airway_of(&self, id: SpanId) -> Airway {
        let (span, notes) = (self.span(id), self.notes(id));
        let is_open = notes.lift.is_none() && notes.gates == [None; 4];
        let open = Airway { low: span.top().max(notes.solids_top), high: span.ceiling };
        if is_open { open } else { Airway::SHUT }
    }
}
