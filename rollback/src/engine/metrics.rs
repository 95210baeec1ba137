//! How the network is treating this machine.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::limits::PREDICTION_FRAMES;
use crate::protocol::Node;

/// How many of the latest ticks are kept for a net graph.
const TICKS_KEPT: usize = 240;
/// How many of the latest seconds are kept for charts.
const SECONDS_KEPT: usize = 900;

/// What happened in one tick or one second. Peaks are the worst in that time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The round trip to the slowest peer.
    pub round_trip_ms: f32,
    /// The deepest rollback, in frames.
    pub rollback_frames: u32,
    /// Ticks on which the machine could not advance.
    pub stalls: u32,
    /// The furthest that a rollback moved a player, in the game's units.
    pub correction: f32,
    /// Payload handed to the transport.
    pub sent_bytes: u64,
}

/// One machine's figures in full.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NetworkDetail {
    /// The machine's number, in join order.
    pub peer: u32,
    /// The mean round trip to its slowest peer.
    pub round_trip_ms: f32,
    /// The share of datagrams that did not reach it, from its worst peer.
    pub loss_percent: f32,
    /// Payload that it handed to the transport.
    pub sent_bytes_per_s: u64,
    /// How many rollbacks there were of each depth, from 1 frame up.
    pub rollback_depths: Vec<u64>,
    /// Ticks on which it could not advance.
    pub stalls: u64,
    /// How far a rollback moved the player that it moved most, on average.
    pub mean_correction: f32,
    /// The same, at worst.
    pub greatest_correction: f32,
    /// The latest seconds.
    pub seconds: VecDeque<Reading>,
}

#[derive(Resource, Default)]
pub struct Metrics {
    pub ticks: VecDeque<Reading>,
    pub longest_pause: Duration,
    pub greatest_delay: u32,
    detail: NetworkDetail,
    tick: Reading,
    second: Reading,
    total: Totals,
    /// When the machine first advanced, when it last did, and when the current second began.
    times: Option<[Duration; 3]>,
}

#[derive(Default)]
struct Totals {
    readings: u64,
    round_trip_ms: f64,
    correction: f64,
    sent_bytes: u64,
    sent_before: u64,
    elapsed: Duration,
}

impl Metrics {
    pub fn rolled_back(&mut self, frames: u32, correction: f32) {
        let depths = &mut self.detail.rollback_depths;
        depths.resize(PREDICTION_FRAMES as usize, 0);
        depths[frames.clamp(1, PREDICTION_FRAMES) as usize - 1] += 1;
        self.total.correction += f64::from(correction);
        self.detail.greatest_correction = self.detail.greatest_correction.max(correction);
        self.tick.absorb(Reading { rollback_frames: frames, correction, ..Reading::default() });
    }

    pub fn stalled(&mut self) {
        self.detail.stalls += 1;
        self.tick.stalls += 1;
    }

    pub fn advanced(&mut self, now: Duration) {
        let [_, last_advance, _] = self.times.get_or_insert([now; 3]);
        self.longest_pause = self.longest_pause.max(now - *last_advance);
        *last_advance = now;
    }

    /// Leaves a time in which nothing is meant to advance out of the pauses.
    pub fn rest(&mut self, now: Duration) {
        self.times.iter_mut().for_each(|[_, last_advance, _]| *last_advance = now);
    }

    /// Closes one tick's reading, once the machine has started to advance.
    pub fn close_tick(&mut self, now: Duration, node: &Node) {
        let sent_before = std::mem::replace(&mut self.total.sent_before, node.sent_bytes());
        let (Some([started, last_advance, second_began]), Some(party)) =
            (&mut self.times, &node.party)
        else {
            return;
        };
        let mut tick = std::mem::take(&mut self.tick);
        tick.sent_bytes = node.sent_bytes() - sent_before;
        let meters = party.open_links().map(|(_, link)| &link.meter);
        tick.round_trip_ms = meters.clone().map(|it| it.round_trip_ms()).fold(0.0, f32::max);
        if let Some(loss) = meters.map(|meter| meter.loss_percent()).reduce(f32::max) {
            self.detail.loss_percent = loss;
            self.total.readings += 1;
            self.total.round_trip_ms += f64::from(tick.round_trip_ms);
        }
        self.detail.peer = party.me.0;
        self.total.sent_bytes += tick.sent_bytes;
        self.total.elapsed = now - *started;
        self.longest_pause = self.longest_pause.max(now - *last_advance);
        self.second.absorb(tick);
        keep(&mut self.ticks, tick, TICKS_KEPT);
        if now - *second_began >= Duration::from_secs(1) {
            *second_began += Duration::from_secs((now - *second_began).as_secs());
            keep(&mut self.detail.seconds, std::mem::take(&mut self.second), SECONDS_KEPT);
        }
    }

    pub fn detail(&self) -> NetworkDetail {
        let Totals { readings, round_trip_ms, correction, sent_bytes, elapsed, .. } = self.total;
        NetworkDetail {
            round_trip_ms: (round_trip_ms / readings.max(1) as f64) as f32,
            sent_bytes_per_s: (sent_bytes as f64 / elapsed.as_secs_f64().max(1.0)) as u64,
            mean_correction: (correction / self.detail.rollbacks().max(1) as f64) as f32,
            ..self.detail.clone()
        }
    }
}

impl NetworkDetail {
    /// How many rollbacks there were.
    pub fn rollbacks(&self) -> u64 {
        self.rollback_depths.iter().sum()
    }
}

impl Reading {
    fn absorb(&mut self, other: Self) {
        self.round_trip_ms = self.round_trip_ms.max(other.round_trip_ms);
        self.rollback_frames = self.rollback_frames.max(other.rollback_frames);
        self.correction = self.correction.max(other.correction);
        self.stalls += other.stalls;
        self.sent_bytes += other.sent_bytes;
    }
}

fn keep(readings: &mut VecDeque<Reading>, reading: Reading, most: usize) {
    if readings.len() == most {
        readings.pop_front();
    }
    readings.push_back(reading);
}
