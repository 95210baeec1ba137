//! Each class's signature at work.

use gloam_sim::*;

use super::assert_all_differ;
use super::ring::*;

/// The first hero kills a new dummy with their weapon.
fn slay(ring: &mut Ring) {
    let foe = ring.dummy(200, 0);
    ring.change(foe, |it| it.health = 1);
    ring.swing();
}

#[test]
fn there_are_ten_classes_with_ten_signatures() {
    let content = crate::content();
    assert!(content.classes.len() >= 10);
    assert!(content.classes.iter().all(|class| !class.traits.triggers.is_empty()));
    assert_all_differ(
        content.classes.iter().map(|it| (&it.id, content.outline(&it.traits.triggers))),
    );
}

#[test]
fn a_warrior_answers_the_fifth_blow_with_a_shockwave() {
    let mut ring = Ring::of("warrior");
    let foe = ring.dummy(200, 0);
    (0..4).for_each(|_| ring.provoke(foe));
    assert_eq!((ring.stacks(ME, "resolve"), ring.wounds(foe)), (4, 0));
    ring.provoke(foe);
    assert_eq!((ring.stacks(ME, "resolve"), ring.wounds(foe)), (0, 40));
}

#[test]
fn a_marksman_gains_focus_by_standing_still_and_loses_it_to_a_wound() {
    let mut ring = Ring::of("marksman");
    ring.run(185);
    assert_eq!((ring.stacks(ME, "focus"), ring.hero().stats.crit_chance), (3, 27));
    let foe = ring.dummy(200, 0);
    ring.provoke(foe);
    assert!(ring.stacks(ME, "focus") <= 1);
}

#[test]
fn a_sorcerers_spells_grow_until_the_fourth_empowers_them() {
    let mut ring = Ring::of("sorcerer");
    let foe = ring.dummy(200, 0);
    (0..5).for_each(|_| ring.perform(&[always(SIGHTED, damage(100, Element::Fire))]));
    let hits: Vec<_> =
        ring.all(EventKind::Hit).filter(|it| it.who == foe).map(|it| it.amount).collect();
    assert_eq!(hits, [100, 110, 120, 130, 140]);
    assert_eq!((ring.stacks(ME, "empowered"), ring.stacks(ME, "attuned")), (1, 1));
}

#[test]
fn a_cutthroat_rolls_into_hiding_and_strikes_from_it() {
    let mut ring = Ring::of("cutthroat");
    ring.tap(Seat(0), Buttons::ROLL);
    ring.run(40);
    assert!(ring.hero().ailments.has(Ailment::Unseen));
    let foe = ring.dummy(200, 0);
    ring.swing();
    assert_eq!(
        (ring.wounds(foe), ring.stacks(foe, "bleeding"), ring.stacks(ME, "unseen")),
        (35, 1, 0)
    );
    ring.tap(Seat(0), Buttons::ATTACK);
    assert_eq!(ring.wounds(foe), 35 + BLOW);
}

#[test]
fn a_lamplighter_heals_by_hitting_and_wards_whoever_they_help_up() {
    let mut ring = Ring::of("lamplighter");
    ring.dummy(200, 0);
    ring.state.heroes[1].health = 50;
    ring.swing();
    assert!(ring.state.heroes[1].health > 50);
    let (beside, friend) = (ring.spot(0, 100), &mut ring.state.heroes[1]);
    (friend.pos, friend.health, friend.action) = (beside, 0, Action::new(ActionKind::Downed, 0));
    ring.hold(Buttons::USE, u32::from(Hero::REVIVE_TICKS) / 2 + 1);
    assert!(ring.state.heroes[1].is_standing() && ring.got(FRIEND, "warded"));
}

#[test]
fn a_reaver_has_only_the_rage_that_fighting_brings() {
    let mut ring = Ring::of("reaver");
    ring.state.heroes[0].mana = 0;
    ring.run(120);
    assert_eq!(ring.hero().mana, 0);
    ring.dummy(200, 0);
    (0..3).for_each(|_| ring.swing());
    assert_eq!((ring.hero().mana, ring.stacks(ME, "fury")), (18, 3));
}

#[test]
fn a_gravecallers_fourth_kill_raises_an_archer() {
    let mut ring = Ring::of("gravecaller");
    let allies = [(); 4].map(|()| {
        slay(&mut ring);
        ring.state.allies.len()
    });
    assert_eq!(allies, [0, 0, 0, 1]);
}

#[test]
fn a_tinker_reloads_by_rolling_and_the_next_shot_is_primed() {
    let mut ring = Ring::of("tinker");
    ring.rearm(|_, handling| (handling.magazine, handling.reload_ticks) = (3, 600));
    ring.swing();
    ring.tap(Seat(0), Buttons::ROLL);
    assert_eq!(rounds_of(&ring.setup.content, ring.hero()), Some((3, 3)));
    ring.run(40);
    let foe = ring.dummy(200, 0);
    (0..2).for_each(|_| ring.swing());
    assert_eq!(ring.wounds(foe), BLOW * 160 / 100 + BLOW);
}

#[test]
fn brambles_sprout_where_a_wardens_prey_falls() {
    let mut ring = Ring::of("warden");
    slay(&mut ring);
    assert!((ring.state.zones.get(0).pos - ring.spot(200, 0)).within(cm(30)));
}

#[test]
fn a_stormdancer_jumps_once_more_in_the_air_and_the_sixth_hit_is_lightning() {
    let mut ring = Ring::of("stormdancer");
    let (_, beyond) = (ring.dummy(200, 0), ring.dummy(600, 0));
    (0..6).for_each(|_| ring.swing());
    assert_eq!(ring.wounds(beyond), 20);
    for _ in 0..3 {
        ring.tap(Seat(0), Buttons::JUMP);
        ring.run(14);
    }
    assert_eq!(ring.count(EventKind::Jump, ME), 2);
}
