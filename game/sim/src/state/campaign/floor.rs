//! What changes about a floor: how its fixtures stand, and how much of it the party has seen.

use crate::state::pool;
use crate::{FixtureId, Fx, MAX_FIXTURES, MAX_SPANS, SpanId};

pool! {
    /// The moving part of each of the level's fixtures, in the level's order.
    Fixtures[MAX_FIXTURES + 1], FixtureColumns;
    /// The moving part of one fixture. Every bit pattern is safe.
    FixtureState {
        /// How far it has opened, risen or gone out. See [`FixtureState::pose`].
        progress: u16,
        /// Where a lift or a pulsing laser is in its round.
        clock_ticks: u16,
        /// See [`FixtureState::is_worked`].
        worked: u8,
        /// Kicks taken, throws made or wares sold. For a shrine, a bit for each seat blessed.
        uses: u8,
    }
}

impl Fixtures {
    /// How a fixture stands.
    #[inline]
    pub fn of(&self, id: FixtureId) -> FixtureState {
        if id.index() < self.len() { self.get(id.index()) } else { FixtureState::default() }
    }
}

impl FixtureState {
    /// From this progress on, a fixture that gives way stops nothing.
    pub const HALFWAY: u16 = 1 << 15;

    /// From 0 at rest to 1 when it is wide open, thrown, spent, out or up.
    #[inline]
    pub fn pose(self) -> Fx {
        Fx::from_bits(i32::from(self.progress) + i32::from(self.progress >= Self::HALFWAY))
    }

    /// Whether it has been opened, thrown, spent, put out or set going.
    #[inline]
    pub fn is_worked(self) -> bool {
        self.worked != 0
    }
}

pool! {
    /// The party's map: a bit for each of the level's spans.
    Revealed[MAX_SPANS / 64], RevealedColumns;
    /// A part of the party's map.
    MapWord {
        /// Whether each of 64 spans has been seen, the first in the lowest bit.
        spans: u64,
    }
}

impl Revealed {
    /// Whether anyone in the party has seen a span.
    #[inline]
    pub fn has(&self, span: SpanId) -> bool {
        self.columns()
            .spans
            .get(span.index() / 64)
            .is_some_and(|word| word >> (span.0 % 64) & 1 != 0)
    }

    /// How many spans have been seen.
    pub fn count(&self) -> usize {
        self.columns().spans.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn insert(&mut self, span: SpanId) {
        if span.index() / 64 < self.len() {
            self.update(span.index() / 64, |word| word.spans |= 1 << (span.0 % 64));
        }
    }
}
