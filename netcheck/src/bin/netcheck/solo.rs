//! `synctest` and `fields`: matches with every seat in this process.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Command;

use clap::{Args, value_parser};
use gloam_play::options::{ContentArgs, RunArgs, SyncTestArgs};
use gloam_play::{Gloam, PlayError, Words, files};
use netcheck::{Solo, Stop, Subject, fresh_process, synctest};
use rollback::forensics::{Casebook, fields};
use rollback::limits::LOCAL_SEATS;
use rollback::{Frame, Options, Report, Simulation, SyncTest, print_line};

use crate::subject::{GameArgs, GloamSubject, USUAL_FRAMES};

#[derive(Args)]
pub struct SoloArgs {
    /// How many bots play [default: one for each --class, or 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=LOCAL_SEATS as i64))]
    players: Option<u8>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Args)]
pub struct Synctest {
    /// Plays the inputs of a replay or a bundle under today's rules, in place of the bots
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "class", "master", "MatchArgs", "BotArgs"])]
    inputs: Option<PathBuf>,
    #[command(flatten)]
    solo: SoloArgs,
    #[command(flatten)]
    test: SyncTestArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Args)]
pub struct Fields {
    /// The frame to look at, which bots play up to
    #[arg(long, value_name = "N", default_value_t = 0)]
    frames: Frame,
    /// Prints each field's value after its path
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    solo: SoloArgs,
}

impl SoloArgs {
    fn players(&self) -> usize {
        let named = Some(self.game.content.class.len().min(LOCAL_SEATS)).filter(|&count| count > 0);
        self.players.map(usize::from).or(named).unwrap_or(2)
    }

    fn solo<'a>(&self, subject: &'a GloamSubject, options: Options) -> Solo<'a, GloamSubject> {
        let seed = self.game.options.seed.unwrap_or(0);
        Solo { subject, seed, players: self.players(), inputs: None, options }
    }
}

impl Synctest {
    pub fn run(&self) -> Result<Report, PlayError> {
        let subject = GloamSubject::new(&self.solo.game, self.solo.players())?;
        let inputs = self.inputs.as_deref().map(crate::files::inputs).transpose()?;
        let options =
            self.run.options(Some(inputs.as_ref().map_or(USUAL_FRAMES, |it| it.last_frame())))?;
        let bar = crate::progress(options.frames.unwrap_or(0).into(), "frames");
        let mut config =
            Solo { inputs: inputs.as_ref(), ..self.solo.solo(&subject, options) }.config();
        config.tape = Some(files::tape(self.run.record.as_deref())?);
        config.checksums = self.run.checksums.as_deref().map(files::checksums).transpose()?;
        let stop = Stop::on_signal().map_err(PlayError)?.within(self.run.timeout);
        let test =
            SyncTest { fresh_process: Some(fresh_process(self.answerer()?)), ..self.test.test() };
        let mut game = synctest(config, Some(test), &stop, |frame| bar.set_position(frame.into()))
            .map_err(PlayError)?;
        game.file_desyncs(&self.casebook());
        let mut report = Report { network: Vec::new(), ..game.report() };
        stop.reason()
            .filter(|_| Some(bar.position()) < bar.length())
            .inspect(|reason| report.fail(reason));
        report.demand_proof::<Gloam>();
        Ok(report)
    }

    fn answerer(&self) -> Result<Command, PlayError> {
        let mut command = Command::new(crate::bot_walk::this_program()?);
        command.args(
            Words::new("answer").path("content", self.solo.game.content.content.as_deref()).0,
        );
        Ok(command)
    }

    fn casebook(&self) -> Casebook {
        let SoloArgs { players, game } = &self.solo;
        let words = (Words::new("synctest").path("inputs", self.inputs.as_deref()))
            .option("seed", game.options.seed)
            .option("players", *players)
            .hosting(&game.options)
            .flag("master", game.chair.master)
            .playing(&game.content, &game.bot)
            .classes(&game.content.class)
            .option("distance", Some(self.test.distance))
            .flag("plain", self.test.plain)
            .option("inject", self.run.inject.as_ref());
        let repro = words.option("frames", self.run.frames).command_line();
        let folder = crate::files::out_folder(&self.run);
        Casebook {
            folder,
            prefix: "synctest-".to_owned(),
            repro: Box::new(move |_, _| repro.clone()),
        }
    }
}

impl Fields {
    pub fn run(&self) -> Result<(), PlayError> {
        let subject = GloamSubject::new(&self.solo.game, self.solo.players())?;
        let solo =
            self.solo.solo(&subject, Options { frames: Some(self.frames), ..Options::default() });
        let mut simulation = Simulation::<Gloam>::new(&subject.content, &subject.setup(solo.seed))
            .map_err(PlayError)?;
        let game = synctest(solo.config(), None, &Stop::default(), |_| {}).map_err(PlayError)?;
        game.saved(self.frames).inspect(|state| simulation.restore(state));
        let lines = fields::list(simulation.state()).into_iter().map(|field| match self.values {
            true => format!("{} {}", field.path, field.value),
            false => field.path,
        });
        print_line(lines.collect::<Vec<_>>().join("\n"));
        Ok(())
    }
}

/// Answers the sync test that started this process.
pub fn answer(content: &ContentArgs) -> Result<(), PlayError> {
    let (mut question, broken) = (Vec::new(), |cause: io::Error| PlayError(cause.to_string()));
    io::stdin().read_to_end(&mut question).map_err(broken)?;
    let reply = rollback::answer::<Gloam>(&content.load()?, &question).map_err(PlayError)?;
    io::stdout().write_all(&reply).map_err(broken)
}
