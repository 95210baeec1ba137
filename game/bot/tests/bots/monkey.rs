//! Random input breaks nothing.

use std::collections::BTreeSet;

use gloam_bot::Bot;
use gloam_sim::{
    ArenaOrder, DraftOrder, EventKind, Input, ItemOrder, LAST_FLOOR, Layout, MasterOrder,
    MatchOptions, Mode, SEATS, SkillOrder, TOWN_FLOOR, TierKind,
};

use crate::{CONTENT, FIRST, effort, in_mode, options, party};

#[test]
fn a_million_random_inputs_break_no_invariant() {
    const MATCHES: u64 = 25;
    let (ticks, mut seen) = (effort(1_000_000, 40_000) / MATCHES / SEATS as u64, BTreeSet::new());
    for seed in 0..MATCHES {
        let floor = [TOWN_FLOOR, 5, LAST_FLOOR, seed as u16, 20][seed as usize % 5];
        let tier = TierKind((seed as usize % CONTENT.tiers.len()) as u16);
        let options = MatchOptions { tier, god: seed % 2 == 0, ..options(seed, floor) };
        let mut game = party(options, SEATS as u64, Bot::monkey);
        // Each match is short, so half of them are set down among monsters.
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
fn random_inputs_break_no_invariant_of_siege_or_arena() {
    for (seed, mode) in (0..effort(6, 2)).zip([Mode::Siege, Mode::Arena].into_iter().cycle()) {
        let options =
            MatchOptions { teams: mode == Mode::Arena && seed > 1, ..in_mode(mode, seed) };
        let mut game = party(options, SEATS as u64 - 1, Bot::monkey);
        game.preside(Bot::monkey);
        for _ in 0..effort(2_400, 300) {
            game.tick();
            game.state.check(&game.setup).unwrap();
        }
        assert!(
            game.state.tally.damage_dealt > 0 || cfg!(debug_assertions),
            "{mode:?}, seed {seed}"
        );
    }
}

#[test]
fn two_monkeys_hurt_a_foe_before_a_run_could_fail_for_playing_nothing() {
    for (seed, layout) in (0..effort(70, 3)).zip(Layout::ALL.into_iter().cycle()) {
        let options = MatchOptions { layout: Some(layout), ..options(seed, 1 + seed as u16 % 24) };
        let mut game = party(options, 2, Bot::monkey);
        let hurts = |_| {
            game.tick();
            game.state.tally.damage_dealt > 0
        };
        assert!((0..1_800).any(hurts), "seed {seed}");
    }
}

#[test]
fn the_monkey_gives_every_kind_of_command() {
    let mut kinds = BTreeSet::new();
    for mode in Mode::ALL {
        let (game, mut monkey) = (party(in_mode(mode, 0), 1, Bot::monkey), Bot::monkey(0, FIRST));
        for _ in 0..20_000 {
            let command = monkey.input(&game.setup, &game.state).command();
            // A command's first byte is its kind.
            kinds.insert(Input::default().with_command(command, 0).command[0]);
        }
    }
    let orders = [
        ItemOrder::KINDS,
        SkillOrder::KINDS,
        DraftOrder::KINDS,
        ArenaOrder::KINDS,
        MasterOrder::KINDS,
    ];
    assert_eq!(kinds.len(), usize::from(3 + orders.iter().sum::<u8>()));
}
