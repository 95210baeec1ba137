//! The card of the hero's own numbers, as they stand.

use gloam_art::Icon;
use gloam_sim::{
    Belongings, ClassKind, Condition, MEND_PERCENT, MEND_TICKS, MOST_STOPPED_PERCENT, Mode, Stat,
    Who, critical, crowd_damage_per_second, pace, weapon_damage_per_second, wielded,
};

use super::comparison::bonus_colour;
use crate::layout::Card;
use crate::palette::{ALARM, FOOD, GOLD, GOOD, HEALTH, MANA, PLAIN, QUIET};
use crate::{View, words};

/// These have lines of their own, above the rest.
const HEADLINE: [Stat; 5] =
    [Stat::Armour, Stat::CritChance, Stat::CritDamage, Stat::Speed, Stat::Health];

pub fn hero(view: &View) -> Card {
    let (content, hero) = (view.content(), view.hero());
    let (class, stats) = (content.class(hero.class), &hero.stats);
    let (weapon, level) = wielded(content, view.belongings(), hero.class);
    let weapon = content.weapon(weapon);
    let mut card = Card::default();
    card.pair("Health", format!("{} / {}", hero.health, hero.max_health), PLAIN);
    card.bar(hero.health, hero.max_health, HEALTH);
    card.pair(&class.mana_name, format!("{} / {}", hero.mana, hero.max_mana), PLAIN);
    card.bar(hero.mana, hero.max_mana, MANA);
    if view.mode() == Mode::Descent {
        hunger(view.belongings(), &mut card);
    }
    let (label, damage) = match view.mode() {
        Mode::Siege => {
            ("To a crowd, a second", crowd_damage_per_second(content, hero, view.build()))
        }
        _ => (
            "Damage a second",
            weapon_damage_per_second(&weapon.attack, &weapon.handling, level, stats),
        ),
    };
    card.pair(label, damage.to_string(), PLAIN);
    card.pair(
        "Critical hits",
        format!("{}% for {}%", stats.crit_chance.clamp(0, 100), critical(100, stats)),
        PLAIN,
    );
    card.pair("Armour", format!("{}%", stats.armour.min(MOST_STOPPED_PERCENT)), PLAIN);
    card.pair("Run speed", words::speed(pace(class.speed, stats)), PLAIN);
    let slain = if view.mode() == Mode::Arena { "Rivals slain" } else { "Monsters slain" };
    card.pair(slain, words::thousands(hero.kills), PLAIN);
    for condition in view.state.conditions.of(Who::Hero(view.seat)) {
        status(view, condition, &mut card);
    }
    card.section(&class.signature);
    card.text(&class.signature_blurb, PLAIN);
    for (at, (stat, amount)) in
        words::each_stat(stats).filter(|(stat, _)| !HEADLINE.contains(stat)).enumerate()
    {
        if at == 0 {
            card.section("Bonuses");
        }
        card.pair(
            words::capitalised(&words::stat_name(stat)),
            words::stat_amount(stat, amount),
            bonus_colour(stat, amount),
        );
    }
    card
}

/// A class that the hero could become.
pub fn class(view: &View, kind: ClassKind) -> Card {
    let (content, class) = (view.content(), view.content().class(kind));
    let weapon = words::weapon_name(content, class.weapon);
    let mut card = Card::headed(Some(Icon::Class(kind)), &class.name, GOLD, &weapon);
    card.rule();
    card.text(&class.blurb, PLAIN);
    card.section(&class.signature);
    card.text(&class.signature_blurb, PLAIN);
    card.section("Skills");
    card.text(words::listed(class.skills.map(|skill| &content.skill(skill).name)), QUIET);
    card
}

fn hunger(owned: &Belongings, card: &mut Card) {
    if owned.is_fed() {
        let mending = format!("Fed: heals {MEND_PERCENT}% in {}", words::duration(MEND_TICKS));
        card.pair(mending, words::duration(owned.food_ticks), PLAIN);
    } else {
        card.pair("Hungry", "Eat to heal", ALARM);
    }
    card.bar(owned.food_ticks, Belongings::FULL_BELLY_TICKS, FOOD);
}

fn status(view: &View, condition: Condition, card: &mut Card) {
    let row = view.content().status(condition.kind);
    let name = if condition.stacks > 1 {
        format!("{} ×{}", row.name, condition.stacks)
    } else {
        row.name.clone()
    };
    let left = format!("{} left", words::duration(condition.ticks));
    card.rule();
    card.head(
        Some(Icon::Status(condition.kind)),
        &name,
        if row.helps { GOOD } else { ALARM },
        &left,
    );
    card.text(&row.blurb, QUIET);
}
