//! What one hero sets up, another can finish.

use gloam_sim::*;

use super::ring::*;

#[test]
fn three_chills_freeze_and_a_heavy_blow_shatters_the_ice_over_a_neighbour() {
    let mut ring = Ring::plain();
    let (foe, neighbour) = (ring.dummy(200, 0), ring.dummy(300, 200));
    (0..3).for_each(|_| ring.give(SIGHTED, "chilled", 300));
    assert_eq!((ring.stacks(foe, "chilled"), ring.stacks(foe, "frozen")), (0, 1));
    ring.swing();
    assert_eq!((ring.stacks(foe, "frozen"), ring.wounds(neighbour)), (1, 0));
    ring.rearm(|attack, _| attack.tier = HitTier::Heavy);
    ring.swing();
    assert_eq!((ring.stacks(foe, "frozen"), ring.wounds(neighbour)), (0, 25));
    assert!(ring.state.creature(foe).unwrap().action.is(ActionKind::Idle));
}

#[test]
fn one_spark_runs_through_an_oiled_crowd() {
    let mut ring = Ring::plain();
    let foes = [200, 400, 600, 800].map(|east| ring.dummy(east, 0));
    ring.give(Target::Foes(cm(2_000)), "oiled", 600);
    ring.rearm(|attack, _| attack.element = Element::Fire);
    ring.swing();
    assert_eq!(
        foes.map(|foe| (ring.stacks(foe, "oiled"), ring.stacks(foe, "burning"))),
        [(0, 1); 4]
    );
}

#[test]
fn lightning_stuns_a_soaked_pack() {
    let mut ring = Ring::plain();
    let foes = [ring.dummy(300, 0), ring.dummy(300, 300)];
    ring.cast("cloudburst");
    ring.run(20);
    ring.cast("chain_lightning");
    assert_eq!(foes.map(|foe| ring.stacks(foe, "stunned")), [1; 2]);
}

#[test]
fn a_hex_passes_from_the_dead_to_the_living_and_the_kill_is_the_hexers() {
    let mut ring = Ring::plain();
    let (first, second) = (ring.dummy(200, 0), ring.dummy(400, 200));
    ring.give(SIGHTED, "hexed", 600);
    [first, second].into_iter().for_each(|foe| ring.change(foe, |it| it.health = 5));
    ring.swing();
    assert!(ring.got(second, "hexed"));
    assert_eq!((ring.hero().kills, ring.state.conditions.len()), (2, 0));
}

#[test]
fn killing_the_marked_hastens_the_whole_party() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    ring.cast("hunters_mark");
    ring.run(20);
    ring.change(foe, |it| it.health = 5);
    ring.swing();
    assert!(ring.got(ME, "hasted") && ring.got(FRIEND, "hasted"));
}

#[test]
fn the_bleeding_suffer_a_harvest_twice_and_the_dying_an_assassin() {
    let dealt = |skill, prepare: fn(&mut Ring, Who)| {
        let mut ring = Ring::plain();
        let foe = ring.dummy(200, 0);
        prepare(&mut ring, foe);
        ring.cast(skill);
        ring.wounds(foe)
    };
    assert_eq!(
        dealt("harvest", |ring, _| ring.give(SIGHTED, "bleeding", 50)),
        2 * dealt("harvest", |_, _| {})
    );
    let wound = |ring: &mut Ring, foe| ring.change(foe, |it| it.health = STOUT / 4);
    assert_eq!(dealt("assassinate", wound), 2 * dealt("assassinate", |_, _| {}));
}
