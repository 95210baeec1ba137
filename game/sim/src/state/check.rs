//! The invariants of a state.

use std::fmt;

use crate::{
    CELL, Fx, Hero, LAST_FLOOR, MAX_CELLS_ACROSS, MAX_SPEED, Presence, Setup, Stage, State, Vec3,
};

/// No floor or ceiling is further than this from zero.
const MAX_ALTITUDE: Fx = Fx::const_from_int(256);

/// Returns an error naming the field unless the condition holds.
macro_rules! require {
    ($holds:expr, $($path:tt)+) => {
        if !$holds {
            return Err(BrokenState { path: format!($($path)+) });
        }
    };
}

impl State {
    /// Checks what every state between two ticks satisfies. The rules cannot overflow on one that
    /// passes, so this is the gate for snapshots from the network.
    pub fn check(&self, setup: &Setup) -> Result<(), BrokenState> {
        require!((1..=LAST_FLOOR).contains(&self.run.floor), "run.floor");
        require!(self.run.stage < Stage::Arriving as u16, "run.stage");
        self.check_heroes(setup)?;
        self.check_monsters(setup)?;
        self.check_things(setup)
    }

    fn check_heroes(&self, setup: &Setup) -> Result<(), BrokenState> {
        for (seat, hero) in self.heroes.iter().enumerate() {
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
        Ok(())
    }

    fn check_monsters(&self, setup: &Setup) -> Result<(), BrokenState> {
        let mut previous = None;
        for (row, monster) in self.monsters.iter().enumerate() {
            let in_order = previous < Some(monster.id) && monster.id < self.next_monster;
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

    fn check_things(&self, setup: &Setup) -> Result<(), BrokenState> {
        for (row, shot) in self.projectiles.iter().enumerate() {
            let known = usize::from(shot.kind.0) < setup.content.projectiles.len();
            require!(known, "projectiles[{row}].kind");
            require!(is_on_the_map(shot.pos), "projectiles[{row}].pos");
            require!(is_a_speed(shot.vel), "projectiles[{row}].vel");
            require!(shot.damage >= 0, "projectiles[{row}].damage");
            let gentle = (Fx::ZERO..=MAX_SPEED).contains(&shot.knockback);
            require!(gentle, "projectiles[{row}].knockback");
        }
        for (row, loot) in self.drops.iter().enumerate() {
            require!(usize::from(loot.kind.0) < setup.content.drops.len(), "drops[{row}].kind");
            require!(is_on_the_map(loot.pos), "drops[{row}].pos");
        }
        Ok(())
    }
}

fn is_on_the_map(pos: Vec3) -> bool {
    let ground = Fx::ZERO..=CELL * MAX_CELLS_ACROSS;
    let heights = -MAX_ALTITUDE..=MAX_ALTITUDE;
    ground.contains(&pos.x) && ground.contains(&pos.y) && heights.contains(&pos.z)
}

/// Pushes add to a velocity between one move and the next, and moving holds it to the limit again.
fn is_a_speed(vel: Vec3) -> bool {
    vel.within(MAX_SPEED * 4)
}

/// A field that holds a value which the rules never give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenState {
    /// The field, such as `monsters[17].health`.
    pub path: String,
}

impl fmt::Display for BrokenState {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} holds an impossible value", self.path)
    }
}

impl std::error::Error for BrokenState {}
