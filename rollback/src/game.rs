//! What a game tells this crate about itself.

use std::fmt::{self, Debug, Display};
use std::hash::Hash;

use bytemuck::Pod;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::limits::SEATS;

/// A match frame: the state after this many ticks. Tick `n` leads from frame `n` to `n + 1`.
pub type Frame = u32;

/// A deterministic game.
///
/// A value of this type holds the match's setup and any caches. Everything that a tick may change
/// and a later tick may read belongs in [`Game::State`].
pub trait Game: Sized + Send + Sync + 'static {
    /// What each machine brings by itself, such as the content it has installed.
    type Context: Clone + Send + Sync + 'static;
    /// What the host chooses. It is sent to joiners and recorded.
    type Setup: Serialize + DeserializeOwned + Clone + Send + Sync + 'static;
    /// All gameplay state. Reports take their field names from its `Serialize` implementation.
    type State: Pod + Serialize + Send + Sync;
    /// One seat's input for one tick, of at most 16 bytes. All zeroes means "absent", and every
    /// bit pattern must be safe.
    type Input: Pod + Send + Sync;
    /// What a player brings to a seat, such as a class.
    type Arrival: Serialize + DeserializeOwned + Clone + Send + Sync + 'static;
    /// Something a tick reports for sound and feedback.
    type Event: Clone + Send + Sync + 'static;

    /// The names of the parts of a tick, in order.
    const PHASES: &'static [&'static str];
    /// Figures that show that a match was really played. At most [`GAUGES`](crate::limits::GAUGES).
    const GAUGES: &'static [Gauge<Self::State>] = &[];

    /// The identity of these rules. Peers play together only if their builds match.
    fn build(context: &Self::Context) -> Build;

    /// Prepares to simulate a match, or says what is wrong with its setup.
    fn new(context: &Self::Context, setup: &Self::Setup) -> Result<Self, String>;

    /// The state at frame 0, before anyone has a seat.
    fn initial_state(&self) -> Box<Self::State>;

    /// Runs one of [`Game::PHASES`]. A tick runs each once, in order.
    fn run_phase(&mut self, phase: usize, state: &mut Self::State, tick: &Tick<Self>);

    /// Appends the bytes that stand for a state. They are what is kept, hashed and sent.
    fn save(state: &Self::State, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(bytemuck::bytes_of(state));
    }

    /// The reverse of [`Game::save`]. It must refuse, not panic, whatever the bytes are.
    fn load(state: &mut Self::State, bytes: &[u8]) -> Result<(), String> {
        let room = bytemuck::bytes_of_mut(state);
        if room.len() != bytes.len() {
            return Err(format!("a state has {} bytes, not {}", room.len(), bytes.len()));
        }
        room.copy_from_slice(bytes);
        Ok(())
    }

    /// Says whether a state from another machine or a file is safe to simulate.
    fn check(&self, _state: &Self::State) -> Result<(), String> {
        Ok(())
    }

    /// Forgets everything that can be worked out again. It must change no checksum.
    fn clear_caches(&mut self) {}

    /// What happened in the latest tick.
    fn events(&self) -> &[Self::Event] {
        &[]
    }

    /// What is alike in two events that are one happening, seen in two simulations of about the
    /// same time. By default all are alike, so a resimulation cues only those beyond the last's.
    fn event_id(_event: &Self::Event) -> impl Hash {}

    /// Where a seat's player is, to measure how far rollbacks move them.
    fn position(_state: &Self::State, _seat: Seat) -> Option<[f32; 2]> {
        None
    }

    /// A plan of the level and who stands where, for desync reports.
    fn map(&self, _state: &Self::State) -> Map {
        Map::default()
    }
}

/// Everything from outside that one tick reads.
pub struct Tick<G: Game> {
    /// Each seat's input. An empty seat's is all zeroes.
    pub inputs: [G::Input; SEATS],
    /// Who takes or leaves a seat on this tick, in order.
    pub roster: Vec<RosterEvent<G::Arrival>>,
}

/// One of a match's places for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SEATS as u8).map(Self)
    }

    /// The seat's place in an array of [`SEATS`].
    pub fn index(self) -> usize {
        usize::from(self.0) % SEATS
    }
}

/// A change of who plays. Every peer applies it on the same tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RosterEvent<Arrival> {
    /// A player takes a seat.
    Join {
        /// The seat.
        seat: Seat,
        /// What they bring.
        arrival: Arrival,
        /// Whether they were the last to hold this seat, and should get back what it had.
        returning: bool,
    },
    /// A player gives up a seat.
    Leave {
        /// The seat.
        seat: Seat,
    },
}

/// Which rules and content a program has. Platform and profile are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    /// A name for people, such as `gloam 0.1.0`. It is not compared.
    pub name: String,
    /// A hash of the rules' source.
    pub rules: u64,
    /// A hash of the content's values.
    pub content: u64,
}

impl Build {
    /// What keeps two builds from simulating alike, if anything does.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        match (self.rules == other.rules, self.content == other.content) {
            (true, true) => None,
            (true, false) => Some("content"),
            (false, true) => Some("rules"),
            (false, false) => Some("rules and content"),
        }
    }
}

impl Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = crate::text::printable(&self.name, crate::limits::NAME_CHARS);
        write!(f, "{name} (rules {:016x}, content {:016x})", self.rules, self.content)
    }
}

/// A figure read from each confirmed state, for reports.
pub struct Gauge<State> {
    /// Its key in the JSON report.
    pub name: &'static str,
    /// How the frames' readings become one figure.
    pub kind: GaugeKind,
    /// Reads it.
    pub read: fn(&State) -> u64,
}

/// How a [`Gauge`]'s readings are summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaugeKind {
    /// A running total: the last reading of a match, added up over matches.
    Total,
    /// A total that has to be above zero for a long run to count as played.
    Proof,
    /// The greatest reading.
    Peak,
    /// Whether any reading was above zero.
    Flag,
    /// The mean over frames.
    Mean,
}

/// A plan of a level seen from above, in any unit, with y pointing up the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// The ground that can be walked on, as `[x, y, width, height]`.
    pub ground: Vec<[f32; 4]>,
    /// Each actor's field path, such as `monsters[17]`, and where it stands.
    pub actors: Vec<(String, [f32; 2])>,
}
