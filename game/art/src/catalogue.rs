//! The files that belong in `assets/`, and how a folder differs from them.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::Path;

use gloam_sim::Content;

use crate::{Badge, FONT_PATH, Icon, Recipes, Sound, Sprite, Surface, achievement_path, font};

/// One generated file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asset {
    /// Its path within the assets folder, with `/` between the names.
    pub path: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// One file that is not as the generators would have it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    /// Its path within the assets folder.
    pub path: String,
    /// What is wrong.
    pub problem: Problem,
}

/// How a file can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    /// It should be there and is not.
    Missing,
    /// Its bytes differ.
    Stale,
    /// It lies among generated files, and is of their type, but nothing generates it.
    Leftover,
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let problem = match self.problem {
            Problem::Missing => "missing",
            Problem::Stale => "stale",
            Problem::Leftover => "left over",
        };
        write!(out, "{problem}: {}", self.path)
    }
}

impl Recipes {
    /// Generates every file but the [models](Recipes::models), with the icons of `badges`.
    pub fn assets(&self, content: &Content, badges: &[Badge]) -> Vec<Asset> {
        let mut assets = Vec::new();
        let mut add = |path, bytes| assets.push(Asset { path, bytes });
        add(FONT_PATH.to_owned(), font::ttf());
        for sprite in Sprite::ALL {
            add(sprite.path(), sprite.picture().png());
        }
        for badge in badges {
            for is_unlocked in [true, false] {
                add(achievement_path(&badge.id, is_unlocked), self.badge(badge, is_unlocked).png());
            }
        }
        for (top, shelves, side_px) in [
            ("icons", Icon::all(content), Icon::SIDE_PX),
            ("portraits", Icon::portraits(content), Icon::PORTRAIT_PX),
        ] {
            for (path, &icon) in shelves.iter().flat_map(|shelf| shelf.files(top, "png")) {
                add(path, self.icon(content, icon, side_px).png());
            }
        }
        for theme in self.tiled_themes() {
            for &surface in Surface::ALL {
                for variant in 0..theme.variants(surface) {
                    add(theme.tile_path(surface, variant), theme.tile(surface, variant).png());
                }
            }
        }
        for sound in Sound::all() {
            for variation in 0..sound.variations() {
                add(sound.path(variation), sound.file(variation));
            }
        }
        assets
    }
}

/// Compares `folder` with `assets`. Folders that hold no asset, such as `shaders`, are ignored.
pub fn differences(assets: &[Asset], folder: &Path) -> io::Result<Vec<Difference>> {
    let mut found = Vec::new();
    for asset in assets {
        let problem = match unless_absent(std::fs::read(folder.join(&asset.path)))? {
            None => Problem::Missing,
            Some(bytes) if bytes != asset.bytes => Problem::Stale,
            Some(_) => continue,
        };
        found.push(Difference { path: asset.path.clone(), problem });
    }
    let mut kinds: Vec<_> = assets.iter().filter_map(|asset| kind(&asset.path)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let wanted: BTreeSet<_> = assets.iter().map(|asset| &asset.path).collect();
    for (top, extension) in kinds {
        let mut paths = files_under(folder, top)?;
        paths.retain(|path| kind(path) == Some((top, extension)));
        paths.retain(|path| !wanted.contains(path));
        found.extend(paths.into_iter().map(|path| Difference { path, problem: Problem::Leftover }));
    }
    found.sort();
    Ok(found)
}

/// The top folder and the extension of a path.
fn kind(path: &str) -> Option<(&str, &str)> {
    Some((path.split_once('/')?.0, path.rsplit_once('.')?.1))
}

fn files_under(root: &Path, relative: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in unless_absent(std::fs::read_dir(root.join(relative)))?.into_iter().flatten() {
        let entry = entry?;
        let path = format!("{relative}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            files.extend(files_under(root, &path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
