//! Siege's lab: bots play whole matches against the built-in Master, and the wins are counted.

mod bout;
mod page;
mod standings;
mod tables;
mod verdict;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::value_parser;
use gloam_bot::Strategy;
use gloam_options::{battlefield, one_of, require_mode};
use gloam_sim::{ClassKind, Content, Mode, Proficiency, Rng, SEATS, TICKS_PER_SECOND};

use self::bout::{Billing, Bout, Pairing};
use self::standings::Standings;
use super::{Findings, Options, chosen, drawn};
use crate::batch;

const USUAL_SEEDS: RangeInclusive<u64> = 0..=99;
const USUAL_PLAYERS: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Siege")]
pub struct SiegeOptions {
    /// Heroes in the party [default: one for each --class, or 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    players: Option<u8>,
    /// Plays only this map [default: chosen by each seed]
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// What the heroes draft for. The seeds are dealt round these [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Strategy::ALL, Strategy::id))]
    draft: Vec<Strategy>,
    /// How well the heroes play. Each plays every seed against each Master [default: seasoned]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Proficiency::ALL, Proficiency::id))]
    hero_skill: Vec<Proficiency>,
    /// How well the Master plays [default: seasoned]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Proficiency::ALL, Proficiency::id))]
    master_skill: Vec<Proficiency>,
    /// Plays the same matches with the content in DIR too, and says what that changes
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// Prints the report as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn measure(content: Content, options: &Options) -> Result<Findings> {
    let other = options.siege.against.as_deref().map(gloam_content::from_dir).transpose()?;
    let contents: Vec<_> = [content].into_iter().chain(other).collect();
    let billings =
        contents.iter().map(|content| billings(content, options)).collect::<Result<Vec<_>>>()?;
    options.make_folder()?;
    let began = Instant::now();
    let bouts = batch::each(&billings.concat(), options.jobs, Bout::play);
    tell_speed(&bouts, began);
    let (ours, theirs) = bouts.split_at(billings[0].len());
    let standings = Standings::of(ours, theirs);
    let misses = verdict::misses(&standings);
    Ok(Findings {
        summary: tables::summary(&standings),
        json: options.siege.json.then(|| tables::json(&standings, &misses)),
        page: page::page(ours, &standings, &misses),
        files: vec![
            ("matches.csv", tables::matches(ours, theirs)),
            ("minutes.csv", tables::minutes(ours)),
        ],
        misses,
    })
}

/// Every match to be played with one content.
fn billings<'a>(content: &'a Content, options: &Options) -> Result<Vec<Billing<'a>>> {
    let SiegeOptions { map, draft, hero_skill, master_skill, .. } = &options.siege;
    let find_map = |id: &String| -> Result<_> {
        let kind = battlefield(content, id)?;
        require_mode(&format!("--map {id}"), content.battlefield(kind).mode, Mode::Siege)?;
        Ok(kind)
    };
    let (map, drafts) = (map.as_ref().map(find_map).transpose()?, chosen(draft, Strategy::ALL));
    let mut billings = Vec::new();
    for heroes in chosen(hero_skill, [Proficiency::Seasoned]) {
        for master in chosen(master_skill, [Proficiency::Seasoned]) {
            for seed in options.seeds(USUAL_SEEDS) {
                let (pairing, party) = (Pairing { heroes, master }, party(content, options, seed)?);
                let draft = drafts[(seed % drafts.len() as u64) as usize];
                billings.push(Billing { content, seed, map, pairing, draft, party });
            }
        }
    }
    Ok(billings)
}

/// The classes that were named, or else different ones that the seed draws.
fn party(content: &Content, options: &Options, seed: u64) -> Result<Vec<ClassKind>> {
    let named = options.class.len().min(SEATS);
    let usual_players = if named == 0 { USUAL_PLAYERS } else { named };
    let players = options.siege.players.map_or(usual_players, usize::from);
    if named > 0 {
        return Ok(gloam_options::party(content, &options.class, players, 0)?);
    }
    Ok(drawn(&gloam_options::classes(content, &[])?, players, Rng::new(seed, 0)))
}

/// It goes to stderr, since it is the one figure that does not repeat.
fn tell_speed(bouts: &[Bout], began: Instant) {
    let ticks: f64 = bouts.iter().map(|bout| f64::from(bout.ticks)).sum();
    let (played, took) = (ticks / f64::from(TICKS_PER_SECOND), began.elapsed().as_secs_f64());
    eprintln!(
        "Played {:.0} minutes in {took:.1} s: {:.0} times real time.",
        played / 60.0,
        played / took
    );
}

impl SiegeOptions {
    /// The name of one of these that was given, if any was.
    pub fn first_given(&self) -> Option<&'static str> {
        let given = [
            ("--players", self.players.is_some()),
            ("--map", self.map.is_some()),
            ("--draft", !self.draft.is_empty()),
            ("--hero-skill", !self.hero_skill.is_empty()),
            ("--master-skill", !self.master_skill.is_empty()),
            ("--against", self.against.is_some()),
            ("--json", self.json),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}
