//! The model files. They are too many to commit, so a list of their hashes stands for them.

use std::collections::BTreeMap;
use std::path::Path;

use gloam_art::{Asset, Difference, Problem, Recipes};
use gloam_sim::Content;
use twox_hash::XxHash3_64;

use super::glb;
use crate::batch;

pub const FOLDER: &str = "models";
pub const MANIFEST: &str = "models.txt";

pub fn files(content: &Content, recipes: &Recipes) -> Vec<Asset> {
    let shelves = recipes.models(content);
    let models: Vec<_> = shelves.iter().flat_map(|shelf| shelf.files(FOLDER, "glb")).collect();
    batch::each(&models, None, |(path, model)| Asset {
        path: path.clone(),
        bytes: glb::file(model),
    })
}

/// A line for each file, in order of path: its XXH3 hash, and then the path.
pub fn manifest(files: &[Asset]) -> Asset {
    let hashes: BTreeMap<_, _> =
        files.iter().map(|file| (&file.path, XxHash3_64::oneshot(&file.bytes))).collect();
    let lines =
        hashes.iter().flat_map(|(path, hash)| format!("{hash:016x}  {path}\n").into_bytes());
    Asset { path: MANIFEST.to_owned(), bytes: lines.collect() }
}

/// Which models the manifest in `folder` has wrong. An unreadable one is left to be named itself.
pub fn differences(manifest: &Asset, folder: &Path) -> Vec<Difference> {
    let Ok(stored) = std::fs::read(folder.join(MANIFEST)) else { return Vec::new() };
    let [stored, wanted] = [&stored, &manifest.bytes].map(|bytes| String::from_utf8_lossy(bytes));
    let [stored, wanted] = [&stored, &wanted].map(|text| hashes(text));
    let wrong = wanted.iter().filter_map(|(path, hash)| match stored.get(path) {
        None => Some((path, Problem::Missing)),
        Some(other) => (other != hash).then_some((path, Problem::Stale)),
    });
    let retired = stored.keys().filter(|path| !wanted.contains_key(*path));
    (wrong.chain(retired.map(|path| (path, Problem::Leftover))))
        .map(|(path, problem)| Difference { path: (*path).to_owned(), problem })
        .collect()
}

fn hashes(manifest: &str) -> BTreeMap<&str, &str> {
    manifest
        .lines()
        .filter_map(|line| line.split_once("  "))
        .map(|(hash, path)| (path, hash))
        .collect()
}
