//! Getting into a match, and being kept out of one.

use std::sync::Arc;

use gloam_play::Gloam;
use gloam_sim::{Fx, Level, MonsterKind, Setup, State, spawn_monster};
use netcheck::{Rig, Subject};
use rollback::{Activity, Game, Identity, MemberId, Notice, Parting, Role, Seat};

use crate::friends::{Descent, Friends, millis, network, seconds};

fn refusal(friends: &mut Friends, host: usize) -> String {
    friends.wait("a refusal", |rig| rig.running().all(|machine| machine.host != host));
    let report = friends.report(host);
    assert_eq!(report.exit_status(), 2);
    report.error.unwrap()
}

#[test]
fn a_late_joiner_who_is_killed_comes_back_to_the_same_hero_and_loot() {
    let mut friends = Friends::new("1+1", network(100, 2.0));
    friends.play(seconds(30 * 60));
    friends.join(2, 1);
    friends.play(seconds(90));
    let (seat, before, gold) = (friends.status(2).seats[0], friends.hero(2), friends.gold(2));
    assert!(gold > 0 && before.kills > 0, "{before:?}");
    friends.rig.crash(2);
    friends.play(seconds(5));
    let kept = friends.state(0).character(gloam_sim::Seat(2));
    assert!(!friends.state(0).heroes[2].is_playing() && kept.belongings.gold >= gold);
    // A newcomer must not be given the seat that is being kept.
    friends.join(3, 1);
    friends.wait("the newcomer", Rig::is_whole);
    let mut config = friends.config(2, 1);
    config.seats = vec![friends.subject.arrival(1, 1)];
    friends.start(2, config);
    friends.wait("the return", Rig::is_whole);
    friends.play(millis(200));
    let after = friends.hero(2);
    assert!(after.is_playing());
    let worn = friends.state(2).belongings[2].equipment;
    assert_eq!(
        (friends.status(2).seats[0], after.class, worn),
        (seat, kept.class(), kept.belongings.equipment)
    );
    // Gold is shared, so some may have come since.
    assert!((kept.belongings.gold..kept.belongings.gold + 200).contains(&friends.gold(2)));
    friends.assert_clean();
}

#[test]
fn a_joiner_is_admitted_once_whenever_its_welcome_arrives() {
    for delay_ms in 0..100 {
        let mut friends = Friends::new("1+1+1", network(100, 0.0));
        friends.play(millis(delay_ms));
        friends.join(3, 1);
        friends.play(seconds(2));
        let report = friends.report(0);
        assert_eq!((report.joins, report.leaves), (1, 0), "after {delay_ms} ms");
    }
}

#[test]
fn other_content_is_refused_before_playing_and_both_builds_are_named() {
    let mut friends = Friends::new("1", network(60, 0.0));
    let mut content = (*friends.subject.0).clone();
    content.monsters[0].health += 1;
    let mut config = friends.config(1, 1);
    config.context = Arc::new(content);
    let builds =
        [&friends.subject.0, &config.context].map(|content| Gloam::build(content).to_string());
    friends.start(1, config);
    let error = refusal(&mut friends, 1);
    assert!(
        error.contains("content") && builds.iter().all(|build| error.contains(build)),
        "{error}"
    );
    assert_eq!(friends.game(1).frame(), None);
    friends.assert_clean();
    assert!(
        matches!(&friends.notices(0)[..], [Notice::TurnedAway(reason)] if reason.contains(&builds[1]))
    );
}

#[test]
fn a_join_at_the_largest_snapshot_survives_loss_and_an_interruption() {
    let subject = Descent::default();
    let setup = Setup::new((*subject.0).clone(), subject.setup(1));
    let (mut state, mut bytes, mut rng) =
        (State::new(&setup), Vec::new(), fastrand::Rng::with_seed(1));
    let exit = Level::generate(&setup, state.level_key(&setup)).exit;
    let mut scatter = || Fx::from_bits(rng.i32(-30_000..30_000));
    let mut near_exit = || gloam_sim::Vec3 { x: exit.x + scatter(), y: exit.y + scatter(), ..exit };
    while spawn_monster(&setup, &mut state, MonsterKind::default(), near_exit()).is_some() {}
    state.save(&mut bytes);
    assert!(bytes.len() > 300_000);

    let conditions =
        rollback::transport::Conditions { uplink_bytes_per_s: 125_000, ..network(100, 5.0) };
    let mut friends = Friends::with(subject, 1, "1+1", conditions, |_, config| {
        config.driver = Box::new(|_: rollback::Turn<Gloam>| gloam_sim::Input::default());
        if let Role::Host { resume, .. } = &mut config.role {
            *resume = Some((0, bytes.clone()));
        }
    });
    friends.play(seconds(1));
    let stalls = friends.report(0).stalls;
    friends.join(2, 1);
    friends.play(millis(900));
    assert!(friends.status(0).machines[2].is_joining);
    friends.split([&[2], &[0, 1]], Rig::cut);
    friends.play(seconds(4));
    friends.split([&[2], &[0, 1]], Rig::mend);
    let took = friends.wait("the retry", Rig::is_whole);
    assert!(took < seconds(8), "{took:?}");
    assert_eq!(friends.report(0).stalls, stalls);
    friends.assert_together();
}

