//! What an eye takes in all round, by shadowcasting.
//!
//! Each quadrant's directions are cut into 64 beams, a bit each. Light passes outward from cell to
//! cell, and an edge that cannot be seen through casts its shadow by stopping the beams that cross
//! it. So a shut door, which is only an edge, hides just what it should.

use super::crossing::Passer;
use super::{Level, MAX_BODY_HEIGHT, STEP_HEIGHT, Side, SpanId};
use crate::{Blocks, Fixtures, Vec3};

/// How many cells away the furthest one seen is.
const RANGE: usize = 9;

/// For each corner of a quadrant's cells, the beams that pass on the side of the first axis. The
/// eye is in the middle of cell (0, 0), and corner (x, y) is the nearest of cell (x, y).
const BEAMS_BEFORE: [[u64; RANGE + 2]; RANGE + 2] = {
    let mut table = [[0; RANGE + 2]; RANGE + 2];
    let mut at = 0;
    while at < (RANGE + 2) * (RANGE + 2) {
        let (x, y) = (at % (RANGE + 2), at / (RANGE + 2));
        table[y][x] = match (x, y) {
            (_, 0) => 0,
            (0, _) => u64::MAX,
            _ => (1 << (64 * (2 * y - 1) / (2 * (x + y) - 2))) - 1,
        };
        at += 1;
    }
    table
};

impl Level {
    /// Visits the spans that can be seen from a point, looking level. A span may come twice.
    pub fn look_around(&self, eye: Vec3, fixtures: &Fixtures, mut visit: impl FnMut(SpanId)) {
        let Some(origin) = self.span_under(eye) else { return };
        let glance = Passer::point(eye, Blocks::VISION, fixtures.columns().progress);
        // Seeing from a hero's height onto a ledge is seeing the ledge.
        let glance = Passer { step: STEP_HEIGHT, ..glance };
        visit(origin);
        for side in Side::ALL {
            self.light_quadrant(origin, side, glance, &mut visit);
        }
    }

    fn light_quadrant(
        &self,
        origin: SpanId,
        side: Side,
        glance: Passer,
        visit: &mut impl FnMut(SpanId),
    ) {
        // The span lit in each column of the latest row, and the beams that get there.
        let mut row = [(origin, 0); RANGE + 1];
        row[0].1 = u64::MAX;
        let mut lit_columns = 1;
        for y in 0..=RANGE {
            let ([near, far], mut x) =
                ([&BEAMS_BEFORE[y], &BEAMS_BEFORE[y + 1]], usize::from(y == 0));
            let above = std::mem::replace(&mut lit_columns, x);
            let mut last = if y == 0 { row[0] } else { (origin, 0) };
            // Past the light of the row before, a row goes on only while it lights itself.
            while x * x + y * y <= RANGE * (RANGE + 1) && (x < above || last.1 != 0) {
                let along = self.shine(last, side, far[x] & !near[x], glance);
                let from_above = if y > 0 && x < above { row[x] } else { (origin, 0) };
                let across = self.shine(from_above, side.left(), near[x] & !near[x + 1], glance);
                last = (if along.1 != 0 { along.0 } else { across.0 }, along.1 | across.1);
                row[x] = last;
                x += 1;
                if last.1 != 0 {
                    lit_columns = x;
                    visit(last.0);
                }
            }
        }
    }

    /// The span across an edge and the beams that get into it, of those that cross that edge.
    #[inline(always)]
    fn shine(
        &self,
        (from, beams): (SpanId, u64),
        side: Side,
        edge: u64,
        glance: Passer,
    ) -> (SpanId, u64) {
        if beams & edge == 0 {
            return (from, 0);
        }
        let notes = self.notes(from);
        let is_low = glance.pos.z <= self.span(from).floor + MAX_BODY_HEIGHT;
        if notes.shortcuts.is_flush(side) && is_low {
            return (notes.walks[side as usize].0, beams & edge);
        }
        self.cross(from, side, glance).map_or((from, 0), |to| (to, beams & edge))
    }
}
