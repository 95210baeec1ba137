//! What every generated floor must be.

use std::collections::BTreeSet;

use gloam_sim::{
    ACT_FLOORS, Behaviour, Cell, Chart, Flaw, Fx, Gait, Ground, Hero, JUMP_GAP_CELLS, Layout,
    Level, LevelKey, Move, Opener, PLAIN_FLOORS, Placement, Placing, Role, RoomKind, Setup, Side,
    Span, Spawned, State, Surface, UseAction, cm,
};

use crate::{cases, setup};

fn key(seed: u64, layout: Option<Layout>, floor: u16) -> LevelKey {
    LevelKey { seed, layout, run: 0, floor }
}

/// Visits the furnished level of some seeds of a layout, in every theme, unless it fell back.
fn for_each_level(layout: Layout, seeds: u64, mut visit: impl FnMut(&Setup, &Level, LevelKey)) {
    let (setup, mut chart) = (setup(0, 1), Chart::default());
    for seed in 0..cases(seeds) {
        let key = key(seed, Some(layout), 1 + (seed % 25) as u16);
        let (level, _) = chart.open(&setup, key);
        if level.layout == Some(layout) {
            visit(&setup, level, key);
        }
    }
}

fn for_each_layout(seeds: u64, mut visit: impl FnMut(&Setup, &Level, LevelKey)) {
    Layout::ALL.into_iter().for_each(|layout| for_each_level(layout, seeds, &mut visit));
}

fn links(level: &Level, how: Move) -> impl Iterator<Item = (&Span, &Span)> {
    let links = level.span_ids().flat_map(|id| level.links_from(id));
    links
        .filter(move |link| link.how == how)
        .map(|link| (level.span(link.from), level.span(link.to)))
}

#[test]
fn over_500_seeds_of_every_layout_no_furnished_floor_has_a_flaw_and_few_fall_back() {
    for layout in Layout::ALL {
        let mut built = 0;
        for_each_level(layout, 500, |_, level, key| {
            assert_eq!(level.flaw(), None, "{key:?}");
            built += 1;
        });
        assert!(built + cases(10) >= cases(500), "{layout:?} was built only {built} times");
    }
}

#[test]
fn the_check_fails_when_the_first_door_is_welded_or_hidden() {
    for_each_layout(20, |setup, level, key| {
        for (id, flaw) in [("welded_door", Flaw::NoWayDown), ("secret_door", Flaw::NeedsSearch)] {
            let (mut spoilt, kind) = (level.clone(), setup.content.find_fixture(id).unwrap());
            let start = level.span(level.span_under(level.start).unwrap()).room;
            let is_inside = |at| level.span(at).room == start;
            let ways_out =
                level.span_ids().filter(|&at| is_inside(at)).flat_map(|at| level.links_from(at));
            for link in ways_out.filter(|link| !is_inside(link.to)) {
                let Span { cell, floor, .. } = *level.span(link.from);
                spoilt.place(&setup.content, Placing::new(kind, cell, floor, link.side));
            }
            spoilt.link();
            assert_eq!(spoilt.flaw(), Some(flaw), "{key:?}");
        }
    });
}

#[test]
fn every_pad_lands_where_it_aims_and_every_key_and_chest_can_be_reached() {
    for_each_layout(60, |setup, level, key| {
        let reached = level.reach(level.span_under(level.start).unwrap(), Gait::Hero);
        let pads = level.fixtures.iter().filter(|fixture| fixture.behaviour == Behaviour::Pad);
        let aims: BTreeSet<_> =
            pads.map(|pad| (pad.cell, Cell::of(pad.target.xy()), pad.target.z)).collect();
        let flights = links(level, Move::Pad).map(|(from, to)| (from.cell, to.cell, to.floor));
        assert_eq!(aims, flights.collect(), "{key:?}");
        assert!(
            level.spawns.iter().all(|it| reached.has(level.span_under(it.pos).unwrap())),
            "{key:?}"
        );
        let is_key =
            |what| matches!(what, Spawned::Drop(kind) if setup.content.drop(kind).id == "key");
        let keys = level.spawns.iter().filter(|spawn| is_key(spawn.what)).count();
        let has_lock = level.fixtures.iter().any(|fixture| fixture.opener == Opener::Hero);
        assert!(keys > 0 || !has_lock, "{key:?}");
    });
}

