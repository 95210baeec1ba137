//! The invariants of monsters and allies.

use crate::state::check::{is_a_speed, is_on_the_map, require};
use crate::{BrokenState, Fx, Monster, SEATS, Setup, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    creatures(state, setup, state.monsters.iter(), |row| format!("monsters[{row}]"))?;
    let bodies = state.allies.iter().map(|ally| ally.creature);
    creatures(state, setup, bodies, |row| format!("allies[{row}].creature"))?;
    for (row, ally) in state.allies.iter().enumerate() {
        require!(usize::from(ally.master.0) < SEATS, "allies[{row}].master");
    }
    let lair = state.lair;
    require!(lair.stage() as u8 == lair.stage, "lair.stage");
    let boss = setup.content.bosses.get(usize::from(lair.kind.0));
    require!(boss.is_some() || lair.kind.0 == 0, "lair.kind");
    require!(usize::from(lair.phase) <= boss.map_or(0, |boss| boss.phases.len()), "lair.phase");
    Ok(())
}

fn creatures(
    state: &State,
    setup: &Setup,
    creatures: impl Iterator<Item = Monster>,
    path: impl Fn(usize) -> String,
) -> Result<(), BrokenState> {
    let (content, mut previous) = (&setup.content, None);
    for (row, monster) in creatures.enumerate() {
        let in_order = previous < Some(monster.id) && monster.id < state.next_monster;
        require!(in_order, "{}.id", path(row));
        previous = Some(monster.id);
        require!(usize::from(monster.kind.0) < content.monsters.len(), "{}.kind", path(row));
        require!(usize::from(monster.crown) <= content.champions.len(), "{}.crown", path(row));
        require!(is_on_the_map(monster.pos), "{}.pos", path(row));
        require!(is_a_speed(monster.vel), "{}.vel", path(row));
        require!(is_a_speed(monster.stride.with_z(Fx::ZERO)), "{}.stride", path(row));
        let health = if monster.is_alive() { 1..=monster.max_health } else { 0..=0 };
        require!(health.contains(&monster.health), "{}.health", path(row));
    }
    Ok(())
}
