//! Pads come and go, and pausing stops only what it should.

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadRumbleRequest},
    },
    prelude::{GamepadButton::*, *},
};
use gloam_sim::{HitTier, Seat, Slot};

use super::{
    devices::{looks_about, moved_by},
    rig::Rig,
};
use crate::screens::Open;

fn is_running(rig: &mut Rig) -> bool {
    rig.wait(0.5);
    let frame = rig.sight().current.frame;
    rig.wait(0.5);
    rig.sight().current.frame > frame
}

/// Presses a button on every device that one pad shows up as.
fn tap_all(rig: &mut Rig, devices: &[Entity], button: GamepadButton) {
    for value in [1.0, 0.0] {
        devices.iter().for_each(|&device| rig.push(device, button, value));
        rig.wait(0.1);
    }
}

#[test]
fn a_pad_that_shows_up_as_two_devices_takes_one_seat() {
    let mut rig = Rig::at_menu();
    let [first, second] = [(); 2].map(|()| [rig.plug_in_pad(), rig.plug_in_pad()]);
    for pad in [first, second, second, first] {
        tap_all(&mut rig, &pad, South);
    }
    let mut rig = rig.settled();
    assert_eq!(rig.players().len(), 2);

    let third = [rig.plug_in_pad(), rig.plug_in_pad()];
    tap_all(&mut rig, &third, Start);
    rig.wait(2.0);
    assert_eq!(rig.players().len(), 3);
}

#[test]
fn a_double_that_was_dealt_to_a_second_hero_is_taken_back_at_its_first_press() {
    let mut rig = Rig::local(&["warrior"; 3]);
    let pad = [rig.plug_in_pad(), rig.plug_in_pad()];
    assert_eq!(moved_by(&mut rig, |rig| tap_all(rig, &pad, DPadUp)), [1]);
    assert!(rig.shows("Connect a gamepad"));
}

#[test]
fn two_pads_of_one_make_that_return_in_reverse_order_each_reclaim_their_own_hero() {
    let mut rig = Rig::local(&["warrior"; 3]);
    let ports = [(); 2].map(|()| rig.plug_in_pad());
    assert_eq!(ports.map(|pad| looks_about(&mut rig, pad)), [[1], [2]]);
    ports.into_iter().for_each(|pad| rig.connect(pad, GamepadConnection::Disconnected));
    assert!(!is_running(&mut rig));

    // The system gives the first to return the first free port, so they have changed places.
    let [third_s, second_s] = ports.map(|pad| rig.plug_in_again(pad, None));
    rig.tap_pad(third_s, &[West]);
    rig.tap_pad(second_s, &[East]);
    assert!(!is_running(&mut rig));
    [second_s, third_s].into_iter().for_each(|pad| rig.choose(Some(pad), &["Resume"]));
    assert!(is_running(&mut rig));
    assert_eq!([second_s, third_s].map(|pad| looks_about(&mut rig, pad)), [[1], [2]]);
}

#[test]
fn the_others_can_play_on_without_a_pad_that_never_returns() {
    let mut rig = Rig::local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    looks_about(&mut rig, pad);
    rig.connect(pad, GamepadConnection::Disconnected);
    assert!(!is_running(&mut rig));
    rig.tap(&[KeyCode::Escape, KeyCode::Enter]);
    assert!(is_running(&mut rig) && rig.shows("Take this hero"));
}

