//! Boxes inside cells: furniture, and the fixtures that stand on the floor or against a wall.

use super::{Area, Body, CELL, Cell, Level, MAX_SPANS, MAX_SPEED, Notes, STEP_HEIGHT, SpanId};
use crate::math::ratio;
use crate::{Blocks, Fx, Hero, Placement, Squared, Vec2, Vec3, cm};

/// No body is wider than this to a solid, so whatever a hero slips between, a monster does too.
const GIRTH: Fx = Hero::RADIUS;
/// A span knows the solids this near its cell: as far as a body in it reaches in one tick.
const MARGIN: Fx = cm(90);
/// A body gets no deeper into a solid than this, when a wall or another solid presses it in.
const SQUEEZE: Fx = cm(8);
/// A walker goes round a corner this far out.
const BERTH: Fx = cm(50);
const FURNITURE_BLOCKS: Blocks = Blocks::WALK.and(Blocks::FLIGHT).and(Blocks::PROJECTILES);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Solid {
    low: Vec3,
    high: Vec3,
    blocks: Blocks,
}

/// Some of the first 64 solids near a span, which is more than fit. Each bit stands for every
/// sixteenth of them.
type SolidMask = u16;

/// What a move met among solids.
#[derive(Clone, Copy, Default)]
pub(super) struct Brush {
    pub solids_met: u8,
    /// Whether it ends over one that is low enough to stand on.
    pub is_over_a_step: bool,
}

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

    /// Whether a body would stand inside furniture or a fixture's box.
    pub fn is_in_a_solid(&self, body: Body) -> bool {
        let span = self.span_under(body.pos);
        span.is_some_and(|id| {
            let gap = self.gap_to_solids(id, self.solids_at(id, body.pos.xy()), body, Blocks::WALK);
            gap < Squared::of(body.radius.min(GIRTH))
        })
    }

    /// Gathers the solids, and notes for each span what they mean to it.
    pub(crate) fn index_solids(&mut self) {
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
        let is_obstructed = !self.furniture.pieces().is_empty() && self.furniture.obstructs(id);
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

    /// The top of the highest solid that a body stands on or could step onto, or the least number.
    #[inline]
    pub(super) fn highest_top(&self, id: SpanId, body: Body) -> Fx {
        let mask = self.solids_at(id, body.pos.xy());
        if mask == 0 {
            return Fx::MIN;
        }
        let under = self.solids_near(id, mask).filter(|solid| {
            solid.blocks.has(Blocks::WALK)
                && self.is_a_step(id, solid, body)
                && solid.offset_of(body.pos.xy()).within(body.radius.min(GIRTH))
        });
        under.map(|solid| solid.high.z).max().unwrap_or(Fx::MIN)
    }

    /// Turns a body's velocity so that it slides round solids and not into them.
    #[inline(always)]
    pub(super) fn deflect(
        &self,
        id: SpanId,
        mask: SolidMask,
        body: Body,
        vel: &mut Vec3,
        mover: Blocks,
    ) -> Brush {
        let (mut wanted, radius) = (body.pos.xy() + vel.xy(), body.radius.min(GIRTH));
        let mut brush = Brush::default();
        for solid in self.solids_near(id, mask) {
            let away = solid.offset_of(wanted);
            if !away.within(radius)
                || !solid.blocks.has(mover)
                || solid.low.z >= body.pos.z + body.height
            {
                continue;
            }
            if self.is_a_step(id, solid, body) {
                brush.is_over_a_step = true;
                continue;
            }
            brush.solids_met += 1;
            wanted += match (away.x == Fx::ZERO, away.y == Fx::ZERO) {
                (true, true) => solid.way_out(body.pos.xy(), radius) - wanted,
                (false, false) => away.with_length(radius) - away,
                _ => Vec2::new(away.x.signum(), away.y.signum()) * radius - away,
            };
        }
        if brush.solids_met > 0 {
            let fastest = (vel.x.abs() + vel.y.abs()).clamp(SQUEEZE / 2, MAX_SPEED);
            *vel = (wanted - body.pos.xy()).capped(fastest).with_z(vel.z);
        }
        brush
    }

    /// Whether a move to a point has forced a body further into a solid than it may go.
    pub(super) fn is_wedged(
        &self,
        id: SpanId,
        mask: SolidMask,
        before: Body,
        to: Vec2,
        mover: Blocks,
    ) -> bool {
        let gap = |pos| self.gap_to_solids(id, mask, Body { pos, ..before }, mover);
        let after = gap(to.with_z(before.pos.z));
        after < Squared::of(before.radius.min(GIRTH) - SQUEEZE) && after < gap(before.pos)
    }

    /// The first fraction of a line, up to `limit`, at which it enters a solid of a span.
    #[inline(always)]
    pub(super) fn first_solid(
        &self,
        id: SpanId,
        from: Vec3,
        to: Vec3,
        limit: Fx,
        mover: Blocks,
    ) -> Option<Fx> {
        let mask = self.solids_along(id, from, to);
        if mask == 0 || mover == Blocks::NONE {
            return None;
        }
        let stopping = self.solids_near(id, mask).filter(|solid| solid.blocks.has(mover));
        stopping.filter_map(|solid| solid.entry(from, to)).min().filter(|&entry| entry <= limit)
    }

    /// `goal`, or a corner to go round first if a solid nearby lies between.
    #[inline]
    pub(super) fn skirt(&self, id: SpanId, from: Vec3, goal: Vec2) -> Vec2 {
        let mask = self.solids_at(id, from.xy());
        if mask == 0 {
            return goal;
        }
        let body = Body { pos: from, radius: GIRTH, height: Hero::HEIGHT };
        let crosses = |solid: &Solid, to: Vec2| {
            let height = solid.high.z;
            solid.grown(GIRTH / 2).entry(from.xy().with_z(height), to.with_z(height))
        };
        let in_the_way = self.solids_in_the_way(id, mask, body, Blocks::WALK);
        let met = in_the_way.filter_map(|solid| Some((crosses(solid, goal)?, solid)));
        let Some((_, solid)) = met.min_by_key(|&(entry, _)| entry) else { return goal };
        let Solid { low, high, .. } = solid.grown(BERTH);
        let corners = [low.xy(), Vec2::new(high.x, low.y), Vec2::new(low.x, high.y), high.xy()];
        let open = corners.into_iter().filter(|&corner| {
            let pos = corner.with_z(from.z);
            !(corner - from.xy()).within(GIRTH)
                && crosses(solid, corner).is_none()
                && self.span_under(pos).is_some()
                && !self.is_in_a_solid(Body { pos, radius: GIRTH / 2, ..body })
        });
        open.min_by_key(|&corner| (corner - from.xy()).length() + (goal - corner).length())
            .unwrap_or(goal)
    }

    /// From a body's axis to the nearest solid in its way, if that is under a cell.
    fn gap_to_solids(&self, id: SpanId, mask: SolidMask, body: Body, mover: Blocks) -> Squared {
        let solids = self.solids_in_the_way(id, mask, body, mover);
        solids
            .map(|solid| solid.offset_of(body.pos.xy()).squared())
            .fold(Squared::of(CELL), Ord::min)
    }

    #[inline]
    fn solids_in_the_way(
        &self,
        id: SpanId,
        mask: SolidMask,
        body: Body,
        mover: Blocks,
    ) -> impl Iterator<Item = &Solid> {
        self.solids_near(id, mask).filter(move |solid| {
            solid.blocks.has(mover)
                && solid.low.z < body.pos.z + body.height
                && !self.is_a_step(id, solid, body)
        })
    }

    #[inline]
    fn is_a_step(&self, id: SpanId, solid: &Solid, body: Body) -> bool {
        solid.high.z <= body.pos.z + STEP_HEIGHT
            && solid.high.z + body.height <= self.span(id).ceiling
    }
}

