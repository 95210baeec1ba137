//! How the traps stand.

use crate::state::{byte_enum, pool};
use crate::{MAX_TRAPS, TrapRow};

pool! {
    /// The moving part of each of the level's traps, in the level's order.
    Traps[MAX_TRAPS], TrapStateColumns;
    /// The moving part of one trap. Every bit pattern is safe.
    #[derive(bytemuck::Pod, bytemuck::Zeroable, serde::Serialize)]
    #[repr(C)]
    TrapState {
        /// How long it has been in its phase.
        ticks: u16,
        /// See [`TrapState::phase`].
        phase: u8,
        /// How often it has been set off, which names its events.
        springs: u8,
    }
}

byte_enum! {
    /// What a trap is doing.
    TrapPhase {
        /// It waits to be set off.
        Ready,
        /// It has been set off, and gives its warning.
        WindingUp,
        /// It has struck, and will be ready again.
        Resetting,
        /// It has struck for the last time, or been disarmed.
        Spent,
    }
}

impl TrapState {
    /// What it is doing.
    pub fn phase(self) -> TrapPhase {
        TrapPhase::from_number(self.phase.into())
    }

    /// The least time before it can strike, or `None` if it never will again.
    pub fn ticks_to_strike(self, row: &TrapRow) -> Option<u16> {
        match self.phase() {
            TrapPhase::Ready => Some(row.windup_ticks),
            TrapPhase::WindingUp => Some(row.windup_ticks.saturating_sub(self.ticks)),
            TrapPhase::Resetting => {
                Some(row.reset_ticks?.saturating_sub(self.ticks) + row.windup_ticks)
            }
            TrapPhase::Spent => None,
        }
    }

    /// Counts a tick, and returns the phase that begins on it, if any. It strikes as it leaves
    /// its wind-up.
    pub(crate) fn advance(
        &mut self,
        row: &TrapRow,
        is_sprung: impl FnOnce() -> bool,
    ) -> Option<TrapPhase> {
        self.ticks = self.ticks.saturating_add(1);
        let next = match self.phase() {
            TrapPhase::Ready if is_sprung() => {
                self.springs = self.springs.wrapping_add(1);
                TrapPhase::WindingUp
            }
            TrapPhase::WindingUp if self.ticks >= row.windup_ticks => {
                row.reset_ticks.map_or(TrapPhase::Spent, |_| TrapPhase::Resetting)
            }
            TrapPhase::Resetting if Some(self.ticks) >= row.reset_ticks => TrapPhase::Ready,
            _ => return None,
        };
        self.enter(next);
        Some(next)
    }

    pub(crate) fn enter(&mut self, phase: TrapPhase) {
        (self.phase, self.ticks) = (phase as u8, 0);
    }
}
