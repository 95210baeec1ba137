//! What a new hero starts with.

use super::rolls::Roller;
use super::{Finder, worth};
use crate::{Belongings, ClassKind, Content, Item, Rarity, Rng, Slot, Sort, put_away};

/// A hero who has walked down has had about one more choice for each slot in so many floors.
const FLOORS_PER_CHOICE: u16 = 4;
/// Older finds than these have been replaced.
const MOST_CHOICES: u16 = 4;
const GOLD_PER_FLOOR: u32 = 20;
const MEALS: u8 = 2;

/// What a new hero of a class owns at a depth: on the first floor a plain weapon and plain body
/// armour, and further down about what a hero who had walked there would wear.
pub fn outfit(content: &Content, class: ClassKind, depth: u16) -> Belongings {
    let floors_passed = depth.saturating_sub(1);
    let mut owned = Belongings::default();
    owned.gold = GOLD_PER_FLOOR * u32::from(floors_passed);
    owned.potions = content.class(class).potions.min(Belongings::MOST_POTIONS);
    let (finder, rng) = (Finder { class, depth, luck: 0 }, &mut Rng::new(class.0.into(), 0));
    let mut roller = Roller { content, finder, rng, is_tailored: true };
    let choices = (floors_passed / FLOORS_PER_CHOICE).min(MOST_CHOICES);
    for slot in Slot::ALL {
        let first = first_of(content, class, slot.sort(), depth);
        let finds = (0..choices).filter_map(|_| {
            if slot != Slot::Weapon {
                return roller.item(slot.sort(), Rarity::Common);
            }
            // A class keeps the weapon that it is known by.
            let rarity = roller.rarity();
            first.map(|weapon| roller.adorned(weapon, rarity))
        });
        let best = first.into_iter().chain(finds).max_by_key(|&item| worth(content, class, item));
        owned.equipment[slot as usize] = best.unwrap_or_default();
    }
    if let Some(mut meals) = first_of(content, class, Sort::Food, depth) {
        meals.count = MEALS;
        // An empty pack has room.
        _ = put_away(content, &mut owned.pack, meals);
        owned.food_ticks = Belongings::FULL_BELLY_TICKS / 2;
        owned.set_ready(Some(meals.kind));
    }
    owned
}

/// What every hero of a class has of a sort, if anything: the first row that suits.
fn first_of(content: &Content, class: ClassKind, sort: Sort, depth: u16) -> Option<Item> {
    let class = content.class(class);
    let (kind, _) = content.item_rows().find(|(_, row)| {
        row.sort == sort
            && (row.weapon == Some(class.weapon)
                || sort == Sort::Body && row.weight == Some(class.armour)
                || sort == Sort::Food)
    })?;
    Some(Item::new(content, kind, depth))
}
