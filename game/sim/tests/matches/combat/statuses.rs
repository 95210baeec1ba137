//! Every status changes what it says, against the same trial without it.

use std::cmp::Ordering::{self, Greater, Less};

use gloam_sim::*;

use super::ring::*;
use super::{assert_all_differ, assert_covers};

/// Plays on with a dummy next to the first hero, and measures something.
type Trial = fn(&mut Ring, Who) -> i32;

const MINE: Target = Target::Me;

/// A status, who is given it for two seconds, a trial, and which way it moves the measure.
const CASES: &[(&str, Target, Trial, Ordering)] = &[
    ("burning", SIGHTED, foe_wounds_in_time, Greater),
    ("poisoned", SIGHTED, foe_wounds_in_time, Greater),
    ("poisoned", MINE, healing, Less),
    ("bleeding", SIGHTED, foe_wounds_in_time, Greater),
    ("chilled", MINE, distance_run, Less),
    ("chilled", SIGHTED, foe_chase, Less),
    ("frozen", SIGHTED, foe_strikes, Less),
    ("stunned", SIGHTED, foe_strikes, Less),
    ("stunned", MINE, strikes, Less),
    ("rooted", MINE, distance_run, Less),
    ("rooted", SIGHTED, foe_chase, Less),
    ("shocked", SIGHTED, dealt, Greater),
    ("weakened", SIGHTED, taken, Less),
    ("marked", SIGHTED, dealt, Greater),
    ("feared", SIGHTED, foe_chase, Less),
    ("feared", MINE, strikes, Less),
    ("confused", MINE, distance_run, Less),
    ("confused", SIGHTED, taken, Less),
    ("blinded", MINE, dealt_in_a_flurry, Less),
    ("silenced", MINE, casts, Less),
    ("hexed", MINE, healing, Less),
    ("oiled", SIGHTED, dealt_by_fire, Greater),
    ("soaked", SIGHTED, dealt_by_shock, Greater),
    ("doomed", SIGHTED, foe_wounds_in_time, Greater),
    ("hasted", MINE, distance_run, Greater),
    ("hasted", MINE, strikes, Greater),
    ("mighty", MINE, dealt, Greater),
    ("warded", MINE, taken, Less),
    ("stoneskin", MINE, taken, Less),
    ("regenerating", MINE, healing, Greater),
    ("unseen", MINE, taken, Less),
    ("thorned", MINE, dealt_back, Greater),
    ("enraged", MINE, dealt, Greater),
    ("enraged", MINE, taken, Greater),
    ("invulnerable", MINE, taken, Less),
    ("unstoppable", MINE, strikes_when_stunned, Greater),
    ("taunting", MINE, attention, Greater),
    ("empowered", MINE, dealt_by_fire, Greater),
    ("resolve", MINE, dealt, Greater),
    ("focus", MINE, dealt_in_a_flurry, Greater),
    ("attuned", MINE, dealt_by_fire, Greater),
    ("fury", MINE, strikes, Greater),
    ("souls", MINE, dealt_by_gloam, Greater),
    ("flow", MINE, distance_run, Greater),
    ("primed", MINE, dealt, Greater),
    ("whirling", MINE, foe_wounds_in_time, Greater),
    ("dancing", MINE, foe_wounds_in_time, Greater),
    ("envenomed", MINE, dealt_and_after, Greater),
    ("deadly", MINE, dealt_in_a_flurry, Greater),
    ("overclocked", MINE, strikes, Greater),
    ("overclocked", MINE, foe_wounds_in_time, Greater),
    ("undying", MINE, health_after_a_deadly_blow, Greater),
    ("leaping", MINE, dealt_by_a_jump, Greater),
    ("rushing", MINE, foe_wounds_in_time, Greater),
    ("poised", MINE, dealt_back, Greater),
    ("stormborn", MINE, foe_wounds_in_time, Greater),
];

