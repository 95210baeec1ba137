//! Loads a state as a joiner does, and plays on from it. An input is a byte that picks the
//! mode, and then a saved state.

use gloam_bot::{Bot, OfflineMatch};
use gloam_play::Gloam;
use gloam_sim::{ClassKind, LoadError, MatchOptions, Mode, Setup};
use rollback::Game;

use crate::CONTENT;

/// Long enough for actions that are under way to take effect.
const TICKS: u32 = 12;

/// States from a minute of play in each mode.
pub fn seeds() -> Vec<Vec<u8>> {
    (0..Mode::ALL.len() as u8).flat_map(minute_of).collect()
}

fn minute_of(mode: u8) -> Vec<Vec<u8>> {
    let mut game = offline_match(mode);
    let seed = |_| {
        (0..60).for_each(|_| game.tick());
        let mut saved = vec![mode];
        game.state.save(&mut saved);
        saved
    };
    (0..60).map(seed).collect()
}

/// Runs one input.
pub fn play_on(input: &[u8]) {
    let Some((&mode, saved)) = input.split_first() else { return };
    let (mut game, mut saved) = (offline_match(mode), saved.to_vec());
    // The heroes join first, or joining would overwrite what the input says of them.
    game.tick();
    // Most mutations change the length, and would otherwise test nothing but that.
    if let Err(LoadError::WrongSize { expected, .. }) = game.state.load(&saved) {
        saved.resize(expected, 0);
    }
    if game.state.load(&saved).is_err() {
        return;
    }
    // A desync report draws another machine's state without checking it.
    Gloam::new(&CONTENT, &game.setup.options).unwrap().map(&game.state);
    if game.state.check(&game.setup).is_ok() {
        (0..TICKS).for_each(|_| game.tick());
    }
}

fn offline_match(mode: u8) -> OfflineMatch {
    let mode = Mode::ALL[usize::from(mode) % Mode::ALL.len()];
    let setup = Setup::new((**CONTENT).clone(), MatchOptions { mode, ..MatchOptions::default() });
    OfflineMatch::new(setup, &[0, 1, 2].map(ClassKind), Bot::walker, 0)
}
