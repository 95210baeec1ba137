//! A sync test that checks what GGRS's own cannot.
//!
//! GGRS's rolls back by a fixed depth, never mispredicts, and never checksums a frame's first run.
//! This one keeps the checksum after every phase of each first run, and then tries to get another:
//! in a second instance of the game, after rollbacks of random depth, after wrong predictions,
//! with caches cleared, and in a fresh process.

use std::collections::VecDeque;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::forensics::{Findings, Testimony};
use crate::raw::{RawRosterEvent, encode};
use crate::{Build, Frame, Game, RawInput, RawTick, Simulation, limits::SEATS};

/// How many frames a fresh process simulates from one snapshot.
const LEG_FRAMES: Frame = 600;
/// Caches are cleared on one frame in this many, which leaves them time to go stale.
const CLEARING_ODDS: u32 = 24;

/// Passes a question to [`answer`] in a new process, and returns its reply.
pub type FreshProcess = Box<dyn FnMut(&[u8]) -> Result<Vec<u8>, String> + Send + Sync>;

/// How a match is tested as it is played. It must have no other machines in it.
pub struct SyncTest {
    /// The deepest rollback, from 2 to [`SyncTest::MAX_DISTANCE`].
    pub distance: u32,
    /// Whether to run GGRS's own sync test and no more.
    pub plain: bool,
    /// How to reach a fresh process, if there is a way.
    pub fresh_process: Option<FreshProcess>,
}

impl SyncTest {
    /// The greatest distance.
    pub const MAX_DISTANCE: u32 = 60;
}

/// Why an audit stopped.
pub(crate) enum Objection {
    Desync(Box<Findings>),
    /// The fresh process could not be asked.
    Broken(String),
}

pub(crate) struct Auditor<G: Game> {
    test: SyncTest,
    last_frame: Option<Frame>,
    build: Build,
    setup: Vec<u8>,
    rng: Rng,
    second: Simulation<G>,
    /// First runs, oldest first. The oldest is only a state to start from.
    runs: VecDeque<FirstRun>,
}

struct FirstRun {
    frame: Frame,
    tick: RawTick,
    testimony: Testimony,
}

/// What a fresh process is asked to simulate, with the trace that each tick should leave.
#[derive(Serialize, Deserialize)]
struct Leg {
    setup: Vec<u8>,
    frame: Frame,
    state: Vec<u8>,
    ticks: Vec<([RawInput; SEATS], Vec<RawRosterEvent>, Vec<u64>)>,
}

impl<G: Game> Auditor<G> {
    pub fn new(
        test: SyncTest,
        context: &G::Context,
        setup: &[u8],
        last_frame: Option<Frame>,
    ) -> Result<Self, String> {
        Ok(Self {
            test,
            last_frame,
            build: G::build(context),
            setup: setup.to_vec(),
            rng: Rng::with_seed(crate::checksum(setup)),
            second: Simulation::from_encoded(context, setup)?,
            runs: VecDeque::new(),
        })
    }

    /// Simulates `frame` for the first time, and then tests it. `live` is left at that frame.
    pub fn first_run(
        &mut self,
        live: &mut Simulation<G>,
        frame: Frame,
        tick: RawTick,
    ) -> Result<(), Objection> {
        if self.runs.is_empty() {
            let testimony = live.testimony("", &self.build, Vec::new());
            self.runs.push_back(FirstRun { frame: frame - 1, tick: RawTick::default(), testimony });
        }
        let trace = live.step_traced(frame, &tick);
        let testimony = live.testimony("the first run", &self.build, trace);
        self.runs.push_back(FirstRun { frame, tick, testimony });
        self.runs.drain(..self.runs.len().saturating_sub(LEG_FRAMES as usize + 1));
        let tested = self.test(live, frame);
        live.restore(&self.runs[self.runs.len() - 1].testimony.state);
        tested
    }

