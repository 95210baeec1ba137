//! The invariants of heroes, and of what is at work in a fight.

use crate::state::check::{is_a_speed, is_on_the_map, require};
use crate::{
    BrokenState, CLASS_SKILLS, ClassKind, Content, Fx, GRANTED_SKILLS, Growth, Hero, Presence,
    SKILL_PLACES, Setup, State, Zone, experience_needed, level_for_rank,
};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    let content = &setup.content;
    for (seat, it) in state.heroes.iter().enumerate() {
        hero(content, it).map_err(|broken| broken.in_seat("heroes", seat))?;
    }
    for (row, shot) in state.projectiles.iter().enumerate() {
        require!(usize::from(shot.kind.0) < content.projectiles.len(), "projectiles[{row}].kind");
        require!(is_on_the_map(shot.pos), "projectiles[{row}].pos");
        require!(is_a_speed(shot.vel), "projectiles[{row}].vel");
        require!(shot.damage >= 0, "projectiles[{row}].damage");
    }
    for (row, zone) in state.zones.iter().enumerate() {
        require!(usize::from(zone.kind.0) < content.zones.len(), "zones[{row}].kind");
        require!(is_on_the_map(zone.pos), "zones[{row}].pos");
        require!((Fx::ZERO..=Zone::MAX_RADIUS).contains(&zone.radius), "zones[{row}].radius");
    }
    let mut previous = None;
    for (row, condition) in state.conditions.iter().enumerate() {
        require!(previous < Some(condition.place()), "conditions[{row}].bearer");
        previous = Some(condition.place());
        let status = content.statuses.get(usize::from(condition.kind.0));
        require!(status.is_some(), "conditions[{row}].kind");
        let most = status.map_or(0, |status| status.most_stacks);
        require!((1..=most).contains(&condition.stacks), "conditions[{row}].stacks");
        require!(condition.ward >= 0, "conditions[{row}].ward");
    }
    Ok(())
}

fn hero(content: &Content, hero: &Hero) -> Result<(), BrokenState> {
    require!(usize::from(hero.class.0) < content.classes.len(), "class");
    require!(hero.presence() as u8 == hero.presence, "presence");
    require!(is_on_the_map(hero.pos), "pos");
    require!(is_a_speed(hero.vel), "vel");
    require!(is_a_speed(hero.thrown.with_z(Fx::ZERO)), "thrown");
    require!((0..=Hero::MAX_HEALTH).contains(&hero.max_health), "max_health");
    let is_empty = hero.presence() == Presence::Empty;
    let health = if hero.is_downed() || is_empty { 0..=0 } else { 1..=hero.max_health };
    require!(health.contains(&hero.health), "health");
    require!(hero.stamina <= Hero::MAX_STAMINA, "stamina");
    require!(hero.mana <= hero.max_mana, "mana");
    require!(usize::from(hero.weapon.0) < content.weapons.len(), "weapon");
    require!(usize::from(hero.granted_count) <= GRANTED_SKILLS, "granted_count");
    if is_empty { Ok(()) } else { growth(content, hero.class, &hero.growth) }
}

/// Checks that a hero of a class could have grown this way.
pub(crate) fn growth(content: &Content, class: ClassKind, it: &Growth) -> Result<(), BrokenState> {
    require!((1..=Growth::MAX_LEVEL).contains(&it.level), "growth.level");
    require!(it.experience < experience_needed(it.level), "growth.experience");
    require!(it.ranks.iter().map(|&rank| u16::from(rank)).sum::<u16>() <= it.level, "growth.ranks");
    for (place, (&rank, &skill)) in it.ranks.iter().zip(&content.class(class).skills).enumerate() {
        let is_earned = rank == 0 || level_for_rank(content.skill(skill), rank) <= it.level;
        require!(rank <= Growth::MAX_RANK && is_earned, "growth.ranks[{place}]");
    }
    for (slot, &place) in it.slots.iter().enumerate() {
        let is_known = match usize::from(place) {
            place @ ..CLASS_SKILLS => it.ranks[place] > 0,
            ..SKILL_PLACES => true,
            _ => place == Growth::EMPTY,
        };
        require!(is_known, "growth.slots[{slot}]");
    }
    Ok(())
}
