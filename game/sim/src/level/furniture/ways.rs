//! Whether a span can be given up to furniture without cutting anything off.

use super::sites::{self, Site};
use crate::level::{Cell, Side, SpanId};

/// A way round keeps within this many cells, so that no detour is long and no search is either.
const DETOUR_CELLS: i32 = 2;
const WINDOW_CELLS: i32 = 2 * DETOUR_CELLS + 1;

/// Whether every way through `span` has a way round it, and it leaves nothing walled in.
pub(super) fn can_obstruct(sites: &[Site], span: SpanId) -> bool {
    let keeps_a_way_in = |neighbour| {
        let mut ways = Side::ALL.into_iter().filter_map(|side| clear_step(sites, neighbour, side));
        ways.any(|other| other != span)
    };
    let neighbours = Side::ALL.into_iter().filter_map(|side| sites::step(sites, span, side));
    neighbours.filter(|id| sites[id.index()].obstructed).all(keeps_a_way_in)
        && has_a_way_round(sites, span)
}

/// Whether the span has a clear neighbour, and from that one all the others can be walked to.
fn has_a_way_round(sites: &[Site], span: SpanId) -> bool {
    let beside = Side::ALL.map(|side| clear_step(sites, span, side));
    let middle = Cell::new(DETOUR_CELLS, DETOUR_CELLS);
    let first =
        Side::ALL.into_iter().find_map(|side| Some((beside[side as usize]?, middle.beside(side))));
    let Some(first) = first else { return false };
    let mut queue = [first; (WINDOW_CELLS * WINDOW_CELLS) as usize];
    let (mut next, mut end, mut seen) = (0, 1, bit(middle) | bit(first.1));
    let mut missing = beside.iter().flatten().count() - 1;
    while missing > 0 && next < end {
        let (from, cell) = queue[next];
        next += 1;
        for side in Side::ALL.into_iter().filter(|&side| bit(cell.beside(side)) != 0) {
            let cell = cell.beside(side);
            if let Some(to) = clear_step(sites, from, side).filter(|_| seen & bit(cell) == 0) {
                missing -= usize::from(beside.contains(&Some(to)));
                (queue[end], end, seen) = ((to, cell), end + 1, seen | bit(cell));
            }
        }
    }
    missing == 0
}

fn clear_step(sites: &[Site], from: SpanId, side: Side) -> Option<SpanId> {
    sites::step(sites, from, side).filter(|to| !sites[to.index()].obstructed)
}

/// A cell of the window as one bit. A cell outside it has none.
fn bit(Cell { x, y }: Cell) -> u32 {
    let is_inside = (0..WINDOW_CELLS).contains(&x) && (0..WINDOW_CELLS).contains(&y);
    if is_inside { 1 << (y * WINDOW_CELLS + x) } else { 0 }
}
