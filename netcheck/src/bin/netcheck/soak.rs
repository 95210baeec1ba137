//! `soak`: whole matches on the simulated network.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, value_parser};
use gloam_play::{Gloam, PlayError, Words, files};
use gloam_sim::{MatchOptions, Mode};
use netcheck::soak::{self, Scenario, Trial};
use netcheck::{Peers, Stop, Subject};
use rollback::Report;
use rollback::limits::SEATS;

use crate::subject::{GloamSubject, GroupArgs, USUAL_FRAMES, drawn_layout};

#[derive(Args, Clone)]
pub struct Soak {
    /// One match for each seed from A up to, and not including, B [default: --seed alone]
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    seeds: Option<Range<u64>>,
    /// Each seed also picks a layout, and faults: a bad network, slow clocks, hitches, crashes and partitions
    #[arg(long)]
    chaos: bool,
    /// Keeps only the faults with these numbers, as a shrunk failure lists them
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "chaos")]
    faults: Option<Vec<usize>>,
    /// Runs every Nth seed, starting with the Ith, counted from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// How many matches run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1_024))]
    jobs: Option<u16>,
    /// Writes the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Plays the inputs of a replay or a bundle under today's rules, in place of the bots
    #[arg(long, value_name = "FILE", conflicts_with_all = ["class", "mode", "floor", "tier", "layout", "dungeon", "map", "teams", "master_skill", "horde", "god", "master", "BotArgs"])]
    inputs: Option<PathBuf>,
    #[command(flatten)]
    pub group: GroupArgs,
}

impl Soak {
    pub fn run(&self) -> Result<Report, PlayError> {
        let GroupArgs { peers, game, run, .. } = &self.group;
        let (seeds, count) = self.seeds()?;
        let mut subject = GloamSubject::new(game, peers.as_ref().map_or(SEATS, Peers::seats))?;
        let draws_layouts = self.draws_layouts(&subject.setup(0));
        subject.draws_layouts = draws_layouts;
        let scenario = self.scenario()?;
        run.create_files()?;
        self.junit.iter().try_for_each(|path| files::write(path, b""))?;
        let (for_repro, for_files) = (self.clone(), self.clone());
        let soak = soak::Soak {
            subject,
            scenario,
            out: crate::files::out_folder(run),
            repro: Box::new(move |scenario| for_repro.repro(scenario, draws_layouts)),
            inspect: Box::new(move |trial| for_files.keep(trial).map_err(|cause| cause.0)),
        };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let stop = Stop::on_signal().map_err(PlayError)?.within(run.timeout);
        let bar = crate::progress(count, "seeds");
        let outcomes =
            soak.run(seeds, self.jobs.map_or_else(cores, usize::from), &stop, |outcome| {
                bar.inc(1);
                if let Some(error) =
                    outcome.report.error.as_ref().filter(|_| !outcome.report.is_refusal)
                {
                    bar.suspend(|| {
                        eprintln!("seed {}: {error}\n{}", outcome.seed, outcome.explanation);
                    });
                } else if outcome.report.is_refusal {
                    stop.raise();
                }
            });
        let mut report = soak::total::<Gloam>(&outcomes);
        if let Some(refused) = outcomes.iter().find(|outcome| outcome.report.is_refusal) {
            (report.error, report.is_refusal) = (refused.report.error.clone(), true);
        }
        if let missed @ 1.. = count - outcomes.len() as u64 {
            report.fail(format!(
                "{}, with {missed} seeds not run",
                stop.reason().unwrap_or("hung".to_owned())
            ));
        }
        if let Some(path) = &self.junit {
            let written = soak::junit(&outcomes)
                .map_err(PlayError)
                .and_then(|it| files::write(path, it.as_bytes()));
            _ = written.map_err(|cause| report.refuse(cause));
        }
        Ok(report)
    }

    fn draws_layouts(&self, MatchOptions { mode, layout, sheet, .. }: &MatchOptions) -> bool {
        let is_free = *mode == Mode::Descent && layout.is_none() && sheet.is_none();
        self.chaos && is_free && self.inputs.is_none()
    }

