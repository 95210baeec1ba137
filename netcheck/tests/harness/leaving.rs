//! Quitting, crashing and splitting: the rest agree on the frame, and play on.

use gloam_sim::{Angle, Input};
use netcheck::Rig;
use rollback::limits::{PREDICTION_FRAMES, TICK};
use rollback::{Notice, Parting, RosterEvent, Turn};

use crate::friends::{Descent, Friends, millis, network, seconds};

/// The frames on which a machine saw a seat given up.
fn leave_frames(friends: &mut Friends, host: usize) -> Vec<u32> {
    let recording = friends.recording(host);
    let frames = recording.frames(&recording.segments[0]).map(Result::unwrap);
    let leaves =
        frames.filter(|it| it.tick.roster.iter().any(|it| matches!(it, RosterEvent::Leave { .. })));
    leaves.map(|recorded| recorded.frame).collect()
}

#[test]
fn survivors_agree_on_the_leave_whatever_part_of_the_last_inputs_each_got() {
    for gap in 0..=PREDICTION_FRAMES {
        for (dying, starved, lead_in) in
            [(2, 1, 2_000), (2, 0, 2_000), (0, 1, 2_000), (0, 2, 0), (2, 0, 0)]
        {
            let mut friends = Friends::new("1+1+1", network(60, 0.0));
            friends.play(millis(lead_in));
            // The dying machine hears nobody, so it cannot ask for a relay.
            (0..3).for_each(|from| friends.rig.cut(from, dying));
            friends.rig.cut(dying, starved);
            friends.play(TICK * gap);
            friends.rig.crash(dying);
            friends.assert_clean();
            let [a, b] =
                [starved, 3 - dying - starved].map(|host| leave_frames(&mut friends, host));
            assert!(a.len() == 1 && a == b, "gap {gap}, {dying} to {starved}: {a:?} and {b:?}");
            assert!(
                (0..3).all(|host| !friends.notices(host).contains(&Notice::Rejoined)),
                "gap {gap}"
            );
        }
    }
}

#[test]
fn the_next_in_line_takes_over_from_a_dead_host_and_takes_it_back() {
    let mut friends = Friends::new("1+1+1", network(100, 2.0));
    friends.play(seconds(5));
    friends.rig.crash(0);
    friends.assert_clean();
    assert!(friends.notices(1).contains(&Notice::Coordinating));
    assert!(friends.report(2).longest_pause_ms < 1_500);
    friends.join(0, 1);
    friends.assert_clean();
    assert_eq!(friends.status(0).seats[0], Some(rollback::Seat(0)));
}

#[test]
fn one_plays_on_when_two_die_at_once_and_takes_both_back() {
    let mut friends = Friends::new("1+1+1", network(100, 2.0));
    friends.play(seconds(5));
    [0, 1].into_iter().for_each(|host| friends.rig.crash(host));
    friends.assert_clean();
    let alone = friends.report(2);
    assert_eq!((alone.leaves, alone.compared), (2, alone.frames), "it checks itself when alone");
    [0, 1].into_iter().for_each(|host| friends.join(host, 1));
    friends.assert_clean();
}

#[test]
fn a_join_survives_the_coordinators_death_at_any_point() {
    for delay_ms in (0..900).step_by(20) {
        let mut friends = Friends::new("1+1+1", network(100, 2.0));
        friends.play(seconds(1));
        friends.join(3, 1);
        friends.play(millis(delay_ms));
        friends.rig.crash(0);
        friends.assert_clean();
        assert_eq!(friends.state(1).party().count(), 3, "after {delay_ms} ms");
    }
}

#[test]
fn a_second_death_during_the_agreement_is_survived_too() {
    for delay_ms in (950..1_350).step_by(15) {
        let mut friends = Friends::new("1+1+1+1", network(100, 5.0));
        friends.play(seconds(1));
        friends.rig.crash(0);
        friends.play(millis(delay_ms));
        friends.rig.crash(1);
        friends.assert_clean();
        assert_eq!(
            leave_frames(&mut friends, 2),
            leave_frames(&mut friends, 3),
            "after {delay_ms} ms"
        );
    }
}

