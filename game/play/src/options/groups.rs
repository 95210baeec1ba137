//! The groups of options. Each is defined here once, and means the same in every program.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, value_parser};
use gloam_options::MatchArgs;
use gloam_sim::{ClassKind, Content, MatchOptions, Mode};
use rollback::forensics::Fault;
use rollback::limits::{INPUT_DELAY_FRAMES, LOCAL_SEATS, MEMBERS};
use rollback::transport::Conditions;
use rollback::transport::webrtc::{IceServer, Room, SignalUrl};
use rollback::{Frame, Options, SyncTest};

use crate::{Pilot, PlayError, files};

/// The longest run: over half a year of play.
const LAST_FRAME: i64 = 1_000_000_000;

/// What is played, on a machine that keeps saves.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Match")]
pub struct ResumeArgs {
    /// Goes on with the run that was saved last
    #[arg(long, conflicts_with_all = ["MatchArgs", "master"])]
    pub resume: bool,
}

/// What each machine chooses for itself.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Match")]
pub struct ContentArgs {
    /// Each player's class, in order [default: one of each]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub class: Vec<String>,
    /// Reads the tables from this folder, in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    pub content: Option<PathBuf>,
}

impl ContentArgs {
    /// The tables.
    pub fn load(&self) -> Result<Arc<Content>, PlayError> {
        let content =
            self.content.as_deref().map_or_else(gloam_content::embedded, gloam_content::from_dir);
        content.map(Arc::new).map_err(|cause| PlayError(cause.to_string()))
    }

    /// A class for each of `players`: those named, in turn, or else all in turn from the `first`.
    pub fn classes(
        &self,
        content: &Content,
        players: usize,
        first: usize,
    ) -> Result<Vec<ClassKind>, PlayError> {
        Ok(gloam_options::party(content, &self.class, players, first)?)
    }
}

/// Who leads the monsters.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Seats")]
pub struct ChairArgs {
    /// The first player is Siege's Dungeon Master, or a hero if another player is
    #[arg(long)]
    pub master: bool,
}

impl ChairArgs {
    /// The options of a match that this machine opens. With a Master it is a Siege.
    pub fn options(
        &self,
        game: &MatchArgs,
        seed: u64,
        content: &Content,
    ) -> Result<MatchOptions, PlayError> {
        let mode = game.mode.or(self.master.then_some(Mode::Siege));
        let options = MatchArgs { mode, ..game.clone() }.options(seed, content)?;
        if self.master {
            gloam_options::require_mode("--master", Mode::Siege, options.mode)?;
        }
        Ok(options)
    }
}

/// Who sits at this machine.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Seats")]
pub struct SeatArgs {
    /// Players on this machine [default: one for each --class or --profile, or 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=LOCAL_SEATS as i64))]
    pub players: Option<u8>,
    /// Each player's profile, in order, made if it is new. It plays its last hero, or its last of
    /// the --class [default: guests]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub profile: Vec<String>,
    /// Bots that take further seats on this machine, and follow the players
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..LOCAL_SEATS as i64))]
    pub companions: u8,
    /// Watches, and takes no seat
    #[arg(long, conflicts_with_all = ["players", "class", "profile", "companions", "master"])]
    pub spectate: bool,
    /// What the others call this machine
    #[arg(long)]
    pub name: Option<String>,
    #[command(flatten)]
    #[expect(missing_docs, reason = "clap would take a group's comment for the command's")]
    pub chair: ChairArgs,
}

/// Who plays.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Who plays")]
pub struct BotArgs {
    /// A seeded probe that walks, fights and goes down [default in netcheck]
    #[arg(long)]
    pub bot_walk: bool,
    /// The bot that plays to win
    #[arg(long, conflicts_with = "bot_walk")]
    pub autoplay: bool,
    /// Random input
    #[arg(long, conflicts_with_all = ["bot_walk", "autoplay"])]
    pub monkey: bool,
}

impl BotArgs {
    /// The bot that was asked for.
    pub fn kind(&self) -> Option<Pilot> {
        let asked = [
            (self.bot_walk, Pilot::Walker),
            (self.autoplay, Pilot::Autoplay),
            (self.monkey, Pilot::Monkey),
        ];
        asked.into_iter().find_map(|(is_asked, pilot)| is_asked.then_some(pilot))
    }
}

