//! Autoplay and companions, as a person at the window meets them.

use bevy::prelude::{KeyCode::*, *};

use super::{devices::moved_by, rig::Rig};
use crate::session::Part;

fn parts(rig: &mut Rig) -> Vec<bool> {
    rig.players().iter().map(|(player, _)| player.part == Part::Rides).collect()
}

#[test]
fn one_seat_hands_over_to_autoplay_and_takes_back_by_moving_with_no_jump_of_the_view() {
    let mut rig = Rig::local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    rig.tap_pad(pad, &[GamepadButton::Start]);
    rig.choose(Some(pad), &["Autoplay", "Play for me"]);
    assert_eq!(moved_by(&mut rig, |_| {}), [1]);
    assert!(parts(&mut rig) == [false, true] && rig.shows("Autoplay: "));

    // The keyboard is the other seat's.
    rig.tap(&[KeyW]);
    assert_eq!(parts(&mut rig), [false, true]);

    rig.tilt(pad, GamepadAxis::LeftStickY, 1.0);
    rig.frame();
    let seen = rig.players()[1].1.rotation;
    rig.tilt(pad, GamepadAxis::LeftStickY, 0.0);
    rig.wait(0.3);
    assert!(parts(&mut rig) == [false, false] && !rig.shows("Autoplay: "));
    assert!(rig.players()[1].1.rotation.angle_between(seen) < 0.4);
}

#[test]
fn an_explorer_hands_back_by_itself_and_says_why() {
    let mut rig = Rig::local(&["warrior"]);
    rig.frame_time *= 4;
    rig.tap(&[Escape]);
    rig.choose(None, &["Autoplay", "Only explore"]);
    rig.until("it hands back", |rig| rig.shows("You have the hero again"));
    assert_eq!(parts(&mut rig), [false]);
}

#[test]
fn companions_come_from_the_menu_and_from_within_a_match_and_take_no_pane() {
    let mut rig = Rig::at_menu();
    let pad = rig.plug_in_pad();
    let party = |rig: &mut Rig| rig.sight().current.party().count();
    rig.choose(Some(pad), &["Play", "Companions", "Ready"]);
    rig.until("the premise is told", |rig| rig.shows("The sun went down"));
    rig.tap_pad(pad, &[GamepadButton::East]);
    rig.until("the companion is there", |rig| party(rig) == 2);

    rig.tap_pad(pad, &[GamepadButton::Start]);
    rig.choose(Some(pad), &["Players and companions", "Add a companion"]);
    rig.until("another comes", |rig| party(rig) == 3);
    rig.tap_pad(pad, &[GamepadButton::Start]);
    rig.choose(Some(pad), &["Players and companions", "Dismiss a companion"]);
    rig.until("one goes", |rig| party(rig) == 2);
    assert_eq!(rig.players().len(), 1);
}
