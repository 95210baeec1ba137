//! What every generated floor must be.

use std::collections::BTreeSet;

use gloam_sim::{Cell, Chart, Fx, Gait, Ground, Level, Setup, Side, State, cm};

use crate::{cases, setup};

/// Visits the first state and the level of many seeds, on floors from 1 to 10.
fn for_each_floor(mut visit: impl FnMut(&Setup, &State, &mut Chart)) {
    let (mut setup, mut chart) = (setup(0, 1), Chart::default());
    for seed in 0..cases(600) {
        (setup.options.seed, setup.options.first_floor) = (seed, 1 + (seed % 10) as u16);
        visit(&setup, &State::new(&setup), &mut chart);
    }
}

#[test]
fn every_span_can_be_walked_to_from_the_start_and_leads_on_to_the_exit() {
    for_each_floor(|setup, state, chart| {
        let (level, routes) = chart.open(setup, state.level_key(setup));
        for span in &level.spans {
            let pos = span.cell.centre().with_z(span.floor);
            assert!(
                routes.steps(level, Gait::Hero, pos, level.exit).is_some(),
                "{:?}: {span:?}",
                setup.options
            );
            assert!(
                routes.steps(level, Gait::Hero, level.start, pos).is_some(),
                "{:?}: {span:?}",
                setup.options
            );
        }
        assert!(
            routes.steps(level, Gait::Hero, level.start, level.exit) > Some(20),
            "{:?}",
            setup.options
        );
    });
}

#[test]
fn a_floor_holds_25_to_50_monsters_and_none_can_see_the_start() {
    for_each_floor(|setup, state, chart| {
        let (level, _) = chart.open(setup, state.level_key(setup));
        assert!((25..=50).contains(&state.monsters.len()), "{:?}", setup.options);
        let (eye, doors) = (level.start.raised(cm(160)), &state.fixtures);
        for monster in state.monsters.iter() {
            assert_eq!(level.grounded(monster.pos), monster.pos);
            assert!(!level.sees(eye, monster.pos.raised(cm(100)), doors), "{:?}", setup.options);
            assert!(setup.content.monster(monster.kind).first_floor <= state.run.floor);
        }
    });
}

#[test]
fn doors_stand_between_two_walls_and_torches_light_every_room_from_a_wall() {
    for_each_floor(|setup, state, chart| {
        let (level, _) = chart.open(setup, state.level_key(setup));
        let is_solid = |cell| level.spans_at(cell).is_empty();
        assert_eq!(state.fixtures.len(), level.fixtures.len());
        for door in &level.fixtures {
            let posts = [door.side.left(), door.side.left().opposite()];
            assert!(
                posts.iter().all(|&side| is_solid(door.cell.beside(side))),
                "{:?}",
                setup.options
            );
            assert_eq!(level.spans_at(door.cell.beside(door.side))[0].floor, door.pos.z);
        }
        let lit_cell =
            |pos: gloam_sim::Vec3, facing: Side| Cell::of(pos.xy() + facing.yaw().direction());
        let lit: Vec<_> =
            level.torches.iter().map(|torch| lit_cell(torch.pos, torch.facing)).collect();
        for (torch, &cell) in level.torches.iter().zip(&lit) {
            assert!(!is_solid(cell) && is_solid(cell.beside(torch.facing.opposite())));
        }
        for room in &level.rooms {
            assert!(lit.iter().any(|&cell| room.area.contains(cell)), "{:?}", setup.options);
        }
    });
}

#[test]
fn most_floors_have_pillars_and_changes_of_height_and_all_have_varied_ceilings() {
    let (mut floors, mut with_pillars, mut with_pits, mut with_ledges) = (0, 0, 0, 0);
    for_each_floor(|setup, state, chart| {
        let (level, _) = chart.open(setup, state.level_key(setup));
        floors += 1;
        with_pillars += u32::from(has_pillars(level));
        with_pits += u32::from(level.spans.iter().any(|span| span.ground == Ground::Sunken));
        with_ledges += u32::from(level.spans.iter().any(|span| span.floor >= Fx::ONE));
        assert!(level.spans.iter().map(|span| span.ceiling).collect::<BTreeSet<_>>().len() >= 4);
    });
    assert!([with_pillars, with_pits, with_ledges].iter().all(|&count| count * 3 > floors * 2));
}

fn has_pillars(level: &Level) -> bool {
    level
        .rooms
        .iter()
        .flat_map(|room| room.area.cells())
        .any(|cell| level.spans_at(cell).is_empty())
}
