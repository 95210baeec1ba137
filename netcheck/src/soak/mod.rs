//! Whole matches of several machines on the simulated network, one for each seed.

pub mod chaos;
mod director;
mod junit;
mod pauses;
mod scenario;
mod shrink;
mod trial;
mod watchdog;

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub use junit::junit;
pub use pauses::{PauseOracle, Sighting};
use rollback::Report;
use rollback::forensics::Casebook;
pub use scenario::Scenario;
pub use trial::Trial;
use watchdog::{GLANCE, Watchdog};

use crate::{Stop, Subject};

/// A match that has let no virtual time pass for this long is stuck inside one tick.
const STUCK: Duration = Duration::from_secs(60);
/// How long a stopped match gets to hand in its report.
const STOPPING: Duration = Duration::from_secs(3);

type Repro<G> = dyn Fn(&Scenario<G>) -> String + Send + Sync;
type Inspect<G> = dyn Fn(&mut Trial<G>) -> Result<(), String> + Send + Sync;

/// A scenario, to be run with many seeds.
pub struct Soak<S: Subject> {
    /// The game.
    pub subject: S,
    /// Every match, but for its seed.
    pub scenario: Scenario<S::Game>,
    /// The folder for desync bundles.
    pub out: PathBuf,
    /// Makes the shell command that runs one scenario.
    pub repro: Box<Repro<S::Game>>,
    /// Is shown each match once it has been played, to keep what it wants of it.
    pub inspect: Box<Inspect<S::Game>>,
}

/// What came of one seed.
pub struct Outcome {
    /// The seed.
    pub seed: u64,
    /// Its figures and verdict.
    pub report: Report,
    /// For a failure: what it shrinks to, and the command that repeats that.
    pub explanation: String,
    /// How long it took, on the wall clock.
    pub time: Duration,
}

/// The seeds that have not been started, and those in hand.
struct Queue {
    seeds: Box<dyn Iterator<Item = u64> + Send>,
    watchdog: Watchdog,
}

impl<S: Subject> Soak<S> {
    /// Runs each seed on one of `jobs` threads, until all are done or `stop` says so. Each outcome
    /// is shown to `each` as it comes, and they are returned in order.
    pub fn run(
        self,
        seeds: impl Iterator<Item = u64> + Send + 'static,
        jobs: usize,
        stop: &Stop,
        mut each: impl FnMut(&Outcome),
    ) -> Vec<Outcome> {
        let queue =
            Arc::new(Mutex::new(Queue { seeds: Box::new(seeds), watchdog: Watchdog::default() }));
        let (soak, (done, finished)) = (Arc::new(self), mpsc::channel());
        for done in vec![done; jobs] {
            let (soak, queue, stop) = (soak.clone(), queue.clone(), stop.clone());
            // Never joined, because a thread that is stuck in a game's own loop cannot be ended.
            thread::spawn(move || soak.work(&queue, &stop, &done));
        }
        let (mut outcomes, mut workers) = (Vec::new(), jobs);
        while workers > 0 {
            let (mut fresh, looked) = (Vec::new(), Instant::now());
            match finished.recv_timeout(GLANCE) {
                Ok(Some(outcome)) => fresh.push(outcome),
                Ok(None) => workers -= 1,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let allowed = if stop.reason().is_some() { STOPPING } else { STUCK };
            for (seed, silence) in lock(&queue).watchdog.pass(looked.elapsed(), allowed) {
                fresh.push(soak.stuck(seed, silence));
                workers -= 1;
            }
            fresh.iter().for_each(&mut each);
            outcomes.append(&mut fresh);
        }
        outcomes.sort_by_key(|outcome| outcome.seed);
        outcomes
    }

    /// Sends each outcome, and then `None`, unless it has been given up as stuck.
    fn work(&self, queue: &Mutex<Queue>, stop: &Stop, done: &mpsc::Sender<Option<Outcome>>) {
        let next = || stop.reason().is_none().then(|| lock(queue).start_next())?;
        while let Some(seed) = next() {
            let pulse = || {
                // Once stopped, a match has only a moment left, however lively it is.
                stop.reason().or_else(|| {
                    lock(queue).watchdog.hear(seed);
                    None
                })
            };
            let outcome = self.run_seed(seed, &pulse);
            if !lock(queue).watchdog.release(seed) || done.send(Some(outcome)).is_err() {
                return;
            }
        }
        _ = done.send(None);
    }

    /// Runs one seed. If it fails, shrinks it and writes its bundles.
    pub fn run_seed(&self, seed: u64, pulse: &dyn Fn() -> Option<String>) -> Outcome {
        let (started, scenario) = (Instant::now(), Scenario { seed, ..self.scenario.clone() });
        let mut trial = Trial::run(&self.subject, &scenario, pulse);
        let (mut report, mut explanation) = (trial.report(&scenario), String::new());
        if !report.ok && !report.is_refusal {
            let run = |it: &Scenario<_>| Trial::run(&self.subject, it, pulse).report(it);
            let smallest = if pulse().is_some() {
                scenario.clone()
            } else {
                shrink::shrink(&scenario, &report, run)
            };
            explanation = self.explain(&smallest);
            let (repro, prefix) = ((self.repro)(&smallest), format!("seed-{seed}-"));
            trial.file_desyncs(&Casebook {
                folder: self.out.clone(),
                prefix,
                repro: Box::new(move |_, _| repro.clone()),
            });
            report = trial.report(&scenario);
        }
        _ = (self.inspect)(&mut trial).map_err(|cause| report.refuse(cause));
        Outcome { seed, report, explanation, time: started.elapsed() }
    }

    fn stuck(&self, seed: u64, time: Duration) -> Outcome {
        let mut report = Report::empty::<S::Game>();
        report.fail(format!("hung: one tick has run for {} s", time.as_secs()));
        Outcome {
            seed,
            report,
            explanation: self.explain(&Scenario { seed, ..self.scenario.clone() }),
            time,
        }
    }

    fn explain(&self, scenario: &Scenario<S::Game>) -> String {
        let faults = scenario.faults();
        let mut lines =
            vec![format!("  it shows in {} frames, with {} faults", scenario.frames, faults.len())];
        lines.extend(faults.iter().map(|(number, fault)| format!("    {number}: {fault}")));
        lines.push(format!("  repeat it with: {}", (self.repro)(scenario)));
        lines.join("\n")
    }
}

impl Queue {
    fn start_next(&mut self) -> Option<u64> {
        self.seeds.next().inspect(|&seed| self.watchdog.watch(seed))
    }
}

/// The outcomes' figures put together. It fails with the first seed that failed.
pub fn total<G: rollback::Game>(outcomes: &[Outcome]) -> Report {
    let mut total = Report::empty::<G>();
    for Outcome { seed, report, .. } in outcomes {
        let error = report.error.as_ref().map(|error| format!("seed {seed}: {error}"));
        total.add_match::<G>(Report { error, ..report.clone() });
    }
    total
}

fn lock(queue: &Mutex<Queue>) -> std::sync::MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
