//! Nonsense in the inputs or the state never panics or hangs the rules or the bots.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{
    Body, ClassKind, Fx, Input, Level, Rng, RosterEvent, SEATS, Seat, State, cm, step, use_target,
};

use crate::{Follower, cases, hard_match, mid_fight, saved};

#[test]
fn random_inputs_and_random_comings_and_goings_break_no_invariant() {
    for seed in 0..cases(20) {
        let (game, mut rng) = (hard_match(seed, Bot::monkey), Rng::new(seed, 3));
        let Follower { mut state, mut cache, mut events } = Follower::of(&game);
        // Monkeys alone seldom leave the first room, so two walkers bring the fight to them.
        let brain = |seat: Seat| if seat.0 < 2 { Bot::walker } else { Bot::monkey }(seed, seat);
        let mut bots: Vec<_> = Seat::all().map(brain).collect();
        let (mut key, mut level) = (None, Level::default());
        for _ in 0..10_000 {
            let inputs = std::array::from_fn(|seat| bots[seat].input(&game.setup, &state));
            let (seat, class) = (Seat(rng.bits() as u8), ClassKind(rng.below(12) as u16));
            let roster = match rng.below(400) {
                0..=2 => Some(RosterEvent::Join { seat, class, fresh: rng.chance(20) }),
                3 => Some(RosterEvent::Leave { seat }),
                _ => None,
            };
            step(&game.setup, &mut state, &mut cache, &inputs, roster.as_slice(), &mut events);
            state.check(&game.setup).unwrap();
            if key.replace(state.level_key(&game.setup)) != key {
                level = Level::generate(&game.setup, state.level_key(&game.setup));
            }
            assert_all_inside(&state, &level);
        }
        assert!(state.tally.damage_dealt > 0 || state.tally.wipes > 0, "seed {seed} met nothing");
    }
}

#[test]
fn fights_push_nobody_into_a_wall_or_furniture() {
    for seed in 0..cases(14) {
        let mut game = hard_match(seed, Bot::walker);
        let key = game.state.level_key(&game.setup);
        let level = Level::generate(&game.setup, key);
        while game.state.level_key(&game.setup) == key {
            assert_all_inside(&game.state, &level);
            game.state.check(&game.setup).unwrap();
            game.tick();
        }
    }
}

#[track_caller]
fn assert_all_inside(state: &State, level: &Level) {
    let heroes = state.party().map(|(_, hero)| hero.pos);
    let things = state.monsters.columns().pos.iter().chain(state.drops.columns().pos);
    for pos in heroes.chain(things.copied()) {
        assert!(level.span_under(pos).is_some(), "{pos:?} on frame {}", state.frame);
        let core = Body { pos, radius: Fx::DELTA, height: cm(30) };
        assert!(!level.is_in_a_solid(core), "{pos:?} on frame {}", state.frame);
    }
}

/// Every field's lowest bit is the lowest bit of some saved byte.
#[test]
fn play_goes_on_after_the_lowest_bit_of_any_byte_is_flipped() {
    let game = mid_fight(0);
    let (good, mut survivor) = (saved(&game.state), Survivor::of(&game));
    let mut played = 0;
    for at in 0..good.len() {
        let mut bytes = good.clone();
        bytes[at] ^= 1;
        if survivor.machine.state.load(&bytes).is_ok() {
            survivor.play(&game, cases(160));
            played += 1;
        }
    }
    assert_eq!(played, good.len() - 15 * size_of::<u64>(), "only the lengths are refused");
}

#[test]
fn any_snapshot_that_passes_the_check_can_be_played() {
    let (game, mut rng) = (mid_fight(1), Rng::new(1, 4));
    let (mut bytes, mut survivor) = (saved(&game.state), Survivor::of(&game));
    let (mut accepted, mut refused) = (0, 0);
    for attempt in 0..cases(20_000) {
        // Accepted damage piles up, so that extreme values meet each other.
        let mut worse = if attempt % 500 == 0 { saved(&game.state) } else { bytes.clone() };
        let at = rng.below(worse.len() as u32 - 4) as usize;
        let extreme =
            [u32::MAX, i32::MAX as u32, 1 << 31, 0, rng.bits() as u32][rng.below(5) as usize];
        let width = 1 << rng.below(3);
        worse[at & !(width - 1)..][..width].copy_from_slice(&extreme.to_le_bytes()[4 - width..]);
        let state = &mut survivor.machine.state;
        if state.load(&worse).is_ok() && state.check(&game.setup).is_ok() {
            survivor.play(&game, 20);
            (bytes, accepted) = (worse, accepted + 1);
        } else {
            refused += 1;
        }
    }
    assert!(accepted > 100 && refused > 100);
}

/// Plays on from a damaged state, reading it as the bots and the client do.
struct Survivor {
    machine: Follower,
    bots: Vec<Bot>,
    level: Level,
}

impl Survivor {
    fn of(game: &OfflineMatch) -> Self {
        let bots = Seat::all().map(|seat| Bot::walker(0, seat)).collect();
        let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
        Self { machine: Follower::of(game), bots, level }
    }

    fn play(&mut self, game: &OfflineMatch, ticks: u64) {
        let Follower { state, cache, events } = &mut self.machine;
        for _ in 0..ticks {
            let inputs: [Input; SEATS] =
                std::array::from_fn(|seat| self.bots[seat].input(&game.setup, state));
            for (seat, hero) in state.party() {
                std::hint::black_box((
                    hero.eye(),
                    use_target(&game.setup.content, state, &self.level, seat),
                ));
            }
            step(&game.setup, state, cache, &inputs, &[], events);
        }
    }
}
