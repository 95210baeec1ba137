//! `host` and `join`: one real peer in real time.

use std::time::Instant;
use std::{io, thread};

use clap::Args;
use gloam_play::options::Program;
use gloam_play::{Plan, PlayError, Runner, Saying};
use netcheck::Stop;
use netcheck::wire::{ADDRESS_LINE, JOINED_LINE};
use rollback::{Notice, Report};

use crate::steam::{Herald, SteamOptions};

#[derive(Args)]
pub struct Peer<Part: Args> {
    #[command(flatten)]
    pub part: Part,
    #[command(flatten)]
    steam: SteamOptions,
}

impl<Part: Args> Peer<Part> {
    pub fn run(
        &self,
        plan: fn(&Part, Program) -> Result<Plan, PlayError>,
        tethered: bool,
    ) -> Result<Report, PlayError> {
        let plan = plan(&self.part, Program::Netcheck)?;
        let herald = self.steam.start(&plan)?;
        play(Plan { steam: herald.as_ref().map(|it| it.steam.clone()), ..plan }, herald, tethered)
    }
}

fn play(plan: Plan, mut herald: Option<Herald>, tethered: bool) -> Result<Report, PlayError> {
    let stop = Stop::on_signal().map_err(PlayError)?;
    if tethered {
        let stop = stop.clone();
        thread::spawn(move || {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            stop.raise();
        });
    }
    let last = plan.options.frames;
    let mut runner = Runner::new(plan, None)?;
    runner.offer().inspect(|offer| eprintln!("{offer}"));
    let bar = last
        .map_or_else(indicatif::ProgressBar::hidden, |last| crate::progress(last.into(), "frames"));
    let (started, mut has_joined) = (Instant::now(), false);
    while !runner.game.has_ended() {
        if stop.reason().is_some() {
            runner.game.leave();
        }
        runner.update(started.elapsed());
        if !has_joined && let Some(own) = runner.status().machines.iter().find(|it| it.is_local) {
            has_joined = true;
            bar.suspend(|| eprintln!("{JOINED_LINE}{}", own.id.0));
        }
        let news = herald.iter_mut().flat_map(Herald::news);
        for line in news.chain(runner.take_save_trouble()).chain(runner.take_remarks()) {
            bar.suspend(|| eprintln!("{line}"));
        }
        for notice in runner.game.take_notices() {
            bar.suspend(|| tell(&notice, &runner));
        }
        bar.set_position(runner.game.confirmed().unwrap_or(0).into());
        thread::sleep(runner.rest(started.elapsed()));
    }
    let mut report = runner.report();
    let confirmed = runner.game.confirmed().unwrap_or(0);
    if let Some(reason) = stop.reason().filter(|_| last.is_some_and(|last| confirmed < last)) {
        report.fail(format!("{reason} at frame {confirmed}"));
    }
    Ok(report)
}

fn tell(notice: &Notice, runner: &Runner) {
    match notice {
        Notice::Said { name, saying, .. } => {
            if let Some(Saying::Chat(text)) = Saying::decode(saying) {
                eprintln!("<{name}> {text}");
            }
        }
        Notice::Coordinating => {
            eprintln!("{notice}");
            runner.status().address.inspect(|address| eprintln!("{ADDRESS_LINE}{address}"));
        }
        _ => eprintln!("{notice}"),
    }
}
