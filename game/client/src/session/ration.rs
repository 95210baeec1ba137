//! Thins out a horde's events to as many as eyes and ears can take.

use bevy::platform::collections::HashMap;
use gloam_sim::{Event, EventKind, Mode, Who};

/// Lets through so many events of each kind a second. Each hero has a share of their own,
/// so the horde never crowds them out. The other modes have few events, and keep them all.
#[derive(Default)]
pub struct Ration {
    /// The time up to which each share has been spent.
    spent_secs: HashMap<(EventKind, Who), f32>,
}

impl Ration {
    /// What goes unspent is kept for this long, so that a blast's kills can come together.
    const SAVED_SECS: f32 = 0.25;

    /// Whether there is room for an event, which then takes it up.
    pub fn admits(&mut self, event: &Event, mode: Mode, per_sec: f32, now_secs: f32) -> bool {
        if mode != Mode::Siege {
            return true;
        }
        let share =
            (event.kind, if let Who::Hero(_) = event.who { event.who } else { Who::Nobody });
        let spent_secs = self.spent_secs.entry(share).or_insert(f32::MIN);
        let has_room = *spent_secs <= now_secs;
        if has_room {
            *spent_secs = spent_secs.max(now_secs - Self::SAVED_SECS) + 1.0 / per_sec;
        }
        has_room
    }
}
