//! What the party has uncovered of a level.

use gloam_sim::{FixtureId, Level, SpanId, State};

/// All that a map depends on besides its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    pub(super) spans: Vec<SpanId>,
    /// Those on the map, each with whether it is open or spent.
    pub(super) fixtures: Vec<(FixtureId, bool)>,
}

impl Knowledge {
    /// What the party has uncovered.
    pub fn of(level: &Level, state: &State) -> Self {
        let mapped = level.fixture_ids().filter(|&id| level.is_mapped(state, id));
        Self {
            spans: level.span_ids().filter(|&span| state.revealed.has(span)).collect(),
            fixtures: mapped.map(|id| (id, state.fixtures.of(id).is_worked())).collect(),
        }
    }
}
