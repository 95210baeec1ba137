//! What each amplifier does to a weapon.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::range::{ME, Range, STOUT};

/// A hero with a weapon, and with amplifiers that answer every cue. Dummies are not thrown.
pub fn certain(weapon: &str, amplifiers: &[&str]) -> Range {
    let cards: Vec<_> = [weapon].iter().chain(amplifiers).map(|&id| (id, 1)).collect();
    let mut range = Range::holding(&cards);
    amplifiers.iter().for_each(|id| range.make_certain(id));
    range.setup.content.monsters.iter_mut().for_each(|row| row.knockback_percent = 0);
    range
}

/// Whether a second dummy at a spot is hurt within a time, while the first stands 2 m east.
fn reaches(weapon: &str, amplifiers: &[&str], health: i32, [east_cm, north_cm]: [i32; 2]) -> bool {
    let mut range = certain(weapon, amplifiers);
    range.dummy(200, 0, health);
    let other = range.dummy(east_cm, north_cm, STOUT);
    // The hero aims, so that no later attack turns to the second.
    range.inputs[0].buttons = Buttons::ATTACK;
    range.run(130);
    range.wounds(other) > 0
}

#[test]
fn there_are_25_amplifiers_and_no_two_differ_only_in_numbers() {
    let content = crate::content();
    let outlines = content.amplifiers.iter().map(|row| content.outline(&(row.cue, row.twist)));
    assert_eq!(outlines.collect::<BTreeSet<_>>().len(), 25);
}

#[test]
fn every_amplifier_changes_what_a_swing_a_ray_and_a_projectile_do_even_without_its_stats() {
    for weapon in ["sword", "crossbow", "longbow"].into_iter().take(crate::cases(3) as usize) {
        let outcome = |amplifiers: &[&str]| {
            let mut range = certain(weapon, amplifiers);

            range.setup.content.amplifiers.iter_mut().for_each(|row| row.bonuses.clear());
            range.dummy(1_400, 0, STOUT);
            range.brawl();
            (range.outcome(), range.all(EventKind::Salvo).next().copied())
        };
        let plain = outcome(&[]);
        assert!(plain == outcome(&[]), "the brawl does not repeat");
        for row in &crate::content().amplifiers {
            assert!(outcome(&[&row.id]) != plain, "{} does nothing to a {weapon}", row.id);
        }
    }
}

#[test]
fn amplifiers_reach_foes_whom_the_bare_weapon_misses() {
    for (weapon, amplifier, first_health, spot) in [
        ("crossbow", "split", STOUT, [550, 245]),
        ("sword", "skewer", STOUT, [395, 0]),
        ("crossbow", "skewer", STOUT, [1_450, 0]),
        ("sword", "vast", STOUT, [130, 235]),
        ("crossbow", "vast", STOUT, [1_000, 140]),
        ("sword", "corona", STOUT, [-250, 0]),
        ("crossbow", "corona", STOUT, [0, 600]),
        ("crossbow", "orbit", STOUT, [-280, 0]),
        ("sword", "fissure", STOUT, [900, 50]),
        ("sword", "chain", STOUT, [500, 300]),
        ("sword", "starfall", STOUT, [700, 0]),
        ("sword", "seekers", 1, [900, 300]),
        ("sword", "splinter", STOUT, [900, 0]),
        ("crossbow", "detonate", 1, [200, 170]),
        ("sword", "haunt", 1, [480, 0]),
        ("crossbow", "blight", STOUT, [200, 150]),
        ("crossbow", "maelstrom", STOUT, [450, 250]),
    ] {
        assert!(!reaches(weapon, &[], first_health, spot), "a bare {weapon} reaches {spot:?}");
        assert!(reaches(weapon, &[amplifier], first_health, spot), "{weapon} with {amplifier}");
    }
}

#[test]
fn an_echo_repeats_an_attack_more_weakly() {
    let mut range = certain("crossbow", &["echo"]);
    range.dummy(300, 0, STOUT);
    range.run(25);
    let hits: Vec<_> = range.all(EventKind::Hit).map(|it| it.amount).collect();
    assert!(matches!(hits[..], [first, second] if second < first), "{hits:?}");
}

