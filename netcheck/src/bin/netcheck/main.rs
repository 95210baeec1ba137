//! `netcheck`: Gloam under the divergence harness.

mod bench;
mod bot_walk;
mod files;
mod peer;
mod soak;
mod solo;
mod steam;
mod subject;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use gloam_play::options::{self, HostArgs, JoinArgs};
use gloam_play::{Gloam, PlayError};
use indicatif::{ProgressBar, ProgressStyle};
use rollback::Report;

/// Plays Gloam with no renderer, and finds the frame, the phase and the field where peers part.
///
/// Exit status: 0 if all is well, 1 if a check failed, and 2 for bad usage, bad input or a refused
/// connection.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Leaves the match when standard input closes, so that a peer never outlives its parent
    #[arg(long, hide = true)]
    tethered: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Hosts a match as one real peer, in real time
    Host(peer::Peer<HostArgs>),
    /// Joins a match as one real peer, in real time
    Join(peer::Peer<JoinArgs>),
    /// Rolls back on every frame in one process, and compares
    Synctest(solo::Synctest),
    /// Plays whole matches of several peers on a simulated network, in virtual time
    Soak(soak::Soak),
    /// Plays a match of several real processes over real WebRTC, and compares them
    BotWalk(bot_walk::BotWalk),
    /// Simulates a recording again, against its recorded checksums
    Replay(files::Replay),
    /// Names the fields that differ between two desync bundles
    Diff(files::Diff),
    /// Prints the path of every live gameplay field
    Fields(solo::Fields),
    /// Prints the performance table, beside its targets and baselines
    Bench(bench::Bench),
    /// The fresh process of a sync test
    #[command(hide = true)]
    Answer(options::ContentArgs),
}

fn main() -> ExitCode {
    let Cli { command, tethered } = match options::parse() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let (json, outcome) = match &command {
        Command::Host(it) => (it.part.machine.run.json, it.run(HostArgs::plan, tethered)),
        Command::Join(it) => (it.part.machine.run.json, it.run(JoinArgs::plan, tethered)),
        Command::Synctest(it) => (it.run.json, it.run()),
        Command::Soak(it) => (it.group.run.json, it.run()),
        Command::BotWalk(it) => (it.group.run.json, it.run()),
        Command::Replay(it) => (it.json, it.run()),
        Command::Diff(it) => return it.run(),
        Command::Fields(it) => return exit_after(it.run()),
        Command::Bench(it) => return it.run(),
        Command::Answer(it) => return exit_after(solo::answer(it)),
    };
    outcome.unwrap_or_else(Report::refused::<Gloam>).print(json)
}

/// The exit status of a command that has no report.
fn exit_after(result: Result<(), PlayError>) -> ExitCode {
    result.map_or_else(|cause| Report::refused::<Gloam>(cause).print(false), |()| ExitCode::SUCCESS)
}

/// A bar on stderr, which shows only on a terminal and leaves nothing behind.
fn progress(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {eta} left");
    let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
    bar.with_message(unit).with_finish(indicatif::ProgressFinish::AndClear)
}