#[test]
fn a_layout_that_cannot_be_finished_becomes_the_same_rooms_on_every_machine() {
    let (mut without_levers, mut with_dead_gates) = (setup(0, 1), setup(0, 1));
    without_levers.content.fixtures.retain(|row| row.id != "lever");
    let gate = with_dead_gates.content.fixtures.iter_mut().find(|row| row.id == "gate");
    gate.unwrap().behaviour = Behaviour::Fixed;
    for setup in [without_levers, with_dead_gates] {
        let mut used = Chart::default();
        for seed in 0..cases(20) {
            let key = key(seed, Some(Layout::Gauntlet), 7);
            let (level, _) = used.open(&setup, key);
            assert_eq!((level.layout, level.flaw()), (Some(Layout::Rooms), None), "{key:?}");
            assert!(*level == Level::generate(&setup, key), "{key:?}");
        }
    }
}

#[test]
fn the_first_floors_are_rooms_and_the_rest_follow_their_acts_weights() {
    let (setup, mut chart) = (setup(0, 1), Chart::default());
    let mut built = |seed, floor| {
        let (level, _) = chart.open(&setup, key(seed, None, floor));
        assert_eq!(level.theme, setup.content.act_of(floor).theme);
        level.layout.unwrap()
    };
    for (seed, floor) in (0..cases(40)).zip((1..=PLAIN_FLOORS).cycle()) {
        assert_eq!(built(seed, floor), Layout::Rooms);
    }
    let seeds = cases(200) as i64;
    for (act, floor) in setup.content.acts.iter().zip((1..).map(|act| act * ACT_FLOORS - 1)) {
        let layouts: Vec<_> = (0..seeds as u64).map(|seed| built(seed, floor)).collect();
        let total: i64 = act.weights.iter().map(|&weight| i64::from(weight)).sum();
        for (layout, weight) in Layout::ALL.into_iter().zip(act.weights) {
            let count = layouts.iter().filter(|&&built| built == layout).count() as i64;
            let expected = seeds * i64::from(weight) / total;
            let spread = if weight == 0 { 0 } else { 4 * (expected + 2).isqrt() };
            assert!((count - expected).abs() <= spread, "{}: {count} of {layout:?}", act.id);
        }
    }
}

#[test]
fn a_floor_holds_25_to_50_monsters_and_none_can_see_the_start() {
    for_each_layout(60, |setup, level, key| {
        let mut setup = setup.clone();
        (setup.options.seed, setup.options.first_floor, setup.options.layout) =
            (key.seed, key.floor, key.layout);
        let state = State::new(&setup);
        assert!((25..=50).contains(&state.monsters.len()), "{key:?}: {}", state.monsters.len());
        for monster in state.monsters.iter() {
            assert_eq!(level.grounded(monster.pos), monster.pos);
            let (eye, chest) = (level.start.raised(Hero::EYE_HEIGHT), monster.pos.raised(cm(100)));
            assert!(!level.sees(eye, chest, &state.fixtures), "{key:?}");
            assert!(setup.content.monster(monster.kind).first_floor <= state.run.floor);
        }
    });
}

