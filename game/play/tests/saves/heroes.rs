//! Heroes going in and out of matches.

use std::sync::atomic::Ordering;

use gloam_play::saves::Choice;
use gloam_play::{Pilot, Seating};
use gloam_sim::{ClassKind, Command, ItemOrder, TOWN_FLOOR};
use rollback::transport::Connection;

use crate::evening::{Evening, Friend, in_god_mode, timeless};

fn gold(evening: &Evening, machine: usize) -> u32 {
    evening.hero(machine).belongings.gold
}

/// A guest machine's connections, in both directions.
fn links_of(guest: u64) -> [(Connection, Connection); 2] {
    [(Connection(0), Connection(guest)), (Connection(guest), Connection(0))]
}

#[test]
fn a_hero_brought_to_a_match_under_way_is_the_same_everywhere_and_rides_in_no_datagram() {
    let largest = bring_a_hero(0.0);
    assert!(largest < 300, "a datagram of {largest} bytes");
    // Here a machine may not yet have said that it holds the hero, and is sent them whole.
    bring_a_hero(15.0);
}

/// Returns the size of the largest datagram.
fn bring_a_hero(loss_percent: f32) -> usize {
    let (host, guest) = (Friend::new(), Friend::from_fixture(1));
    let mut evening = Evening::of(&[&host], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.conditions.loss_percent = loss_percent;
    evening.join(&Friend::new(), Vec::new());
    evening.pass(2.0);
    let brought = timeless(guest.hero());
    evening.join(&guest, vec![guest.seating(Pilot::Person)]);
    evening.until("the guest", |it| it.seat(2).is_some());
    evening.pass(2.0);
    let seat = evening.seat(2).unwrap();
    assert_eq!([0, 1, 2].map(|it| timeless(evening.state(it).character(seat))), [brought; 3]);
    evening.largest_datagram.load(Ordering::Relaxed)
}

#[test]
fn a_stalled_spectator_holds_up_no_hero_and_catches_up_with_them() {
    let (host, watcher, guest) = (Friend::new(), Friend::new(), Friend::from_fixture(1));
    let mut evening = Evening::of(&[&host], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.join(&watcher, Vec::new());
    evening.pass(2.0);
    evening.network.cut(Connection(0), Connection(1));
    evening.network.cut(Connection(2), Connection(1));
    evening.join(&guest, vec![guest.seating(Pilot::Person)]);
    evening.pass(1.5);
    let seat = evening.seat(2).expect("the guest waits for no spectator");
    evening.network.mend(Connection(0), Connection(1));
    evening.pass(3.0);
    assert_eq!(timeless(evening.state(1).character(seat)), timeless(evening.hero(2)));
}

#[test]
fn what_a_player_gave_away_before_a_crash_is_not_brought_back() {
    let (host, guest) = (Friend::new(), Friend::from_fixture(1));
    let (file, rich) = (guest.profile_file(), guest.hero().belongings.gold);
    let mut evening = Evening::of(&[&host, &guest], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.until("a save", |_| file.with_added_extension("backup").exists());
    let before_the_gift = std::fs::read(&file).unwrap();
    let to = evening.seat(0).unwrap();
    evening.machines[1].command(0, Command::Item(ItemOrder::Pay { percent: 100, to }));
    evening.pass(1.0);
    assert!(rich > 0 && gold(&evening, 0) >= rich);

    evening.network.unplug(Connection(1));
    drop(evening.machines.pop());
    std::fs::write(&file, before_the_gift).unwrap();
    evening.join(&guest, vec![guest.seating(Pilot::Person)]);
    evening.until("the return", |it| it.seat(1).is_some());
    evening.pass(1.0);
    assert_eq!(gold(&evening, 1), 0);
    evening.end();
    assert_eq!(guest.hero().belongings.gold, 0);
}

#[test]
fn a_player_who_has_played_elsewhere_comes_back_with_what_they_did_there() {
    let [host, guest] = [(); 2].map(|()| Friend::new());
    let mut evening = Evening::of(&[&host, &guest], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.pass(1.0);
    drop(evening.machines.pop());
    let before = guest.hero();

    let mut elsewhere = Evening::of(&[&guest], in_god_mode(1), Pilot::Autoplay);
    elsewhere.until("kills", |it| it.state(0).tally.kills >= 5);
    elsewhere.end();
    let after = timeless(guest.hero());
    assert_ne!(after.growth, before.growth);

    evening.join(&guest, vec![guest.seating(Pilot::Person)]);
    evening.until("the return", |it| it.seat(1).is_some());
    evening.pass(1.0);
    assert_eq!(timeless(evening.hero(1)), after);
    evening.end();
    assert_eq!(timeless(guest.hero()), after);
}

#[test]
fn only_confirmed_frames_are_saved() {
    let (host, guest) = (Friend::new(), Friend::from_fixture(1));
    let rich = guest.hero().belongings.gold;
    let mut evening = Evening::of(&[&host, &guest], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.pass(1.0);
    links_of(1).into_iter().for_each(|(from, to)| evening.network.cut(from, to));
    let to = evening.seat(0).unwrap();
    evening.machines[1].command(0, Command::Item(ItemOrder::Pay { percent: 100, to }));
    evening.pass(0.2);
    assert_eq!(gold(&evening, 1), 0, "the gift was predicted");
    drop(evening.machines.pop());
    assert_eq!(guest.hero().belongings.gold, rich);
}

#[test]
fn a_new_hero_joins_the_profile_and_finds_its_stash() {
    let friend = Friend::from_fixture(1);
    let (profile, veteran) = (friend.profile(), friend.hero());
    assert!(veteran.belongings.stash.iter().any(|item| item.is_some()));
    let mut evening = Evening::of(&[&friend], in_god_mode(TOWN_FLOOR), Pilot::Person);
    assert!(friend.saves.seat(&profile.id, Choice::New(ClassKind(3))).is_err(), "it is taken");
    assert!(friend.saves.delete_profile(&profile.id).is_err());
    evening.machines[0].seat(0, Some(Seating::guest(ClassKind(2))));
    evening.until("the guest", |it| it.seat(0).is_some() && it.hero(0).class() == ClassKind(2));

    let newcomer = friend.saves.seat(&profile.id, Choice::New(ClassKind(3))).unwrap();
    evening.machines[0].seat(0, Some(newcomer));
    evening.until("the newcomer", |it| it.seat(0).is_some() && it.hero(0).class() == ClassKind(3));
    evening.pass(0.5);
    evening.end();
    let heroes: Vec<_> =
        friend.profile().heroes.into_iter().map(|it| it.character.unwrap()).collect();
    assert_eq!((heroes.len(), heroes[0].growth.level), (profile.heroes.len() + 1, 1));
    assert_eq!(heroes[0].belongings.stash, veteran.belongings.stash);
    assert_eq!(timeless(heroes[1]), timeless(veteran));
}

#[test]
fn a_bot_takes_over_and_hands_back_without_repeating_or_losing_a_command() {
    let friend = Friend::from_fixture(1);
    let mut evening = Evening::of(&[&friend], in_god_mode(1), Pilot::Person);
    let drinks = |it: &Evening| it.state(0).heroes[0].counts.drinks;
    evening.pass(0.5);
    evening.machines[0].command(0, Command::Drink);
    evening.pass(1.0);
    let start = evening.state(0).heroes[0].pos;
    evening.machines[0].pilot(0, Pilot::Autoplay);
    evening.pass(5.0);
    assert!(evening.machines[0].doing(0).is_some() && evening.state(0).heroes[0].pos != start);
    evening.machines[0].pilot(0, Pilot::Person);
    evening.pass(1.0);
    assert_eq!((drinks(&evening), evening.machines[0].doing(0)), (1, None));
    evening.machines[0].command(0, Command::Drink);
    evening.pass(1.0);
    assert_eq!(drinks(&evening), 2);

    evening.machines[0].pilot(0, Pilot::Explore);
    evening.until("the explorer to stop", |it| it.machines[0].pilots()[0] == Pilot::Person);
    assert_eq!(evening.machines[0].take_hand_backs().len(), 1);
    assert_eq!((drinks(&evening), evening.state(0).run.floor), (2, 1));
}
