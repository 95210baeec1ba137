//! The maps of Siege and Arena.

mod arenas;
mod sieges;

use gloam_sim::{BattlefieldKind, Chart, Level, LevelKey, Marked, Mode, Setup, State, Vec3};

use crate::setup_of;

/// Each map of a mode, with a match on it.
fn maps(mode: Mode) -> Vec<(Setup, Level)> {
    let count = crate::content().battlefields.iter().filter(|row| row.mode == mode).count();
    let open = |seed| {
        let setup = setup_of(mode, seed);
        let level = Level::generate(&setup, key(&setup));
        (setup, level)
    };
    (0..count as u64).map(open).collect()
}

fn key(setup: &Setup) -> LevelKey {
    State::new(setup).level_key(setup)
}

fn name(setup: &Setup) -> &str {
    setup.floor_name(key(setup))
}

fn places(level: &Level, what: Marked) -> Vec<Vec3> {
    level.marks_of(what).map(|mark| mark.pos).collect()
}

#[test]
fn siege_has_three_maps_and_arena_two_and_each_has_a_theme_of_its_own() {
    let [sieges, arenas] = [Mode::Siege, Mode::Arena].map(maps);
    assert_eq!([sieges.len(), arenas.len()], [3, 2]);
    let mut themes: Vec<_> = sieges.iter().chain(&arenas).map(|(_, level)| level.theme).collect();
    themes.sort();
    themes.dedup();
    assert_eq!(themes.len(), 5);
}

#[test]
fn a_map_has_every_prop_that_is_drawn_and_no_other_and_none_spoils_it() {
    for (setup, level) in [Mode::Siege, Mode::Arena].into_iter().flat_map(maps) {
        let drawn = &setup.drawn_floor(key(&setup)).unwrap().plan.props;
        assert_eq!(level.furniture.pieces().len(), drawn.len(), "{}", name(&setup));
        assert_eq!(level.flaw(), None, "{}", name(&setup));
    }
}

#[test]
fn a_rematch_moves_on_to_the_next_map_unless_one_was_chosen() {
    let mut setup = setup_of(Mode::Siege, 1);
    let played = |setup: &Setup| {
        [0, 1, 2, 3].map(|run| setup.battlefield(LevelKey { run, ..key(setup) }).unwrap().0)
    };
    assert_eq!(played(&setup), [1, 2, 0, 1]);
    setup.options.map = Some(BattlefieldKind(2));
    assert_eq!(played(&setup), [2; 4]);
    setup.options.map = setup.content.find_battlefield("ballroom");
    assert_eq!(played(&setup), [1, 2, 0, 1], "a map of another mode is no choice");
}

#[test]
fn a_map_is_the_same_whatever_was_built_before_it() {
    let mut chart = Chart::default();
    for (setup, level) in maps(Mode::Siege) {
        assert_eq!(chart.open(&setup, key(&setup)).0.marks, level.marks);
    }
    let dungeon = crate::setup(7, 2);
    let fresh = Level::generate(&dungeon, key(&dungeon));
    let (after, _) = chart.open(&dungeon, key(&dungeon));
    assert!(after.marks.is_empty() && after.furniture.pieces() == fresh.furniture.pieces());
}
