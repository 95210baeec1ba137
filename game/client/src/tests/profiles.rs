//! Profiles, heroes, bindings and runs outlast the program, and all can be worked by a pad.

use std::{fs, path::PathBuf};

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use gloam_sim::EventKind;

use super::rig::Rig;
use crate::session::{Launcher, Shelf};

fn begin(rig: &mut Rig, pad: Option<Entity>, button: &str) {
    rig.choose(pad, &[button]);
    rig.until("the match begins", |rig| !rig.players().is_empty());
    rig.wait(1.0);
}

fn leave(rig: &mut Rig, pad: Option<Entity>) {
    match pad {
        Some(pad) => rig.tap_pad(pad, &[Start]),
        None => rig.tap(&[Escape]),
    }
    rig.choose(pad, &["Leave", "Leave"]);
    rig.until("the title shows", |rig| rig.shows("Quit"));
}

/// The first game on a machine, from the top of a floor.
fn playing_on(floor: u16) -> Rig {
    let mut rig = Rig::at_menu();
    rig.app.world_mut().resource_mut::<Launcher>().args.game.floor = Some(floor);
    rig.choose(None, &["Play"]);
    begin(&mut rig, None, "Ready");
    rig
}

fn profile_file(rig: &Rig) -> PathBuf {
    let files =
        fs::read_dir(rig.folder.path().join("profiles")).unwrap().map(|it| it.unwrap().path());
    files.into_iter().find(|path| path.extension().is_some_and(|it| it == "json")).unwrap()
}

#[test]
fn a_pad_alone_names_a_profile_and_its_binding_works_after_a_restart() {
    let mut rig = Rig::at_menu();
    let pad = rig.plug_in_pad();
    rig.choose(Some(pad), &["Play", "Wanderer", "New profile"]);
    rig.tap_pad(pad, &[DPadDown, South, South, West, DPadDown, DPadLeft, South, South, Start]);
    rig.choose(Some(pad), &["Ann", "Options"]);
    rig.tap_pad(pad, &[RightTrigger, RightTrigger]);
    rig.choose(Some(pad), &["Jump"]);
    rig.tap_pad(pad, &[East, East, East]);
    rig.app.world_mut().resource_mut::<Launcher>().args.game.floor = Some(1);
    begin(&mut rig, Some(pad), "Ready");
    leave(&mut rig, Some(pad));

    let mut rig = rig.restarted();
    let pad = rig.plug_in_pad();
    rig.choose(Some(pad), &["Play"]);
    assert!(rig.shows("Ann") && !rig.shows("Wanderer"));
    begin(&mut rig, Some(pad), "Ready");
    for (button, kind) in [(East, EventKind::Jump), (South, EventKind::Roll)] {
        assert!(rig.heard().iter().all(|event| event.kind != kind));
        rig.tap_pad(pad, &[button]);
        rig.wait(1.2);
        assert!(rig.heard().iter().any(|event| event.kind == kind), "{kind:?}");
    }
}

#[test]
fn a_hero_and_a_run_go_on_where_they_were_left() {
    let mut rig = playing_on(7);
    rig.tap(&[KeyQ]);
    rig.wait(1.0);
    let before = rig.belongings(0);
    leave(&mut rig, None);

    let mut rig = rig.restarted();
    assert!(rig.shows("Floor 7"));
    begin(&mut rig, None, "Continue");
    let after = rig.belongings(0);
    assert_eq!((after.potions, after.equipment), (before.potions, before.equipment));
    assert_eq!(rig.sight().current.run.floor, 7);
}

#[test]
fn a_guest_leaves_no_hero_behind() {
    let mut rig = Rig::at_menu();
    rig.app.world_mut().resource_mut::<Launcher>().args.game.floor = Some(1);
    rig.choose(None, &["Play"]);
    rig.turn(None, "Wanderer");
    assert!(rig.shows("Guest"));
    begin(&mut rig, None, "Ready");
    leave(&mut rig, None);
    assert!(rig.app.world().resource::<Shelf>().profiles[0].heroes.is_empty());
}

#[test]
fn two_seats_are_never_offered_one_profile_and_a_name_cannot_be_taken_twice() {
    let mut rig = Rig::at_menu();
    let pad = rig.plug_in_pad();
    rig.choose(None, &["Play"]);
    rig.tap_pad(pad, &[South]);
    rig.turn(Some(pad), "Guest");
    assert!(rig.shows("Guest"));
    for is_taken in [false, true] {
        rig.tap_pad(pad, &[South, South, DPadDown, South, Start]);
        assert_eq!(rig.shows("already"), is_taken);
    }
}

#[test]
fn a_hero_is_deleted_only_when_that_is_confirmed() {
    let mut rig = playing_on(1);
    leave(&mut rig, None);
    rig.choose(None, &["Play", "Wanderer"]);
    for (answer, left) in [("Keep it", 1), ("Delete it", 0)] {
        rig.choose(None, &["Delete hero", answer]);
        assert_eq!(rig.app.world().resource::<Shelf>().profiles[0].heroes.len(), left);
    }
}

#[test]
fn a_damaged_profile_is_reported_left_alone_and_restored_from_its_backup() {
    let mut rig = playing_on(1);
    leave(&mut rig, None);
    let file = profile_file(&rig);
    fs::write(&file, "{ torn").unwrap();

    let mut rig = rig.restarted();
    assert!(rig.shows("Saves that cannot be read: 1"));
    rig.choose(None, &["Play"]);
    assert!(rig.shows("Guest"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "{ torn");
    rig.tap(&[Escape]);
    rig.choose(None, &["Damaged saves", "Bring back its backup"]);
    assert!(rig.shows("Every save can be read"));
    assert_eq!(rig.app.world().resource::<Shelf>().profiles[0].name, "Wanderer");
}

#[test]
fn a_save_that_fails_is_reported_over_the_match() {
    let mut rig = playing_on(1);
    let file = profile_file(&rig);
    fs::write(&file, "{ torn").unwrap();
    rig.tap(&[KeyQ]);
    leave(&mut rig, None);
    rig.until("it is reported", |rig| rig.shows("Not saved"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "{ torn");
}
