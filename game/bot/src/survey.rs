//! Distances from the hero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gloam_sim::{AWKWARD_STEPS, FixtureSet, Gait, Level, MAX_SPANS, Opener, SpanId, State};

const UNREACHED: u16 = u16::MAX;

/// How far each span is from the hero. A route serves many walkers and one goal. This serves one
/// walker who weighs many goals, and like a route it is searched only as far as it is asked.
pub(crate) struct Survey {
    origin: Option<SpanId>,
    worked: FixtureSet,
    /// Whether `origin` and `worked` are this frame's.
    is_checked: bool,
    steps: Vec<u16>,
    /// The spans that are numbered and not yet looked past, by what their neighbours will get.
    edge: BinaryHeap<Reverse<(u16, SpanId)>>,
}

impl Survey {
    /// Makes it look again at where the hero stands and what is open, when it is next asked.
    pub fn begin_frame(&mut self, is_a_new_floor: bool) {
        (self.is_checked, self.origin) = (false, self.origin.filter(|_| !is_a_new_floor));
    }

    pub fn stand_at(&mut self, level: &Level, state: &State, origin: SpanId) {
        if std::mem::replace(&mut self.is_checked, true) {
            return;
        }
        let worked: FixtureSet =
            level.fixture_ids().filter(|&id| state.fixtures.of(id).is_worked()).collect();
        if self.origin.replace(origin) != Some(origin) || worked != self.worked {
            self.worked = worked;
            self.steps.clear();
            self.steps.resize(level.spans.len(), UNREACHED);
            self.edge.clear();
            self.number(level, origin, 0);
        }
    }

    /// Whether it `opens_locks` must stay the same for a floor.
    pub fn steps_to(&mut self, level: &Level, goal: SpanId, opens_locks: bool) -> Option<u16> {
        while self.steps[goal.index()] == UNREACHED {
            let Reverse((steps, span)) = self.edge.pop()?;
            for link in level.links_from(span) {
                let is_new = self.steps[link.to.index()] == UNREACHED;
                let is_locked = link.gate.is_some_and(|gate| {
                    level.fixture(gate).opener == Opener::Hero && !self.worked.has(gate)
                });
                if is_new
                    && level.allows(link, Gait::Hero, &self.worked)
                    && (opens_locks || !is_locked)
                {
                    self.number(level, link.to, steps);
                }
            }
        }
        Some(self.steps[goal.index()])
    }

    fn number(&mut self, level: &Level, span: SpanId, steps: u16) {
        self.steps[span.index()] = steps;
        let price = if level.is_awkward(span, Gait::Hero) { AWKWARD_STEPS } else { 1 };
        self.edge.push(Reverse((steps.saturating_add(price).min(UNREACHED - 1), span)));
    }
}

impl Default for Survey {
    fn default() -> Self {
        Self {
            origin: None,
            worked: FixtureSet::EMPTY,
            is_checked: false,
            steps: Vec::with_capacity(MAX_SPANS),
            edge: BinaryHeap::with_capacity(MAX_SPANS),
        }
    }
}
