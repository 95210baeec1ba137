//! How a match is to be run on one machine.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use crate::forensics::Fault;
use crate::replay::Tape;
use crate::transport::{Offline, Transport};
use crate::{Frame, Game, Identity, RawTick, Seat, SyncTest};

/// Everything about one machine's part in a match. Start from [`Config::new`].
pub struct Config<G: Game> {
    /// What this machine brings by itself.
    pub context: G::Context,
    /// Whether it opens the match or joins one.
    pub role: Role<G>,
    /// How it reaches the others.
    pub transport: Box<dyn Transport>,
    /// Who it is.
    pub identity: Identity,
    /// What the others call it. An empty name stands for `peer N`.
    pub name: String,
    /// What each local player brings. With none, the machine watches.
    pub seats: Vec<G::Arrival>,
    /// Where their inputs come from.
    pub driver: Box<dyn Driver<G>>,
    /// Seeds the protocol's choices, so that a simulated machine repeats exactly.
    pub seed: u64,
    /// How it plays.
    pub options: Options,
    /// Gets a line `FRAME HEX` for each confirmed frame.
    pub checksums: Option<Box<dyn Write + Send + Sync>>,
    /// Gets the recording. With none, it is kept in memory.
    pub tape: Option<Box<dyn Tape>>,
    /// Tests the game as it is played.
    pub synctest: Option<SyncTest>,
    /// Rewrites each tick before the game gets it, alike on every machine. It lets a recording be
    /// played again by another set of machines.
    pub script: Option<Script>,
}

/// Is given a frame, and the tick that leads to it.
pub type Script = Arc<dyn Fn(Frame, &mut RawTick) + Send + Sync>;

/// The plain values of a [`Config`].
#[derive(Clone, Debug)]
pub struct Options {
    /// The last frame that is reported. Once all have compared it, the machine leaves.
    pub frames: Option<Frame>,
    /// Plays on past `frames`, until [`Match::finish`](super::Match::finish).
    pub holds_on: bool,
    /// A fixed input delay in frames, in place of one that follows the round trip.
    pub input_delay: Option<u32>,
    /// How long a player may be silent before the others play on without it.
    pub patience: Duration,
    /// Whether to keep events for [`Match::take_cues`](super::Match::take_cues) and
    /// [`Match::take_confirmed`](super::Match::take_confirmed).
    pub cues: bool,
    /// A desync to make on this machine.
    pub fault: Option<Fault>,
}

/// A machine's part at the start.
pub enum Role<G: Game> {
    /// It opens a match, and begins it when `wait_for` machines are ready, itself included.
    Host {
        /// What is to be played.
        setup: G::Setup,
        /// How many machines the lobby waits for.
        wait_for: u8,
        /// A frame and its saved state to go on from, in place of frame 0.
        resume: Option<(Frame, Vec<u8>)>,
    },
    /// It joins the match that it finds in the transport's room.
    Join,
}

/// The source of a machine's inputs: people, or bots.
pub trait Driver<G: Game>: Send + Sync + 'static {
    /// One local player's input. It is asked for once for each tick, in order, and never again.
    fn input(&mut self, turn: Turn<G>) -> G::Input;
}

/// A request for one input.
pub struct Turn<'a, G: Game> {
    /// The game.
    pub game: &'a G,
    /// The latest state, which may be a prediction.
    pub state: &'a G::State,
    /// Which of this machine's players is asked.
    pub local: usize,
    /// The seat that they hold.
    pub seat: Seat,
    /// The tick that the input is for.
    pub tick: Frame,
    /// Whether they have only now taken the seat, or taken it again.
    pub is_first: bool,
}

impl<G: Game, F: FnMut(Turn<G>) -> G::Input + Send + Sync + 'static> Driver<G> for F {
    fn input(&mut self, turn: Turn<G>) -> G::Input {
        self(turn)
    }
}

impl<G: Game> Config<G> {
    /// An offline machine with no seats and a new identity.
    pub fn new(context: G::Context, role: Role<G>, driver: Box<dyn Driver<G>>) -> Self {
        Self {
            context,
            role,
            transport: Box::new(Offline),
            identity: Identity::random(),
            name: String::new(),
            seats: Vec::new(),
            driver,
            seed: u64::from_le_bytes(crate::entropy()),
            options: Options::default(),
            checksums: None,
            tape: None,
            synctest: None,
            script: None,
        }
    }
}

impl<G: Game> Role<G> {
    /// Opens a match from frame 0.
    pub fn host(setup: G::Setup, wait_for: u8) -> Self {
        Self::Host { setup, wait_for, resume: None }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            frames: None,
            holds_on: false,
            input_delay: None,
            patience: Duration::from_secs(1),
            cues: false,
            fault: None,
        }
    }
}
