//! Finding monsters by where they are.
//!
//! The grid only narrows the search, and each answer comes from the state. So the answers are the
//! same with an empty grid, which is what a phase before the crowd's has.

use super::{Rows, World};
use crate::{Body, Fx, MAX_BODY_RADIUS, MAX_CELLS_ACROSS, Squared, Vec2, Vec3, cm};

/// A search for the nearest looks this far first, and then twice as far each time.
const FIRST_REACH: Fx = cm(200);
/// A segment is searched in pieces no longer than this.
const PIECE: Fx = cm(300);
/// No two points of a map are further apart.
const FURTHEST: Fx = Fx::const_from_int(3 * MAX_CELLS_ACROSS);

impl World<'_> {
    /// The rows of the living monsters whose footprints touch a circle.
    #[inline]
    pub(crate) fn monsters_near(&self, centre: Vec2, reach: Fx) -> Rows {
        let mut rows = Rows::NONE;
        self.visit_near(centre, reach, |row, _| rows.insert(row));
        rows
    }

    /// The rows of the living monsters whose footprints come within `margin` of a segment.
    pub(crate) fn monsters_along(&self, from: Vec2, line: Vec2, margin: Fx) -> Rows {
        let (mut rows, length) = (Rows::NONE, line.length());
        let pieces = if self.grid.is_empty() { 1 } else { (length / PIECE).to_num::<i32>() + 1 };
        for piece in 0..pieces {
            let middle = from + line * (Fx::from_num(2 * piece + 1) / (2 * pieces));
            // The pieces overlap by more than rounding can lose.
            self.visit_near(middle, length / (2 * pieces) + margin + cm(5), |row, body| {
                let offset = body.pos.xy() - from;
                if (offset - line * line.nearest_fraction(offset)).within(margin + body.radius) {
                    rows.insert(row);
                }
            });
        }
        rows
    }

    /// The row of the nearest living monster whose footprint is within `range`, of those that
    /// `is_wanted` picks. The oldest wins a tie.
    pub(crate) fn nearest_monster(
        &self,
        from: Vec3,
        range: Fx,
        is_wanted: impl Fn(usize, Body) -> bool,
    ) -> Option<usize> {
        let range = range.min(FURTHEST);
        let (mut best, mut searched, mut reach) = (None, None, FIRST_REACH.min(range));
        loop {
            self.visit_near(from.xy(), reach, |row, body| {
                let rank = ((body.pos - from).squared(), row);
                let is_better = Some(rank.0) > searched && best.is_none_or(|best| rank < best);
                if is_better && is_wanted(row, body) {
                    best = Some(rank);
                }
            });
            searched = Some(Squared::of(reach));
            if reach == range || best.is_some_and(|(distance, _)| Some(distance) <= searched) {
                return best.map(|(_, row)| row);
            }
            reach = if self.grid.is_empty() { range } else { range.min(reach * 2) };
        }
    }

    /// Visits each living monster whose footprint touches a circle, in no fixed order and perhaps
    /// more than once.
    #[inline]
    pub(super) fn visit_near(&self, centre: Vec2, reach: Fx, mut visit: impl FnMut(usize, Body)) {
        let (monsters, reach) = (&self.state.monsters, reach.clamp(Fx::ZERO, FURTHEST));
        let mut offer = |row: usize| {
            let monster = monsters.get(row);
            let body = monster.body(&self.setup.content);
            if monster.is_alive() && (body.pos.xy() - centre).within(reach + body.radius) {
                visit(row, body);
            }
        };
        self.grid.near(centre, reach, &mut offer);
        for (row, pos) in monsters.columns().pos.iter().enumerate().skip(self.grid.rows()) {
            if (pos.xy() - centre).within(reach + MAX_BODY_RADIUS) {
                offer(row);
            }
        }
    }
}
