//! Experience, levels, and the learning of skills.

use super::{experience_needed, experience_percent, heal, level_for_rank, raised, skill_at};
use crate::math::percent_of;
use crate::rules::{World, hero_event};
use crate::{
    CLASS_SKILLS, ClassKind, Content, Event, EventKind, Growth, Hero, Monster, SKILL_SLOTS, Seat,
    SkillOrder, Who,
};

/// The share of full health that a new level gives back, along with all mana.
pub const LEVEL_HEAL_PERCENT: i32 = 30;

/// Why a point cannot be spent on a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlearnable {
    /// It is not one of the class's skills.
    NotOfClass,
    /// It has its highest rank.
    Mastered,
    /// Its next rank needs this level.
    NeedsLevel(u16),
    /// There is no point to spend.
    NoPoints,
}

/// The rank that a point would bring the skill at a place to.
pub fn can_learn(
    content: &Content,
    class: ClassKind,
    growth: &Growth,
    place: u8,
) -> Result<u8, Unlearnable> {
    let rank =
        growth.ranks.get(usize::from(place)).ok_or(Unlearnable::NotOfClass)?.saturating_add(1);
    let level =
        level_for_rank(content.skill(content.class(class).skills[usize::from(place)]), rank);
    match () {
        () if rank > Growth::MAX_RANK => Err(Unlearnable::Mastered),
        () if level > growth.level => Err(Unlearnable::NeedsLevel(level)),
        () if growth.points() == 0 => Err(Unlearnable::NoPoints),
        () => Ok(rank),
    }
}

/// The place of a skill that is worth the next point: a new one while a slot is empty, and
/// otherwise the least practised of those at hand.
pub fn skill_to_learn(content: &Content, class: ClassKind, growth: &Growth) -> Option<u8> {
    let has_room = growth.slots.contains(&Growth::EMPTY);
    let open = (0..CLASS_SKILLS as u8).filter(|&it| can_learn(content, class, growth, it).is_ok());
    open.min_by_key(|place| {
        (!has_room && !growth.slots.contains(place), growth.ranks[usize::from(*place)])
    })
}

/// What a new hero of a class knows at a level, with every point spent.
pub fn grown(content: &Content, class: ClassKind, level: u16) -> Growth {
    let level = level.clamp(1, Growth::MAX_LEVEL);
    let mut growth = Growth { level, slots: [Growth::EMPTY; SKILL_SLOTS], ..Growth::default() };
    spend_points(content, class, &mut growth);
    growth
}

pub(crate) fn obey(world: &mut World, seat: Seat, order: SkillOrder) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    match order {
        SkillOrder::Learn { skill: place } => {
            let Ok(rank) = can_learn(content, hero.class, &hero.growth, place) else { return };
            learn(&mut hero.growth, place);
            let row = content.class(hero.class).skills[usize::from(place)].0;
            let event = hero_event(EventKind::Learn, seat, hero, u16::from_be_bytes([place, rank]));
            world.events.push(Event { row, amount: rank.into(), ..event });
        }
        SkillOrder::Assign { skill: place, slot } => {
            let is_known = skill_at(content, hero, place).is_some_and(|skill| skill.rank > 0);
            let (slots, slot) = (&mut hero.growth.slots, usize::from(slot));
            if is_known && slot < SKILL_SLOTS {
                let former = slots.iter().position(|&held| held == place).unwrap_or(slot);
                (slots[former], slots[slot]) = (slots[slot], place);
            }
        }
    }
}

/// Gives each hero in play, standing or not, the experience of a killed monster.
pub(crate) fn learn_from(world: &mut World, monster: &Monster) {
    let (content, depth) = (&world.setup.content, world.state.depth(world.setup));
    let worth = monster.experience(content);
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        if hero.is_playing() {
            let share = percent_of(worth, experience_percent(hero.growth.level, depth));
            gain_experience(world, seat, raised(share, hero.stats.experience) as u32);
        }
    }
}

fn gain_experience(world: &mut World, seat: Seat, amount: u32) {
    let growth = &mut world.state.heroes[seat.index()].growth;
    if growth.level >= Growth::MAX_LEVEL {
        return;
    }
    let total = growth.experience.saturating_add(amount);
    let Some(over) = total.checked_sub(experience_needed(growth.level)) else {
        growth.experience = total;
        return;
    };
    // One kill brings at most one level, however great the monster.
    growth.level += 1;
    growth.experience = over.min(experience_needed(growth.level) - 1);
    celebrate_level(world, seat);
}

/// Brings a hero up to a level that is not their own to earn, and spends their points for them.
pub(crate) fn catch_up(content: &Content, hero: &mut Hero, level: u16) {
    hero.growth.level = hero.growth.level.max(level);
    spend_points(content, hero.class, &mut hero.growth);
}

fn spend_points(content: &Content, class: ClassKind, growth: &mut Growth) {
    while let Some(place) = skill_to_learn(content, class, growth) {
        learn(growth, place);
    }
}

/// Reports a hero's new level, and gives the mana and health that come with one.
pub(crate) fn celebrate_level(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    hero.mana = hero.max_mana;
    let health = percent_of(hero.max_health, LEVEL_HEAL_PERCENT);
    let event = hero_event(EventKind::LevelUp, seat, hero, hero.growth.level);
    world.events.push(Event { amount: event.key as i32, ..event });
    heal(world, Who::Hero(seat), health, event.key);
}

fn learn(growth: &mut Growth, place: u8) {
    growth.ranks[usize::from(place)] += 1;
    offer_slot(growth, place);
}

/// Puts a skill that is in no slot in the first empty one.
pub(super) fn offer_slot(growth: &mut Growth, place: u8) {
    if !growth.slots.contains(&place)
        && let Some(slot) = growth.slots.iter_mut().find(|slot| **slot == Growth::EMPTY)
    {
        *slot = place;
    }
}
