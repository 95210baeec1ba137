//! `gloam-forge assets`: writes the generated files, or checks that they are current.

mod glb;
mod models;
mod recordings;
mod sheet;

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use gloam_art::{Asset, Badge, Contrast, Difference, Problem, Recipes, differences, store_assets};
use gloam_options::one_of;
use gloam_sim::{Content, Theme};

use crate::files::{failed_to, write};
use crate::{CHECK_FAILED, Source, check};

const SCREENSHOT: &[u8] = include_bytes!("../../../../docs/screenshots/store.png");
const MOST_SCREENSHOT_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write [default: assets, or dist/store with --store]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write nothing, and fail if any file is missing, stale or left over
    #[arg(long)]
    check: bool,
    /// Also delete the files that nothing generates any more
    #[arg(long, conflicts_with = "check")]
    prune: bool,
    /// Write only a contact sheet of everything: a PNG, or for a name that ends in .html a page
    /// on which the sounds play
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "out", "prune"])]
    sheet: Option<PathBuf>,
    /// Make the sheet show this theme's tiles, furniture and fixtures in each wear state
    #[arg(long, requires = "sheet", value_parser = one_of(Theme::ALL, Theme::id))]
    theme: Option<Theme>,
    /// Make the sheet show the looks whose names start so, in every pose if they are few
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        requires = "sheet",
        conflicts_with = "theme"
    )]
    looks: Vec<String>,
    /// Make the sheet show only a line or two of each part
    #[arg(long, requires = "sheet", conflicts_with_all = ["theme", "looks"])]
    brief: bool,
    /// Write nothing, and fail if outlines do not tell poses, classes, roles and phases apart
    #[arg(long, conflicts_with_all = ["check", "out", "prune", "sheet", "store"])]
    outlines: bool,
    /// Write only the pictures for Steam's store page and library
    #[arg(long, conflicts_with_all = ["check", "prune", "sheet"])]
    store: bool,
    /// Compose them from this PNG instead of the built-in screenshot
    #[arg(long, value_name = "FILE", requires = "store")]
    screenshot: Option<PathBuf>,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let folder = |usual| options.out.as_deref().unwrap_or(Path::new(usual));
    if options.store {
        write_store(options.screenshot.as_deref(), folder("dist/store"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let (content, recipes) = (source.content()?, source.recipes()?);
    if options.outlines {
        return Ok(judge_outlines(&content, &recipes));
    }
    let badges = || badges(source, &content, &recipes);
    if let Some(file) = &options.sheet {
        write(file, sheet::draw(file, (&content, &recipes), badges, options)?)?;
        println!("Wrote {}.", file.display());
        return Ok(ExitCode::SUCCESS);
    }
    let (mut assets, folder) = (recipes.assets(&content, &badges()?), folder("assets"));
    let models = models::files(&content, &recipes);
    let manifest = models::manifest(&models);
    let misstated = models::differences(&manifest, folder);
    assets.push(manifest);
    // A fresh clone has no model files, and is judged by their manifest alone.
    if !options.check || folder.join(models::FOLDER).exists() {
        assets.extend(models);
    }
    let found = differences(&assets, folder).map_err(failed_to("read", folder))?;
    if options.check {
        return Ok(judge(&assets, &found.into_iter().chain(misstated).collect(), folder));
    }
    update(&assets, &found, folder, options.prune)?;
    Ok(ExitCode::SUCCESS)
}

fn badges(source: &Source, content: &Content, recipes: &Recipes) -> Result<Vec<Badge>> {
    let achievements = source.achievements(content)?;
    if let Some(fault) = check::unknown_icons(&achievements, recipes).first() {
        bail!("{fault}");
    }
    Ok(achievements.into_iter().map(|row| Badge { id: row.id, look: row.icon }).collect())
}

fn judge_outlines(content: &Content, recipes: &Recipes) -> ExitCode {
    let contrasts = recipes.contrasts(content);
    for contrast @ Contrast { subject, least, pairs } in &contrasts {
        let Some((closest, pair)) = pairs.first() else { continue };
        let (count, median) = (pairs.len(), pairs[pairs.len() / 2].0);
        println!(
            "Between {subject}, {least} is needed. Of {count} pairs the median is {median:.2}, \
             and the least {closest:.2} ({pair})."
        );
        for (distance, pair) in contrast.failures() {
            eprintln!("too alike: {pair} ({distance:.3} of {least})");
        }
    }
    match contrasts.iter().all(|contrast| contrast.failures().is_empty()) {
        true => ExitCode::SUCCESS,
        false => ExitCode::from(CHECK_FAILED),
    }
}

fn write_store(screenshot: Option<&Path>, folder: &Path) -> Result<()> {
    let assets = match screenshot {
        None => store_assets(SCREENSHOT)?,
        Some(file) => {
            let mut bytes = Vec::new();
            fs::File::open(file)
                .and_then(|opened| opened.take(MOST_SCREENSHOT_BYTES).read_to_end(&mut bytes))
                .map_err(failed_to("read", file))?;
            store_assets(&bytes).map_err(|error| anyhow!("{}: {error}", file.display()))?
        }
    };
    for asset in &assets {
        write(&folder.join(&asset.path), &asset.bytes)?;
    }
    println!("Wrote {} pictures in {}.", assets.len(), folder.display());
    Ok(())
}

fn judge(assets: &[Asset], found: &BTreeSet<Difference>, folder: &Path) -> ExitCode {
    if found.is_empty() {
        println!("All {} files in {} are current.", assets.len(), folder.display());
        return ExitCode::SUCCESS;
    }
    for difference in found {
        eprintln!("{difference}");
    }
    eprintln!("{} is out of date: run `gloam-forge assets --prune`.", folder.display());
    ExitCode::from(CHECK_FAILED)
}

/// Touches only the files that differ, so that an unchanged folder triggers no rebuild.
fn update(assets: &[Asset], found: &[Difference], folder: &Path, prunes: bool) -> Result<()> {
    let is_outdated = |asset: &&Asset| found.iter().any(|difference| difference.path == asset.path);
    let outdated: Vec<_> = assets.iter().filter(is_outdated).collect();
    for asset in &outdated {
        write(&folder.join(&asset.path), &asset.bytes)?;
    }
    for leftover in found.iter().filter(|difference| difference.problem == Problem::Leftover) {
        let file = folder.join(&leftover.path);
        if prunes {
            fs::remove_file(&file).map_err(failed_to("delete", &file))?;
        } else {
            eprintln!("{leftover} (--prune deletes it)");
        }
    }
    println!("Wrote {} of the {} files in {}.", outdated.len(), assets.len(), folder.display());
    Ok(())
}