#[test]
fn players_and_spectators_come_and_go_in_every_order() {
    // Each number is a host, which joins the first time that it is named and leaves the second.
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..40 {
        let mut order = [1, 1, 2, 2, 3, 3];
        rng.shuffle(&mut order);
        let mut friends = Friends::new("1", network(80, 2.0));
        for host in order {
            match friends.rig.on(host) {
                None => friends.join(host, usize::from(host == 1)),
                Some(machine) if rng.bool() => machine.game.leave(),
                Some(_) => friends.rig.crash(host),
            }
            friends.play(millis(rng.u64(..900)));
        }
        friends.assert_clean();
    }
}

#[test]
fn players_never_wait_for_a_spectator_and_it_comes_back_after_a_stall() {
    let mut friends = Friends::new("1+1+0", network(100, 2.0));
    friends.play(seconds(3));
    friends.rig.hitch(2, seconds(10));
    friends.play(seconds(11));
    friends.assert_clean();
    assert_eq!([0, 1].map(|host| friends.report(host).stalls), [0, 0]);
    assert!(friends.report(2).compared_with_peers > 150);
}

#[test]
fn a_host_with_no_seat_keeps_the_room_open_between_players() {
    let mut friends = Friends::new("0+1", network(60, 0.0));
    friends.play(seconds(20));
    let gold = friends.gold(1);
    friends.game(1).leave();
    friends.play(seconds(3));
    let frame = friends.confirmed(0);
    friends.play(seconds(60));
    assert_eq!(friends.confirmed(0), frame, "the match waits while nobody plays");
    friends.join(1, 1);
    friends.assert_clean();
    assert!(friends.gold(1) >= gold && friends.confirmed(0) > frame);
}

#[test]
fn a_sofa_seat_is_taken_and_left_in_an_online_match() {
    let mut friends = Friends::new("1+1", network(100, 2.0));
    let class = friends.subject.arrival(1, 2);
    friends.play(seconds(2));
    friends.game(1).seat(3, Some(&class)).unwrap();
    friends.play(seconds(3));
    assert_eq!(friends.status(1).seats, [Some(Seat(1)), None, None, Some(Seat(2))]);
    assert_eq!(friends.state(0).party().count(), 3);
    friends.game(1).seat(3, None).unwrap();
    friends.assert_clean();
    assert_eq!((friends.state(0).party().count(), friends.report(0).stalls), (2, 0));
}

#[test]
fn a_full_match_refuses_players_and_takes_spectators() {
    let mut friends = Friends::new("4+3", network(60, 0.0));
    friends.join(2, 2);
    assert!(refusal(&mut friends, 2).contains("no room"));
    friends.join(3, 1);
    friends.join(4, 0);
    friends.assert_clean();
    assert_eq!(friends.status(0).machines.len(), 4);
}

#[test]
fn a_locked_match_takes_back_only_those_who_were_in_it() {
    let mut friends = Friends::new("1+1", network(60, 0.0));
    friends.game(0).lock(true);
    friends.rig.crash(1);
    friends.play(seconds(2));
    friends.join(2, 0);
    assert!(refusal(&mut friends, 2).contains("locked"));
    friends.join(1, 1);
    friends.assert_clean();
}

#[test]
fn only_the_host_can_remove_a_player_and_they_stay_out() {
    let mut friends = Friends::new("1+1+1", network(60, 0.0));
    friends.play(seconds(1));
    friends.game(1).remove(MemberId(0));
    friends.game(0).remove(MemberId(2));
    assert!(refusal(&mut friends, 2).contains("removed"));
    friends.join(2, 1);
    assert!(refusal(&mut friends, 2).contains("removed"));
    friends.assert_clean();
    assert!(friends.notices(1).contains(&Notice::Left("peer 2".to_owned(), Parting::Removed)));
    assert_eq!(friends.status(1).machines.len(), 2);
}

#[test]
fn a_stranger_with_a_players_name_does_not_get_their_hero() {
    let mut friends = Friends::with(Descent::default(), 1, "1+1", network(60, 0.0), |_, config| {
        config.name = "<b>Warden\u{1b}[2J</b>\n".to_owned();
    });
    assert_eq!(friends.status(0).machines[1].name, "<b>Warden[2J</b>");
    friends.rig.crash(1);
    friends.play(seconds(2));
    let config = friends.config(1, 1);
    friends.start(
        1,
        rollback::Config {
            identity: Identity::random(),
            name: "<b>Warden[2J</b>".into(),
            ..config
        },
    );
    friends.assert_clean();
    assert_eq!(friends.status(1).seats[0], Some(Seat(2)));
}

#[test]
fn a_lobby_waits_until_the_host_begins() {
    let mut friends = Friends::new("1", network(60, 0.0));
    friends.rig.crash(0);
    let mut config = friends.config(0, 1);
    config.role = Role::host(friends.subject.setup(1), 8);
    friends.start(0, config);
    friends.join(1, 2);
    friends.play(seconds(5));
    assert_eq!(
        (friends.status(1).activity, friends.confirmed(1)),
        (Activity::Lobby { wait_for: 8 }, 0)
    );
    friends.game(1).say(b"ready".to_vec());
    friends.game(0).begin();
    friends.assert_together();
    let report = friends.report(1);
    assert_eq!((report.frames, report.joins), (friends.confirmed(1).into(), 0));
    assert!(
        friends
            .notices(0)
            .iter()
            .any(|it| matches!(it, Notice::Said { saying, .. } if saying == b"ready"))
    );
}
