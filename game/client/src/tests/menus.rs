//! The ways through the menus.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use gloam_sim::Seat;
use rollback::Notice;

use super::rig::Rig;
use crate::{
    actors::{Role, Troupe},
    render::Shot,
    session::{Choices, News, Session},
};

fn classes(rig: &mut Rig) -> Vec<String> {
    rig.heroes().iter().map(|hero| rig.sight().setup.content.class(hero.class).id.clone()).collect()
}

#[test]
fn two_pads_pick_a_party_play_and_come_back() {
    use GamepadButton::*;
    let mut rig = Rig::at_menu();
    let [first, second] = [(); 2].map(|()| rig.plug_in_pad());
    rig.choose(Some(first), &["Play"]);
    rig.tap_pad(second, &[South, DPadRight, South]);
    rig.turn(Some(first), "Warrior");
    rig.choose(Some(first), &["Ready"]);
    rig.until("the match begins", |rig| rig.players().len() == 2);
    assert_eq!(classes(&mut rig), ["marksman", "sorcerer"]);
    assert!(rig.sight().current.is_in_town());

    rig.until("the premise is told", |rig| rig.shows("The sun went down"));
    rig.tap_pad(first, &[East, Start]);
    rig.choose(Some(first), &["Leave", "Leave"]);
    assert!(rig.players().is_empty() && !rig.app.world().contains_resource::<Session>());
    assert!(rig.shows("Quit"));
}

#[test]
fn a_pointer_takes_the_focus_only_once_it_moves() {
    let opens_options = |delta| {
        let mut rig = Rig::at_menu();
        let position = rig.place_of("Options").center();
        rig.send(CursorMoved { window: Entity::PLACEHOLDER, position, delta });
        rig.wait(0.05);
        rig.tap(&[Enter]);
        rig.shows("Vertical sync")
    };
    assert_eq!([None, Some(Vec2::ZERO), Some(Vec2::X)].map(opens_options), [false, false, true]);
}

#[test]
fn a_hero_who_was_hidden_from_their_own_eyes_is_seen_on_the_title_screen_again() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Play", "Ready"]);
    rig.until("the premise is told", |rig| rig.shows("The sun went down"));
    let is_seen = |rig: &mut Rig| {
        let troupe = rig.app.world_mut().resource_mut::<Troupe>().into_inner();
        troupe.actor(Role::Hero(Seat(0))).unwrap().audience.has(Shot::Pane(0))
    };
    assert!(!is_seen(&mut rig));
    rig.tap(&[Escape, Escape]);
    rig.choose(None, &["Leave", "Leave"]);
    assert!(rig.shows("Quit") && is_seen(&mut rig));
}

#[test]
fn v_pastes_and_is_not_typed_even_if_ctrl_is_let_go_within_the_frame() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Join", "Ready"]);
    rig.key(ControlLeft, ButtonState::Pressed);
    rig.send(KeyboardInput {
        key_code: KeyV,
        logical_key: Key::Character("v".into()),
        state: ButtonState::Pressed,
        text: Some("v".into()),
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    rig.key(ControlLeft, ButtonState::Released);
    rig.wait(0.1);
    assert_ne!(rig.app.world().resource::<Choices>().address, "v");
}

#[test]
fn the_mouse_alone_plays_with_a_bot() {
    let mut rig = Rig::at_menu();
    for words in ["Play", "Add a bot", "Ready?"] {
        rig.click_on(words);
    }
    let rig = rig.settled();
    assert_eq!(rig.sight().current.party().count(), 2);
}

#[test]
fn a_replay_is_watched_from_the_list_and_leaving_it_leads_back_there() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Play", "Game", "Game", "Ready"]);
    let mut rig = rig.settled();
    rig.tap(&[Escape]);
    rig.choose(None, &["Leave", "Leave", "Replays", "Arena", "Watch"]);
    rig.until("it plays", |rig| !rig.players().is_empty());
    rig.tap(&[Escape]);
    rig.choose(None, &["Leave"]);
    assert!(rig.players().is_empty() && rig.shows("1 replay"));
}

#[test]
fn keys_pressed_within_one_slow_frame_each_act_on_their_own_page() {
    let mut rig = Rig::at_menu();
    for key in [Enter, ArrowUp, ArrowRight, ArrowDown, Enter] {
        rig.key(key, ButtonState::Pressed);
        rig.key(key, ButtonState::Released);
    }
    rig.until("the match begins", |rig| !rig.players().is_empty());
    assert_eq!(classes(&mut rig), ["marksman"]);
}

#[test]
fn a_bad_address_is_explained_and_kept_for_mending() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Join", "Ready"]);
    rig.type_in("not an address");
    rig.tap(&[Enter]);
    assert!(rig.shows("ws://IP:PORT/ROOM"));

    rig.tap(&[Enter]);
    assert!(rig.shows("Join a match") && rig.shows("not an address"));
    rig.tap(&[Escape, Escape]);
    assert!(rig.shows("Quit"));
}

#[test]
fn chat_and_markers_reach_the_party() {
    let mut rig = Rig::online(&["warrior"], 60);
    rig.tap(&[Enter]);
    rig.type_in("this way");
    rig.tap(&[Enter, KeyF]);
    rig.wait(0.5);
    assert!(rig.shows(": this way") && rig.shows("Look"));
    assert_eq!(rig.app.world().resource::<News>().markers.len(), 1);
    let notices = rig.peer.as_ref().unwrap().take_notices();
    assert_eq!(notices.iter().filter(|notice| matches!(notice, Notice::Said { .. })).count(), 2);
}

#[test]
fn the_host_locks_the_match_and_removes_a_machine() {
    let mut rig = Rig::online(&["warrior"], 60);
    rig.tap(&[Escape]);
    rig.choose(None, &["Friends"]);
    assert!(rig.shows("ping"));
    rig.choose(None, &["Lock the match"]);
    rig.tap(&[ArrowDown, Enter]);
    rig.choose(None, &["Remove them"]);
    rig.until("the host is alone", |rig| rig.session().status.machines.len() == 1);
    assert!(rig.session().status.is_locked);
}
