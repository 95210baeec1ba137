//! Spending skill points, and choosing the four skills to have at hand.

use std::cmp::Reverse;

use gloam_sim::{HeroSkill, SKILL_SLOTS, SkillOrder, can_learn, skill_at, skills_of};

use crate::doctrine::Doctrine;
use crate::scene::Scene;

/// A skill that an item grants costs no points, and is stronger than most.
const GRANTED_LIKING: u16 = 10;

/// Raises the least practised of its favourite skills, and keeps those in its slots.
pub(super) fn order(scene: &Scene) -> Option<SkillOrder> {
    let (content, hero, doctrine) = (scene.content, scene.hero, Doctrine::of(scene));
    let is_open =
        |skill: &HeroSkill| can_learn(content, hero.class, &hero.growth, skill.place).is_ok();
    let liking = |skill: &HeroSkill| {
        let bonus = if skill.is_granted() { GRANTED_LIKING } else { 0 };
        (doctrine.liking_for(content.skill(skill.kind)) + bonus, Reverse(skill.place))
    };
    let choices = || skills_of(content, hero).filter(|skill| skill.rank > 0 || is_open(skill));
    let is_favourite =
        |skill: &HeroSkill| choices().filter(|it| liking(it) > liking(skill)).count() < SKILL_SLOTS;
    let lesson = choices().filter(is_open).min_by_key(|skill| (!is_favourite(skill), skill.rank));
    lesson.map(|skill| SkillOrder::Learn { skill: skill.place }).or_else(|| {
        let slots = hero.growth.slots;
        let missing = choices().find(|it| !slots.contains(&it.place) && is_favourite(it))?;
        let is_spare =
            |&place: &u8| skill_at(content, hero, place).is_none_or(|it| !is_favourite(&it));
        let slot = slots.iter().position(is_spare)? as u8;
        Some(SkillOrder::Assign { skill: missing.place, slot })
    })
}
