//! A game and its state, stepped in a plain loop.

use crate::forensics::{Fault, Testimony, fields, platform};
use crate::limits::GAUGES;
use crate::{Build, Frame, Game, RawTick, checksum};

/// The name of the step, after the last phase, in which a planted [`Fault`] is made.
pub const PLANTED_PHASE: &str = "inject";

/// One instance of a game with its state. Matches, replays and checks all step it alike.
pub struct Simulation<G: Game> {
    game: G,
    state: Box<G::State>,
    fault: Option<Fault>,
    /// Why the fault could not be made, the last time that its frame was simulated.
    fault_error: Option<String>,
    scratch: Vec<u8>,
}

impl<G: Game> Simulation<G> {
    /// A simulation at frame 0.
    pub fn new(context: &G::Context, setup: &G::Setup) -> Result<Self, String> {
        let game = G::new(context, setup)?;
        let state = game.initial_state();
        Ok(Self { game, state, fault: None, fault_error: None, scratch: Vec::new() })
    }

    /// The same, for a setup that has come from another machine.
    pub(crate) fn from_encoded(context: &G::Context, setup: &[u8]) -> Result<Self, String> {
        let setup = postcard::from_bytes(setup).map_err(|_| "the match's setup cannot be read")?;
        Self::new(context, &setup)
    }

    /// Makes `fault` on every simulation of its frame.
    pub fn plant(&mut self, fault: Option<Fault>) {
        self.fault = fault;
    }

    /// The game's rules and setup.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The state.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// Runs the tick that leads to `frame`.
    pub fn step(&mut self, frame: Frame, tick: &RawTick) {
        self.run(frame, tick, |_| {});
    }

    /// The same, returning the checksum after each phase and after any planted fault.
    pub fn step_traced(&mut self, frame: Frame, tick: &RawTick) -> Vec<u64> {
        let mut trace = Vec::with_capacity(G::PHASES.len() + 1);
        self.run(frame, tick, |simulation| trace.push(simulation.checksum()));
        trace
    }

    fn run(&mut self, frame: Frame, tick: &RawTick, mut after_phase: impl FnMut(&mut Self)) {
        let tick = tick.typed();
        for phase in 0..G::PHASES.len() {
            self.game.run_phase(phase, &mut self.state, &tick);
            after_phase(self);
        }
        if let Some(fault) = self.fault.as_ref().filter(|fault| fault.frame == frame) {
            self.fault_error = fields::flip(&mut *self.state, &fault.path).err();
        }
        after_phase(self);
    }

    /// The state's checksum.
    pub fn checksum(&mut self) -> u64 {
        self.scratch.clear();
        G::save(&self.state, &mut self.scratch);
        checksum(&self.scratch)
    }

    /// The state's bytes.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        G::save(&self.state, &mut bytes);
        bytes
    }

    /// Goes back to a state that this program saved.
    pub fn restore(&mut self, bytes: &[u8]) {
        G::load(&mut self.state, bytes).expect("a game can load what it has saved");
    }

    /// Takes a state from another machine or a file. After an error, restore another before use.
    pub fn admit(&mut self, bytes: &[u8]) -> Result<(), String> {
        G::load(&mut self.state, bytes)?;
        self.game.check(&self.state)
    }

    /// Has the game forget what it can work out again.
    pub fn clear_caches(&mut self) {
        self.game.clear_caches();
    }

    /// The readings of [`Game::GAUGES`].
    pub fn gauges(&self) -> [u64; GAUGES] {
        const { assert!(G::GAUGES.len() <= GAUGES, "a game has too many gauges") };
        std::array::from_fn(|index| G::GAUGES.get(index).map_or(0, |it| (it.read)(&self.state)))
    }

    /// Why the planted fault was not made, once `confirmed` has reached its frame.
    pub(crate) fn fault_error(&self, confirmed: Frame) -> Option<String> {
        let (fault, error) = self.fault.as_ref().zip(self.fault_error.as_ref())?;
        (fault.frame <= confirmed).then(|| format!("cannot inject {fault}: {error}"))
    }

    /// An account of the state in hand, as this program and platform came to it.
    pub(crate) fn testimony(&self, label: &str, build: &Build, trace: Vec<u64>) -> Testimony {
        Testimony {
            label: label.to_owned(),
            peer: None,
            build: build.clone(),
            platform: platform(),
            fault: self.fault.clone(),
            state: self.save(),
            trace: Some(trace),
        }
    }
}
