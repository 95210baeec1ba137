//! Lets long work share a browser's only thread. Elsewhere it has a thread of its own.

use std::time::Duration;

use web_time::Instant;

/// The least and the most work between two rests. The most is well short of dropping out of a match.
const SLICES: [Duration; 2] = [Duration::from_millis(10), Duration::from_millis(100)];

/// When work must next rest.
pub(super) struct Pace(Instant);

impl Pace {
    pub fn start() -> Self {
        Self(Instant::now() + SLICES[0])
    }

    /// Gives way if it is time to. Work then goes on for as long as the rest took, so that it keeps
    /// half of the thread however slow the frames are.
    pub async fn rest(&mut self) {
        let paused = Instant::now();
        if paused >= self.0 {
            #[cfg(target_family = "wasm")]
            gloo_timers::future::sleep(Duration::ZERO).await;
            self.0 = Instant::now() + paused.elapsed().clamp(SLICES[0], SLICES[1]);
        }
    }
}
