//! Each checker catches the bugs that it is there for, and passes a game without them.

use std::cell::Cell;
use std::sync::Arc;

use gloam_play::Gloam;
use netcheck::soak::{Outcome, Scenario, Soak, Trial, junit};
use netcheck::{Inputs, Solo, Stop, Subject, oracle, synctest};
use rollback::replay::Recording;
use rollback::transport::Conditions;
use rollback::{Options, Report, SyncTest};

use crate::friends::{Descent, Friends, network, seconds};
use crate::toy::{BUG_FRAME, Bug, Toy};

fn sync_test(bug: Bug, plain: bool) -> Report {
    let options = Options { frames: Some(600), ..Options::default() };
    let config = Solo { subject: &bug, seed: 0, players: 2, inputs: None, options }.config();
    let test = SyncTest { distance: 8, plain, fresh_process: None };
    synctest(config, Some(test), &Stop::default(), |_| {}).unwrap().report()
}

fn soak<S: Subject>(subject: S, scenario: Scenario<S::Game>) -> Outcome {
    let out = tempfile::tempdir().unwrap();
    let repro =
        Box::new(|it: &Scenario<_>| format!("{} frames, faults {:?}", it.frames, it.only_faults));
    let (seed, inspect) = (scenario.seed, Box::new(|_: &mut Trial<_>| Ok(())));
    Soak { subject, scenario, out: out.path().to_owned(), repro, inspect }.run_seed(seed, &|| None)
}

fn three_machines(frames: u32) -> Scenario<Toy> {
    Scenario {
        peers: "1+1+1".parse().ok(),
        conditions: network(100, 0.0),
        ..Scenario::new(0, frames)
    }
}

#[test]
fn a_sound_game_passes_every_check() {
    for report in [sync_test(Bug::None, false), sync_test(Bug::None, true)] {
        assert!(report.ok && report.compared == 600, "{report:?}");
    }
    assert!(soak(Bug::None, three_machines(2_000)).report.ok);
}

#[test]
fn the_sync_test_names_the_phase_and_field_of_each_kind_of_bug() {
    let at_once =
        [Bug::CounterOutsideState, Bug::ReadsClock, Bug::IteratesHashMap, Bug::FirstRunDiffers];
    for bug in at_once.into_iter().chain([Bug::StaleCache, Bug::RemembersWrongPrediction]) {
        let report = sync_test(bug, false);
        let [desync] = &report.desyncs[..] else { panic!("{bug:?} was not caught") };
        assert_eq!(
            (desync.phase.as_deref(), &desync.fields[..]),
            (Some("weather"), &["weather".to_owned()][..])
        );
        assert!(desync.frame == BUG_FRAME || !at_once.contains(&bug), "{bug:?}: {}", desync.text);
        assert_eq!(report.exit_status(), 1);
    }
}

#[test]
fn the_plain_sync_test_catches_only_some_of_them() {
    assert_eq!(sync_test(Bug::CounterOutsideState, true).desyncs.len(), 1);
    assert!(sync_test(Bug::FirstRunDiffers, true).ok);
    assert!(sync_test(Bug::RemembersWrongPrediction, true).ok);
}

#[test]
fn a_soak_names_the_peer_and_phase_of_a_branch_on_the_local_seat() {
    let desync = soak(Bug::BranchesOnLocalSeat, three_machines(300)).report.desyncs.remove(0);
    assert_eq!(
        (desync.frame, desync.peer, desync.phase.as_deref()),
        (BUG_FRAME, Some(2), Some("weather"))
    );
    assert!(desync.text.contains("weather 0 != 1"), "{}", desync.text);
}

#[test]
fn a_report_says_when_the_phase_cannot_be_established() {
    let desync = soak(Bug::ReadsClock, three_machines(300)).report.desyncs.remove(0);
    assert_eq!((desync.frame, desync.peer, desync.phase), (BUG_FRAME, None, None));
    assert!(desync.text.contains("the phase cannot be established"), "{}", desync.text);
    assert_eq!(desync.fields, ["weather"]);
}

