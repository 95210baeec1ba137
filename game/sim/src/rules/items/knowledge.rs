//! What the party knows of items, and so what they are called.

use std::fmt;

use super::item_event;
use crate::rules::World;
use crate::{
    AffixRole, Content, EventKind, GuiseKind, Item, ItemKind, MOST_GUISES, Rng, Seat, Setup, State,
    mix,
};

const GUISE_STREAM: u64 = 0x6775_6973_6573;

/// Whether the party can tell what a kind is. Only potions, scrolls and wands are ever unknown.
pub fn is_known(content: &Content, state: &State, kind: ItemKind) -> bool {
    !content.item(kind).sort.is_disguised() || state.progress.lore.has(kind)
}

/// Whether identifying an item would tell anything.
pub fn is_unidentified(content: &Content, state: &State, item: Item) -> bool {
    item.is_some() && !(item.is_appraised() && is_known(content, state, item.kind))
}

/// How a potion, a scroll or a wand looks in this run, known or not. No two look alike.
pub fn guise_of(setup: &Setup, state: &State, kind: ItemKind) -> Option<GuiseKind> {
    let content = &setup.content;
    let sort = Some(content.item(kind).sort).filter(|sort| sort.is_disguised())?;
    let guises = (0..).map(GuiseKind).zip(&content.guises).filter(|(_, row)| row.sort == sort);
    let (mut deck, mut left) = ([GuiseKind(0); MOST_GUISES], 0_usize);
    for (card, (guise, _)) in deck.iter_mut().zip(guises) {
        (*card, left) = (guise, left + 1);
    }
    let run = mix(setup.options.seed, state.run.number.into());
    let (mut rng, mut dealt) = (Rng::new(run, GUISE_STREAM + sort as u64), None);
    // Each row of the sort draws in turn, up to this one.
    for _ in content.items.iter().take(usize::from(kind.0) + 1).filter(|row| row.sort == sort) {
        let drawn = rng.below(left as u32) as usize;
        left = left.checked_sub(1)?;
        dealt = Some(deck[drawn]);
        deck[drawn] = deck[left];
    }
    dealt
}

/// Tells the whole party what a kind is, if they did not know.
pub(crate) fn learn(world: &mut World, seat: Seat, kind: ItemKind) {
    if !is_known(&world.setup.content, world.state, kind) {
        world.state.progress.lore.insert(kind);
        let run = world.state.run.number.into();
        world.events.push(item_event(world, EventKind::Identify, seat, kind, run));
    }
}

/// Tells a hero all there is to know of what they wear and carry.
pub(super) fn identify_all(world: &mut World, seat: Seat) {
    let owned = &mut world.state.belongings[seat.index()];
    owned.at_hand_mut().for_each(|item| *item = item.with_appraisal(true));
    for item in owned.pack.into_iter().filter(|item| item.is_some()) {
        learn(world, seat, item.kind);
    }
}

/// What the party calls an item. It displays as "Blessed Keen Sword of Embers" or "Smoky Potion".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemName<'a>([Option<&'a str>; 4]);

/// What the party calls an item, by what they know of it.
pub fn item_name<'a>(setup: &'a Setup, state: &State, item: Item) -> ItemName<'a> {
    let (content, item) = (&setup.content, item.as_seen());
    let guise = guise_of(setup, state, item.kind).filter(|_| !is_known(content, state, item.kind));
    let row = content.item(item.kind);
    let base = guise.map_or(&row.name, |guise| &content.guise(guise).name);
    // A legendary's own name is enough.
    let affix = |role| {
        let mut rows = item.affixes().map(|affix| content.affix(affix));
        rows.find(|affix| affix.role == role && row.skill.is_none()).map(|affix| &affix.name[..])
    };
    let omen = item.omen().map(|_| if item.is_cursed(content) { "Cursed" } else { "Blessed" });
    ItemName([omen, affix(AffixRole::Prefix), Some(base), affix(AffixRole::Suffix)])
}

impl fmt::Display for ItemName<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut words = self.0.into_iter().flatten().enumerate();
        words.try_for_each(|(at, word)| write!(out, "{}{word}", if at == 0 { "" } else { " " }))
    }
}
