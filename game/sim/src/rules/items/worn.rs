//! What gear gives its wearer.

use crate::math::percent_of;
use crate::{Belongings, ClassKind, Content, Item, SkillKind, Slot, Stats, Traits, WeaponKind};

/// Bonuses grow by 1% a level up to the first tier's last, and more slowly after it.
const STEEP_LEVELS: i32 = 26;
const LEVELS_PER_LATER_PERCENT: i32 = 8;

/// How strong the bonuses of gear of a level are, beside what its rows say.
pub fn strength_percent(level: u8) -> i32 {
    let level = i32::from(level.max(1));
    let later = (level - STEEP_LEVELS).max(0);
    100 + (level - later - 1) + later / LEVELS_PER_LATER_PERCENT
}

/// The traits of an item's row, of each affix, and of its blessing or curse.
#[inline]
pub fn item_traits(content: &Content, item: Item) -> impl Iterator<Item = &Traits> {
    let affixes = item.affixes().chain(item.omen()).map(|affix| &content.affix(affix).traits);
    std::iter::once(&content.item(item.kind).traits).chain(affixes)
}

/// The traits of all that is worn. Their stats are as the rows give them: see [`add_worn`].
#[inline]
pub fn worn_traits<'a>(
    content: &'a Content,
    owned: &'a Belongings,
) -> impl Iterator<Item = &'a Traits> {
    owned.all_worn().flat_map(|item| item_traits(content, item))
}

/// What wearing an item adds to a hero's stats. Its level raises its bonuses, but not its drawbacks
/// or its counts.
pub fn item_stats(content: &Content, item: Item) -> Stats {
    let mut stats = Stats::default();
    add_item(content, item, &mut stats);
    stats
}

/// Adds the [`item_stats`] of all that is worn.
pub fn add_worn(content: &Content, owned: &Belongings, stats: &mut Stats) {
    owned.all_worn().for_each(|item| add_item(content, item, stats));
}

fn add_item(content: &Content, item: Item, stats: &mut Stats) {
    let strength = strength_percent(item.level);
    for &(stat, amount) in item_traits(content, item).flat_map(|traits| &traits.bonuses) {
        let is_bonus = amount > 0 && stat.is_welcome() && !stat.is_count();
        let raised = || percent_of(amount.into(), strength) as i16;
        stats.raise(stat, if is_bonus { raised() } else { amount });
    }
}

/// What a hero attacks with, and its level. One who holds nothing has their class's first weapon.
#[inline]
pub fn wielded(content: &Content, owned: &Belongings, class: ClassKind) -> (WeaponKind, u16) {
    let held = |item: Item| Some((content.item(item.kind).weapon?, item.level.into()));
    owned.worn(Slot::Weapon).and_then(held).unwrap_or((content.class(class).weapon, 1))
}

/// The skill of each legendary that is worn, in the order of their slots.
pub fn granted_skills<'a>(
    content: &'a Content,
    owned: &'a Belongings,
) -> impl Iterator<Item = SkillKind> + 'a {
    owned.all_worn().filter_map(|item| content.item(item.kind).skill)
}
