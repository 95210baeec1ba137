//! A window with two panes plays over WebRTC with a peer that has none.
//!
//! The keys arrive in real time, so the scene is one that ends the same whenever they do: the hero
//! walks until a wall stops it, among monsters that cannot move.

use std::fs;
use std::path::Path;

use gloam_sim::{
    Angle, Buttons, Cache, ClassKind, Content, Events, Input, Layout, Level, MatchOptions,
    RosterEvent, SEATS, Seat, Setup, Stage, State, Vec3, cm, step,
};
use gloam_tests::{Process, wait_for};
use serde_json::{Value, json};

use crate::desktop::{Desktop, on_a_desktop};
use crate::latest_state;
use crate::picture::{is_pane_of, part};

/// Just short of a run that would have to hurt a monster in order to pass.
const FRAMES: u32 = 1_790;
/// Deep enough for large packs.
const FLOOR: u16 = 19;
/// Time to walk from the start through the doors ahead.
const WALK_FRAMES: u32 = 300;

#[test]
fn keys_move_a_hero_in_a_two_pane_window_that_plays_with_a_headless_peer() {
    on_a_desktop(|desktop| {
        let content = rooted_monsters(&desktop.file("content"));
        let scene = (0..1_000).find_map(|seed| walk_that_ends_near_monsters(&content, seed));
        let (setup, wall) = scene.expect("some floor has monsters dead ahead");
        // A loaded machine can starve either program for a long while.
        let shared = format!(
            "--content content --frames {FRAMES} --json --drop-after 60000 --net-latency 25"
        );
        let mut window = desktop.open(&format!(
            "host --listen 127.0.0.1:0 --seed {} --floor {FLOOR} --layout rooms --god \
             --class warrior,sorcerer --size 960x400 --checksums window.txt --screenshot window.png {shared}",
            setup.options.seed
        ));
        let address = window.wait_for_line("address: ");
        let peer =
            format!("join {address} --monkey --checksums peer.txt --record peer.replay {shared}");
        let mut peer = Process::start(&mut desktop.command("netcheck", &peer));

        // Everything is read from the peer's recording, so it has crossed the network.
        let recording = desktop.file("peer.replay");
        wait_for("the hero to reach the wall", || {
            let hero = latest_state(&content, &recording).map(|state| state.hero(Seat(0)).pos);
            assert!(
                !peer.has_exited(),
                "at {hero:?}, not {wall:?}\n{}\n{}",
                window.stderr(),
                peer.stderr()
            );
            // Pressed afresh each time, in case the window did not have the keyboard yet.
            desktop.xdotool("keyup w keyup e keydown w keydown e sleep 0.5");
            hero.filter(|&pos| (pos - wall).within(cm(60)))
        });
        desktop.xdotool("keyup w keyup e");
        face_a_monster(desktop, &setup, &recording);
        let reports = [window, peer].map(|process| process.finish().report(0));
        assert_eq!(reports[0]["checksum"], reports[1]["checksum"]);
        assert_eq!(reports[0]["compared_with_peers"], FRAMES);
        let [ours, theirs] =
            ["window.txt", "peer.txt"].map(|name| fs::read_to_string(desktop.file(name)).unwrap());
        assert!(ours == theirs && ours.lines().count() == FRAMES as usize);

        let last = latest_state(&content, &recording).unwrap();
        let start = Level::generate(&setup, last.level_key(&setup)).start;
        let [walked, waited] = [0, 1].map(|seat| (last.hero(Seat(seat)).pos - start).length());
        assert!(
            walked > 4 && waited < 3,
            "the keyboard's hero went {walked} m, and the other {waited} m"
        );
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

/// Writes the game's tables to a folder, with monsters and traps that move nobody, and monsters that last.
fn rooted_monsters(folder: &Path) -> Content {
    fs::create_dir(folder).unwrap();
    for (name, bytes) in gloam_content::FILES {
        let tame = match name {
            "monsters.json" => tame_monster,
            "champions.json" => tame_champion,
            "traps.json" => tame_trap,
            _ => {
                fs::write(folder.join(name), bytes).unwrap();
                continue;
            }
        };
        let mut rows: Vec<Value> = serde_json::from_slice(bytes).unwrap();
        rows.iter_mut().for_each(tame);
        fs::write(folder.join(name), Value::from(rows).to_string()).unwrap();
    }
    gloam_content::from_dir(folder).unwrap()
}

fn tame_monster(row: &mut Value) {
    if row["rank"] != "boss" {
        let attack = json!({
            "windup": 0.5, "strike": 0.1, "recover": 0.3, "damage": 1, "tier": "light", "knockback": 0,
            "shape": { "cone": { "reach": 1.7, "degrees": 80 } }
        });
        row["moves"] = json!([{ "name": "Bite", "range": 2, "attack": attack }]);
        (row["speed"], row["knockback_percent"]) = (0.into(), 0.into());
        (row["health"], row["traits"], row["keep_away"]) = (20_000.into(), json!({}), 0.into());
    }
}

fn tame_champion(row: &mut Value) {
    row["traits"] = json!({});
    row.as_object_mut().unwrap().remove("move");
}

fn tame_trap(row: &mut Value) {
    row["effects"] = json!([{ "on": "other", "do": { "damage": { "amount": 1 } } }]);
}

/// Where a hero stops who only goes straight ahead, opening doors, if it touches no monster on the
/// way and can see several from there.
fn walk_that_ends_near_monsters(content: &Content, seed: u64) -> Option<(Setup, Vec3)> {
    let options = MatchOptions {
        seed,
        first_floor: FLOOR,
        layout: Some(Layout::Rooms),
        god: true,
        ..MatchOptions::default()
    };
    let setup = Setup::new(content.clone(), options);
    let (mut state, mut cache, mut events) =
        (State::new(&setup), Cache::default(), Events::default());
    let mut roster = vec![RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: true }];
    let ahead = Input::aiming(Level::generate(&setup, state.level_key(&setup)).start_yaw, 0);
    let inputs = [Input { forward: i8::MAX, buttons: Buttons::USE, ..ahead }; SEATS];
    let mut before = Vec3::ZERO;
    for _ in 0..WALK_FRAMES {
        before = state.hero(Seat(0)).pos;
        step(&setup, &mut state, &mut cache, &inputs, &std::mem::take(&mut roster), &mut events);
        if state.monsters.iter().any(|it| (it.pos - state.hero(Seat(0)).pos).within(cm(220))) {
            return None;
        }
    }
    let has_stopped = before == state.hero(Seat(0)).pos && state.run.stage() == Stage::Exploring;
    (has_stopped && bearings(&setup, &state).len() >= 4).then_some((setup, before))
}

/// For each monster that the first hero could see nearby, the degrees to turn right to face it.
fn bearings(setup: &Setup, state: &State) -> Vec<f32> {
    let (level, hero) = (Level::generate(setup, state.level_key(setup)), state.hero(Seat(0)));
    let chests = state.monsters.iter().map(|monster| monster.body(&setup.content).chest());
    // A gnawer at the hero's feet is below the picture.
    let is_at_eye_level =
        |chest| Angle::pitch_of(chest - hero.eye()).abs() < Angle::degrees(22).signed();
    let near = chests.filter(|&chest| {
        (chest - hero.pos).within(cm(1_200))
            && is_at_eye_level(chest)
            && level.sees(hero.eye(), chest, &state.fixtures)
    });
    near.map(|chest| {
        f32::from((hero.yaw - Angle::of((chest - hero.pos).xy())).signed()) / 65_536.0 * 360.0
    })
    .collect()
}

/// Turns the mouse until the recording shows the hero facing a monster, and keeping still.
fn face_a_monster(desktop: &Desktop, setup: &Setup, recording: &Path) {
    const COUNTS_PER_DEGREE: f32 = 7.9;
    let latest = || latest_state(&setup.content, recording);
    loop {
        let turned_at = latest().unwrap().frame;
        let has_settled = |state: &State| state.frame > turned_at + 120 || state.frame == FRAMES;
        let state = wait_for("the match to go on", || latest().filter(|state| has_settled(state)));
        let nearest =
            bearings(setup, &state).into_iter().min_by(|a, b| a.abs().total_cmp(&b.abs()));
        let Some(degrees) = nearest.filter(|it| it.abs() > 12.0 && state.frame < FRAMES) else {
            return;
        };
        desktop.xdotool(&format!("mousemove_relative -- {:.0} 0", degrees * COUNTS_PER_DEGREE));
    }
}
