//! `bench`: every performance figure, beside its target or its baseline, in one run on one core.

mod bed;
mod harness;
mod horde;
mod network;
mod rules;
mod scale;
mod stock;
mod table;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum, value_parser};
use gloam_play::Gloam;
use gloam_play::options::MatchArgs;
use gloam_sim::MOST_HORDE;
use rollback::limits::SEATS;
use rollback::{Report, print_line};
use serde::Serialize;

use crate::subject::{GameArgs, GloamSubject};

/// The horde that the targets are stated for.
const USUAL_HORDE: u16 = 4_000;

#[derive(Args)]
pub struct Bench {
    /// The groups to measure [default: all but memory, which takes minutes]
    #[arg(value_enum)]
    groups: Vec<Group>,
    /// The first seed to measure with
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// How many monsters the horde group keeps alive
    #[arg(long, value_name = "N", default_value_t = USUAL_HORDE, value_parser = value_parser!(u16).range(1..=i64::from(MOST_HORDE)))]
    horde: u16,
    /// Prints the table as one JSON object, and nothing else on stdout
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    /// Descent's floors, and its whole rollback frame beside stock bevy_ggrs
    Rules,
    /// A horde's whole rollback frame beside stock bevy_ggrs, and its save beside memcpy
    Horde,
    /// Soak speed, replay seeking, and a desync's cost in a horde
    Harness,
    /// Joins, crashes, desyncs, bad networks and hordes, in virtual time
    Network,
    /// Memory over a match of three virtual hours
    Memory,
}

/// One line of the table.
#[derive(Serialize)]
struct Row {
    what: String,
    value: f64,
    unit: &'static str,
    target: Option<Target>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Target {
    AtMost(f64),
    AtLeast(f64),
}

impl Bench {
    /// Prints each row as it is measured. A missed target is marked, and is not a failure, because
    /// times depend on the machine.
    pub fn run(&self) -> ExitCode {
        let args = GameArgs {
            options: MatchArgs { god: true, ..MatchArgs::default() },
            ..GameArgs::default()
        };
        let subject = match GloamSubject::new(&args, SEATS) {
            Ok(subject) => subject,
            Err(cause) => return Report::refused::<Gloam>(cause).print(self.json),
        };
        let usual = [Group::Rules, Group::Horde, Group::Harness, Group::Network];
        let (mut rows, seed) = (Vec::new(), u64::from(self.seed));
        for group in if self.groups.is_empty() { &usual[..] } else { &self.groups } {
            let measured = match group {
                Group::Rules => rules::rows(&subject, seed),
                Group::Horde => horde::rows(&subject, seed, self.horde),
                Group::Harness => harness::rows(&subject, seed),
                Group::Network => network::rows(&subject, seed),
                Group::Memory => network::memory(&subject, seed),
            };
            measured.iter().filter(|_| !self.json).for_each(|row| print_line(row.line()));
            rows.extend(measured);
        }
        if self.json {
            print_line(serde_json::json!({ "ok": true, "error": null, "rows": rows }));
        }
        ExitCode::SUCCESS
    }
}

impl Row {
    fn new(what: impl Into<String>, value: f64, unit: &'static str) -> Self {
        Self { what: what.into(), value, unit, target: None }
    }

    fn micros(what: impl Into<String>, time: Duration) -> Self {
        Self::new(what, time.as_secs_f64() * 1e6, "us")
    }

    fn millis(what: impl Into<String>, time: Duration) -> Self {
        Self::new(what, time.as_secs_f64() * 1e3, "ms")
    }

    fn at_most(self, limit: f64) -> Self {
        Self { target: Some(Target::AtMost(limit)), ..self }
    }

    fn at_least(self, limit: f64) -> Self {
        Self { target: Some(Target::AtLeast(limit)), ..self }
    }

    fn line(&self) -> String {
        let Self { what, value, unit, target } = self;
        let verdict = |is_met| if is_met { "met" } else { "MISSED" };
        let target = match *target {
            Some(Target::AtMost(limit)) => format!("at most {limit}: {}", verdict(*value <= limit)),
            Some(Target::AtLeast(limit)) => {
                format!("at least {limit}: {}", verdict(*value >= limit))
            }
            None => String::new(),
        };
        let decimals = if *value >= 100.0 || value.fract() == 0.0 { 0 } else { 2 };
        format!("{what:<72} {value:>8.decimals$} {unit:<6} {target}").trim_end().to_owned()
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

/// The time that a share of `times` do not exceed.
fn quantile(times: &mut [Duration], share: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    quantile(&mut times.collect::<Vec<_>>(), 0.5)
}
