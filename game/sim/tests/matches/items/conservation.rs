//! Whatever heroes order, no item and no coin is lost or doubled.

use std::collections::{BTreeMap, BTreeSet};

use gloam_sim::*;

use super::campaign;
use crate::cases;
use crate::yard::Yard;

const HEROES: usize = 3;

/// All the gold in the match, and how many pieces or charges there are of each item.
#[derive(Debug, Default, PartialEq)]
struct Ledger {
    gold: i64,
    items: BTreeMap<(ItemKind, u8, Vec<AffixKind>), i64>,
}

impl Ledger {
    fn of(state: &State) -> Self {
        let mut ledger = Self::default();
        for Belongings { gold, equipment, pack, stash, grave, .. } in &state.belongings {
            ledger.gold += i64::from(gold + grave.gold);
            let items = equipment.iter().chain(pack).chain(stash).chain(&grave.items);
            items.for_each(|&item| ledger.add(item, item.count.into()));
        }
        state.drops.iter().for_each(|loot| ledger.add(loot.item, loot.item.count.into()));
        ledger
    }

    fn add(&mut self, item: Item, count: i64) {
        *self.items.entry((item.kind, item.level, item.affixes().collect())).or_default() += count;
        self.items.retain(|_, count| *count != 0);
    }

    /// Enters what an order that works is meant to add to the match, or to take out of it.
    fn enter(&mut self, yard: &Yard, seat: Seat, order: ItemOrder) {
        let (setup, state) = (&yard.setup, &*yard.state);
        let (content, owned) = (&setup.content, &state.belongings[seat.index()]);
        let at = |place: u8| owned.pack[usize::from(place)];
        let (item, count, gold) = match order {
            ItemOrder::Use { place } if content.item(at(place).kind).sort.slot().is_none() => {
                (at(place), -1, 0)
            }
            ItemOrder::UseReady => (owned.ready_item().unwrap().1, -1, 0),
            ItemOrder::Salvage { place } => (
                at(place),
                -i64::from(at(place).count),
                salvage_value(setup, state, at(place)).into(),
            ),
            ItemOrder::Sell { place } => {
                let piece = at(place).piece(content);
                (piece, -i64::from(piece.count), sale_value(setup, state, piece).into())
            }
            ItemOrder::Buy { ware } => {
                let ware = wares(setup, state, seat).find(|it| it.place == ware).unwrap();
                (ware.item, ware.item.count.into(), -i64::from(ware.price))
            }
            ItemOrder::Appraise => (Item::NONE, 0, -i64::from(appraisal_fee(setup, state, seat))),
            ItemOrder::Cleanse => (Item::NONE, 0, -i64::from(cleansing_fee(setup, state, seat))),
            _ => (Item::NONE, 0, 0),
        };
        self.add(item, count);
        self.gold += gold;
    }
}

/// Heroes in town with packs and stashes that are nearly full. Supplies have no effects here, since
/// some of those make or change items.
fn crowded_town(seed: u64, rng: &mut Rng) -> Yard {
    let mut yard = campaign(HEROES, seed, TOWN_FLOOR);
    let content = &mut yard.setup.content;
    content.items.iter_mut().for_each(|row| (row.effects, row.traits) = Default::default());
    content.affixes.iter_mut().for_each(|row| row.effects = Effects::NONE);
    let hoard = Hoard { sorts: Sort::ALL.map(|sort| (sort, 1)).to_vec(), ..Hoard::default() };
    let finder = Finder { class: ClassKind(0), depth: 3, luck: 0 };
    for owned in &mut yard.state.belongings[..HEROES] {
        owned.gold = rng.below(600);
        for place in owned.pack.iter_mut().chain(&mut owned.stash) {
            *place = roll_item(content, &hoard, finder, rng)
                .filter(|_| rng.chance(93))
                .unwrap_or_default();
            if place.is_some() && content.item(place.kind).sort.stacks() {
                place.count = rng.between(1, Item::FULL_STACK.into()) as u8;
            }
        }
    }
    yard
}

