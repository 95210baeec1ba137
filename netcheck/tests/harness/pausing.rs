//! A match stands still while every machine with seats wishes it.

use std::time::Duration;

use netcheck::soak::{PauseOracle, Scenario, Sighting, Trial};
use rollback::transport::Conditions;
use rollback::{Frame, Notice, Parting, Status};

use crate::friends::{Friends, millis, network, seconds};
use crate::toy::Bug;

/// A match that has run for three seconds, and been paused by these hosts for two.
fn paused(peers: &str, conditions: Conditions, hosts: &[usize]) -> Friends {
    let mut friends = Friends::new(peers, conditions);
    friends.play(seconds(3));
    wish(&mut friends, hosts, true);
    friends.play(seconds(2));
    friends
}

fn wish(friends: &mut Friends, hosts: &[usize], wants_pause: bool) {
    hosts.iter().for_each(|&host| friends.rig.pause(host, wants_pause));
}

/// Checks that for `time` every running machine stays paused on one confirmed frame, hearing all.
#[track_caller]
fn assert_resting(friends: &mut Friends, time: Duration) -> Frame {
    let frame = friends.rig.running().next().unwrap().game.frame().unwrap();
    for _ in 0..time.as_millis() / 100 {
        friends.play(millis(100));
        for Sighting { status, .. } in friends.rig.sightings() {
            assert_eq!((status.is_paused, status.frame, status.confirmed), (true, frame, frame));
            assert_eq!(status.machines.len(), friends.rig.running().count());
            assert!(status.machines.iter().all(|it| it.silence < millis(300)), "{status:?}");
        }
    }
    frame
}

#[test]
fn a_local_match_stops_at_once_and_plays_as_if_it_had_not() {
    let [mut plain, mut broken] = [(); 2].map(|()| Friends::new("2", network(0, 0.0)));
    for _ in 0..5 {
        broken.play(millis(730));
        let frame = broken.confirmed(0);
        broken.rig.pause(0, true);
        assert_eq!(assert_resting(&mut broken, seconds(10)), frame);
        broken.rig.pause(0, false);
        broken.play(millis(100));
        assert!((frame + 5..=frame + 7).contains(&broken.confirmed(0)));
    }
    let (last, report) = (broken.confirmed(0), broken.report(0));
    assert!(report.longest_pause_ms < 20 && report.stalls == 0, "{report:?}");
    plain.wait("the same frame", |rig| rig.machines[0].game.confirmed() == Some(last));
    assert!(plain.game(0).recording() == broken.game(0).recording());
}

#[test]
fn it_takes_every_player_to_pause_and_one_to_go_on_and_spectators_have_no_say() {
    let mut friends = paused("1+2+1+0", network(100, 5.0), &[0, 1, 3]);
    let wishes = |it: Status| it.machines.iter().map(|it| it.wants_pause).collect::<Vec<_>>();
    for host in 0..4 {
        assert!(!friends.status(host).is_paused);
        assert_eq!(wishes(friends.status(host)), [true, true, false, true]);
    }
    friends.assert_together();
    wish(&mut friends, &[3], false);
    wish(&mut friends, &[2], true);
    friends.play(seconds(1));
    assert_resting(&mut friends, seconds(3));
    wish(&mut friends, &[1], false);
    friends.assert_clean();
}

#[test]
fn a_long_pause_on_a_bad_network_drops_nobody_and_carries_chat_and_pings() {
    // Repeats come later than sequence numbers last.
    let (duplicate_percent, duplicate_delay_ms, jitter_ms) = (10.0, 5_000, 30);
    let conditions =
        Conditions { duplicate_percent, duplicate_delay_ms, jitter_ms, ..network(160, 15.0) };
    let mut friends = paused("1+1+1", conditions, &[0, 1, 2]);
    let before = [0, 1, 2].map(|host| friends.report(host));
    friends.game(2).say(b"tea".to_vec());
    assert_resting(&mut friends, seconds(120));
    for (host, before) in before.iter().enumerate() {
        let after = friends.report(host);
        assert_eq!(
            (after.stalls, after.longest_pause_ms),
            (before.stalls, before.longest_pause_ms)
        );
        assert!(friends.notices(host).iter().any(|it| matches!(it, Notice::Said { .. })));
        let mut others = friends.status(host).machines.into_iter().filter(|it| !it.is_local);
        assert!(others.all(|it| (160.0..230.0).contains(&it.round_trip_ms)));
    }
    wish(&mut friends, &[0], false);
    friends.assert_clean();
}

