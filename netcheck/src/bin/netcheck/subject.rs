//! Gloam as the harness's subject, and the options that describe it.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use gloam_play::options::{BotArgs, ContentArgs, MatchArgs, NetArgs, RunArgs};
use gloam_play::{BotKind, Bots, Gloam, PlayError};
use gloam_sim::{ClassKind, Content, MatchOptions};
use netcheck::{Peers, Subject};
use rollback::Driver;
use rollback::limits::SEATS;

/// Which match the bots play.
#[derive(Args, Clone, Default)]
pub struct GameArgs {
    #[command(flatten)]
    pub options: MatchArgs,
    #[command(flatten)]
    pub content: ContentArgs,
    #[command(flatten)]
    pub bot: BotArgs,
}

/// A match of several machines.
#[derive(Args, Clone)]
pub struct GroupArgs {
    /// Each machine's seats, as in 2+1+1; a machine with 0 watches [default: 1+1 in bot-walk, and
    /// picked by the seed in soak]
    #[arg(long, value_name = "A+B")]
    pub peers: Option<Peers>,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub net: NetArgs,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Clone)]
pub struct GloamSubject {
    pub content: Arc<Content>,
    args: GameArgs,
}

impl GloamSubject {
    /// The subject for matches of up to `players`.
    pub fn new(args: &GameArgs, players: usize) -> Result<Self, PlayError> {
        let content = args.content.load()?;
        args.content.classes(&content, players, 0)?;
        Ok(Self { content, args: args.clone() })
    }
}

impl Subject for GloamSubject {
    type Game = Gloam;

    fn context(&self, _: usize) -> Arc<Content> {
        self.content.clone()
    }

    fn setup(&self, seed: u64) -> MatchOptions {
        MatchOptions { seed, ..self.args.options.options(seed) }
    }

    fn arrival(&self, seed: u64, player: usize) -> ClassKind {
        let classes = self.args.content.classes(&self.content, SEATS, (seed % 60) as usize);
        classes.expect("they were checked")[player % SEATS]
    }

    fn driver(&self, _: u64) -> Box<dyn Driver<Gloam>> {
        Box::new(Bots::new(self.args.bot.kind().unwrap_or(BotKind::Walker)))
    }
}

/// A command line under construction.
#[derive(Clone)]
pub struct Words(pub Vec<String>);

impl Words {
    pub fn new(subcommand: &str) -> Self {
        Self(vec![subcommand.to_owned()])
    }

    pub fn flag(mut self, name: &str, is_set: bool) -> Self {
        self.0.extend(is_set.then(|| format!("--{name}")));
        self
    }

    pub fn option(mut self, name: &str, value: Option<impl ToString>) -> Self {
        self.0.extend(value.into_iter().flat_map(|value| [format!("--{name}"), value.to_string()]));
        self
    }

    /// An option whose path still holds in another working directory.
    pub fn path(self, name: &str, path: Option<&Path>) -> Self {
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        self.option(name, path.as_ref().map(|path| path.display()))
    }

    /// What only a host is told, but for the seed.
    pub fn hosting(self, options: &MatchArgs) -> Self {
        self.option("floor", options.floor).flag("god", options.god)
    }

    /// What every machine is told, but for its classes.
    pub fn playing(self, game: &GameArgs) -> Self {
        self.path("content", game.content.content.as_deref()).flag("monkey", game.bot.monkey)
    }

    pub fn classes(self, names: &[String]) -> Self {
        self.option("class", (!names.is_empty()).then(|| names.join(",")))
    }

    pub fn network(self, net: &NetArgs) -> Self {
        (self.option("net-latency", Some(net.net_latency).filter(|&ms| ms > 0)))
            .option("net-jitter", Some(net.net_jitter).filter(|&ms| ms > 0))
            .option("net-loss", Some(net.net_loss).filter(|&percent| percent > 0.0))
            .option("input-delay", net.input_delay)
            .option("drop-after", net.drop_after)
    }
}