#[test]
fn spans_never_overlap_doors_have_two_posts_and_torches_light_every_walled_room() {
    for_each_layout(60, |_, level, key| {
        let is_solid =
            |cell, z| level.spans_at(cell).iter().all(|it| !(it.floor..it.ceiling).contains(&z));
        for pair in level.spans.windows(2).filter(|pair| pair[0].cell == pair[1].cell) {
            assert!(pair[0].ceiling < pair[1].floor && pair[0].storey < pair[1].storey, "{key:?}");
        }
        for door in level.fixtures.iter().filter(|it| it.placement == Placement::Passage) {
            let posts = [door.side.left(), door.side.left().opposite()];
            let waist = door.pos.z + Fx::ONE;
            assert!(posts.iter().all(|&side| is_solid(door.cell.beside(side), waist)), "{key:?}");
        }
        let lit = level.torches.iter().map(|torch| {
            let span =
                level.span_under(torch.pos + torch.facing.yaw().direction().with_z(Fx::ZERO));
            let span = level.span(span.unwrap());
            assert!(is_solid(span.cell.beside(torch.facing.opposite()), torch.pos.z), "{key:?}");
            span.room
        });
        let lit: BTreeSet<_> = lit.flatten().collect();
        let is_open_plan =
            matches!(key.layout, Some(Layout::Lava | Layout::Cavern | Layout::VerticalHall));
        assert!(is_open_plan || lit.len() == level.rooms.len(), "{key:?}");
    });
}

#[test]
fn every_layout_has_shops_shrines_vaults_and_secrets_often_and_rooms_of_many_kinds() {
    for layout in Layout::ALL {
        let (mut floors, mut with_role, mut kinds) = (0, [0; Role::ALL.len()], BTreeSet::new());
        for_each_level(layout, 200, |setup, level, key| {
            floors += 1;
            kinds.extend(level.rooms.iter().map(|room| room.kind));
            let rooms = |role| level.rooms.iter().filter(|room| room.role == role).count();
            Role::ALL.into_iter().for_each(|role| with_role[role as usize] += rooms(role).min(1));
            let actions = || level.fixtures.iter().map(|it| &setup.content.fixture(it.kind).action);
            let stalls = actions().filter(|it| matches!(it, UseAction::Buy { .. })).count();
            let shrines = actions().filter(|it| matches!(it, UseAction::Bless(_))).count();
            let secrets = level.fixtures.iter().filter(|it| it.opener == Opener::Searcher).count();
            let found = [1, 1, stalls / 3, shrines, secrets];
            assert_eq!(
                [Role::Start, Role::Exit, Role::Shop, Role::Shrine, Role::Secret].map(rooms),
                found,
                "{key:?}"
            );
        });
        assert!(with_role.iter().all(|count| count * 4 > floors), "{layout:?}: {with_role:?}");
        let unsuited = if layout == Layout::Rooms { 0 } else { 5 };
        assert!(kinds.len() + unsuited >= RoomKind::ALL.len(), "{layout:?}");
    }
}

#[test]
fn every_fixture_is_placed_and_so_is_a_new_barrier_with_no_code_of_its_own() {
    let (mut setup, mut chart, mut placed) = (setup(0, 1), Chart::default(), BTreeSet::new());
    let mut hedge = setup.content.fixture(setup.content.find_fixture("grate").unwrap()).clone();
    hedge.id = "hedge".to_owned();
    setup.content.fixtures.push(hedge);
    for (seed, layout) in (0..140).zip(Layout::ALL.into_iter().cycle()) {
        let (level, _) = chart.open(&setup, key(seed, Some(layout), 9));
        placed.extend(level.fixtures.iter().map(|it| setup.content.fixture(it.kind).id.as_str()));
    }
    assert_eq!(placed, setup.content.fixtures.iter().map(|row| row.id.as_str()).collect());
}

#[test]
fn most_floors_of_rooms_have_water_ledges_and_varied_ceilings() {
    let (mut floors, mut with_water, mut with_ledges) = (0, 0, 0);
    for_each_level(Layout::Rooms, 300, |_, level, key| {
        floors += 1;
        with_water += u32::from(level.spans.iter().any(|span| span.surface == Surface::Water));
        with_ledges +=
            u32::from(links(level, Move::Climb).any(|(from, to)| to.floor - from.floor >= Fx::ONE));
        let ceilings: BTreeSet<_> = level.spans.iter().map(|span| span.ceiling).collect();
        assert!(ceilings.len() >= 4, "{key:?}");
    });
    assert!([with_water, with_ledges].iter().all(|&count| count * 2 > floors));
}

