//! Heroes, runs and replays, which outlast their matches.

use std::fs;
use std::path::PathBuf;

use gloam_play::saves::Choice;
use gloam_sim::ClassKind;

use crate::bench::Bench;
use crate::hands::{EACH_HAND, Hand};

/// Back at the title screen, after a Marksman's first game on floor 3.
pub fn after_a_game(hand: Hand) -> Bench {
    let mut bench = Bench { first_floor: 3, ..Bench::new() };
    bench.choose(hand, &["Play"]);
    bench.turn(hand, "Warrior");
    bench.choose(hand, &["Ready?"]);
    bench.party();
    bench.leave(hand);
    Bench { first_floor: 0, ..bench }
}

pub fn file_in(bench: &Bench, folder: &str, extension: &str) -> PathBuf {
    let mut files =
        fs::read_dir(bench.folder.path().join(folder)).unwrap().map(|it| it.unwrap().path());
    files.find(|path| path.extension().is_some_and(|it| it == extension)).unwrap()
}

#[test]
fn continue_goes_straight_back_to_the_newest_run_with_its_hero() {
    assert!(!Bench::new().shows("Continue"));
    for hand in EACH_HAND {
        let mut bench = after_a_game(hand);
        assert!(bench.shows("Floor 3, tier 1: Marksman"));
        bench.choices.sitters[0] = Default::default();
        bench.choose(hand, &["Continue"]);
        assert_eq!(bench.party(), ["marksman"]);
        assert_eq!(bench.world.view.unwrap().current.run.floor, 3);
        assert!(matches!(bench.choices.sitters[0].hero, Choice::Known(_)));
    }
}

#[test]
fn a_run_a_hero_and_a_profile_are_deleted_only_when_that_is_confirmed() {
    let (mut bench, hand) = (after_a_game(Hand::Pad(1)), Hand::Pad(1));
    let hero = format!("Marksman {}", bench.shelf.profiles[0].heroes[0].level);
    let counts = |bench: &Bench| {
        let profiles = bench.shelf.saves.profiles();
        [
            bench.shelf.saves.runs().len(),
            profiles.iter().flatten().flat_map(|it| &it.heroes).count(),
            profiles.len(),
        ]
    };
    bench.choose(hand, &["Play"]);
    assert!(bench.shows(&hero));
    for (way, row, left) in [
        (None, "Forget this run", [0, 1, 1]),
        (Some("Wanderer"), "Delete hero", [0, 0, 1]),
        (Some("Wanderer"), "Delete profile", [0, 0, 0]),
    ] {
        let before = counts(&bench);
        bench.choose(hand, way.as_slice());
        bench.choose(hand, &[row, "Keep it"]);
        assert_eq!(counts(&bench), before);
        bench.choose(hand, &[row, "Delete it"]);
        assert_eq!(counts(&bench), left);
    }
    assert!(bench.shows("Guest"));
}

#[test]
fn a_profile_that_is_being_played_elsewhere_is_refused_with_the_reason() {
    let mut bench = after_a_game(Hand::Keys);
    let _elsewhere =
        bench.shelf.saves.seat(&bench.shelf.profiles[0].id, Choice::New(ClassKind(0))).unwrap();
    bench.choose(Hand::Keys, &["Continue"]);
    assert!(bench.running.is_none() && bench.shows("Wanderer is being played already"));
}

#[test]
fn a_damaged_profile_is_reported_left_alone_and_restored_from_its_backup() {
    let (mut bench, hand) = (after_a_game(Hand::Mouse), Hand::Mouse);
    let file = file_in(&bench, "profiles", "json");
    fs::write(&file, "{ torn").unwrap();
    bench.tell(gloam_menus::Reply::Ended(None));
    assert!(bench.shows("Saves that cannot be read: 1"));
    bench.choose(hand, &["Play"]);
    assert!(bench.shows("Guest") && fs::read_to_string(&file).unwrap() == "{ torn");
    bench.back(hand);
    bench.choose(hand, &["Damaged saves", "Bring back its backup"]);
    assert!(bench.shows("Every save can be read") && bench.shelf.profiles[0].name == "Wanderer");
}

#[test]
fn a_replay_is_listed_watched_and_deleted_and_a_damaged_one_says_why() {
    for hand in EACH_HAND {
        let mut bench = after_a_game(hand);
        let replay = file_in(&bench, "replays", "replay");
        fs::write(replay.with_file_name("torn.replay"), "not a replay").unwrap();
        bench.choose(hand, &["Replays"]);
        assert!(
            bench.shows("2 replays") && bench.shows("0 s · Marksman") && bench.shows("Damaged")
        );
        bench.choose(hand, &["A match"]);
        let reason =
            bench.shelf.replays.iter().find_map(|it| it.obstacle.as_ref()).unwrap().to_string();
        assert!(bench.shows(&reason[1..]) && !bench.shows("Watch"));
        bench.back(hand);

        bench.choose(hand, &["Descent: Floor 3", "Watch"]);
        assert!(bench.watched.as_ref() == Some(&replay) && bench.shows("2 replays"));
        bench.choose(hand, &["Descent: Floor 3", "Delete", "Keep it"]);
        assert!(replay.exists());
        bench.choose(hand, &["Delete", "Delete it"]);
        assert!(!replay.exists() && bench.shows("1 replay"));
    }
}
