//! The town's shop: its wares, its prices and its fees.

use super::{Finder, is_known, is_unidentified, roll_item};
use crate::math::percent_of;
use crate::{Content, Item, Market, Rarity, Rng, Seat, Setup, State, mix, power};

/// What each affix adds to a price.
const AFFIX_PERCENT: i32 = 60;
const BLESSED_PERCENT: i32 = 130;
const CURSED_PERCENT: i32 = 50;
/// The share of its price that the shop pays for an item.
const SALE_PERCENT: i32 = 25;
/// An unknown potion, scroll or wand goes for this, so that its price does not give it away.
const UNKNOWN_PRICE: i32 = 20;
const APPRAISAL_FEE: i32 = 5;
const CLEANSING_FEE: i32 = 40;

/// Something that the shop has for a hero. The shop says what its wares are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    /// Its place among the wares.
    pub place: u8,
    /// What it is.
    pub item: Item,
    /// What it costs.
    pub price: u32,
}

/// What the shop has left for a hero on this visit. Each hero has wares of their own.
pub fn wares<'a>(
    setup: &'a Setup,
    state: &'a State,
    seat: Seat,
) -> impl Iterator<Item = Ware> + 'a {
    let (content, Market { seed, sold }) = (&setup.content, state.market);
    let finder = Finder { class: state.hero(seat).class, depth: state.depth(setup), luck: 0 };
    let hoards = content.drops.iter();
    let hoards =
        hoards.flat_map(|row| std::iter::repeat_n(&row.hoard, row.found.shop_count.into()));
    let shelves = (0..Market::MOST_WARES as u8).zip(hoards);
    shelves.filter(move |(place, _)| sold[seat.index()] >> place & 1 == 0).filter_map(
        move |(place, hoard)| {
            let mut rng = Rng::new(mix(seed, seat.index() as u64), place.into());
            let item = vouched_for(content, roll_item(content, hoard, finder, &mut rng)?);
            Some(Ware { place, item, price: price_of(setup, state, item) })
        },
    )
}

/// An item as it is put on sale: appraised, and without any curse.
pub(crate) fn vouched_for(content: &Content, item: Item) -> Item {
    item.with_omen(item.omen().filter(|_| !item.is_cursed(content))).with_appraisal(true)
}

/// What the shop asks for one piece of an item: gear by its level, a supply by the party's depth.
pub fn price_of(setup: &Setup, state: &State, item: Item) -> u32 {
    let (content, item) = (&setup.content, item.as_seen());
    let row = content.item(item.kind);
    let level = if row.sort.slot().is_some() { item.level.into() } else { state.depth(setup) };
    let affixes = match item.rarity(content) {
        Rarity::Legendary => 0,
        _ => item.affixes().count() as i32,
    };
    let price = percent_of(power(level, row.price.into()), 100 + AFFIX_PERCENT * affixes);
    let omen_percent = match item.omen() {
        Some(_) if item.is_cursed(content) => CURSED_PERCENT,
        Some(_) => BLESSED_PERCENT,
        None => 100,
    };
    let left_percent = (i32::from(item.count) * 100).checked_div(row.charges.into());
    percent_of(percent_of(price, omen_percent), left_percent.unwrap_or(100)).max(1) as u32
}

/// What the shop pays for one piece of an item.
pub fn sale_value(setup: &Setup, state: &State, item: Item) -> u32 {
    let price = match is_known(&setup.content, state, item.kind) {
        true => price_of(setup, state, item) as i32,
        false => power(state.depth(setup), UNKNOWN_PRICE),
    };
    percent_of(price, SALE_PERCENT).max(1) as u32
}

/// What breaking up a whole stack gives.
pub fn salvage_value(setup: &Setup, state: &State, item: Item) -> u32 {
    (sale_value(setup, state, item) * u32::from(item.pieces(&setup.content))).div_ceil(2)
}

/// What the shop asks for identifying a hero's pack. It is zero if all of that is known.
pub fn appraisal_fee(setup: &Setup, state: &State, seat: Seat) -> u32 {
    let pack = state.belongings[seat.index()].pack.into_iter();
    let count = pack.filter(|&item| is_unidentified(&setup.content, state, item)).count();
    power(state.depth(setup), APPRAISAL_FEE) as u32 * count as u32
}

/// What the shop asks for lifting the curses that a hero knows of. It is zero if there are none.
pub fn cleansing_fee(setup: &Setup, state: &State, seat: Seat) -> u32 {
    let owned = &state.belongings[seat.index()];
    let at_hand = owned.equipment.iter().chain(&owned.pack);
    let count = at_hand.filter(|item| item.as_seen().is_cursed(&setup.content)).count();
    power(state.depth(setup), CLEANSING_FEE) as u32 * count as u32
}

/// Restocks the shop.
pub(crate) fn stock_town(setup: &Setup, state: &mut State) {
    let visit = mix(state.depth(setup).into(), state.tally.wipes.into());
    let seed = mix(mix(setup.options.seed, state.run.number.into()), visit);
    state.market = Market { seed, ..Market::default() };
}