    /// This shard's seeds, and how many there are.
    fn seeds(&self) -> Result<(impl Iterator<Item = u64> + Send + use<>, u64), PlayError> {
        let GroupArgs { game, run, .. } = &self.group;
        let only = game.options.seed.unwrap_or(0);
        let all = self.seeds.clone().map_or(only..=only, |seeds| seeds.start..=seeds.end - 1);
        let (index, shards) = self.shard.unwrap_or((1, 1));
        let count =
            (all.end() - all.start() + 1).saturating_sub(index as u64 - 1).div_ceil(shards as u64);
        if count == 0 {
            return Err(PlayError(format!("shard {index}/{shards} has no seeds")));
        }
        if count > 1 && (run.checksums.is_some() || run.record.is_some()) {
            return Err(PlayError(
                "--checksums and --record hold one match, so give one seed".to_owned(),
            ));
        }
        Ok((all.skip(index - 1).step_by(shards), count))
    }

    fn scenario(&self) -> Result<Scenario<Gloam>, PlayError> {
        let GroupArgs { peers, net, run, .. } = &self.group;
        let inputs = self.inputs.as_deref().map(crate::files::inputs).transpose()?;
        let options = net
            .tune(run.options(Some(inputs.as_ref().map_or(USUAL_FRAMES, |it| it.last_frame())))?);
        Ok(Scenario {
            peers: peers.clone(),
            conditions: net.conditions(),
            chaos: self.chaos,
            only_faults: self.faults.clone(),
            inputs: inputs.map(Arc::new),
            options: options.clone(),
            ..Scenario::new(0, options.frames.unwrap_or(USUAL_FRAMES))
        })
    }

    fn repro(&self, scenario: &Scenario<Gloam>, draws_layouts: bool) -> String {
        let GroupArgs { peers, game, net, run } = &self.group;
        let kept = scenario
            .only_faults
            .as_ref()
            .map(|it| it.iter().map(usize::to_string).collect::<Vec<_>>());
        let words = (Words::new("soak").option("seed", Some(scenario.seed)))
            .option("frames", Some(scenario.frames))
            .option("peers", peers.as_ref())
            .path("inputs", self.inputs.as_deref())
            .flag("chaos", scenario.chaos && kept.as_ref().is_none_or(|kept| !kept.is_empty()))
            .option("faults", kept.filter(|kept| !kept.is_empty()).map(|kept| kept.join(",")))
            .hosting(&game.options)
            .flag("master", game.chair.master)
            // Shrinking may leave no fault, and so no --chaos to draw the layout again.
            .option("layout", draws_layouts.then(|| drawn_layout(scenario.seed).id()))
            .playing(&game.content, &game.bot)
            .classes(&game.content.class)
            .network(net)
            .option("inject", run.inject.as_ref());
        words.command_line()
    }

    /// Writes the checksums and the first machine's recording, if they were asked for.
    fn keep(&self, trial: &mut Trial<Gloam>) -> Result<(), PlayError> {
        if let Some(path) = &self.group.run.checksums {
            let lines = trial
                .checksums
                .iter()
                .map(|(&frame, &checksum)| rollback::checksum_line(frame, checksum));
            files::write(path, lines.collect::<String>().as_bytes())?;
        }
        let recorded = self.group.run.record.as_ref().zip(trial.machines.first_mut());
        recorded.map_or(Ok(()), |(path, machine)| files::write(path, &machine.game.recording()))
    }
}

fn seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let range = text.split_once("..").and_then(|(a, b)| Some(a.parse().ok()?..b.parse().ok()?));
    range.filter(|range| !range.is_empty()).ok_or("write A..B with A below B, as in 0..20")
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let shard = text.split_once('/').and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
    shard
        .filter(|&(index, count)| (1..=count).contains(&index))
        .ok_or("write I/N with I from 1 to N, as in 2/8")
}
