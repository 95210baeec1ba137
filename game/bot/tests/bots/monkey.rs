//! Random input breaks nothing.

use std::collections::BTreeSet;
use std::mem::discriminant;

use gloam_bot::Bot;
use gloam_sim::{
    Command, EventKind, ItemOrder, LAST_FLOOR, MatchOptions, SEATS, SkillOrder, TOWN_FLOOR,
    TierKind,
};

use crate::{CONTENT, FIRST, effort, options, party};

#[test]
fn a_million_random_inputs_break_no_invariant() {
    const MATCHES: u64 = 25;
    let (ticks, mut seen) = (effort(1_000_000, 40_000) / MATCHES / SEATS as u64, BTreeSet::new());
    for seed in 0..MATCHES {
        let floor = [TOWN_FLOOR, 5, LAST_FLOOR, seed as u16, 20][seed as usize % 5];
        let tier = TierKind((seed as usize % CONTENT.tiers.len()) as u16);
        let options = MatchOptions { tier, god: seed % 2 == 0, ..options(seed, floor) };
        let mut game = party(options, SEATS as u64, Bot::monkey);
        // Monkeys seldom find their way out of the first room, so half are set down among monsters.
        let lairs: Vec<_> = game.state.monsters.iter().map(|monster| monster.pos).collect();
        for (hero, &lair) in game.state.heroes.iter_mut().zip(&lairs).step_by(2) {
            hero.pos = lair;
        }
        for _ in 0..ticks {
            game.tick();
            game.state.check(&game.setup).unwrap();
            seen.extend(game.events.iter().map(|event| event.kind));
        }
    }
    use EventKind::{Cast, Consume, Deny, Discard, Equip, Hit, Trade};
    let expected = [Hit, Cast, Deny, Equip, Consume, Discard, Trade];
    assert!(expected[..effort(7, 3)].iter().all(|kind| seen.contains(kind)), "{seen:?}");
}

#[test]
fn the_monkey_gives_every_kind_of_command() {
    let (game, mut monkey) = (party(options(0, 1), 1, Bot::monkey), Bot::monkey(0, FIRST));
    let mut kinds = Vec::new();
    for _ in 0..20_000 {
        let command = monkey.input(&game.setup, &game.state).command();
        let item =
            if let Command::Item(order) = command { Some(discriminant(&order)) } else { None };
        let skill =
            if let Command::Skill(order) = command { Some(discriminant(&order)) } else { None };
        if !kinds.contains(&(discriminant(&command), item, skill)) {
            kinds.push((discriminant(&command), item, skill));
        }
    }
    assert_eq!(kinds.len(), usize::from(3 + ItemOrder::KINDS + SkillOrder::KINDS));
}
