//! Heroes among ramps, gaps, pads, lifts, water and lava.

use super::drawing::{STOREY, place};
use super::scene::Scene;
use crate::*;

#[test]
fn a_hero_walks_under_a_storey_or_on_it_and_falls_from_its_edge() {
    let mut below = Scene::new("W...  |  _.._");
    below.walk(0, 45);
    assert_eq!((Cell::of(below.hero().pos.xy()).x, below.hero().pos.z), (2, Fx::ZERO));

    let mut above = Scene::new("....  |  _W._");
    above.walk(0, 25);
    assert_eq!(above.hero().pos.z, STOREY);
    above.walk(0, 70);
    assert_eq!((above.hero().pos.z, above.count(EventKind::Land)), (Fx::ZERO, 1));
}

#[test]
fn feet_stay_on_a_ramp_going_up_and_coming_down() {
    let mut scene = Scene::new("W12##  |  ___..");
    for (degrees, height) in [(0, STOREY), (180, Fx::ZERO)] {
        for _ in 0..90 {
            scene.walk(degrees, 1);
            assert_eq!(scene.level.grounded(scene.hero().pos), scene.hero().pos);
        }
        assert_eq!(scene.hero().pos.z, height);
    }
}

#[test]
fn the_high_part_of_a_ramp_is_a_wall_from_the_side() {
    let mut scene = Scene::new(".12  ..W");
    scene.walk(270, 40);
    assert_eq!(
        scene.hero().pos,
        place(2, 1, 0) - Vec3::new(Fx::ZERO, CELL / 2 - Hero::RADIUS, Fx::ZERO)
    );
}

#[test]
fn the_slowest_hero_clears_the_widest_gap_from_anywhere_in_the_take_off_and_no_wider_one() {
    let lands_beyond = |gap_cells: i32, before_edge: Fx| {
        let gap = "_".repeat(gap_cells as usize);
        // The storey above gives the jump the least headroom that routes allow.
        let mut scene = Scene::new(&format!("........  |  W.{gap}...  |  ........"));
        scene.setup.content.classes[0].speed = SLOWEST_RUN;
        while scene.hero().pos.x + SLOWEST_RUN < CELL * 2 - before_edge {
            scene.walk(0, 1);
        }
        scene.inputs[0].forward = 127;
        scene.tap(Buttons::JUMP);
        scene.run(70);
        scene.hero().pos.z == STOREY
    };
    assert!((0..=10).all(|tenths| lands_beyond(JUMP_GAP_CELLS, TAKE_OFF * tenths / 10)));
    assert!(!lands_beyond(JUMP_GAP_CELLS + 1, Fx::ZERO));
}

#[test]
fn a_jump_gets_onto_the_highest_ledge_of_a_route_and_not_one_much_higher() {
    for (height, is_climbed) in [(LEDGE_HEIGHT, true), (LEDGE_HEIGHT + cm(30), false)] {
        let mut scene = Scene::new("W^").reshaped(|level| level.spans[1].floor = height);
        assert_eq!(scene.reaches(Gait::Hero, place(1, 0, 1)), is_climbed);
        scene.walk(0, 20);
        scene.tap(Buttons::JUMP);
        scene.walk(0, 60);
        assert_eq!(scene.hero().pos.z == height, is_climbed);
    }
}

const PAD: &str = "WJ.....  .......  |  ____*..  ____...";

#[test]
fn a_pad_lands_a_hero_on_its_target_whether_they_run_on_or_let_go() {
    for forward in [127, 0] {
        let mut scene = Scene::new(PAD);
        scene.inputs[0].forward = 127;
        scene.until(EventKind::Launch);
        scene.inputs[0].forward = forward;
        assert!((scene.until(EventKind::Land).pos - place(4, 0, 1)).within(cm(30)));
    }
}

#[test]
fn a_thrown_hero_can_swerve_and_brake() {
    let landing = |forward, strafe| {
        let mut scene = Scene::new(PAD);
        scene.inputs[0].forward = 127;
        scene.until(EventKind::Launch);
        (scene.inputs[0].forward, scene.inputs[0].strafe) = (forward, strafe);
        scene.until(EventKind::Land).pos
    };
    assert_eq!(Cell::of(landing(0, -127).xy()), Cell::new(4, 1));
    assert_eq!(landing(-127, 0).z, Fx::ZERO);
}

