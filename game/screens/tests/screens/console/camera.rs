//! Looking about.

use gloam_screens::{Gesture, Point};
use gloam_sim::*;

use super::chair::{Chair, metres, with_each_device};
use crate::table::{FRIEND, place_of};

#[track_caller]
fn assert_looks_at(chair: &Chair, place: Vec3, within_m: f32) {
    let (focus, goal) = (chair.console.camera().focus, metres(place));
    assert!((focus[0] - goal[0]).hypot(focus[1] - goal[1]) < within_m, "{focus:?} for {goal:?}");
}

#[test]
fn the_stick_or_the_minimap_takes_the_camera_to_each_core() {
    with_each_device(|chair| {
        for core in chair.siege().cores {
            chair.aim_at(core.pos);
            assert_looks_at(chair, core.pos, 5.0);
        }
    });
}

#[test]
fn the_camera_never_leaves_the_battlefield() {
    let mut chair = Chair::new(1, false);
    for (tilt, zoom) in [(-1.0, 1.0), (1.0, -1.0)] {
        chair.steer([tilt; 2], zoom, 1_000.0);
        let (camera, level) = (chair.console.camera(), &chair.table.level);
        let corner = [level.width, level.height]
            .map(|cells| if tilt > 0.0 { 2.0 * cells as f32 } else { 0.0 });
        assert!((0..2).all(|axis| (camera.focus[axis] - corner[axis]).abs() < 1.0), "{camera:?}");
        assert!((20.0..200.0).contains(&camera.distance_m));
    }
}

#[test]
fn the_wheel_and_a_drag_keep_the_ground_under_the_mouse() {
    let mut chair = Chair::new(1, true);
    let middle = Cell::new(chair.table.level.width / 2, chair.table.level.height / 2).centre();
    let place = middle.with_z(chair.table.level.start.z);
    chair.aim_at(place + Vec3::new(cm(1_200), cm(600), Fx::ZERO));
    let shown =
        |chair: &Chair| chair.console.camera().project(chair.table.canvas, metres(place)).unwrap();
    let is_near = |a: Point, b: Point| (a.x - b.x).abs() <= 1 && (a.y - b.y).abs() <= 1;
    let (at, before) = (shown(&chair), chair.console.camera().distance_m);
    chair.point(at);
    chair.make(Gesture::Scroll(-3));
    assert!(is_near(shown(&chair), at) && chair.console.camera().distance_m < before);
    let to = Point { x: at.x + 30, y: at.y - 20 };
    chair.make(Gesture::Drag(to));
    assert!(is_near(shown(&chair), to));
}

#[test]
fn the_mouse_pans_at_the_edge_of_its_pane_and_not_in_the_next() {
    let mut chair = Chair::new(1, true);
    chair.aim_at(chair.siege().cores[0].pos);
    for (x, moves) in [(0, true), (100, false), (-1, false)] {
        let before = chair.console.camera().focus;
        chair.point(Point { x, y: 90 });
        chair.steer([0.0; 2], 0.0, 0.02);
        assert_eq!(chair.console.camera().focus[0] < before[0], moves, "{x}");
    }
}

#[test]
fn a_click_on_a_name_or_the_d_pad_jumps_to_a_hero_and_a_watcher_drifts_there() {
    let mut chair = Chair::new(1, true);
    let (hero, cores) = (chair.table.state.hero(FRIEND).pos, chair.siege().cores);
    for place in cores.map(|core| core.pos).into_iter().chain([hero]) {
        chair.make(Gesture::Down);
        assert_looks_at(&chair, place, 0.1);
    }
    chair.aim_at(cores[0].pos);
    chair.click(place_of(&chair.page(), "Bo"));
    assert_looks_at(&chair, hero, 0.1);
    chair.aim_at(cores[0].pos);
    (0..300).for_each(|_| chair.console.follow(&chair.table.view(), 1.0 / 60.0));
    assert_looks_at(&chair, hero, 0.1);
}
