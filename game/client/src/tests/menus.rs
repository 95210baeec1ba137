//! The ways through the menus.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
    text::{EditableText, TextEdit},
};
use rollback::Notice;

use super::rig::Rig;
use crate::session::{News, Session};

/// The words land in the same frame as whatever key is pressed next, as they do on a slow machine.
fn type_in(rig: &mut Rig, words: &str) {
    let mut fields = rig.app.world_mut().query::<&mut EditableText>();
    fields.single_mut(rig.app.world_mut()).unwrap().queue_edit(TextEdit::Insert(words.into()));
}

fn classes(rig: &mut Rig) -> Vec<String> {
    rig.heroes().iter().map(|hero| rig.sight().setup.content.class(hero.class).id.clone()).collect()
}

#[test]
fn a_pad_alone_picks_a_party_plays_and_comes_back() {
    use GamepadButton::*;
    let mut rig = Rig::at_menu();
    let pad = rig.plug_in_pad();
    rig.choose(Some(pad), &["Play", "Players", "Guest", "Hero", "Sorcerer", "Done"]);
    rig.turn(Some(pad), "Wanderer");
    rig.choose(Some(pad), &["Descend"]);
    rig.until("the match begins", |rig| rig.players().len() == 2);
    assert_eq!(classes(&mut rig), ["marksman", "sorcerer"]);
    assert!(rig.sight().current.is_in_town());

    rig.until("the premise is told", |rig| rig.shows("The sun went down"));
    rig.tap_pad(pad, &[East, Start, DPadUp, South]);
    assert!(rig.players().is_empty() && !rig.app.world().contains_resource::<Session>());
    assert!(rig.shows("Quit"));
}

#[test]
fn keys_pressed_within_one_slow_frame_each_act_on_their_own_page() {
    let mut rig = Rig::at_menu();
    for key in
        [Enter, ArrowDown, ArrowDown, ArrowDown, ArrowRight, ArrowUp, ArrowUp, ArrowUp, Enter]
    {
        rig.key(key, ButtonState::Pressed);
        rig.key(key, ButtonState::Released);
    }
    rig.until("the match begins", |rig| !rig.players().is_empty());
    assert_eq!(classes(&mut rig), ["marksman"]);
}

#[test]
fn a_bad_address_is_explained_and_kept_for_mending() {
    let mut rig = Rig::at_menu();
    rig.tap(&[ArrowDown, ArrowDown, Enter, Enter]);
    type_in(&mut rig, "not an address");
    rig.tap(&[Enter]);
    assert!(rig.shows("ws://IP:PORT/ROOM"));

    rig.tap(&[Enter]);
    let mut fields = rig.app.world_mut().query::<&EditableText>();
    assert_eq!(fields.single(rig.app.world()).unwrap().value().to_string(), "not an address");
    rig.tap(&[Escape, Escape]);
    assert!(rig.shows("Quit"));
}

#[test]
fn chat_and_markers_reach_the_party() {
    let mut rig = Rig::online(&["warrior"], 60);
    rig.tap(&[Enter]);
    type_in(&mut rig, "this way");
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
    rig.tap(&[Escape, ArrowDown, Enter]);
    assert!(rig.shows("ping"));
    rig.tap(&[Enter, ArrowUp, ArrowUp, Enter]);
    rig.until("the host is alone", |rig| rig.session().status.machines.len() == 1);
    assert!(rig.session().status.is_locked);
}
