//! A rule of thumb for comparing gear, which outfits, bots and the balance lab share.

use super::{item_stats, item_traits};
use crate::math::percent_of;
use crate::{Belongings, ClassKind, Content, Item, ItemRow, Stat, power};

/// A point is about a tenth of a percent of a hero's strength.
const WEAPON_POINTS: i32 = 1_000;
const TRIGGER_POINTS: i32 = 45;
const IMMUNITY_POINTS: i32 = 20;
const SKILL_POINTS: i32 = 120;
const PET_POINTS: i32 = 150;
const CURSE_POINTS: i32 = 150;
/// What gear that a class does not favour is worth to it.
const UNFAVOURED_WEAPON_PERCENT: i32 = 50;
const UNFAVOURED_ARMOUR_PERCENT: i32 = 80;

/// How good gear seems to a class, by what is known of it. Only things for one slot compare, and a
/// supply or an empty place is worth nothing.
pub fn worth(content: &Content, class: ClassKind, item: Item) -> i32 {
    let (item, row) = (item.as_seen(), content.item(item.kind));
    if !item.is_some() || row.sort.slot().is_none() {
        return 0;
    }
    let points = points(content, item);
    let (points, unfavoured_percent) = match row.weapon {
        Some(_) => (power(item.level.into(), WEAPON_POINTS + points), UNFAVOURED_WEAPON_PERCENT),
        None => (points, UNFAVOURED_ARMOUR_PERCENT),
    };
    percent_of(points, if is_favoured(content, class, row) { 100 } else { unfavoured_percent })
}

/// Whether gear is [`worth`] more than what a hero wears in its slot.
pub fn is_upgrade(content: &Content, class: ClassKind, owned: &Belongings, item: Item) -> bool {
    let worn = content.item(item.kind).sort.slot().map(|slot| owned.equipment[slot as usize]);
    worn.is_some_and(|worn| worth(content, class, item) > worth(content, class, worn))
}

/// Whether an item is not a weapon or armour of a kind that a class has no taste for.
pub fn is_favoured(content: &Content, class: ClassKind, row: &ItemRow) -> bool {
    let class = content.class(class);
    content.weapon_in(row).is_none_or(|weapon| class.families.contains(&weapon.family))
        && row.weight.is_none_or(|weight| weight == class.armour)
}

fn points(content: &Content, item: Item) -> i32 {
    let (row, stats) = (content.item(item.kind), item_stats(content, item));
    let of_stats: i32 = Stat::ALL.iter().map(|&it| i32::from(stats[it]) * points_each(it)).sum();
    let of_traits = item_traits(content, item).map(|traits| {
        traits.triggers.len() as i32 * TRIGGER_POINTS + traits.immune.len() as i32 * IMMUNITY_POINTS
    });
    of_stats
        + of_traits.sum::<i32>()
        + i32::from(row.skill.is_some()) * SKILL_POINTS
        + i32::from(row.pet.is_some()) * PET_POINTS
        - i32::from(item.is_cursed(content)) * CURSE_POINTS
}

fn points_each(stat: Stat) -> i32 {
    match stat {
        Stat::Shots => 200,
        Stat::Jumps | Stat::Pierce => 40,
        Stat::Lifesteal | Stat::Regeneration => 20,
        Stat::Damage | Stat::Armour => 10,
        Stat::Health | Stat::WeaponDamage | Stat::AttackSpeed | Stat::CritChance => 7,
        Stat::PhysicalResist | Stat::PhysicalDamage | Stat::Speed => 5,
        Stat::SkillDamage | Stat::Cooldown => 4,
        Stat::Vulnerability => -10,
        _ => 2,
    }
}
