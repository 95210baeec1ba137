//! Filling a floor with its doors, monsters and loot, and bringing the party in.

use super::{World, roster};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, Area, CELL, Cell, DoorState, DropKind, Fx, LAST_FLOOR, Level, Loot,
    Monster, MonsterId, MonsterKind, Rng, Seat, Setup, Stage, State, Vec2, Vec3,
};

const HEALTH_PERCENT_PER_FLOOR: i32 = 10;
const FIRST_FLOOR_MONSTERS: usize = 28;
const MONSTERS_PER_FLOOR: usize = 3;
const MOST_MONSTERS: usize = 50;
/// A room holds one pack, and another for each so many cells.
const CELLS_PER_PACK: i32 = 14;
const MOST_PACKS: i32 = 6;

/// Makes frame 0 out of a blank state.
pub(crate) fn open_match(setup: &Setup, state: &mut State) {
    state.rng = Rng::new(setup.options.seed, 0);
    state.run.floor = setup.options.first_floor.clamp(1, LAST_FLOOR);
    fill(setup, state, &Level::generate(state.level_key(setup)));
}

/// Fills the floor that an earlier phase of this tick changed to.
pub(crate) fn arrive(world: &mut World) {
    if world.state.run.stage() != Stage::Arriving {
        return;
    }
    fill(world.setup, world.state, world.level);
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            roster::place(world, seat, world.level.start, world.level.start_yaw);
        }
    }
}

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

fn fill(setup: &Setup, state: &mut State, level: &Level) {
    state.run.enter(Stage::Exploring);
    state.tally.deepest_floor = state.tally.deepest_floor.max(state.run.floor);
    state.doors.clear();
    for _ in &level.doors {
        // A level has no more doors than the pool holds, and one without a row would stand open.
        let _ = state.doors.spawn(DoorState::default());
    }
    let start = Cell::of(level.start.xy());
    let lairs = level.rooms.iter().map(|room| room.area).filter(|area| !area.contains(start));
    let depth = usize::from(state.run.floor.saturating_sub(1));
    let wanted = (FIRST_FLOOR_MONSTERS + MONSTERS_PER_FLOOR * depth).min(MOST_MONSTERS);
    for round in 0..MOST_PACKS {
        for area in
            lairs.clone().filter(|area| area.width() * area.height() >= round * CELLS_PER_PACK)
        {
            if round == 0 || state.monsters.len() < wanted {
                spawn_pack(setup, state, level, area);
            }
        }
    }
    for area in lairs {
        scatter_loot(setup, state, level, area);
    }
}

/// Monsters of one kind, one to a cell, round a random spot.
fn spawn_pack(setup: &Setup, state: &mut State, level: &Level, area: Area) {
    let Some(kind) = pick_kind(setup, state) else { return };
    let row = setup.content.monster(kind);
    let size = state.rng.between(row.pack.0.into(), row.pack.1.into()) as usize;
    let full = (state.monsters.len() + size).min(MOST_MONSTERS);
    let spot = random_cell(&mut state.rng, area.inset(1));
    for cell in (Area { min: spot, max: spot }).inset(-1).cells() {
        let is_taken = state.monsters.columns().pos.iter().any(|pos| Cell::of(pos.xy()) == cell);
        if !is_taken
            && state.monsters.len() < full
            && let Some(pos) = random_point(&mut state.rng, level, cell, row.radius)
            && spawn_monster(setup, state, kind, pos).is_none()
        {
            return;
        }
    }
}

fn pick_kind(setup: &Setup, state: &mut State) -> Option<MonsterKind> {
    let floor = state.run.floor;
    let weights = setup.content.monsters.iter();
    let mut weights =
        weights.map(|row| u32::from(row.frequency) * u32::from(row.first_floor <= floor));
    let (roll, mut passed) = (state.rng.below(weights.clone().sum()), 0);
    let chosen = weights.position(|weight| {
        passed += weight;
        roll < passed
    });
    chosen.map(|kind| MonsterKind(kind as u16))
}

fn scatter_loot(setup: &Setup, state: &mut State, level: &Level, area: Area) {
    for (kind, row) in (0..).map(DropKind).zip(&setup.content.drops) {
        let (id, cell) = (state.rng.bits() as u32, random_cell(&mut state.rng, area));
        if state.rng.chance(row.room_percent.into())
            && let Some(pos) = random_point(&mut state.rng, level, cell, CELL / 4)
            && state.drops.spawn(Loot { id, pos, kind, settle_ticks: 0 }).is_none()
        {
            return;
        }
    }
}

fn random_cell(rng: &mut Rng, area: Area) -> Cell {
    Cell::new(rng.between(area.min.x, area.max.x), rng.between(area.min.y, area.max.y))
}

/// A point on a cell's floor at least `margin` from its edges, unless the cell is solid.
fn random_point(rng: &mut Rng, level: &Level, cell: Cell, margin: Fx) -> Option<Vec3> {
    let mut offset = || Fx::from_bits(rng.between(margin.to_bits(), (CELL - margin).to_bits()));
    let point = cell.corner() + Vec2::new(offset(), offset());
    Some(point.with_z(level.spans_at(cell).first()?.floor))
}
