//! The town, its people, and the arenas.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::courier::run_errand;
use super::{FIRST, level_of, on_floor, wipe};
use crate::setup;
use crate::yard::Yard;

/// Speaks to someone in town, and returns the answer.
fn talk(yard: &mut Yard, id: &str) -> String {
    let (level, what) =
        (level_of(yard), Feature::Person(yard.setup.content.find_person(id).unwrap()));
    let person = level.landmark_ids().find(|&it| level.landmark(it).what == what).unwrap();
    let (pos, errand) = (level.landmark(person).pos, Errand::Use(UseTarget::Landmark(person)));
    yard.events.clear();
    run_errand(yard, &level, Waypoint { pos, errand, objective: None, bars_exit: false });
    let said =
        yard.events.iter().find_map(|event| tidings(&yard.setup.content, &yard.state, event));
    said.filter(|it| it.is_speech).unwrap().text.to_owned()
}

#[test]
fn the_town_is_safe_lit_and_furnished_and_all_its_people_can_be_spoken_to() {
    let mut yard = on_floor(0, TOWN_FLOOR);
    let level = level_of(&yard);
    assert_eq!((yard.state.monsters.len(), level.traps.len(), level.flaw()), (0, 0, None));
    assert!(level.torches.len() >= 20 && level.furniture.pieces().len() >= 200);
    assert_eq!(level.landmarks.len(), 7);
    for landmark in &level.landmarks {
        let Feature::Person(person) = landmark.what else { panic!("{landmark:?}") };
        let row = yard.setup.content.person(person).clone();
        talk(&mut yard, &row.id);
        let is_served =
            |service| is_beside(&yard.setup.content, &yard.state, &level, FIRST, service);
        assert_eq!(Service::ALL.into_iter().find(|&it| is_served(it)), row.service);
        let opened = yard.all(EventKind::Browse).map(|event| event.amount).next();
        assert_eq!(opened, row.service.map(|service| service as i32));
    }
}

#[test]
fn people_give_their_quest_once_and_then_speak_of_how_the_run_is_going() {
    let mut yard = on_floor(0, TOWN_FLOOR);
    let mut heard: Vec<_> = (0..3).map(|_| talk(&mut yard, "lamplighter")).collect();
    assert_eq!(heard[0], yard.setup.content.quests[0].objectives[0].met);
    yard.state.progress.deepest = 11;
    heard.extend((0..2).map(|_| talk(&mut yard, "lamplighter")));
    wipe(&mut yard);
    heard.push(talk(&mut yard, "lamplighter"));
    yard.state.run.number = 1;
    yard.state.progress = Progress { run: 1, deepest: 1, ..Progress::default() };
    yard.state.visit.follows_wipe = 0;
    heard.push(talk(&mut yard, "cook"));
    assert!(heard.last().unwrap().contains("tomatoes"));
    assert_eq!(heard.iter().collect::<BTreeSet<_>>().len(), heard.len(), "{heard:#?}");
}

#[test]
fn every_boss_turns_up_in_an_arena_of_its_own_in_which_it_can_get_anywhere_a_hero_can() {
    let (setup, mut chart) = (setup(0, 1), Chart::default());
    let (mut bosses, mut names) = (BTreeSet::new(), BTreeSet::new());
    for (seed, floor) in (0..20).flat_map(|seed| [5, 10, 15, 20, 25, 26].map(|floor| (seed, floor)))
    {
        let key = LevelKey { seed, layout: None, run: 0, floor };
        let boss = setup.boss_of(key).unwrap();
        if !bosses.insert(boss) {
            continue;
        }
        let (level, _) = chart.open(&setup, key);
        names.insert(setup.floor_name(key));
        assert_eq!((level.layout, level.flaw()), (None, None), "{key:?}");
        assert_eq!(level.landmarks[0].what, Feature::Boss(boss));
        assert!(floor == LAST_FLOOR || level.theme == setup.content.act_of(floor).theme);
        let lair = level.span_under(level.landmarks[0].pos).unwrap();
        let gait = setup.content.monster(setup.content.boss(boss).body).gait();
        let (roamed, walked) = (level.reach(lair, gait), level.reach(lair, Gait::Hero));
        let is_refuge =
            |&id: &SpanId| walked.has(id) && !roamed.has(id) && !level.is_awkward(id, Gait::Hero);
        assert_eq!(level.span_ids().find(is_refuge).map(|id| level.span(id).cell), None, "{key:?}");
    }
    assert_eq!([bosses.len(), names.len()], [setup.content.bosses.len(); 2]);
}

#[test]
fn every_prop_that_is_drawn_finds_room() {
    let (setup, mut chart, mut left_out) = (setup(0, 1), Chart::default(), BTreeSet::new());
    for (seed, floor) in (0..6).flat_map(|seed| [0, 5, 10, 15, 20, 25, 26].map(|it| (seed, it))) {
        let key = LevelKey { seed, layout: None, run: 0, floor };
        let (drawn, (level, _)) = (setup.drawn_floor(key).unwrap(), chart.open(&setup, key));
        let shift = level.start - drawn.plan.start;
        for &DrawnProp { prop, pos, .. } in &drawn.plan.props {
            let span = level.span_under(pos + shift);
            if !level.furniture.pieces().iter().any(|it| it.prop == prop && Some(it.span) == span) {
                let Cell { x, y } = Cell::of(pos.xy());
                left_out.insert((&drawn.name, -y, x));
            }
        }
    }
    assert!(left_out.is_empty(), "by row and column, from 0: {left_out:?}");
}