    fn test(&mut self, live: &mut Simulation<G>, frame: Frame) -> Result<(), Objection> {
        if self.rng.u32(..CLEARING_ODDS) == 0 {
            self.second.clear_caches();
        }
        rerun(&self.runs, 1, &mut self.second, "a second instance of the game", &self.build)?;
        let depth = self.rng.usize(1..=(self.test.distance as usize).min(self.runs.len() - 1));
        let mut label = format!("a rollback of {depth} frames");
        if self.rng.bool() {
            self.mispredict(live, depth);
            label += " after a wrong prediction";
        }
        if self.rng.u32(..CLEARING_ODDS) == 0 {
            live.clear_caches();
            label += " with caches cleared";
        }
        rerun(&self.runs, depth, live, &label, &self.build)?;
        if frame.is_multiple_of(LEG_FRAMES) || Some(frame) == self.last_frame {
            self.ask_fresh_process(live.game())?;
        }
        Ok(())
    }

    /// Simulates the last `depth` frames with some seats' inputs stale, absent or random.
    fn mispredict(&mut self, live: &mut Simulation<G>, depth: usize) {
        let start = self.runs.len() - depth;
        live.restore(&self.runs[start - 1].testimony.state);
        let stale = self.runs[start - 1].tick.inputs;
        let guesses =
            stale.map(|it| [None, Some(it), Some(0), Some(self.rng.u128(..))][self.rng.usize(..4)]);
        for run in self.runs.range(start..) {
            let inputs = std::array::from_fn(|seat| guesses[seat].unwrap_or(run.tick.inputs[seat]));
            live.step(run.frame, &RawTick { inputs, roster: run.tick.roster.clone() });
        }
    }

    fn ask_fresh_process(&mut self, game: &G) -> Result<(), Objection> {
        let Some(ask) = &mut self.test.fresh_process else { return Ok(()) };
        let ticks = self.runs.range(1..).map(|FirstRun { tick, testimony, .. }| {
            (tick.inputs, tick.roster.clone(), testimony.trace.clone().unwrap_or_default())
        });
        let (frame, state) = (self.runs[0].frame, self.runs[0].testimony.state.clone());
        let leg = Leg { setup: self.setup.clone(), frame, state, ticks: ticks.collect() };
        let reply = ask(&encode(&leg)).map_err(Objection::Broken)?;
        match postcard::from_bytes::<Option<(usize, Testimony)>>(&reply) {
            Ok(None) => Ok(()),
            Ok(Some((index, testimony))) if index + 1 < self.runs.len() => {
                Err(objection(game, &self.runs, index + 1, testimony))
            }
            _ => Err(Objection::Broken("the fresh process gave no usable answer".to_owned())),
        }
    }
}

/// Simulates the last `depth` frames again, and objects to the first that comes out otherwise.
fn rerun<G: Game>(
    runs: &VecDeque<FirstRun>,
    depth: usize,
    simulation: &mut Simulation<G>,
    label: &str,
    build: &Build,
) -> Result<(), Objection> {
    let start = runs.len() - depth;
    simulation.restore(&runs[start - 1].testimony.state);
    for (index, run) in runs.iter().enumerate().skip(start) {
        let trace = simulation.step_traced(run.frame, &run.tick);
        if trace.last() != run.testimony.trace.as_ref().and_then(|trace| trace.last()) {
            let testimony = simulation.testimony(label, build, trace);
            return Err(objection(simulation.game(), runs, index, testimony));
        }
    }
    Ok(())
}

fn objection<G: Game>(
    game: &G,
    runs: &VecDeque<FirstRun>,
    index: usize,
    other: Testimony,
) -> Objection {
    let (run, agreed) = (&runs[index], runs[index - 1].testimony.state.clone());
    let findings = Findings::new(game, run.frame, Some(agreed), [run.testimony.clone(), other]);
    Objection::Desync(Box::new(findings))
}

/// The fresh process's half of a sync test: simulates what it is asked to, and replies with the
/// first frame that comes out otherwise.
pub fn answer<G: Game>(context: &G::Context, question: &[u8]) -> Result<Vec<u8>, String> {
    let leg: Leg = postcard::from_bytes(question).map_err(|_| "the question cannot be read")?;
    let mut simulation = Simulation::<G>::from_encoded(context, &leg.setup)?;
    simulation.admit(&leg.state)?;
    let mut ticks = (leg.frame.saturating_add(1)..).zip(leg.ticks).enumerate();
    let difference = ticks.find_map(|(index, (frame, (inputs, roster, expected)))| {
        let trace = simulation.step_traced(frame, &RawTick { inputs, roster });
        let differs = trace.last() != expected.last();
        differs.then(|| (index, simulation.testimony("a fresh process", &G::build(context), trace)))
    });
    Ok(encode(&difference))
}