#[test]
fn quitting_never_stalls_the_others_even_from_far_away() {
    for leaver in 0..3 {
        let mut friends = Friends::new("1+1+1", network(250, 2.0));
        friends.play(seconds(5));
        let stayer = (leaver + 1) % 3;
        let stalls = friends.report(stayer).stalls;
        friends.game(leaver).leave();
        friends.play(seconds(1));
        friends.assert_clean();
        assert_eq!(friends.report(stayer).stalls, stalls);
        assert!(
            friends
                .notices(stayer)
                .contains(&Notice::Left(format!("peer {leaver}"), Parting::Quit))
        );
    }
}

#[test]
fn each_seat_of_a_machine_that_drops_keeps_its_own_hero_and_inputs() {
    for (peers, dropped) in [("3+1", 0), ("2+2", 1), ("2+1+1", 0)] {
        // Each player faces a way of their own.
        let driver = |host: usize| {
            Box::new(move |it: Turn<_>| {
                Input::aiming(Angle((1 + host * 4 + it.local) as u16 * 1_000), 0)
            })
        };
        let mut friends =
            Friends::with(Descent::default(), 1, peers, network(80, 2.0), |host, config| {
                config.driver = driver(host);
            });
        let heroes = |friends: &mut Friends| {
            let party = friends.state(1 - dropped).party();
            party.map(|(seat, hero)| (seat, hero.class, hero.yaw)).collect::<Vec<_>>()
        };
        friends.play(seconds(2));
        let (before, seats) = (heroes(&mut friends), friends.status(dropped).seats);
        assert!(before.is_sorted_by(|a, b| a.2.0 < b.2.0) && before.len() == 4, "{before:?}");
        friends.rig.crash(dropped);
        friends.play(seconds(3));
        let mut config = friends.config(dropped, seats.iter().flatten().count());
        config.driver = driver(dropped);
        friends.start(dropped, config);
        friends.assert_clean();
        assert_eq!((heroes(&mut friends), friends.status(dropped).seats), (before, seats));
    }
}

#[test]
fn a_split_match_plays_on_apart_and_the_lesser_side_joins_the_greater() {
    let splits: [[&[usize]; 2]; 3] = [[&[0, 1, 2], &[3]], [&[1, 2, 3], &[0]], [&[0, 3], &[1, 2]]];
    for sides @ [winners, losers] in splits {
        let mut friends = Friends::new("1+1+1+1", network(100, 2.0));
        friends.play(seconds(5));
        friends.split(sides, Rig::cut);
        friends.play(seconds(60));
        for host in 0..4 {
            let others = if winners.contains(&host) { losers } else { winners };
            assert_eq!(friends.status(host).missing.len(), others.len());
            assert!(friends.confirmed(host) > 63 * 60, "machine {host} played on");
        }
        // What the winners' world has is all that there will be.
        let gold = |friends: &mut Friends| {
            losers.iter().map(|&it| friends.state(winners[0]).belongings[it].gold).sum::<u32>()
        };
        let kept = gold(&mut friends);
        friends.split(sides, Rig::mend);
        friends.wait("one match", Rig::is_whole);
        assert_eq!(gold(&mut friends), kept);
        friends.assert_clean();
        for host in 0..4 {
            assert_eq!(friends.notices(host).contains(&Notice::Rejoined), losers.contains(&host));
            assert!(friends.status(host).missing.is_empty());
        }
    }
}

#[test]
fn one_who_steps_out_holds_nobody_up_and_steps_in_to_the_same_seat() {
    for (peers, away) in [("1+1", 1), ("1+1+1", 2), ("1+1+1", 0)] {
        let mut friends = Friends::new(peers, network(100, 2.0));
        friends.play(seconds(3));
        let (seat, other) = (friends.status(away).seats[0], usize::from(away == 0));
        assert!(friends.game(away).step_out());
        friends.play(seconds(10));
        let report = friends.report(other);
        assert!(report.leaves == 1 && report.longest_pause_ms < 300, "{peers}: {report:?}");
        friends.game(away).step_in();
        friends.assert_clean();
        assert_eq!((friends.status(away).seats[0], friends.report(other).joins), (seat, 1));
    }
}

#[test]
fn one_who_is_alone_has_nobody_to_leave_the_match_to() {
    let mut friends = Friends::new("1", network(0, 0.0));
    assert!(!friends.game(0).step_out());
    friends.assert_clean();
}
