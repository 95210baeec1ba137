use super::scene::Scene;
use crate::*;

fn gap(scene: &Scene) -> Fx {
    (scene.monster().pos - scene.hero().pos).length()
}

#[test]
fn a_monster_sleeps_until_it_sees_a_hero() {
    for (drawing, wakes) in [("W....b", 1), ("W.#..b", 0), ("W.+..b", 0), ("W.........b", 0)] {
        let mut scene = Scene::new(drawing);
        scene.run(120);
        assert_eq!(scene.count(EventKind::Wake), wakes, "{drawing}");
    }
}

#[test]
fn the_noise_of_an_attack_wakes_a_sleeper_who_sees_nothing() {
    let mut scene = Scene::new("b..W");
    scene.setup.content.monsters[1].sight = Fx::ZERO;
    scene.run(60);
    assert!(scene.monster().is_asleep());
    scene.tap(Buttons::ATTACK);
    scene.run(10);
    assert!(!scene.monster().is_asleep());
}

#[test]
fn a_long_shot_wakes_its_victim_and_the_pack_around_it() {
    let mut scene = Scene::new("M.........b.......  ..........b......b");
    scene.tap(Buttons::ATTACK);
    let asleep: Vec<_> = scene.state.monsters.iter().map(|monster| monster.is_asleep()).collect();
    assert_eq!(asleep, [false, false, true]);
}

#[test]
fn the_widest_monster_finds_its_way_through_a_maze_and_its_door() {
    let mut scene = Scene::new(
        "W#...#b
         .#.#.#.
         .#.#.+.
         ...####",
    );
    scene.setup.content.monsters[1].radius = MAX_BODY_RADIUS;
    scene.wake_all();
    scene.until(EventKind::Hit);
    assert_eq!(scene.count(EventKind::Door), 1);
}

#[test]
fn a_monster_goes_round_by_the_step_to_a_hero_on_a_ledge() {
    let mut scene = Scene::new(
        "W^^^.b
         #^^^..
         #^^^'.",
    );
    scene.state.heroes[0].pos = Cell::new(1, 0).centre().with_z(cm(100));
    assert_eq!(scene.until(EventKind::WindUp).pos.z, cm(100));
}

#[test]
fn a_pack_that_starts_on_one_point_spreads_out_and_stays_apart() {
    let mut scene = Scene::new("bbbbbb..  ........  ......W.  ........");
    scene.setup.options.god = true;
    let heap = scene.monster().pos;
    (0..6).for_each(|row| scene.state.monsters.update(row, |monster| monster.pos = heap));
    scene.run(300);
    let places = scene.state.monsters.columns().pos;
    for (row, &pos) in places.iter().enumerate() {
        assert!(places[..row].iter().all(|&other| !(other - pos).within(cm(60))), "{places:?}");
    }
}

#[test]
fn an_archer_backs_off_and_fires_a_fan_from_its_distance() {
    let mut scene = Scene::new("........  Wa......  ........");
    scene.setup.options.god = true;
    scene.run(500);
    assert!(gap(&scene) > cm(450));
    scene.until(EventKind::Strike);
    assert_eq!(scene.state.projectiles.len(), 3);
    assert_eq!(scene.until(EventKind::Hit).who, Who::Hero(Seat(0)));
}

#[test]
fn a_monster_leaves_the_downed_for_a_hero_who_stands() {
    let mut scene = Scene::new("Wb....W");
    scene.knock_down(0);
    assert_eq!(scene.until(EventKind::Hit).who, Who::Hero(Seat(1)));
}

#[test]
fn every_blow_has_its_whole_wind_up_and_none_comes_before_recovery() {
    for drawing in ["Wb", "W....a", "W...c", "Ws"] {
        let mut scene = Scene::new(drawing);
        scene.setup.options.god = true;
        scene.run(1_200);
        let frames = |kind| -> Vec<u32> {
            scene
                .events
                .iter()
                .filter(|(_, event)| event.kind == kind)
                .map(|&(frame, _)| frame)
                .collect()
        };
        let (windups, strikes) = (frames(EventKind::WindUp), frames(EventKind::Strike));
        assert!(strikes.len() > 5, "{drawing}");
        assert!(windups.iter().zip(&strikes).all(|(start, end)| end - start >= 30), "{drawing}");
        assert!(strikes.windows(2).all(|pair| pair[1] - pair[0] >= 30 + 18 + 30), "{drawing}");
    }
}

#[test]
fn only_a_heavy_hit_interrupts_a_wind_up() {
    for (attacks_so_far, health) in [(0, 90), (2, 100)] {
        let mut scene = Scene::new("Mb");
        scene.state.heroes[0].counts.attacks = attacks_so_far;
        scene.until_blow_in(10);
        scene.tap(Buttons::ATTACK);
        scene.run(20);
        assert_eq!(scene.hero().health, health);
    }
}

#[test]
fn even_the_frailest_poise_cannot_be_stun_locked() {
    let mut scene = Scene::new("Mb");
    (scene.setup.content.monsters[1].poise, scene.setup.options.god) = (1, true);
    scene.inputs[0].buttons = Buttons::ATTACK;
    for _ in 0..900 {
        scene.inputs[0].yaw = Angle::of((scene.monster().pos - scene.hero().pos).xy());
        scene.run(1);
    }
    assert!(scene.count(EventKind::Stagger) >= 4);
    assert!(
        scene.all(EventKind::Strike).filter(|event| event.who != Who::Hero(Seat(0))).count() >= 4
    );
}

#[test]
fn monsters_are_tougher_for_a_larger_party_and_on_a_deeper_floor() {
    let woken_health = |drawing| {
        let mut scene = Scene::new(drawing);
        scene.until(EventKind::Wake);
        scene.monster().health
    };
    assert_eq!(woken_health("W..b"), 1_000);
    assert!(woken_health("WWW..b") > woken_health("WW..b") && woken_health("WW..b") > 1_000);

    let Scene { setup, mut state, .. } = Scene::new("W");
    state.run.floor = 5;
    spawn_monster(&setup, &mut state, MonsterKind(1), Vec3::ZERO).unwrap();
    assert!(state.monsters.get(0).health > 1_000);
}

#[test]
fn lava_burns_a_monster_and_spares_a_boss() {
    let mut scene = Scene::new("W#%#%");
    let [first, second] = [2, 4].map(|x| Cell::new(x, 0).centre().with_z(cm(-40)));
    spawn_monster(&scene.setup, &mut scene.state, MonsterKind(1), first).unwrap();
    spawn_boss(&scene.setup, &mut scene.state, BossKind(0), second);
    scene.wake_all();
    scene.run(60);
    assert!(scene.wounds()[0] > 0 && scene.wounds()[1] == 0);
}

#[test]
fn a_full_floor_has_room_for_a_boss_and_spawning_past_that_harms_nothing() {
    let mut scene = Scene::new("W#.");
    let pos = Cell::new(2, 0).centre().with_z(Fx::ZERO);
    while spawn_monster(&scene.setup, &mut scene.state, MonsterKind(1), pos).is_some() {}
    assert_eq!(scene.state.monsters.len(), COMMON_ROWS);
    let (setup, state) = (&scene.setup, &mut scene.state);
    spawn_boss(setup, state, BossKind(0), pos);
    assert!(state.boss().is_some());
    while spawn_champion(setup, state, MonsterKind(1), ChampionKind(0), pos).is_some() {}
    scene.wake_all();
    scene.run(8);
    assert_eq!(scene.state.monsters.len(), 8_192);
}
