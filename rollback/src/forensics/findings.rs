//! What one machine knows about a desync. It is the last record of a bundle.

use serde::{Deserialize, Serialize};

use super::fields::{self, Field};
use super::{Diff, Fault};
use crate::{Build, Frame, Game, Map, PLANTED_PHASE};

/// Spelling out a larger state whole would hold up the match.
const SPELLED_BYTES: usize = 96 * 1024;
/// How many of the bytes that differ are spelled out of such a state.
const DIFFERING_BYTES: usize = 4_096;

/// One simulation's account of the frame that diverged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Testimony {
    /// Who or what simulated it, such as `peer 2` or `the first run`.
    pub label: String,
    /// The peer's number, in join order.
    pub peer: Option<u32>,
    /// Its rules and content.
    pub build: Build,
    /// Its processor, system and profile.
    pub platform: String,
    /// The fault planted in it, if any.
    pub fault: Option<Fault>,
    /// The state that it really came to.
    pub state: Vec<u8>,
    /// The checksum after each phase, from a run that ended in that very state.
    pub trace: Option<Vec<u64>>,
}

/// A testimony with its state spelled out, so that any build can read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// The account itself.
    pub testimony: Testimony,
    /// Every field of its state, unless the findings [are abridged](Findings::is_abridged).
    pub fields: Vec<Field>,
    /// Where everyone stood in it.
    pub map: Map,
}

/// The first frame on which two simulations differed, and what each had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// The frame.
    pub frame: Frame,
    /// Whether the frame before it is known to have been alike.
    pub is_first: bool,
    /// The peer that a majority outvoted.
    pub odd_peer: Option<u32>,
    /// How many seats each machine had, in join order. It is empty if one machine found the desync
    /// by itself.
    pub machines: Vec<u8>,
    /// The name of each step of a trace.
    pub phases: Vec<String>,
    /// The state of the frame before.
    pub agreed: Option<Vec<u8>>,
    /// This machine's side, and then the other, as far as they could be had.
    pub sides: Vec<Side>,
    /// A shell command that repeats it.
    pub repro: String,
}

fn is_large(testimony: &Testimony) -> bool {
    testimony.state.len() > SPELLED_BYTES
}

impl Findings {
    /// The findings for a frame, from this machine's testimony and another.
    pub fn new<G: Game>(
        game: &G,
        frame: Frame,
        agreed: Option<Vec<u8>>,
        testimonies: impl IntoIterator<Item = Testimony>,
    ) -> Self {
        let load = |testimony: Testimony| {
            let mut state = bytemuck::zeroed_box::<G::State>();
            G::load(&mut state, &testimony.state).ok().map(|()| (testimony, state))
        };
        let (testimonies, states): (Vec<_>, Vec<_>) =
            testimonies.into_iter().map_while(load).unzip();
        let is_abridged = testimonies.iter().any(is_large);
        let pairs = states.iter().zip(states.iter().rev());
        let sides = testimonies.into_iter().zip(pairs).map(|(testimony, (state, other))| {
            let fields = match is_abridged {
                true => fields::list_differing(&**state, other, DIFFERING_BYTES),
                false => fields::list(&**state),
            };
            Side { testimony, fields, map: game.map(state) }
        });
        let phases = G::PHASES.iter().chain([&PLANTED_PHASE]);
        Self {
            frame,
            is_first: true,
            odd_peer: None,
            machines: Vec::new(),
            phases: phases.map(|&name| name.to_owned()).collect(),
            agreed,
            sides: sides.collect(),
            repro: String::new(),
        }
    }

    /// Whether the states are so large that the sides list only the first fields that differ.
    pub fn is_abridged(&self) -> bool {
        self.sides.iter().any(|side| is_large(&side.testimony))
    }

    /// How the two sides differ.
    pub fn diff(&self) -> Diff {
        Diff::new(self, self.sides.first().zip(self.sides.get(1)))
    }

    /// The fault that was planted on either side.
    pub fn fault(&self) -> Option<&Fault> {
        self.sides.iter().find_map(|side| side.testimony.fault.as_ref())
    }
}

/// What this program runs on.
pub(crate) fn platform() -> String {
    let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
    format!("{} {} {profile}", std::env::consts::ARCH, std::env::consts::OS)
}