/// Where a host is found.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Hosting")]
pub struct RoomArgs {
    /// Where the signalling server listens [default: 0.0.0.0:3536, or any free port]
    #[arg(long, value_name = "IP:PORT")]
    pub listen: Option<SocketAddr>,
    /// The room's name, which is all that a joiner has to know [default: a random secret]
    #[arg(long, value_name = "NAME")]
    pub room: Option<Room>,
    /// Begins when this many machines are there and ready, the host included [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MEMBERS as i64))]
    pub wait_for: Option<u8>,
    /// Uses this matchbox_server in place of an embedded one
    #[arg(long, value_name = "URL", conflicts_with = "listen")]
    pub signal: Option<SignalUrl>,
    /// Also serves the browser's build from this folder, and shows a link that joins the match
    #[arg(long, value_name = "DIR", conflicts_with = "signal")]
    pub web: Option<PathBuf>,
}

/// How to get through NAT.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Network")]
pub struct IceArgs {
    /// stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT; may be repeated
    #[arg(long, value_name = "URL")]
    pub ice: Vec<IceServer>,
}

/// A bad network, and how to play on one.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Network")]
pub struct NetArgs {
    /// Delays everything that a peer sends
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = value_parser!(u32).range(..=5_000))]
    pub net_latency: u32,
    /// Adds a uniform 0 to MS to that
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = value_parser!(u32).range(..=5_000))]
    pub net_jitter: u32,
    /// Drops this share of datagrams, and delays as many reliable messages
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = percent)]
    pub net_loss: f32,
    /// Holds local input back by this many frames [default: follows the round trip]
    #[arg(long, value_name = "FRAMES", value_parser = value_parser!(u32).range(..=i64::from(INPUT_DELAY_FRAMES)))]
    pub input_delay: Option<u32>,
    /// Plays on without a player who has been silent this long [default: 1000]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(200..=600_000))]
    pub drop_after: Option<u64>,
}

impl NetArgs {
    /// The faults to lay over what a peer sends.
    pub fn conditions(&self) -> Conditions {
        let Self { net_latency: latency_ms, net_jitter: jitter_ms, net_loss: loss_percent, .. } =
            *self;
        Conditions { latency_ms, jitter_ms, loss_percent, ..Conditions::default() }
    }

    /// `options` with the input delay and the patience that were asked for.
    pub fn tune(&self, options: Options) -> Options {
        let patience = self.drop_after.map_or(options.patience, Duration::from_millis);
        Options { input_delay: self.input_delay, patience, ..options }
    }
}

/// How long a run is, and what it leaves behind.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Run")]
pub struct RunArgs {
    /// Stops once frame N, the state after N ticks, is confirmed
    #[arg(long, value_name = "N", value_parser = value_parser!(Frame).range(1..=LAST_FRAME))]
    pub frames: Option<Frame>,
    /// Bounds any wait, in seconds
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Flips the lowest bit of a field in that frame; `netcheck fields` lists the paths
    #[arg(long, value_name = "PATH@FRAME")]
    pub inject: Option<Fault>,
    /// Writes a line FRAME HEX for each confirmed frame
    #[arg(long, value_name = "FILE")]
    pub checksums: Option<PathBuf>,
    /// Records the match to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The folder for desync bundles and pages
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Prints the report as one JSON object, and nothing else on stdout
    #[arg(long)]
    pub json: bool,
}

impl RunArgs {
    /// Makes the files that a run writes only at its end, so that a bad path is found at once.
    pub fn create_files(&self) -> Result<(), PlayError> {
        self.checksums.iter().chain(&self.record).try_for_each(|path| files::write(path, b""))
    }

    /// The options of a run that ends at `--frames`, or else at `usual_frames`.
    pub fn options(&self, usual_frames: Option<Frame>) -> Result<Options, PlayError> {
        let frames = self.frames.or(usual_frames);
        match self.inject.as_ref().zip(frames) {
            Some((fault, last)) if fault.frame > last => {
                Err(PlayError(format!("cannot inject {fault}: the run ends at frame {last}")))
            }
            _ => Ok(Options { frames, fault: self.inject.clone(), ..Options::default() }),
        }
    }
}

/// How hard a sync test rolls back.
#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Sync test")]
pub struct SyncTestArgs {
    /// The deepest rollback, in frames
    #[arg(long, value_name = "D", default_value_t = 8, value_parser = value_parser!(u32).range(2..=i64::from(SyncTest::MAX_DISTANCE)))]
    pub distance: u32,
    /// Runs only GGRS's own sync test, which cannot see a fault that every simulation makes
    #[arg(long, conflicts_with = "inject")]
    pub plain: bool,
}

impl SyncTestArgs {
    /// The test, with no fresh process.
    pub fn test(&self) -> SyncTest {
        SyncTest { distance: self.distance, plain: self.plain, fresh_process: None }
    }
}

fn percent(text: &str) -> Result<f32, &'static str> {
    let share = text.trim_end_matches('%').parse().ok();
    share.filter(|share| (0.0..=100.0).contains(share)).ok_or("give a number from 0 to 100")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0")
}
