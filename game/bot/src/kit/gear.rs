//! Wearing the best, and parting with the rest.

use gloam_sim::{Belongings, Item, ItemOrder, Purpose, is_known, is_upgrade, salvage_value};

use crate::scene::Scene;

/// It keeps this many places of its pack free for what it may find.
const SPARE_PLACES: usize = 2;

/// Puts on anything carried that is better than what is worn.
pub(super) fn put_on(scene: &Scene) -> Option<ItemOrder> {
    let upgrades = scene.owned.carried().filter(|&(_, item)| scene.is_upgrade(item));
    upgrades.map(|(place, _)| ItemOrder::Use { place }).find(|order| scene.would_obey(order))
}

/// Breaks up the cheapest junk in a pack that is nearly full, or failing that the cheapest thing.
pub(super) fn make_room(scene: &Scene) -> Option<ItemOrder> {
    if scene.owned.carried().count() + SPARE_PLACES <= Belongings::PACK_PLACES {
        return None;
    }
    let value = |item| (!scene.is_junk(item), salvage_value(scene.setup, scene.state, item));
    let (place, _) = scene.owned.carried().min_by_key(|&(_, item)| value(item))?;
    Some(ItemOrder::Salvage { place }).filter(|order| scene.would_obey(order))
}

impl Scene<'_> {
    pub(super) fn is_upgrade(&self, item: Item) -> bool {
        is_upgrade(self.content, self.hero.class, self.owned, item)
    }

    /// What a supply is for, as far as the party knows.
    pub(super) fn purpose_of(&self, item: Item) -> Option<Purpose> {
        let purpose = self.content.item(item.kind).purpose;
        purpose.filter(|_| is_known(self.content, self.state, item.kind))
    }

    /// Whether it is gear that the hero has better than, or a supply that only does harm.
    pub(super) fn is_junk(&self, item: Item) -> bool {
        let is_gear = self.content.item(item.kind).sort.slot().is_some();
        is_gear && !self.is_upgrade(item) || self.purpose_of(item) == Some(Purpose::Bane)
    }
}
