//! A window with two panes plays over WebRTC with a peer that has none.

use std::fs;
use std::path::Path;

use gloam_sim::{
    Angle, Buttons, Cache, ClassKind, Events, Input, Level, MatchOptions, RosterEvent, SEATS, Seat,
    Setup, State, cm, step,
};
use gloam_tests::{Process, wait_for};

use crate::desktop::{Desktop, on_a_desktop};
use crate::latest_state;
use crate::picture::{is_pane_of, part};

const FRAMES: u32 = 1_200;
/// Deep enough for large packs that a stray shot does not thin.
const FLOOR: u16 = 19;
/// Time to walk from the start through the doors ahead.
const WALK_FRAMES: u32 = 300;

#[test]
fn keys_move_a_hero_in_a_two_pane_window_that_plays_with_a_headless_peer() {
    on_a_desktop(|desktop| {
        let seed = (0..1_000)
            .find(|&seed| has_monsters_dead_ahead(seed))
            .expect("some floor has monsters dead ahead");
        // A loaded machine can starve either program for a long while.
        let shared = format!("--frames {FRAMES} --json --drop-after 60000 --net-latency 25");
        let mut window = desktop.open(&format!(
            "host --listen 127.0.0.1:0 --seed {seed} --floor {FLOOR} --god --class warrior,sorcerer --size 960x400 \
             --checksums window.txt --screenshot window.png {shared}"
        ));
        let address = window.wait_for_line("address: ");
        let peer =
            format!("join {address} --monkey --checksums peer.txt --record peer.replay {shared}");
        let mut peer = Process::start(&mut desktop.command("netcheck", &peer));

        // Everything is read from the peer's recording, so it has crossed the network.
        let recording = desktop.file("peer.replay");
        let (setup, early) = wait_for("the hero to meet a pack", || {
            assert!(!peer.has_exited(), "{}\n{}", window.stderr(), peer.stderr());
            // Pressed afresh each time, in case the window did not have the keyboard yet.
            desktop.xdotool("keyup w keyup e keydown w keydown e sleep 0.3");
            latest_state(&recording).filter(|(setup, state)| {
                state.frame >= WALK_FRAMES / 2 && !bearings(setup, state).is_empty()
            })
        });
        desktop.xdotool("keyup w keyup e");
        keep_facing_monsters(desktop, &recording);
        let reports = [window, peer].map(|process| process.finish().report(0));
        assert_eq!(reports[0]["checksum"], reports[1]["checksum"]);
        assert_eq!(reports[0]["compared_with_peers"], FRAMES);
        let [ours, theirs] =
            ["window.txt", "peer.txt"].map(|name| fs::read_to_string(desktop.file(name)).unwrap());
        assert!(ours == theirs && ours.lines().count() >= FRAMES as usize);

        let start = Level::generate(early.level_key(&setup)).start;
        let [walked, waited] = [0, 1].map(|seat| (early.hero(Seat(seat)).pos - start).length());
        assert!(
            walked > 4 && waited < 3,
            "the keyboard's hero went {walked} m, and the other {waited} m"
        );
        let (_, last) = latest_state(&recording).unwrap();
        let bearings = bearings(&setup, &last);
        assert!(
            bearings.iter().any(|degrees| degrees.abs() < 35.0),
            "no monster is in view: {bearings:?}"
        );

        let picture = image::open(desktop.file("window.png")).unwrap().into_rgb8();
        picture.save(format!("{}/two-panes.png", env!("CARGO_TARGET_TMPDIR"))).unwrap();
        let [left, right] =
            [[0.0, 0.5], [0.5, 1.0]].map(|across| part(&picture, across, [0.0, 1.0]));
        assert!(is_pane_of(&left, 0) && is_pane_of(&right, 1));
        assert!(!is_pane_of(&left, 1) && !is_pane_of(&right, 0));
    });
}

/// Whether a hero who only goes straight ahead, opening doors, is soon hunted by a pack.
fn has_monsters_dead_ahead(seed: u64) -> bool {
    let options = MatchOptions { seed, first_floor: FLOOR, god: true, ..MatchOptions::default() };
    let setup = Setup { content: gloam_content::embedded().unwrap(), options };
    let (mut state, mut cache, mut events) =
        (State::new(&setup), Cache::default(), Events::default());
    let mut roster = vec![RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: true }];
    let ahead = Input::aiming(Level::generate(state.level_key(&setup)).start_yaw, 0);
    let inputs = [Input { forward: i8::MAX, buttons: Buttons::USE, ..ahead }; SEATS];
    for _ in 0..WALK_FRAMES {
        step(&setup, &mut state, &mut cache, &inputs, &std::mem::take(&mut roster), &mut events);
    }
    bearings(&setup, &state).len() >= 5
}

/// For each monster that the first hero could see nearby, the degrees to turn right to face it.
fn bearings(setup: &Setup, state: &State) -> Vec<f32> {
    let (level, hero) = (Level::generate(state.level_key(setup)), state.hero(Seat(0)));
    let doors = state.doors.columns().open_ticks;
    let chests = state.monsters.iter().map(|monster| monster.body(&setup.content).chest());
    // A gnawer at the hero's feet is below the picture.
    let is_at_eye_level =
        |chest| Angle::pitch_of(chest - hero.eye()).abs() < Angle::degrees(22).signed();
    let near = chests.filter(|&chest| {
        (chest - hero.pos).within(cm(1_200))
            && is_at_eye_level(chest)
            && level.sees(hero.eye(), chest, doors)
    });
    near.map(|chest| {
        f32::from((hero.yaw - Angle::of((chest - hero.pos).xy())).signed()) / 65_536.0 * 360.0
    })
    .collect()
}

/// Turns the mouse to a monster whenever the recording has moved on, until it ends.
fn keep_facing_monsters(desktop: &Desktop, recording: &Path) {
    const COUNTS_PER_DEGREE: f32 = 7.9;
    let mut frame = 0;
    while frame + 180 < FRAMES {
        let is_fresh = |(_, state): &(_, Box<State>)| state.frame > frame + 120;
        let (setup, state) =
            wait_for("the match to go on", || latest_state(recording).filter(is_fresh));
        let nearest =
            bearings(&setup, &state).into_iter().min_by(|a, b| a.abs().total_cmp(&b.abs()));
        if let Some(degrees) = nearest {
            desktop.xdotool(&format!("mousemove_relative -- {:.0} 0", degrees * COUNTS_PER_DEGREE));
        }
        frame = state.frame;
    }
}
