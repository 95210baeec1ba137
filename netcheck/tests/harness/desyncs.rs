//! Finding, reporting and healing a desync.

use gloam_play::Gloam;
use gloam_sim::{Fx, State};
use netcheck::soak::{Scenario, Trial};
use rollback::forensics::{Casebook, Diff, Fault, Findings, Testimony, fields};
use rollback::replay::Recording;
use rollback::{Game, Notice, Options, Parting, Role, Simulation};

use crate::friends::{Descent, Friends, network, seconds};
use crate::toy::Bug;

fn with_fault(peers: &str, round_trip_ms: u32, odd: usize, fault: &str) -> Friends {
    Friends::with(Descent::default(), 1, peers, network(round_trip_ms, 2.0), |host, config| {
        config.options.fault = fault.parse().ok().filter(|_| host == odd);
    })
}

#[test]
fn each_of_three_distant_peers_writes_a_bundle_that_names_frame_peer_and_field() {
    let mut friends = with_fault("1+1+1", 300, 1, "monsters[2].health@200");
    friends.play(seconds(8));
    let folder = tempfile::tempdir().unwrap();
    let repro = Box::new(|_: &_, _: &_| "again <now>".to_owned());
    let casebook = Casebook { folder: folder.path().to_owned(), prefix: String::new(), repro };
    let findings = [0, 1, 2].map(|host| {
        let [desync] = friends.game(host).file_desyncs(&casebook) else { panic!("peer {host}") };
        assert_eq!((desync.frame, desync.peer), (200, Some(1)));
        assert_eq!(desync.fields, ["monsters[2].health"]);
        let bundle = desync.bundle.as_ref().unwrap();
        let page = std::fs::read_to_string(bundle.with_extension("html")).unwrap();
        assert!(
            page.contains("again &lt;now&gt;") && page.contains(">monsters[2]</text>"),
            "{page}"
        );
        Recording::open(bundle).unwrap().findings().unwrap().unwrap()
    });
    for (peer, own) in (0..).zip(&findings) {
        assert_eq!(own.sides[0].testimony.peer, Some(peer));
        assert_eq!(own.agreed, findings[0].agreed);
    }
    let diff = Diff::between(&findings[1], &findings[2]).unwrap();
    let [left, right] = diff.differences[0].values.each_ref().map(|it| it.parse::<i32>().unwrap());
    assert_eq!((left ^ right, diff.phase.as_deref()), (1, Ok("inject")));
    assert!(Diff::between(&findings[0], &findings[2]).unwrap().differences.is_empty());
}

#[test]
fn a_flip_of_any_kind_of_field_is_reported_at_its_frame_on_its_peer() {
    const FRAME: u32 = 2;
    let subject = Descent::default();
    let scenario = Scenario { peers: "1+1+1".parse().ok(), ..Scenario::<Gloam>::new(0, FRAME) };
    let mut simulation = Simulation::<Gloam>::new(&subject.0, &Default::default()).unwrap();
    simulation
        .restore(Trial::run(&subject, &scenario, &|| None).machines[0].game.saved(FRAME).unwrap());
    let paths = fields::list(simulation.state()).into_iter().map(|field| field.path);
    // The first row of each pool or array has every kind of field.
    let is_in_first_rows = |path: &String| path.matches('[').count() == path.matches("[0]").count();
    let paths: Vec<_> = paths.filter(is_in_first_rows).collect();
    assert!(paths.len() > 60, "{paths:?}");
    for path in paths {
        let options = Options {
            fault: Some(Fault { path: path.clone(), frame: FRAME }),
            ..Options::default()
        };
        let scenario = Scenario { options, ..scenario.clone() };
        let report = Trial::run(&subject, &scenario, &|| None).report(&scenario);
        let found: Vec<_> =
            report.desyncs.iter().map(|it| (it.frame, it.peer, &it.fields[..])).collect();
        assert_eq!(found, [(FRAME, Some(2), &[path][..])]);
        assert!(report.error.unwrap().starts_with("desync at frame 2"));
    }
}

