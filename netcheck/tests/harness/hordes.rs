//! The netcode when the state is thousands of monsters, and the uplinks are a home's.

use gloam_play::Gloam;
use gloam_sim::{Angle, Input, MOST_HORDE, MatchOptions, Mode};
use rollback::forensics::{Casebook, Diff};
use rollback::replay::{Player, Recording};
use rollback::transport::Conditions;
use rollback::{Role, Turn};

use crate::friends::{Descent, Friends, network, seconds};

/// One-seat machines whose heroes walk in wide arcs. The last of them makes any `fault`.
fn horde(horde: u16, machines: usize, fault: &str) -> Friends {
    let home = Conditions { uplink_bytes_per_s: 125_000, ..network(100, 2.0) };
    Friends::with(Descent::default(), 1, &vec!["1"; machines].join("+"), home, |host, config| {
        if let Role::Host { setup, .. } = &mut config.role {
            *setup = MatchOptions { mode: Mode::Siege, horde, ..MatchOptions::default() };
        }
        config.options.fault = fault.parse().ok().filter(|_| host + 1 == machines);
        config.driver = Box::new(|turn: Turn<Gloam>| Input {
            forward: i8::MAX,
            ..Input::aiming(Angle((turn.tick / 30 * 3_000) as u16), 0)
        });
    })
}

#[test]
fn a_join_into_the_largest_horde_takes_under_eight_seconds_and_stalls_nobody() {
    let mut friends = horde(MOST_HORDE, 2, "");
    friends.play(seconds(3));
    assert!(friends.state(0).monsters.len() > 7_900);
    let stalls = |friends: &mut Friends| [0, 1].map(|host| friends.report(host).stalls);
    let before = stalls(&mut friends);
    friends.join(2, 1);
    let wait = friends.wait("the joiner's hero", |rig| {
        rig.machines[2].game.simulation().is_some_and(|it| it.state().party().count() == 3)
    });
    assert!(wait < seconds(8), "{wait:?}");
    friends.assert_together();
    assert_eq!(stalls(&mut friends), before);
}

#[test]
fn a_monster_costs_no_bytes_on_the_wire() {
    let [few, many] = [100, 4_000].map(|strength| {
        let mut friends = horde(strength, 2, "");
        friends.play(seconds(3));
        assert!(friends.state(0).monsters.len() * 10 > usize::from(strength) * 9);
        [0, 1].map(|host| friends.report(host).sent_bytes_per_s)
    });
    assert!(few == many && few[0] > 0, "{few:?} and {many:?}");
}

#[test]
fn one_wrong_monster_in_a_horde_is_named_in_a_small_bundle_and_healed() {
    let mut friends = horde(4_000, 3, "monsters[3000].pos.x@100");
    friends.play(seconds(4));
    assert_eq!([0, 1, 2].map(|host| friends.report(host).recoveries), [0, 0, 1]);
    let folder = tempfile::tempdir().unwrap();
    let repro = Box::new(|_: &_, _: &_| String::new());
    let casebook = Casebook { folder: folder.path().to_owned(), prefix: String::new(), repro };
    let findings = [0, 1, 2].map(|host| {
        let [desync] = friends.game(host).file_desyncs(&casebook) else { panic!("peer {host}") };
        assert_eq!((desync.frame, desync.peer), (100, Some(2)));
        assert_eq!(desync.fields, ["monsters[3000].pos.x"]);
        let bundle = desync.bundle.as_ref().unwrap();
        assert!(bundle.metadata().unwrap().len() < 2 << 20);
        Recording::open(bundle).unwrap().findings().unwrap().unwrap()
    });
    let differences =
        |a: usize, b: usize| Diff::between(&findings[a], &findings[b]).unwrap().differences;
    assert_eq!([differences(0, 1).len(), differences(0, 2).len()], [0, 1]);
    friends.assert_together();
}

#[test]
fn a_desync_that_reaches_a_whole_horde_is_healed_once_and_its_replay_seeks() {
    let mut friends = horde(4_000, 2, "rng@100");
    friends.play(seconds(9));
    friends.assert_together();
    let report = friends.report(1);
    assert_eq!((report.recoveries, report.desyncs.len()), (1, 1));
    assert_eq!(report.desyncs[0].fields, ["rng"]);
    let mut player =
        Player::<Gloam>::new(&friends.subject.0.clone(), friends.recording(0)).unwrap();
    player.seek(610).unwrap();
    assert!(friends.game(0).saved(610) == Some(&player.simulation().save()));
}