fn any_order(rng: &mut Rng) -> ItemOrder {
    let bounds = [ItemOrder::KINDS.into(), if rng.chance(5) { 256 } else { 26 }, 10];
    let [kind, first, second] = bounds.map(|bound| rng.below(bound) as u8);
    ItemOrder::from_bytes([kind, first, second, 0]).unwrap()
}

/// Something that happens to a hero between two orders.
fn stir(yard: &mut Yard, town: &Level, rng: &mut Rng, seat: Seat) {
    match rng.below(200) {
        0..20 => yard.call_on(town, seat, Service::Shop),
        20..40 => yard.call_on(town, seat, Service::Stash),
        40..50 => {
            let grave = grave_site(&yard.setup, &yard.state, town, seat);
            yard.state.heroes[seat.index()].pos = grave.unwrap_or(town.start);
        }
        50 => {
            yard.tick(&[RosterEvent::Leave { seat }]);
            yard.tick(&[RosterEvent::Join { seat, class: ClassKind(0), fresh: false }]);
        }
        // Leaving a floor leaves what lies on it.
        51..54 if yard.state.drops.is_empty() => yard.fall(),
        _ => {}
    }
    // Whoever walks onto a dropped thing has it, before any order is looked at.
    yard.run(1);
    yard.state.belongings[seat.index()].busy_ticks = 0;
}

#[test]
fn no_order_loses_or_doubles_anything_and_each_does_as_was_foretold() {
    let (mut outcomes, mut wipes) = (BTreeSet::new(), 0);
    for seed in 0..cases(40) {
        let mut rng = Rng::new(seed, 0);
        let mut yard = crowded_town(seed, &mut rng);
        let (town, mut ledger) = (yard.ground(), Ledger::of(&yard.state));
        for _ in 0..400 {
            let (seat, order) = (Seat(rng.below(HEROES as u32) as u8), any_order(&mut rng));
            stir(&mut yard, &town, &mut rng, seat);
            // Nothing may land in the pack between the question and the order.
            for row in 0..yard.state.drops.len() {
                yard.state.drops.update(row, |loot| loot.settle_ticks = 1);
            }
            let foretold = refusal(&yard.setup, &yard.state, &town, seat, order);
            if foretold.is_none() {
                ledger.enter(&yard, seat, order);
            }
            yard.events.clear();
            yard.order(seat, Command::Item(order));
            let denial = yard.all(EventKind::Deny).find_map(|it| Denial::from_amount(it.amount));
            assert_eq!(denial, foretold, "seed {seed}: {order:?}");
            assert_eq!(Ledger::of(&yard.state), ledger, "seed {seed}: {order:?}");
            outcomes.insert(
                denial.map_or(format!("{:?}", std::mem::discriminant(&order)), |_| String::new()),
            );
        }
        wipes += yard.state.tally.wipes;
    }
    assert!(outcomes.len() >= usize::from(ItemOrder::KINDS) && wipes > 0, "{outcomes:?}, {wipes}");
}

#[test]
fn heroes_who_all_give_and_drop_on_one_tick_lose_nothing() {
    let mut rng = Rng::new(5, 0);
    let mut yard = crowded_town(5, &mut rng);
    let ledger = Ledger::of(&yard.state);
    for sequence in 1..=200 {
        for input in &mut yard.inputs {
            let (place, to) = (rng.below(24) as u8, Seat(rng.below(HEROES as u32) as u8));
            let orders = [
                ItemOrder::Give { place, to },
                ItemOrder::Pay { percent: 60, to },
                ItemOrder::Drop { place },
            ];
            let moving = Input { forward: 60, ..Input::aiming(Angle(rng.bits() as u16), 0) };
            *input = moving.with_command(Command::Item(orders[rng.below(3) as usize]), sequence);
        }
        yard.run(5);
        assert_eq!(Ledger::of(&yard.state), ledger);
    }
    assert!([EventKind::Trade, EventKind::Find].iter().all(|&it| yard.all(it).count() > 10));
}
