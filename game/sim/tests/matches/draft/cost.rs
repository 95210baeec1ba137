//! The greatest builds in the thickest crowds.

use gloam_sim::*;

use super::range::{ME, Range, STOUT, plain_setup};
use crate::saved;

const SWINGS: [&str; 4] = ["scythe", "flail", "vesper_bell", "greataxe"];
const SHOTS: [&str; 4] = ["blunderbuss", "bone_wand", "storm_staff", "arc_caster"];
const HAVOC: [&str; 8] =
    ["split", "echo", "vast", "chain", "detonate", "haunt", "ember", "starfall"];

fn late(weapons: [&str; 4], heroes: usize) -> Range {
    let mut range = Range::with(plain_setup(), heroes);
    range.state.draft.experience = (1..30).map(gems_needed).sum();
    range.run(30);
    let cards: Vec<_> =
        weapons.map(|id| (id, 5)).into_iter().chain(HAVOC.map(|id| (id, 3))).collect();
    Seat::all().take(heroes).for_each(|seat| range.hold(seat, &cards));
    range
}

#[test]
fn a_late_build_mows_down_hundreds_where_a_first_weapon_kills_a_few() {
    let kills = |mut range: Range| {
        range.crowd(12, 100, &[40]);
        range.run(120);
        range.hero().kills
    };
    assert!(kills(Range::holding(&[("sword", 1)])) < 40);
    for weapons in [SWINGS, SHOTS] {
        let kills = kills(late(weapons, 1));
        assert!(kills > 300, "{weapons:?} killed {kills}");
    }
}

#[test]
fn no_build_lands_more_blows_than_the_ticks_pay_for() {
    for (weapons, heroes) in [(SWINGS, 4), (SHOTS, 4), (SHOTS, 1)] {
        let mut range = late(weapons, heroes);
        range.crowd(12, 80, &[4_000, 100, 20_000]);
        range.events.clear();
        range.run(120);
        let blows = range.count(EventKind::Hit);
        assert!((500..120 * 32).contains(&blows), "{heroes} with {weapons:?} landed {blows}");
    }
}

#[test]
fn weapons_and_amplifiers_both_go_on_under_strain() {
    let mut range = Range::with(plain_setup(), 4);
    let cards: Vec<_> = SWINGS.map(|id| (id, 5)).into_iter().chain([("chain", 1)]).collect();
    Seat::all().take(4).for_each(|seat| range.hold(seat, &cards));
    range.make_certain("chain");
    range.setup.content.monsters.iter_mut().for_each(|row| row.knockback_percent = 0);
    range.crowd(7, 80, &[STOUT]);
    range.run(60);
    range.events.clear();
    range.run(240);
    let (attacks, leaps) = (range.count(EventKind::Salvo), range.count(EventKind::Tracer));
    assert!(attacks >= 10 && leaps >= 50, "{attacks} attacks and {leaps} leaps");
}

#[test]
fn a_poisoned_crowd_does_not_keep_weapons_waiting() {
    let attacks = |cards: &[(&str, u16)]| {
        let mut range = Range::with(plain_setup(), 8);
        range.hold(ME, cards);
        range.make_certain("blight");
        range.crowd(8, 75, &[STOUT]);
        range.events.clear();
        range.run(180);
        range.all(EventKind::Salvo).filter(|it| it.who == Who::Hero(ME)).count()
    };
    assert_eq!(attacks(&[("crossbow", 1), ("blight", 1)]), attacks(&[("crossbow", 1)]));
}

#[test]
fn one_hex_does_not_burst_through_a_whole_horde_in_a_tick() {
    let mut range = Range::holding(&[("bone_wand", 1)]);
    range.state.draft.builds[0].weapon_slots[0].attacks = 4;
    range.crowd(14, 80, &[17]);
    range.inputs[0].buttons = Buttons::ATTACK;
    let first = range.dummy(45, 0, 30);
    range.change(first, |it| it.steady_ticks = u8::MAX);
    let (mut most, mut hexed) = (0, 0);
    for _ in 0..90 {
        range.events.clear();
        range.run(1);
        most = most.max(range.count(EventKind::Hit) + range.count(EventKind::Afflict));
        hexed += range.count(EventKind::Afflict);
    }
    assert!(hexed > 20 && most < 100, "{hexed} were hexed, with {most} effects in a tick");
}

#[test]
fn an_amplifier_whose_effects_strike_does_not_set_itself_off_for_ever() {
    for id in ["ember", "tithe"] {
        let mut range = Range::holding(&[("sword", 1), (id, 1)]);
        range.make_certain(id);
        let shape = Shape::Cone { reach: cm(400), half_angle: Angle::HALF };
        let deed = Deed::Strike(Attack { damage: 5, shape, ..Attack::default() });
        let content = &mut range.setup.content;
        content.effect_lists.push(vec![Effect {
            on: Target::Here,
            percent: 100,
            when: None,
            deed,
        }]);
        let (list, kind) =
            (Effects(content.effect_lists.len() as u16), content.find_amplifier(id).unwrap());
        content.amplifiers[usize::from(kind.0)].twist = Twist::Effects(list);
        range.crowd(4, 100, &[1, STOUT]);
        range.run(10);
        assert!((2..100).contains(&range.count(EventKind::Burst)), "{id}");
    }
}

#[test]
fn a_late_fight_repeats_from_a_snapshot_with_an_empty_cache() {
    let (mut first, mut second) = (late(SHOTS, 2), late(SWINGS, 1));
    first.crowd(8, 110, &[40, 900]);
    first.run(30);
    assert!(!first.state.sequels.is_empty() && !first.state.gems.is_empty());
    second.state.load(&saved(&first.state)).unwrap();
    for _ in 0..40 {
        second.cache = Cache::default();
        first.run(1);
        second.run(1);
        assert!(saved(&first.state) == saved(&second.state), "frame {}", first.state.frame);
    }
}

#[test]
fn amplifiers_at_the_ends_of_their_ranges_break_no_rule() {
    for seed in 0..crate::cases(12) {
        let (mut range, mut rng) =
            (late([SWINGS[0], SHOTS[0], SHOTS[1], "rocket_tube"], 1), Rng::new(seed, 0));
        for row in &mut range.setup.content.amplifiers {
            row.ranks.fill(Potency { chance: 100, count: 24, strength: 1_000 });
            row.bonuses.iter_mut().for_each(|bonus| bonus.1 = *Stat::BONUSES.end());
        }
        range.setup.content.weapons.iter_mut().for_each(|row| row.attack.damage = 10_000);
        for held in &mut range.state.draft.builds[0].amplifier_slots {
            held.kind = AmplifierKind(rng.below(25) as u16);
        }
        range.brawl();
        let estimate = crowd_damage_per_second(&range.setup.content, range.hero(), range.build());
        assert!(estimate > 0 && range.hero().kills > 0);
    }
}
