//! Designer tools for Gloam.

mod assets;
mod audit;
mod autoplay;
mod balance;
mod batch;
mod check;
mod files;
mod guide;
mod import;
mod map;
mod web;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use gloam_art::{RecipeError, Recipes};
use gloam_content::ContentError;
use gloam_content::achievements::{self, Achievement};
use gloam_sim::Content;

const CHECK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
/// How many failures of one sort are printed.
const FAILURES_SHOWN: usize = 20;

/// Designer tools for Gloam.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Check the content and its art recipes, naming the file and field of each fault
    Check(check::Options),
    /// Generate the models, pictures, font and sounds, a contact sheet, or the store pictures
    Assets(assets::Options),
    /// Furnish floors in every theme, and fail on a missing room kind or model, or a thin room
    Audit(audit::Options),
    /// Check a dungeon sheet, and write its report, its summary and a map of each floor
    Import(import::Options),
    /// Draw a generated floor, one furnished room, or a map of Siege or Arena
    Map(map::Options),
    /// Have bots play whole runs with no window, and say where they stall
    Autoplay(autoplay::Options),
    /// Measure Descent's fights and drops, who wins a Siege, or Arena's classes, and write a report
    Balance(balance::Options),
    /// Write the player's guide from the content
    Guide(guide::Options),
}

/// Where the content and its recipes come from.
#[derive(clap::Args)]
struct Source {
    /// Read content from DIR instead of using the built-in content
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { source, command } = Arguments::try_parse().unwrap_or_else(|error| {
        let is_given = |word: &str| std::env::args_os().any(|argument| argument == word);
        if error.use_stderr() && is_given("autoplay") && is_given("--json") {
            autoplay::print_refusal(error.to_string().lines().next().unwrap_or_default());
        }
        error.exit()
    });
    let outcome = match command {
        Command::Check(options) => Ok(check::run(&source, &options)),
        Command::Assets(options) => assets::run(&source, &options),
        Command::Audit(options) => audit::run(&source, &options),
        Command::Import(options) => import::run(&source, &options),
        Command::Map(options) => map::run(&source, &options),
        Command::Autoplay(options) => autoplay::run(&source, &options),
        Command::Balance(options) => balance::run(&source, &options),
        Command::Guide(options) => guide::run(&source, &options),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(BAD_INPUT)
    })
}

/// Prints the first failures of one sort, and how many more there are.
fn print_failures(failures: &[String]) {
    failures.iter().take(FAILURES_SHOWN).for_each(|failure| eprintln!("failed: {failure}"));
    if failures.len() > FAILURES_SHOWN {
        eprintln!("and {} more", failures.len() - FAILURES_SHOWN);
    }
}

impl Source {
    fn content(&self) -> Result<Content, ContentError> {
        self.content.as_deref().map_or_else(gloam_content::embedded, gloam_content::from_dir)
    }

    fn achievements(&self, content: &Content) -> Result<Vec<Achievement>, ContentError> {
        let from_dir = |dir| achievements::from_dir(dir, content);
        self.content.as_deref().map_or_else(|| achievements::embedded(content), from_dir)
    }

    fn recipes(&self) -> Result<Recipes, RecipeError> {
        self.content.as_deref().map_or_else(|| Ok(Recipes::built_in()), Recipes::load)
    }
}
