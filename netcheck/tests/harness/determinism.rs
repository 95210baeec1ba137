//! What must never change a checksum.

use std::process::Command;
use std::sync::Arc;

use gloam_play::Gloam;
use gloam_sim::{
    Angle, Buttons, Content, EventKind, Fx, Hero, Input, Item, Loot, MatchOptions, Projectile,
    RosterEvent, Seat, Setup, Stage, State, Vec3, cm, step,
};
use netcheck::{Solo, Stop, Subject, oracle, synctest};
use rollback::replay::{Player, Recording, verify};
use rollback::{Cue, Options, Role, Turn};

use crate::friends::{Descent, Friends, millis, network, seconds};

#[test]
fn distant_peers_who_mispredict_from_the_first_frame_raise_no_alarm() {
    let mut friends =
        Friends::with(Descent::default(), 1, "1+1+1", network(300, 0.0), |_, config| {
            config.driver = Box::new(|turn: Turn<Gloam>| {
                let yaw = Angle(fastrand::Rng::with_seed(turn.tick.into()).u16(..));
                Input { forward: 127, ..Input::aiming(yaw, 0) }
            });
        });
    friends.play(seconds(20));
    friends.assert_clean();
    let report = friends.report(1);
    assert!(report.rollbacks * 10 > report.frames * 8, "{report:?}");
    assert!(report.compared_with_peers + 30 > report.frames, "{report:?}");
}

#[test]
fn every_seats_recording_replays_to_the_same_checksums() {
    let mut friends =
        Friends::with(Descent::default(), 1, "2+1+1+0", network(100, 5.0), |host, config| {
            // Only some machines listen for sounds.
            (config.options.cues, config.options.frames) = (host % 2 == 0, Some(900));
        });
    friends.play(seconds(25));
    let replays = [0, 1, 2, 3].map(|host| {
        let (recording, mut checksums) = (friends.recording(host), Vec::new());
        let checked =
            verify::<Gloam>(&friends.subject.0, &recording, None, |_, it| checksums.push(it));
        assert!(checked.unwrap().mismatches.is_empty());
        checksums
    });
    assert_eq!(replays[0].len(), 900);
    assert!(replays.iter().all(|checksums| *checksums == replays[0]));
}

#[test]
fn a_snapshot_taken_as_doors_open_during_a_chase_runs_the_same_in_a_fresh_process() {
    let mut friends = Friends::new("2+1", network(60, 0.0));
    friends.play(seconds(120));
    let content = friends.subject.0.clone();
    let mut player = Player::<Gloam>::new(&content, friends.recording(0)).unwrap();
    let frame = (1..6_000).find(|&frame| {
        player.seek(frame).unwrap();
        let (game, state) = (player.simulation().game(), player.simulation().state());
        let is_opening = rollback::Game::events(game).iter().any(|it| it.kind == EventKind::Door);
        is_opening && state.monsters.iter().any(|monster| monster.vel != Vec3::ZERO)
    });
    let frame = frame.expect("a door opens while a monster runs");

    // The match's own inputs from that frame on, recorded anew from the snapshot.
    let inputs = netcheck::Inputs::new(&friends.recording(0)).unwrap();
    let options = Options { frames: Some(frame + 600), ..Options::default() };
    let mut config =
        Solo { subject: &friends.subject, seed: 1, players: 1, inputs: Some(&inputs), options }
            .config();
    let resume = Some((frame, player.simulation().save()));
    config.role = Role::Host { setup: friends.subject.setup(1), wait_for: 1, resume };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, synctest(config, None, &Stop::default(), |_| {}).unwrap().recording())
        .unwrap();

    let mut fresh = Command::new(env!("CARGO_BIN_EXE_netcheck"));
    let output = fresh.args(["replay", "--json"]).arg(file.path()).output().unwrap();
    let report: rollback::Report = serde_json::from_slice(&output.stdout).unwrap();
    player.seek(frame + 600).unwrap();
    let unbroken = format!("{:016x}", rollback::checksum(&player.simulation().save()));
    assert_eq!((report.ok, report.frames, report.checksum), (true, 600, Some(unbroken)));
}

/// A machine for each seat, 10 frames apart, in a scene that starts at frame 1 with these heroes.
fn staged(
    classes: &[Option<&str>],
    arrange: impl Fn(&Content, &mut State),
    driver: fn(Turn<Gloam>) -> Input,
) -> Friends {
    let (subject, options) = (Descent::default(), MatchOptions::default());
    let setup = Setup::new((*subject.0).clone(), options.clone());
    let joins: Vec<_> = (Seat::all().zip(classes))
        .filter_map(|(seat, &name)| {
            Some(RosterEvent::Join { seat, class: subject.0.find_class(name?)?, fresh: true })
        })
        .collect();
    let (mut state, mut bytes) = (State::new(&setup), Vec::new());
    step(
        &setup,
        &mut state,
        &mut Default::default(),
        &Default::default(),
        &joins,
        &mut Default::default(),
    );
    arrange(&subject.0, &mut state);
    state.save(&mut bytes);
    Friends::with(
        subject,
        1,
        &vec!["1"; classes.len()].join("+"),
        network(330, 0.0),
        |host, config| {
            if host == 0 {
                config.role = Role::Host {
                    setup: options.clone(),
                    wait_for: classes.len() as u8,
                    resume: Some((1, bytes.clone())),
                };
            }
            config.script = Some(Arc::new(|_, tick| tick.roster.clear()));
            (config.options.cues, config.options.input_delay) = (true, Some(0));
            config.driver = Box::new(driver);
        },
    )
}

