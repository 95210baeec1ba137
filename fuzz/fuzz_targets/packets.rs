//! One packet of a match, from the first hello to the last goodbye, is replaced.

#![no_main]

use gloam_fuzz::{
    traffic::{self, Kind},
    write_seeds,
};

libfuzzer_sys::fuzz_target!(init: write_seeds(|| traffic::seeds(Kind::Packet)), |input: &[u8]| traffic::tamper(Kind::Packet, input));
