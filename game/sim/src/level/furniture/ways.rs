//! Whether a span can be given up to furniture without cutting anything off.

use super::sites::{self, Site};
use crate::level::{Side, SpanId};

/// Whether every way through `span` has a way round it, and it leaves nothing walled in.
///
/// It looks only at the eight cells about the span, so it costs the same in any level. It may refuse
/// a span that has a longer way round.
pub(super) fn can_obstruct(sites: &[Site], span: SpanId) -> bool {
    let is_clear = |id: &SpanId| !sites[id.index()].obstructed;
    let step = |from, side| sites::step(sites, from, side).filter(is_clear);
    let beside = Side::ALL.map(|side| step(span, side));
    let is_joined_to_next = |&side: &Side| {
        let corner = beside[side as usize].and_then(|from| step(from, side.left()));
        let next = corner.and_then(|corner| step(corner, side.opposite()));
        next.is_some() && next == beside[side.left() as usize]
    };
    let (ways, joins) =
        (beside.iter().flatten().count(), Side::ALL.into_iter().filter(is_joined_to_next).count());
    let keeps_a_way_in = |neighbour| {
        Side::ALL.into_iter().filter_map(|side| step(neighbour, side)).any(|other| other != span)
    };
    let neighbours = Side::ALL.into_iter().filter_map(|side| sites::step(sites, span, side));
    ways > 0 && ways <= joins + 1 && neighbours.filter(|id| !is_clear(id)).all(keeps_a_way_in)
}
