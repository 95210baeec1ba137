//! What the tables hold.

use std::collections::BTreeMap;

use gloam_sim::*;

use super::ring::kinds;

/// All that a player could tell of a row if its name, look and numbers were hidden.
fn structure(content: &Content, row: &MonsterRow) -> String {
    let moves = row.moves.iter().map(|it| {
        let attack = it.attack().map(|it| (it.shape, it.on_hit, it.on_strike));
        (attack, it.delivery(), it.effects, it.cue, it.then.is_some())
    });
    let body = (row.flies(), row.speed == Fx::ZERO, row.guard_percent > 0, row.style.tactic);
    content.outline(&(body, moves.collect::<Vec<_>>(), &row.traits.triggers))
}

fn twins<'a>(rows: impl Iterator<Item = (&'a str, String)>) -> Vec<[&'a str; 2]> {
    let mut seen = BTreeMap::new();
    rows.filter_map(|(id, structure)| Some([seen.insert(structure, id)?, id])).collect()
}

fn twin_foes(content: &Content) -> Vec<[&str; 2]> {
    let foes = content.monsters.iter().filter(|row| row.rank != Rank::Ally);
    twins(foes.map(|row| (&*row.id, structure(content, row))))
}

#[test]
fn there_are_over_a_hundred_foes_and_no_two_differ_only_in_numbers() {
    let mut content = crate::content();
    assert!(kinds(&content, Rank::Common).len() >= 100);
    assert_eq!(twin_foes(&content), [[""; 2]; 0]);

    let mut copy = MonsterRow { id: "copy".into(), health: 999, ..content.monsters[1].clone() };
    copy.moves[0].far *= 2;
    content.monsters.push(copy);
    assert_eq!(twin_foes(&content), [["husk", "copy"]]);
}

#[test]
fn no_two_champions_allies_or_phases_of_a_boss_are_alike() {
    let content = crate::content();
    let champions = content.champions.iter().map(|row| {
        let extra = row.extra_move.as_ref().map(|it| (it.act, it.effects));
        (&*row.id, content.outline(&(&row.traits, extra)))
    });
    assert_eq!(twins(champions), [[""; 2]; 0]);
    let allies = content.monsters.iter().filter(|row| row.rank == Rank::Ally);
    assert_eq!(twins(allies.map(|row| (&*row.id, structure(&content, row)))), [[""; 2]; 0]);
    for boss in &content.bosses {
        let phases = boss.phases.iter().map(|it| (&*it.name, format!("{:?}", it.style.specials)));
        assert_eq!(twins(phases), [[""; 2]; 0]);
    }
}

#[test]
fn every_floor_has_each_faction_and_the_campaign_has_each_role_plan_and_tactic() {
    let content = crate::content();
    for floor in 1..=LAST_FLOOR {
        let here = || content.monsters.iter().filter(|row| row.lives_on(floor));
        assert!(here().count() >= 9, "floor {floor}");
        assert!(
            Faction::ALL.iter().all(|&it| here().any(|row| row.faction == it)),
            "floor {floor}"
        );
    }
    let foes = || content.monsters.iter().filter(|row| row.frequency > 0);
    assert!(MonsterRole::ALL.iter().all(|&it| foes().any(|row| row.role == it)));
    assert!(BodyPlan::ALL.iter().all(|&it| foes().any(|row| row.plan == it)));
    assert!(Tactic::ALL.iter().all(|&it| foes().any(|row| row.style.tactic == it)));
}

#[test]
fn every_foe_is_found_in_packs_or_the_gallery_or_called_up_by_one_that_is() {
    let content = crate::content();
    let is_called = |kind| {
        content.effect_lists.iter().flatten().any(|effect| {
            matches!(effect.deed, Deed::Creature(CreatureDeed::Summon { monster, .. }) if monster == kind)
        })
    };
    for kind in kinds(&content, Rank::Common) {
        let row = content.monster(kind);
        let is_sold = content.gallery.iter().any(|entry| entry.monster(&content) == Some(kind));
        assert!(row.frequency > 0 || is_called(kind) || is_sold, "{}", row.id);
    }
}

/// Whether effects take health at once, with no shape or zone to warn of it.
fn harms_unannounced(content: &Content, effects: Effects) -> bool {
    content.effects(effects).iter().any(|effect| match effect.deed {
        Deed::Damage { .. } | Deed::Sap(_) | Deed::Strike(_) | Deed::Chain { .. } => true,
        Deed::All(inner) => harms_unannounced(content, inner),
        Deed::Zone(Laying { ticks, then, .. }) => then != Effects::NONE && ticks < Some(21),
        _ => false,
    })
}

#[test]
fn nothing_but_an_attack_or_a_zone_harms_a_hero() {
    let content = crate::content();
    let rows = content.monsters.iter().map(|row| (&row.id, &row.moves[..], &row.traits));
    let champions =
        content.champions.iter().map(|row| (&row.id, row.extra_move.as_slice(), &row.traits));
    for (id, moves, traits) in rows.chain(champions) {
        assert!(traits.bonuses.iter().all(|bonus| bonus.0 != Stat::Thorns), "{id}");
        let mut lists =
            moves.iter().map(|it| it.effects).chain(traits.triggers.iter().map(|it| it.effects));
        assert!(!lists.any(|effects| harms_unannounced(&content, effects)), "{id}");
    }
    for phase in content.bosses.iter().flat_map(|boss| &boss.phases) {
        let mut lists = phase.hazard.map(|hazard| hazard.1).into_iter().chain([phase.opening]);
        assert!(!lists.any(|effects| harms_unannounced(&content, effects)), "{}", phase.name);
    }
    let blow = content.effect_lists.iter().position(|it| matches!(it[0].deed, Deed::Damage { .. }));
    assert!(harms_unannounced(&content, Effects(blow.unwrap() as u16 + 1)));
}
