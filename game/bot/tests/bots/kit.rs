//! What autoplay does with belongings and skill points.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{Belongings, EventKind, Item, Slot, TOWN_FLOOR, is_upgrade, skill_in_slot};

use crate::{CONTENT, FIRST, clear, count, options, party, play_to, play_until};

/// A lone hero with an empty pack, on a floor with no monsters.
fn at_peace(floor: u16) -> OfflineMatch {
    let mut game = party(options(0, floor), 1, Bot::autoplay);
    clear(&mut game);
    game.state.belongings[0].pack = Default::default();
    game
}

fn item(id: &str, depth: u16) -> Item {
    Item::new(&CONTENT, CONTENT.find_item(id).unwrap(), depth)
}

#[test]
fn it_wields_the_better_weapon_and_breaks_up_junk_only_when_its_pack_is_full() {
    let mut game = at_peace(1);
    game.state.belongings[0].pack = [item("sword", 1); _];
    game.state.belongings[0].pack[7] = item("sword", 9);
    play_until(&mut game, 201, |game| game.state.frame == 200);
    let owned = &game.state.belongings[0];
    assert_eq!(owned.worn(Slot::Weapon), Some(item("sword", 9)));
    assert_eq!(owned.carried().count(), Belongings::PACK_PLACES - 2);
}

#[test]
fn it_eats_when_it_is_hungry_and_not_before() {
    let mut game = at_peace(1);
    (game.state.belongings[0].pack[0], game.state.belongings[0].food_ticks) =
        (item("ration", 1), 900);
    play_to(&mut game, EventKind::Consume, 900);
    assert!(game.state.frame >= 300 && game.state.belongings[0].food_ticks > 900);
}

#[test]
fn it_spends_every_point_and_fills_every_slot() {
    let mut game = at_peace(1);
    game.state.heroes[0].growth.level = 20;
    play_until(&mut game, 600, |game| game.state.hero(FIRST).growth.points() == 0);
    assert!((0..4).all(|slot| skill_in_slot(&CONTENT, game.state.hero(FIRST), slot).is_some()));
}

#[test]
fn in_town_it_sells_junk_buys_what_is_better_and_then_goes_down() {
    let mut game = at_peace(TOWN_FLOOR);
    let before = game.state.belongings[0];
    (game.state.belongings[0].gold, game.state.belongings[0].pack[0]) = (50_000, item("sword", 1));
    let (mut sales, mut purchases) = (0, 0);
    play_until(&mut game, 6_000, |game| {
        assert_eq!(count(game, EventKind::Deny), 0);
        for deal in game.events.iter().filter(|event| event.kind == EventKind::Barter) {
            *if deal.amount < 0 { &mut sales } else { &mut purchases } += 1;
        }
        game.state.run.floor == 1
    });
    let (owned, class) = (&game.state.belongings[0], game.state.hero(FIRST).class);
    assert!(sales > 0 && purchases > 0);
    assert!(owned.all_worn().any(|item| is_upgrade(&CONTENT, class, &before, item)));
}
