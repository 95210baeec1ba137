//! Any state that passes the game's check must be safe to play on from.

#![no_main]

use gloam_fuzz::{snapshots, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(snapshots::seeds), |input: &[u8]| snapshots::play_on(input));
