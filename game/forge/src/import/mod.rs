//! `gloam-forge import`: checks a dungeon sheet, and writes a report, a summary and its maps.

mod census;
mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gloam_art::map::MOST_BYTES;
use gloam_content::sheet;
use gloam_sim::MatchOptions;

use self::census::Census;
use crate::Source;
use crate::files::write;
use crate::map::Arrival;

#[derive(clap::Args)]
pub struct Options {
    /// The dungeon sheet
    sheet: PathBuf,
    /// The folder for report.txt, summary.txt and a floor-N.png for each floor
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Decides the furniture, and any random monsters and loot
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let content = source.content()?;
    let text = sheet::load(&options.sheet, &content)?;
    let choices = MatchOptions { seed: options.seed, sheet: Some(text), ..MatchOptions::default() };
    let mut setup = sheet::setup(content, choices)?;
    let sheet = setup.sheet.clone().expect("the options hold a sheet");
    let (mut censuses, mut details) = (Vec::new(), String::new());
    for (number, floor) in (1..).zip(&sheet.floors) {
        setup.options.first_floor = number;
        let arrival = Arrival::new(&setup);
        let census = Census::take(number, &floor.name, arrival.scene());
        let map =
            arrival.scene().floor_map(&format!("{} \u{b7} {number}. {}", sheet.name, floor.name));
        if map.png.len() > MOST_BYTES {
            eprintln!("warning: floor {number} is too intricate for a map of {MOST_BYTES} bytes");
        }
        let left_out = report::left_out(arrival.scene());
        for prop in &left_out {
            eprintln!(
                "warning: floor {number} leaves out the {prop}: it blocks a way, or has no room"
            );
        }
        write(&options.out.join(format!("floor-{number}.png")), &map.png)?;
        details += &report::floor(&census, arrival.scene(), left_out);
        censuses.push(census);
    }
    let summary = census::summary(&sheet.name, &censuses);
    write(&options.out.join("summary.txt"), &summary)?;
    write(&options.out.join("report.txt"), report::heading(&sheet.name, options.seed) + &details)?;
    print!("{summary}");
    Ok(ExitCode::SUCCESS)
}