impl Solid {
    /// From the nearest point of its footprint to another point.
    #[inline]
    fn offset_of(&self, point: Vec2) -> Vec2 {
        point - point.clamped(self.low.xy(), self.high.xy())
    }

    fn grown(&self, margin: Fx) -> Self {
        let margin = Vec3::new(margin, margin, Fx::ZERO);
        Self { low: self.low - margin, high: self.high + margin, ..*self }
    }

    /// The nearest place beside one of its faces for a body of this radius.
    fn way_out(&self, point: Vec2, radius: Fx) -> Vec2 {
        let (Self { low, high, .. }, Vec2 { x, y }) = (self.grown(radius), point);
        let beside =
            [Vec2::new(low.x, y), Vec2::new(high.x, y), Vec2::new(x, low.y), Vec2::new(x, high.y)];
        beside.into_iter().min_by_key(|&place| (place - point).squared()).unwrap_or(point)
    }

    /// The fraction at which a line from outside enters it.
    #[inline]
    fn entry(&self, from: Vec3, to: Vec3) -> Option<Fx> {
        let axes = [
            (from.x, to.x, self.low.x, self.high.x),
            (from.y, to.y, self.low.y, self.high.y),
            (from.z, to.z, self.low.z, self.high.z),
        ];
        if axes.iter().any(|&(from, to, low, high)| from.max(to) < low || from.min(to) > high) {
            return None;
        }
        let (mut enters, mut leaves) = (Fx::MIN, Fx::MAX);
        for (from, to, low, high) in axes.into_iter().filter(|&(from, to, ..)| from != to) {
            let [one, other] = [low, high].map(|face| ratio(Fx::ONE, face - from, to - from));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
        (Fx::ZERO..=leaves).contains(&enters).then_some(enters)
    }
}
