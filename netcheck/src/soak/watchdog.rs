//! Notices a match that is stuck inside one tick.

use std::collections::BTreeMap;
use std::time::Duration;

/// How often the matches in hand are looked at.
pub const GLANCE: Duration = Duration::from_millis(200);

/// How long each seed in hand has shown no life.
#[derive(Default)]
pub struct Watchdog(BTreeMap<u64, Duration>);

impl Watchdog {
    pub fn watch(&mut self, seed: u64) {
        self.0.insert(seed, Duration::ZERO);
    }

    pub fn hear(&mut self, seed: u64) {
        self.0.entry(seed).and_modify(|silence| *silence = Duration::ZERO);
    }

    /// Says whether the seed was still watched, and so has not been given up.
    pub fn release(&mut self, seed: u64) -> bool {
        self.0.remove(&seed).is_some()
    }

    /// Lets time pass, and gives up the seeds that have been silent for longer than is allowed.
    ///
    /// No more than one glance counts. The rest is time in which the whole process was stopped, as
    /// by Ctrl-Z or a laptop's lid, and no match could have shown life.
    pub fn pass(&mut self, time: Duration, allowed: Duration) -> Vec<(u64, Duration)> {
        self.0.values_mut().for_each(|silence| *silence += time.min(GLANCE));
        self.0.extract_if(.., |_, silence| *silence > allowed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_seed_is_given_up_but_not_for_time_in_which_the_process_was_stopped() {
        let (mut watchdog, allowed) = (Watchdog::default(), GLANCE * 5);
        [1, 2].into_iter().for_each(|seed| watchdog.watch(seed));
        assert_eq!(watchdog.pass(Duration::from_secs(3_600), allowed), []);
        let glance = |_| {
            watchdog.hear(2);
            watchdog.pass(GLANCE, allowed)
        };
        assert_eq!((0..20).flat_map(glance).collect::<Vec<_>>(), [(1, GLANCE * 6)]);
        assert_eq!([1, 2].map(|seed| watchdog.release(seed)), [false, true]);
    }
}
