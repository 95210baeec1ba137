//! A Siege's heroes: the way in from the menu, the camera overhead, and the draft.

use bevy::prelude::{GamepadButton::*, KeyCode::*, *};
use gloam_play::{Part, Running};
use gloam_sim::{EventKind, Mode, Proficiency, Seat};
use rollback::transport::SimulatedNetwork;

use super::rig::{Rig, brief, hosting, joining, link, plan, siege};
use crate::{
    session::Session,
    space::{point, radians},
};

fn local(classes: &[&str]) -> Rig {
    Rig::starting(siege(classes, 0, Part::Local), None).settled()
}

#[test]
fn a_pad_sets_up_a_siege_that_is_played_to_a_result_and_back_to_the_menu() {
    let mut rig = Rig::at_menu();
    let pad = Some(rig.plug_in_pad());
    rig.choose(pad, &["Play", "Game", "Map", "Skill", "Ready"]);
    rig.until("the match begins", |rig| !rig.players().is_empty());
    let (options, content) = (&rig.sight().setup.options, &rig.sight().setup.content);
    assert_eq!((options.mode, options.master_skill), (Mode::Siege, Proficiency::Expert));
    assert_eq!(options.map.map(|kind| content.battlefield(kind).mode), Some(Mode::Siege));

    rig.frame();
    assert_eq!(rig.overhead(), [true]);
    rig.hurry("the result is shown", |rig| rig.shows("Rematch"));
    rig.wait(3.0);
    rig.point_and_press("Leave", MouseButton::Left);
    rig.until("the menu is back", |rig| rig.shows("Quit"));
    assert!(!rig.app.world().contains_resource::<Session>());
}

#[test]
fn from_above_a_hero_walks_by_the_compass_and_faces_the_pointer() {
    let mut rig = local(&["warrior"]);
    rig.point_at(vec2(1200.0, 360.0));
    for (key, way) in [(KeyW, Vec3::NEG_Z), (KeyA, Vec3::NEG_X)] {
        let before = point(rig.heroes()[0].pos);
        rig.hold(key, 0.4);
        rig.wait(0.5);
        let hero = rig.heroes()[0];
        assert!((point(hero.pos) - before).normalize().dot(way) > 0.95, "{key:?}");
        assert!(radians(hero.yaw).abs() < 0.1);
    }
    let eye = rig.players()[0].1;
    let to_hero = point(rig.heroes()[0].pos) - eye.translation;
    assert!(eye.translation.y > 15.0 && eye.forward().angle_between(to_hero) < 0.05);
}

#[test]
fn each_player_changes_only_their_own_view() {
    let mut rig = local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    assert_eq!(rig.overhead(), [true, true]);
    rig.tap_pad(pad, &[LeftThumb]);
    assert_eq!(rig.overhead(), [true, false]);
    assert!(rig.players()[1].1.translation.distance(point(rig.heroes()[1].eye())) < 0.3);
    rig.tap(&[Escape]);
    rig.choose(None, &["Change view"]);
    rig.tap_pad(pad, &[LeftThumb]);
    assert_eq!(rig.overhead(), [false, true]);
}

#[test]
fn each_seat_drafts_with_its_own_buttons_and_keeps_walking() {
    let mut rig = local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    let waiting = |rig: &Rig| [0, 1].map(|seat| rig.sight().current.draft.waiting(Seat(seat)));
    assert_eq!(waiting(&rig), [1, 1]);
    let before = rig.heroes()[1].pos;
    rig.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    rig.tap_pad(pad, &[South]);
    rig.wait(0.2);
    assert_eq!(waiting(&rig), [1, 0]);
    assert!(rig.heroes()[1].pos.x > before.x);
    assert!(rig.heard().iter().all(|event| event.kind != EventKind::Jump));

    let rerolls = rig.sight().current.draft.build(Seat(0)).rerolls_left();
    rig.tap(&[KeyV]);
    rig.wait(0.2);
    rig.tap(&[KeyC]);
    rig.wait(0.2);
    assert_eq!(waiting(&rig), [0, 0]);
    assert_eq!(rig.sight().current.draft.build(Seat(0)).rerolls_left(), rerolls - 1);
}

#[test]
fn a_joiner_is_shown_the_host_s_siege_and_its_result_and_can_call_the_rematch() {
    let network = SimulatedNetwork::new(0);
    let peer =
        Running::stepped(brief(siege(&["warrior"], 0, hosting)), link(&network, 20)).unwrap();
    let rig = Rig::starting(brief(plan(&["marksman"], joining)), link(&network, 20));
    let mut rig = Rig { network: Some(network), peer: Some(peer), ..rig }.settled();
    assert_eq!(rig.overhead(), [true]);
    rig.finish_and_rematch();
    rig.wait(0.5);
    assert_eq!(rig.peer.as_ref().unwrap().view().unwrap().current.run.number, 1);
}
