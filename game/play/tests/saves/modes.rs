//! Siege and Arena, which take nothing from the saves and leave nothing in them.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use gloam_play::social::Presence;
use gloam_play::{Pilot, Seating};
use gloam_sim::{ClassKind, MatchOptions, Mode, Seat};
use rollback::transport::Connection;

use crate::evening::{Evening, Friend};

fn of_mode(mode: Mode) -> MatchOptions {
    MatchOptions { mode, ..MatchOptions::default() }
}

fn saved_files(friend: &Friend) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = ["profiles", "runs"].map(|name| friend.folder.path().join(name).read_dir());
    let paths = folders.into_iter().flatten().flatten().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The seat of a machine's first player, whatever they play.
fn seat_of(evening: &Evening, machine: usize) -> Option<Seat> {
    evening.machines[machine].view()?.seats[0]
}

fn presides(evening: &Evening, machine: usize) -> bool {
    seat_of(evening, machine).is_some_and(|seat| evening.state(0).master() == Some(seat))
}

#[test]
fn no_hero_or_run_is_read_changed_or_made() {
    for mode in [Mode::Siege, Mode::Arena] {
        let friends = [Friend::from_fixture(1), Friend::new()];
        let (before, veteran) = (friends.each_ref().map(saved_files), friends[0].hero());
        let mut evening = Evening::of(&friends.each_ref(), of_mode(mode), Pilot::Autoplay);
        assert_eq!(evening.hero(0).class(), veteran.class());
        assert_ne!(evening.hero(0).belongings, veteran.belongings);
        evening.pass(11.0);
        evening.machines[1].seat(0, None);
        evening.pass(1.0);
        evening.end();
        assert!(friends.each_ref().map(saved_files) == before, "{mode:?}");
    }
}

#[test]
fn a_profiles_player_who_drops_out_comes_back_as_the_same_fighter() {
    let friends = [Friend::new(), Friend::from_fixture(1)];
    let mut evening = Evening::of(&friends.each_ref(), of_mode(Mode::Arena), Pilot::Autoplay);
    let seat = evening.seat(1).unwrap();
    let damage = |it: &Evening| it.state(0).arena.fighters[seat.index()].damage;
    evening.until("a blow", |it| damage(it) > 0);
    evening.pass(1.0);
    evening.network.unplug(Connection(1));
    drop(evening.machines.pop());
    evening.join(&friends[1], vec![friends[1].seating(Pilot::Person)]);
    evening.until("the return", |it| it.seat(1).is_some());
    evening.pass(1.0);
    assert!(evening.seat(1) == Some(seat) && damage(&evening) > 0);
}

#[test]
fn a_second_claimant_is_told_and_plays_a_hero_until_the_chair_is_free() {
    let (friends, master) = ([(); 3].map(|()| Friend::new()), || Seating::master(ClassKind(2)));
    let mut evening = Evening::of(&[&friends[0]], of_mode(Mode::Siege), Pilot::Person);
    evening.join(&friends[1], vec![master()]);
    evening.until("a Master", |it| presides(it, 1));
    evening.join(&friends[2], vec![master()]);
    evening.until("the rival", |it| it.seat(2).is_some());
    evening.pass(1.0);
    assert!(presides(&evening, 1) && evening.hero(2).class() == ClassKind(2));
    assert_eq!(evening.machines[1].take_remarks(), [""; 0]);
    assert_eq!(
        evening.machines[2].take_remarks(),
        ["Another player is the Dungeon Master, so you play a hero."]
    );
    let doing = |it: &gloam_play::Running| Presence::of(&it.status(), it.view().as_ref()).doing;
    assert!(doing(&evening.machines[0]).starts_with("Siege at "));
    assert!(doing(&evening.machines[1]).starts_with("Dungeon Master at "));

    evening.machines[1].seat(0, Some(Seating::guest(ClassKind(1))));
    evening.until("the Master to step down", |it| it.seat(1).is_some());
    evening.machines[2].seat(0, Some(master()));
    evening.until("the rival to preside", |it| presides(it, 2));
    evening.end();
}

#[test]
fn a_claimant_in_a_mode_with_no_chair_is_told_and_plays_a_hero() {
    let friends = [(); 2].map(|()| Friend::new());
    let mut evening = Evening::of(&[&friends[0]], of_mode(Mode::Arena), Pilot::Person);
    evening.join(&friends[1], vec![Seating::master(ClassKind(0))]);
    evening.until("the claimant", |it| it.seat(1).is_some());
    evening.pass(1.0);
    assert_eq!(
        evening.machines[1].take_remarks(),
        ["Only a Siege has a Dungeon Master, so you play a hero."]
    );
}
