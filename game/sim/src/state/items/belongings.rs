//! What a hero owns.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{Content, Item, ItemKind, MonsterKind, Slot, TICKS_PER_SECOND, Vec3};

/// All that a hero owns. A profile stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Belongings {
    /// Gold, up to [`Belongings::MOST_GOLD`].
    pub gold: u32,
    /// How long the hero stays fed, up to [`Belongings::FULL_BELLY_TICKS`].
    pub food_ticks: u32,
    /// The number of the supply that is ready to hand, from one. See [`Belongings::ready`].
    ready: u16,
    /// Healing potions on the belt, up to [`Belongings::MOST_POTIONS`].
    pub potions: u8,
    /// Ticks before another supply can be used.
    pub busy_ticks: u8,
    /// What is worn and wielded, in the order of [`Slot`].
    pub equipment: [Item; Slot::ALL.len()],
    /// What is carried.
    pub pack: [Item; Belongings::PACK_PLACES],
    /// What is kept in town.
    pub stash: [Item; Belongings::STASH_PLACES],
    /// What was left behind at a wipe.
    pub grave: Grave,
}

impl Belongings {
    /// The size of a pack.
    pub const PACK_PLACES: usize = 24;
    /// The size of a stash.
    pub const STASH_PLACES: usize = 32;
    /// The most potions that a belt holds.
    pub const MOST_POTIONS: u8 = 5;
    /// The most gold that a purse or a grave holds.
    pub const MOST_GOLD: u32 = 999_999_999;
    /// The longest that a hero can stay fed.
    pub const FULL_BELLY_TICKS: u32 = 600 * TICKS_PER_SECOND as u32;

    /// What is worn in a slot.
    #[inline]
    pub fn worn(&self, slot: Slot) -> Option<Item> {
        Some(self.equipment[slot as usize]).filter(|item| item.is_some())
    }

    /// All that is worn and wielded.
    #[inline]
    pub fn all_worn(&self) -> impl Iterator<Item = Item> + '_ {
        self.equipment.iter().copied().filter(|item| item.is_some())
    }

    /// Each item in the pack, and its place there.
    pub fn carried(&self) -> impl Iterator<Item = (u8, Item)> + '_ {
        (0..).zip(self.pack.iter().copied()).filter(|(_, item)| item.is_some())
    }

    /// Whether the hero regains health with time.
    pub fn is_fed(&self) -> bool {
        self.food_ticks > 0
    }

    /// The supply that [`ItemOrder::UseReady`](crate::ItemOrder::UseReady) uses, carried or not.
    pub fn ready(&self) -> Option<ItemKind> {
        self.ready.checked_sub(1).map(ItemKind)
    }

    /// Chooses the supply that is ready to hand.
    pub fn set_ready(&mut self, kind: Option<ItemKind>) {
        self.ready = kind.map_or(0, |kind| kind.0.saturating_add(1));
    }

    /// The first of the ready supply in the pack, and its place there.
    pub fn ready_item(&self) -> Option<(u8, Item)> {
        self.carried().find(|(_, item)| Some(item.kind) == self.ready())
    }

    /// What follows the hero.
    pub fn pet(&self, content: &Content) -> Option<MonsterKind> {
        content.item(self.worn(Slot::Pet)?.kind).pet
    }

    /// Adds gold to the purse, as far as it has room.
    pub(crate) fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold).min(Self::MOST_GOLD);
    }

    /// What is worn and what is in the pack, to change.
    pub(crate) fn at_hand_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.equipment.iter_mut().chain(&mut self.pack).filter(|item| item.is_some())
    }
}

/// A pack and some gold, waiting where their owner fell. See [`grave_site`](crate::grave_site).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Grave {
    /// A hash of the seed, the layout, the tier and any sheet.
    pub dungeon: [u32; 2],
    /// Which of the match's runs it was.
    pub run: u16,
    /// The floor that it is on.
    pub floor: u16,
    /// Where on that floor.
    pub pos: Vec3,
    /// The gold in it.
    pub gold: u32,
    /// The items in it.
    pub items: [Item; Belongings::PACK_PLACES],
}

impl Grave {
    /// Whether there is nothing to go back for.
    pub fn is_empty(&self) -> bool {
        self.gold == 0 && !self.items.iter().any(|item| item.is_some())
    }
}
