//! When ticks happen, and by how much local input is held back.

use std::time::Duration;

use bevy::prelude::Resource;

use crate::Frame;
use crate::limits::{BURST_TICKS, INPUT_DELAY_FRAMES, TICK, TICKS_PER_SECOND};
use crate::protocol::Party;

/// The most ticks that are made up after a hitch.
const DEBT_TICKS: u32 = 15;
/// A lead smaller than this is noise.
const FREE_LEAD_FRAMES: f32 = 0.3;
/// How much longer a tick gets for each frame of lead, and at most.
const STRETCH_PER_FRAME: f32 = 0.02;
const GREATEST_STRETCH: f32 = 0.08;
/// How fast the drift is learnt, for each tick and frame of lead. Any faster, and it overshoots.
const DRIFT_PER_FRAME: f32 = 0.000_08;
/// How many confirmed frames a spectator keeps in hand against jitter.
const SPECTATOR_BUFFER_FRAMES: Frame = 6;

#[derive(Resource, Default)]
pub struct Pacer {
    /// When the next tick is due. Time starts with the first update.
    next_tick_at: Option<Duration>,
    /// How many ticks have fallen due in this update.
    pub due: u32,
    /// A frame to reach at once, after a new session has gone back to the last confirmed one.
    pub catch_up_to: Frame,
    /// The stretch that it takes to keep pace with a slower clock, learnt from a lasting lead.
    drift: f32,
    pub input_delay: u32,
    ticks_at_this_delay: u32,
}

impl Pacer {
    pub fn next_tick_at(&self) -> Duration {
        self.next_tick_at.unwrap_or_default()
    }

    /// Counts the ticks that are due. A machine that is ahead of another stretches its ticks a
    /// little, and never skips one.
    pub fn advance(&mut self, now: Duration, party: Option<&Party>, is_paused: bool) {
        let links = party.filter(|party| party.plays()).into_iter().flat_map(Party::playing_links);
        let leads = links.map(|(_, link)| link.meter.lead_frames());
        let (lead, lag) = leads.fold((0.0, 0.0), |(most, least), it| (it.max(most), it.min(least)));
        let stretch = (self.drift + (lead - FREE_LEAD_FRAMES) * STRETCH_PER_FRAME)
            .clamp(0.0, GREATEST_STRETCH);
        let next = self.next_tick_at.get_or_insert(now);
        *next = now.saturating_sub(TICK * (DEBT_TICKS - 1)).max(*next);
        self.due = 0;
        while *next <= now {
            *next += TICK + TICK.mul_f32(stretch);
            self.due += 1;
        }
        if is_paused {
            // Nobody leads in a pause, and a slow clock will be as slow after it.
            return;
        }
        // Uneven paths can have everyone lead someone. Counting the lag too keeps that from
        // slowing them all.
        let error = (lead + lag - FREE_LEAD_FRAMES).clamp(-2.0, 2.0);
        self.drift =
            (self.drift + error * DRIFT_PER_FRAME * self.due as f32).clamp(0.0, GREATEST_STRETCH);
    }

    /// Hides about half of the slowest link's latency behind input delay, and leaves the rest to
    /// rollback. It moves by a frame at a time, and not for a small change.
    pub fn tune_delay(&mut self, party: &Party, fixed: Option<u32>) {
        let links = party.playing_links().map(|(_, link)| link.meter.one_way_frames());
        let wanted = (links.fold(0.0, f32::max) / 2.0).min(INPUT_DELAY_FRAMES as f32);
        self.ticks_at_this_delay = self.ticks_at_this_delay.saturating_add(self.due);
        let gap = wanted - self.input_delay as f32;
        if let Some(fixed) = fixed {
            self.input_delay = fixed.min(INPUT_DELAY_FRAMES);
        } else if gap.abs() > 0.8 && self.ticks_at_this_delay >= TICKS_PER_SECOND / 4 {
            self.input_delay = self.input_delay.saturating_add_signed(gap.signum() as i32);
            self.ticks_at_this_delay = 0;
        }
    }

    /// How many ticks to run now, from frame `current`.
    pub fn ticks_to_run(&self, now: Duration, party: &Party, current: Frame) -> u32 {
        if party.plays() {
            if let Some(halt) = party.halt(now) {
                return self.due.min(halt.saturating_sub(current));
            }
            // After a hitch, the others may have had to wait too. Running past them helps nobody.
            let behind = party.present(now).map_or(u32::MAX, |it| it.saturating_sub(current));
            return self.due.min(behind.saturating_add(1));
        }
        let in_hand = party.spectator_horizon().saturating_sub(current);
        let surplus =
            if self.due > 0 { in_hand.saturating_sub(SPECTATOR_BUFFER_FRAMES) } else { 0 };
        self.due.max(surplus).min(in_hand).min(BURST_TICKS)
    }
}
