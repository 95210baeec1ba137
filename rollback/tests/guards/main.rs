//! Bytes from the network and from files are never trusted.

mod packets;
mod recordings;
#[expect(dead_code, reason = "the example's own main is not run here")]
#[path = "../../examples/tag.rs"]
mod tag;

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// A runner that tries the same cases every time, and writes no files.
fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
