//! `bot-walk`: several real processes over real WebRTC.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Args;
use gloam_play::options::MatchArgs;
use gloam_play::{Gloam, PlayError, Words, files};
use netcheck::oracle::{self, Account};
use netcheck::{Peers, Stop, Subject, wire};
use rollback::replay::{ReadError, Recording};
use rollback::{Frame, Report, print_line};

use crate::subject::{GloamSubject, GroupArgs};

/// How long the match is when nothing says otherwise: half a minute.
const USUAL_FRAMES: Frame = 1_800;

#[derive(Args)]
pub struct BotWalk {
    #[command(flatten)]
    pub group: GroupArgs,
}

/// One run, with a folder for what its peers write.
struct Walk<'a> {
    args: &'a GroupArgs,
    subject: GloamSubject,
    peers: Peers,
    frames: Option<Frame>,
    scratch: &'a Path,
}

impl BotWalk {
    pub fn run(&self) -> Result<Report, PlayError> {
        let (args, run) = (&self.group, &self.group.run);
        let peers = args.peers.clone().map_or_else(|| "1+1".parse().map_err(PlayError), Ok)?;
        let subject = GloamSubject::new(&args.game, peers.seats())?;
        let frames = run.options(Some(USUAL_FRAMES))?.frames;
        run.create_files()?;
        if !wire::enter_private_network() {
            eprintln!(
                "this system offers no private network, so the peers meet on its own addresses"
            );
        }
        let stop = Stop::on_signal().map_err(PlayError)?.within(run.timeout);
        let scratch = tempfile::tempdir()
            .map_err(|cause| PlayError(format!("cannot make a folder: {cause}")))?;
        let (walk, program) =
            (Walk { args, subject, peers, frames, scratch: scratch.path() }, this_program()?);
        let command = |machine, address: Option<&str>| {
            let mut command = Command::new(&program);
            command.arg("--tethered").args(walk.words(machine, address).0);
            command
        };
        let spinner = indicatif::ProgressBar::new_spinner().with_message("playing in real time");
        spinner.enable_steady_tick(std::time::Duration::from_millis(120));
        let reports = wire::run(walk.peers.machines(), command, &stop);
        spinner.finish_and_clear();
        let mut report = walk.judge(reports, &stop);
        _ = walk.publish(&report).map_err(|cause| report.refuse(cause));
        Ok(report)
    }
}

impl Walk<'_> {
    fn words(&self, machine: usize, address: Option<&str>) -> Words {
        let GroupArgs { game, net, run, .. } = self.args;
        let seed = game.options.seed.unwrap_or(0);
        let class =
            |player| self.subject.content.class(self.subject.class(seed, player)).id.clone();
        let classes: Vec<_> = self.peers.players(machine).map(class).collect();
        let words = match address {
            Some(address) => Words(vec!["join".to_owned(), address.to_owned()]),
            None => (Words::new("host").option("listen", Some("127.0.0.1:0")))
                .option("wait-for", Some(self.peers.machines()))
                .option("seed", Some(seed))
                .hosting(&MatchArgs {
                    mode: Some(self.subject.setup(seed).mode),
                    ..game.options.clone()
                }),
        };
        (words
            .playing(&game.content, &game.bot)
            .classes(&classes)
            .flag("spectate", classes.is_empty()))
        .flag("master", game.chair.master && self.peers.players(machine).contains(&0))
        .network(net)
        .option("frames", self.frames)
        .option("inject", run.inject.as_ref().filter(|_| machine + 1 == self.peers.machines()))
        .path("out", Some(&crate::files::out_folder(run)))
        .path("checksums", Some(&self.file(machine, "checksums")))
        .path("record", Some(&self.file(machine, "replay")))
        .flag("json", true)
    }

    fn file(&self, machine: usize, kind: &str) -> PathBuf {
        self.scratch.join(format!("{machine}.{kind}"))
    }

    /// Puts the peers' reports together, and has the oracle check them.
    fn judge(&self, reports: Vec<Result<Report, String>>, stop: &Stop) -> Report {
        let mut total = Report::empty::<Gloam>();
        // The others' errors only follow from a refusal, a crash or a stop.
        for (machine, report) in reports.iter().enumerate() {
            match report {
                Ok(Report { is_refusal: true, error: Some(cause), .. }) => total.refuse(cause),
                Err(cause) => total.fail(format!("peer {machine}: {cause}")),
                Ok(_) => {}
            }
        }
        stop.reason().inspect(|reason| total.fail(reason));
        let reports: Vec<_> = reports.into_iter().flatten().collect();
        if total.ok {
            match self.consult_oracle(&reports) {
                Ok(objection) => objection.iter().for_each(|objection| total.fail(objection)),
                Err(error) => total.fail(format!("a peer's recording {error}")),
            }
        }
        let verdict = total.error.clone();
        reports.into_iter().for_each(|report| total.add_peer(report));
        Report { error: verdict.or(total.error), ..total }
    }

    fn consult_oracle(&self, reports: &[Report]) -> Result<Option<String>, ReadError> {
        let accounts = reports.iter().enumerate().map(|(machine, report)| {
            Ok(Account {
                name: format!("peer {machine}"),
                recording: Recording::open(&self.file(machine, "replay"))?,
                reported: report.desyncs.iter().map(|desync| desync.frame).collect(),
            })
        });
        let accounts = accounts.collect::<Result<Vec<_>, ReadError>>()?;
        let has_split = reports.iter().any(|report| report.leaves > 0);
        Ok(oracle::judge::<Gloam>(&self.subject.content, &accounts, has_split, || {})?.objection)
    }

    /// Prints the table, and writes the page and the host's files where they were asked for.
    fn publish(&self, report: &Report) -> Result<(), PlayError> {
        let run = &self.args.run;
        if report.frames == 0 {
            return Ok(());
        }
        if !run.json {
            print_line(wire::table(&report.network) + "\n");
        }
        for (wanted, kind) in [(&run.checksums, "checksums"), (&run.record, "replay")] {
            if let (Some(path), Ok(bytes)) = (wanted, std::fs::read(self.file(0, kind))) {
                files::write(path, &bytes)?;
            }
        }
        if run.out.is_some() || !report.desyncs.is_empty() {
            let bundles = report.desyncs.iter().filter_map(|desync| desync.bundle.as_deref());
            let diffs: Vec<_> =
                bundles.filter_map(|it| Some(crate::files::findings(it).ok()?.diff())).collect();
            let page = crate::files::out_folder(run).join("bot-walk.html");
            files::write(&page, wire::page(report, &diffs).as_bytes())?;
            eprintln!("page: {}", page.display());
        }
        Ok(())
    }
}

pub fn this_program() -> Result<PathBuf, PlayError> {
    std::env::current_exe().map_err(|cause| PlayError(format!("cannot find this program: {cause}")))
}
