//! The pack, the shop and the stash.

use gloam_screens::{Gesture, Point, Subject};
use gloam_sim::*;

use crate::hands::{Device, Hands, with_each_device};
use crate::table::{CONTENT, FRIEND, Table, first, words};

fn ring() -> Item {
    first(|row| row.sort == Sort::Ring)
}

fn food() -> Item {
    first(|row| row.sort == Sort::Food)
}

/// Three heroes in town. The first carries food, and then a ring in the pack's last place.
fn packed() -> (Table, Subject) {
    let mut table = Table::new(TOWN_FLOOR, 3);
    table.carry(&[food()]);
    table.owned().pack[Belongings::PACK_PLACES - 1] = ring();
    table.owned().gold = 5_000;
    (table, Subject::Pack)
}

fn served(service: Service) -> (Table, Subject) {
    let (mut table, _) = packed();
    let subject = table.approach(|person| person.service == Some(service));
    (table, subject)
}

fn seek(hands: &mut Hands, item: Item) {
    hands.seek(&hands.table.name_of(item));
}

fn carries(hands: &Hands, seat: Seat, item: Item) -> bool {
    hands.table.state.belongings[seat.index()].pack.contains(&item)
}

#[test]
fn gear_is_put_on_and_taken_off() {
    with_each_device(packed, |hands| {
        seek(hands, ring());
        hands.choose(&["Equip"]);
        assert_eq!(hands.table.owned().worn(Slot::Ring), Some(ring()));
        seek(hands, ring());
        hands.quick();
        assert_eq!(hands.table.owned().worn(Slot::Ring), None);
        assert!(carries(hands, Seat(0), ring()));
    });
}

#[test]
fn a_supply_is_kept_ready_and_eaten() {
    with_each_device(packed, |hands| {
        hands.table.owned().food_ticks = 0;
        seek(hands, food());
        hands.choose(&["Keep ready"]);
        hands.assert_shows("kept ready");
        hands.follow_hint("Eat");
        assert!(hands.table.owned().is_fed() && !carries(hands, Seat(0), food()));
    });
}

#[test]
fn things_are_dropped_salvaged_and_sorted() {
    with_each_device(packed, |hands| {
        hands.seek("Sort the pack");
        hands.choose(&[]);
        assert_eq!(hands.table.owned().pack[..2], [ring(), food()]);
        seek(hands, ring());
        hands.choose(&["Drop"]);
        assert!(hands.table.state.drops.iter().any(|loot| loot.item == ring()));
        let value = salvage_value(&hands.table.setup, &hands.table.state, food());
        seek(hands, food());
        hands.choose(&[&format!("Salvage for {value}")]);
        assert_eq!(
            (hands.table.owned().gold, hands.table.owned().carried().count()),
            (5_000 + value, 0)
        );
    });
}

#[test]
fn a_friend_is_given_an_item_and_a_share_of_gold() {
    with_each_device(packed, |hands| {
        seek(hands, ring());
        hands.choose(&["Give to", "3. Cy"]);
        assert!(carries(hands, Seat(2), ring()) && !carries(hands, Seat(0), ring()));
        let before = hands.table.state.belongings[1].gold;
        hands.seek("a share of your purse");
        hands.choose(&["2. Bo", "A quarter"]);
        assert_eq!(
            (hands.table.owned().gold, hands.table.state.belongings[1].gold),
            (3_750, before + 1_250)
        );
    });
}

#[test]
fn what_the_rules_would_refuse_is_explained_and_not_ordered() {
    with_each_device(packed, |hands| {
        let weapon = hands.table.owned().worn(Slot::Weapon).unwrap();
        seek(hands, weapon);
        hands.quick();
        hands.assert_shows(&Denial::Unarmed.to_string());
        hands.pick("Take off");
        assert_eq!(hands.table.inputs[0].sequence, 0);
        hands.follow_hint("Back");
        assert!(!hands.has_closed);
        hands.follow_hint("Close");
        assert!(hands.has_closed);
    });
}

