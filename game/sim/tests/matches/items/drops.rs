//! What falls, and for whom.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::{FIRST, SECOND, campaign, hall};
use crate::yard::Yard;
use crate::{cases, content};

fn rolls(content: &Content, drop: &str, finder: Finder, count: u64) -> Vec<Item> {
    let (hoard, mut rng) = (&content.drop(content.find_drop(drop).unwrap()).hoard, Rng::new(3, 0));
    (0..count).map(|_| roll_item(content, hoard, finder, &mut rng).unwrap()).collect()
}

fn warrior(depth: u16, luck: u8) -> Finder {
    Finder { class: ClassKind(0), depth, luck }
}

/// Every item that a seat sees on the floor.
fn seen(yard: &Yard, seat: Seat) -> Vec<Item> {
    let finds =
        yard.state.drops.iter().filter_map(|it| seen_by(&yard.setup, &yard.state, seat, &it));
    finds.filter_map(|find| if let Find::Item(item) = find { Some(item) } else { None }).collect()
}

#[test]
fn every_hero_gets_as_many_items_whoever_comes_first() {
    let mut yard = hall(2);
    let (kind, pos) = (yard.setup.content.find_drop("gear").unwrap(), yard.spot(800, 0));
    (0..10).for_each(|id| _ = yard.state.drops.spawn(Loot { id, pos, kind, ..Loot::default() }));
    let shares = [FIRST, SECOND].map(|seat| BTreeSet::from_iter(seen(&yard, seat)));
    assert_ne!(shares[0], shares[1]);
    for (seat, left) in [(1, 10), (0, 0)] {
        yard.state.heroes[seat].pos = pos;
        yard.run(30);
        let carried = yard.state.belongings[seat].carried().map(|(_, item)| item);
        assert_eq!(
            (BTreeSet::from_iter(carried), yard.state.drops.len()),
            (shares[seat].clone(), left)
        );
    }
}

#[test]
fn an_item_waits_for_a_hero_whose_pack_is_full() {
    let mut yard = hall(1);
    yard.cram(FIRST);
    let (kind, pos) = (yard.setup.content.find_drop("weapon").unwrap(), yard.spot(0, 0));
    yard.state.drops.spawn(Loot { pos, kind, ..Loot::default() }).unwrap();
    yard.run(5);
    let waiting = seen(&yard, FIRST);
    yard.succeed(ItemOrder::Salvage { place: 4 });
    yard.run(1);
    assert_eq!((waiting, yard.state.drops.len()), (vec![yard.owned().pack[4]], 0));
}

#[test]
fn every_row_can_be_found_is_sound_and_keeps_to_its_depth() {
    let (content, mut rng) = (content(), Rng::new(1, 0));
    let found_anywhere = content.item_rows().filter(|(_, row)| row.boss.is_none());
    let mut kinds: BTreeSet<_> = found_anywhere.map(|(kind, _)| kind).collect();
    let mut affixes: BTreeSet<_> = (0..content.affixes.len() as u16).map(AffixKind).collect();
    for _ in 0..50_000 {
        let wanted = kinds.first().map(|&kind| content.item(kind).sort);
        let Some(sort) = wanted.or(affixes.first().map(|&it| content.affix(it).sorts[0])) else {
            return;
        };
        let hoard = Hoard { sorts: vec![(sort, 1)], ..Hoard::default() };
        let class = ClassKind(rng.below(content.classes.len() as u32) as u16);
        let finder = Finder { class, depth: 1 + rng.below(60) as u16, luck: u8::MAX };
        let item = roll_item(&content, &hoard, finder, &mut rng).unwrap();
        let row = content.item(item.kind);
        assert!(is_sound(&content, item) && row.first_depth <= finder.depth && row.boss.is_none());
        kinds.remove(&item.kind);
        item.affixes().chain(item.omen()).for_each(|affix| _ = affixes.remove(&affix));
    }
    panic!("{kinds:?} and {affixes:?} were never found");
}

#[test]
fn depth_and_luck_make_rare_things_likelier_and_some_are_blessed_or_cursed() {
    let content = content();
    let percent = |finder, test: &dyn Fn(Item) -> bool| {
        rolls(&content, "gear", finder, 1_000)
            .into_iter()
            .filter(|&item| test(item))
            .count()
            .div_ceil(10)
    };
    let is_rare = |item: Item| item.rarity(&content) >= Rarity::Rare;
    let shares = [warrior(1, 0), warrior(1, 150), warrior(25, 0)].map(|it| percent(it, &is_rare));
    assert!(shares[0] < 12 && shares[0] + 4 < shares[1] && shares[2] > 30, "{shares:?}");
    for rarity in Rarity::ALL {
        assert!(percent(warrior(40, 200), &|item| item.rarity(&content) == rarity) > 0);
    }
    for test in [Item::is_blessed, Item::is_cursed] {
        assert!((5..=12).contains(&percent(warrior(10, 0), &|item| test(item, &content))));
    }
}

