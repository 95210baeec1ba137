//! Replays and desync bundles whose hashes are right and whose contents are not.

#![no_main]

use gloam_fuzz::{recordings, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(recordings::seeds), |input: &[u8]| recordings::read(input));
