//! Runs a match in real time on a thread of its own.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use web_time::Instant;

use super::worker::Worker;

pub struct RealTime {
    started: Instant,
    thread: Option<JoinHandle<()>>,
}

impl RealTime {
    pub fn start(mut worker: Worker) -> Self {
        let started = Instant::now();
        let thread = thread::spawn(move || {
            while !worker.runner.game.has_ended() {
                worker.update(started.elapsed());
                thread::sleep(worker.runner.rest(started.elapsed()));
            }
        });
        Self { started, thread: Some(thread) }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Waits for a match that has been told to leave.
    pub fn finish(&mut self) {
        // A panic there has been printed, and leaves no report.
        _ = self.thread.take().map(JoinHandle::join);
    }
}
