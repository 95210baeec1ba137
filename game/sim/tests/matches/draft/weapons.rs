//! Weapons that go off by themselves.

use gloam_sim::*;

use super::range::{ME, Range, STOUT};

#[test]
fn every_weapon_kills_with_no_button_pressed() {
    for row in &crate::content().weapons {
        let mut range = Range::holding(&[(&row.id, 1)]);
        range.crowd(1, 180, &[20]);
        range.run(240);
        assert!(range.hero().kills >= 3, "{} killed {}", row.id, range.hero().kills);
    }
}

#[test]
fn a_weapon_deals_one_foe_about_what_it_does_in_the_campaign() {
    for id in ["sword", "daggers", "crossbow", "needler", "musket", "longbow", "knives"] {
        let mut range = Range::holding(&[(id, 1)]);
        let foe = range.dummy(200, 0, STOUT);
        let content = &mut range.setup.content;
        content.monsters.iter_mut().for_each(|row| row.knockback_percent = 0);
        let kind = content.find_weapon(id).unwrap();
        content.weapons[usize::from(kind.0)].attack.on_hit = Effects::NONE;
        let WeaponRow { attack, handling, .. } = content.weapon(kind);
        let stated = weapon_damage_per_second(attack, handling, 1, &Stats::default());
        range.run(20 * 60);
        let dealt = range.wounds(foe) / 20;
        assert!((dealt - stated).abs() * 8 <= stated, "{id} deals {dealt}, and not {stated}");
    }
}

#[test]
fn each_rank_of_a_weapon_deals_more_to_a_crowd() {
    for id in ["sword", "crossbow", "longbow"] {
        let dealt = (1..=Build::WEAPON_RANKS).map(|rank| {
            let mut range = Range::holding(&[(id, rank)]);
            range.setup.content.monsters.iter_mut().for_each(|row| row.knockback_percent = 0);
            range.crowd(4, 120, &[STOUT]);
            range.run(150);
            range.state.tally.damage_dealt
        });
        let dealt: Vec<_> = dealt.collect();
        assert!(dealt.is_sorted_by(|less, more| less < more), "{id}: {dealt:?}");
        assert!(dealt[4] > 3 * dealt[0], "{id}: {dealt:?}");
    }
}

#[test]
fn four_weapons_go_off_while_the_hero_runs_at_full_speed() {
    let ids = ["sword", "revolver", "longbow", "rocket_tube"];
    let mut range = Range::holding(&ids.map(|id| (id, 1)));
    for east_cm in (0..1_500).step_by(100) {
        range.dummy(east_cm, 200, STOUT);
    }
    range.inputs[0].forward = 127;
    range.run(120);
    for held in range.build().weapons() {
        assert!(range.all(EventKind::Salvo).any(|it| it.row == held.kind.0), "{held:?}");
    }
    assert!(range.hero().pos.x > cm(3_100 + 1_100), "{:?}", range.hero().pos);
}

#[test]
fn a_weapon_takes_the_nearest_foe_unless_the_hero_aims() {
    let mut range = Range::holding(&[("crossbow", 1)]);
    let (near, ahead) = (range.dummy(-300, 0, STOUT), range.dummy(900, 0, STOUT));
    range.run(60);
    assert!(range.wounds(near) > 0 && range.wounds(ahead) == 0);
    range.events.clear();
    range.inputs[0].buttons = Buttons::ATTACK;
    range.run(60);
    assert!(range.wounds(near) == 0 && range.wounds(ahead) > 0);
    assert_eq!(range.count(EventKind::Strike), 0, "the campaign's attack went off too");
}

#[test]
fn a_weapon_waits_while_foes_are_out_of_range_or_behind_a_wall() {
    let mut range = Range::holding(&[("crossbow", 1)]);
    range.dummy(0, 2_000, STOUT);
    range.dummy(2_300, 0, STOUT);
    range.state.heroes[0].pos.x += cm(1_700);
    range.run(60);
    assert_eq!(range.count(EventKind::Salvo), 0);
}

#[test]
fn a_shot_passes_through_a_file_of_small_foes() {
    let mut range = Range::holding(&[("flintlock", 1)]);
    range.setup.content.monsters.iter_mut().for_each(|row| row.height = cm(70));
    let file = [200, 500, 800].map(|east_cm| range.dummy(east_cm, 0, STOUT));
    range.run(10);
    assert!(file.iter().all(|&foe| range.wounds(foe) > 0));
}

#[test]
fn a_weapons_siege_speed_quickens_it() {
    let attacks = |siege_speed| {
        let mut range = Range::holding(&[("musket", 1)]);
        range
            .setup
            .content
            .weapons
            .iter_mut()
            .for_each(|row| row.handling.siege_speed = siege_speed);
        range.crowd(1, 200, &[STOUT]);
        range.run(345);
        range.count(EventKind::Salvo)
    };
    assert_eq!([attacks(0), attacks(100)], [4, 8]);
}

#[test]
fn every_other_attack_goes_past_the_guards_to_a_core() {
    let mut range = Range::holding(&[("crossbow", 1)]);
    range.setup.content.monsters.iter_mut().for_each(|row| row.knockback_percent = 0);
    let (guard, core) = (range.dummy(0, 200, STOUT), range.dummy(900, 0, STOUT));
    let Who::Monster(monster) = core else { unreachable!() };
    let (pos, unbroken) = (range.state.creature(core).unwrap().pos, range.state.siege.cores[0]);
    range.state.siege.cores[0] =
        PowerCore { monster, pos, health: STOUT, max_health: STOUT, ..unbroken };
    (0..120).for_each(|_| range.tick_unchecked(&[]));
    let struck: Vec<_> = range.all(EventKind::Hit).map(|it| it.who).collect();
    assert_eq!(struck, [guard, core, guard, core]);
}

#[test]
fn a_downed_hero_holds_their_fire() {
    let mut range = Range::holding(&[("sword", 1), ("orbit", 3)]);
    range.crowd(2, 130, &[STOUT]);
    let hero = &mut range.state.heroes[0];
    (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    range.run(60);
    assert_eq!(range.state.tally.damage_dealt, 0);
    assert_eq!(blades(&range.setup.content, &range.state, ME).count(), 0);
}