#[test]
fn a_weapon_that_suits_each_class_waits_on_every_floor_but_the_arenas() {
    let floors = (1..LAST_FLOOR).filter(|floor| !floor.is_multiple_of(ACT_FLOORS)).cycle();
    for (seed, floor) in (0..cases(100)).zip(floors) {
        let mut yard = campaign(1, seed, floor);
        let content = yard.setup.content.clone();
        for class in (0..content.classes.len() as u16).map(ClassKind) {
            yard.state.heroes[0].class = class;
            let suits = |item: &Item| {
                let row = content.item(item.kind);
                row.weapon.is_some()
                    && is_favoured(&content, class, row)
                    && !item.is_cursed(&content)
            };
            let found = seen(&yard, FIRST).into_iter().find(suits);
            assert_eq!(found.map(|item| u16::from(item.level)), Some(floor), "seed {seed}");
        }
    }
}

#[test]
fn each_boss_leaves_its_legendary_and_more_for_every_hero() {
    for (boss, row) in (0..).map(BossKind).zip(&content().bosses) {
        let mut yard = hall(2);
        let spot = yard.spot(200, 0);
        spawn_boss(&yard.setup, &mut yard.state, boss, spot);
        (yard.state.heroes[0].grace_ticks, yard.inputs[0].buttons) = (600, Buttons::ATTACK);
        for _ in 0..600 {
            if yard.all(EventKind::BossFall).count() == 0 {
                yard.state.monsters.update(0, |it| (it.health, it.pos) = (it.health.min(1), spot));
                yard.run(1);
            }
        }
        for seat in [FIRST, SECOND] {
            let (content, items) = (&yard.setup.content, seen(&yard, seat));
            let own = items.iter().filter(|item| content.item(item.kind).boss == Some(boss));
            assert!(own.count() == 1 && items.len() >= 4, "{}: {items:?}", row.id);
        }
    }
}

#[test]
fn a_stall_has_one_item_for_each_hero_at_the_floors_price() {
    let content = content();
    let stall = content.fixture(content.find_fixture("shop_gear").unwrap()).clone();
    let UseAction::Buy { price, .. } = stall.action else { panic!("it is no stall") };
    let (mut yard, level, id) = (0..)
        .map(|seed| campaign(2, seed, 11))
        .find_map(|yard| {
            let (level, content) = (yard.ground(), &yard.setup.content);
            let id = level
                .fixture_ids()
                .find(|&id| *content.fixture(level.fixture(id).kind) == stall)?;
            Some((yard, level, id))
        })
        .unwrap();
    yard.state.drops.clear();
    let stand = level.fixture(id).pos;
    let room =
        &level.rooms[usize::from(level.span(level.span_under(stand).unwrap()).room.unwrap())];
    let middle = (room.area.min.centre() + room.area.max.centre()) * (Fx::ONE / 2);
    let way = (stand.xy() - middle).with_length(cm(150));
    for seat in [FIRST, SECOND] {
        let offer = stall_offer(&yard.setup, &yard.state, &level, id, seat).unwrap();
        assert_eq!(offer.price, 2 * u32::from(price));
        yard.state.belongings[seat.index()].gold = 3 * offer.price;
        yard.state.heroes[seat.index()].pos = stand - way.with_z(Fx::ZERO);
        yard.inputs[seat.index()].yaw = Angle::of(way);
        for _ in 0..2 {
            yard.run(1);
            yard.tap(seat, Buttons::USE);
        }
        let Belongings { gold, pack, .. } = yard.state.belongings[seat.index()];
        assert_eq!((gold, Find::Item(pack[0]), pack[1]), (2 * offer.price, offer.find, Item::NONE));
    }
    assert!(yard.state.fixtures.of(id).is_worked());
}

#[test]
fn a_reward_that_does_not_fit_waits_for_its_hero_alone_even_on_a_crowded_floor() {
    let mut yard = hall(2);
    let (kind, pos) = (yard.setup.content.find_drop("treasure").unwrap(), yard.spot(2_000, 0));
    while !yard.state.drops.is_crowded() {
        yard.state.drops.spawn(Loot { pos, ..Loot::default() }).unwrap();
    }
    yard.cram(SECOND);
    let place = yard.pack("maul");
    assert_eq!(yard.attempt(ItemOrder::Drop { place }), Some(Denial::FloorFull));
    yard.cause(Target::Friends(cm(500)), Deed::Item(ItemDeed::Conjure(kind)));
    yard.cause(Target::Friends(cm(500)), Deed::Item(ItemDeed::Award(kind)));
    assert!(yard.owned().pack[1].rarity(&content()) >= Rarity::Rare);
    assert_eq!([FIRST, SECOND].map(|seat| seen(&yard, seat).len()), [0, 1]);
}
