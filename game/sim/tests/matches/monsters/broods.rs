//! Breeding and summoning stay within their bounds.

use gloam_sim::*;

use super::ring::{Ring, kinds};
use crate::yard::Yard;

fn living_called(yard: &Yard) -> usize {
    yard.state.monsters.iter().filter(|it| it.is_called() && it.is_alive()).count()
}

/// Takes the rest out of every move, so that a minute shows what an hour would.
fn restless_ring() -> Ring {
    let mut ring = Ring::new("warrior");
    for row in &mut ring.yard.setup.content.monsters {
        row.style.cooldown_ticks = 0;
        row.moves.iter_mut().for_each(|it| (it.rest_ticks, it.near) = (0, Fx::ZERO));
    }
    ring
}

#[test]
fn every_breeder_and_summoner_runs_dry_if_its_young_are_killed() {
    let mut ring = restless_ring();
    let content = ring.yard.setup.content.clone();
    for kind in kinds(&content, Rank::Common) {
        let row = content.monster(kind);
        if !matches!(row.role, MonsterRole::Breeder | MonsterRole::Summoner) {
            continue;
        }
        let yard = ring.bout();
        let who = yard.loose(kind, 700, 0);
        let is_spent = |yard: &mut Yard| {
            yard.state.monsters.retain(|it| !it.is_called());
            yard.creature(who).brood == MOST_CALLS
        };
        assert!(yard.within(60, is_spent), "{}", row.id);
        yard.run(200);
        assert_eq!(yard.all(EventKind::Summon).count(), usize::from(MOST_CALLS), "{}", row.id);
    }
}

#[test]
fn a_line_that_breeds_its_own_kind_dies_out() {
    let mut ring = restless_ring();
    let yard = ring.bout();
    let kind = yard.kind_of("splice_rat");
    yard.loose(kind, 700, 0);
    // Those that have bred their last are taken away, and the rest crowd nobody out.
    let is_extinct = yard.within(120, |yard| {
        yard.state.monsters.retain(|it| it.brood < MOST_CALLS);
        (0..yard.state.monsters.len())
            .for_each(|row| yard.state.monsters.update(row, |it| it.called = 0));
        yard.state.monsters.is_empty()
    });
    assert!(is_extinct);
    assert_eq!(yard.all(EventKind::Summon).count(), 25);
}

#[test]
fn a_floor_holds_only_so_many_called_monsters_and_a_boss_still_gets_its_own() {
    let mut ring = restless_ring();
    let yard = ring.bout();
    let callers =
        ["rat_mother", "egg_sac", "assembler", "bonecaller", "fabricator", "widow", "toy_chest"];
    for (id, at) in callers.into_iter().zip(-3..) {
        yard.loose(yard.kind_of(id), 700, at * 200);
    }
    assert!(yard.within(20, |yard| living_called(yard) == MOST_CALLED));
    assert!(!yard.within(3, |yard| living_called(yard) > MOST_CALLED));

    let (kind, pos) = (yard.setup.content.find_boss("last_dusk").unwrap(), yard.spot(0, 0));
    spawn_boss(&yard.setup, &mut yard.state, kind, pos);
    let boss = Who::Monster(yard.state.lair.boss);
    assert!(yard.within(2, |yard| yard.all(EventKind::Summon).any(|it| it.by == boss)));
}

#[test]
fn what_is_called_up_gives_no_experience_and_drops_nothing() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let kind = yard.kind_of("gnawer");
    let gold = yard.setup.content.find_drop("gold").unwrap();
    yard.row_mut(kind).loot = vec![(gold, 100)];
    let mother = yard.loose(yard.kind_of("rat_mother"), 900, 0);
    assert!(yard.within(3, |yard| living_called(yard) > 0));
    yard.state.monsters.retain(|it| Who::Monster(it.id) != mother);
    let growth = yard.state.heroes[0].growth;
    yard.smite(1_000);
    assert!(yard.state.tally.kills > 0 && yard.state.drops.is_empty());
    assert_eq!(yard.state.heroes[0].growth, growth);

    yard.loose(kind, 900, 0);
    yard.smite(1_000);
    assert!(!yard.state.drops.is_empty() && yard.state.heroes[0].growth != growth);
}
