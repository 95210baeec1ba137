use super::scene::Scene;
use crate::*;

/// The first hero holds `buttons` from so many ticks before the first blow until after it.
fn answer(drawing: &str, buttons: Buttons, ticks_early: u16) -> Scene {
    let mut scene = Scene::new(drawing);
    scene.until_blow_in(ticks_early);
    scene.inputs[0].buttons = buttons;
    scene.run(ticks_early + 2);
    scene
}

#[test]
fn an_unanswered_blow_wounds_and_throws_back() {
    let scene = answer(".Wb", Buttons::NONE, 5);
    assert_eq!(scene.hero().health, 90);
    assert!(scene.hero().vel.x < Fx::ZERO);
}

#[test]
fn a_guard_stops_its_share_from_the_front_and_nothing_from_behind() {
    for (drawing, health) in [("Wb", 100), ("Mb", 95), ("bW", 90)] {
        assert_eq!(answer(drawing, Buttons::BLOCK, 20).hero().health, health, "{drawing}");
    }
}

#[test]
fn a_guard_raised_at_the_last_moment_parries_and_staggers_the_attacker() {
    let parried = answer("Mb", Buttons::BLOCK, PARRY_TICKS - 1);
    assert_eq!((parried.hero().health, parried.count(EventKind::Parry)), (100, 1));
    assert!(parried.monster().action.is(ActionKind::Stagger));
    assert_eq!(answer("Mb", Buttons::BLOCK, PARRY_TICKS + 1).count(EventKind::Parry), 0);
}

#[test]
fn a_guard_held_for_ever_is_broken() {
    let mut scene = Scene::new("Wb");
    scene.inputs[0].buttons = Buttons::BLOCK;
    assert_eq!(scene.until(EventKind::Stagger).who, Who::Hero(Seat(0)));
    assert!(scene.count(EventKind::Block) > 3);
}

#[test]
fn a_roll_dodges_a_blow_even_with_nowhere_to_go_unless_it_is_too_early() {
    assert_eq!(answer("Ws", Buttons::ROLL, 5).hero().health, 100);
    assert_eq!(answer("Ws", Buttons::ROLL, ROLL_SAFE_TICKS + 3).hero().health, 90);
}

#[test]
fn a_jump_clears_a_slam_but_not_a_bite() {
    assert_eq!(answer("Ws", Buttons::JUMP, 12).hero().health, 100);
    assert_eq!(answer("Wb", Buttons::JUMP, 12).hero().health, 90);
}

#[test]
fn a_heavy_blow_staggers_a_hero() {
    assert!(answer("Ws", Buttons::NONE, 1).hero().action.is(ActionKind::Stagger));
}

#[test]
fn stepping_aside_late_in_a_wind_up_sends_a_charger_into_the_wall() {
    let mut scene = Scene::new("W...c  .....");
    scene.until_blow_in(12);
    scene.walk(90, 20);
    assert_eq!(scene.until(EventKind::Stagger).who, Who::Monster(scene.monster().id));
    assert_eq!(scene.hero().health, 100);
}

#[test]
fn a_charge_hits_once_and_stops() {
    let mut scene = Scene::new("..W...c");
    scene.until(EventKind::Hit);
    scene.run(40);
    assert_eq!(scene.hero().health, 90);
    assert!(scene.monster().pos.x > scene.hero().pos.x);
}

#[test]
fn a_god_feels_blows_and_loses_nothing() {
    let mut scene = Scene::new("Wb");
    scene.setup.options.god = true;
    scene.run(1_500);
    assert!(scene.count(EventKind::Hit) > 10);
    assert_eq!(scene.hero().health, 100);
}
