//! What the bots do in whole matches on the real content.

mod arena;
mod campaign;
mod hands;
mod kit;
mod manners;
mod monkey;
mod reach;
mod siege;
mod walker;

use std::sync::LazyLock;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ClassKind, Content, EventKind, MatchOptions, Mode, Seat, Setup};

static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

const FIRST: Seat = Seat(0);

/// The first number in an optimised build, and the second in one that is there to catch overflow.
fn effort<T>(optimised: T, unoptimised: T) -> T {
    if cfg!(debug_assertions) { unoptimised } else { optimised }
}

fn options(seed: u64, first_floor: u16) -> MatchOptions {
    MatchOptions { seed, first_floor, ..MatchOptions::default() }
}

fn immortal(seed: u64, first_floor: u16) -> MatchOptions {
    MatchOptions { god: true, ..options(seed, first_floor) }
}

fn in_mode(mode: Mode, seed: u64) -> MatchOptions {
    MatchOptions { mode, seed, ..MatchOptions::default() }
}

/// A match whose heroes have just joined. The seed also picks their classes and the input delay.
fn party(options: MatchOptions, heroes: u64, brain: fn(u64, Seat) -> Bot) -> OfflineMatch {
    party_in(Setup::new(CONTENT.clone(), options), heroes, brain)
}

fn party_in(setup: Setup, heroes: u64, brain: fn(u64, Seat) -> Bot) -> OfflineMatch {
    let (seed, kinds) = (setup.options.seed, CONTENT.classes.len() as u64);
    let classes: Vec<_> =
        (0..heroes).map(|seat| ClassKind(((seed + seat) % kinds) as u16)).collect();
    let mut game = OfflineMatch::new(setup, &classes, brain, (seed % 7) as usize);
    game.tick();
    game
}

#[track_caller]
fn play_until(
    game: &mut OfflineMatch,
    last_frame: u32,
    mut is_done: impl FnMut(&OfflineMatch) -> bool,
) {
    while !is_done(game) {
        assert!(
            game.state.frame < last_frame,
            "{:?} got only to {:?}, and ended on {:?}",
            game.setup.options,
            game.state.tally,
            game.bots.iter().map(Bot::intent).collect::<Vec<_>>()
        );
        game.tick();
    }
}

/// How many events of a kind the latest tick had.
fn count(game: &OfflineMatch, kind: EventKind) -> usize {
    game.events.iter().filter(|event| event.kind == kind).count()
}

/// Plays until a tick has an event of a kind.
#[track_caller]
fn play_to(game: &mut OfflineMatch, kind: EventKind, most_frames: u32) {
    game.tick();
    play_until(game, game.state.frame + most_frames, |game| count(game, kind) > 0);
}

/// Takes every monster off the floor.
fn clear(game: &mut OfflineMatch) {
    game.state.monsters = gloam_sim::State::blank().monsters;
}
