//! How each kind of projectile flies.

use gloam_sim::*;

use super::ring::*;

/// A ring in which the heroes' weapon fires one projectile.
fn armed(id: &str) -> Ring {
    let mut ring = Ring::plain();
    let projectile = ring.setup.content.find_projectile(id).unwrap();
    ring.rearm(|attack, _| attack.shape = Shape::Volley { projectile, count: 1, spread: Angle(0) });
    ring
}

/// The wounds that one shot leaves on dummies at these places.
fn wounds(mut ring: Ring, places: &[(i32, i32)]) -> Vec<i32> {
    let foes: Vec<_> = places.iter().map(|&(east, north)| ring.dummy(east, north)).collect();
    ring.swing();
    while !ring.state.projectiles.is_empty() {
        ring.run(1);
    }
    foes.into_iter().map(|foe| ring.wounds(foe)).collect()
}

#[test]
fn every_projectile_wounds_the_foe_that_it_is_aimed_at() {
    for row in &crate::content().projectiles {
        assert!(wounds(armed(&row.id), &[(800, 0)])[0] >= BLOW, "{}", row.id);
    }
}

#[test]
fn one_that_pierces_wounds_each_of_its_number_once() {
    let line = [(300, 0), (500, 10), (700, -10), (900, 0)];
    assert_eq!(wounds(armed("arrow"), &line), [BLOW, 0, 0, 0]);
    assert_eq!(wounds(armed("knife"), &line), [BLOW, BLOW, 0, 0]);
    assert_eq!(wounds(armed("orb"), &line), [BLOW; 4]);
    let mut keener = armed("arrow");
    keener.grant(Stat::Pierce, 2);
    assert_eq!(wounds(keener, &line), [BLOW, BLOW, BLOW, 0]);
}

#[test]
fn one_that_bounces_goes_from_foe_to_foe_and_comes_off_a_wall() {
    assert_eq!(wounds(armed("spark"), &[(400, 0), (500, 400), (500, 700)]), [BLOW, BLOW, 0]);
    let mut ring = armed("disc");
    ring.inputs[0].yaw = Angle::QUARTER;
    assert_eq!(wounds(ring, &[(0, -300)]), [BLOW]);
}

#[test]
fn one_that_homes_finds_a_foe_that_a_straight_one_misses() {
    assert_eq!(["arrow", "seeker"].map(|id| wounds(armed(id), &[(900, 350)])[0]), [0, BLOW]);
}

#[test]
fn one_that_returns_wounds_on_both_ways() {
    assert_eq!(wounds(armed("boomerang"), &[(400, 0), (700, 0)]), [2 * BLOW; 2]);
}

#[test]
fn a_lob_rises_and_comes_down_where_the_hero_looks() {
    let mut ring = armed("bomb");
    ring.inputs[0].pitch = Angle::pitch_of(Vec3::new(cm(1_200), Fx::ZERO, -Hero::EYE_HEIGHT));
    ring.tap(Seat(0), Buttons::ATTACK);
    ring.run(10);
    assert!(ring.state.projectiles.get(0).pos.z > ring.hero().eye().z);
    ring.run(60);
    let impact = ring.all(EventKind::Impact).next().unwrap();
    assert!((impact.pos - ring.spot(1_200, 0)).within(cm(80)), "{impact:?}");
}

#[test]
fn a_blast_carries_the_element_and_the_riders_of_its_attack() {
    let mut ring = armed("rocket");
    let chill = always(Target::Other, ring.inflict("chilled", 600));
    let on_hit = ring.list(&[chill]);
    ring.rearm(|attack, _| (attack.element, attack.on_hit) = (Element::Shock, on_hit));
    let foes = [ring.dummy(800, 0), ring.dummy(800, 200)];
    ring.give(Target::Foes(cm(2_000)), "soaked", 600);
    ring.swing();
    assert_eq!(foes.map(|foe| (ring.wounds(foe), ring.stacks(foe, "chilled"))), [(30, 1), (15, 1)]);
}

#[test]
fn extra_shots_fly_beside_the_first_for_half_as_much() {
    let mut ring = armed("arrow");
    ring.grant(Stat::Shots, 2);
    assert_eq!(wounds(ring, &[(300, 0)]), [2 * BLOW]);
}
