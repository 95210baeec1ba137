//! Lays a generated floor's traps where they will be seen in time, and can be got past.

use crate::{
    CELL, Content, Fx, Gait, Level, MAX_TRAPS, Menace, Rng, Role, Side, SpanId, Surface, Trap,
    TrapGround, TrapKind, TrapRow, Vec3, cm,
};

const FIRST_FLOOR_TRAPS: u16 = 3;
/// There is one more for each so many floors.
const FLOORS_PER_TRAP: u16 = 4;
/// So many squares are tried for each trap before it is left out.
const TRIES: usize = 60;
/// None is this near the start or the exit.
const SAFE_GROUND: Fx = cm(1_000);
/// Nor this near another, or a landmark.
const SPACING: Fx = cm(700);
/// Nor this near a fixture, so that none is behind a door or under a lever.
const FIXTURE_SPACING: Fx = cm(350);
/// A trap that threatens a lane has this many open squares ahead.
const LEAST_LANE_CELLS: usize = 3;

pub(super) fn lay(level: &mut Level, content: &Content, floor: u16, rng: &mut Rng) {
    let wanted = usize::from(FIRST_FLOOR_TRAPS + floor / FLOORS_PER_TRAP).min(MAX_TRAPS);
    for _ in 0..wanted {
        let rows = content.traps.iter();
        let weights =
            rows.map(|row| u32::from(row.frequency) * u32::from(row.first_floor <= floor));
        let Some(kind) = rng.by_weight(weights).map(|at| TrapKind(at as u16)) else { return };
        let found = (0..TRIES).find_map(|_| {
            let id = SpanId(rng.below(level.spans.len() as u32) as u16);
            Some((id, facing_at(level, content.trap(kind), id)?))
        });
        if let Some((id, facing)) = found {
            level.traps.push(Trap { kind, pos: level.span(id).middle(), facing });
            level.spans[id.index()].keep_clear = true;
        }
    }
}

/// The way that a trap would point on a span, if it may lie there: down the longest straight walk.
fn facing_at(level: &Level, row: &TrapRow, id: SpanId) -> Option<Side> {
    let (span, notes) = (level.span(id), level.notes(id));
    let role = span.room.map(|room| level.rooms[usize::from(room)].role);
    let is_its_ground = match row.ground {
        TrapGround::Passage => role.is_none(),
        TrapGround::Room => role == Some(Role::Plain),
        TrapGround::Anywhere => role.is_none_or(|role| role == Role::Plain),
    };
    let is_firm = level.is_plain_ground(id) && span.surface == Surface::Dry && !notes.is_brink;
    if !(is_its_ground && is_firm && is_apart(level, id)) {
        return None;
    }
    let view = |side| {
        let onward = |&from: &SpanId| level.plain_walk(from, side, Gait::Walker);
        let lane = std::iter::successors(Some(id), onward).skip(1);
        lane.take_while(|&ahead| level.span(ahead).top() == span.floor).count()
    };
    let least = if matches!(row.menace, Menace::Lane(_)) { LEAST_LANE_CELLS } else { 1 };
    Side::ALL.into_iter().max_by_key(|&side| view(side)).filter(|&side| view(side) >= least)
}

fn is_apart(level: &Level, id: SpanId) -> bool {
    let here = level.span(id).middle();
    let is_near = |pos: Vec3, reach| (pos - here).within(reach);
    let others = level.traps.iter().map(|trap| trap.pos);
    let mut others = others.chain(level.landmarks.iter().map(|landmark| landmark.pos));
    let is_by_a_fixture = level.fixtures.iter().any(|fixture| {
        is_near(fixture.nearest_point(here), FIXTURE_SPACING) || is_near(fixture.target, CELL)
    });
    !is_near(level.start, SAFE_GROUND)
        && !is_near(level.exit, SAFE_GROUND)
        && !others.any(|pos| is_near(pos, SPACING))
        && !is_by_a_fixture
}
