//! Adding one monster to the floor.

use super::placing;
use crate::math::percent_of;
use crate::rules::{World, waking};
use crate::{
    Action, ActionKind, Angle, BossKind, ChampionKind, Content, Fx, Lair, LairStage, Monster,
    MonsterId, MonsterKind, Monsters, Setup, State, Vec2, Vec3, mix, power,
};

/// The rows that plain monsters may fill. The rest are kept for a boss, what it calls up, and
/// champions, which quests need.
pub const COMMON_ROWS: usize = Monsters::CAPACITY - 64;

/// Adds a sleeping monster, unless the floor has [`COMMON_ROWS`] already.
#[must_use]
pub fn spawn_monster(
    setup: &Setup,
    state: &mut State,
    kind: MonsterKind,
    pos: Vec3,
) -> Option<MonsterId> {
    (state.monsters.len() < COMMON_ROWS).then(|| add(setup, state, kind, pos)).flatten()
}

/// Adds a sleeping champion, unless the pool is full.
#[must_use]
pub fn spawn_champion(
    setup: &Setup,
    state: &mut State,
    kind: MonsterKind,
    champion: ChampionKind,
    pos: Vec3,
) -> Option<MonsterId> {
    let id = add(setup, state, kind, pos)?;
    let row = state.monsters.len() - 1;
    state.monsters.update(row, |monster| crown(&setup.content, monster, champion));
    Some(id)
}

/// Sets a boss asleep in its arena, unless the pool is full.
pub fn spawn_boss(setup: &Setup, state: &mut State, kind: BossKind, pos: Vec3) {
    if let Some(boss) = add(setup, state, setup.content.boss(kind).body, pos) {
        state.lair = Lair { boss, kind, phase: 0, stage: LairStage::Waiting as u8 };
    }
}

/// Has one of the Master's pack rise along a way from its middle, or nearer if that is no place
/// to stand. Says whether there was room for it.
pub(crate) fn raise_monster(
    world: &mut World,
    kind: MonsterKind,
    champion: Option<ChampionKind>,
    (middle, way): (Vec3, Vec2),
    pack: u8,
) -> bool {
    let ways = [way, way * (Fx::ONE / 3)];
    let pos = ways.into_iter().find_map(|way| placing::spot_from(world, kind, middle, way));
    let (setup, state, pos) = (world.setup, &mut *world.state, pos.unwrap_or(middle));
    let added = match champion {
        Some(champion) => spawn_champion(setup, state, kind, champion, pos),
        None => spawn_monster(setup, state, kind, pos),
    };
    added.map(|_| rouse_newest(world, pack)).is_some()
}

/// Has a boss of the Master's rise, and says whether there was room for it.
pub(crate) fn raise_boss(world: &mut World, kind: BossKind, pos: Vec3, pack: u8) -> bool {
    let has_room = world.state.monsters.len() < Monsters::CAPACITY;
    if has_room {
        spawn_boss(world.setup, world.state, kind, pos);
        rouse_newest(world, pack);
    }
    has_room
}

/// Puts the newest monster in a pack, and wakes it facing the nearest hero.
fn rouse_newest(world: &mut World, pack: u8) {
    let row = world.state.monsters.len() - 1;
    let pos = world.state.monsters.update(row, |monster| {
        monster.pack = pack;
        monster.pos
    });
    waking::wake(world, row, world.state.nearest_standing(pos).unwrap_or_default());
}

/// Makes a plain sleeper a champion.
pub(super) fn crown(content: &Content, monster: &mut Monster, champion: ChampionKind) {
    monster.crown = (champion.0 as u8).saturating_add(1);
    let percent = content.champion(champion).health_percent;
    monster.health = percent_of(monster.max_health, percent.into());
    monster.max_health = monster.health;
}

fn add(setup: &Setup, state: &mut State, kind: MonsterKind, pos: Vec3) -> Option<MonsterId> {
    let monster = sleeper(&setup.content, state, kind, pos, state.depth(setup));
    state.monsters.spawn(monster).map(|_| monster.id)
}

/// A sleeping creature of a level, with the next handle.
pub(super) fn sleeper(
    content: &Content,
    state: &mut State,
    kind: MonsterKind,
    pos: Vec3,
    level: u16,
) -> Monster {
    let (id, health) = (state.next_monster, power(level, content.monster(kind).health).max(1));
    state.next_monster.0 = id.0.wrapping_add(1);
    let facing = Angle(mix(id.0.into(), pos.x.to_bits() as u64) as u16);
    let (action, max_health, heading) = (Action::new(ActionKind::Asleep, 0), health, facing);
    Monster { id, kind, pos, health, max_health, action, facing, heading, ..Monster::default() }
}