#[test]
fn every_status_changes_what_it_says() {
    assert_covers(
        CASES.iter().map(|case| case.0),
        crate::content().statuses.iter().map(|it| &it.id),
    );
    for &(id, bearer, trial, change) in CASES {
        let [without, with] = [false, true].map(|is_given| {
            let mut ring = Ring::plain();
            let foe = ring.dummy(200, 0);
            if is_given {
                ring.give(bearer, id, 120);
            }
            trial(&mut ring, foe)
        });
        assert_eq!(with.cmp(&without), change, "{id}: {without} without it, and {with} with it");
    }
}

fn foe_wounds_in_time(ring: &mut Ring, foe: Who) -> i32 {
    ring.run(125);
    ring.wounds(foe)
}

fn dealt(ring: &mut Ring, foe: Who) -> i32 {
    ring.swing();
    ring.wounds(foe)
}

fn dealt_and_after(ring: &mut Ring, foe: Who) -> i32 {
    ring.swing();
    foe_wounds_in_time(ring, foe)
}

fn dealt_in_a_flurry(ring: &mut Ring, foe: Who) -> i32 {
    ring.rearm(|attack, _| (attack.strike_ticks, attack.recover_ticks) = (1, 1));
    ring.hold(Buttons::ATTACK, 110);
    ring.wounds(foe)
}

fn dealt_by(ring: &mut Ring, foe: Who, element: Element) -> i32 {
    ring.perform(&[always(SIGHTED, damage(100, element))]);
    ring.wounds(foe)
}

fn dealt_by_fire(ring: &mut Ring, foe: Who) -> i32 {
    dealt_by(ring, foe, Element::Fire)
}

fn dealt_by_shock(ring: &mut Ring, foe: Who) -> i32 {
    dealt_by(ring, foe, Element::Shock)
}

fn dealt_by_gloam(ring: &mut Ring, foe: Who) -> i32 {
    dealt_by(ring, foe, Element::Gloam)
}

fn dealt_by_a_jump(ring: &mut Ring, foe: Who) -> i32 {
    ring.tap(Seat(0), Buttons::JUMP);
    foe_wounds_in_time(ring, foe)
}

fn dealt_back(ring: &mut Ring, foe: Who) -> i32 {
    ring.provoke(foe);
    ring.wounds(foe)
}

fn taken(ring: &mut Ring, foe: Who) -> i32 {
    ring.change(foe, |it| it.cooldown_ticks = 0);
    ring.run(80);
    ring.wounds(ME)
}

fn foe_strikes(ring: &mut Ring, foe: Who) -> i32 {
    taken(ring, foe);
    ring.count(EventKind::Strike, foe) as i32
}

/// How far a dummy with legs comes after heroes who have stepped back, in centimetres.
fn foe_chase(ring: &mut Ring, foe: Who) -> i32 {
    let (kind, start) = (ring.state.creature(foe).unwrap().kind, ring.place(foe));
    ring.setup.content.monsters[usize::from(kind.0)].speed = cm_per_second(400);
    ring.state.heroes.iter_mut().take(2).for_each(|hero| hero.pos.x -= cm(800));
    ring.run(60);
    ((start - ring.place(foe)).x * 100).to_num()
}

/// Whether a dummy goes for the first hero, though the friend is nearer.
fn attention(ring: &mut Ring, foe: Who) -> i32 {
    (ring.state.heroes[1].pos, ring.state.heroes[0].pos) = (ring.spot(50, 0), ring.spot(-400, 0));
    ring.run(30);
    (ring.state.creature(foe).unwrap().target == Seat(0)).into()
}

fn strikes(ring: &mut Ring, _: Who) -> i32 {
    ring.hold(Buttons::ATTACK, 88);
    ring.count(EventKind::Strike, ME) as i32
}

fn strikes_when_stunned(ring: &mut Ring, foe: Who) -> i32 {
    ring.give(MINE, "stunned", 90);
    strikes(ring, foe)
}

fn casts(ring: &mut Ring, _: Who) -> i32 {
    ring.events.clear();
    ring.cast("challenge");
    ring.count(EventKind::Cast, ME) as i32
}

