//! Amplifiers together.

use gloam_sim::*;

use super::amplifiers::certain;
use super::range::{Range, STOUT};

/// How many events of a kind follow from one attack on a dummy with others behind it.
fn after_one_attack(amplifiers: &[&str], kind: EventKind) -> usize {
    let mut range = certain("crossbow", amplifiers);
    range.dummy(300, 0, STOUT);
    range.inputs[0].buttons = Buttons::ATTACK;
    while range.count(EventKind::Salvo) == 0 {
        range.run(1);
    }
    range.state.draft.builds[0].weapon_slots[0].wait_ticks = u16::MAX;
    range.run(90);
    range.count(kind)
}

#[test]
fn every_pair_does_what_neither_does_alone() {
    let ids: Vec<_> = crate::content().amplifiers.into_iter().map(|row| row.id).collect();
    let outcome = |amplifiers: &[&str]| {
        let mut range = certain("sword", amplifiers);
        range.brawl();
        range.outcome()
    };
    let alone: Vec<_> = ids.iter().map(|id| outcome(&[id])).collect();
    let pairs = (0..ids.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    for (first, second) in pairs.step_by(if cfg!(debug_assertions) { 31 } else { 1 }) {
        let both = outcome(&[&ids[first], &ids[second]]);
        assert!(both != alone[first] && both != alone[second], "{}, {}", ids[first], ids[second]);
    }
}

#[test]
fn copies_of_an_attack_multiply() {
    let salvos = |amplifiers| after_one_attack(amplifiers, EventKind::Salvo);
    assert_eq!([salvos(&[]), salvos(&["echo"]), salvos(&["split"])], [1, 2, 2]);
    assert_eq!([salvos(&["echo", "split"]), salvos(&["corona", "split"])], [4, 4]);
}

#[test]
fn an_echo_sets_off_what_an_attack_does() {
    let blasts = |amplifiers| after_one_attack(amplifiers, EventKind::Burst);
    assert!(blasts(&["fissure"]) > 0);
    assert_eq!(blasts(&["fissure", "echo"]), 2 * blasts(&["fissure"]));
}

#[test]
fn an_element_rides_on_a_chain() {
    let mut range = certain("sword", &["chain", "ember"]);
    range.dummy(200, 0, STOUT);
    let far = range.dummy(600, 0, STOUT);
    range.run(30);
    assert!(range.got(far, "burning"));
}

#[test]
fn blades_and_their_hits_chain() {
    let mut range = certain("sword", &["orbit", "chain"]);
    range.state.draft.builds[0].weapon_slots[0].wait_ticks = u16::MAX;
    range.dummy(280, 0, STOUT);
    let far = range.dummy(700, 0, STOUT);
    range.run(130);
    assert!(range.wounds(far) > 0);
}

#[test]
fn heft_shatters_what_rime_freezes() {
    let shatters = |amplifiers: &[&str]| {
        let mut range = certain("daggers", amplifiers);
        range.dummy(200, 0, STOUT);
        let beyond = range.dummy(470, 0, STOUT);
        range.run(90);
        range.wounds(beyond) > 0
    };
    assert!(shatters(&["rime", "heft"]) && !shatters(&["rime"]) && !shatters(&["heft"]));
}

#[test]
fn two_elements_take_turns() {
    let mut range = certain("sword", &["ember", "rime"]);
    range.dummy(200, 0, STOUT);
    range.run(140);
    let elements: Vec<_> = range.all(EventKind::Slash).map(|it| it.row).take(4).collect();
    assert_eq!(elements, [Element::Frost, Element::Fire].map(|it| it as u16).repeat(2));
}

#[test]
fn detonations_run_down_a_file_and_vast_carries_them_over_wider_gaps() {
    let kills = |amplifiers: &[&str], apart_cm| {
        let mut range: Range = certain("daggers", amplifiers);
        for place in 0..5 {
            range.dummy(200, place * apart_cm, 1);
        }
        range.inputs[0].buttons = Buttons::ATTACK;
        range.run(60);
        range.hero().kills
    };
    assert_eq!([kills(&[], 200), kills(&["detonate"], 200)], [1, 5]);
    assert_eq!([kills(&["detonate"], 222), kills(&["detonate", "vast"], 222)], [1, 5]);
}
