//! The invariants of heroes, and of what is at work in a fight.

use crate::state::check::{is_a_speed, is_on_the_map, require};
use crate::{BrokenState, ClassKind, Content, Fx, Growth, Hero, MAX_SPEED, Presence, Setup, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    for (seat, hero) in state.heroes.iter().enumerate() {
        let class = setup.content.classes.get(usize::from(hero.class.0));
        require!(class.is_some(), "heroes[{seat}].class");
        require!(hero.presence() as u8 == hero.presence, "heroes[{seat}].presence");
        require!(is_on_the_map(hero.pos), "heroes[{seat}].pos");
        require!(is_a_speed(hero.vel), "heroes[{seat}].vel");
        require!(is_a_speed(hero.thrown.with_z(Fx::ZERO)), "heroes[{seat}].thrown");
        require!(hero.might_percent <= u16::from(u8::MAX), "heroes[{seat}].might_percent");
        let helpless = hero.is_downed() || hero.presence() == Presence::Empty;
        let health = if helpless { 0..=0 } else { 1..=setup.content.class(hero.class).health };
        require!(health.contains(&hero.health), "heroes[{seat}].health");
        require!(hero.stamina <= Hero::MAX_STAMINA, "heroes[{seat}].stamina");
        require!(hero.potions <= Hero::MAX_POTIONS, "heroes[{seat}].potions");
    }
    for (row, shot) in state.projectiles.iter().enumerate() {
        let known = usize::from(shot.kind.0) < setup.content.projectiles.len();
        require!(known, "projectiles[{row}].kind");
        require!(is_on_the_map(shot.pos), "projectiles[{row}].pos");
        require!(is_a_speed(shot.vel), "projectiles[{row}].vel");
        require!(shot.damage >= 0, "projectiles[{row}].damage");
        let gentle = (Fx::ZERO..=MAX_SPEED).contains(&shot.knockback);
        require!(gentle, "projectiles[{row}].knockback");
    }
    Ok(())
}

pub(crate) fn growth(_: &Content, _: ClassKind, _: &Growth) -> Result<(), BrokenState> {
    Ok(())
}
