//! The tables and the grid that make a horde cheap, held to what they stand in for.

use super::scene::Scene;
use crate::rules::{Grid, World};
use crate::*;

/// Open ground and water, round one of everything that a table must not answer for.
const PARK: &str = "
    ..............
    ....~~~~......
    .W..~~~~..x...
    ....~~~~......
    ..............
    ..#....g...%..
    ..............
    ..'..12...J...
    .......r....^.
    ..............";

fn anywhere(level: &Level, rng: &mut Rng) -> Vec3 {
    let span = level.spans[rng.below(level.spans.len() as u32) as usize];
    let [x, y] = [0; 2].map(|_| Fx::from_bits(rng.below(CELL.to_bits() as u32) as i32));
    (span.cell.corner() + Vec2::new(x, y)).with_z(span.floor)
}

#[test]
fn a_walk_that_the_table_calls_clear_ends_as_the_long_way_does() {
    let (scene, mut rng) = (Scene::new(PARK), Rng::new(0, 0));
    let (long_way, mut answers) = (scene.level.clone().without_shortcuts(), [0; 2]);
    for _ in 0..40_000 {
        let pos = anywhere(&scene.level, &mut rng);
        let vel = Angle(rng.bits() as u16).look(0) * cm(rng.between(0, 60));
        let mut body =
            Body { pos, radius: cm(rng.between(10, 70)), height: cm(rng.between(30, 300)) };
        if let (true, is_wet) = scene.level.is_clear_walk(pos, vel, body.radius) {
            let (mover, mut left) = ([Blocks::WALK, Blocks::FLIGHT][rng.below(2) as usize], vel);
            let contact = long_way.slide(&mut body, &mut left, mover, &scene.state.fixtures);
            let footing = Footing::On(if is_wet { Surface::Water } else { Surface::Dry });
            assert_eq!(contact, Contact { footing, barrier: None }, "{pos:?} {vel:?}");
            assert_eq!((body.pos, left), (pos + vel, vel), "{pos:?}");
            answers[usize::from(is_wet)] += 1;
        }
    }
    assert!(answers[0] > 8_000 && answers[1] > 500, "{answers:?}");
}

#[test]
fn a_flight_that_the_table_calls_clear_meets_nothing() {
    let (scene, mut rng) = (Scene::new(PARK), Rng::new(0, 0));
    let (mut clear, mut stopped) = (0, 0);
    for _ in 0..40_000 {
        let pos = anywhere(&scene.level, &mut rng).raised(cm(rng.between(0, 300)));
        let step = Angle(rng.bits() as u16).look(rng.bits() as i16 / 4) * cm(rng.between(0, 140));
        let has_shot = scene.level.has_shot(pos, pos + step, &scene.state.fixtures);
        let is_clear = scene.level.is_clear_flight(pos, step);
        assert!(has_shot || !is_clear, "{pos:?} {step:?}");
        (clear, stopped) = (clear + u32::from(is_clear), stopped + u32::from(!has_shot));
    }
    assert!(clear > 10_000 && stopped > 2_000, "{clear} {stopped}");
}

/// Moves, kills and adds some monsters, as the phases after the crowd's may.
fn stir(world: &mut World, rng: &mut Rng) {
    for _ in 0..20 {
        let (row, pos) = (rng.below(500) as usize, anywhere(world.level, rng));
        *world.state.monsters.get_mut(row).pos = pos;
        world.note_jump(Who::Monster(world.state.monsters.get(row).id));
        *world.state.monsters.get_mut(row + 1).action = Action::new(ActionKind::Dying, 9);
        spawn_monster(world.setup, world.state, MonsterKind(0), anywhere(world.level, rng))
            .unwrap();
    }
}

#[test]
fn the_grid_finds_just_the_monsters_that_looking_at_each_does() {
    let (Scene { mut setup, mut state, level, inputs, .. }, mut rng) =
        (Scene::new(PARK), Rng::new(0, 0));
    setup.content.monsters[1].radius = MAX_BODY_RADIUS;
    for kind in (0..600).map(|number| MonsterKind(number % 3)) {
        spawn_monster(&setup, &mut state, kind, anywhere(&level, &mut rng)).unwrap();
    }
    let (grid, routes, events) =
        (&mut Grid::default(), &mut Routes::reserved(), &mut Events::default());
    grid.fill(&state.monsters, &setup.content);
    let (setup, state, level, inputs) = (&setup, &mut *state, &level, &inputs);
    let mut world = World { setup, state, level, routes, grid, inputs, roster: &[], events };
    stir(&mut world, &mut rng);
    let living = world.state.monsters.iter().enumerate().filter(|(_, it)| it.is_alive());
    let bodies: Vec<_> = living.map(|(row, it)| (row, it.body(&setup.content))).collect();
    for _ in 0..400 {
        let (from, reach) = (anywhere(level, &mut rng), cm(rng.between(0, 900)));
        let line = (anywhere(level, &mut rng) - from).xy();
        let near = bodies.iter().filter(|(_, it)| (it.pos - from).xy().within(reach + it.radius));
        assert!(world.monsters_near(from.xy(), reach).eq(near.clone().map(|it| it.0)));

        let wanted = near.filter(|(row, _)| row % 9 == 0);
        let nearest = wanted.min_by_key(|(_, it)| (it.pos - from).squared()).map(|it| it.0);
        assert_eq!(world.nearest_monster(from, reach, |row, _| row % 9 == 0), nearest);

        let along = bodies.iter().filter(|(_, it)| {
            let offset = (it.pos - from).xy();
            (offset - line * line.nearest_fraction(offset)).within(reach / 8 + it.radius)
        });
        assert!(world.monsters_along(from.xy(), line, reach / 8).eq(along.map(|it| it.0)));
    }
    assert!(!world.grid.is_empty());
}

#[test]
fn a_horde_rings_a_hero_and_is_not_crushed_into_one_point() {
    let rows = ["................"; 8].join(" ");
    let mut scene = Scene::new(&format!("{rows} ........W....... {rows}"));
    let (kind, mut rng) = (scene.setup.content.find_monster("b").unwrap(), Rng::new(0, 0));
    scene.setup.options.god = true;
    for row in 0..300 {
        let pos = anywhere(&scene.level, &mut rng);
        spawn_monster(&scene.setup, &mut scene.state, kind, pos).unwrap();
        *scene.state.monsters.get_mut(row).action = Action::default();
    }
    scene.run(600);
    let gaps = scene.state.monsters.iter().map(|it| (it.pos - scene.hero().pos).length());
    let mut gaps: Vec<_> = gaps.collect();
    gaps.sort();
    // Bodies that covered the ground exactly once would fill a circle this wide.
    let packed = scene.setup.content.monster(kind).radius * 17;
    assert!((packed * 3 / 4..packed * 3 / 2).contains(&gaps[290]), "{} {packed}", gaps[290]);
}
