//! Adding one monster to the floor.

use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, BossKind, ChampionKind, Content, Lair, LairStage, Monster,
    MonsterId, MonsterKind, Monsters, Setup, State, Vec3, mix, power,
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
