//! Magazines, bursts and the rest of how weapons are worked.

use gloam_sim::*;

use super::ring::*;

fn loaded(magazine: u8, by_round: bool) -> Ring {
    let mut ring = Ring::plain();
    ring.rearm(|_, handling| {
        *handling = Handling { magazine, by_round, reload_ticks: 60, ..*handling }
    });
    ring
}

fn rounds(ring: &Ring) -> u8 {
    rounds_of(&ring.setup.content, ring.hero()).unwrap().0
}

#[test]
fn the_formula_for_damage_a_second_is_what_every_weapon_deals() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(130, 0);
    ring.grant(Stat::AttackSpeed, 20);
    ring.grant(Stat::ReloadSpeed, 30);
    ring.grant(Stat::WeaponDamage, 100);
    let (start, weapons) = (ring.state.boxed_copy(), ring.setup.content.weapons.clone());
    for row in weapons.iter().step_by(if cfg!(debug_assertions) { 5 } else { 1 }) {
        let (on_hit, on_strike, finisher) = Default::default();
        let attack = Attack { on_hit, on_strike, knockback: Fx::ZERO, ..row.attack };
        let handling = Handling { finisher, mana: 0, ..row.handling };
        ring.state.copy_from(&start);
        ring.arm(attack, handling);
        ring.hold(Buttons::ATTACK, 180);
        ring.events.clear();
        ring.hold(Buttons::ATTACK, 1_800);
        let (dealt, said) = (
            ring.wounds(foe) / 30,
            weapon_damage_per_second(&attack, &handling, 1, &ring.hero().stats),
        );
        let returns = |kind| ring.setup.content.projectile(kind).flight == Flight::Returning;
        let passes = 1 + i32::from(
            matches!(attack.shape, Shape::Volley { projectile, .. } if returns(projectile)),
        );
        assert!(
            (dealt - said * passes).abs() * 8 <= dealt,
            "{}: {dealt}, said to be {said}",
            row.id
        );
    }
}

#[test]
fn an_empty_magazine_reloads_by_itself_and_fires_nothing_meanwhile() {
    let mut ring = loaded(3, false);
    ring.hold(Buttons::ATTACK, 149);
    assert_eq!((ring.count(EventKind::Strike, ME), rounds(&ring)), (3, 0));
    ring.hold(Buttons::ATTACK, 3);
    assert_eq!((ring.count(EventKind::Strike, ME), rounds(&ring)), (4, 2));
}

#[test]
fn a_reload_on_demand_goes_on_through_a_roll_and_a_full_weapon_needs_none() {
    let mut ring = loaded(3, false);
    ring.tap(Seat(0), Buttons::RELOAD);
    ring.run(20);
    assert!(!ring.hero().is_reloading());
    ring.swing();
    ring.tap(Seat(0), Buttons::RELOAD);
    ring.tap(Seat(0), Buttons::ROLL);
    ring.run(59);
    assert_eq!((rounds(&ring), ring.count(EventKind::Reload, ME)), (3, 1));
}

#[test]
fn a_reload_pressed_early_in_a_long_recovery_is_not_lost() {
    let mut ring = loaded(3, false);
    ring.tap(Seat(0), Buttons::ATTACK);
    ring.tap(Seat(0), Buttons::RELOAD);
    ring.run(95);
    assert_eq!(rounds(&ring), 3);
}

#[test]
fn a_reload_by_the_round_can_be_cut_short_to_fire() {
    let mut ring = loaded(4, true);
    (0..4).for_each(|_| ring.swing());
    ring.run(130);
    assert_eq!(rounds(&ring), 2);
    ring.swing();
    assert_eq!((rounds(&ring), ring.hero().is_reloading()), (1, false));
}

#[test]
fn a_weapon_that_runs_on_mana_does_half_as_much_without_it() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    ring.rearm(|_, handling| handling.mana = 60);
    (0..2).for_each(|_| ring.swing());
    assert_eq!(ring.wounds(foe), BLOW + BLOW / 2);
}

#[test]
fn a_finisher_has_its_own_effects() {
    let mut ring = Ring::plain();
    let (foe, stun) = (ring.dummy(200, 0), always(Target::Other, ring.inflict("stunned", 60)));
    let finisher = ring.list(&[stun]);
    ring.rearm(|_, handling| (handling.finisher_every, handling.finisher) = (2, finisher));
    let stuns = [(); 2].map(|()| {
        ring.swing();
        ring.stacks(foe, "stunned")
    });
    assert_eq!(stuns, [0, 1]);
}
