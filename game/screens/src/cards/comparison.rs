//! Gear's numbers beside those of what is worn, found by trying it on a copy of the hero.

use gloam_art::Rgb;
use gloam_sim::{
    Belongings, Item, Slot, Stat, Stats, full_health, hero_stats, is_upgrade, item_name,
    item_stats, item_traits, weapon_damage_per_second, wielded,
};

use crate::View;
use crate::layout::Card;
use crate::palette::{ALARM, GOOD, MAGIC, PLAIN, QUIET};
use crate::words::{self, Teller};

/// What some belongings come to on the hero.
pub struct Figures {
    pub stats: Stats,
    pub health: i32,
    pub damage_per_second: i32,
}

/// A piece of gear, and what it would take the place of.
pub struct Comparison {
    item: Item,
    /// The item itself, if it is worn.
    worn: Item,
    before: Figures,
    pub after: Figures,
}

impl Figures {
    pub fn of(view: &View, owned: &Belongings) -> Self {
        let (content, hero) = (view.content(), view.hero());
        let stats = hero_stats(content, hero.class, owned);
        let (weapon, level) = wielded(content, owned, hero.class);
        let weapon = content.weapon(weapon);
        Self {
            stats,
            health: full_health(content.class(hero.class), hero.growth.level, &stats),
            damage_per_second: weapon_damage_per_second(
                &weapon.attack,
                &weapon.handling,
                level,
                &stats,
            ),
        }
    }
}

impl Comparison {
    pub fn new(view: &View, item: Item, slot: Slot) -> Self {
        let mut owned = *view.belongings();
        let before = Figures::of(view, &owned);
        let worn = std::mem::replace(&mut owned.equipment[slot as usize], item);
        Self { item, worn, before, after: Figures::of(view, &owned) }
    }

    /// What it is compared with, and how it seems beside that.
    pub fn verdict(&self, view: &View, card: &mut Card) {
        let is_better = is_upgrade(view.content(), view.hero().class, view.belongings(), self.item);
        let worn = item_name(view.setup, view.state, self.worn);
        match (self.worn.is_some(), is_better) {
            _ if self.worn == self.item => {}
            (false, true) => card.marked("▲", "Fills an empty slot", GOOD),
            (false, false) => {}
            (true, true) => card.marked("▲", format!("Seems better than {worn}"), GOOD),
            (true, false) => card.text(format!("Compared with {worn}"), QUIET),
        }
    }

    /// The hero's damage and health with it on, where they matter, and then its own stats.
    pub fn numbers(&self, view: &View, card: &mut Card) {
        let (before, after) = (&self.before, &self.after);
        let is_weapon = view.content().item(self.item.kind).weapon.is_some();
        for (label, before, after, is_wanted) in [
            ("Damage a second", before.damage_per_second, after.damage_per_second, is_weapon),
            ("Your health", before.health, after.health, false),
        ] {
            if is_wanted || before != after {
                let (change, colour) = change(after - before, true, "");
                card.row((label, PLAIN), (format!("{after} {change}").trim_end(), colour));
            }
        }
        let (own, worn) = (stats_of(view, self.item), stats_of(view, self.worn));
        for (stat, amount) in words::each_stat(&own) {
            let unit = if stat.is_count() { "" } else { "%" };
            let (mut change, colour) =
                change(i32::from(amount) - i32::from(worn[stat]), stat.is_welcome(), unit);
            if worn[stat] == 0 {
                // The whole bonus is the change, so the arrow is enough.
                change.truncate(change.ceil_char_boundary(1));
            }
            card.row((&words::bonus(stat, amount), bonus_colour(stat, amount)), (&change, colour));
        }
    }

    /// What goes with the worn item, and does not come back with this one.
    pub fn losses(&self, view: &View, teller: &mut Teller, card: &mut Card) {
        if !self.worn.is_some() || self.worn == self.item {
            return;
        }
        let (content, own, worn) =
            (view.content(), stats_of(view, self.item), stats_of(view, self.worn));
        let lost = words::each_stat(&worn).filter(|&(stat, _)| own[stat] == 0);
        let mut lines: Vec<_> = lost
            .map(|(stat, amount)| (words::bonus(stat, amount), (amount > 0) == stat.is_welcome()))
            .collect();
        let mut powers = |item| {
            item_traits(content, item).flat_map(|traits| teller.powers(traits)).collect::<Vec<_>>()
        };
        let kept = powers(self.item);
        lines.extend(
            powers(self.worn)
                .into_iter()
                .filter(|line| !kept.contains(line))
                .map(|line| (line, true)),
        );
        let skill = content.item(self.worn.kind).skill.filter(|_| self.worn.kind != self.item.kind);
        lines.extend(skill.map(|skill| (format!("The skill {}", content.skill(skill).name), true)));
        if !lines.is_empty() {
            card.section("You would give up");
        }
        for (line, is_missed) in lines {
            card.marked(
                if is_missed { "▼" } else { "▲" },
                line,
                if is_missed { ALARM } else { GOOD },
            );
        }
    }
}

/// Blue for a help, and red for a drawback.
pub fn bonus_colour(stat: Stat, amount: i16) -> Rgb {
    if (amount > 0) == stat.is_welcome() { MAGIC } else { ALARM }
}

fn stats_of(view: &View, item: Item) -> Stats {
    if item.is_some() { item_stats(view.content(), item) } else { Stats::default() }
}

/// "▲12" in green, or "▼3" in red. The arrow says which way, and the colour whether that is good.
fn change(difference: i32, is_more_better: bool, unit: &str) -> (String, Rgb) {
    let colour = if (difference > 0) == is_more_better { GOOD } else { ALARM };
    match difference {
        0 => (String::new(), PLAIN),
        ..0 => (format!("▼{}{unit}", -difference), colour),
        _ => (format!("▲{difference}{unit}"), colour),
    }
}
