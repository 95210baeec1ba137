//! Measures one link: its round trip, its loss, and which side is ahead in time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Frame;
use crate::limits::TICKS_PER_SECOND;

/// Marks a stamp that echoes nothing.
const NO_ECHO: u8 = u8::MAX;
/// After this long without a datagram, the other side's frame is too old a guess to steer by.
const STALE: Duration = Duration::from_millis(100);
/// How much of each new measurement goes into a running mean.
const SMOOTHING: f32 = 0.08;
/// An advantage crosses the wire in steps of a quarter frame.
const ADVANTAGE_STEPS: f32 = 4.0;

/// The timing that each datagram carries.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stamp {
    sequence: u8,
    /// The sequence number of the newest datagram received, and how long ago that was.
    echo: u8,
    held_ms: u8,
    /// How far ahead of the receiver the sender finds itself, latency included.
    advantage: i8,
}

pub struct Meter {
    sequence: u8,
    sent_at_ms: [u32; 256],
    newest: Option<Newest>,
    round_trip_ms: Option<f32>,
    advantage: Option<f32>,
    /// Which of the 128 sequence numbers up to the newest have arrived.
    seen: u128,
    expected: u64,
    received: u64,
}

#[derive(Clone, Copy)]
struct Newest {
    stamp: Stamp,
    frame: Frame,
    still: u32,
    at: Duration,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            sequence: 0,
            sent_at_ms: [0; 256],
            newest: None,
            round_trip_ms: None,
            advantage: None,
            seen: 0,
            expected: 0,
            received: 0,
        }
    }
}

impl Meter {
    /// The stamp for a datagram sent now, at `frame`.
    pub fn stamp(&mut self, now: Duration, frame: Frame) -> Stamp {
        self.sequence = self.sequence.wrapping_add(1);
        self.sent_at_ms[usize::from(self.sequence)] = now.as_millis() as u32;
        let (mut echo, mut held_ms) = (0, NO_ECHO);
        if let Some(newest) = self.newest {
            let held = now - newest.at;
            (echo, held_ms) = (newest.stamp.sequence, held.as_millis().min(NO_ECHO.into()) as u8);
            if held < STALE {
                let ahead = (i64::from(frame) - i64::from(newest.frame)) as f32 - frames(held);
                smooth(&mut self.advantage, ahead.clamp(-31.0, 31.0));
            }
        }
        let advantage = (self.advantage.unwrap_or(0.0) * ADVANTAGE_STEPS).round() as i8;
        Stamp { sequence: self.sequence, echo, held_ms, advantage }
    }

    /// Takes note of a datagram sent at `frame`, after `still` others at that frame, and says
    /// whether it is the newest so far.
    pub fn receive(&mut self, now: Duration, stamp: Stamp, (frame, still): (Frame, u32)) -> bool {
        let step = match self.newest {
            Some(newest) => {
                let step = stamp.sequence.wrapping_sub(newest.stamp.sequence).cast_signed();
                // Sequence numbers wrap in four seconds, so they cannot tell which is newer.
                if (frame, still) <= (newest.frame, newest.still) {
                    self.count_late(step.unsigned_abs());
                    return false;
                }
                step.cast_unsigned().max(1)
            }
            None => 1,
        };
        self.seen = self.seen.unbounded_shl(step.into()) | 1;
        (self.expected, self.received) = (self.expected + u64::from(step), self.received + 1);
        self.newest = Some(Newest { stamp, frame, still, at: now });
        if stamp.held_ms != NO_ECHO {
            let away_ms =
                (now.as_millis() as u32).wrapping_sub(self.sent_at_ms[usize::from(stamp.echo)]);
            let sample = away_ms.saturating_sub(stamp.held_ms.into()).min(2_000);
            smooth(&mut self.round_trip_ms, sample as f32);
        }
        true
    }

    fn count_late(&mut self, steps_back: u8) {
        let bit = 1_u128.unbounded_shl(steps_back.into());
        self.received += u64::from(bit & !self.seen != 0);
        self.seen |= bit;
    }

    /// Forgets who was ahead, for when one side has jumped in time.
    pub fn forget_advantage(&mut self) {
        self.advantage = None;
    }

    pub fn round_trip_ms(&self) -> f32 {
        self.round_trip_ms.unwrap_or(0.0)
    }

    pub fn one_way(&self) -> Duration {
        Duration::from_secs_f32(self.round_trip_ms() / 2_000.0)
    }

    pub fn one_way_frames(&self) -> f32 {
        self.round_trip_ms() / 2_000.0 * TICKS_PER_SECOND as f32
    }

    /// The share of the other side's datagrams that never came.
    pub fn loss_percent(&self) -> f32 {
        100.0 * self.expected.saturating_sub(self.received) as f32 / self.expected.max(1) as f32
    }

    /// By how many frames this side is ahead. Latency adds to both advantages, and so cancels.
    pub fn lead_frames(&self) -> f32 {
        let theirs = self.newest.map(|newest| f32::from(newest.stamp.advantage) / ADVANTAGE_STEPS);
        self.advantage.zip(theirs).map_or(0.0, |(ours, theirs)| (ours - theirs) / 2.0)
    }

    /// The frame in the newest datagram.
    pub fn frame(&self) -> Option<Frame> {
        self.newest.map(|newest| newest.frame)
    }

    /// The frame that the other side has probably reached by now.
    pub fn present(&self, now: Duration) -> Option<Frame> {
        let newest = self.newest?;
        let since = self.one_way_frames() + frames((now - newest.at).min(STALE));
        Some(newest.frame.saturating_add(since as Frame))
    }
}

fn frames(time: Duration) -> f32 {
    time.as_secs_f32() * TICKS_PER_SECOND as f32
}

fn smooth(mean: &mut Option<f32>, sample: f32) {
    *mean = Some(mean.map_or(sample, |mean| mean + (sample - mean) * SMOOTHING));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::TICK;

    /// Runs two meters against each other, with `a` five frames ahead and three ticks each way.
    fn converse(lost: impl Fn(u32) -> bool) -> (Meter, Meter) {
        let (mut a, mut b) = (Meter::default(), Meter::default());
        let mut sent = Vec::new();
        for tick in 0..1_000_u32 {
            let now = TICK * tick;
            if let Some(then) = tick.checked_sub(3).filter(|&then| !lost(then)) {
                let (from_a, from_b) = sent[then as usize];
                assert!(b.receive(now, from_a, (then + 5, 0)) && a.receive(now, from_b, (then, 0)));
                assert!(!a.receive(now, from_b, (then, 0)), "a repeat is not news");
            }
            sent.push((a.stamp(now, tick + 5), b.stamp(now, tick)));
        }
        (a, b)
    }

    #[test]
    fn round_trip_lead_and_loss_are_measured_through_loss() {
        let (a, b) = converse(|tick| tick % 5 == 2);
        assert!((a.round_trip_ms() - 100.0).abs() < 2.0, "{}", a.round_trip_ms());
        assert!((a.lead_frames() - 5.0).abs() < 0.2 && (b.lead_frames() + 5.0).abs() < 0.2);
        assert!((a.loss_percent() - 20.0).abs() < 0.5, "{}", a.loss_percent());
    }
}
