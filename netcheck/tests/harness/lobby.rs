//! What machines tell each other before a match begins.

use gloam_play::Arrival;
use gloam_sim::ClassKind;
use netcheck::{Rig, Subject};
use rollback::limits::CARD_BYTES;
use rollback::transport::Conditions;
use rollback::{Activity, Role};

use crate::friends::{Friends, millis, network, seconds};

/// Machines that applied for so many seats each, none of them ready.
fn lobby(seats: &[usize], wait_for: u8, conditions: Conditions) -> Friends {
    let mut friends = Friends::new("1", conditions);
    friends.rig = Rig::new(0);
    for (host, &seats) in seats.iter().enumerate() {
        let mut config = friends.config(host, seats);
        if host == 0 {
            config.role = Role::host(friends.subject.setup(1), wait_for);
        }
        friends.start(host, config);
        friends.game(host).ready(false);
        friends.play(seconds(2));
    }
    friends
}

fn sit(friends: &mut Friends, host: usize, local: usize, class: Option<u16>) {
    let arrival = class.map(|class| Arrival::Guest(ClassKind(class)));
    friends.game(host).seat(local, arrival.as_ref()).unwrap();
}

#[test]
fn everyone_sees_the_latest_cards_and_real_round_trips_through_loss() {
    let conditions = Conditions { reorder_percent: 20.0, ..network(120, 20.0) };
    let mut friends = lobby(&[1, 1], 8, conditions);
    for turn in 0..40 {
        friends.game(0).show(vec![turn % 2]).unwrap();
        friends.game(1).show(vec![turn; usize::from(39 - turn)]).unwrap();
        friends.play(millis(30));
    }
    friends.join(2, 0);
    friends.game(2).show(vec![7; CARD_BYTES]).unwrap();
    assert!(friends.game(2).show(vec![8; CARD_BYTES + 1]).unwrap_err().contains("1024 bytes"));
    friends.play(seconds(4));
    for host in 0..3 {
        let machines = friends.status(host).machines;
        let cards: Vec<_> = machines.iter().map(|it| it.card.clone()).collect();
        assert_eq!(cards, [vec![1], vec![], vec![7; CARD_BYTES]]);
        let mut others = machines.iter().filter(|it| !it.is_local);
        assert!(others.all(|it| (115.0..175.0).contains(&it.round_trip_ms)), "{machines:?}");
    }
    friends.game(0).begin();
    friends.assert_clean();
    assert!(friends.report(2).sent_bytes_per_s < 5_000, "a card is not sent once it is held");
}

#[test]
fn a_lobby_counts_only_the_machines_that_are_ready() {
    let mut friends = lobby(&[1, 1, 1], 2, network(60, 5.0));
    friends.game(1).ready(true);
    friends.play(seconds(5));
    let status = friends.status(2);
    assert_eq!(status.activity, Activity::Lobby { wait_for: 2 });
    assert!(status.machines.iter().map(|it| it.is_ready).eq([false, true, false]));
    friends.game(2).ready(true);
    friends.assert_clean();
}

#[test]
fn the_match_begins_at_once_with_the_seats_chosen_just_before_the_last_was_ready() {
    for loss_percent in [0.0, 10.0, 20.0] {
        let mut friends = lobby(&[1, 1, 0, 2], 4, network(100, loss_percent));
        sit(&mut friends, 1, 0, Some(1));
        friends.play(millis(500));
        for (host, local, class) in [(1, 0, Some(3)), (2, 1, Some(2)), (3, 0, None), (3, 1, None)] {
            sit(&mut friends, host, local, class);
        }
        (0..4).for_each(|host| friends.game(host).ready(true));
        let took = friends.wait("frame 1", |rig| rig.machines[0].game.frame() > Some(0));
        assert!(took < seconds(1), "{took:?}");
        let classes: Vec<_> = friends.state(0).party().map(|(_, hero)| hero.class.0).collect();
        assert_eq!(classes, [0, 3, 2]);
        friends.assert_clean();
    }
}

#[test]
fn seats_taken_and_given_up_in_a_lobby_count_when_the_next_machine_applies() {
    let mut friends = lobby(&[4, 0], 8, network(60, 0.0));
    (0..4).for_each(|local| sit(&mut friends, 1, local, Some(0)));
    friends.play(seconds(1));
    friends.join(2, 1);
    friends.play(seconds(2));
    assert!(friends.report(2).error.unwrap().contains("the match is full"));
    sit(&mut friends, 0, 3, None);
    friends.join(2, 1);
    friends.play(seconds(2));
    assert!(friends.status(1).machines.iter().map(|it| it.seats_wanted).eq([3, 4, 1]));
}

#[test]
fn an_overbooked_lobby_seats_its_earliest_machines_and_the_rest_as_seats_come_free() {
    let mut friends = lobby(&[0, 0, 0], 8, network(60, 0.0));
    (0..9).for_each(|player| sit(&mut friends, player / 3, player % 3, Some(0)));
    friends.play(seconds(1));
    friends.game(0).begin();
    friends.assert_clean();
    assert!(friends.status(0).machines.iter().map(|it| it.seats.len()).eq([3, 3, 2]));
    sit(&mut friends, 0, 2, None);
    friends.assert_clean();
    assert!(friends.status(0).machines.iter().map(|it| it.seats.len()).eq([2, 3, 3]));
}