#[test]
fn two_players_use_their_packs_while_a_third_fights_with_the_mouse() {
    let mut rig = Rig::local(&["warrior"; 3]);
    let [second, third] = [(); 2].map(|()| rig.plug_in_pad());
    [second, third].into_iter().for_each(|pad| rig.tap_pad(pad, &[Select]));
    let worn = |rig: &mut Rig| [0, 1, 2].map(|player| rig.belongings(player).equipment);
    let before = worn(&mut rig);
    let body = rig.belongings(1).worn(Slot::Body).unwrap();
    let armour = rig.sight().setup.content.item(body.kind).name.clone();
    let third_s_page = rig.texts_in_pane(2);

    let moved = moved_by(&mut rig, |rig| {
        // The pointer is over the third player's pack, where a click would do something.
        let over_pack = third_s_page.iter().find(|(_, words)| words == "Skills").unwrap().0;
        rig.point_at(over_pack.center());
        rig.key(KeyCode::KeyW, ButtonState::Pressed);
        rig.left_button(ButtonState::Pressed);
        for step in [DPadUp, DPadUp, DPadRight] {
            rig.move_mouse(vec2(30.0, 0.0));
            rig.tap_pad(second, &[step]);
        }
        let page = rig.texts_in_pane(1);
        assert!(page.iter().any(|(_, words)| *words == armour), "{armour} in {page:?}");
        rig.tap_pad(second, &[West]);
        rig.left_button(ButtonState::Released);
        rig.key(KeyCode::KeyW, ButtonState::Released);
    });
    assert_eq!(moved, [0]);
    assert!(rig.heroes()[0].counts.attacks > 0);
    let after = worn(&mut rig);
    assert_eq!([0, 1, 2].map(|player| after[player] == before[player]), [true, false, true]);
    assert_eq!(rig.texts_in_pane(2), third_s_page);

    rig.tap_pad(third, &[East]);
    assert_eq!(rig.app.world_mut().query::<&Open>().iter(rig.app.world()).count(), 1);
}

#[test]
fn any_player_s_menu_stops_a_match_at_one_screen_until_the_last_is_shut() {
    let mut rig = Rig::local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    rig.tap_pad(pad, &[Start]);
    assert!(!is_running(&mut rig) && rig.shows("Paused"));
    let potions = rig.belongings(0).potions;
    rig.tap(&[KeyCode::KeyQ, KeyCode::Escape]);
    rig.choose(Some(pad), &["Resume"]);
    assert!(!is_running(&mut rig));
    rig.choose(None, &["Resume"]);
    assert!(is_running(&mut rig));
    assert_eq!(rig.belongings(0).potions, potions);
}

#[test]
fn an_online_match_stops_only_while_everyone_agrees() {
    let mut rig = Rig::online(&["warrior"], 80);
    rig.tap(&[KeyCode::Escape]);
    assert!(is_running(&mut rig));
    rig.choose(None, &["pause"]);
    assert!(is_running(&mut rig));
    rig.peer.as_ref().unwrap().pause(true);
    assert!(!is_running(&mut rig) && rig.shows("Paused"));
    rig.peer.as_ref().unwrap().pause(false);
    assert!(is_running(&mut rig));
}

#[test]
fn a_blow_shakes_only_its_victim_s_pad_and_a_heavy_one_shakes_it_harder() {
    let mut rig = Rig::local(&["warrior"; 3]);
    let pads = [(); 2].map(|()| rig.plug_in_pad());
    let [light, heavy] = [HitTier::Light, HitTier::Heavy].map(|tier| {
        rig.feign_blow(Seat(2), tier);
        rig.frame();
        let mut requests = rig.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>();
        match requests.drain().last() {
            Some(GamepadRumbleRequest::Add { gamepad, intensity, .. }) if gamepad == pads[1] => {
                intensity.strong_motor
            }
            _ => panic!("the third player's pad did not shake"),
        }
    });
    assert!(0.0 < light && light < heavy);
}

#[test]
fn prompts_use_the_names_that_are_printed_on_each_player_s_pad() {
    const SONY: u16 = 0x054c;
    let mut rig = Rig::local(&["warrior"; 3]);
    let [_, third] = [(); 2].map(|()| rig.plug_in_pad());
    rig.plug_in_again(third, Some(SONY));
    rig.wait(0.1);
    for (pane, name) in ["1", "RB", "R1"].into_iter().enumerate() {
        assert!(rig.texts_in_pane(pane).iter().any(|(_, words)| words == name), "{name}");
    }
}
