//! Predictions are heard once or taken back, and only confirmed frames are saved or rewarded.

use std::collections::BTreeMap;

use gloam_bot::Bot;
use gloam_play::achievements::Achievements;
use gloam_play::saves::{Choice, Saves};
use gloam_play::{Pilot, Plan, Running};
use gloam_sim::{Buttons, Command, EventKind, Input, MatchOptions, Mode, Seat, Stage, Who};
use rollback::transport::Connection;
use rollback::{Activity, Cue};

use crate::pair::{CONTENT, Pair, class, facing, in_god_mode, recorded_events};

const AMBUSH: &str =
    "key g: monster tusker\nfloor: Ambush\n#######\n#.....#\n#.@g.X#\n#.....#\n#######\n";

/// What each machine's player does in the `step`th tenth of a second.
fn script(machine: usize, step: i32) -> Input {
    let beat = step + 3 * machine as i32;
    let buttons = Buttons::ATTACK.when(beat % 7 < 3)
        | Buttons::JUMP.when(beat % 13 == 0)
        | Buttons::ROLL.when(beat % 19 == 0);
    Input { forward: 127, buttons, ..facing(beat * beat % 360) }
}

#[test]
fn each_confirmed_event_of_one_script_is_cued_once_on_any_network() {
    for mode in [Mode::Descent, Mode::Siege] {
        for (round_trip_ms, loss_percent) in [(0, 0.0), (200, 10.0)] {
            let folder = tempfile::tempdir().unwrap();
            let path = |machine: usize| folder.path().join(machine.to_string());
            let options = MatchOptions { mode, ..in_god_mode() };
            let mut pair = Pair::with(round_trip_ms, loss_percent, options, |machine, plan| Plan {
                record: Some(path(machine)),
                ..plan
            });
            let (mut cues, steps) = ([Vec::new(), Vec::new()], 250);
            for step in 0..steps + 20 {
                for (machine, running) in pair.machines.iter().enumerate() {
                    running.hold(0, if step < steps { script(machine, step) } else { facing(0) });
                    cues[machine].extend(running.take_cues());
                }
                pair.pass(100);
            }
            // A pause leaves no prediction open.
            pair.pause(true);
            for (machine, mut running) in pair.machines.into_iter().enumerate() {
                running.stop();
                let (mut heard, mut cancelled) = (BTreeMap::new(), 0);
                for cue in cues[machine].drain(..).chain(running.take_cues()) {
                    let (Cue::Play(event) | Cue::Cancel(event)) = cue;
                    let is_played = cue == Cue::Play(event);
                    *heard.entry(event.id()).or_insert(0) += if is_played { 1 } else { -1 };
                    cancelled += usize::from(!is_played);
                }
                let real = recorded_events(&path(machine));
                real.iter().for_each(|event| *heard.entry(event.id()).or_insert(0) -= 1);
                heard.retain(|_, surplus| *surplus != 0);
                assert_eq!(heard, BTreeMap::new(), "{mode:?} at {round_trip_ms} ms");
                assert!(
                    real.len() > 100 && cancelled * 4 < real.len(),
                    "{cancelled} of {}",
                    real.len()
                );
                assert!(round_trip_ms == 0 || running.report().unwrap().rollbacks > 100);
            }
        }
    }
}

#[test]
fn a_mispredicted_death_of_the_last_hero_saves_nothing_and_ends_nothing() {
    let ambush = || {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let saves = folders.each_ref().map(|folder| Saves::new(folder, CONTENT.clone()));
        let options = MatchOptions { sheet: Some(AMBUSH.to_owned()), ..MatchOptions::default() };
        let pair = Pair::with(60, 0.0, options, |machine, plan| {
            let profile = saves[machine].create_profile("Ash").unwrap();
            let seating = saves[machine].seat(&profile.id, Choice::New(class("marksman"))).unwrap();
            Plan { seats: vec![seating], data_folder: Some(folders[machine].path().into()), ..plan }
        });
        (pair, saves, folders)
    };
    let is_wiped = |pair: &Pair, machine: usize| {
        pair.machines[machine].view().unwrap().current.run.stage() == Stage::Wiped
    };
    let saved_wipes = |saves: &Saves| saves.runs().remove(0).unwrap().options.resume.unwrap().wipes;

    // Left alone, the party falls, and that is saved.
    let (mut pair, saves, _folders) = ambush();
    pair.until("the wipe", |pair| is_wiped(pair, 0));
    let (wiped_at, last) = (pair.frame(0), pair.played(0, EventKind::Down).pop().unwrap().who);
    pair.pass(500);
    assert_eq!(saves.each_ref().map(saved_wipes), [1, 1]);

    // This time the last hero rolls away, and their friend does not hear of it in time.
    let (dodger, friend) = if last == Who::Hero(Seat(0)) { (0, 1) } else { (1, 0) };
    let (mut pair, saves, _folders) = ambush();
    pair.until("the last blow", |pair| pair.frame(dodger) + 10 >= wiped_at);
    let path = [dodger, friend].map(|machine| Connection(machine as _));
    pair.network.cut(path[0], path[1]);
    pair.machines[dodger].hold(0, Input { buttons: Buttons::ROLL, ..facing(0) });
    pair.pass(600);
    assert!(is_wiped(&pair, friend) && !is_wiped(&pair, dodger));
    assert_eq!(saved_wipes(&saves[friend]), 0);
    pair.network.mend(path[0], path[1]);
    pair.pass(400);
    let wipes = pair.machines[friend].take_cues().into_iter().filter_map(|cue| {
        let (Cue::Play(event) | Cue::Cancel(event)) = cue;
        (event.kind == EventKind::Wipe).then_some(cue == Cue::Play(event))
    });
    assert_eq!(wipes.collect::<Vec<_>>(), [true, false]);
    assert!(!is_wiped(&pair, friend));
    assert_eq!(pair.machines[friend].status().activity, Activity::Playing);
    pair.machines[friend].stop();
    assert_eq!(saved_wipes(&saves[friend]), 0);
    let hero = saves[friend].profiles().remove(0).unwrap().heroes.remove(0).character.unwrap();
    assert!(hero.belongings.grave.is_empty());
}