#[test]
fn a_bug_that_keeps_diverging_is_reported_and_shrunk_by_its_first_desync() {
    let Outcome { report, explanation, .. } = soak(Bug::BranchesOnLocalSeat, three_machines(3_000));
    assert!(report.desyncs.len() > 3 && report.desyncs.is_sorted_by_key(|desync| desync.frame));
    assert_eq!(report.error.unwrap(), "desync at frame 100 on peer 2, in phase weather");
    assert!(explanation.contains("in 100 frames"), "{explanation}");
}

#[test]
fn machines_that_all_go_wrong_alike_are_told_from_a_missed_desync() {
    let error = soak(Bug::RemembersRollingBack, three_machines(300)).report.error.unwrap();
    assert!(error.starts_with("unrepeatable: the machines agree on frame 100"), "{error}");
}

#[test]
fn a_soak_whose_bots_stand_still_fails_for_playing_nothing() {
    let outcome = soak(Bug::IdleBots, three_machines(2_000));
    assert!(outcome.report.error.unwrap().starts_with("played nothing"));
    assert!(outcome.explanation.contains("in 1800 frames"), "{}", outcome.explanation);
}

#[test]
fn a_soak_that_cannot_go_on_fails_as_hung() {
    let conditions = Conditions { loss_percent: 100.0, ..Conditions::default() };
    let error = soak(Bug::None, Scenario { conditions, ..three_machines(4) }).report.error.unwrap();
    assert!(error.starts_with("hung"), "{error}");
}

#[test]
fn a_panic_fails_a_soak_and_shrinks_to_about_its_frame() {
    let outcome = soak(Bug::PanicsAtFrame, three_machines(5_000));
    assert_eq!(outcome.report.error.as_deref(), Some("panic: the sky fell"));
    let frames: u32 = outcome.explanation.split(' ').find_map(|word| word.parse().ok()).unwrap();
    assert!((650..=701).contains(&frames), "{}", outcome.explanation);
}