fn walks_east_after(tick: u32, turn: &Turn<Gloam>) -> Input {
    Input { forward: if turn.tick > tick { 127 } else { 0 }, ..Input::aiming(Angle::degrees(0), 0) }
}

/// Whether a machine played an event of this kind, and then had to take it back.
fn has_undone(friends: &mut Friends, host: usize, kind: EventKind) -> bool {
    let cues = friends.game(host).take_cues();
    cues.iter().any(|cue| matches!(cue, Cue::Cancel(event) if event.kind == kind))
}

#[test]
fn a_predicted_step_down_the_stairs_is_taken_back() {
    // The only hero steps into a hanging ember just before the party would have gone down.
    let arrange = |content: &Content, state: &mut State| {
        let kind = content.find_projectile("ember").unwrap();
        let gap = Hero::RADIUS + content.projectile(kind).radius + cm(3);
        let pos = state.heroes[1].pos + Vec3::new(gap, Fx::ZERO, cm(100));
        let (vel, shooter) = (Vec3::new(-Fx::DELTA, Fx::ZERO, Fx::ZERO), Projectile::HOSTILE);
        let ember = Projectile {
            pos,
            vel,
            kind,
            shooter,
            damage: 999,
            life_ticks: 600,
            ..Default::default()
        };
        state.projectiles.spawn(ember).unwrap();
        rollback::forensics::fields::flip(state, "run.stage").unwrap();
        assert_eq!(state.run.stage(), Stage::Leaving);
        state.run.countdown_ticks = 170;
    };
    let mut friends =
        staged(&[None, Some("warrior")], arrange, |turn| walks_east_after(163, &turn));
    friends.play(seconds(4));
    friends.assert_clean();
    assert!(has_undone(&mut friends, 0, EventKind::Descend));
    assert_eq!([0, 1].map(|host| friends.state(host).run.floor), [1, 1]);
}

#[test]
fn two_heroes_who_grab_one_item_on_one_tick_give_it_one_owner_everywhere() {
    // The two stand on one spot and walk as one. A third fires at random, so that the others keep
    // predicting bolts that never fly, and missing ones that do.
    let arrange = |content: &Content, state: &mut State| {
        state.heroes[1].pos = state.heroes[0].pos;
        let pos = state.heroes[0].pos + Vec3::new(cm(135), Fx::ZERO, Fx::ZERO);
        let item = Item::new(content, content.find_item("longbow").unwrap(), 1);
        // The third has just dropped it, and so leaves it lying.
        state
            .drops
            .spawn(Loot { id: 1, pos, item, is_loose: 1, taken: 4, ..Loot::default() })
            .unwrap();
        state.belongings.iter_mut().for_each(|owned| owned.pack = Default::default());
    };
    let mut friends =
        staged(&[Some("warrior"), Some("warrior"), Some("sorcerer")], arrange, |turn| {
            match turn.seat.0 {
                2 => Input {
                    buttons: Buttons::ATTACK.when(turn.tick % 40 < 3),
                    ..Input::aiming(Angle::degrees(180), 0)
                },
                _ => walks_east_after(60, &turn),
            }
        });
    friends.play(seconds(2));
    friends.assert_together();
    let owned = [0, 1, 2]
        .map(|host| [0, 1].map(|seat| friends.state(host).belongings[seat].carried().count()));
    assert_eq!(owned, [[1, 0]; 3]);
    assert!(friends.report(1).desyncs.is_empty());
    assert!(
        has_undone(&mut friends, 1, EventKind::Find),
        "the loser first thought that it had won"
    );
}

#[test]
fn starving_one_link_while_another_corrects_matches_an_offline_replay() {
    let mut friends = Friends::new("1+1+1+1", network(80, 0.0));
    for starved_ms in (200..=900).step_by(50) {
        // Machine 1 hears nobody, so it finds no relay to machine 0, which hears the rest.
        let paths = [(1, 0), (0, 1), (2, 1), (3, 1)];
        paths.into_iter().for_each(|(from, to)| friends.rig.cut(from, to));
        friends.play(millis(starved_ms.min(700)));
        paths.into_iter().for_each(|(from, to)| friends.rig.mend(from, to));
        friends.play(millis(1_000 + starved_ms));
    }
    friends.assert_together();
    let report = friends.report(0);
    assert!(report.stalls > 100 && report.leaves == 0 && report.desyncs.is_empty(), "{report:?}");
    assert!(report.network[0].rollback_depths[15] > 0, "{report:?}");
    let judgement =
        oracle::judge::<Gloam>(&friends.subject.0.clone(), &friends.accounts(), false, || {});
    assert_eq!(judgement.unwrap().objection, None);
}

#[test]
fn seeking_gives_the_state_that_playing_through_does() {
    let mut friends = Friends::new("1+1", network(60, 0.0));
    friends.play(seconds(30));
    let (bytes, mut checksums) = (friends.game(0).recording(), vec![0]);
    let recording = || Recording::from_bytes(bytes.clone()).unwrap();
    verify::<Gloam>(&friends.subject.0, &recording(), None, |_, it| checksums.push(it)).unwrap();
    let mut player = Player::<Gloam>::new(&friends.subject.0, recording()).unwrap();
    for frame in [1_500, 1, 600, 599, 601, 1_234, 1_235, 30, u32::MAX] {
        player.seek(frame).unwrap();
        assert_eq!(player.frame(), frame.min(*player.span().end()));
        assert_eq!(
            rollback::checksum(&player.simulation().save()),
            checksums[player.frame() as usize]
        );
    }
}
