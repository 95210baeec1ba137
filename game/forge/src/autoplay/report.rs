//! The runs, put into lines or into JSON.

use std::cmp::Reverse;

use gloam_bot::Ending;
use gloam_sim::TICKS_PER_SECOND;
use serde_json::{Value, json};

use super::Playthrough;
use super::logbook::{Logbook, Page};

/// How many causes of wounds a floor's row names.
const CAUSES_SHOWN: usize = 3;

pub fn text(runs: &[Playthrough], by_floor: bool) -> String {
    let mut lines: Vec<_> = runs.iter().map(line).collect();
    if by_floor {
        lines.push("\nfloor visits seconds level kills wounds downs wipes  worst wounds".into());
        lines.extend(total(runs).floors.iter().map(|(&floor, page)| row(floor, page)));
    }
    lines.push(format!("Won {} of {}.\n", wins(runs), runs.len()));
    lines.join("\n")
}

/// The report that every command which runs a match gives, and a list of the runs.
pub fn json(runs: &[Playthrough], error: Option<&str>) -> Value {
    let (sums, frames) = (total(runs), runs.iter().map(|run| u64::from(run.frames)).sum::<u64>());
    json!({
        "ok": error.is_none(),
        "error": error,
        "frames": frames,
        "checksum": runs.last().map(|run| format!("{:016x}", run.checksum)),
        "kills": runs.iter().map(|run| u64::from(run.tally.kills)).sum::<u64>(),
        "deepest_floor": runs.iter().map(|run| run.tally.deepest_floor).max().unwrap_or(0),
        "won": !runs.is_empty() && wins(runs) == runs.len(),
        "mean_monsters": mean(sums.monster_frames, frames),
        "mean_projectiles": mean(sums.projectile_frames, frames),
        "input_delay": runs.last().map_or(0, |run| run.input_delay),
        // There is no network, and so none of these.
        "compared": 0, "rollbacks": 0, "stalls": 0, "longest_pause_ms": 0, "sent_bytes_per_s": 0,
        "joins": 0, "leaves": 0, "recoveries": 0, "desyncs": [],
        "wins": wins(runs),
        "runs": runs.iter().map(entry).collect::<Vec<_>>(),
    })
}

fn entry(run: &Playthrough) -> Value {
    json!({
        "seed": run.seed,
        "ending": ending(run),
        "frames": run.frames,
        "deepest_floor": run.tally.deepest_floor,
        "kills": run.tally.kills,
        "wipes": run.tally.wipes,
    })
}

fn line(run: &Playthrough) -> String {
    let (tally, minutes) = (run.tally, run.frames / u32::from(TICKS_PER_SECOND) / 60);
    format!(
        "seed {}: {} after {minutes} min (deepest floor {}, kills {}, wipes {})",
        run.seed,
        ending(run),
        tally.deepest_floor,
        tally.kills,
        tally.wipes
    )
}

/// One floor's means for a visit. Wounds are in whole heroes' health.
fn row(floor: u16, page: &Page) -> String {
    let (each, wounds) = (|sum| mean(sum, page.visits), page.wounds.values().sum());
    let mut causes: Vec<_> = page.wounds.iter().collect();
    causes.sort_by_key(|&(_, &share)| Reverse(share));
    let causes = causes.into_iter().take(CAUSES_SHOWN);
    let causes = causes.map(|(cause, &share)| format!("{cause} {:.0}%", mean(share * 100, wounds)));
    format!(
        "{floor:5} {:6} {:7.0} {:5.1} {:5.0} {:6.1} {:5.1} {:5.2}  {}",
        page.visits,
        each(page.frames) / f64::from(TICKS_PER_SECOND),
        each(page.levels),
        each(page.kills),
        each(wounds) / 1_000.0,
        each(page.downs),
        each(page.wipes),
        causes.collect::<Vec<_>>().join(", ")
    )
}

fn ending(run: &Playthrough) -> &'static str {
    match run.ending {
        Some(Ending::Won) => "won",
        Some(Ending::Lost) => "lost",
        Some(Ending::Stalled) => "stalled",
        None => "stopped",
    }
}

fn wins(runs: &[Playthrough]) -> usize {
    runs.iter().filter(|run| run.ending == Some(Ending::Won)).count()
}

fn total(runs: &[Playthrough]) -> Logbook {
    let mut sums = Logbook::default();
    runs.iter().for_each(|run| sums.absorb(&run.logbook));
    sums
}

fn mean(sum: u64, count: u64) -> f64 {
    sum as f64 / count.max(1) as f64
}
