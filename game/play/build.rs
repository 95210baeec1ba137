//! Hashes the source of the rules, for the build's identity.

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{fs, io};

use twox_hash::XxHash3_64;

/// The simulation, and the files that hand it its inputs.
const RULES: [&str; 3] = ["../sim/src", "src/game.rs", "src/seating.rs"];

fn main() -> io::Result<()> {
    let mut hasher = XxHash3_64::new();
    for root in RULES {
        println!("cargo::rerun-if-changed={root}");
        for file in sources(Path::new(root))? {
            // By lines, so that a checkout with other line endings is the same build.
            fs::read_to_string(file)?.lines().for_each(|line| hasher.write(line.as_bytes()));
        }
    }
    println!("cargo::rustc-env=GLOAM_RULES={:016x}", hasher.finish());
    Ok(())
}

/// The Rust files at or under `path`, in order, but for tests.
fn sources(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Ok(Vec::new());
    }
    if path.is_file() {
        return Ok(Vec::from_iter(
            path.extension().filter(|&it| it == "rs").map(|_| path.to_owned()),
        ));
    }
    let mut children =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    children.sort();
    Ok(children.iter().map(|child| sources(child)).collect::<io::Result<Vec<_>>>()?.concat())
}
