//! Stops long work early, at a signal or a time limit.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Asked from time to time by work that should end with its report written. Clones share the answer.
#[derive(Clone, Default)]
pub struct Stop {
    is_raised: Arc<AtomicBool>,
    limit: Option<(Instant, Duration)>,
}

impl Stop {
    /// A stop that Ctrl-C, SIGTERM and SIGHUP raise. A program can have only one.
    pub fn on_signal() -> Result<Self, String> {
        let stop = Self::default();
        let raised = stop.clone();
        ctrlc::set_handler(move || raised.raise()).map_err(|cause| cause.to_string())?;
        Ok(stop)
    }

    /// This stop, which also comes by itself after `limit`.
    pub fn within(self, limit: Option<Duration>) -> Self {
        Self { limit: limit.map(|limit| (Instant::now(), limit)), ..self }
    }

    /// Stops the work.
    pub fn raise(&self) {
        self.is_raised.store(true, Ordering::Relaxed);
    }

    /// Why the work should stop, if it should.
    pub fn reason(&self) -> Option<String> {
        match self.limit {
            _ if self.is_raised.load(Ordering::Relaxed) => Some("interrupted".to_owned()),
            Some((started, limit)) if started.elapsed() >= limit => {
                Some(format!("timed out after {} s", limit.as_secs_f32()))
            }
            _ => None,
        }
    }
}