#[test]
fn a_mispredicted_kill_earns_nothing() {
    // Bots earn nothing, so this one works the host's controls as a person would.
    let hunt = |until: &mut dyn FnMut(&Pair) -> bool| {
        let earned = Achievements::open(&CONTENT, None, None).unwrap();
        let options = MatchOptions { mode: Mode::Arena, ..MatchOptions::default() };
        let mut pair = Pair::with(60, 0.0, options, |machine, plan| Plan {
            achievements: (machine == 0).then(|| earned.clone()),
            ..plan
        });
        let mut bot = Bot::autoplay(0, Seat(0));
        pair.until("the kill", |pair| {
            let view = pair.machines[0].view().unwrap();
            // A skill could leave poison or a trap behind, which no roll escapes.
            let input = bot.input(&view.setup, &view.current);
            let buttons = Buttons::SKILLS.into_iter().fold(input.buttons, Buttons::without);
            pair.machines[0].hold(0, Input { buttons, ..input });
            until(pair)
        });
        (pair, earned)
    };
    let frags = |earned: &Achievements| {
        let rows = earned.list().into_iter().filter(|it| it.row.event == EventKind::Frag);
        rows.map(|it| it.count).max().unwrap()
    };
    let (mut pair, earned) = hunt(&mut |pair| !pair.hero(0, 1).is_standing());
    let killed_at = pair.frame(0);
    pair.pass(500);
    assert_eq!(frags(&earned), 1);

    // This time the victim rolls away, and the host does not hear of it in time.
    let (mut pair, earned) = hunt(&mut |pair| {
        if pair.frame(1) + 6 >= killed_at {
            pair.network.cut(Connection(1), Connection(0));
            pair.machines[1].hold(0, Input { buttons: Buttons::ROLL, ..facing(0) });
        }
        !pair.hero(0, 1).is_standing()
    });
    pair.machines[0].hold(0, facing(0));
    pair.pass(300);
    assert_eq!((pair.played(0, EventKind::Frag).len(), frags(&earned)), (1, 0));
    pair.network.mend(Connection(1), Connection(0));
    pair.pass(1_000);
    assert!(pair.hero(0, 1).is_standing());
    assert_eq!(frags(&earned), 0);
}

#[test]
fn each_confirmed_strike_is_heard_once_however_often_it_is_resimulated() {
    for (round_trip_ms, loss_percent) in [(0, 0.0), (200, 10.0)] {
        let (mut pair, mut heard) =
            (Pair::new(round_trip_ms, loss_percent, Some(Pilot::Walker)), BTreeMap::new());
        for _ in 0..600 {
            pair.pass(100);
            for cue in pair.machines[0].take_cues() {
                let (Cue::Play(event) | Cue::Cancel(event)) = cue;
                if (event.kind, event.who) == (EventKind::Strike, Who::Hero(Seat(1))) {
                    *heard.entry(event.key).or_insert(0) +=
                        if cue == Cue::Play(event) { 1 } else { -1 };
                }
            }
        }
        // The last may still be a prediction.
        let attacks = u32::from(pair.hero(0, 1).counts.attacks);
        assert!(attacks > 10);
        assert!((1..attacks).all(|key| heard.get(&key) == Some(&1)), "{heard:?}");
    }
}

#[test]
fn an_achievement_waits_for_its_frame_to_be_confirmed_and_goes_only_to_its_own_machine() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open =
        |machine: usize| Achievements::open(&CONTENT, Some(folders[machine].path()), None).unwrap();
    let kept = [0, 1].map(open);

    let mut pair = Pair::with(100, 0.0, MatchOptions::default(), |machine, plan| Plan {
        achievements: Some(kept[machine].clone()),
        ..plan
    });

    pair.network.cut(Connection(0), Connection(1));
    pair.pass(100);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(400);
    assert_eq!(pair.played(1, EventKind::Drink).len(), 1);
    assert_eq!(kept[1].take_unlocked(), []);

    pair.network.mend(Connection(0), Connection(1));
    pair.pass(1_000);
    assert_eq!(kept.each_ref().map(|it| it.take_unlocked().len()), [0, 1]);
    assert!(pair.machines.map(Running::finish).iter().all(|report| report.ok));
    let stored = [0, 1].map(|machine| open(machine).list().into_iter().find(|it| it.is_unlocked()));
    assert_eq!(stored.map(|it| Some(it?.row.id)), [None, Some("bottoms_up".to_owned())]);
}
