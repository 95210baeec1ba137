//! What solids do to bodies, shots and routes.

use super::solid::Solid;
use super::{GIRTH, SolidMask};
use crate::{
    Blocks, Body, CELL, Fx, Hero, Level, MAX_SPEED, STEP_HEIGHT, SpanId, Squared, Vec2, Vec3, cm,
};

/// A body gets no deeper into a solid than this, when a wall or another solid presses it in.
const SQUEEZE: Fx = cm(8);
/// A walker goes round a corner this far out.
const BERTH: Fx = cm(50);

/// What a move met among solids.
#[derive(Clone, Copy, Default)]
pub(in crate::level) struct Brush {
    pub solids_met: u8,
    /// Whether it ends over one that is low enough to stand on.
    pub is_over_a_step: bool,
}

impl Level {
    /// Whether a body would stand inside furniture or a fixture's box.
    pub fn is_in_a_solid(&self, body: Body) -> bool {
        let span = self.span_under(body.pos);
        span.is_some_and(|id| {
            let gap = self.gap_to_solids(id, self.solids_at(id, body.pos.xy()), body, Blocks::WALK);
            gap < Squared::of(body.radius.min(GIRTH))
        })
    }

    /// The top of the highest solid that a body stands on or could step onto, or the least number.
    #[inline]
    pub(in crate::level) fn highest_top(&self, id: SpanId, body: Body) -> Fx {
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
    pub(in crate::level) fn deflect(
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
    pub(in crate::level) fn is_wedged(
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
    pub(in crate::level) fn first_solid(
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
    pub(in crate::level) fn skirt(&self, id: SpanId, from: Vec3, goal: Vec2) -> Vec2 {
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
