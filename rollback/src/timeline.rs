//! The saved states of recent frames: the predicted ones to roll back to, and the confirmed ones
//! as evidence.

use std::ops::RangeInclusive;

use crate::limits::{BURST_TICKS, GAUGES, HISTORY_FRAMES, LEDGER_FRAMES, PREDICTION_FRAMES};
use crate::protocol::Snapshot;
use crate::{Frame, checksum};

/// Room for the history, and for what one update can simulate before any of it is confirmed.
const SLOTS: usize = (HISTORY_FRAMES + BURST_TICKS + 2 * PREDICTION_FRAMES) as usize;

/// A ring of saved frames whose buffers are reused.
pub struct Timeline {
    slots: Vec<Saved>,
    first: Frame,
    /// The last frame that was replaced. Those before it do not lead to the present.
    overruled: Frame,
    confirmed: Frame,
    current: Frame,
}

/// One frame as it was last simulated.
#[derive(Clone, Default)]
pub struct Saved {
    pub state: Vec<u8>,
    pub checksum: u64,
    /// A hash over the checksums of every frame up to this one, once it is confirmed.
    pub chain: u64,
    pub gauges: [u64; GAUGES],
}

impl Timeline {
    /// A timeline that begins with one confirmed frame.
    pub fn new(Snapshot { frame, chain, state }: Snapshot) -> Self {
        let slots = vec![Saved::default(); SLOTS];
        let mut timeline =
            Self { slots, first: frame, overruled: frame, confirmed: frame, current: frame };
        timeline.overrule(state, chain);
        timeline
    }

    /// The last frame whose inputs are all known.
    pub fn confirmed(&self) -> Frame {
        self.confirmed
    }

    /// The last frame simulated.
    pub fn current(&self) -> Frame {
        self.current
    }

    /// The confirmed frames that are still kept.
    pub fn history(&self) -> RangeInclusive<Frame> {
        self.first.max(self.confirmed.saturating_sub(HISTORY_FRAMES))..=self.confirmed
    }

    /// A frame between the start of the history and the current one.
    pub fn saved(&self, frame: Frame) -> &Saved {
        debug_assert!((*self.history().start()..=self.current).contains(&frame));
        &self.slots[frame as usize % SLOTS]
    }

    /// A confirmed frame, if it is still kept.
    pub fn kept(&self, frame: Frame) -> Option<&Saved> {
        self.history().contains(&frame).then(|| self.saved(frame))
    }

    /// Whether another machine that simulates on from a confirmed frame comes to this one's state.
    pub fn leads_here(&self, frame: Frame) -> bool {
        frame >= self.overruled && self.history().contains(&frame)
    }

    /// Whether the inputs from a frame to the last confirmed one are still kept.
    pub fn can_replay_from(&self, frame: Frame) -> bool {
        (self.first.max(self.confirmed.saturating_sub(LEDGER_FRAMES))..=self.confirmed)
            .contains(&frame)
    }

    /// The last confirmed frame, to send to another machine.
    pub fn snapshot(&self) -> Snapshot {
        let Saved { state, chain, .. } = self.saved(self.confirmed);
        Snapshot { frame: self.confirmed, chain: *chain, state: state.clone() }
    }

    /// Keeps a newly simulated frame, which `save` appends to an empty buffer.
    pub fn store(&mut self, frame: Frame, gauges: [u64; GAUGES], save: impl FnOnce(&mut Vec<u8>)) {
        let slot = &mut self.slots[frame as usize % SLOTS];
        slot.state.clear();
        save(&mut slot.state);
        slot.checksum = checksum(&slot.state);
        slot.gauges = gauges;
        self.current = frame;
    }

    /// Forgets the predictions.
    pub fn rewind(&mut self) {
        self.current = self.confirmed;
    }

    /// Confirms the next frame as it was last simulated.
    pub fn confirm_next(&mut self) -> Frame {
        let before = self.saved(self.confirmed).chain;
        self.confirmed += 1;
        let slot = &mut self.slots[self.confirmed as usize % SLOTS];
        slot.chain = chain(before, slot.checksum);
        self.confirmed
    }

    /// Replaces the last confirmed frame. Earlier ones stay as they really were.
    pub fn overrule(&mut self, state: Vec<u8>, chain: u64) {
        self.overruled = self.confirmed;
        let slot = &mut self.slots[self.confirmed as usize % SLOTS];
        *slot = Saved { checksum: checksum(&state), state, chain, gauges: slot.gauges };
    }
}

/// Extends a chain by one frame.
pub fn chain(before: u64, frame_checksum: u64) -> u64 {
    checksum(&(u128::from(before) << 64 | u128::from(frame_checksum)).to_le_bytes())
}