#[test]
fn an_element_is_taken_on_and_leaves_its_status() {
    for (amplifier, element, status) in [
        ("ember", Element::Fire, "burning"),
        ("rime", Element::Frost, "frozen"),
        ("blight", Element::Venom, "poisoned"),
    ] {
        let mut range = certain("sword", &[amplifier]);
        let foe = range.dummy(200, 0, STOUT);
        range.run(60);
        assert!(range.got(foe, status), "{amplifier}");
        assert_eq!(range.all(EventKind::Slash).next().unwrap().row, element as u16);
    }
}

#[test]
fn heft_makes_every_blow_heavy() {
    let mut range = certain("daggers", &["heft"]);
    range.dummy(150, 0, STOUT);
    range.run(60);
    let tiers: BTreeSet<_> = range.all(EventKind::Hit).map(|it| it.tier).collect();
    assert_eq!(tiers, [HitTier::Heavy].into());
}

#[test]
fn kills_quicken_a_frenzied_weapon_and_heal_a_hero_with_tithe() {
    let mut range = certain("sword", &["frenzy", "tithe"]);
    let speed = range.hero().stats.attack_speed;
    range.state.heroes[0].health = 1;
    range.crowd(1, 150, &[1]);
    range.run(8);
    assert!(range.hero().stats.attack_speed > speed && range.hero().health > 1);
}

#[test]
fn reaping_finishes_the_wounded_but_not_the_healthy_or_a_boss() {
    let mut range = certain("sword", &["reap"]);
    let [weak, hale, boss] = [-90, 0, 90].map(|north_cm| range.dummy(200, north_cm, 10_000));
    let king = range.setup.content.find_monster("ossuary_king").unwrap();
    range.change(weak, |it| it.health = 1_500);
    range.change(boss, |it| (it.health, it.kind) = (1_500, king));
    range.run(8);
    assert!(range.wounds(hale) > 0 && range.wounds(boss) > 0);
    assert_eq!(range.all(EventKind::Death).map(|it| it.who).collect::<Vec<_>>(), [weak]);
}

#[test]
fn a_phantom_fights_on_where_the_roll_began() {
    let mut range = certain("sword", &["phantom"]);
    let foe = range.dummy(250, 0, STOUT);
    range.tap(ME, Buttons::ROLL);
    range.run(40);
    range.events.clear();
    range.run(40);
    assert!(range.hero().pos.x < cm(2_900) && range.wounds(foe) > 0);
}

#[test]
fn a_blow_taken_is_answered_all_round() {
    let mut range = certain("crossbow", &["retort"]);
    range.biter(120, 0);
    let behind = range.dummy(-500, 0, STOUT);
    range.run(15);
    assert_eq!(range.wounds(behind), 0);
    range.run(165);
    assert!(range.wounds(Who::Hero(ME)) > 0 && range.wounds(behind) > 0);
}

#[test]
fn only_critical_hits_explode_with_keen() {
    for (chance, explodes) in [(-100, false), (100, true)] {
        let mut range = certain("crossbow", &["keen"]);
        range.setup.content.classes[0].traits.bonuses.push((Stat::CritChance, chance));
        range.run(1);
        range.dummy(300, 0, STOUT);
        let beside = range.dummy(330, 120, STOUT);
        range.run(30);
        assert_eq!(range.wounds(beside) > 0, explodes);
    }
}

#[test]
fn blades_strike_where_they_are_shown() {
    let mut range = certain("crossbow", &["orbit"]);
    range.state.draft.builds[0].weapon_slots[0].wait_ticks = u16::MAX;
    range.crowd(4, 100, &[STOUT]);
    for _ in 0..60 {
        range.events.clear();
        range.run(1);
        for hit in range.all(EventKind::Hit) {
            let mut shown = blades(&range.setup.content, &range.state, ME);
            assert!(shown.any(|blade| (blade.pos - hit.pos).xy().within(cm(130))));
        }
    }
    assert!(range.state.tally.damage_dealt > 0);
}

#[test]
fn a_detail_has_the_numbers_of_its_rank() {
    let content = crate::content();
    let row = content.amplifier(content.find_amplifier("chain").unwrap());
    let Potency { chance, count, strength } = row.at(2);
    let said = format!("{chance}% of hits arc through {count} more foes, at {strength}% damage.");
    assert_eq!(row.detail(2), said);
}
