//! Selling and buying, in town and at stalls.

use gloam_sim::{
    Find, Item, ItemOrder, Offer, Purpose, Service, Slot, appraisal_fee, cleansing_fee, is_beside,
    place_for, wares, worth,
};

use crate::scene::Scene;

/// How many supplies it likes to carry for each purpose.
const STOCK: [(Purpose, u8); 5] = [
    (Purpose::Feed, 3),
    (Purpose::Mend, 3),
    (Purpose::Escape, 1),
    (Purpose::Boost, 2),
    (Purpose::Attack, 2),
];

/// The next thing to ask of the shop, if the hero is at it.
pub(super) fn order(scene: &Scene) -> Option<ItemOrder> {
    let is_there = is_beside(scene.content, scene.state, scene.level, scene.seat, Service::Shop);
    is_there.then(|| business(scene))?.filter(|order| scene.would_obey(order))
}

/// Whether the hero has anything to ask of the shop.
pub(crate) fn has_business(scene: &Scene) -> bool {
    business(scene).is_some()
}

/// Whether a stall's offer is something that the hero wants.
pub(crate) fn is_a_bargain(scene: &Scene, offer: Offer) -> bool {
    match offer.find {
        Find::Item(item) => gain(scene, item) > 0,
        Find::Drop(_) => true,
    }
}

/// It learns what it has, sells what it has no use for, lifts its curses, and buys the best it can.
fn business(scene: &Scene) -> Option<ItemOrder> {
    let Scene { setup, state, seat, owned, content, .. } = *scene;
    let can_pay = |fee| (1..=owned.gold).contains(&fee);
    let sale = || owned.carried().find(|&(_, item)| scene.is_junk(item));
    let purchase = || {
        let wares = wares(setup, state, seat).filter(|ware| {
            can_pay(ware.price) && place_for(content, &owned.pack, ware.item).is_some()
        });
        wares.map(|ware| (gain(scene, ware.item), ware.place)).max().filter(|&(gain, _)| gain > 0)
    };
    (can_pay(appraisal_fee(setup, state, seat)).then_some(ItemOrder::Appraise))
        .or_else(|| sale().map(|(place, _)| ItemOrder::Sell { place }))
        .or_else(|| can_pay(cleansing_fee(setup, state, seat)).then_some(ItemOrder::Cleanse))
        .or_else(|| purchase().map(|(_, ware)| ItemOrder::Buy { ware }))
}

/// How much better off an item would leave the hero, in the points that gear is compared by.
fn gain(scene: &Scene, item: Item) -> i32 {
    let row = scene.content.item(item.kind);
    match (row.sort.slot(), row.purpose) {
        (Some(slot), _) => worth(scene.content, scene.hero.class, item) - best_owned(scene, slot),
        (_, Some(Purpose::Improve)) => 1,
        (_, purpose) => {
            let same = |&(_, it): &(u8, Item)| scene.content.item(it.kind).purpose == purpose;
            let carried = scene.owned.carried().filter(same);
            let count: i32 = carried.map(|(_, it)| i32::from(it.pieces(scene.content))).sum();
            let wanted = STOCK.iter().find(|(it, _)| Some(*it) == purpose);
            wanted.map_or(0, |&(_, wanted)| (i32::from(wanted) - count) * 10)
        }
    }
}

/// The worth of the best that the hero has for a slot, worn or not yet.
fn best_owned(scene: &Scene, slot: Slot) -> i32 {
    let owned = scene.owned.all_worn().chain(scene.owned.carried().map(|(_, item)| item));
    let fitting = owned.filter(|item| scene.content.item(item.kind).sort.slot() == Some(slot));
    fitting.map(|item| worth(scene.content, scene.hero.class, item)).max().unwrap_or(0)
}
