//! Reads and checks Gloam's content into the simulation's tables.
//!
//! The files are in metres and seconds, and name each other's rows by string id. The ranges checked
//! here are what keep the rules from overflowing.

pub mod achievements;
mod acts;
mod arena;
mod attack;
mod battlefields;
mod campaign;
mod combat;
mod draft;
mod error;
mod fields;
mod fixture;
mod furniture;
mod items;
mod monsters;
mod repeats;
pub mod sheet;
mod siege;
mod table;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use error::{ContentError, Fault};
use gloam_sim::Content;
pub use table::FILES;
use table::{Catalogue, Table};
use twox_hash::XxHash3_64;

/// The largest content file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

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
    hash_of(content)
}

fn hash_of(values: &impl serde::Serialize) -> u64 {
    XxHash3_64::oneshot(&postcard::to_stdvec(values).expect("content is plain data"))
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
    let tables = &Catalogue::new(files.map(|(file, bytes)| Table::parse(file, bytes, &mut faults)));
    let mut content = Content {
        classes: tables.classes.convert(combat::class, tables, &mut faults),
        skills: tables.skills.convert(combat::skill, tables, &mut faults),
        statuses: tables.statuses.convert(combat::status, tables, &mut faults),
        zones: tables.zones.convert(combat::zone, tables, &mut faults),
        projectiles: tables.projectiles.convert(combat::projectile, tables, &mut faults),
        items: tables.items.convert(items::item, tables, &mut faults),
        weapons: tables.weapons.convert(items::weapon, tables, &mut faults),
        affixes: tables.affixes.convert(items::affix, tables, &mut faults),
        guises: tables.guises.convert(items::guise, tables, &mut faults),
        drops: tables.drops.convert(items::drop, tables, &mut faults),
        fixtures: tables.fixtures.convert(fixture::fixture, tables, &mut faults),
        monsters: tables.monsters.convert(monsters::monster, tables, &mut faults),
        bosses: tables.bosses.convert(monsters::boss, tables, &mut faults),
        champions: tables.champions.convert(monsters::champion, tables, &mut faults),
        quests: tables.quests.convert(campaign::quest, tables, &mut faults),
        tiers: tables.tiers.convert(campaign::tier, tables, &mut faults),
        traps: tables.traps.convert(campaign::trap, tables, &mut faults),
        people: tables.people.convert(campaign::person, tables, &mut faults),
        story: tables.story.convert(campaign::passage, tables, &mut faults),
        gallery: tables.gallery.convert(siege::gallery_entry, tables, &mut faults),
        sieges: tables.sieges.convert(siege::siege, tables, &mut faults),
        contenders: tables.contenders.convert(arena::contender, tables, &mut faults),
        amplifiers: tables.amplifiers.convert(draft::amplifier, tables, &mut faults),
        pickups: tables.pickups.convert(arena::pickup, tables, &mut faults),
        acts: tables.acts.convert(acts::act, tables, &mut faults),
        furniture: furniture::read(&tables.props, &tables.room_layouts, &mut faults),
        places: Default::default(),
        battlefields: Vec::new(),
        effect_lists: tables.effect_lists.take(),
    };
    if faults.is_empty() {
        content.places = campaign::places(&content, &tables.places, &mut faults);
        content.battlefields = battlefields::read(&content, &tables.battlefields, &mut faults);
    }
    if faults.is_empty() {
        combat::check_together(&content, tables, &mut faults);
        items::check_together(&content, tables, &mut faults);
        monsters::check_together(&content, tables, &mut faults);
        campaign::check_together(&content, tables, &mut faults);
        siege::check_together(&content, tables, &mut faults);
        arena::check_together(&content, tables, &mut faults);
    }
    if faults.is_empty() { Ok(content) } else { Err(ContentError::new(faults)) }
}
