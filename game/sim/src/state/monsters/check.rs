//! The invariants of monsters and allies.

use crate::state::check::{is_a_speed, is_on_the_map, require};
use crate::{BrokenState, Fx, Setup, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    let mut previous = None;
    for (row, monster) in state.monsters.iter().enumerate() {
        let in_order = previous < Some(monster.id) && monster.id < state.next_monster;
        require!(in_order, "monsters[{row}].id");
        previous = Some(monster.id);
        let known = usize::from(monster.kind.0) < setup.content.monsters.len();
        require!(known, "monsters[{row}].kind");
        require!(is_on_the_map(monster.pos), "monsters[{row}].pos");
        require!(is_a_speed(monster.vel), "monsters[{row}].vel");
        require!(is_a_speed(monster.stride.with_z(Fx::ZERO)), "monsters[{row}].stride");
        let health = if monster.is_alive() { 1..=monster.max_health } else { 0..=0 };
        require!(health.contains(&monster.health), "monsters[{row}].health");
    }
    Ok(())
}
