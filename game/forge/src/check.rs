//! `gloam-forge check`: reports what is wrong with the content, or how much of it there is.

use std::path::Path;
use std::process::ExitCode;

use gloam_art::Recipes;
use gloam_content::achievements::Achievement;
use gloam_content::{Fault, sheet};
use gloam_sim::{Content, FixtureRow, MonsterRow, Rank};
use serde_json::{Map, Value};

use crate::{BAD_INPUT, Source};

#[derive(clap::Args)]
pub struct Options {
    /// Print the result and the number of rows of each kind as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(source: &Source, options: &Options) -> ExitCode {
    let content = source.content();
    let mut faults = match &content {
        Ok(_) => Vec::new(),
        Err(error) => error.faults().iter().map(ToString::to_string).collect(),
    };
    let recipes = source.recipes().map_err(|error| faults.push(error.to_string())).ok();
    faults.extend(achievement_faults(source, content.as_ref().ok(), recipes.as_ref()));
    if let Ok(content) = &content {
        faults.extend(source.content.iter().flat_map(|folder| sheet_faults(folder, content)));
        for note in recipes.iter().flat_map(|recipes| stand_ins(content, recipes)) {
            eprintln!("note: {note}");
        }
    }
    for fault in &faults {
        eprintln!("error: {fault}");
    }
    let counts = content.as_ref().map(row_counts).unwrap_or_default();
    if options.json {
        println!("{}", report(&counts, &faults));
    } else if faults.is_empty() {
        println!("{}", summary(&counts));
    }
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(BAD_INPUT) }
}

/// If the tables are wrong, the built-in ones stand in, and which monster a row names goes unchecked.
fn achievement_faults(
    source: &Source,
    content: Option<&Content>,
    recipes: Option<&Recipes>,
) -> Vec<String> {
    let Ok(tables) = content.cloned().map_or_else(gloam_content::embedded, Ok) else {
        return Vec::new();
    };
    match source.achievements(&tables) {
        Ok(rows) => recipes.map_or_else(Vec::new, |recipes| unknown_icons(&rows, recipes)),
        Err(error) => {
            let is_sure =
                |fault: &&Fault| content.is_some() || fault.field.as_deref() != Some("monster");
            error.faults().iter().filter(is_sure).map(ToString::to_string).collect()
        }
    }
}

/// The first fault of each sheet in a content folder, which need not have any.
fn sheet_faults(folder: &Path, content: &Content) -> Vec<String> {
    let entries = folder.join("dungeons").read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    files.iter().filter_map(|file| Some(sheet::load(file, content).err()?.to_string())).collect()
}

/// A fixture needs no art, but a misspelt model would otherwise go unnoticed.
fn stand_ins(content: &Content, recipes: &Recipes) -> Vec<String> {
    let note = |(number, row): (usize, &FixtureRow)| {
        let look = format!("fixture/{}", row.model);
        recipes.named(&look).is_none().then(|| {
            let place = format!("fixture_kinds.json, row {number} ({}), model", row.id);
            format!("{place}: there is no look `{look}`, so a stand-in is drawn")
        })
    };
    (1..).zip(&content.fixtures).filter_map(note).collect()
}

/// A fault for each achievement whose icon names no look.
pub fn unknown_icons(rows: &[Achievement], recipes: &Recipes) -> Vec<String> {
    let unknown = (1..).zip(rows).filter(|(_, row)| recipes.named(&row.icon).is_none());
    let fault = |(number, row): (usize, &Achievement)| {
        format!(
            "achievements.json, row {number} ({}), icon: there is no look `{}`",
            row.id, row.icon
        )
    };
    unknown.map(fault).collect()
}

fn row_counts(content: &Content) -> Vec<(&'static str, usize)> {
    let is_common = |row: &&MonsterRow| row.rank == Rank::Common;
    vec![
        ("classes", content.classes.len()),
        ("skills", content.skills.len()),
        ("statuses", content.statuses.len()),
        ("items", content.items.len()),
        ("weapons", content.weapons.len()),
        ("affixes", content.affixes.len()),
        ("amplifiers", content.amplifiers.len()),
        ("monsters", content.monsters.iter().filter(is_common).count()),
        ("bosses", content.bosses.len()),
        ("traps", content.traps.len()),
        ("gallery", content.gallery.len()),
        ("pickups", content.pickups.len()),
        ("maps", content.battlefields.len()),
        ("quests", content.quests.len()),
        ("tiers", content.tiers.len()),
        ("projectiles", content.projectiles.len()),
        ("fixtures", content.fixtures.len()),
        ("props", content.furniture.props.len()),
        ("room_layouts", content.furniture.templates.len()),
    ]
}

fn report(counts: &[(&str, usize)], faults: &[String]) -> Value {
    let mut report: Map<_, _> =
        counts.iter().map(|&(kind, count)| (kind.to_owned(), count.into())).collect();
    report.insert("ok".to_owned(), faults.is_empty().into());
    report.insert("error".to_owned(), (!faults.is_empty()).then(|| faults.join("\n")).into());
    report.into()
}

fn summary(counts: &[(&str, usize)]) -> String {
    let present = counts.iter().filter(|(_, count)| *count > 0);
    let phrases: Vec<_> = present.map(|(kind, count)| format!("{count} {kind}")).collect();
    format!("The content is valid: {}.", phrases.join(", "))
}
