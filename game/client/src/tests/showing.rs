//! Showing a match never changes it.

use std::path::Path;

use bevy::{input::ButtonState, prelude::*};
use gloam_play::{Part, Pilot, Plan, Running};
use gloam_sim::{EventKind, MatchOptions, Seat, Stage, TierKind};
use rollback::{Frame, Options, SyncTest, limits::TICK, transport::SimulatedNetwork};
use tempfile::TempDir;

use super::rig::{Rig, hosting, joining, link, plan};
use crate::{
    library::Library,
    session::{Cancelled, Floor, Replay, Session},
    sound::Band,
    world::Shown,
};

const FRAMES: Frame = 900;
const PARTY: [&str; 4] = ["warrior", "marksman", "sorcerer", "warrior"];

/// Bots play it for [`FRAMES`], and its checksums and replay go to files named after `stem`.
fn logged(plan: Plan, stem: &Path) -> Plan {
    let options = Options { frames: Some(FRAMES), ..default() };
    Plan {
        bot: Some(Pilot::Walker),
        options,
        checksums: Some(stem.into()),
        record: Some(stem.with_extension("replay")),
        ..plan
    }
}

fn checksums(stem: &Path) -> String {
    let lines = std::fs::read_to_string(stem).unwrap();
    assert!(lines.lines().count() >= FRAMES as usize);
    lines
}

fn play_unseen(plan: Plan) {
    let mut running = Running::stepped(plan, None).unwrap();
    running.advance(TICK * FRAMES * 2);
    assert!(running.report().unwrap().gauge("kills") > 0.0);
}

/// Draws one frame. Part of the way through, it opens a menu and the net graph if asked to.
fn watch(mut rig: Rig, with_menu: bool, frame: u32) -> Rig {
    rig.app.world_mut().resource_mut::<Session>().linger();
    if with_menu && frame == 200 {
        rig.tap(&[KeyCode::Escape, KeyCode::F3]);
    }
    // The menu has held a match at one screen until now.
    if with_menu && frame == 260 && !rig.session().is_online {
        rig.tap(&[KeyCode::Escape, KeyCode::KeyI]);
    }
    rig.frame();
    rig
}

#[test]
fn four_panes_a_pause_and_an_open_pack_give_the_checksums_of_no_window_at_all() {
    let folder = TempDir::new().unwrap();
    let unseen = folder.path().join("unseen");
    play_unseen(logged(plan(&PARTY, Part::Local), &unseen));
    for with_menu in [false, true] {
        let seen = folder.path().join("seen");
        let rig = Rig::starting(logged(plan(&PARTY, Part::Local), &seen), None);
        let mut rig = (0..FRAMES + 200).fold(rig, |rig, frame| watch(rig, with_menu, frame));
        assert_eq!((rig.players().len(), rig.shows("Journal")), (4, with_menu));
        assert_eq!(checksums(&seen), checksums(&unseen));
    }
}

#[test]
fn a_machine_with_one_pane_agrees_with_one_that_has_four() {
    let (folder, network) = (TempDir::new().unwrap(), SimulatedNetwork::new(0));
    let [one, four] = ["one", "four"].map(|name| folder.path().join(name));
    let mut host = Rig::starting(logged(plan(&PARTY[..1], hosting), &one), link(&network, 40));
    let mut guest = Rig::starting(logged(plan(&PARTY, joining), &four), link(&network, 40));
    for frame in 0..FRAMES + 300 {
        network.set_time(TICK * frame);
        (host, guest) = (watch(host, false, frame), watch(guest, true, frame));
    }
    assert_eq!((host.players().len(), guest.players().len()), (1, 4));
    assert_eq!(checksums(&one), checksums(&four));
    let report = host.session().report.as_ref().unwrap();
    assert!(report.ok && report.rollbacks > 0, "{report:?}");
}

#[test]
fn a_replay_shows_the_recorded_match_from_any_seat_at_any_speed() {
    let mut rig = Rig::at_menu();
    let stem = rig.folder.path().join("match");
    play_unseen(logged(plan(&PARTY, Part::Local), &stem));
    let recorded = checksums(&stem);
    let content = rig.app.world().resource::<Library>().content.clone();
    rig.app.insert_resource(Replay::open(&stem.with_extension("replay"), &content).unwrap());
    let frame_shown = |rig: &mut Rig| {
        let (state, mut bytes) = (&rig.sight().current, Vec::new());
        state.save(&mut bytes);
        assert!(recorded.contains(&format!(
            "{} {:016x}\n",
            state.frame,
            rollback::checksum(&bytes)
        )));
        state.frame
    };

    rig.wait(1.0);
    assert!((55..70).contains(&frame_shown(&mut rig)));
    rig.tap(&[KeyCode::ShiftLeft, KeyCode::ShiftLeft]);
    for seat in [1, 2, 3, 0] {
        rig.left_button(ButtonState::Pressed);
        rig.left_button(ButtonState::Released);
        rig.wait(0.5);
        assert_eq!(rig.players()[0].0.seat, Seat(seat));
    }
    rig.tap(&[KeyCode::Space]);
    let paused_at = frame_shown(&mut rig);
    assert!(paused_at > 500);
    rig.wait(0.3);
    assert_eq!(frame_shown(&mut rig), paused_at);
    rig.tap(&[KeyCode::KeyA; 5]);
    assert!(frame_shown(&mut rig) < paused_at - 20);
}

