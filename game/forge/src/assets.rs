//! `gloam-forge assets`: writes the generated files, or checks that they are current.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Result, anyhow};
use gloam_art::{Asset, Difference, Problem, differences};

use crate::{CHECK_FAILED, Source};

#[derive(clap::Args)]
pub struct Options {
    /// The folder of generated files
    #[arg(long, value_name = "DIR", default_value = "assets")]
    out: PathBuf,
    /// Write nothing, and fail if any file is missing, stale or left over
    #[arg(long)]
    check: bool,
    /// Also delete the files that nothing generates any more
    #[arg(long, conflicts_with = "check")]
    prune: bool,
    /// Write only a PNG that shows every model, pose, tile and sprite
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "out", "prune"])]
    sheet: Option<PathBuf>,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let (content, recipes) = (source.content()?, source.recipes()?);
    if let Some(file) = &options.sheet {
        write(file, &recipes.contact_sheet(&content).png())?;
        println!("Wrote {}.", file.display());
        return Ok(ExitCode::SUCCESS);
    }
    let assets = recipes.assets(&content);
    let found = differences(&assets, &options.out).map_err(failed_to("read", &options.out))?;
    if options.check {
        return Ok(judge(&assets, &found, &options.out));
    }
    update(&assets, &found, options)?;
    Ok(ExitCode::SUCCESS)
}

fn judge(assets: &[Asset], found: &[Difference], folder: &Path) -> ExitCode {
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
fn update(assets: &[Asset], found: &[Difference], options: &Options) -> Result<()> {
    let is_outdated = |asset: &&Asset| found.iter().any(|difference| difference.path == asset.path);
    let outdated: Vec<_> = assets.iter().filter(is_outdated).collect();
    for asset in &outdated {
        write(&options.out.join(&asset.path), &asset.bytes)?;
    }
    for leftover in found.iter().filter(|difference| difference.problem == Problem::Leftover) {
        let file = options.out.join(&leftover.path);
        if options.prune {
            fs::remove_file(&file).map_err(failed_to("delete", &file))?;
        } else {
            eprintln!("{leftover} (--prune deletes it)");
        }
    }
    println!(
        "Wrote {} of the {} files in {}.",
        outdated.len(),
        assets.len(),
        options.out.display()
    );
    Ok(())
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    (file.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(file, bytes))
        .map_err(failed_to("write", file))
}

fn failed_to(action: &str, path: &Path) -> impl FnOnce(io::Error) -> anyhow::Error {
    move |error| anyhow!("cannot {action} {}: {error}", path.display())
}
