//! Rolling an item: its sort, its row, its rarity, its affixes, and any blessing or curse.

use super::is_favoured;
use crate::{
    AffixKind, AffixRole, AffixRow, ClassKind, Content, Hoard, Item, ItemKind, ItemRow, Rarity,
    Rng, Sort,
};

/// The chance that any weapon or armour is of a kind that its finder's class favours.
const FAVOURED_PERCENT: u32 = 65;
/// For so many floors from its first, a row is found twice as often.
const FRESH_FLOORS: u16 = 6;
const BLESSED_PERCENT: u32 = 8;
const CURSED_PERCENT: u32 = 8;
/// Rarities grow no likelier past this depth.
const RICHEST_DEPTH: u16 = 60;
/// From this depth on, rare gear has a third affix half of the time.
const THIRD_AFFIX_DEPTH: u16 = 11;

/// Whom an item is rolled for, and where.
#[derive(Clone, Copy, Debug)]
pub struct Finder {
    /// Their class.
    pub class: ClassKind,
    /// The floor's depth, which becomes the item's level.
    pub depth: u16,
    /// How many percent likelier rare and legendary gear is.
    pub luck: u8,
}

/// Rolls an item. There is none only if the hoard names a sort that has no row at this depth.
pub fn roll_item(content: &Content, hoard: &Hoard, finder: Finder, rng: &mut Rng) -> Option<Item> {
    let picked = rng.by_weight(hoard.sorts.iter().map(|&(_, weight)| weight.into()))?;
    let mut roller = Roller { content, finder, rng, is_tailored: hoard.is_tailored };
    roller.item(hoard.sorts[picked].0, hoard.least)
}

/// The makings of one item.
pub(super) struct Roller<'a> {
    pub content: &'a Content,
    pub finder: Finder,
    pub rng: &'a mut Rng,
    pub is_tailored: bool,
}

impl Roller<'_> {
    pub fn item(&mut self, sort: Sort, least: Rarity) -> Option<Item> {
        let is_gear = sort.slot().is_some();
        let rarity = if is_gear { self.rarity().max(least) } else { Rarity::Common };
        let must_suit = self.is_tailored || self.rng.chance(FAVOURED_PERCENT);
        // Few rows are legendary, so one that is wanted may not be there to be had.
        let legend = (rarity == Rarity::Legendary).then(|| self.kind(sort, true, must_suit));
        let kind = legend.flatten().or_else(|| self.kind(sort, false, must_suit))?;
        let item = self.adorned(Item::new(self.content, kind, self.finder.depth), rarity);
        let omen = match self.rng.below(100) {
            roll if roll < BLESSED_PERCENT => Some(AffixRole::Blessing),
            roll if roll >= 100 - CURSED_PERCENT && !self.is_tailored => Some(AffixRole::Curse),
            _ => None,
        };
        let omen = omen.and_then(|role| self.omen(item, role));
        Some(item.with_omen(omen).with_appraisal(!is_gear || self.is_tailored))
    }

    pub fn rarity(&mut self) -> Rarity {
        let depth = u32::from(self.finder.depth.min(RICHEST_DEPTH));
        let lucky = |weight| weight * (100 + u32::from(self.finder.luck)) / 100;
        let common = 600_u32.saturating_sub(18 * depth).max(100);
        let weights = [common, 320 + 4 * depth, lucky(60 + 10 * depth), lucky(10 + depth)];
        Rarity::ALL[self.rng.by_weight(weights.into_iter()).unwrap_or(0)]
    }

    /// A plain item with the affixes of a rarity.
    pub fn adorned(&mut self, plain: Item, rarity: Rarity) -> Item {
        let count = match rarity {
            Rarity::Common => 0,
            Rarity::Magic => 1,
            Rarity::Rare if self.finder.depth >= THIRD_AFFIX_DEPTH => 2 + self.rng.below(2),
            Rarity::Rare | Rarity::Legendary => 2,
        };
        (0..count).fold(plain, |item, _| self.enchanted(item).unwrap_or(item))
    }

    /// An item with one more affix, if it has room and any fits.
    pub fn enchanted(&mut self, item: Item) -> Option<Item> {
        let is_new =
            |kind, row: &AffixRow| !row.role.is_omen() && item.affixes().all(|affix| affix != kind);
        let has_room = item.affixes().count() < Item::MOST_AFFIXES;
        self.affix(item, is_new).filter(|_| has_room).map(|affix| item.with_affix(affix))
    }

    /// A blessing or a curse that fits an item.
    pub fn omen(&mut self, item: Item, role: AffixRole) -> Option<AffixKind> {
        self.affix(item, |_, row| row.role == role)
    }

    fn affix(
        &mut self,
        item: Item,
        is_wanted: impl Fn(AffixKind, &AffixRow) -> bool,
    ) -> Option<AffixKind> {
        let (content, depth) = (self.content, self.finder.depth);
        let weights = (0..).map(AffixKind).zip(&content.affixes).map(|(kind, row)| {
            let is_possible = row.first_depth <= depth
                && is_wanted(kind, row)
                && row.fits(content, content.item(item.kind));
            u32::from(row.frequency) * u32::from(is_possible)
        });
        self.rng.by_weight(weights).map(|at| AffixKind(at as u16))
    }

    fn kind(&mut self, sort: Sort, is_legendary: bool, must_suit: bool) -> Option<ItemKind> {
        let (content, Finder { class, depth, .. }) = (self.content, self.finder);
        let weight = |row: &ItemRow| {
            let is_possible = row.sort == sort
                && row.first_depth <= depth
                && row.skill.is_some() == is_legendary
                && row.boss.is_none()
                && (!must_suit || is_favoured(content, class, row));
            let is_fresh = depth < row.first_depth + FRESH_FLOORS;
            (u32::from(row.frequency) * u32::from(is_possible)) << u32::from(is_fresh)
        };
        self.rng.by_weight(content.items.iter().map(weight)).map(|at| ItemKind(at as u16))
    }
}
