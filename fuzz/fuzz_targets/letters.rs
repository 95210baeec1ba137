//! One letter of a match is replaced: a request to join, a welcome, chat, or a desync inquiry.

#![no_main]

use gloam_fuzz::{
    traffic::{self, Kind},
    write_seeds,
};

libfuzzer_sys::fuzz_target!(init: write_seeds(|| traffic::seeds(Kind::Letter)), |input: &[u8]| traffic::tamper(Kind::Letter, input));
