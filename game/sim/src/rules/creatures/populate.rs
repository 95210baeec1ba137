//! Filling a floor with monsters.

use crate::math::percent_of;
use crate::rules::floors::{free_spans, random_point, random_span};
use crate::{
    Action, ActionKind, Angle, Area, Cell, Fx, Hero, Level, Monster, MonsterId, MonsterKind, Role,
    Setup, State, Vec3, cm,
};

const HEALTH_PERCENT_PER_FLOOR: i32 = 10;
const FIRST_FLOOR_MONSTERS: usize = 28;
const MONSTERS_PER_FLOOR: usize = 3;
const MOST_MONSTERS: usize = 50;
/// A room holds one pack, and another for each so many spans.
const SPANS_PER_PACK: usize = 14;
const MOST_PACKS: usize = 6;
/// No random monster starts this near the party.
const QUIET_RADIUS: Fx = cm(800);

/// Adds a sleeping monster, unless the pool is full.
#[must_use]
pub fn spawn_monster(
    setup: &Setup,
    state: &mut State,
    kind: MonsterKind,
    pos: Vec3,
) -> Option<MonsterId> {
    let depth_percent =
        100 + HEALTH_PERCENT_PER_FLOOR * i32::from(state.run.floor.saturating_sub(1));
    let health = percent_of(setup.content.monster(kind).health, depth_percent);
    let (id, facing) = (state.next_monster, Angle(state.rng.bits() as u16));
    let action = Action::new(ActionKind::Asleep, 0);
    let (max_health, heading) = (health, facing);
    let monster = Monster {
        id,
        kind,
        pos,
        health,
        max_health,
        action,
        facing,
        heading,
        ..Monster::default()
    };
    state.monsters.spawn(monster)?;
    state.next_monster.0 = id.0.wrapping_add(1);
    Some(id)
}

/// Deals packs round the rooms until the floor has enough.
pub(crate) fn populate(setup: &Setup, state: &mut State, level: &Level) {
    let rooms = level.rooms.iter().zip(0..).filter(|(room, _)| room.role != Role::Start);
    let lairs = rooms.filter(|(room, _)| !matches!(room.role, Role::Shop | Role::Secret));
    let depth = usize::from(state.run.floor.saturating_sub(1));
    let wanted = (FIRST_FLOOR_MONSTERS + MONSTERS_PER_FLOOR * depth).min(MOST_MONSTERS);
    for ((_, room), rooms_after) in lairs.clone().zip((0..lairs.clone().count()).rev()) {
        // A pair is kept for each room to come, so that the last are not left empty.
        let kept = MOST_MONSTERS.saturating_sub(2 * rooms_after);
        spawn_pack(
            setup,
            state,
            level,
            room,
            kept.max(state.monsters.len() + 1).min(MOST_MONSTERS),
        );
    }
    for round in 1..MOST_PACKS {
        for (_, room) in lairs.clone() {
            let has_space = || free_spans(level, room).count() >= round * SPANS_PER_PACK;
            if state.monsters.len() < wanted && has_space() {
                spawn_pack(setup, state, level, room, MOST_MONSTERS);
            }
        }
    }
}

/// Monsters of one kind, one to a span, round a random spot, until the floor has `most`.
fn spawn_pack(setup: &Setup, state: &mut State, level: &Level, room: u8, most: usize) {
    let Some(kind) = pick_kind(setup, state) else { return };
    let Some(spot) = random_span(&mut state.rng, level, room) else { return };
    let row = setup.content.monster(kind);
    let size = state.rng.between(row.pack.0.into(), row.pack.1.into()) as usize;
    let full = (state.monsters.len() + size).min(most);
    let around = Area { min: spot.cell, max: spot.cell }.inset(-1);
    for span in free_spans(level, room).filter(|span| around.contains(span.cell)) {
        let is_here = |pos: &Vec3| Cell::of(pos.xy()) == span.cell && pos.z == span.floor;
        let is_taken = state.monsters.columns().pos.iter().any(is_here);
        let pos = random_point(&mut state.rng, level, span, row.radius);
        let fits =
            !is_taken && span.ceiling - span.floor >= row.height && state.monsters.len() < full;
        if fits
            && !disturbs_start(state, level, pos)
            && spawn_monster(setup, state, kind, pos).is_none()
        {
            return;
        }
    }
}

/// Whether a monster here would be near the arriving party, or in its sight.
fn disturbs_start(state: &State, level: &Level, pos: Vec3) -> bool {
    let eye = level.start.raised(Hero::EYE_HEIGHT);
    let is_seen = |height| level.sees(eye, pos.raised(height), &state.fixtures);
    (pos - level.start).within(QUIET_RADIUS) || is_seen(cm(100)) || is_seen(cm(180))
}

fn pick_kind(setup: &Setup, state: &mut State) -> Option<MonsterKind> {
    let floor = state.run.floor;
    let weights = setup.content.monsters.iter();
    let weights = weights.map(|row| u32::from(row.frequency) * u32::from(row.first_floor <= floor));
    let chosen = state.rng.by_weight(weights);
    chosen.map(|kind| MonsterKind(kind as u16))
}
