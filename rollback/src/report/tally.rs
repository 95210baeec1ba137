//! Sums up a run's confirmed frames.

use super::{Report, gauge_value};
use crate::limits::GAUGES;
use crate::{Frame, Game, GaugeKind};

/// Counts confirmed frames, each once and none past the last one wanted.
pub(crate) struct Tally {
    last_wanted: Option<Frame>,
    frames: u64,
    newest: Option<(Frame, u64)>,
    gauges: [u64; GAUGES],
}

impl Tally {
    pub fn new(last_wanted: Option<Frame>) -> Self {
        Self { last_wanted, frames: 0, newest: None, gauges: [0; GAUGES] }
    }

    /// Counts a frame, and says whether it did.
    pub fn count<G: Game>(&mut self, frame: Frame, checksum: u64, readings: [u64; GAUGES]) -> bool {
        let is_new = self.newest.is_none_or(|(newest, _)| frame > newest);
        if !is_new || self.last_wanted.is_some_and(|last| frame > last) {
            return false;
        }
        (self.frames, self.newest) = (self.frames + 1, Some((frame, checksum)));
        for ((gauge, kept), reading) in G::GAUGES.iter().zip(&mut self.gauges).zip(readings) {
            *kept = match gauge.kind {
                GaugeKind::Total | GaugeKind::Proof => reading,
                GaugeKind::Peak | GaugeKind::Flag => reading.max(*kept),
                GaugeKind::Mean => kept.saturating_add(reading),
            };
        }
        true
    }

    /// The last frame counted, or 0.
    pub fn newest_frame(&self) -> Frame {
        self.newest.map_or(0, |(frame, _)| frame)
    }

    pub fn report<G: Game>(&self) -> Report {
        let gauges = G::GAUGES.iter().zip(self.gauges).map(|(gauge, kept)| {
            let over = if gauge.kind == GaugeKind::Mean { self.frames.max(1) } else { 1 };
            (gauge.name.to_owned(), gauge_value(gauge.kind, kept as f64 / over as f64))
        });
        Report {
            ok: true,
            error: None,
            frames: self.frames,
            checksum: self.newest.map(|(_, checksum)| format!("{checksum:016x}")),
            compared: 0,
            compared_with_peers: 0,
            rollbacks: 0,
            stalls: 0,
            longest_pause_ms: 0,
            input_delay: 0,
            sent_bytes_per_s: 0,
            gauges: gauges.collect(),
            joins: 0,
            leaves: 0,
            recoveries: 0,
            desyncs: Vec::new(),
            network: Vec::new(),
            is_refusal: false,
        }
    }
}
