//! Bots reach all of the game, so that whatever tests the netcode with them tests all of it.

use std::collections::BTreeSet;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::EventKind::{self, *};
use gloam_sim::{Fx, LAST_FLOOR, Layout, Level, MatchOptions, Mode, Rank, TOWN_FLOOR, Who, Wile};

use crate::{CONTENT, effort, immortal, in_mode, options, party};

/// What a walker, who hurries through one floor and never fumbles, leaves to the others.
const BY_AUTOPLAY: [EventKind; 4] = [Barter, Hire, Hunger, Quest];
const BY_MONKEYS: [EventKind; 6] = [Barred, Browse, Deny, Discard, Talk, Trade];
/// Leaving is the netcode's doing, and a grave has a test of its own.
const ELSEWHERE: [EventKind; 2] = [Leave, Reclaim];

#[rustfmt::skip]
const IN_SIEGE: [EventKind; 19] = [
    Preside, Muster, Direct, Unveil, Wave, Reorder, Conceal, Ensnare, SnareFire, Plunder, Reap, Rebuff,
    CoreCrack, CoreFall, Gem, Draft, Amplify, Salvo, Slash,
];
const IN_ARENA: [EventKind; 10] =
    [Frag, Respawn, Claim, Restock, Assist, Streak, Spent, Lead, Overtime, Verdict];

/// The core, and the gallery's monsters that live on no floor.
fn only_in_siege() -> BTreeSet<u16> {
    let packs = CONTENT.gallery.iter().filter_map(|row| match row.wile {
        Wile::Pack { monster, .. } => (CONTENT.monster(monster).frequency == 0).then_some(monster),
        _ => None,
    });
    packs.chain([CONTENT.siege_terms().cores.monster]).map(|kind| kind.0).collect()
}

/// Strikes off each kind of monster that struck in the latest tick.
fn meet_strikers(game: &OfflineMatch, unmet: &mut BTreeSet<u16>) {
    let strikes = game.events.iter().filter(|event| event.kind == Strike);
    strikes.filter(|it| matches!(it.who, Who::Monster(_))).for_each(|it| _ = unmet.remove(&it.row));
}

/// Plays a tick, and strikes off what happens in it.
fn tick_off(game: &mut OfflineMatch, missing: &mut BTreeSet<EventKind>) {
    game.tick();
    game.events.iter().for_each(|event| _ = missing.remove(&event.kind));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn walkers_cause_every_kind_of_event_on_a_floor_and_meet_every_monster() {
    let others = [&BY_AUTOPLAY[..], &BY_MONKEYS, &ELSEWHERE, &IN_SIEGE, &IN_ARENA].concat();
    let mut missing: BTreeSet<_> =
        EventKind::ALL.iter().copied().filter(|it| !others.contains(it)).collect();
    let foes = (0..).zip(&CONTENT.monsters).filter(|(_, row)| row.rank != Rank::Ally);
    let mut unmet = &foes.map(|(kind, _)| kind).collect::<BTreeSet<u16>>() - &only_in_siege();
    for (seed, layout) in (0..600).zip(Layout::ALL.map(Some).into_iter().chain([None; 4]).cycle()) {
        let floor = (seed * 5 % u64::from(LAST_FLOOR + 1)) as u16;
        let options = MatchOptions { layout, god: seed % 2 == 0, ..options(seed, floor) };
        let mut game = party(options, 1 << (seed / 2 % 3), Bot::walker);
        game.events.iter().for_each(|event| _ = missing.remove(&event.kind));
        while game.state.run.floor == floor && game.state.frame < 20_000 {
            tick_off(&mut game, &mut missing);
            meet_strikers(&game, &mut unmet);
        }
        if missing.is_empty() && unmet.is_empty() {
            return;
        }
    }
    panic!("no {missing:?}, and no strike by {unmet:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn autoplay_causes_the_events_of_a_whole_run() {
    let mut missing = BTreeSet::from(BY_AUTOPLAY);
    for seed in 0..4 {
        let mut game = party(immortal(seed, 16), 1, Bot::autoplay);
        game.state.belongings[0].food_ticks = 1;
        while !missing.is_empty() && game.state.tally.victories == 0 && game.state.frame < 300_000 {
            tick_off(&mut game, &mut missing);
        }
        if missing.is_empty() {
            return;
        }
    }
    panic!("no {missing:?}");
}

#[test]
fn monkeys_cause_the_events_of_a_fumbling_player() {
    let mut missing = BTreeSet::from(BY_MONKEYS);
    for seed in 0..effort(60, 30) {
        // They start at a shut exit, or among the townsfolk.
        let floor = [5, TOWN_FLOOR][seed as usize % 2];
        let mut game = party(immortal(seed, floor), 8, Bot::monkey);
        let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
        let people = level.landmarks.iter().filter(|_| floor == TOWN_FLOOR);
        let mut doorsteps = people.map(|it| it.pos + it.facing.yaw().direction().with_z(Fx::ZERO));
        game.state.heroes.iter_mut().for_each(|it| it.pos = doorsteps.next().unwrap_or(level.exit));

        (0..300).for_each(|_| tick_off(&mut game, &mut missing));
        if missing.is_empty() {
            return;
        }
    }
    panic!("no {missing:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn walkers_and_a_monkey_in_the_masters_chair_cause_the_events_of_a_siege() {
    let mut missing = BTreeSet::from(IN_SIEGE);
    for seed in 0..12 {
        let mut game = party(in_mode(Mode::Siege, seed), 2, Bot::walker);
        game.preside([Bot::monkey, Bot::walker, Bot::walker][seed as usize % 3]);
        game.state.siege.souls = CONTENT.siege_terms().souls.most;
        game.state.siege.cores.iter_mut().for_each(|core| core.health /= 8);
        (0..5_000).for_each(|_| tick_off(&mut game, &mut missing));
        if missing.is_empty() {
            return;
        }
    }
    panic!("no {missing:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn walkers_cause_the_events_of_an_arena() {
    // Overtime takes a tie at the timer, which has a test of its own.
    let mut missing: BTreeSet<_> = IN_ARENA.into_iter().filter(|&kind| kind != Overtime).collect();
    for seed in 0..6 {
        let mut game = party(in_mode(Mode::Arena, seed), 6, Bot::walker);
        while !missing.is_empty() && game.state.run.number < 2 && game.state.frame < 50_000 {
            tick_off(&mut game, &mut missing);
        }
        if missing.is_empty() {
            return;
        }
    }
    panic!("no {missing:?}");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it takes minutes unoptimised")]
fn walkers_meet_the_monsters_that_only_siege_has() {
    let mut unmet = only_in_siege();
    for seed in 0..12 {
        let mut game =
            party(MatchOptions { horde: 400, ..in_mode(Mode::Siege, seed) }, 1, Bot::walker);
        while !unmet.is_empty() && game.state.frame < 4_000 {
            game.tick();
            meet_strikers(&game, &mut unmet);
        }
    }
    assert!(unmet.is_empty(), "no strike by {unmet:?}");
}
