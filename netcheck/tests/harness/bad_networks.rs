//! Broken paths, slow clocks and late packets.

use std::sync::Arc;

use gloam_play::Gloam;
use gloam_sim::{ACT_FLOORS, TOWN_FLOOR};
use netcheck::Rig;
use rollback::replay::Player;
use rollback::transport::Conditions;
use rollback::{Config, Cue, Game, Seat};

use crate::friends::{Descent, Friends, millis, network, seconds};

#[test]
fn a_blocked_pair_is_relayed_and_links_that_work_stay_direct() {
    let mut friends = Friends::new("1+1+1", network(60, 2.0));
    let relayed = |friends: &mut Friends| {
        [0, 1, 2].map(|host| {
            friends.status(host).machines.iter().map(|it| it.is_relayed).collect::<Vec<_>>()
        })
    };
    friends.play(seconds(2));
    friends.split([&[0], &[2]], Rig::cut);
    friends.play(seconds(20));
    assert_eq!(relayed(&mut friends), [[false, false, true], [false; 3], [true, false, false]]);
    friends.assert_clean();
    assert_eq!(friends.report(0).leaves, 0);
    friends.split([&[0], &[2]], Rig::mend);
    friends.play(seconds(1));
    assert_eq!(relayed(&mut friends), [[false; 3]; 3]);
}

#[test]
fn a_joiner_who_cannot_reach_the_host_gets_in_through_another_player() {
    let mut friends = Friends::new("1+1", network(60, 2.0));
    friends.split([&[0], &[2]], Rig::cut);
    friends.join(2, 1);
    friends.assert_clean();
    assert!(friends.status(2).machines[0].is_relayed);
}

#[test]
fn a_slow_and_distant_joiner_still_gets_its_seat() {
    let mut friends = Friends::new("1+1", network(20, 0.0));
    for (host, round_trip_ms) in [(2, 320), (3, 200)] {
        let config = friends.config(host, 1);
        friends.rig.start(host, config, network(round_trip_ms, 5.0)).unwrap().clock_rate = 0.97;
        friends.assert_clean();
    }
}

#[test]
fn a_handshake_that_is_cut_for_long_is_finished_afterwards() {
    let mut friends = Friends::new("1", network(60, 0.0));
    friends.split([&[0], &[1]], Rig::cut);
    friends.join(1, 1);
    friends.play(seconds(25));
    friends.split([&[0], &[1]], Rig::mend);
    friends.assert_clean();
}

#[test]
fn one_direction_lost_for_half_a_second_recovers_every_time() {
    for peers in ["1+1", "1+1+1"] {
        let mut friends = Friends::new(peers, network(100, 2.0));
        for outage in 0..40 {
            let (from, to) = (outage % 2, 1 - outage % 2);
            friends.play(millis(300 + 37 * outage as u64));
            friends.rig.cut(from, to);
            friends.play(millis(500));
            friends.rig.mend(from, to);
        }
        friends.assert_clean();
        assert_eq!(friends.report(0).leaves, 0);
    }
}

#[test]
fn a_slow_peer_with_hitches_is_kept_and_rollbacks_stay_balanced() {
    let mut friends = Friends::new("1", network(100, 0.0));
    let config = friends.config(1, 1);
    friends.rig.start(1, config, friends.conditions).unwrap().clock_rate = 0.97;
    for _ in 0..120 {
        friends.play(seconds(5));
        friends.rig.hitch(1, millis(200));
    }
    friends.assert_clean();
    let reports = [0, 1].map(|host| friends.report(host));
    assert_eq!((reports[0].leaves, reports[0].stalls), (0, 0));
    let [fast, slow] = reports.map(|report| {
        let depths = (1..).zip(&report.network[0].rollback_depths);
        depths.map(|(depth, count)| depth * count).sum::<u64>() as f32 / report.rollbacks as f32
    });
    assert!((fast - slow).abs() < 2.0, "mean depths of {fast} and {slow}");
}

#[test]
fn input_delay_follows_the_round_trip_unless_it_is_fixed() {
    let delay = |round_trip_ms, fixed| {
        let mut friends = Friends::with(
            Descent::default(),
            1,
            "1+1",
            network(round_trip_ms, 0.0),
            |_, config| {
                config.options.input_delay = fixed;
            },
        );
        friends.play(seconds(5));
        friends.status(0).input_delay
    };
    assert_eq!([delay(0, None), delay(0, Some(3)), delay(300, Some(1))], [0, 3, 1]);
    assert!((4..=5).contains(&delay(300, None)));
}

#[test]
fn fifty_floors_and_epochs_with_late_duplicates_end_on_the_same_floor() {
    let mut content = (*Descent::default().0).clone();
    content.monsters.iter_mut().for_each(|monster| monster.health = 1);
    let conditions =
        Conditions { duplicate_percent: 20.0, duplicate_delay_ms: 2_000, ..network(150, 3.0) };
    let mut friends = Friends::with(Descent(Arc::new(content)), 1, "1+1+1", conditions, |_, _| {});
    let guest = netcheck::Subject::arrival(&friends.subject, 1, 0);
    for change in 1..=50 {
        // The roster changes just as the party goes down, while that tick is still a prediction.
        let state = |rig: &Rig<Gloam>| rig.machines[0].game.simulation().unwrap().state().run;
        let is_about_to_descend = |rig: &Rig<_>| (1..12).contains(&state(rig).countdown_ticks);
        let is_going = friends.rig.run_until(seconds(600), is_about_to_descend);
        let left = state(&friends.rig).floor;
        assert!(is_going, "stuck on floor {left}");
        friends
            .game(usize::from(change % 4 < 2))
            .seat(1, Some(&guest).filter(|_| change % 2 == 0))
            .unwrap();
        friends.play(seconds(2));
        let is_after_a_boss = left != TOWN_FLOOR && left.is_multiple_of(ACT_FLOORS);
        let next = if is_after_a_boss { TOWN_FLOOR } else { friends.state(0).progress.deepest };
        assert!(left == TOWN_FLOOR || is_after_a_boss || next == left + 1);
        assert_eq!([0, 1, 2].map(|host| friends.state(host).run.floor), [next; 3]);
    }
    friends.assert_clean();
    assert_eq!(friends.report(0).leaves, 0);
}

#[test]
fn the_confirmed_events_are_those_of_a_replay_however_many_were_mispredicted() {
    let with_cues = |_, config: &mut Config<Gloam>| config.options.cues = true;
    let mut friends = Friends::with(Descent::default(), 1, "1+1", network(250, 10.0), with_cues);
    let (mut confirmed, mut cancelled) = (Vec::new(), 0);
    for second in 0..60 {
        if second == 20 {
            friends.join(2, 1);
        }
        friends.play(seconds(1));
        confirmed.extend(friends.game(1).take_confirmed());
        cancelled +=
            friends.game(1).take_cues().iter().filter(|it| matches!(it, Cue::Cancel(_))).count();
    }
    assert!(cancelled > 0, "nothing was mispredicted");
    assert!(confirmed.iter().all(|it| it.seats == [Some(Seat(1)), None, None, None]));

    let mut replay =
        Player::<Gloam>::new(&friends.subject.0.clone(), friends.recording(1)).unwrap();
    let mut replayed = Vec::new();
    for frame in 1..=friends.confirmed(1) {
        replay.seek(frame).unwrap();
        replayed.extend_from_slice(replay.simulation().game().events());
    }
    assert!(confirmed.into_iter().map(|it| it.event).eq(replayed));
}
