//! One item, as it is carried.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{AffixKind, AffixRole, Content, ItemKind, Rarity};

const APPRAISED: u8 = 0x80;

/// One item, or a stack of them. All zeroes is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// The depth at which gear was found, which scales it. A supply's is 1.
    pub level: u8,
    /// How many are stacked, or how many charges a wand has left.
    pub count: u8,
    /// The number of each affix, from one, and then zeroes.
    affixes: [u8; Item::MOST_AFFIXES],
    /// The number of its blessing or curse, from one, and [`APPRAISED`].
    omen: u8,
}

impl Item {
    /// What an empty place holds.
    pub const NONE: Self = Self { kind: ItemKind(0), level: 0, count: 0, affixes: [0; _], omen: 0 };
    /// The most affixes that one has, besides a blessing or a curse.
    pub const MOST_AFFIXES: usize = 3;
    /// The most that share a place.
    pub const FULL_STACK: u8 = 9;

    /// A plain one, found at a depth and known to be plain. A wand is full.
    pub fn new(content: &Content, kind: ItemKind, depth: u16) -> Self {
        let row = content.item(kind);
        let level = if row.sort.slot().is_some() { depth.clamp(1, u8::MAX.into()) } else { 1 };
        Self { kind, level: level as u8, count: row.charges.max(1), omen: APPRAISED, ..Self::NONE }
    }

    /// Whether this is an item, and not an empty place.
    #[inline]
    pub fn is_some(self) -> bool {
        self.count != 0
    }

    /// Its affixes, without its blessing or curse.
    #[inline]
    pub fn affixes(self) -> impl Iterator<Item = AffixKind> + Clone {
        self.affixes.into_iter().filter_map(numbered)
    }

    /// This item with one more affix, if it has room.
    #[must_use]
    pub fn with_affix(mut self, affix: AffixKind) -> Self {
        if let Some(free) = self.affixes.iter_mut().find(|number| **number == 0) {
            *free = number_of(affix);
        }
        self
    }

    /// Its blessing or curse, known or not.
    #[inline]
    pub fn omen(self) -> Option<AffixKind> {
        numbered(self.omen & !APPRAISED)
    }

    /// This item with another blessing or curse, or with none.
    #[must_use]
    pub fn with_omen(self, omen: Option<AffixKind>) -> Self {
        Self { omen: self.omen & APPRAISED | omen.map_or(0, number_of), ..self }
    }

    /// Whether its blessing or curse, or its lack of one, is known. Wearing it tells.
    pub fn is_appraised(self) -> bool {
        self.omen & APPRAISED != 0
    }

    /// This item with its blessing or curse known, or hidden.
    #[must_use]
    pub fn with_appraisal(self, is_appraised: bool) -> Self {
        Self { omen: self.omen & !APPRAISED | if is_appraised { APPRAISED } else { 0 }, ..self }
    }

    /// This item as its owner believes it to be: without a blessing or curse that is still hidden.
    #[must_use]
    pub fn as_seen(self) -> Self {
        if self.is_appraised() { self } else { self.with_omen(None) }
    }

    /// Whether it is blessed, known or not.
    pub fn is_blessed(self, content: &Content) -> bool {
        self.omen().is_some_and(|omen| content.affix(omen).role == AffixRole::Blessing)
    }

    /// Whether it is cursed, known or not.
    pub fn is_cursed(self, content: &Content) -> bool {
        self.omen().is_some_and(|omen| content.affix(omen).role == AffixRole::Curse)
    }

    /// How remarkable it is.
    pub fn rarity(self, content: &Content) -> Rarity {
        match self.affixes().count() {
            _ if content.item(self.kind).skill.is_some() => Rarity::Legendary,
            0 => Rarity::Common,
            1 => Rarity::Magic,
            _ => Rarity::Rare,
        }
    }

    /// How many things this is. A wand is one, whatever its charges.
    pub fn pieces(self, content: &Content) -> u8 {
        if content.item(self.kind).sort.stacks() { self.count } else { self.count.min(1) }
    }

    /// One piece of it.
    #[must_use]
    pub fn piece(self, content: &Content) -> Self {
        if content.item(self.kind).sort.stacks() { Self { count: 1, ..self } } else { self }
    }

    /// Takes so many from the stack, or charges from the wand. The last leaves the place empty.
    pub(crate) fn spend(&mut self, count: u8) {
        self.count = self.count.saturating_sub(count);
        if self.count == 0 {
            *self = Self::NONE;
        }
    }
}

#[inline]
fn numbered(number: u8) -> Option<AffixKind> {
    number.checked_sub(1).map(|index| AffixKind(index.into()))
}

fn number_of(affix: AffixKind) -> u8 {
    (affix.0 as u8).wrapping_add(1) & !APPRAISED
}

/// Adds an item to a stack of its like, or else to the first empty place. Says whether it fitted.
#[must_use]
pub fn put_away(content: &Content, places: &mut [Item], item: Item) -> bool {
    let Some(at) = place_for(content, places, item) else { return false };
    places[at] = Item { count: places[at].count + item.count, ..item };
    true
}

/// Where [`put_away`] would put an item.
pub fn place_for(content: &Content, places: &[Item], item: Item) -> Option<usize> {
    let is_stack = |other: &Item| {
        Item { count: item.count, ..*other } == item
            && other.count.saturating_add(item.count) <= Item::FULL_STACK
    };
    let stack = content.item(item.kind).sort.stacks().then(|| places.iter().position(is_stack));
    stack.flatten().or_else(|| places.iter().position(|place| !place.is_some()))
}

/// Moves all that fits from some places to others, and returns how many places were emptied.
pub(crate) fn move_all(content: &Content, from: &mut [Item], to: &mut [Item]) -> usize {
    let movers = from.iter_mut().filter(|item| item.is_some() && put_away(content, to, **item));
    movers.map(std::mem::take).count()
}
