//! Boxes inside cells: furniture, people, devices, and the fixtures that are no barriers.

mod collision;
mod solid;

pub(super) use collision::Brush;
use solid::Solid;

use super::{Area, CELL, Cell, Level, MAX_SPANS, Notes, SpanId};
use crate::{Blocks, Fx, Hero, Placement, Vec2, Vec3, cm};

/// No body is wider than this to a solid, so whatever a hero slips between, a monster does too.
const GIRTH: Fx = Hero::RADIUS;
/// A span knows the solids this near its cell: as far as a body in it reaches in one tick.
const MARGIN: Fx = cm(90);
const FURNITURE_BLOCKS: Blocks = Blocks::WALK.and(Blocks::FLIGHT).and(Blocks::PROJECTILES);

/// Some of the first 64 solids near a span, which is more than fit. Each bit stands for every
/// sixteenth of them.
type SolidMask = u16;

/// Every solid, and those near each span.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Solids {
    all: Vec<Solid>,
    /// A span and a place in `all`, in order.
    near: Vec<(SpanId, u16)>,
    /// Where each span's part of `near` starts, and one more entry for the end of the last.
    first_near: Vec<u32>,
}

impl Solids {
    pub fn reserved() -> Self {
        Self {
            all: Vec::with_capacity(MAX_SPANS),
            near: Vec::with_capacity(MAX_SPANS * 8),
            first_near: Vec::with_capacity(MAX_SPANS + 1),
        }
    }
}

impl Level {
    /// Whether furniture or a fixture stands in the way through a span.
    #[inline]
    pub fn is_obstructed(&self, id: SpanId) -> bool {
        self.notes(id).is_obstructed
    }

    /// Gathers the solids, and notes for each span what they mean to it.
    pub(super) fn index_solids(&mut self) {
        let mut solids = std::mem::take(&mut self.solids);
        let pieces = self.furniture.pieces().iter().filter(|piece| piece.solid);
        let standing =
            self.fixtures.iter().filter(|it| !it.is_barrier() && it.blocks != Blocks::NONE);
        solids.all.clear();
        solids.all.extend(pieces.map(|it| Solid {
            low: it.low,
            high: it.high,
            blocks: FURNITURE_BLOCKS,
        }));
        solids.all.extend(standing.map(|fixture| {
            let (low, high) = fixture.bounds();
            Solid { low, high, blocks: fixture.blocks }
        }));
        let landmarks = self.landmarks.iter().filter(|it| it.is_solid()).map(|it| it.bounds());
        solids.all.extend(landmarks.map(|(low, high)| Solid {
            low,
            high,
            blocks: FURNITURE_BLOCKS,
        }));
        solids.near.clear();
        for (solid, number) in solids.all.iter().zip(0..) {
            solids.near.extend(self.spans_near(solid).map(|id| (id, number)));
        }
        solids.near.sort_unstable();
        super::links::index_runs(&mut solids.first_near, &solids.near, self.spans.len(), |it| it.0);
        self.solids = solids;
        self.span_ids().for_each(|id| self.note_solids(id));
        for id in self.fixture_ids() {
            let fixture = self.fixture(id);
            if fixture.placement == Placement::Floor
                && fixture.blocks.has(Blocks::WALK)
                && let Some(span) = self.span_of(id)
            {
                self.notes[span.index()].is_obstructed = true;
            }
        }
    }

    fn spans_near(&self, solid: &Solid) -> impl Iterator<Item = SpanId> {
        let margin = Vec2::new(MARGIN, MARGIN);
        let area = Area {
            min: Cell::of(solid.low.xy() - margin),
            max: Cell::of(solid.high.xy() + margin),
        };
        area.cells()
            .flat_map(|cell| self.span_ids_at(cell))
            .filter(|&id| self.span(id).floor < solid.high.z && self.span(id).ceiling > solid.low.z)
    }

    fn note_solids(&mut self, id: SpanId) {
        const PART: Fx = Fx::from_bits(CELL.to_bits() / 4);
        let (mut solids_by_part, corner) = ([0; 16], self.span(id).cell.corner());
        for (solid, place) in self.solids_near(id, u16::MAX).zip(0..) {
            let Solid { low, high, .. } = solid.grown(GIRTH);
            // The parts on the rim stand in for all that is beyond it.
            let part = |at: Fx| (at.to_bits().div_euclid(PART.to_bits())).clamp(0, 3) as usize;
            for y in part(low.y - corner.y)..=part(high.y - corner.y) {
                for x in part(low.x - corner.x)..=part(high.x - corner.x) {
                    solids_by_part[4 * y + x] |= 1 << (place % 16);
                }
            }
        }
        let solids_top =
            self.solids_near(id, u16::MAX).map(|solid| solid.high.z).fold(Fx::MIN, Ord::max);
        let is_obstructed = self.furniture.obstructs(id)
            || solids_top > Fx::MIN && self.spans_of_solid_landmarks().any(|span| span == id);
        let notes = &mut self.notes[id.index()];
        *notes = Notes { solids_by_part, solids_top, is_obstructed, ..*notes };
    }

    /// Which of a span's solids a body might touch, at a point in its cell or just outside.
    #[inline(always)]
    pub(super) fn solids_at(&self, id: SpanId, point: Vec2) -> SolidMask {
        let Vec2 { x, y } = point - self.span(id).cell.corner();
        let part = |at: Fx| (at.to_bits() >> 15).clamp(0, 3) as usize;
        self.notes(id).solids_by_part[4 * part(y) + part(x)]
    }

    /// Which of a span's solids a line from in or near its cell might enter.
    #[inline(always)]
    pub(super) fn solids_along(&self, id: SpanId, from: Vec3, to: Vec3) -> SolidMask {
        // All of a short line is within a body's girth of its middle.
        let Vec2 { x, y } = (to - from).xy();
        let middle = from.xy() + Vec2::new(x >> 1, y >> 1);
        let is_short = x.abs().max(y.abs()) < GIRTH * 2;
        let mask = if is_short { self.solids_at(id, middle) } else { SolidMask::MAX };
        if from.z.min(to.z) <= self.notes(id).solids_top { mask } else { 0 }
    }

    #[inline(always)]
    fn solids_near(&self, id: SpanId, mask: SolidMask) -> impl Iterator<Item = &Solid> {
        let Solids { all, near, first_near } = &self.solids;
        let run = &near[first_near[id.index()] as usize..first_near[id.index() + 1] as usize];
        let mut left = u64::from(mask) * 0x0001_0001_0001_0001;
        std::iter::from_fn(move || {
            let &(_, number) = run.get(left.trailing_zeros() as usize).filter(|_| left != 0)?;
            left &= left - 1;
            Some(&all[usize::from(number)])
        })
    }
}
