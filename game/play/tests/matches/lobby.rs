//! The players that a lobby shows, and the party that it begins with.

use gloam_play::saves::{Choice, Saves};
use gloam_play::{Entrant, Plan, Seating};
use rollback::Activity;

use crate::pair::{CONTENT, Pair, class, in_god_mode};

/// A host from a terminal, and a joiner from the menu with nobody seated.
fn lobby(adjust: impl Fn(Plan) -> Plan) -> Pair {
    let mut pair = Pair::meeting(120, 5.0, in_god_mode(), |machine, plan| match machine {
        0 => plan,
        _ => adjust(Plan { asks_ready: true, seats: Vec::new(), ..plan }),
    });
    pair.pass(2_000);
    pair
}

/// The joiner's players, as the host sees them a second later.
fn shown(pair: &mut Pair) -> Vec<Entrant> {
    pair.pass(1_000);
    Entrant::all_of(&pair.machines[0].status().machines[1])
}

fn is_in_lobby(pair: &Pair) -> bool {
    matches!(pair.machines[0].status().activity, Activity::Lobby { .. })
}

#[test]
fn players_come_change_and_go_and_the_match_begins_when_the_last_person_is_ready() {
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::new(&folder, CONTENT.clone());
    let profile = saves.create_profile("Ash").unwrap().id;
    let mut pair = lobby(|plan| Plan { data_folder: Some(folder.path().into()), ..plan });
    let entrant =
        |local, class: &str| Entrant { local, class: class.into(), level: 1, ..Entrant::default() };
    assert_eq!(shown(&mut pair), []);
    let host = Entrant::all_of(&pair.machines[1].status().machines[0]);
    assert_eq!(host, [Entrant { is_ready: true, ..entrant(0, "marksman") }]);

    let joiner = &pair.machines[1];
    joiner.seat(0, Some(saves.seat(&profile, Choice::New(class("warrior"))).unwrap()));
    joiner.seat(1, Some(Seating::guest(class("warrior"))));
    joiner.seat(2, Some(Seating::master(class("sorcerer"))));
    joiner.seat(3, Some(Seating::companion(class("marksman"))));
    joiner.ready(0, true);
    let expected = [
        Entrant { name: "Ash".into(), is_ready: true, ..entrant(0, "warrior") },
        entrant(1, "warrior"),
        Entrant { is_master: true, ..entrant(2, "sorcerer") },
        Entrant { is_bot: true, is_ready: true, ..entrant(3, "marksman") },
    ];
    assert_eq!(shown(&mut pair), expected);

    pair.machines[1].seat(2, None);
    pair.machines[1].seat(1, Some(Seating::guest(class("sorcerer"))));
    assert_eq!(shown(&mut pair)[1..], [entrant(1, "sorcerer"), expected[3].clone()]);
    assert!(is_in_lobby(&pair));
    pair.machines[1].ready(1, true);
    pair.until("the first frame", |pair| pair.frame(0) > 0);
    let state = pair.machines[0].view().unwrap().current;
    let party = ["marksman", "warrior", "sorcerer", "marksman"].map(class);
    assert!(state.party().map(|(_, hero)| hero.class).eq(party));
    pair.pass(1_000);
    drop(pair);
    assert_eq!(saves.profile(&profile).unwrap().heroes[0].class, "warrior");
}

#[test]
fn a_machine_with_no_people_is_ready_when_it_says_so() {
    let mut pair = lobby(|plan| plan);
    assert!(is_in_lobby(&pair));
    pair.machines[1].ready(0, true);
    pair.pass(1_000);
    assert!(!is_in_lobby(&pair));
}

#[test]
fn a_choice_that_crosses_the_start_on_its_way_is_the_one_that_is_played_and_saved() {
    let mut crossed = 0;
    for delay_ms in (0..120).step_by(20) {
        let folder = tempfile::tempdir().unwrap();
        let saves = Saves::new(&folder, CONTENT.clone());
        let profile = saves.create_profile("Ash").unwrap().id;
        let mut pair = lobby(|plan| Plan { seats: vec![Seating::guest(class("warrior"))], ..plan });
        pair.machines[0].begin();
        pair.pass(delay_ms);
        pair.machines[1]
            .seat(0, Some(saves.seat(&profile, Choice::New(class("sorcerer"))).unwrap()));
        pair.until("the first frame", |pair| pair.frame(0) > 0);
        crossed += usize::from(pair.hero(0, 1).class == class("warrior"));
        pair.pass(2_000);
        assert_eq!(pair.hero(0, 1).class, class("sorcerer"), "after {delay_ms} ms");
        drop(pair);
        assert_eq!(saves.profile(&profile).unwrap().heroes[0].class, "sorcerer");
    }
    assert!(crossed > 0);
}