/// How far west the hero runs in a second, in centimetres.
fn distance_run(ring: &mut Ring, _: Who) -> i32 {
    let start = ring.place(ME);
    (ring.inputs[0].yaw, ring.inputs[0].forward) = (Angle::HALF, 127);
    ring.run(60);
    ((start - ring.place(ME)).x * 100).to_num()
}

fn healing(ring: &mut Ring, _: Who) -> i32 {
    ring.state.heroes[0].health = 20;
    ring.perform(&[always(MINE, Deed::Heal(40))]);
    ring.run(70);
    ring.total(EventKind::Heal, ME)
}

fn health_after_a_deadly_blow(ring: &mut Ring, foe: Who) -> i32 {
    ring.state.heroes[0].health = 5;
    taken(ring, foe);
    ring.hero().health
}

#[test]
fn no_two_statuses_differ_only_in_numbers() {
    let content = crate::content();
    assert_all_differ(content.statuses.iter().map(|row| {
        let StatusRow { traits, ailments, ends_on, pulse, on_full, on_end, .. } = row;
        let parts = (traits, ailments, row.absorbs_percent > 0, ends_on, pulse, on_full, on_end);
        (&row.id, content.outline(&parts))
    }));
}

#[test]
fn stacks_multiply_a_pulse_up_to_their_most_and_share_one_clock() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    (0..7).for_each(|_| ring.give(SIGHTED, "poisoned", 120));
    assert_eq!(ring.stacks(foe, "poisoned"), 5);
    ring.run(200);
    assert_eq!((ring.wounds(foe), ring.state.conditions.len()), (2 * 5 * 3, 0));
}

#[test]
fn a_ward_takes_its_share_of_health_and_then_breaks() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    ring.give(MINE, "warded", 1_000);
    ring.provoke(foe);
    assert_eq!((ring.hero().health, ring.stacks(ME, "warded")), (100, 1));
    ring.provoke(foe);
    assert_eq!((ring.hero().health, ring.stacks(ME, "warded")), (100 + 35 - 2 * BLOW, 0));
}

#[test]
fn a_hold_is_short_on_a_hero_and_is_not_drawn_out_by_another() {
    let mut ring = Ring::plain();
    let foe = ring.dummy(200, 0);
    for _ in 0..2 {
        ring.give(SIGHTED, "stunned", 100);
        ring.run(55);
    }
    assert!(ring.state.creature(foe).unwrap().action.is(ActionKind::Idle));
    ring.give(MINE, "rooted", 600);
    ring.run(90);
    assert!(!ring.hero().ailments.has(Ailment::Rooted));
}

#[test]
fn tenacity_shortens_harm_immunity_refuses_it_and_cleansing_spares_the_rest() {
    let mut ring = Ring::plain();
    let burning = ring.status("burning");
    ring.traits().immune.push(burning);
    ring.grant(Stat::Tenacity, 50);
    ["burning", "weakened", "mighty"].into_iter().for_each(|id| ring.give(MINE, id, 200));
    let lengths =
        |ring: &Ring| ring.state.conditions.of(ME).map(|it| it.length).collect::<Vec<_>>();
    assert_eq!(lengths(&ring), [100, 200]);
    ring.perform(&[always(MINE, Deed::Cleanse)]);
    assert_eq!(lengths(&ring), [200]);
    ring.perform(&[always(MINE, Deed::Dispel)]);
    assert!(lengths(&ring).is_empty());
}

#[test]
fn a_crowd_full_of_statuses_leaves_room_for_the_heroes() {
    let mut ring = Ring::plain();
    (0..600).for_each(|at| _ = ring.dummy(300 + at / 30 * 60, at % 30 * 40 - 600));
    ["weakened", "marked"].into_iter().for_each(|id| ring.give(Target::Foes(cm(3_000)), id, 200));
    assert!((600..1_200).contains(&ring.state.conditions.len()));
    ring.give(MINE, "mighty", 200);
    assert_eq!(ring.stacks(ME, "mighty"), 1);
}
