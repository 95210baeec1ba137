//! Items, and the classes that carry them.

use gloam_art::Rgb;
use gloam_sim::{BossKind, ClassRow, Content, Item, ItemRow, Rarity, Sort, Stat, Stats, Traits};

use super::{Teller, bonus, capitalised, counted, listed, one};
use crate::palette::PLAIN;

/// The colour of an item's name.
pub fn item_colour(content: &Content, item: Item) -> Rgb {
    match item.rarity(content) {
        Rarity::Common => PLAIN,
        Rarity::Magic => Rgb::hex(0x6fa8ff),
        Rarity::Rare => Rgb::hex(0xffe14d),
        Rarity::Legendary => Rgb::hex(0xff8c2e),
    }
}

/// What kind of thing a row is, such as "crossbow" or "heavy headgear".
pub fn item_kind(content: &Content, row: &ItemRow) -> String {
    let noun = content.weapon_in(row).map_or(sort_name(row.sort), |weapon| weapon.family.id());
    row.weight.map_or_else(|| noun.into(), |weight| format!("{} {noun}", weight.id()))
}

/// What players call a sort of item, or the place where it is worn.
pub fn sort_name(sort: Sort) -> &'static str {
    match sort {
        Sort::Offhand => "off-hand",
        Sort::Head => "headgear",
        Sort::Body => "armour",
        Sort::Feet => "footwear",
        Sort::Neck => "charm",
        _ => sort.id(),
    }
}

/// What using an item of a sort is called.
pub fn use_verb(sort: Sort) -> &'static str {
    match sort {
        Sort::Weapon => "Wield",
        Sort::Food => "Eat",
        Sort::Potion => "Drink",
        Sort::Scroll => "Read",
        Sort::Wand => "Zap",
        _ => "Equip",
    }
}

/// Each stat that is not zero.
pub fn each_stat(stats: &Stats) -> impl Iterator<Item = (Stat, i16)> + '_ {
    Stat::ALL.into_iter().map(|stat| (stat, stats[stat])).filter(|&(_, amount)| amount != 0)
}

/// What a class starts with, and what it tends to find.
pub fn class_kit(content: &Content, class: &ClassRow) -> String {
    let weapon = content.items.iter().find(|row| row.weapon == Some(class.weapon));
    let kit =
        weapon.map(|row| one(&row.name)).into_iter().chain([counted(class.potions, "potion")]);
    let families = listed(class.families.iter().map(|family| family.id()));
    format!(
        "Starts with {}. Favours {families} weapons, and {} armour.",
        listed(kit),
        class.armour.id()
    )
}

/// The legendaries that only a boss leaves.
pub fn boss_loot(content: &Content, boss: BossKind) -> String {
    listed(content.items.iter().filter(|row| row.boss == Some(boss)).map(|row| &row.name))
}

impl Teller<'_> {
    /// A sentence for each thing that a row does besides its stats: what it sets off, what
    /// follows it, and what using it does. How it strikes and the skill that it grants are left out.
    pub fn item_powers(&mut self, row: &ItemRow) -> Vec<String> {
        let content = self.content;
        let mut lines = self.powers(&row.traits);
        lines.extend(row.pet.map(|pet| content.monster(pet)).map(|pet| {
            let moves = listed(pet.moves.iter().map(|it| &it.name));
            format!("{} follows you, and uses {moves}.", capitalised(&one(&pet.name)))
        }));
        lines.extend(self.effects(row.effects));
        lines
    }

    /// Some traits as one paragraph.
    pub fn summary(&mut self, traits: &Traits) -> String {
        let bonuses = traits.bonuses.iter().filter(|&&(_, amount)| amount != 0);
        let bonuses = listed(bonuses.map(|&(stat, amount)| bonus(stat, amount)));
        let bonuses = (!bonuses.is_empty()).then(|| format!("{bonuses}."));
        bonuses.into_iter().chain(self.powers(traits)).collect::<Vec<_>>().join(" ")
    }
}
