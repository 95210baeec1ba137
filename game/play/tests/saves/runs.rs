//! The party's run.

use std::fs::{self, File};
use std::time::UNIX_EPOCH;

use gloam_play::Pilot;
use gloam_sim::{LAST_FLOOR, MatchOptions, Stage, TOWN_FLOOR, TierKind};

use crate::evening::{Evening, Friend, in_god_mode, timeless};

/// Friends who have played from one floor to the next, and stopped.
fn go_down_to(floor: u16, friends: &[&Friend], options: MatchOptions) {
    let mut evening = Evening::of(friends, options, Pilot::Autoplay);
    evening.until("the floor", |it| it.state(0).run.floor == floor);
    evening.pass(1.0);
    evening.end();
}

#[test]
fn when_three_stop_on_floor_seven_any_two_resume_it_under_either_host() {
    let friends = [(); 3].map(|()| Friend::new());
    go_down_to(
        7,
        &friends.each_ref(),
        MatchOptions { seed: 5, tier: TierKind(1), ..in_god_mode(6) },
    );
    let saved = friends[0].runs().remove(0);
    assert_eq!((saved.options.first_floor, saved.party.len()), (7, 3));
    let progress = saved.options.resume.unwrap();
    assert!(progress.quests.as_flattened().iter().any(|&steps| steps > 0), "{progress:?}");
    for (host, guest) in [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)] {
        let pair = [&friends[host], &friends[guest]];
        let ([run], heroes) = (&pair[0].runs()[..], pair.map(Friend::hero)) else {
            panic!("copies")
        };
        let evening = Evening::of(&pair, run.options.clone(), Pilot::Person);
        let view = evening.machines[1].view().unwrap();
        assert_eq!((view.setup.options.seed, view.current.tier(&view.setup)), (5, TierKind(1)));
        assert_eq!((view.current.run.floor, view.current.progress), (7, progress));
        assert_eq!([0, 1].map(|it| timeless(evening.hero(it))), heroes.map(timeless));
        evening.end();
    }
}

#[test]
fn a_run_remembers_whether_it_began_below_the_first_floor_however_often_it_is_resumed() {
    for first_floor in [1, 3] {
        let (friend, mut options) = (Friend::new(), in_god_mode(first_floor));
        for floor in [first_floor + 1, first_floor + 2] {
            go_down_to(floor, &[&friend], options);
            let [run] = &friend.runs()[..] else { panic!("copies") };
            options = run.options.clone();
            assert_eq!((options.first_floor, options.has_head_start()), (floor, first_floor > 1));
        }
    }
}

#[test]
fn those_who_outlive_their_host_go_on_saving() {
    let friends = [(); 3].map(|()| Friend::new());
    let mut evening = Evening::of(&friends.each_ref(), in_god_mode(1), Pilot::Autoplay);
    evening.pass(3.0);
    evening.network.unplug(rollback::transport::Connection(0));
    drop(evening.machines.remove(0));
    evening.until("floor 2", |it| it.state(0).run.floor == 2);
    evening.pass(1.0);
    evening.end();
    assert_eq!(friends.each_ref().map(|it| it.runs()[0].deepest_floor), [1, 2, 2]);
}

#[test]
fn joining_an_older_copy_of_a_run_does_not_cost_the_newer_one() {
    let [ahead, behind] = [(); 2].map(|()| Friend::new());
    go_down_to(2, &[&ahead, &behind], in_god_mode(1));
    go_down_to(3, &[&ahead], ahead.runs().remove(0).options);
    let mut evening =
        Evening::of(&[&behind, &ahead], behind.runs().remove(0).options, Pilot::Person);
    evening.pass(1.0);
    evening.end();
    let mut floors: Vec<_> = ahead.runs().iter().map(|run| run.deepest_floor).collect();
    floors.sort();
    assert_eq!((floors, behind.runs().len()), (vec![2, 3], 1));
}

#[test]
fn the_last_saved_run_comes_first_where_files_have_no_times() {
    let friend = Friend::from_fixture(1);
    let path = |name| friend.folder.path().join(format!("runs/{name}.json"));
    let text = fs::read_to_string(path("a")).unwrap();
    for (name, saved_at) in [("a", "2"), ("b", "3"), ("c", "1")] {
        fs::write(path(name), text.replace("1798800000", saved_at)).unwrap();
        File::options().write(true).open(path(name)).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }
    assert_eq!(Vec::from_iter(friend.runs().iter().map(|run| run.saved_at)), [3, 2, 1]);
}

#[test]
fn a_won_run_is_put_away_and_opens_no_tier_in_god_mode() {
    let friend = Friend::new();
    let mut evening = Evening::of(&[&friend], in_god_mode(LAST_FLOOR), Pilot::Autoplay);
    evening.until("a save", |_| friend.runs().len() == 1);
    evening.until("victory", |it| it.state(0).run.stage() == Stage::Won);
    evening.pass(0.5);
    evening.end();
    assert_eq!((friend.runs().len(), friend.profile().tiers_open), (0, 1));
}

#[test]
fn a_victory_opens_the_next_tier() {
    // A hero made for the hardest tier cannot lose the easiest.
    let friend = Friend::new();
    let hardest = MatchOptions { tier: TierKind(9), ..in_god_mode(TOWN_FLOOR) };
    Evening::of(&[&friend], hardest, Pilot::Person).end();
    let vault = MatchOptions { first_floor: LAST_FLOOR, ..MatchOptions::default() };
    let mut evening = Evening::of(&[&friend], vault, Pilot::Autoplay);
    evening.until("victory", |it| it.state(0).run.stage() == Stage::Won);
    evening.pass(0.5);
    evening.end();
    assert_eq!(friend.profile().tiers_open, 2);
}

#[test]
fn a_party_that_never_leaves_town_leaves_no_run_and_neither_does_a_spectator() {
    let [idler, watcher] = [(); 2].map(|()| Friend::new());
    let mut evening = Evening::of(&[&idler], in_god_mode(TOWN_FLOOR), Pilot::Person);
    evening.pass(6.0);
    evening.end();
    assert_eq!((idler.runs().len(), idler.profile().heroes.len()), (0, 1));

    let mut evening = Evening::of(&[&idler], in_god_mode(1), Pilot::Person);
    evening.join(&watcher, Vec::new());
    evening.pass(7.0);
    assert!(evening.state(1).frame > 300);
    evening.end();
    assert_eq!((idler.runs().len(), watcher.runs().len()), (1, 0));
}
