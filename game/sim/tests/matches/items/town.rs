//! The shop and the stash.

use gloam_sim::*;

use super::{FIRST, SECOND, campaign, omened};
use crate::yard::Yard;

/// Two heroes in town, the first of them at a service.
fn visit(service: Service) -> Yard {
    let mut yard = campaign(2, 4, TOWN_FLOOR);
    yard.call_on(&yard.ground(), FIRST, service);
    yard
}

fn shelves(yard: &Yard, seat: Seat) -> Vec<Ware> {
    wares(&yard.setup, &yard.state, seat).collect()
}

#[test]
fn each_ware_is_sold_once_to_its_own_hero_for_its_price() {
    let mut yard = visit(Service::Shop);
    let (mine, theirs) = (shelves(&yard, FIRST), shelves(&yard, SECOND));
    assert!(mine.len() == Market::MOST_WARES && mine != theirs);
    for ware in mine {
        let order = ItemOrder::Buy { ware: ware.place };
        yard.owned().gold = ware.price - 1;
        assert_eq!(yard.attempt(order), Some(Denial::TooPoor));
        yard.owned().gold = ware.price;
        yard.succeed(order);
        assert_eq!((yard.owned().gold, std::mem::take(&mut yard.owned().pack[0])), (0, ware.item));
        assert!(!is_unidentified(&yard.setup.content, &yard.state, ware.item));
        assert!(!ware.item.is_cursed(&yard.setup.content));
        assert_eq!(yard.attempt(order), Some(Denial::Nothing));
    }
    assert_eq!((shelves(&yard, FIRST), shelves(&yard, SECOND)), (vec![], theirs));
}

#[test]
fn nothing_can_be_sold_for_as_much_as_it_costs_and_salvage_gives_less_again() {
    let mut yard = visit(Service::Shop);
    for (kind, row) in yard.setup.content.clone().item_rows() {
        let item = Item::new(&yard.setup.content, kind, 1);
        let [price, sale, salvage] =
            [price_of, sale_value, salvage_value].map(|it| it(&yard.setup, &yard.state, item));
        assert!(0 < salvage && salvage <= sale && sale < price, "{}", row.id);
        let (place, gold) = (yard.pack_item(item), yard.owned().gold);
        yard.succeed(ItemOrder::Sell { place });
        assert_eq!((yard.owned().gold, yard.owned().carried().count()), (gold + sale, 0));
    }
}

#[test]
fn the_shop_appraises_and_cleanses_for_a_fee_and_only_when_there_is_need() {
    let mut yard = visit(Service::Shop);
    yard.owned().gold = 1_000;
    yard.pack_item(omened(&yard.setup.content, "boots", "lead"));
    yard.pack("potion_might");
    assert_eq!(yard.attempt(ItemOrder::Cleanse), Some(Denial::Needless));
    let mut paid = 0;
    for (order, fee_of) in [
        (ItemOrder::Appraise, appraisal_fee as fn(&_, &_, _) -> _),
        (ItemOrder::Cleanse, cleansing_fee),
    ] {
        paid += fee_of(&yard.setup, &yard.state, FIRST);
        yard.succeed(order);
        assert_eq!(
            (yard.owned().gold, yard.attempt(order)),
            (1_000 - paid, Some(Denial::Needless))
        );
    }
    assert_eq!((yard.owned().pack[0].omen(), yard.all(EventKind::Identify).count()), (None, 1));
}

#[test]
fn the_stash_keeps_what_it_has_room_for() {
    let mut yard = visit(Service::Stash);
    for _ in 0..Belongings::STASH_PLACES {
        let place = yard.pack("maul");
        yard.succeed(ItemOrder::Stow { place });
    }
    yard.cram(FIRST);
    assert_eq!(yard.attempt(ItemOrder::Stow { place: 0 }), Some(Denial::StashFull));
    assert_eq!(yard.attempt(ItemOrder::Fetch { place: 5 }), Some(Denial::PackFull));
    yard.succeed(ItemOrder::Salvage { place: 0 });
    yard.succeed(ItemOrder::Fetch { place: 5 });
    let Belongings { pack, stash, .. } = *yard.owned();
    assert_eq!((pack[0], stash[5]), (stash[4], Item::NONE));
}

#[test]
fn neither_serves_a_hero_who_is_elsewhere() {
    let mut yard = campaign(1, 4, 1);
    let place = yard.pack("maul");
    for order in [
        ItemOrder::Buy { ware: 0 },
        ItemOrder::Sell { place },
        ItemOrder::Appraise,
        ItemOrder::Cleanse,
    ] {
        assert_eq!(yard.attempt(order), Some(Denial::NoShop));
    }
    for order in [ItemOrder::Stow { place }, ItemOrder::Fetch { place }] {
        assert_eq!(yard.attempt(order), Some(Denial::NoStash));
    }
}

#[test]
fn the_town_feeds_fills_the_belt_and_lets_a_curse_come_off() {
    let mut yard = campaign(1, 4, TOWN_FLOOR);
    yard.apply(omened(&yard.setup.content, "boots", "gluttony"));
    (yard.owned().potions, yard.owned().food_ticks) = (0, 0);
    yard.succeed(ItemOrder::Unequip { slot: Slot::Feet as u8 });
    let Belongings { potions, food_ticks, pack, .. } = *yard.owned();
    assert_eq!((potions, food_ticks), (Belongings::MOST_POTIONS, Belongings::FULL_BELLY_TICKS));
    assert!(pack[0].is_cursed(&yard.setup.content));
}