#[test]
fn a_sync_test_freezes_on_its_fault_and_names_the_field() {
    let synctest = Some(SyncTest { distance: 8, plain: false, fresh_process: None });
    let options = Options { fault: Some("heroes[0].kills@100".parse().unwrap()), ..default() };
    let folder = TempDir::new().unwrap();
    let mut rig = Rig::starting(
        Plan {
            synctest,
            options,
            out: Some(folder.path().into()),
            ..plan(&["warrior"], Part::Local)
        },
        None,
    );
    rig.until("the fault is shown", |rig| rig.shows("heroes[0].kills"));
    let frozen_at = rig.sight().current.frame;
    rig.wait(1.0);
    assert_eq!((rig.sight().current.frame, rig.app.should_exit()), (frozen_at, None));
}

#[test]
fn a_sound_plays_once_and_stops_when_a_rollback_undoes_it() {
    let mut rig = Rig::local(&["warrior"]);
    rig.tap(&[KeyCode::KeyQ]);
    rig.wait(0.1);
    let drink = rig.heard().iter().find(|event| event.kind == EventKind::Drink).unwrap().id();
    let sounding = |rig: &Rig| rig.app.world().resource::<Band>().sounds_of(drink).count();
    assert_eq!(sounding(&rig), 1);
    rig.send(Cancelled(drink));
    rig.frame();
    assert_eq!(sounding(&rig), 0);
}

#[test]
fn the_next_floor_is_on_screen_in_the_frame_that_the_party_reaches_it() {
    let mut rig =
        Rig::starting(Plan { bot: Some(Pilot::Walker), ..plan(&PARTY[..2], Part::Local) }, None);
    rig.frame_time = TICK * 4;
    rig.until("the countdown runs", |rig| rig.shows("Descending in"));
    assert_eq!(rig.sight().current.run.stage(), Stage::Leaving);
    rig.until("the party is down", |rig| rig.sight().current.run.floor == 2);
    let world = rig.app.world();
    assert_eq!(
        world.resource::<Shown>().age_secs(world.resource::<Floor>(), world.resource()),
        Some(0.0)
    );
}

#[test]
fn a_wiped_party_wakes_in_town_and_its_grave_waits() {
    let deep = |options| {
        Part::Local(MatchOptions { god: false, first_floor: 24, tier: TierKind(9), ..options })
    };
    let mut rig = Rig::starting(plan(&["sorcerer"], deep), None).settled();
    rig.frame_time = TICK * 4;
    // Blundering about and trying every door finds something that kills.
    for key in [KeyCode::KeyW, KeyCode::KeyE] {
        rig.key(key, ButtonState::Pressed);
    }
    let mut dice = fastrand::Rng::with_seed(0);
    rig.until("the party is wiped out", |rig| {
        let is_stuck = rig.now.as_secs() > 3 && rig.heroes()[0].vel.xy().length() < 0.02;
        rig.move_mouse(Vec2::X * f32::from(is_stuck) * (dice.f32() - 0.5) * 1500.0);
        rig.shows("You wake in town")
    });
    rig.until("the party wakes", |rig| rig.sight().current.is_in_town());
    rig.wait(0.2);
    assert!(rig.heroes()[0].is_standing() && !rig.shows("You wake in town"));
    assert!(!rig.belongings(0).grave.is_empty());
}

#[test]
fn the_net_graph_leaves_a_spectators_hints_clear() {
    let mut rig = Rig::at_menu();
    let network = SimulatedNetwork::new(0);
    rig.peer = Some(Running::stepped(plan(&PARTY, hosting), link(&network, 20)).unwrap());
    rig.app.insert_resource(Session::stepped(plan(&[], joining), link(&network, 20)).unwrap());
    rig.network = Some(network);
    let mut rig = rig.settled();
    rig.tap(&[KeyCode::F3]);
    let [graph, hints] = ["input delay", "Next hero"].map(|words| rig.place_of(words));
    assert!(graph.intersect(hints).is_empty(), "{graph:?} covers {hints:?}");
}
