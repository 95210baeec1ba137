//! The furnisher on real floors: it follows its templates, and is never in the way.

use gloam_sim::{
    CELL, Fx, Gait, Layout, Level, LevelKey, Pattern, Piece, Place, Placement, PropId, Setup, Spot,
    Step, Surface, Template, Theme, Vec2, Wades, Wear, cm,
};

use crate::{cases, setup};

fn key(seed: u64) -> LevelKey {
    let layout = Some(Layout::ALL[seed as usize % Layout::ALL.len()]);
    LevelKey { seed, layout, run: 0, floor: 1 + (seed % 25) as u16 }
}

fn floors(setup: &Setup, count: u64) -> impl Iterator<Item = (u64, Level)> {
    (0..cases(count)).map(|seed| (seed, Level::generate(setup, key(seed))))
}

fn prop(setup: &Setup, id: &str) -> PropId {
    PropId(setup.content.furniture.props.iter().position(|row| row.id == id).unwrap() as u16)
}

fn step(setup: &Setup, pattern: Pattern, id: &str, most: u16) -> Step {
    Step { most, ..Step::lone(prop(setup, id), pattern) }
}

/// Content in which every room follows these steps and no others.
fn with_steps(steps: impl FnOnce(&Setup) -> Vec<Step>) -> Setup {
    let mut setup = setup(0, 1);
    let (id, steps) = (String::new(), steps(&setup));
    let template = Template { id, kind: None, theme: None, cap: 96, steps, fill: Vec::new() };
    setup.content.furniture.templates = vec![template];
    setup
}

/// The pieces of each room.
fn rooms(level: &Level) -> impl Iterator<Item = Vec<Piece>> {
    (0..level.rooms.len() as u8).map(|room| {
        let pieces = level.furniture.pieces().iter().copied();
        pieces.filter(|piece| level.span(piece.span).room == Some(room)).collect()
    })
}

/// Whether furniture has cut off some span, or made some clear span a trap.
fn blocks_a_way(bare: &Level, level: &Level) -> bool {
    let [start, exit] = [level.start, level.exit].map(|pos| level.span_under(pos).unwrap());
    [Gait::Searcher, Gait::Hero, Gait::Walker, Gait::Flyer].into_iter().any(|gait| {
        let (out_before, out_after) = (bare.leading_to(exit, gait), level.leading_to(exit, gait));
        let is_trap = |id| out_before.has(id) && !out_after.has(id) && !level.is_obstructed(id);
        bare.reach(start, gait) != level.reach(start, gait) || level.span_ids().any(is_trap)
    })
}

#[test]
fn no_way_is_blocked_even_by_a_template_that_fills_every_square_it_may() {
    let greedy = with_steps(|setup| {
        let single = step(setup, Pattern::Single(Spot::Anywhere), "fountain", 256);
        vec![step(setup, Pattern::Grid { pitch: [1, 2] }, "fountain", 256), single]
    });
    let bare = with_steps(|_| Vec::new());
    for furnished in [setup(0, 1), greedy] {
        for ((seed, bare), (_, level)) in floors(&bare, 210).zip(floors(&furnished, 210)) {
            assert!(!level.furniture.pieces().is_empty(), "seed {seed}");
            assert!(!blocks_a_way(&bare, &level), "seed {seed}");
        }
    }
}

#[test]
fn a_chest_in_the_start_square_is_seen_to_block_the_way() {
    let setup = with_steps(|_| Vec::new());
    let bare = Level::generate(&setup, key(0));
    let (mut level, kind) = (bare.clone(), setup.content.find_fixture("chest").unwrap());
    let start = gloam_sim::Cell::of(level.start.xy());
    for side in gloam_sim::Side::ALL {
        level.place(
            &setup.content,
            gloam_sim::Placing::new(kind, start.beside(side), bare.start.z, side),
        );
    }
    level.link();
    assert!(blocks_a_way(&bare, &level));
}

#[test]
fn every_piece_rests_on_what_its_row_says() {
    let setup = setup(0, 1);
    for (seed, level) in floors(&setup, 140) {
        for piece in level.furniture.pieces() {
            let (span, row) = (level.span(piece.span), setup.content.furniture.prop(piece.prop));
            let is_on_floor = piece.pos.z == span.floor
                && match span.surface {
                    Surface::Dry => row.wades != Wades::Always,
                    Surface::Water => row.wades != Wades::Never,
                    Surface::Lava => false,
                };
            let rests = match row.place {
                Place::Floor | Place::Underfoot => {
                    is_on_floor && span.ramp.is_none() && !span.keep_clear
                }
                Place::Wall => {
                    let behind =
                        piece.facing.opposite().yaw().direction() * (row.depth / 2 + cm(5));
                    let behind = piece.pos + behind.with_z(row.height / 2);
                    level.span_under(behind).is_none_or(|id| level.span(id).floor > behind.z)
                }
                Place::Surface => level.furniture.pieces().iter().any(|under| {
                    under.high.z == piece.low.z && holds(under.low.xy(), under.high.xy(), piece)
                }),
            };
            let corner = span.cell.corner();
            let is_inside = holds(corner, corner + Vec2::new(CELL, CELL), piece);
            assert!(rests && is_inside && piece.high.z <= span.ceiling, "seed {seed}: {}", row.id);
            assert_eq!(piece.solid, row.place == Place::Floor);
        }
    }
}

fn holds(low: Vec2, high: Vec2, piece: &Piece) -> bool {
    low.x <= piece.low.x && low.y <= piece.low.y && piece.high.x <= high.x && piece.high.y <= high.y
}

