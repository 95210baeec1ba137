use super::scene::Scene;
use crate::*;

/// The wounds that one attack by the first hero leaves.
fn wounds(drawing: &str) -> Vec<i32> {
    let mut scene = Scene::new(drawing);
    scene.tap(Buttons::ATTACK);
    scene.run(60);
    scene.wounds()
}

#[test]
fn a_sword_cleaves_what_is_ahead_and_in_reach() {
    assert_eq!(wounds("..d.  dWdd  ..d."), [20, 0, 20, 0, 20]);
}

#[test]
fn a_ray_pierces_its_number_of_foes_nearest_first() {
    assert_eq!(wounds("M..d.d.d  ....d..."), [20, 20, 0, 0]);
}

#[test]
fn a_bolt_bursts_for_half_damage_on_those_nearby() {
    assert_eq!(wounds("S...d  ....d  .....  ....d"), [20, 10, 0]);
}

#[test]
fn walls_and_shut_doors_stop_every_weapon() {
    for drawing in ["M.#d", "S.#d", "M.+d", "S.+d", "W#  #d"] {
        assert_eq!(wounds(drawing), [0], "{drawing}");
    }
}

#[test]
fn a_shot_follows_the_aim_of_its_own_tick() {
    let mut scene = Scene::new("M..d  ....  d...");
    scene.inputs[0].yaw = Angle::QUARTER;
    scene.tap(Buttons::ATTACK);
    assert_eq!(scene.wounds(), [0, 20]);
}

#[test]
fn a_shot_over_the_head_misses() {
    let mut scene = Scene::new("M....d");
    scene.inputs[0].pitch = Angle::degrees(4).signed();
    scene.tap(Buttons::ATTACK);
    assert_eq!((scene.wounds(), scene.count(EventKind::Tracer)), (vec![0], 1));
}

#[test]
fn heroes_neither_hurt_nor_shield_each_other() {
    for drawing in ["WWd  .d.", "MWd", "SWd"] {
        let mut scene = Scene::new(drawing);
        scene.tap(Buttons::ATTACK);
        scene.run(60);
        assert_eq!(scene.state.heroes[1].health, 100);
        assert!(scene.wounds().contains(&20), "{drawing}");
    }
}

#[test]
fn every_third_attack_is_a_heavy_finisher() {
    let mut scene = Scene::new("Wd");
    scene.inputs[0].buttons = Buttons::ATTACK;
    let hits = [(); 4].map(|()| scene.until(EventKind::Hit)).map(|hit| (hit.amount, hit.tier));
    let plain = (20, HitTier::Medium);
    assert_eq!(hits, [plain, plain, (30, HitTier::Heavy), plain]);
}

#[test]
fn cutting_recovery_short_with_the_guard_attacks_no_faster() {
    let strikes = |flicker: Buttons| {
        let mut scene = Scene::new("M");
        for tick in 0..600 {
            scene.tap(Buttons::ATTACK | flicker.when(tick % 9 == 8));
        }
        scene.count(EventKind::Strike)
    };
    assert!((1..=strikes(Buttons::NONE)).contains(&strikes(Buttons::BLOCK)));
}

#[test]
fn a_kill_is_counted_once_leaves_loot_and_frees_the_handle() {
    let mut scene = Scene::new("M..dd");
    scene.state.monsters.update(0, |monster| monster.health = 5);
    let (victim, survivor) = (scene.monster().id, scene.state.monsters.get(1).id);
    scene.inputs[0].buttons = Buttons::ATTACK;
    scene.run(70);
    let State { tally, monsters, drops, .. } = &*scene.state;
    assert_eq!((tally.kills, tally.damage_dealt, drops.len()), (1, 5 + 20 + 20 + 30, 1));
    assert_eq!((monsters.row_of(victim), monsters.row_of(survivor)), (None, Some(0)));
}

#[test]
fn a_sky_full_of_arrows_leaves_heroes_room_to_fire() {
    let mut scene = Scene::new("S.....a");
    let pos = Cell::new(3, 0).centre().with_z(cm(700));
    let hanging =
        Projectile { pos, life_ticks: 999, shooter: Projectile::HOSTILE, ..Projectile::default() };
    for _ in 0..Projectiles::CAPACITY - 4 {
        scene.state.projectiles.spawn(hanging).unwrap();
    }
    scene.until(EventKind::Strike);
    assert_eq!(scene.state.projectiles.len(), Projectiles::CAPACITY - 4);
    scene.tap(Buttons::ATTACK);
    assert_eq!(scene.until(EventKind::Hit).by, Who::Hero(Seat(0)));
}
