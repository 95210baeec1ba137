//! Gloam as the harness's subject, and the options that describe it.

use std::sync::Arc;

use clap::Args;
use gloam_play::options::{BotArgs, ChairArgs, ContentArgs, MatchArgs, NetArgs, RunArgs};
use gloam_play::{Arrival, Crew, Gloam, Pilot, PlayError};
use gloam_sim::{ClassKind, Content, Layout, Life, MatchOptions, Mode, Setup, State, recruit};
use netcheck::{Peers, Subject};
use rollback::limits::{LOCAL_SEATS, SEATS};
use rollback::{Driver, Frame};

/// How long a sync test or a soaked match is when nothing says otherwise: one minute.
pub const USUAL_FRAMES: Frame = 3_600;

/// Which match the bots play.
#[derive(Args, Clone, Default)]
pub struct GameArgs {
    #[command(flatten)]
    pub options: MatchArgs,
    #[command(flatten)]
    pub content: ContentArgs,
    #[command(flatten)]
    pub bot: BotArgs,
    #[command(flatten)]
    pub chair: ChairArgs,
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
    /// Whether each seed picks one layout for all its floors.
    pub draws_layouts: bool,
    options: MatchOptions,
    args: GameArgs,
}

impl GloamSubject {
    /// The subject for matches of up to `players`.
    pub fn new(args: &GameArgs, players: usize) -> Result<Self, PlayError> {
        let content = args.content.load()?;
        args.content.classes(&content, players, 0)?;
        let options = args.chair.options(&args.options, 0, &content)?;
        Ok(Self { content, draws_layouts: false, options, args: args.clone() })
    }

    /// The same bots in a Siege that keeps so many monsters alive.
    pub fn with_horde(&self, horde: u16) -> Self {
        let options = MatchOptions { mode: Mode::Siege, horde, ..MatchOptions::default() };
        Self { options, ..self.clone() }
    }

    /// The class of a player, who is counted across machines.
    pub fn class(&self, seed: u64, player: usize) -> ClassKind {
        let classes = self.args.content.classes(&self.content, SEATS, (seed % 60) as usize);
        classes.expect("they were checked")[player % SEATS]
    }
}

/// The layout that a seed picks. Any seven seeds in a row cover them all.
pub fn drawn_layout(seed: u64) -> Layout {
    Layout::ALL[(seed % Layout::ALL.len() as u64) as usize]
}

impl Subject for GloamSubject {
    type Game = Gloam;

    fn context(&self, _: usize) -> Arc<Content> {
        self.content.clone()
    }

    fn setup(&self, seed: u64) -> MatchOptions {
        let layout = self.draws_layouts.then(|| drawn_layout(seed)).or(self.options.layout);
        MatchOptions { seed, layout, ..self.options.clone() }
    }

    /// Every other player brings a whole hero, as a profile does, who is just like a guest.
    /// With `--master` the first claims the chair, and the fifth is a rival for it.
    fn arrival(&self, seed: u64, player: usize) -> Arrival {
        let class = self.class(seed, player);
        if self.args.chair.master && player.is_multiple_of(LOCAL_SEATS) {
            return Arrival::Master(class);
        }
        if player.is_multiple_of(2) {
            return Arrival::Guest(class);
        }
        let setup = Setup::new(Content::clone(&self.content), self.setup(seed));
        let life = Life { hero: player as u64, sitting: 0 };
        Arrival::kept(life, &recruit(&setup, &State::new(&setup), class))
    }

    fn driver(&self, _: u64) -> Box<dyn Driver<Gloam>> {
        Box::new(Crew::of(self.args.bot.kind().unwrap_or(Pilot::Walker)))
    }
}
