//! The developer's keys and the console change what is seen, and never the match.

use bevy::prelude::{KeyCode::*, *};
use gloam_play::Part;
use gloam_sim::{MatchOptions, Mode};
use rollback::transport::SimulatedNetwork;

use super::{
    devices::moved_by,
    rig::{Rig, hosting, joining, link, plan},
};
use crate::preferences::Preferences;

#[test]
fn the_free_camera_flies_while_the_hero_stands_and_comes_back_facing_the_same_way() {
    let mut rig = Rig::local(&["warrior"]);
    let before = rig.players()[0].1;
    rig.tap(&[F2]);
    let moved = moved_by(&mut rig, |rig| {
        rig.move_mouse(vec2(400.0, 0.0));
        rig.hold(KeyW, 0.5);
        rig.tap(&[Space, KeyQ, Digit1]);
    });
    assert_eq!(moved, [0; 0]);
    assert!(rig.players()[0].1.translation.distance(before.translation) > 3.0);
    assert_eq!(moved_by(&mut rig, |rig| rig.tap(&[F2])), [0; 0]);
    assert!(rig.players()[0].1.rotation.abs_diff_eq(before.rotation, 0.001));
}

#[test]
fn a_free_camera_is_refused_to_somebody_with_rivals_elsewhere() {
    let network = SimulatedNetwork::new(0);
    let arena = |options| -> Part { hosting(MatchOptions { mode: Mode::Arena, ..options }) };
    let mut rig = Rig::starting(plan(&["warrior"], arena), link(&network, 10));
    rig.peer = gloam_play::Running::stepped(plan(&["warrior"], joining), link(&network, 10)).ok();
    rig.network = Some(network);
    let mut rig = rig.settled();
    rig.tap(&[F2]);
    rig.wait(0.5);
    assert!(rig.shows("spy on your rivals"));
    assert_eq!(moved_by(&mut rig, |rig| rig.move_mouse(vec2(90.0, 0.0))), [0]);
}

#[test]
fn hiding_the_hud_leaves_the_menu() {
    let mut rig = Rig::local(&["warrior"]);
    assert!(!rig.texts().is_empty());
    rig.tap(&[F10]);
    assert_eq!(rig.texts(), []);
    rig.tap(&[Escape]);
    assert!(rig.shows("Resume"));
}

#[test]
fn what_is_typed_in_the_console_sets_a_variable_and_never_reaches_the_hero() {
    let mut rig = Rig::local(&["warrior"]);
    let moved = moved_by(&mut rig, |rig| {
        rig.tap(&[Backquote]);
        rig.hold(KeyW, 0.3);
        rig.tap(&[KeyQ]);
        rig.command("field_of_view 110");
        rig.command("film_grain lots");
    });
    assert_eq!(moved, [0; 0]);
    assert!(rig.shows("lots"));
    rig.tap(&[Backquote]);
    assert_eq!(moved_by(&mut rig, |rig| rig.hold(KeyW, 0.3)), [0]);
    assert_eq!(rig.restarted().app.world().resource::<Preferences>().field_of_view, 110);
}

#[test]
fn the_console_reads_a_field_of_the_state() {
    let mut rig = Rig::local(&["warrior"]);
    rig.tap(&[Backquote]);
    rig.command("get heroes[0].max_health");
    let health = rig.heroes()[0].max_health;
    assert!(
        rig.texts().iter().filter(|(_, it)| *it == health.to_string()).count() == 2,
        "the HUD and the console"
    );
}