#[test]
fn neighbouring_numbers_that_print_alike_are_still_told_apart() {
    let subject = Descent::default();
    let simulation = Simulation::<Gloam>::new(&subject.0, &Default::default()).unwrap();
    let mut state = simulation.state().boxed_copy();
    let alike = (2_575_000..)
        .step_by(2)
        .map(Fx::from_bits)
        .find(|x| x.to_string() == (x + Fx::DELTA).to_string());
    state.heroes[0].pos.x = alike.unwrap();
    let testify = |state: &State| {
        let (label, platform, build, mut bytes) =
            (String::new(), String::new(), Gloam::build(&subject.0), Vec::new());
        state.save(&mut bytes);
        Testimony { label, peer: None, build, platform, fault: None, state: bytes, trace: None }
    };
    let before = testify(&state);
    fields::flip(&mut *state, "heroes[0].pos.x").unwrap();
    let diff = Findings::new(simulation.game(), 1, None, [before, testify(&state)]).diff();
    let [difference] = &diff.differences[..] else { panic!("{diff}") };
    assert!(
        difference.path == "heroes[0].pos.x" && difference.values[0] != difference.values[1],
        "{diff}"
    );
}

#[test]
fn the_minority_takes_the_majoritys_state_even_if_it_is_the_host() {
    let mut friends = with_fault("1+1+1", 100, 0, "belongings[1].gold@120");
    friends.play(seconds(4));
    friends.assert_together();
    assert_eq!([0, 1, 2].map(|host| friends.report(host).recoveries), [1, 0, 0]);
    assert_eq!(friends.gold(1) % 2, 0);
    assert_eq!(friends.report(0).exit_status(), 1, "a healed desync still fails the run");
}

#[test]
fn on_a_tie_the_coordinators_state_wins_and_nobody_is_blamed() {
    let mut friends = with_fault("1+1", 100, 0, "belongings[1].gold@120");
    friends.play(seconds(4));
    friends.assert_together();
    assert_eq!([0, 1].map(|host| friends.report(host).recoveries), [0, 1]);
    assert_eq!(friends.report(1).desyncs[0].peer, None);
}

#[test]
fn a_tie_is_healed_even_when_the_coordinators_state_is_impossible() {
    let mut friends = with_fault("1+1", 100, 0, "heroes[0].health@120");
    friends.play(seconds(15));
    friends.assert_together();
}

#[test]
fn a_spectator_verifies_checksums_and_never_outvotes_a_player() {
    let mut friends = with_fault("1+0+0", 100, 0, "belongings[0].gold@120");
    friends.play(seconds(5));
    friends.assert_together();
    assert_eq!([0, 1, 2].map(|host| friends.report(host).recoveries), [0, 1, 1]);
    assert_eq!(friends.report(1).desyncs[0].frame, 120);
}

#[test]
fn a_peer_that_keeps_diverging_is_removed_with_the_reason() {
    let (bug, mut rig) = (Bug::BranchesOnLocalSeat, netcheck::Rig::new(0));
    for host in 0..3 {
        let role = if host == 0 { Role::host((), 3) } else { Role::Join };
        let config = netcheck::Subject::config(&bug, 0, host, host..host + 1, role);
        rig.start(host, config, network(60, 0.0)).unwrap();
        rig.run_for(seconds(1));
    }
    rig.run_for(seconds(10));
    assert_eq!(rig.running().map(|machine| machine.host).collect::<Vec<_>>(), [0, 1]);
    let told = Notice::Left("peer 2".to_owned(), Parting::Diverging);
    assert!(rig.running().all(|it| it.notices.iter().any(|(_, notice)| *notice == told)));
    assert!(rig.machines[2].game.report().error.unwrap().contains("kept diverging"));
    assert!(rig.is_whole());
}
