//! Cards for items.

use gloam_sim::{Item, Origin, Rarity, Sort, WeaponRow, hastened, magazine};

use super::comparison::Comparison;
use super::{Seen, glossary, teller};
use crate::View;
use crate::layout::Card;
use crate::palette::{ALARM, FADED, GOLD, GOOD, MAGIC, PLAIN, QUIET};
use crate::words::{self, Strength, Teller};

/// Everything about an item, with a `note` such as its price under the heading.
pub fn item(view: &View, seen: &Seen, note: Option<(&str, u32)>) -> Card {
    let (content, item) = (view.content(), seen.item);
    let row = content.item(item.kind);
    let mut card = head(view, seen);
    if let Some((label, gold)) = note {
        card.pair(label, format!("{} gold", words::thousands(gold)), GOLD);
    }
    card.rule();
    if !seen.is_known {
        card.text("Nobody knows what it does.", PLAIN);
        card.gap();
        card.text(
            "Try it, or have it appraised at the shop, and the whole party will know its like.",
            QUIET,
        );
        return card;
    }
    let mut teller = teller(view, Origin::Other, 100);
    let comparison = row.sort.slot().map(|slot| Comparison::new(view, item, slot));
    if let Some(comparison) = &comparison {
        comparison.verdict(view, &mut card);
        comparison.numbers(view, &mut card);
        if let Some(weapon) = content.weapon_in(row) {
            let strength = Strength {
                level: item.level.into(),
                percent: 100,
                origin: Origin::Weapon,
                stats: comparison.after.stats,
            };
            teller.while_at(strength, |teller| blows(&mut card, teller, weapon, &strength));
        }
    }
    if row.sort == Sort::Wand {
        card.pair("Charges", format!("{} of {}", item.count, row.charges), PLAIN);
    }
    powers(view, &mut card, &mut teller, item);
    if let Some(comparison) = &comparison {
        comparison.losses(view, &mut super::teller(view, Origin::Other, 100), &mut card);
    }
    glossary(&mut card, &mut teller);
    card.text(&row.flavour, FADED);
    card
}

/// What fits beside the crosshair: the name, and how gear compares.
pub fn brief_item(view: &View, seen: &Seen) -> Card {
    let (mut card, item) = (head(view, seen), seen.item);
    if let Some(slot) = view.content().item(item.kind).sort.slot() {
        card.rule();
        Comparison::new(view, item, slot).numbers(view, &mut card);
    }
    card
}

fn head(view: &View, seen: &Seen) -> Card {
    let (content, item) = (view.content(), seen.item);
    let row = content.item(item.kind);
    let kind = words::item_kind(content, row);
    let subtitle = match (row.sort.slot(), item.rarity(content)) {
        (Some(_), Rarity::Common) => format!("level {} {kind}", item.level),
        (Some(_), rarity) => format!("level {} {} {kind}", item.level, rarity.id()),
        (None, _) if !seen.is_known => format!("unknown {kind}"),
        (None, _) if view.belongings().ready() == Some(item.kind) => format!("{kind}, kept ready"),
        (None, _) => kind,
    };

    Card::headed(Some(seen.icon), &seen.name, seen.colour, &words::capitalised(&subtitle))
}

/// How a weapon strikes, in the hero's hands.
fn blows(card: &mut Card, teller: &mut Teller, weapon: &WeaponRow, strength: &Strength) {
    let WeaponRow { attack, handling, .. } = weapon;
    card.text(teller.weapon_blow(attack), QUIET);
    let rounds = magazine(handling, &strength.stats);
    if rounds > 0 {
        card.text(
            words::magazine(
                handling,
                rounds,
                hastened(handling.reload_ticks, strength.stats.reload_speed),
            ),
            QUIET,
        );
    }
    teller.weapon(attack, handling).into_iter().for_each(|line| card.marked("•", line, MAGIC));
}

/// What the item and its affixes set off, its skill, and its blessing or curse.
fn powers(view: &View, card: &mut Card, teller: &mut Teller, item: Item) {
    let (content, row) = (view.content(), view.content().item(item.kind));
    let mut lines = teller.item_powers(row);
    lines.extend(item.affixes().flat_map(|affix| teller.powers(&content.affix(affix).traits)));
    lines.into_iter().for_each(|line| card.marked("•", line, MAGIC));
    if let Some(skill) = row.skill.map(|kind| content.skill(kind)) {
        card.marked(
            "•",
            format!("Grants {}: {}", skill.name, skill.blurb),
            words::item_colour(content, item),
        );
    }
    let is_gear = row.sort.slot().is_some();
    if let Some(omen) = item.omen().map(|kind| content.affix(kind)) {
        let is_curse = item.is_cursed(content);
        let told = if is_gear { teller.powers(&omen.traits) } else { teller.effects(omen.effects) };
        let stuck = (is_curse && is_gear).then(|| "Cursed: it comes off only in town.".to_owned());
        for line in told.into_iter().chain(stuck) {
            card.marked("•", line, if is_curse { ALARM } else { GOOD });
        }
    } else if !item.is_appraised() {
        card.marked("?", "It may be blessed or cursed. Wearing it will tell.", QUIET);
    }
}
