//! What the fuzz targets share. `scripts/fuzz` runs them.
//!
//! Random bytes would never get past a signature, a hash or a compressor. So the targets start
//! from what a real match produces, with those layers taken off, and put them back after mutation.

mod evening;
pub mod recordings;
pub mod snapshots;
pub mod traffic;

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use gloam_sim::Content;

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(gloam_content::embedded().expect("the built-in content is sound")));

/// Writes a target's first inputs to the folder that `GLOAM_FUZZ_SEEDS` names, if it is set. They
/// are made afresh for each run, because they depend on the rules and the protocol.
pub fn write_seeds(seeds: impl FnOnce() -> Vec<Vec<u8>>) {
    let Some(folder) = env::var_os("GLOAM_FUZZ_SEEDS") else { return };
    let seeds = seeds();
    assert!(!seeds.is_empty(), "the match gave this target nothing to start from");
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("a seed file");
    }
}
