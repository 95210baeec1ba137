//! Whole matches on the real maps, under rollback and under nonsense.

use std::collections::BTreeSet;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::*;

use crate::{Follower, cases, saved, setup_of};

/// Eight bots. Seeds take the maps in turn, and then teams.
fn melee(seed: u64) -> OfflineMatch {
    let mut setup = setup_of(Mode::Arena, seed);
    setup.options.teams = seed % 4 >= 2;
    let classes: Vec<_> = (0..8).map(|seat| ClassKind((seed as u16 * 3 + seat) % 10)).collect();
    OfflineMatch::new(setup, &classes, Bot::autoplay, 2)
}

#[test]
fn wrong_predictions_leave_no_trace_and_no_two_events_of_a_match_are_confused() {
    use EventKind::{Assist, Claim, Frag, Lead, Respawn, Restock, Spent, Streak};
    for seed in 0..cases(4) {
        let (mut game, mut monkey) = (melee(seed), Bot::monkey(seed, Seat(0)));
        let (mut other, mut named) = (Follower::of(&game), BTreeSet::new());
        while game.state.tally.kills < 8 {
            let confirmed = saved(&other.state);
            let guess = std::array::from_fn(|_| monkey.input(&game.setup, &other.state));
            step(&game.setup, &mut other.state, &mut other.cache, &guess, &[], &mut other.events);
            other.state.load(&confirmed).unwrap();
            game.tick();
            other.follow(&game);
            other.assert_agrees(&game);
            assert_eq!(game.state.arena.outcome(), None);
            let own = [Assist, Claim, Frag, Lead, Respawn, Restock, Spent, Streak];
            for event in game.events.iter().filter(|event| own.contains(&event.kind)) {
                assert!(named.insert(event.id()), "{event:?} has an earlier one's identity");
            }
        }
    }
}

#[test]
fn random_inputs_and_comings_and_goings_break_no_invariant_and_allocate_nothing() {
    for seed in 0..cases(8) {
        let (game, mut rng) = (melee(seed + 2), Rng::new(seed, 3));
        let Follower { mut state, mut cache, mut events } = Follower::of(&game);
        let brain = |seat: Seat| if seat.0 < 4 { Bot::autoplay } else { Bot::monkey }(seed, seat);
        let mut bots: Vec<_> = Seat::all().map(brain).collect();
        while state.tally.victories < 2 || state.tally.kills == 0 {
            let inputs = std::array::from_fn(|seat| bots[seat].input(&game.setup, &state));
            let (seat, class) = (Seat(rng.bits() as u8), ClassKind(rng.below(12) as u16));
            let roster = match rng.below(100) {
                0..=2 => Some(RosterEvent::Join { seat, class, fresh: rng.chance(5) }),
                3 => Some(RosterEvent::Leave { seat }).filter(|_| rng.chance(30)),
                _ => None,
            };
            // The clock is hurried once the match has settled, so that it ends and begins again.
            state.arena.ticks += if state.arena.ticks > SETTLING_TICKS { 15 } else { 0 };
            let allocations = allocation_counter::measure(|| {
                step(&game.setup, &mut state, &mut cache, &inputs, roster.as_slice(), &mut events);
            });
            assert_eq!(allocations.count_total, 0, "seed {seed}, frame {}", state.frame);
            state.check(&game.setup).unwrap();
            assert!(state.monsters.is_empty() && state.frame < 100_000, "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_record_is_refused_or_else_can_be_played() {
    let (mut game, mut rng, mut refused) = (melee(2), Rng::new(0, 0), 0);
    (0..300).for_each(|_| game.tick());
    let mut other = Follower::of(&game);
    for _ in 0..cases(3_000) {
        other.state.copy_from(&game.state);
        let bytes = bytemuck::bytes_of_mut(&mut other.state.arena);
        let at = rng.below(bytes.len() as u32) as usize;
        let damage = if rng.chance(50) { u8::MAX } else { rng.bits() as u8 };
        bytes[at..].iter_mut().take(1 + rng.below(4) as usize).for_each(|byte| *byte = damage);
        if other.state.check(&game.setup).is_err() {
            refused += 1;
            continue;
        }
        (0..3).for_each(|_| other.follow(&game));
        other.state.check(&game.setup).unwrap();
        assert_eq!(standings(&other.state).count(), SEATS);
    }
    assert!(refused > 0);
}
