//! Reads and checks Gloam's content into the simulation's tables.
//!
//! The files are in metres and seconds, and name each other's rows by string id. The ranges checked
//! here are what keep the rules from overflowing.

pub mod achievements;
mod acts;
mod attack;
mod error;
mod fields;
mod fixture;
mod furniture;
mod repeats;
mod rows;
pub mod sheet;
mod table;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use error::{ContentError, Fault};
use gloam_sim::Content;
use table::{Catalogue, Table};
use twox_hash::XxHash3_64;

/// The largest content file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

macro_rules! embed {
    ($($file:literal),+) => {
        [$(($file, include_bytes!(concat!("../../../content/", $file)).as_slice())),+]
    };
}

/// The name and the built-in bytes of each content file.
pub const FILES: [(&str, &[u8]); 9] = embed!(
    "classes.json",
    "weapons.json",
    "monsters.json",
    "projectiles.json",
    "drops.json",
    "fixture_kinds.json",
    "acts.json",
    "props.json",
    "room_layouts.json"
);

/// The content built into the program.
pub fn embedded() -> Result<Content, ContentError> {
    read(FILES.map(|(name, bytes)| (format!("content/{name}"), Ok(bytes.to_vec()))))
}

/// The content in a folder, which must hold each of [`FILES`].
pub fn from_dir(dir: &Path) -> Result<Content, ContentError> {
    if let Err(error) = dir.read_dir() {
        let problem = format!("cannot open the content folder: {error}");
        return Err(ContentError::new(vec![Fault::in_file(dir.display().to_string(), problem)]));
    }
    let paths = FILES.map(|(name, _)| dir.join(name));
    read(paths.map(|path| (path.display().to_string(), read_bounded(&path))))
}

/// A hash of the parsed values, which encoding, line endings, spacing and key order do not change.
pub fn hash(content: &Content) -> u64 {
    XxHash3_64::oneshot(&postcard::to_stdvec(content).expect("content is plain data"))
}

/// Reads one byte past the limit, which is enough to refuse a file of any size.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's text, in the encoding that its byte order mark names, or else UTF-8.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(format!("it is not valid {}; save it as UTF-8", encoding.name()));
    }
    Ok(text.into_owned())
}

fn read(files: [(String, io::Result<Vec<u8>>); FILES.len()]) -> Result<Content, ContentError> {
    let mut faults = Vec::new();
    let [classes, weapons, monsters, projectiles, drops, fixtures, acts, props, room_layouts] =
        files.map(|(file, bytes)| Table::parse(file, bytes, &mut faults));
    let catalogue = Catalogue { weapons: &weapons, projectiles: &projectiles, drops: &drops };
    let content = Content {
        classes: classes.convert(rows::class, catalogue, &mut faults),
        weapons: weapons.convert(rows::weapon, catalogue, &mut faults),
        monsters: monsters.convert(rows::monster, catalogue, &mut faults),
        projectiles: projectiles.convert(rows::projectile, catalogue, &mut faults),
        drops: drops.convert(rows::drop, catalogue, &mut faults),
        fixtures: fixtures.convert(fixture::fixture, catalogue, &mut faults),
        acts: acts.convert(acts::act, catalogue, &mut faults),
        furniture: furniture::read(&props, &room_layouts, &mut faults),
    };
    let fills_floors = content.monsters.iter().any(|row| row.first_floor == 1 && row.frequency > 0);
    if !fills_floors && faults.iter().all(|fault| fault.file != monsters.file) {
        let problem = "no monster has first_floor 1 and a frequency above 0, so floor 1 is empty";
        faults.push(Fault::in_file(monsters.file, problem));
    }
    if faults.is_empty() { Ok(content) } else { Err(ContentError::new(faults)) }
}
