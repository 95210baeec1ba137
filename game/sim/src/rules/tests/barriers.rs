//! Doors, grates, levers, lasers, and boxes on the floor.

use super::drawing::place;
use super::scene::Scene;
use crate::*;

/// Whether the first hero gets east of the third cell by running at it.
fn gets_through(scene: &mut Scene) -> bool {
    scene.walk(0, 90);
    scene.hero().pos.x > CELL * 3
}

#[test]
fn a_door_stops_a_hero_until_it_is_used() {
    let mut scene = Scene::new("W+..");
    assert!(!gets_through(&mut scene));
    assert_eq!(scene.prompt().unwrap(), "Use +");
    scene.tap(Buttons::USE);
    assert!(gets_through(&mut scene));
    assert_eq!((scene.count(EventKind::Door), scene.state.fixtures.get(0).pose()), (1, Fx::ONE));
}

#[test]
fn each_of_the_four_flags_stops_its_own_kind_and_no_other() {
    for blocks in [Blocks::WALK, Blocks::FLIGHT, Blocks::VISION, Blocks::PROJECTILES] {
        let scene =
            |drawing| Scene::new(drawing).reshaped(|level| level.fixtures[0].blocks = blocks);
        assert_eq!(gets_through(&mut scene("Wg..")), blocks != Blocks::WALK);

        let mut flight = scene("Wg.f");
        flight.wake_all();
        flight.run(200);
        assert_eq!(flight.monster().pos.x < CELL * 2, blocks != Blocks::FLIGHT);

        let mut sight = scene("Wg...d");
        sight.run(20);
        assert_eq!(sight.count(EventKind::Wake) > 0, blocks != Blocks::VISION);
        assert_eq!(sight.has_seen(place(3, 0, 0)), blocks != Blocks::VISION);

        for drawing in ["Mgd", "Sgd"] {
            let mut shots = scene(drawing);
            shots.tap(Buttons::ATTACK);
            shots.run(40);
            assert_eq!(shots.wounds() != [0], blocks != Blocks::PROJECTILES);
        }
    }
}

#[test]
fn a_barrier_of_several_cells_stops_a_hero_at_each_and_none_beyond() {
    for row in 0..4 {
        let mut scene =
            Scene::new(".g..  ....  ....  W...").reshaped(|level| level.fixtures[0].cells = 3);
        scene.state.heroes[0].pos = place(0, row, 0);
        assert_eq!(gets_through(&mut scene), row == 3);
    }
}

#[test]
fn a_barrier_leaves_the_storey_above_it_open() {
    assert!(gets_through(&mut Scene::new(".g..  |  W...")));
}

#[test]
fn a_railing_is_jumped_over() {
    let mut scene = Scene::new("Wr..");
    assert!(!gets_through(&mut scene));
    scene.tap(Buttons::JUMP);
    assert!(gets_through(&mut scene));
}

#[test]
fn a_key_opens_a_lock_quietly_for_anyone_in_the_party() {
    let mut scene = Scene::new("WK..#d  ######  Mk####");
    scene.inputs[1].forward = 127;
    assert!(!gets_through(&mut scene));
    assert_eq!((scene.state.run.keys, scene.prompt().unwrap()), (1, "Use K".into()));
    scene.tap(Buttons::USE);
    assert!(gets_through(&mut scene));
    assert_eq!((scene.state.run.keys, scene.count(EventKind::Wake)), (0, 0));
}

