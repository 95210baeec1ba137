//! What an eye takes in all round, by shadowcasting.
//!
//! Each quadrant's directions are cut into 64 beams, a bit each. Light passes outward from cell to
//! cell, and an edge that cannot be seen through casts its shadow by stopping the beams that cross
//! it. So a shut door, which is only an edge, hides just what it should.

use super::crossing::Passer;
use super::{Level, Side, SpanId};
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
        let glance = Passer { step: super::STEP_HEIGHT, ..glance };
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
        let pass = |(from, beams): (SpanId, u64), side, edge: u64| {
            let lit = Some(beams & edge).filter(|&beams| beams != 0)?;
            Some((self.cross(from, side, glance).ok()?, lit))
        };
        for y in 0..=RANGE {
            let columns = (RANGE * RANGE + RANGE - y * y).isqrt();
            for x in usize::from(y == 0)..=columns {
                let (near, before) = (BEAMS_BEFORE[y][x], &BEAMS_BEFORE);
                let along = (x > 0).then(|| pass(row[x - 1], side, before[y + 1][x] & !near));
                let across = (y > 0).then(|| pass(row[x], side.left(), near & !before[y][x + 1]));
                let lit = [along, across].into_iter().flatten().flatten();
                row[x] = lit.reduce(|one, other| (one.0, one.1 | other.1)).unwrap_or((origin, 0));
                if row[x].1 != 0 {
                    visit(row[x].0);
                }
            }
        }
    }
}
