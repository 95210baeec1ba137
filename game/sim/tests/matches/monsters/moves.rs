//! Every move and trigger of every monster, in real ticks.

use gloam_sim::*;

use super::proof::{distance_for, furnish, make_certain, prove_move, prove_trigger};
use super::ring::{HERO, Ring, kinds};
use crate::yard::Yard;

fn certain_ring() -> Ring {
    let mut ring = Ring::new("warrior");
    make_certain(&mut ring.yard.setup.content);
    ring
}

/// Sets a monster on the hero that prefers one move to all others, and checks that move.
fn try_move(yard: &mut Yard, kind: MonsterKind, place: u8) {
    let row = yard.row_mut(kind);
    let (style, east_cm) = (row.style.clone(), distance_for(row.move_at(place)));
    row.style.specials = vec![place];
    furnish(yard, east_cm);
    let who = yard.loose(kind, east_cm, 0);
    prove_move(yard, who, place);
    yard.row_mut(kind).style = style;
}

#[test]
fn every_move_of_every_monster_and_boss_gives_its_warning_and_does_what_it_says() {
    let (mut ring, mut tried) = (certain_ring(), 0);
    let content = ring.yard.setup.content.clone();
    for kind in [Rank::Common, Rank::Boss].into_iter().flat_map(|rank| kinds(&content, rank)) {
        let moves = (0..).zip(&content.monster(kind).moves);
        for (place, _) in moves.filter(|(_, chosen)| chosen.cue != Cue::FollowUp) {
            try_move(ring.bout(), kind, place);
            tried += 1;
        }
    }
    assert!(tried > 200);
}

#[test]
#[should_panic(expected = "husk's Claw: no hit")]
fn a_move_that_falls_short_is_caught() {
    let mut ring = certain_ring();
    let (kind, yard) = (ring.yard.kind_of("husk"), ring.bout());
    (yard.row_mut(kind).moves[0].far, yard.row_mut(kind).speed) = (cm(900), Fx::ZERO);
    try_move(yard, kind, 0);
}

#[test]
fn every_trigger_of_every_monster_goes_off() {
    let mut ring = certain_ring();
    let content = ring.yard.setup.content.clone();
    for kind in kinds(&content, Rank::Common) {
        for &trigger in &content.monster(kind).traits.triggers {
            let yard = ring.bout();
            furnish(yard, 300);
            let who = yard.loose(kind, 300, 0);
            prove_trigger(yard, who, trigger, &content.monster(kind).id);
        }
    }
}

#[test]
fn a_hero_who_leaves_the_warning_once_its_aim_holds_is_not_hit() {
    let mut ring = Ring::new("warrior");
    for id in ["ballista", "bile_toad", "furnace_beetle", "delver", "mouser", "tusker"] {
        let yard = ring.bout();
        let who = yard.loose(yard.kind_of(id), 750, 0);
        let warning = |yard: &Yard| threat(&yard.setup.content, &yard.creature(who));
        assert!(yard.within(3, |yard| warning(yard).is_some_and(|it| it.is_aim_held)), "{id}");
        (yard.inputs[0].yaw, yard.inputs[0].forward) = (Angle::QUARTER, 127);
        assert!(yard.within(3, |yard| warning(yard).is_none()), "{id}");
        assert_eq!(yard.count_for(EventKind::Hit, HERO), 0, "{id}");
    }
}

#[test]
fn a_warning_counts_down_to_the_tick_of_its_blow_and_lies_where_it_lands() {
    let mut ring = Ring::new("warrior");
    for id in ["furnace_beetle", "delver", "mouser"] {
        let yard = ring.bout();
        let who = yard.loose(yard.kind_of(id), 750, 0);
        let warning = |yard: &Yard| threat(&yard.setup.content, &yard.creature(who));
        assert!(yard.within(3, |yard| warning(yard).is_some_and(|it| it.is_aim_held)), "{id}");
        let Threat { attack, pos, yaw, ticks_left, .. } = warning(yard).unwrap();
        let Shape::Circle { ahead, radius } = attack.shape else { panic!("{id}") };
        assert!((pos.xy() + yaw.direction() * ahead - yard.spot(0, 0).xy()).within(radius), "{id}");
        yard.run(u32::from(ticks_left) - 1);
        assert_eq!(yard.count_for(EventKind::Hit, HERO), 0, "{id}");
        yard.run(1);
        assert!(yard.count_for(EventKind::Hit, HERO) > 0, "{id}");
    }
}

/// The ticks that a monster spends free between its first two `events`, if it is held up for so long
/// after the first.
fn free_ticks_between(ring: &mut Ring, id: &str, event: EventKind, held_ticks: u16) -> u32 {
    let yard = ring.bout();
    let who = yard.loose(yard.kind_of(id), 800, 0);
    let is_free = |yard: &Yard| yard.creature(who).action.is(ActionKind::Idle);
    assert!(yard.within(5, |yard| yard.count_for(event, who) == 1 && is_free(yard)));
    yard.state.update_creature(who, |it| it.action = Action::new(ActionKind::Stagger, held_ticks));
    let mut ticks = 0;
    assert!(yard.within(40, |yard| {
        ticks += u32::from(is_free(yard));
        yard.count_for(event, who) == 2
    }));
    ticks
}

#[test]
fn a_busy_monster_banks_no_time_toward_its_next_move_or_its_next_special() {
    let mut ring = Ring::new("warrior");
    for (id, event, least) in
        [("rattlebow", EventKind::Strike, 70), ("bonecaller", EventKind::Cast, 220)]
    {
        let [brief, long] = [8, 808].map(|held| free_ticks_between(&mut ring, id, event, held));
        assert!(brief >= least && brief.abs_diff(long) <= THINK_TICKS, "{id}: {brief}, {long}");
    }
}