#[test]
fn monsters_can_walk_between_all_the_islands_of_a_lake_of_lava() {
    for_each_level(Layout::Lava, 100, |_, level, key| {
        let lava = level.spans.iter().filter(|span| span.surface == Surface::Lava);
        assert!(lava.count() * 5 > level.spans.len() * 2, "{key:?}");
        let walked = level.reach(level.span_under(level.start).unwrap(), Gait::Walker);
        let spans = level.span_ids().filter(|&id| walked.has(id)).map(|id| level.span(id));
        let islands = spans.filter(|span| span.ground == Ground::Rock).filter_map(|span| span.room);
        assert_eq!(islands.collect::<BTreeSet<_>>().len(), 12, "{key:?}");
    });
}

#[test]
fn a_vertical_hall_has_four_ramps_two_catwalks_and_its_ends_on_opposite_sides_and_storeys() {
    for_each_level(Layout::VerticalHall, 100, |_, level, key| {
        let slopes: BTreeSet<_> =
            level.spans.iter().filter_map(|it| Some((it.room, it.ramp?.up as u8))).collect();
        assert_eq!((level.storeys, slopes.len()), (2, 4), "{key:?}");
        assert!(
            level.spans.iter().all(|span| span.ground != Ground::Bridge || span.floor == cm(300))
        );
        let leaps = links(level, Move::Leap)
            .filter(|(from, to)| [from.ground, to.ground] == [Ground::Bridge; 2]);
        let gaps = leaps.filter(|(from, to)| {
            from.cell < to.cell
                && level.spans_at(Cell::of((from.cell.centre() + to.cell.centre()) * cm(50))).len()
                    == 1
        });
        assert_eq!(gaps.count(), 2, "{key:?}");
        assert_eq!(links(level, Move::Pad).filter(|(from, to)| to.storey > from.storey).count(), 4);
        let [start, exit] =
            [level.start, level.exit].map(|end| level.span(level.span_under(end).unwrap()));
        let void = level.rooms[0].area;
        assert_eq!(start.storey + exit.storey, 1, "{key:?}");
        assert!(void.contains(Cell::of((level.start + level.exit).xy() * cm(50))), "{key:?}");
    });
}

#[test]
fn four_storeys_are_descended_by_holes_of_which_none_is_above_another() {
    let mut gaps = 0;
    for_each_level(Layout::FourStory, 200, |_, level, key| {
        let [start, exit] =
            [level.start, level.exit].map(|end| level.span(level.span_under(end).unwrap()));
        assert_eq!((level.storeys, start.storey, exit.storey), (4, 3, 0), "{key:?}");
        assert!(links(level, Move::Drop).all(|(from, to)| from.storey <= to.storey + 1), "{key:?}");
        assert!(level.spans.iter().all(|span| span.ceiling - span.floor < cm(850)), "{key:?}");
        assert!(links(level, Move::Walk).all(|(from, to)| from.storey == to.storey), "{key:?}");
        let pads: BTreeSet<_> =
            links(level, Move::Pad).map(|(from, to)| (from.storey, to.storey)).collect();
        assert_eq!(pads, [(0, 1), (1, 2), (2, 3)].into(), "{key:?}");
        for (from, to) in links(level, Move::Leap) {
            let Cell { x, y } = from.cell;
            assert_eq!((to.cell.x - x).abs() + (to.cell.y - y).abs(), JUMP_GAP_CELLS + 1);
            gaps += 1;
        }
    });
    assert!(gaps > cases(200) * Side::ALL.len() as u64);
}

#[test]
fn laying_out_any_floor_allocates_nothing() {
    let (setup, mut chart) = (setup(0, 1), Chart::default());
    let allocations = allocation_counter::measure(|| {
        for (seed, layout) in (0..cases(350)).zip(Layout::ALL.into_iter().cycle()) {
            chart.open(&setup, key(seed, Some(layout), 1 + (seed % 25) as u16));
        }
    });
    assert_eq!(allocations.count_total, 0);
}