#[test]
fn solid_pieces_keep_apart_and_off_fixtures_the_start_and_the_exit() {
    for (seed, level) in floors(&setup(0, 1), 140) {
        let solids: Vec<_> = level.furniture.pieces().iter().filter(|piece| piece.solid).collect();
        for (at, piece) in solids.iter().enumerate() {
            let overlaps = |other: &&Piece| {
                let (one, two) = (piece.high - other.low, other.high - piece.low);
                other.span == piece.span && one.x.min(one.y).min(two.x).min(two.y) > Fx::ZERO
            };
            assert!(!solids[..at].iter().any(overlaps), "seed {seed}");
        }
        let edges = level.fixtures.iter().flat_map(|fixture| {
            let inward = fixture.facing().yaw().direction() * cm(50);
            let outward =
                if fixture.placement == Placement::Wall { inward } else { Vec2::ZERO - inward };
            fixture.parts().flat_map(move |pos| [inward, outward].map(|by| pos + by.with_z(cm(10))))
        });
        for pos in edges.chain([level.start, level.exit]) {
            let span = level.span_under(pos).filter(|&id| level.span(id).floor + cm(100) > pos.z);
            assert!(!span.is_some_and(|id| level.furniture.obstructs(id)), "seed {seed}: {pos:?}");
        }
    }
}

#[test]
fn each_pattern_lays_up_to_most_pieces_and_only_in_rooms_of_min_m2() {
    let run = |down_middle| Pattern::Run { down_middle, gap: Fx::ZERO };
    for pattern in
        [Pattern::Single(Spot::Wall), run(false), run(true), Pattern::Grid { pitch: [2, 2] }]
    {
        let setup =
            with_steps(|setup| vec![Step { min_m2: 100, ..step(setup, pattern, "crate", 4) }]);
        let mut counts = [[0; 2]; 6];
        for (_, level) in floors(&setup, 70) {
            for room in level.survey_rooms(&setup.content.furniture) {
                counts[room.pieces.min(5)][usize::from(room.squares * 4 >= 100)] += 1;
            }
        }
        assert!(
            counts[0][0] > 0 && counts[1..].iter().all(|[small, _]| *small == 0),
            "{pattern:?}"
        );
        assert!(counts[4][1] > 0 && counts[5][1] == 0, "{pattern:?}: {counts:?}");
    }
}

#[test]
fn a_run_down_the_middle_is_one_line_and_a_grid_keeps_its_pitch() {
    let run = Pattern::Run { down_middle: true, gap: Fx::ZERO };
    for (_, level) in floors(&with_steps(|setup| vec![step(setup, run, "table", 9)]), 70) {
        for room in rooms(&level).filter(|room| !room.is_empty()) {
            let shares =
                |axis: fn(&Piece) -> Fx| room.iter().all(|piece| axis(piece) == axis(&room[0]));
            assert!(shares(|piece| piece.pos.x) || shares(|piece| piece.pos.y));
        }
    }
    let grid = Pattern::Grid { pitch: [2, 3] };
    for (_, level) in floors(&with_steps(|setup| vec![step(setup, grid, "coffin", 99)]), 70) {
        for pair in
            rooms(&level).flat_map(|room| room.clone().into_iter().zip(room.into_iter().skip(1)))
        {
            let apart = pair.0.pos - pair.1.pos;
            let along = apart.xy().dot(pair.0.facing.yaw().direction());
            assert_eq!(along % (CELL * 3), Fx::ZERO);
            assert_eq!(pair.0.facing, pair.1.facing);
        }
    }
}

#[test]
fn a_cap_a_theme_and_wear_each_decide_what_is_laid() {
    let mut setup = with_steps(|setup| {
        let litter = step(setup, Pattern::Single(Spot::Anywhere), "papers", 99);
        vec![Step { from_wear: Wear::Declining, ..litter }]
    });
    let (papers, stain) = (prop(&setup, "papers"), prop(&setup, "stain"));
    let templates = &mut setup.content.furniture.templates;
    templates.push(Template { theme: Some(Theme::Eldritch), ..templates[0].clone() });
    templates[1].steps[0].prop = stain;
    let capped =
        |kind| Template { kind: Some(kind), cap: 5, steps: Vec::new(), ..templates[0].clone() };
    let capped = gloam_sim::RoomKind::ALL.map(capped);
    templates.extend(capped);
    for (_, level) in floors(&setup, 100) {
        let wanted = if level.theme == Theme::Eldritch { stain } else { papers };
        assert!(level.furniture.pieces().iter().all(|piece| piece.prop == wanted));
        let most = rooms(&level).map(|room| room.len()).max();
        assert_eq!(most, Some(if level.wear == Wear::Peak { 0 } else { 5 }));
    }
}

#[test]
fn a_dining_table_has_chairs_that_face_it_from_both_sides() {
    let setup = with_steps(|setup| {
        let (before, table) =
            (Some(prop(setup, "chair")), step(setup, Pattern::Single(Spot::Middle), "table", 1));
        vec![Step { before, behind: before, ..table }]
    });
    let level = Level::generate(&setup, key(0));
    let sets: Vec<_> = rooms(&level).filter(|room| !room.is_empty()).collect();
    assert!(sets.len() > 3);
    for room in sets {
        let faces_table = |chair: &Piece| {
            (room[0].pos - chair.pos).xy().dot(chair.facing.yaw().direction()) > cm(60)
        };
        assert!(room.len() == 5 && room[1..].iter().all(faces_table));
    }
}