#[test]
fn stopping_and_going_on_bring_no_burst_no_stall_and_no_deeper_rollback() {
    for round_trip_ms in [0, 100, 300] {
        let mut friends = Friends::new("1+1+1", network(round_trip_ms, 0.0));
        let worst = |friends: &Friends| {
            let readings = friends.rig.running().flat_map(|it| it.game.readings());
            readings.fold((0, 0), |all, it| (all.0.max(it.rollback_frames), all.1 + it.stalls))
        };
        friends.play(seconds(20));
        let (usual_depth, _) = worst(&friends);
        wish(&mut friends, &[0, 1], true);
        for host in [2, 0, 1] {
            wish(&mut friends, &[0, 1, 2], true);
            friends.play(seconds(1));
            assert_resting(&mut friends, seconds(1));
            wish(&mut friends, &[host], false);
            for _ in 0..90 {
                let before = [0, 1, 2].map(|host| friends.status(host).frame);
                friends.play(millis(16));
                let after = [0, 1, 2].map(|host| friends.status(host).frame);
                assert!(before.iter().zip(after).all(|(before, after)| after - before <= 1));
            }
            let (depth, stalls) = worst(&friends);
            assert!(depth <= usual_depth + 1, "{depth} > {usual_depth} at {round_trip_ms} ms");
            assert_eq!(stalls, 0);
        }
        friends.assert_clean();
    }
}

#[test]
fn a_pause_outlasts_a_quit_and_the_coordinators_crash() {
    let mut friends = paused("1+1+1+1+0", network(80, 5.0), &[0, 1, 2, 3]);
    let frame = assert_resting(&mut friends, seconds(1));
    friends.game(2).leave();
    friends.play(seconds(1));
    friends.rig.crash(0);
    friends.play(seconds(3));
    assert_eq!(assert_resting(&mut friends, seconds(3)), frame);
    assert!(friends.notices(3).contains(&Notice::Left("peer 0".into(), Parting::Lost)));
    wish(&mut friends, &[3], false);
    friends.assert_clean();
    assert_eq!(friends.state(1).party().count(), 2);
}

#[test]
fn the_match_pauses_when_its_only_objector_goes() {
    let mut friends = paused("1+1+1", network(80, 5.0), &[1, 2]);
    friends.rig.crash(0);
    friends.play(seconds(3));
    assert_resting(&mut friends, seconds(2));
    wish(&mut friends, &[1], false);
    friends.assert_clean();
}

#[test]
fn newcomers_and_changes_of_seat_wait_for_the_end_of_a_pause() {
    let mut friends = paused("2+1", network(80, 5.0), &[0, 1]);
    let (frame, guest) = (friends.confirmed(0), friends.config(1, 1).seats.remove(0));
    friends.join(2, 1);
    friends.game(1).seat(1, Some(&guest)).unwrap();
    friends.game(0).seat(1, None).unwrap();
    friends.play(seconds(2));
    assert_eq!(assert_resting(&mut friends, seconds(3)), frame);
    let seats = |it: Status| it.machines.iter().map(|it| it.seats.len()).collect::<Vec<_>>();
    assert_eq!(seats(friends.status(2)), [2, 1, 0]);
    wish(&mut friends, &[0], false);
    friends.assert_clean();
    assert_eq!(seats(friends.status(2)), [1, 2, 1]);
}

#[test]
fn a_match_that_splits_in_a_pause_is_one_again_and_still_paused() {
    let mut friends = paused("1+1+1", network(80, 0.0), &[0, 1, 2]);
    let frame = friends.confirmed(0);
    for set in [netcheck::Rig::cut, netcheck::Rig::mend] {
        friends.split([&[0], &[1, 2]], set);
        friends.play(seconds(4));
    }
    assert_eq!(assert_resting(&mut friends, seconds(2)), frame);
    wish(&mut friends, &[1], false);
    friends.assert_clean();
}

#[test]
fn the_oracle_catches_each_way_of_getting_a_pause_wrong() {
    let objection = |hosts: &[usize], falsify: fn(&mut Sighting)| {
        let (mut friends, mut oracle) =
            (paused("1+1", network(60, 0.0), hosts), PauseOracle::default());
        (0..30).find_map(|_| {
            friends.play(millis(100));
            let mut sightings = friends.rig.sightings();
            falsify(&mut sightings[1]);
            oracle.look(friends.rig.now(), &sightings).err()
        })
    };
    assert_eq!([objection(&[0], |_| {}), objection(&[0, 1], |_| {})], [None, None]);
    type Spoil = fn(&mut Sighting);
    let cases: [(&[usize], Spoil, &str); 4] = [
        (&[0], |it| it.wants_pause = true, "ran on to"),
        (&[0, 1], |it| it.wants_pause = false, "machine 1 is paused against its wish"),
        (&[0, 1], |it| it.status.confirmed -= 1, "a prediction"),
        (&[0, 1], |it| (it.status.frame, it.status.confirmed) = (7, 7), "and machine 1 on 7"),
    ];
    for (hosts, falsify, words) in cases {
        assert!(objection(hosts, falsify).is_some_and(|it| it.contains(words)), "{words}");
    }
}

#[test]
fn chaos_with_pauses_in_it_is_clean() {
    for seed in 0..4 {
        let scenario = Scenario { chaos: true, ..Scenario::new(seed, 4_000) };
        assert!(scenario.faults().iter().any(|(_, it)| it.to_string().contains("wish to pause")));
        let report = Trial::run(&Bug::None, &scenario, &|| None).report(&scenario);
        assert_eq!(report.error, None, "seed {seed}");
    }
}
