use super::scene::Scene;
use crate::*;

const FIELD: &str = "W.......  ........  ........  ........  ........";

fn travelled(scene: &Scene) -> Fx {
    (scene.hero().pos.xy() - Cell::new(0, 0).centre()).length()
}

#[test]
fn a_hero_is_at_full_speed_and_at_rest_again_within_a_tenth_of_a_second() {
    let mut scene = Scene::new(FIELD);
    scene.walk(0, 1);
    assert!(scene.hero().vel.x < cm_per_second(200));
    scene.walk(0, 5);
    assert!(scene.hero().vel.x > cm_per_second(595));
    scene.run(7);
    assert_eq!(scene.hero().vel, Vec3::ZERO);
}

#[test]
fn running_diagonally_is_no_faster() {
    let (mut straight, mut diagonal) = (Scene::new(FIELD), Scene::new(FIELD));
    straight.walk(0, 60);
    diagonal.inputs[0].strafe = -128;
    diagonal.walk(0, 60);
    assert!(diagonal.hero().pos.y > cm(400), "a negative strafe goes left");
    assert!((travelled(&diagonal) - travelled(&straight)).abs() < cm(1));
}

#[test]
fn an_absent_player_stops_and_keeps_their_aim() {
    let mut scene = Scene::new(FIELD);
    scene.inputs[0].pitch = 900;
    scene.walk(30, 20);
    scene.inputs[0] = Input { present: 0, forward: 127, yaw: Angle::HALF, ..Input::default() };
    scene.run(10);
    let hero = scene.hero();
    assert_eq!((hero.yaw, hero.pitch, hero.vel), (Angle::degrees(30), 900, Vec3::ZERO));
}

#[test]
fn a_wall_stops_a_hero_who_then_slides_along_it() {
    let mut scene = Scene::new("W#  .#  .#  .#");
    scene.walk(45, 60);
    assert_eq!(scene.hero().pos.x, CELL - Hero::RADIUS);
    assert!(scene.hero().pos.y > cm(400));
}

#[test]
fn clipping_a_doorpost_turns_a_hero_into_the_doorway() {
    let mut scene = Scene::new(".#..  W...  .#..");
    scene.state.heroes[0].pos.y = CELL + cm(15);
    scene.walk(0, 90);
    assert!(scene.hero().pos.x > CELL * 3);
}

#[test]
fn nobody_squeezes_between_two_walls_that_meet_at_a_corner() {
    for degrees in 30..60 {
        let mut scene = Scene::new("W#  #.");
        scene.walk(degrees, 20);
        scene.inputs[0].forward = 127;
        scene.tap(Buttons::ROLL);
        scene.run(30);
        assert_eq!(Cell::of(scene.hero().pos.xy()), Cell::new(0, 0));
    }
}

#[test]
fn a_step_is_walked_up_smoothly_and_a_ledge_takes_a_jump() {
    let mut stairs = Scene::new("W'^^");
    for _ in 0..70 {
        let before = stairs.hero().pos.z;
        stairs.walk(0, 1);
        assert!(stairs.hero().pos.z - before < cm(10));
    }
    assert_eq!(stairs.hero().pos.z, cm(100));

    let mut ledge = Scene::new("W^^^");
    ledge.walk(0, 40);
    assert_eq!(ledge.hero().pos.z, Fx::ZERO);
    ledge.tap(Buttons::JUMP);
    ledge.walk(0, 50);
    assert_eq!(ledge.hero().pos.z, cm(100));
}

#[test]
fn holding_jump_jumps_once_and_a_press_just_before_landing_is_kept() {
    let mut scene = Scene::new("W");
    scene.inputs[0].buttons = Buttons::JUMP;
    scene.until(EventKind::Land);
    let flight = scene.state.frame as u16;
    scene.run(60);
    assert_eq!(scene.count(EventKind::Jump), 1);

    let mut scene = Scene::new("W");
    scene.tap(Buttons::JUMP);
    scene.run(flight - 6);
    scene.tap(Buttons::JUMP);
    assert_eq!(scene.count(EventKind::Jump), 1, "there is no jumping in the air");
    scene.run(8);
    assert_eq!(scene.count(EventKind::Jump), 2);
}

#[test]
fn the_shortcuts_give_just_what_the_long_way_does() {
    let scene =
        Scene::new("..#..'^.  .x..+..~  ..12.%%.  #v..g.J.  ...r..#.  |  __#..___  ___.____");
    let (long_way, mut rng) = (scene.level.clone().without_shortcuts(), Rng::new(0, 0));
    for _ in 0..3_000 {
        let pos = scene.level.spans[rng.below(scene.level.spans.len() as u32) as usize].middle();
        let mut body =
            Body { pos, radius: cm(rng.between(10, 90)), height: cm(rng.between(30, 300)) };
        let stride = Angle(rng.bits() as u16).direction() * cm(rng.between(1, 30));
        let (mut vel, mover) = (Vec3::ZERO, [Blocks::WALK, Blocks::FLIGHT][rng.below(2) as usize]);
        for _ in 0..30 {
            let [quick, slow] = [&scene.level, &long_way].map(|level| {
                let (mut body, mut vel) = (body, stride.with_z(vel.z));
                (level.slide(&mut body, &mut vel, mover, &scene.state.fixtures), body, vel)
            });
            assert_eq!(quick, slow, "{body:?} {stride:?}");
            (_, body, vel) = quick;
        }
    }
}

#[test]
fn a_monster_blocks_the_way_but_not_a_roll() {
    let mut scene = Scene::new("Wd..");
    scene.walk(0, 60);
    assert!(scene.hero().pos.x < scene.monster().pos.x - cm(60));
    scene.inputs[0].forward = 127;
    scene.tap(Buttons::ROLL);
    scene.run(30);
    assert!(scene.hero().pos.x > scene.monster().pos.x);
}

#[test]
fn stamina_allows_three_rolls_in_a_row_and_then_comes_back() {
    let mut scene = Scene::new(FIELD);
    for _ in 0..4 {
        scene.tap(Buttons::ROLL);
        scene.run(26);
    }
    assert_eq!(scene.count(EventKind::Roll), 3);
    scene.run(180);
    assert_eq!(scene.hero().stamina, Hero::MAX_STAMINA);
}
