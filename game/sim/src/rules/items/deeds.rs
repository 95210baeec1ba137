//! What effects do to belongings.

use super::knowledge::identify_all;
use super::rolls::Roller;
use super::{Finder, hunger};
use crate::rules::combat::Source;
use crate::rules::{World, loot};
use crate::{AffixRole, Belongings, Item, ItemDeed, Rng, Seat, Slot, Who};

/// Tempering takes a weapon this far past the floor's depth.
const TEMPERED_LEVELS: u16 = 2;

/// Does a deed to one target of an effect.
pub(crate) fn perform(world: &mut World, source: &Source, target: Who, deed: ItemDeed) {
    match (deed, target) {
        (ItemDeed::Conjure(kind), _) => loot::conjure(world, kind, source.key, source.pos),
        (ItemDeed::Award(kind), Who::Hero(seat)) => loot::award(world, seat, kind, source.key),
        (ItemDeed::Gather, Who::Hero(seat)) => loot::gather(world, seat),
        (ItemDeed::Identify, Who::Hero(seat)) => identify_all(world, seat),
        (ItemDeed::Feed(ticks), Who::Hero(seat)) => hunger::feed(world, seat, ticks),
        (_, Who::Hero(seat)) => rework(world, seat, deed, source.key),
        _ => {}
    }
}

/// Does a deed that changes items where they are.
fn rework(world: &mut World, seat: Seat, deed: ItemDeed, key: u32) {
    let (content, depth) = (&world.setup.content, world.state.depth(world.setup));
    let finder = Finder { class: world.state.hero(seat).class, depth, luck: 0 };
    let rng = &mut Rng::new(world.setup.options.seed, key.into());
    let mut roller = Roller { content, finder, rng, is_tailored: false };
    let owned = &mut world.state.belongings[seat.index()];
    match deed {
        ItemDeed::Uncurse => {
            let cursed = owned.at_hand_mut().filter(|item| item.is_cursed(content));
            cursed.for_each(|item| *item = item.with_omen(None));
        }
        ItemDeed::Bless => change_first(owned, 0, |item| {
            let blessing = roller.omen(item, AffixRole::Blessing);
            (blessing.is_some() && !item.is_blessed(content)).then(|| item.with_omen(blessing))
        }),
        ItemDeed::Curse => change_first(owned, key as usize % Slot::ALL.len(), |item| {
            let curse = roller.omen(item, AffixRole::Curse).filter(|_| item.omen().is_none());
            (curse.is_some() || item.is_blessed(content)).then(|| item.with_omen(curse))
        }),
        ItemDeed::Enchant => change_first(owned, 0, |item| roller.enchanted(item)),
        ItemDeed::Temper => change_first(owned, 0, |mut item| {
            item.level =
                item.level.max(Item::new(content, item.kind, depth + TEMPERED_LEVELS).level);
            Some(item)
        }),
        ItemDeed::Recharge => {
            for item in owned.at_hand_mut() {
                item.count = item.count.max(content.item(item.kind).charges);
            }
        }
        ItemDeed::Refill => owned.potions = (owned.potions + 1).min(Belongings::MOST_POTIONS),
        _ => {}
    }
}

/// Changes the first worn thing that can be changed, going round the slots from one of them.
fn change_first(
    owned: &mut Belongings,
    first: usize,
    mut change: impl FnMut(Item) -> Option<Item>,
) {
    let (before, after) = owned.equipment.split_at_mut(first);
    for item in after.iter_mut().chain(before).filter(|item| item.is_some()) {
        if let Some(changed) = change(*item) {
            *item = changed;
            return;
        }
    }
}
