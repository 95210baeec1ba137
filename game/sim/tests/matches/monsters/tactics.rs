//! How monsters close in, guard and look after each other.

use gloam_sim::*;

use super::ring::{HERO, Ring};
use crate::yard::Yard;

/// How far north and south of the straight way a husk with a tactic strays as it closes in.
fn straying(ring: &mut Ring, tactic: Tactic) -> Fx {
    let yard = ring.bout();
    let kind = yard.kind_of("husk");
    yard.row_mut(kind).style.tactic = tactic;
    let (who, line, mut furthest) = (yard.loose(kind, 1_300, 0), yard.spot(0, 0).y, Fx::ZERO);
    assert!(yard.within(12, |yard| {
        furthest = furthest.max((yard.creature(who).pos.y - line).abs());
        yard.count_for(EventKind::WindUp, who) > 0
    }));
    furthest
}

#[test]
fn a_weaver_strays_from_the_straight_way_and_a_flanker_goes_right_round() {
    let mut ring = Ring::new("warrior");
    let [press, weave, flank] =
        [Tactic::Press, Tactic::Weave, Tactic::Flank].map(|it| straying(&mut ring, it));
    assert!(weave > press + cm(30) && flank > cm(300), "{press} {weave} {flank}");
}

#[test]
fn a_harrier_runs_off_after_each_attack_and_comes_back() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let who = yard.loose(yard.kind_of("leechwing"), 200, 0);
    assert!(yard.within(3, |yard| yard.count_for(EventKind::Strike, who) == 1));
    assert!(yard.within(3, |yard| yard.gap_to(who) > cm(500)));
    assert!(yard.within(5, |yard| yard.count_for(EventKind::Strike, who) == 2));
}

#[test]
fn a_stalker_moves_only_while_the_hero_looks_away() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let who = yard.loose(yard.kind_of("porcelain_doll"), 900, 0);
    yard.run(180);
    assert!(yard.gap_to(who) > cm(880));
    yard.inputs[0].yaw = Angle::QUARTER;
    assert!(yard.within(3, |yard| yard.count_for(EventKind::Hit, HERO) > 0));
}

#[test]
fn an_ambusher_sleeps_through_noise_and_wakes_when_a_hero_is_near_or_hits_it() {
    let mut ring = Ring::new("warrior");
    for is_hit in [false, true] {
        let yard = ring.bout();
        let (kind, pos) = (yard.kind_of("coffer_mimic"), yard.spot(550, 0));
        let who = Who::Monster(spawn_monster(&yard.setup, &mut yard.state, kind, pos).unwrap());
        yard.tap(Seat(0), Buttons::ATTACK);
        yard.run(90);
        assert!(yard.creature(who).is_asleep());
        match is_hit {
            true => yard.smite(1),
            false => yard.inputs[0].forward = 127,
        }
        assert!(yard.within(1, |yard| !yard.creature(who).is_asleep()));
    }
}

#[test]
fn a_shield_stops_most_of_a_blow_from_the_front_until_its_bearer_strikes() {
    let mut ring = Ring::new("marksman");
    let mut wound = |action: ActionKind, facing: Angle| {
        let yard: &mut Yard = ring.bout();
        let who = yard.loose(yard.kind_of("shieldbones"), 900, 0);
        assert!(yard.within(2, |yard| {
            yard.state.update_creature(who, |it| {
                (it.action, it.facing, it.heading) = (Action::new(action, 0), facing, facing);
            });
            yard.go_for(who, false);
            yard.count_for(EventKind::Hit, who) > 0
        }));
        (
            yard.creature(who).max_health - yard.creature(who).health,
            yard.count_for(EventKind::Block, who),
        )
    };
    let (guarded, blocks) = wound(ActionKind::Idle, Angle::HALF);
    assert!(guarded > 0 && blocks == 1);
    for (open, blocks) in
        [wound(ActionKind::Recover, Angle::HALF), wound(ActionKind::Idle, Angle(0))]
    {
        assert!(open > 3 * guarded && blocks == 0);
    }
}

#[test]
fn a_healer_heals_only_when_a_friend_needs_it() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let (healer, friend) =
        (yard.loose(yard.kind_of("candle_monk"), 900, 0), yard.bystander(900, 200));
    yard.state.update_creature(friend, |it| it.health = it.max_health);
    yard.run(240);
    assert_eq!(yard.count_for(EventKind::Cast, healer), 0);
    yard.state.update_creature(friend, |it| it.health /= 2);
    assert!(yard.within(6, |yard| yard.count_for(EventKind::Heal, friend) == 1));
}
