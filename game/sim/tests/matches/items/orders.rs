//! Wearing, using, dropping and trading things in the dungeon.

use gloam_sim::*;

use super::{FIRST, SECOND, hall, omened, plain};

#[test]
fn putting_something_on_swaps_it_with_what_was_worn_even_in_a_full_pack() {
    let mut yard = hall(1);
    let (sword, place) = (yard.owned().equipment[0], yard.pack("musket"));
    yard.cram(FIRST);
    yard.succeed(ItemOrder::Use { place });
    let (content, owned) = (&yard.setup.content, &yard.state.belongings[0]);
    assert_eq!(content.weapon(wielded(content, owned, ClassKind(0)).0).id, "musket");
    assert_eq!(owned.pack[usize::from(place)], sword);
    let unequip = |slot: Slot| ItemOrder::Unequip { slot: slot as u8 };
    assert_eq!(yard.attempt(unequip(Slot::Body)), Some(Denial::PackFull));
    assert_eq!(yard.attempt(unequip(Slot::Weapon)), Some(Denial::Unarmed));
    assert_eq!(yard.attempt(unequip(Slot::Ring)), Some(Denial::Nothing));
    yard.succeed(ItemOrder::Salvage { place });
    yard.succeed(unequip(Slot::Body));
    assert_eq!(yard.owned().worn(Slot::Body), None);
}

#[test]
fn a_curse_shows_when_it_is_put_on_and_holds_until_it_is_lifted() {
    let mut yard = hall(1);
    let content = yard.setup.content.clone();
    let ring = omened(&content, "garnet_ring", "frailty");
    assert_eq!(item_name(&yard.setup, &yard.state, ring).to_string(), "Garnet Ring");
    assert!(is_upgrade(&content, ClassKind(0), yard.owned(), ring));
    yard.apply(ring);
    let worn = yard.owned().worn(Slot::Ring).unwrap();
    assert_eq!(item_name(&yard.setup, &yard.state, worn).to_string(), "Cursed Garnet Ring");
    let place = yard.pack("iron_band");
    assert_eq!(yard.attempt(ItemOrder::Use { place }), Some(Denial::Cursed));
    assert_eq!(yard.attempt(ItemOrder::Unequip { slot: Slot::Ring as u8 }), Some(Denial::Cursed));
    yard.apply(plain(&content, "scroll_absolution"));
    yard.succeed(ItemOrder::Use { place });
}

#[test]
fn a_wand_that_is_ready_to_hand_is_zapped_with_a_pause_until_it_crumbles() {
    let mut yard = hall(1);
    let (boots, place) = (yard.pack("boots"), yard.pack("wand_force"));
    assert_eq!(yard.attempt(ItemOrder::Ready { place: boots }), Some(Denial::NotASupply));
    yard.succeed(ItemOrder::Ready { place });
    let charges = yard.owned().ready_item().unwrap().1.count;
    yard.succeed(ItemOrder::UseReady);
    assert_eq!(yard.attempt(ItemOrder::UseReady), Some(Denial::Busy));
    for _ in 1..charges {
        yard.run(30);
        yard.succeed(ItemOrder::UseReady);
    }
    assert_eq!(yard.attempt(ItemOrder::UseReady), Some(Denial::Nothing));
    assert_eq!(
        (yard.all(EventKind::Consume).count(), yard.owned().carried().count()),
        (charges.into(), 1)
    );
}

#[test]
fn what_is_dropped_is_anyones_and_its_owners_again_once_they_have_stepped_away() {
    let mut yard = hall(2);
    let (home, far) = (yard.spot(0, 0), yard.spot(900, 0));
    yard.state.heroes[1].pos = far;
    for (seat, spot) in [(FIRST, home), (SECOND, home)] {
        let place = if seat == FIRST { yard.pack("maul") } else { 0 };
        yard.succeed(ItemOrder::Drop { place });
        yard.run(60);
        assert_eq!((yard.state.drops.len(), yard.owned().carried().count()), (1, 0));
        yard.state.heroes[0].pos = far;
        yard.run(1);
        yard.state.heroes[seat.index()].pos = spot;
        yard.run(1);
        let carried = yard.state.belongings[seat.index()].carried().count();
        assert_eq!((yard.state.drops.len(), carried), (0, 1));
    }
}

#[test]
fn friends_trade_one_piece_or_a_share_of_gold_when_they_are_near() {
    let mut yard = hall(2);
    let (place, _) = (yard.pack("apple"), yard.pack("apple"));
    yard.owned().gold = 101;
    yard.succeed(ItemOrder::Give { place, to: SECOND });
    yard.succeed(ItemOrder::Pay { percent: 50, to: SECOND });
    let shares =
        [0, 1].map(|seat| yard.state.belongings[seat]).map(|it| (it.gold, it.pack[0].count));
    assert_eq!(shares, [(50, 1), (51, 1)]);
    let trades: Vec<_> = yard.all(EventKind::Trade).map(|it| (it.who, it.by, it.amount)).collect();
    assert_eq!(trades, [0, 51].map(|gold| (Who::Hero(SECOND), Who::Hero(FIRST), gold)));

    for nobody in [FIRST, Seat(2), Seat(8)] {
        assert_eq!(yard.attempt(ItemOrder::Give { place, to: nobody }), Some(Denial::TooFar));
    }
    let place = yard.pack("maul");
    yard.cram(SECOND);
    assert_eq!(yard.attempt(ItemOrder::Give { place, to: SECOND }), Some(Denial::FriendFull));
    yard.state.heroes[1].pos = yard.spot(1_100, 0);
    assert_eq!(yard.attempt(ItemOrder::Pay { percent: 1, to: SECOND }), Some(Denial::TooFar));
}

#[test]
fn sorting_joins_stacks_and_puts_gear_first() {
    let mut yard = hall(1);
    let [apple, maul] = ["apple", "maul"].map(|id| plain(&yard.setup.content, id));
    let pack = &mut yard.owned().pack;
    (pack[2], pack[9], pack[20]) = (apple, maul, apple);
    yard.succeed(ItemOrder::Sort);
    let carried: Vec<_> = yard.owned().carried().map(|(at, it)| (at, it.kind, it.count)).collect();
    assert_eq!(carried, [(0, maul.kind, 1), (1, apple.kind, 2)]);
}

#[test]
fn a_downed_hero_gives_no_orders() {
    let mut yard = hall(2);
    let place = yard.pack("potion_mending");
    let hero = &mut yard.state.heroes[0];
    (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    assert_eq!(yard.attempt(ItemOrder::Use { place }), Some(Denial::Downed));
}

#[test]
fn the_fed_mend_and_the_hungry_do_not_until_they_eat() {
    let mut yard = hall(1);
    let mended_in = |yard: &mut crate::yard::Yard, mends: u32| {
        yard.state.heroes[0].health = 10;
        yard.run(mends * MEND_TICKS);
        yard.state.heroes[0].health - 10
    };
    let each = yard.state.heroes[0].max_health * MEND_PERCENT / 100;
    yard.owned().food_ticks = 3 * MEND_TICKS;
    assert_eq!((mended_in(&mut yard, 5), yard.all(EventKind::Hunger).count()), (3 * each, 1));
    assert_eq!(mended_in(&mut yard, 5), 0);
    yard.apply(plain(&yard.setup.content, "ration"));
    assert_eq!(mended_in(&mut yard, 5), 5 * each);
}
