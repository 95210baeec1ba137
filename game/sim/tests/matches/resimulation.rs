//! What rollback relies on.

use std::collections::BTreeSet;

use gloam_bot::Bot;
use gloam_sim::{EventKind, Input, Layout, Rng, SEATS, Seat, State, step};

use crate::{Follower, cases, hard_match, saved};

#[test]
fn one_seed_always_plays_the_same_match_and_another_does_not() {
    let play = |seed| {
        let mut game = hard_match(seed, Bot::walker);
        (0..2_000).for_each(|_| game.tick());
        saved(&game.state)
    };
    assert!(play(1) == play(1));
    assert!(play(1) != play(2));
}

#[test]
fn clearing_the_cache_between_any_two_phases_changes_nothing() {
    for seed in 0..cases(7) {
        let (mut game, mut rng) = (hard_match(seed, Bot::walker), Rng::new(seed, 1));
        let mut other = Follower::of(&game);
        for _ in 0..5_000 {
            game.tick();
            other.follow_forgetfully(&game, || rng.below(300) == 0);
            other.assert_agrees(&game);
        }
    }
}

#[test]
fn wrong_predictions_leave_no_trace_even_across_stairs_and_wipes() {
    let mut seen = BTreeSet::new();
    for seed in 0.. {
        let (mut game, mut monkey) = (hard_match(seed, Bot::walker), Bot::monkey(seed, Seat(0)));
        if seed % 2 == 1 {
            // Walkers seldom fall by themselves.
            game.setup.content.classes.iter_mut().for_each(|class| class.health = 1);
        }
        let (mut other, mut confirmed) = (Follower::of(&game), Vec::new());
        for frame in 0..6_000 {
            confirmed.clear();
            other.state.save(&mut confirmed);
            for _ in 0..frame % 3 {
                let guess: [Input; SEATS] =
                    std::array::from_fn(|_| monkey.input(&game.setup, &other.state));
                step(
                    &game.setup,
                    &mut other.state,
                    &mut other.cache,
                    &guess,
                    &[],
                    &mut other.events,
                );
            }
            other.state.load(&confirmed).unwrap();
            game.tick();
            other.follow(&game);
            other.assert_agrees(&game);
            seen.extend(game.events.iter().map(|event| event.kind));
        }
        if seen.contains(&EventKind::Descend)
            && seen.contains(&EventKind::Wipe)
            && seen.contains(&EventKind::Home)
        {
            break;
        }
        assert!(seed < 20, "no match both descended and wiped");
    }
}

#[test]
fn a_fresh_machine_can_take_over_at_any_moment_whatever_its_dead_rows_hold() {
    let (mut game, mut rng) = (hard_match(3, Bot::walker), Rng::new(3, 2));
    for _ in 0..cases(40) {
        let mut other = Follower::of(&game);
        bytemuck::bytes_of_mut(&mut *other.state).fill(rng.bits() as u8);
        other.state.load(&saved(&game.state)).unwrap();
        for _ in 0..rng.between(1, 600) {
            game.tick();
            other.follow(&game);
            other.assert_agrees(&game);
        }
    }
}

#[test]
fn no_two_events_of_a_match_share_an_identity_within_ten_seconds() {
    let (mut game, mut last_seen) = (hard_match(4, Bot::walker), std::collections::BTreeMap::new());
    for frame in 0..cases(40_000) {
        game.tick();
        for event in game.events.iter() {
            let before = last_seen.insert(event.id(), frame);
            assert!(before.is_none_or(|before| frame - before > 600), "{event:?}");
        }
    }
    assert!(last_seen.len() > 100);
}

#[test]
fn ticking_saving_and_loading_allocate_nothing_even_on_a_new_floor() {
    for seed in 0..Layout::ALL.len() as u64 {
        let mut game = hard_match(seed, Bot::walker);
        let (mut other, mut spare) = (Follower::of(&game), State::blank());
        let (mut bytes, first) = (Vec::with_capacity(1 << 16), game.state.level_key(&game.setup));
        // Unoptimised, only the first layout is played to its end.
        let last_frame = if seed < cases(7) { u32::MAX } else { 300 };
        while game.state.level_key(&game.setup) == first && game.state.frame < last_frame {
            game.tick();
            let allocations = allocation_counter::measure(|| {
                other.follow(&game);
                bytes.clear();
                other.state.save(&mut bytes);
                spare.load(&bytes).unwrap();
                other.state.copy_from(&spare);
            });
            assert_eq!(allocations.count_total, 0, "seed {seed}, frame {}", game.state.frame);
        }
    }
    assert!(allocation_counter::measure(|| drop(saved(&State::blank()))).count_total > 0);
}
