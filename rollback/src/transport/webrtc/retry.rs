//! When to try again.

use std::time::Duration;

const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Spaces attempts by an eighth of the time for which they have been failing. An outage is then
/// never prolonged by much, and a machine that has gone for good costs one attempt a minute.
#[derive(Default)]
pub(super) struct Retry {
    failing_since: Option<Duration>,
    due: Duration,
}

impl Retry {
    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.due
    }

    pub fn failed(&mut self, now: Duration) {
        let outage = now - *self.failing_since.get_or_insert(now);
        self.due = now + (outage / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
    }

    pub fn worked(&mut self) {
        self.failing_since = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time of each attempt, in whole seconds, when all of them fail at once.
    fn attempts(retry: &mut Retry, seconds: std::ops::Range<u64>) -> Vec<u64> {
        let mut attempt = |now| retry.is_due(now).then(|| retry.failed(now)).is_some();
        seconds.filter(|&second| attempt(Duration::from_secs(second))).collect()
    }

    #[test]
    fn a_minute_long_outage_is_prolonged_by_seconds_at_most() {
        let times = attempts(&mut Retry::default(), 0..70);
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] <= 8), "{times:?}");
    }

    #[test]
    fn a_machine_that_never_returns_is_tried_once_a_minute() {
        let mut retry = Retry::default();
        attempts(&mut retry, 0..600);
        assert_eq!(attempts(&mut retry, 600..4_200).len(), 60);
    }

    #[test]
    fn success_makes_the_next_outage_start_afresh() {
        let mut retry = Retry::default();
        attempts(&mut retry, 0..600);
        retry.worked();
        assert_eq!(attempts(&mut retry, 700..704), [700, 701, 702, 703]);
    }
}