#[test]
fn a_menu_shuts_when_what_it_was_about_changes() {
    let changes: [fn(&mut Table); 2] = [
        |table| table.tick(&[RosterEvent::Leave { seat: FRIEND }]),
        |table| table.owned().pack[Belongings::PACK_PLACES - 1] = food(),
    ];
    for change in changes {
        let mut hands = Hands::new(packed().0, Subject::Pack, Device::Pad);
        seek(&mut hands, ring());
        hands.choose(&["Give to"]);
        hands.assert_shows("2. Bo");
        change(&mut hands.table);
        assert!(!words(&hands.page()).contains("3. Cy"));
        hands.make(Gesture::Accept);
        assert_eq!(hands.table.inputs[0].sequence, 0);
    }
}

#[test]
fn a_click_on_nothing_does_nothing() {
    let mut hands = Hands::new(packed().0, Subject::Pack, Device::Mouse);
    let before = hands.page();
    for at in [Point { x: 250, y: 100 }, Point { x: i32::MIN, y: i32::MAX }] {
        hands.make(Gesture::RightClick(at));
        hands.make(Gesture::Click(at));
    }
    assert_eq!((hands.page(), hands.table.inputs[0].sequence), (before, 0));
}

#[test]
fn the_last_ware_is_bought_at_its_price_and_a_ring_is_sold() {
    with_each_device(
        || served(Service::Shop),
        |hands| {
            let on_sale =
                |table: &Table| wares(&table.setup, &table.state, Seat(0)).collect::<Vec<_>>();
            let shelves = on_sale(&hands.table);
            let ware = shelves.last().unwrap();
            hands.seek(&CONTENT.item(ware.item.kind).name);
            hands.choose(&[&format!("Buy for {}", ware.price)]);
            assert_eq!(
                (hands.table.owned().gold, on_sale(&hands.table).len()),
                (5_000 - ware.price, shelves.len() - 1)
            );

            hands.turn_to(Subject::Sell);
            let (gold, value) = (
                hands.table.owned().gold,
                sale_value(&hands.table.setup, &hands.table.state, ring()),
            );
            hands.seek(&format!(
                "{} Level 1 ring Sells for {value} gold",
                hands.table.name_of(ring())
            ));
            hands.quick();
            assert_eq!(hands.table.owned().gold, gold + value);
        },
    );
}

#[test]
fn the_shop_appraises_for_those_who_can_pay() {
    with_each_device(
        || served(Service::Shop),
        |hands| {
            let potion = first(|row| row.sort == Sort::Potion);
            hands.table.carry(&[potion]);
            hands.table.state.progress.lore = Lore::default();
            hands.table.owned().gold = 0;
            hands.seek("Appraisal");
            hands.choose(&["Pay"]);
            hands.assert_shows(&Denial::TooPoor.to_string());
            hands.table.owned().gold = 100;
            hands.pick("Pay");
            assert!(is_known(&CONTENT, &hands.table.state, potion.kind));
        },
    );
}

#[test]
fn an_item_is_stowed_and_taken_back() {
    with_each_device(
        || served(Service::Stash),
        |hands| {
            seek(hands, ring());
            hands.quick();
            assert!(
                hands.table.owned().stash.contains(&ring()) && !carries(hands, Seat(0), ring())
            );
            seek(hands, ring());
            hands.choose(&["Take"]);
            assert!(carries(hands, Seat(0), ring()));
        },
    );
}

#[test]
fn the_shop_is_a_tab_only_beside_its_keeper() {
    let (table, shop) = served(Service::Shop);
    let mut hands = Hands::new(table, shop, Device::Pad);
    assert!(!hands.screen.is_stale(&hands.table.view()));
    hands.table.state.heroes[0].pos.x += cm(2_000);
    assert!(hands.screen.is_stale(&hands.table.view()));
    assert!(!words(&hands.table.page(Subject::Pack)).contains("Buy"));
}
