//! From the town to the Amulet, and every way of falling off that road and getting back on.

use gloam_sim::*;

use super::courier::{finish_floor, finish_run, stand};
use super::{FIRST, alone, level_of, on_floor, wipe};
use crate::cases;
use crate::yard::HALL;

fn god() -> MatchOptions {
    MatchOptions { god: true, ..MatchOptions::default() }
}

#[test]
fn a_run_goes_home_after_each_boss_ends_at_the_amulet_and_starts_again_a_tier_harder() {
    let mut yard = on_floor(3, TOWN_FLOOR);
    let acts = (0..5).flat_map(|act| [TOWN_FLOOR].into_iter().chain(act * 5 + 1..=act * 5 + 5));
    let expected: Vec<_> = acts.chain([TOWN_FLOOR, LAST_FLOOR]).collect();
    assert_eq!(finish_run(&mut yard, false, |_| {}), expected);
    assert_eq!((yard.state.tally.victories, yard.all(EventKind::Victory).count()), (1, 1));
    let told = story_so_far(&yard.setup.content, &yard.state).count();
    assert_eq!(told, yard.setup.content.story.len());

    let (old_first, growth) = (level_of(&on_floor(3, 1)), yard.state.hero(FIRST).growth);
    yard.run(600);
    assert_eq!(yard.state.run.stage(), Stage::Won);
    yard.order(FIRST, Command::NewRun);
    let fresh = Progress { run: 1, deepest: 1, ..Progress::default() };
    assert_eq!((yard.state.run.floor, yard.state.progress), (TOWN_FLOOR, fresh));
    assert_eq!((yard.state.tier(&yard.setup), yard.state.depth(&yard.setup)), (TierKind(1), 21));
    assert_eq!(yard.state.hero(FIRST).growth, growth);
    finish_floor(&mut yard, false);
    assert!(yard.state.run.floor == 1 && level_of(&yard).spans != old_first.spans);
}

#[test]
fn an_arena_says_who_bars_it_and_opens_for_good_when_the_boss_dies() {
    let mut yard = on_floor(0, 5);
    let level = level_of(&yard);
    stand(&mut yard, level.exit, level.exit);
    yard.tap(FIRST, Buttons::USE);
    let said = prompt(&yard.setup, &yard.state, &level, FIRST).unwrap();
    assert!(!said.is_possible);
    assert!(said.to_string().starts_with(&yard.setup.content.boss(yard.state.lair.kind).name));
    assert_eq!(
        (yard.all(EventKind::Barred).count(), yard.state.run.stage()),
        (1, Stage::Exploring)
    );

    wipe(&mut yard);
    finish_floor(&mut yard, false);
    assert!(yard.state.boss().is_some());
    yard.state.monsters.clear();
    yard.run(1);
    wipe(&mut yard);
    finish_floor(&mut yard, false);
    assert_eq!((yard.state.run.floor, yard.state.boss()), (5, None));
    assert_eq!(barred(&yard.setup.content, &yard.state, &level), None);
}

#[test]
fn a_wipe_on_any_floor_leads_through_town_back_to_the_same_floor_and_onward() {
    for floor in (1..=LAST_FLOOR).rev().step_by(if cfg!(debug_assertions) { 7 } else { 1 }) {
        let mut yard = on_floor(floor.into(), floor);
        let before = level_of(&yard);
        wipe(&mut yard);
        let hero = yard.state.hero(FIRST);
        assert_eq!((hero.health, yard.state.tally.wipes), (hero.max_health, 1));
        finish_floor(&mut yard, false);
        assert!(yard.state.run.floor == floor && level_of(&yard) == before);
        finish_floor(&mut yard, false);
    }
}

#[test]
fn a_heros_kills_outlast_the_town_and_start_again_with_a_new_run_or_a_new_hero() {
    let mut yard = on_floor(1, LAST_FLOOR);
    yard.state.heroes[0].kills = 7;
    wipe(&mut yard);
    assert_eq!(yard.state.hero(FIRST).kills, 7);
    yard.tick(&[RosterEvent::Join { seat: FIRST, class: ClassKind(1), fresh: true }]);
    assert_eq!(yard.state.hero(FIRST).kills, 0);

    yard.state.heroes[0].kills = 7;
    finish_run(&mut yard, false, |_| {});
    assert!(yard.state.hero(FIRST).kills >= 7);
    yard.order(FIRST, Command::NewRun);
    assert_eq!((yard.state.run.number, yard.state.hero(FIRST).kills), (1, 0));
}

#[test]
fn no_layout_leaves_a_floor_barred_or_without_its_boss() {
    let floors = (1..=LAST_FLOOR).cycle();
    for ((seed, first_floor), layout) in
        (0..cases(130)).zip(floors).zip(Layout::ALL.into_iter().cycle())
    {
        let mut yard = alone(MatchOptions { seed, first_floor, layout: Some(layout), ..god() });
        let has_boss = first_floor.is_multiple_of(ACT_FLOORS) || first_floor == LAST_FLOOR;
        assert_eq!(yard.state.boss().is_some(), has_boss, "{:?}", yard.setup.options);
        finish_floor(&mut yard, false);
    }
}

#[test]
fn a_run_resumed_from_any_progress_at_all_can_go_on() {
    let mut rng = Rng::new(7, 0);
    for seed in 0..cases(108) {
        let mut progress = Progress::default();
        progress.quests.as_flattened_mut().fill_with(|| [0, 1, 2, 255][rng.below(4) as usize]);
        let mut any = || [rng.below(30) as u16, u16::MAX][usize::from(rng.chance(10))];
        (progress.run, progress.deepest, progress.conquered) = (any(), any(), any());
        let (first_floor, resume) = (seed as u16 % 27, Some(progress));
        finish_floor(&mut alone(MatchOptions { seed, first_floor, resume, ..god() }), true);
    }
}

#[test]
fn a_resumed_run_has_the_same_dungeon_quests_and_keys() {
    let mut yard = on_floor(5, 2);
    yard.state.run.keys = 2;
    finish_floor(&mut yard, true);
    let resume = Some(yard.state.progress);
    let resumed = alone(MatchOptions { seed: 5, first_floor: 3, resume, ..god() });
    assert_eq!((resumed.state.progress, resumed.state.run), (yard.state.progress, yard.state.run));
    assert!(level_of(&resumed) == level_of(&yard));
}

#[test]
fn a_sheets_floors_have_no_gates_and_the_campaign_follows_however_many_they_are() {
    for floors in [5, 32] {
        let sheet = Some(format!("{HALL}\n").repeat(floors));
        let first_floor = floors as u16 - 2;
        let mut yard = alone(MatchOptions { sheet, first_floor, ..god() });
        for floor in first_floor..=floors as u16 {
            assert_eq!((yard.state.run.floor, level_of(&yard).landmarks.len()), (floor, 0));
            assert_eq!(objectives_here(&yard.setup, &yard.state).count(), 0);
            finish_floor(&mut yard, false);
        }
        assert_eq!(usize::from(yard.state.run.floor), floors + 1);
        assert_eq!(level_of(&yard).onward == Onward::Amulet, floors == 32);
        finish_floor(&mut yard, false);
    }
}