#[test]
fn a_failure_under_chaos_shrinks_to_the_one_fault_that_causes_it() {
    let scenario = Scenario { chaos: true, ..three_machines(6_000) };
    assert!(scenario.faults().len() > 20);
    let outcome = soak(Bug::PanicsOnLeave, scenario);
    assert!(outcome.explanation.contains("with 1 faults"), "{}", outcome.explanation);
    let xml = junit(&[outcome]).unwrap();
    assert!(xml.contains(r#"<failure message="panic: nobody may leave">"#), "{xml}");
}

#[test]
fn a_seed_repeats_exactly_with_its_rollback_counts() {
    let run = |seed| {
        soak(Descent::default(), Scenario { chaos: true, ..Scenario::new(seed, 1_500) }).report
    };
    let report = run(3);
    assert!(report.ok && report.rollbacks > 0 && report.leaves > 0, "{report:?}");
    assert_eq!(report.to_json(), run(3).to_json());
    assert_ne!(report.rollbacks, run(4).rollbacks);
}

#[test]
fn chaos_in_which_joiners_meet_split_matches_is_clean() {
    for (seed, frames) in [(27, 3_300), (49, 2_400), (135, 4_300), (149, 1_900)] {
        let scenario = Scenario { chaos: true, ..Scenario::new(seed, frames) };
        let report = Trial::run(&Descent::default(), &scenario, &|| None).report(&scenario);
        assert_eq!(report.error, None, "seed {seed}");
    }
}

#[test]
fn a_spectator_whose_guest_came_and_went_across_a_split_is_not_waited_for() {
    let (peers, only_faults) = ("4+2+0+1".parse().ok(), Some(vec![36, 37]));
    let scenario = Scenario { peers, chaos: true, only_faults, ..Scenario::new(11_085, 4_931) };
    let faults: Vec<_> = scenario.faults().iter().map(|(_, fault)| fault.to_string()).collect();
    assert!(faults[0].ends_with("machine 2 has another player"), "{faults:?}");
    let report = Trial::run(&Descent::default(), &scenario, &|| None).report(&scenario);
    assert_eq!(report.error, None);
}

#[test]
fn the_oracle_catches_a_missed_desync_and_a_false_alarm() {
    let mut friends =
        Friends::with(Descent::default(), 1, "1+1", network(60, 0.0), |host, config| {
            config.options.fault = "tally.kills@90".parse().ok().filter(|_| host == 1);
        });
    friends.play(seconds(4));
    let mut judge = |reported: &[u32]| {
        let mut accounts = friends.accounts();
        assert_eq!(accounts[0].reported, [90]);
        accounts.iter_mut().for_each(|account| account.reported = reported.to_vec());
        oracle::judge::<Gloam>(&friends.subject.0, &accounts, false, || {}).unwrap().objection
    };
    assert_eq!(judge(&[90]), None);
    assert!(judge(&[]).unwrap().starts_with("missed desync: machine 1 went wrong at frame 90"));
    assert!(judge(&[91]).unwrap().starts_with("missed desync"));
    assert!(judge(&[89, 90]).unwrap().starts_with("false alarm"));
}

#[test]
fn the_oracle_catches_machines_that_confirmed_different_inputs() {
    let mut accounts = Vec::new();
    for round_trip_ms in [20, 200] {
        let mut friends = Friends::new("1+1", network(round_trip_ms, 0.0));
        friends.play(seconds(10));
        accounts.push(friends.accounts().remove(0));
    }
    for may_split in [false, true] {
        let objection = oracle::judge::<Gloam>(&Descent::default().0, &accounts, may_split, || {})
            .unwrap()
            .objection;
        assert!(objection.unwrap().contains("confirmed different inputs"));
    }
}

#[test]
fn a_recordings_inputs_play_the_same_on_other_machines_and_networks() {
    let mut friends = Friends::new("2+1", network(80, 3.0));
    friends.play(seconds(5));
    friends.join(2, 2);
    friends.play(seconds(5));
    friends.rig.crash(1);
    friends.play(seconds(5));
    let recording: Recording = friends.recording(0);
    let last = recording.frames(&recording.segments[0]).last().unwrap().unwrap();
    let (inputs, expected) =
        (Inputs::new(&recording).unwrap(), Some(format!("{:016x}", last.checksum)));
    assert_eq!((inputs.seats(), inputs.last_frame()), (5, last.frame));
    let options = Options { frames: Some(last.frame), ..Options::default() };
    let solo =
        Solo { subject: &friends.subject, seed: 9, players: 1, inputs: Some(&inputs), options };
    assert_eq!(
        synctest(solo.config(), None, &Stop::default(), |_| {}).unwrap().report().checksum,
        expected
    );
    let scenario =
        Scenario { chaos: true, inputs: Some(Arc::new(inputs)), ..Scenario::new(7, last.frame) };
    let report = soak(Descent::default(), scenario).report;
    assert_eq!((report.error, report.checksum), (None, expected));
}

#[test]
fn a_long_soak_keeps_the_states_of_only_its_latest_machines() {
    let scenario = Scenario { chaos: true, ..three_machines(30_000) };
    let trial = Trial::run(&Bug::None, &scenario, &|| None);
    let held = trial.machines.iter().filter(|it| it.game.simulation().is_some()).count();
    assert!(trial.machines.len() > 30 && held < 8, "{held} of {}", trial.machines.len());
    assert_eq!(trial.report(&scenario).compared, 30_000);
}

#[test]
fn a_trial_shows_life_while_the_oracle_judges_it() {
    let pulses = Cell::new(0);
    Trial::run(&Bug::None, &three_machines(2_000), &|| {
        pulses.update(|count| count + 1);
        None
    });
    assert!(pulses.get() > 3 * 2_000, "only {}", pulses.get());
}

#[test]
fn a_soaks_totals_are_those_of_its_end_whoever_has_crashed() {
    for seed in 0..12 {
        let scenario = Scenario { chaos: true, ..Scenario::new(seed, 6_000) };
        let trial = Trial::run(&Bug::None, &scenario, &|| None);
        let distance = |report: Report| report.gauges["distance"].as_u64().unwrap();
        let furthest = trial.machines.iter().map(|it| distance(it.game.report())).max();
        assert_eq!(Some(distance(trial.report(&scenario))), furthest, "seed {seed}");
    }
}
