//! Each phase of each boss.

use gloam_sim::*;

use super::proof::Signs;
use super::ring::Ring;
use crate::yard::Yard;

fn summon(yard: &mut Yard, kind: BossKind) -> Who {
    let pos = yard.spot(900, 0);
    spawn_boss(&yard.setup, &mut yard.state, kind, pos);
    Who::Monster(yard.state.lair.boss)
}

/// Wounds the boss until the phase with this number begins.
#[track_caller]
fn bring_to(yard: &mut Yard, boss: Who, number: u8) {
    let percent = yard.setup.content.boss(yard.state.lair.kind).phase(number).health_percent;
    yard.events.clear();
    yard.state.update_creature(boss, |it| it.health = it.max_health * i32::from(percent) / 100);
    assert!(yard.within(8, |yard| yard.state.lair.phase == number));
}

#[test]
fn each_act_has_two_bosses_and_the_vault_one_each_with_three_phases_or_more() {
    let content = crate::content();
    let of_act = |act| content.bosses.iter().filter(|boss| boss.act == act).count();
    assert_eq!([1, 2, 3, 4, 5, 6].map(of_act), [2, 2, 2, 2, 2, 1]);
    for boss in &content.bosses {
        assert!(boss.phases.len() >= 3, "{}", boss.id);
        let styles = || boss.phases.iter().map(|phase| &phase.style);
        for (place, chosen) in (0..).zip(&content.monster(boss.body).moves) {
            let is_used = styles().any(|it| it.basic == place || it.specials.contains(&place));
            assert!(is_used || chosen.cue == Cue::FollowUp, "{}'s {}", boss.id, chosen.name);
        }
    }
}

#[test]
fn every_phase_opens_as_written_and_has_its_own_moves_and_hazard() {
    let mut ring = Ring::new("warrior");
    let content = ring.yard.setup.content.clone();
    for (kind, row) in (0..).map(BossKind).zip(&content.bosses) {
        let yard = ring.bout();
        let boss = summon(yard, kind);
        for (number, phase) in (1..).zip(&row.phases) {
            let name = format!("{} {number}", row.id);
            bring_to(yard, boss, number);
            assert_eq!(yard.all(EventKind::BossPhase).next().unwrap().amount, i32::from(number));
            assert_eq!(Signs::default().missing(yard, boss, phase.opening), None, "{name}");
            yard.state.monsters.retain(|it| !it.is_called());

            let Style { specials, basic, .. } = &phase.style;
            let hazard = phase.hazard.map_or(Effects::NONE, |hazard| hazard.1);
            let mut has_used_special = false;
            let is_seen = yard.within(20, |yard| {
                let monster = yard.creature(boss);
                if monster.action.is(ActionKind::WindUp) {
                    let is_special = specials.contains(&monster.chosen);
                    let follows = monster.current_move(&content).cue == Cue::FollowUp;
                    assert!(is_special || follows || monster.chosen == *basic, "{name}");
                    has_used_special |= is_special;
                }
                has_used_special && Signs::default().missing(yard, boss, hazard).is_none()
            });
            assert!(is_seen, "{name}");
        }
    }
}

#[test]
fn one_great_blow_skips_no_phase() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let boss = summon(yard, BossKind(0));
    bring_to(yard, boss, 1);
    yard.state.update_creature(boss, |it| it.health = 1);
    assert!(yard.within(5, |yard| yard.state.lair.phase == 3));
    let numbers: Vec<_> = yard.all(EventKind::BossPhase).map(|event| event.amount).collect();
    assert_eq!(numbers, [1, 2, 3]);
}

#[test]
fn a_ward_holds_until_the_guard_is_dead_and_a_fall_ends_what_was_called_up() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let boss = summon(yard, yard.setup.content.find_boss("ossuary_king").unwrap());
    let wound = |yard: &mut Yard| {
        let before = yard.creature(boss).health;
        yard.smite(30);
        before - yard.creature(boss).health
    };
    bring_to(yard, boss, 1);
    bring_to(yard, boss, 2);
    let warded = wound(yard);
    yard.state.monsters.retain(|it| !it.is_called());
    assert!(warded > 0 && warded * 2 < wound(yard));

    bring_to(yard, boss, 3);
    assert!(yard.within(20, |yard| yard.state.monsters.len() > 1));
    yard.state.update_creature(boss, |it| it.health = 1);
    yard.smite(2);
    assert_eq!(
        (yard.state.lair.stage(), yard.all(EventKind::BossFall).count()),
        (LairStage::Won, 1)
    );
    assert!(yard.state.monsters.iter().all(|it| !it.is_alive()) && !yard.state.drops.is_empty());
}

#[test]
fn no_effect_makes_a_boss_perish() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let (boss, other) = (summon(yard, BossKind(0)), yard.bystander(300, 0));
    yard.by_hero(&[(Target::Foes(cm(3_000)), Deed::Creature(CreatureDeed::Perish))]);
    assert!(yard.is_living(boss) && !yard.is_living(other));
}
