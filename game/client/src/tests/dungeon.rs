//! Fixtures and the map, on floors drawn for the purpose.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use gloam_play::Part;
use gloam_sim::{EventKind, Layout, MatchOptions, Seat, stall_offer};

use super::rig::{Rig, plan};
use crate::session::{Cancelled, Floor, Launcher};

/// One hero on a sheet, whose start faces east.
fn on(drawing: &str) -> Rig {
    let sheet = Some(format!("key @: start, facing east\nfloor: The Cellar\n{drawing}"));
    let part = |options| Part::Local(MatchOptions { sheet, ..options });
    Rig::starting(plan(&["warrior"], part), None).settled()
}

fn walk_until_shown(rig: &mut Rig, words: &str) {
    rig.key(KeyW, ButtonState::Pressed);
    rig.until(words, |rig| rig.shows(words));
    rig.key(KeyW, ButtonState::Released);
    rig.wait(0.3);
}

#[test]
fn a_locked_door_offers_a_kick_and_says_what_came_of_it() {
    let mut rig = on("########\n#@,,*,X#\n########");
    walk_until_shown(&mut rig, "Kick the locked door");
    rig.tap(&[KeyE]);
    rig.until("the door holds", |rig| rig.shows("The door shudders"));
    rig.until("it gives", |rig| {
        rig.tap(&[KeyE]);
        rig.shows("P1 kicks in the locked door")
    });
    rig.until("the line fades", |rig| !rig.shows("kicks in"));
    rig.tap(&[Escape]);
    rig.choose(None, &["Event log"]);
    assert!(rig.shows("Event log") && rig.shows("P1 kicks in the locked door"));
}

#[test]
fn a_key_changes_the_prompt_and_a_rollback_takes_its_messages_back() {
    let mut rig = on("#########\n#@,!,*,X#\n#########");
    walk_until_shown(&mut rig, "Unlock the door");
    rig.tap(&[KeyE]);
    rig.until("the key turns", |rig| rig.shows("The key turns") && rig.shows("P1 unlocks a door"));
    let unlock = rig.heard().iter().find(|event| event.kind == EventKind::Unlock).unwrap().id();
    rig.send(Cancelled(unlock));
    rig.wait(0.05);
    assert!(!rig.shows("The key turns") && !rig.shows("unlocks"));
}

#[test]
fn a_stall_shows_its_price_from_afar_and_turns_down_a_pauper() {
    let mut rig =
        on("key s: fixture shop, facing west\n#######\n#.....#\n#@..s.#\n#X....#\n#######");
    let (sight, level) = (rig.sight(), &rig.app.world().resource::<Floor>().level);
    let offer = level
        .fixture_ids()
        .find_map(|id| stall_offer(&sight.setup, &sight.current, level, id, Seat(0)));
    let price = format!("{} gold", offer.unwrap().price);
    rig.until("the price shows", |rig| rig.shows(&price));
    assert!(!rig.shows("Buy a potion"));
    walk_until_shown(&mut rig, &format!("Buy a potion ({price})"));
    rig.tap(&[KeyE]);
    rig.until("the refusal shows", |rig| rig.shows("You need the gold"));
}

#[test]
fn the_map_lists_only_what_has_been_seen() {
    let mut rig = on("###########\n#.....#...#\n#@.$..+.~X#\n#.....#...#\n###########");
    assert!(!rig.shows("Chest"));
    rig.tap(&[Tab]);
    assert!(rig.shows("Chest") && rig.shows("Door") && !rig.shows("Water"));
    rig.tap(&[Tab]);
    assert!(!rig.shows("Chest"));
}

#[test]
fn the_menu_picks_a_layout_and_each_player_turns_the_pages_of_their_own_map() {
    let mut rig = Rig::at_menu();
    let pad = rig.plug_in_pad();
    rig.app.world_mut().resource_mut::<Launcher>().args.game.floor = Some(1);
    rig.choose(None, &["Play"]);
    rig.tap_pad(pad, &[GamepadButton::South, GamepadButton::South]);
    rig.go_to(None, "Dungeon");
    rig.tap(&[ArrowLeft]);
    rig.choose(None, &["Ready"]);
    rig.until("the match begins", |rig| rig.players().len() == 2);
    assert_eq!(rig.app.world().resource::<Floor>().level.layout, Some(Layout::FourStory));

    rig.tap(&[Tab]);
    assert!(rig.shows("storey 4 of 4") && !rig.shows("storey 3"));
    rig.tap_pad(pad, &[GamepadButton::DPadLeft, GamepadButton::DPadDown]);
    assert!(rig.shows("storey 4 of 4") && rig.shows("storey 3 of 4"));
}
