//! `gloam-forge guide`: writes the player's guide from the content, or checks that it is current.

mod arena;
mod bestiary;
mod descent;
mod heroes;
mod loot;
mod markdown;
mod siege;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use gloam_sim::{Content, Mode};

use self::markdown::{Markdown, row};
use crate::files::{failed_to, write};
use crate::{CHECK_FAILED, Source};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write
    #[arg(long, value_name = "DIR", default_value = "docs/guide")]
    out: PathBuf,
    /// Write nothing, and fail if any page is missing or stale
    #[arg(long)]
    check: bool,
}

/// One page after the first.
struct Chapter {
    file: &'static str,
    title: &'static str,
    about: &'static str,
    write: fn(&Content, &mut Markdown),
}

#[rustfmt::skip]
const CHAPTERS: [Chapter; 11] = [
    Chapter { file: "heroes.md", title: "Heroes", about: "Each class and its skills", write: heroes::classes },
    Chapter { file: "statuses.md", title: "Statuses", about: "Statuses, zones and projectiles", write: heroes::statuses },
    Chapter { file: "weapons.md", title: "Weapons", about: "Every weapon, by family", write: loot::weapons },
    Chapter { file: "gear.md", title: "Gear", about: "Armour, charms, pets and affixes", write: loot::gear },
    Chapter { file: "supplies.md", title: "Supplies", about: "Food, potions, scrolls and wands", write: loot::supplies },
    Chapter { file: "monsters.md", title: "Monsters", about: "The factions, champions and allies", write: bestiary::monsters },
    Chapter { file: "bosses.md", title: "Bosses", about: "Each boss, phase by phase", write: bestiary::bosses },
    Chapter { file: "quests.md", title: "Quests", about: "The townsfolk, and each act's quests", write: descent::quests },
    Chapter { file: "dangers.md", title: "Dangers", about: "Traps, and the tiers of difficulty", write: descent::dangers },
    Chapter { file: "siege.md", title: "Siege", about: "Heroes against a Dungeon Master: amplifiers, Souls and the gallery", write: siege::siege },
    Chapter { file: "arena.md", title: "Arena", about: "Heroes against each other: scoring, pickups and classes", write: arena::arena },
];

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let (pages, folder) = (pages(&source.content()?), &options.out);
    let mut stale = Vec::new();
    for (file, text) in &pages {
        if !is_current(&folder.join(file), text)? {
            stale.push((folder.join(file), text));
        }
    }
    if !options.check {
        for (path, text) in &stale {
            write(path, text)?;
        }
        println!("Wrote {} of the {} pages in {}.", stale.len(), pages.len(), folder.display());
    } else if stale.is_empty() {
        println!("All {} pages in {} are current.", pages.len(), folder.display());
    } else {
        stale.iter().for_each(|(path, _)| eprintln!("missing or stale: {}", path.display()));
        eprintln!("{} is out of date: run `gloam-forge guide`.", folder.display());
        return Ok(ExitCode::from(CHECK_FAILED));
    }
    Ok(ExitCode::SUCCESS)
}

/// The name and the text of each page.
fn pages(content: &Content) -> Vec<(&'static str, String)> {
    let mut front = Markdown::titled("The player's guide to Gloam");
    descent::premise(content, &mut front);
    front.heading(2, "Contents");
    CHAPTERS.iter().for_each(|chapter| front.link(chapter.title, chapter.file, chapter.about));
    descent::numbers(content, &mut front);
    let chapters = CHAPTERS.iter().map(|chapter| {
        let mut page = Markdown::titled(chapter.title);
        (chapter.write)(content, &mut page);
        (chapter.file, page.into_text())
    });
    [("README.md", front.into_text())].into_iter().chain(chapters).collect()
}

fn maps(content: &Content, page: &mut Markdown, mode: Mode) {
    page.heading(2, "Maps");
    let maps = content.battlefields.iter().filter(|map| map.mode == mode);
    page.table(
        ["Map", "What it is like"],
        maps.map(|map| row![map.floor.name.clone(), map.about.clone()]),
    );
}

/// A page is still current when an editor or a checkout has changed only how it is encoded.
fn is_current(path: &Path, text: &str) -> Result<bool> {
    match fs::read(path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .lines()
            .eq(text.lines())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(failed_to("read", path)(error)),
    }
}