#[test]
fn with_no_key_a_lock_takes_three_kicks_which_wake_sleepers_through_walls() {
    let mut scene = Scene::new("WK..#d..........d");
    for _ in 0..3 {
        assert!(!gets_through(&mut scene));
        assert_eq!(scene.prompt().unwrap(), "Kick the K (loud)");
        scene.tap(Buttons::USE);
    }
    assert!(gets_through(&mut scene));
    assert_eq!(
        scene.state.monsters.iter().map(|it| it.is_asleep()).collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!(scene.messages(), ["K refuses / ", "K refuses / ", " / kicks in the K"]);
}

#[test]
fn monsters_open_neither_locks_nor_secret_doors_and_come_through_once_a_hero_has() {
    for door in ["K", "?"] {
        let mut scene = Scene::new(&format!("W{door}...b"));
        scene.state.run.keys = 1;
        scene.wake_all();
        scene.walk(0, 200);
        assert_eq!((scene.count(EventKind::Door), scene.monster().pos), (0, place(5, 0, 0)));
        scene.tap(Buttons::USE);
        scene.until(EventKind::Hit);
    }
}

#[test]
fn a_secret_door_is_off_the_map_and_has_no_prompt_until_a_hero_stands_at_it() {
    let mut scene = Scene::new("W?..");
    scene.walk(0, 10);
    scene.run(20);
    assert_eq!((scene.prompt(), scene.level.is_mapped(&scene.state, FixtureId(0))), (None, false));
    assert!(!gets_through(&mut scene) && !scene.has_seen(place(2, 0, 0)));
    scene.tap(Buttons::USE);
    assert!(gets_through(&mut scene) && scene.level.is_mapped(&scene.state, FixtureId(0)));
    assert_eq!((scene.state.run.secrets, scene.messages()), (1, vec!["? works / uses ?".into()]));
}

#[test]
fn a_lever_opens_a_gate_puts_out_a_laser_and_starts_a_lift() {
    let mut scene = Scene::new("WGZV  ML##");
    scene.walk(0, 400);
    assert_eq!((Cell::of(scene.hero().pos.xy()).x, scene.count(EventKind::Lift)), (1, 0));
    scene.state.heroes[1].pos = place(1, 1, 0);
    scene.inputs[1].buttons = Buttons::USE;
    scene.run(30);
    assert!(gets_through(&mut scene));
    assert_eq!([EventKind::Lever, EventKind::Burn].map(|kind| scene.count(kind)), [1, 0]);
    assert!(scene.count(EventKind::Lift) > 0);
}

#[test]
fn a_lever_that_does_not_latch_shuts_its_gate_again() {
    for (lever, is_open) in [("T", false), ("L", true)] {
        let mut scene = Scene::new(&format!("W{lever}#  .G."));
        scene.walk(0, 20);
        for _ in 0..2 {
            scene.tap(Buttons::USE);
            scene.run(40);
        }
        assert_eq!(scene.state.fixtures.get(1).pose() == Fx::ONE, is_open);
    }
}

#[test]
fn a_steady_laser_burns_and_throws_back_and_a_pulsing_one_can_be_timed() {
    let mut steady = Scene::new("WZ..");
    assert!(!gets_through(&mut steady));
    assert_eq!(steady.hero().health, 100 - 10 * steady.count(EventKind::Burn) as i32);
    assert!(steady.hero().health < 100);

    for (wait_ticks, burns) in [(0, 1), (60, 0)] {
        let mut pulsing = Scene::new("Wz..");
        pulsing.run(wait_ticks);
        assert!(gets_through(&mut pulsing));
        assert_eq!(pulsing.count(EventKind::Burn), burns);
    }
}

#[test]
fn a_box_stops_a_hero_and_a_low_shot_and_can_be_stood_on() {
    let mut scene = Scene::new("Mx.d");
    scene.walk(0, 40);
    assert!((scene.hero().pos.x - (cm(300 - 60) - Hero::RADIUS)).abs() < cm(1));
    for (degrees, wounds) in [(-45, 0), (0, 20)] {
        scene.inputs[0].pitch = Angle::degrees(degrees).signed();
        scene.tap(Buttons::ATTACK);
        scene.run(30);
        assert_eq!(scene.wounds(), [wounds]);
    }
    scene.tap(Buttons::JUMP);
    scene.walk(0, 14);
    scene.run(40);
    assert_eq!((scene.hero().pos.z, scene.hero().air_ticks), (cm(90), 0));
}

#[test]
fn nobody_squeezes_between_a_box_and_a_wall_at_any_angle() {
    for degrees in (-60..=60).step_by(5) {
        let mut scene = Scene::new("Wx..");
        scene.walk(degrees, 30);
        scene.inputs[0].forward = 127;
        scene.tap(Buttons::ROLL);
        scene.run(90);
        assert!(scene.hero().pos.x < cm(250), "{degrees}");
    }
}

#[test]
fn a_monster_gets_round_or_over_boxes() {
    for drawing in ["W.x.b  .....", "W.x..  ..x.b  .....", "W..x.b", ".....  .Wx.b  ....."] {
        let mut scene = Scene::new(drawing);
        scene.wake_all();
        scene.until(EventKind::Hit);
    }
}
