//! Each kind of champion.

use gloam_sim::*;

use super::proof::{distance_for, furnish, make_certain, prove_move, prove_trigger};
use super::ring::Ring;
use crate::yard::Yard;

fn crowned(yard: &mut Yard, champion: ChampionKind, east_cm: i32) -> Who {
    furnish(yard, east_cm);
    let (kind, pos) = (yard.kind_of("husk"), yard.spot(east_cm, 0));
    let id = spawn_champion(&yard.setup, &mut yard.state, kind, champion, pos).unwrap();
    yard.rouse(id)
}

#[test]
fn every_champion_has_its_health_stats_triggers_and_move() {
    let mut ring = Ring::new("warrior");
    make_certain(&mut ring.yard.setup.content);
    let content = ring.yard.setup.content.clone();
    let plain_health = content.monster(ring.yard.kind_of("husk")).health;
    for (kind, row) in (0..).map(ChampionKind).zip(&content.champions) {
        let yard = ring.bout();
        let who = crowned(yard, kind, 300);
        assert_eq!(yard.creature(who).health, plain_health * i32::from(row.health_percent) / 100);
        let stats = stats_of(&yard.setup, &yard.state, who);
        assert!(row.traits.bonuses.iter().all(|&(stat, bonus)| stats[stat] == bonus), "{}", row.id);
        for &trigger in &row.traits.triggers {
            let who = crowned(ring.bout(), kind, 300);
            prove_trigger(&mut ring.yard, who, trigger, &row.id);
        }
        if let Some(extra) = &row.extra_move {
            let who = crowned(ring.bout(), kind, distance_for(extra));
            prove_move(&mut ring.yard, who, Monster::CHAMPIONS_MOVE);
        }
    }
}

#[test]
fn a_swift_champion_outruns_its_kind() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let swift = crowned(yard, yard.setup.content.find_champion("swift").unwrap(), 1_600);
    let plain = yard.loose(yard.kind_of("husk"), 1_600, -150);
    yard.run(120);
    assert!(yard.gap_to(swift) + cm(150) < yard.gap_to(plain));
}