#[test]
fn a_pad_in_a_dead_end_throws_a_hero_up_its_shaft_under_a_low_ceiling() {
    let mut scene = Scene::new("W.J  |  .*_  |  ...");
    assert!(scene.reaches(Gait::Hero, place(0, 0, 1)));
    scene.inputs[0].forward = 127;
    scene.until(EventKind::Launch);
    scene.inputs[0].forward = 0;
    scene.run(90);
    assert_eq!((scene.hero().pos.z, scene.count(EventKind::Launch)), (STOREY, 1));
}

#[test]
fn a_lift_carries_a_hero_up_and_is_a_wall_while_it_is_there() {
    let mut scene = Scene::new("Wv#  M..  |  __.  ___");
    scene.walk(0, 40);
    scene.until(EventKind::Lift);
    scene.run(100);
    assert_eq!(scene.hero().pos.z, STOREY);
    scene.state.heroes[1].pos = place(0, 0, 0);
    scene.inputs[1].forward = 127;
    scene.walk(0, 30);
    assert_eq!(Cell::of(scene.hero().pos.xy()), Cell::new(2, 0));
    assert_eq!(scene.state.heroes[1].pos.x, CELL - Hero::RADIUS);
}

#[test]
fn a_rider_stays_on_a_lift_as_it_goes_down() {
    let mut scene = Scene::new("Wv  |  __");
    scene.walk(0, 20);
    for _ in 0..600 {
        scene.run(1);
        let deck = scene.level.fixtures[0].lift_height(scene.state.fixtures.get(0));
        assert_eq!((scene.hero().pos.z, scene.hero().air_ticks), (deck, 0));
    }
    assert_eq!(scene.count(EventKind::Lift), 4);
}

#[test]
fn water_slows_heroes_and_monsters_alike() {
    let mut scene = Scene::new("W~~~~~~~~~~~~~b");
    scene.wake_all();
    scene.walk(0, 70);
    assert!((scene.hero().vel.x - cm_per_second(600) * WADING_PACE).abs() < cm_per_second(5));
    let before = scene.monster().pos.x;
    scene.run(60);
    assert!((cm(220)..cm(260)).contains(&(before - scene.monster().pos.x)));
    assert_eq!(scene.count(EventKind::Splash), 1);
}

#[test]
fn lava_burns_through_a_guard_at_a_steady_rate_and_can_be_walked_out_of() {
    let mut scene = Scene::new("W%.");
    scene.walk(0, 20);
    scene.inputs[0].buttons = Buttons::BLOCK;
    let health = scene.hero().health;
    scene.run(5 * BURN_TICKS as u16);
    assert_eq!(health - scene.hero().health, 5 * LAVA_PERCENT);
    scene.walk(0, 60);
    let health = scene.hero().health;
    scene.run(100);
    assert_eq!((scene.hero().pos.z, scene.hero().health), (Fx::ZERO, health));
}

#[test]
fn a_jump_over_lava_does_not_burn() {
    let mut scene = Scene::new("W%..");
    scene.walk(0, 8);
    scene.inputs[0].forward = 127;
    scene.tap(Buttons::JUMP);
    scene.run(50);
    assert_eq!(scene.count(EventKind::Burn), 0);
}

#[test]
fn a_joiner_arrives_neither_in_lava_nor_over_an_edge() {
    let mut scene = Scene::new("%%%%%  %W..%  %%%%%");
    for anchor in [place(3, 1, 0), place(4, 1, 0)] {
        scene.state.heroes[0].pos = scene.level.grounded(anchor);
        for seat in Seat::all().skip(1) {
            scene.tick(&[RosterEvent::Join { seat, class: ClassKind(0), fresh: true }]);
            assert_eq!(scene.level.grounded(scene.state.hero(seat).pos).z, Fx::ZERO);
        }
    }
}
