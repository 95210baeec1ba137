//! Fights and chases on more than one storey.

use super::drawing::{STOREY, place};
use super::scene::Scene;
use crate::*;

#[test]
fn no_weapon_hits_or_wakes_anything_through_a_floor() {
    for hero in ["W", "M", "S"] {
        for drawing in ["@..  |  dd.", "dd.  |  @.."] {
            for pitch in [-88, -45, 0, 45, 88] {
                let mut scene = Scene::new(&drawing.replace('@', hero));
                scene.setup.content.projectiles[0].radius = Fx::ONE;
                (scene.inputs[0].pitch, scene.inputs[0].buttons) =
                    (Angle::degrees(pitch).signed(), Buttons::ATTACK);
                scene.run(60);
                assert!(scene.count(EventKind::Strike) > 0);
                assert_eq!(
                    scene.count(EventKind::Hit) + scene.count(EventKind::Wake),
                    0,
                    "{hero} {pitch}"
                );
            }
        }
    }
}

#[test]
fn no_monster_hits_or_pushes_through_a_floor() {
    for drawing in ["bacsf  |  ..W..", "..W..  |  bacsf"] {
        let mut scene = Scene::new(drawing);
        let before = scene.hero().pos;
        scene.wake_all();
        scene.run(300);
        assert_eq!((scene.count(EventKind::WindUp), scene.hero().pos), (0, before));
    }
}

#[test]
fn a_shot_goes_up_to_a_balcony_and_a_ramp_stops_one() {
    let mut scene = Scene::new("M....  |  ____d");
    scene.inputs[0].pitch = Angle::pitch_of(place(4, 0, 1).raised(cm(120)) - scene.hero().eye());
    scene.tap(Buttons::ATTACK);
    assert_eq!(scene.wounds(), [20]);

    let mut scene = Scene::new("M12");
    scene.tap(Buttons::ATTACK);
    let end = scene.all(EventKind::Tracer).next().unwrap().pos;
    assert!((scene.level.grounded(end) - end).within(cm(1)), "{end:?}");
}

#[test]
fn loot_is_not_picked_up_through_a_floor_and_a_flyer_drops_its_own_to_the_ground() {
    let mut scene = Scene::new("W  |  $");
    scene.tap(Buttons::JUMP);
    scene.run(60);
    assert_eq!(scene.state.belongings[0].gold, 0);

    let mut scene = Scene::new(".....  |  M___f");
    scene.state.monsters.update(0, |flyer| (flyer.pos, flyer.health) = (place(2, 0, 1), 1));
    scene.tap(Buttons::ATTACK);
    scene.run(40);
    assert_eq!((scene.state.drops.get(0).pos.z, scene.monster().pos.z), (Fx::ZERO, Fx::ZERO));
}

/// Wakes the one monster, and says where it is when it first winds up, if it does in 20 seconds.
fn chase(drawing: &str) -> Option<Vec3> {
    let mut scene = Scene::new(drawing);
    scene.wake_all();
    scene.run(20 * TICKS_PER_SECOND);
    assert!(scene.all(EventKind::Burn).all(|burn| burn.who == Who::Hero(Seat(0))));
    scene.all(EventKind::WindUp).next().map(|event| event.pos)
}

#[test]
fn a_monster_follows_up_a_ramp_a_lift_or_a_pad_and_down_a_hole() {
    for drawing in [".12#  ...b  |  ___.  W...", "b.v  |  W._", "b.J...  |  ___*.W"] {
        assert!(chase(drawing).unwrap().z > STOREY - cm(200), "{drawing}");
    }
    assert_eq!(chase("W....  |  b..._").unwrap().z, Fx::ZERO);
}

#[test]
fn a_monster_that_drops_down_a_hole_does_not_sail_onto_the_pad_beside_it() {
    let mut scene = Scene::new("##.J  ##.#  ##.#  ##W#  |  b*__");
    scene.setup.content.monsters[1].speed = cm_per_second(620);
    scene.wake_all();
    scene.until(EventKind::Hit);
}

#[test]
fn a_flyer_crosses_what_stops_a_walker_but_not_what_blocks_flight() {
    for drawing in ["@%%%W", "@...#  |  ____W", "@r..W", "@..  |  W._", "#....#  |  @____W"] {
        assert_eq!(chase(&drawing.replace('@', "b")), None, "{drawing}");
        assert!(chase(&drawing.replace('@', "f")).is_some(), "{drawing}");
    }
    assert_eq!(chase("f.g..W"), None);
}

#[test]
fn a_monster_with_no_way_to_a_hero_in_sight_waits_at_the_edge() {
    for drawing in ["b..%%%W", "###...#  |  b..___W"] {
        let mut scene = Scene::new(drawing);
        let height = scene.monster().pos.z;
        scene.wake_all();
        scene.run(600);
        let pos = scene.monster().pos;
        assert_eq!((Cell::of(pos.xy()).x, pos.z), (2, height), "{drawing}");
    }
}

#[test]
fn a_giant_goes_round_an_arcade_that_others_walk_under() {
    let drawing = "@....W  .####.  ......  |  _...._  _####_  ______";
    assert_eq!(
        chase(&drawing.replace('@', "b")).map(|pos| Cell::of(pos.xy())),
        Some(Cell::new(4, 0))
    );
    assert_eq!(
        chase(&drawing.replace('@', "t")).map(|pos| Cell::of(pos.xy())),
        Some(Cell::new(5, 1))
    );
}

#[test]
fn a_monster_chases_the_hero_on_its_own_storey() {
    let mut scene = Scene::new("b..W  |  M...");
    scene.wake_all();
    scene.run(10);
    assert_eq!(scene.monster().target, Seat(0));
}

#[test]
fn a_monster_knocked_into_lava_burns_and_climbs_out() {
    let mut scene = Scene::new("W..%%%b");
    scene.state.monsters.update(0, |monster| monster.pos = place(5, 0, 0));
    scene.wake_all();
    assert!(scene.until(EventKind::WindUp).pos.x < CELL * 3);
    assert!(scene.wounds()[0] > 0);
}
