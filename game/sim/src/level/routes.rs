//! Flow fields: how many steps each span is from a goal.
//!
//! A field depends only on the level and the goal, since walkers open doors. It is searched
//! breadth first and only as far as someone has asked. That gives the answers of a full search,
//! because every nearer span is numbered before the asker's own.

use super::{Level, RESERVED_CELLS, Side, SpanId};
use crate::{Fx, Vec2, Vec3, cm};

/// Enough for each of eight heroes to have a field on both sides of a mispredicted step.
const FIELDS: usize = 16;
const UNREACHED: u16 = u16::MAX;
/// A goal this near is walked at directly when nothing is in the way.
const DIRECT_RANGE: Fx = cm(900);

/// The flow fields of one level that were used most recently.
pub struct Routes {
    goals: [Option<SpanId>; FIELDS],
    last_used: [u64; FIELDS],
    uses: u64,
    fields: [Field; FIELDS],
}

impl Routes {
    /// The point to walk toward to get from one place to another, or `None` if there is no way.
    pub fn waypoint(&mut self, level: &Level, from: Vec3, to: Vec3) -> Option<Vec2> {
        if (to - from).within(DIRECT_RANGE) && level.can_walk(from, to) {
            return Some(to.xy());
        }
        let start = level.span_under(from)?;
        let field = self.field(level, level.span_under(to)?);
        field.steps_from(level, start)?;
        let (side, next) = field.downhill(level, start, Side::East)?;
        let centre = |id| level.span(id).cell.centre().with_z(level.span(id).floor);
        // Looking two steps on, and turning if that is as short, makes open ground a diagonal.
        let further = field.downhill(level, next, side.left()).map(|(_, id)| centre(id));
        Some(further.filter(|&point| level.can_walk(from, point)).unwrap_or(centre(next)).xy())
    }

    /// How many cells the walk from one place to another crosses, or `None` if there is no way.
    pub fn steps(&mut self, level: &Level, from: Vec3, to: Vec3) -> Option<u16> {
        self.field(level, level.span_under(to)?).steps_from(level, level.span_under(from)?)
    }

    pub(crate) fn reserved() -> Self {
        let fields = std::array::from_fn(|_| Field {
            steps: Vec::with_capacity(RESERVED_CELLS),
            frontier: Vec::with_capacity(RESERVED_CELLS),
            searched: 0,
        });
        Self { goals: [None; FIELDS], last_used: [0; FIELDS], uses: 0, fields }
    }

    pub(crate) fn clear(&mut self) {
        self.goals = [None; FIELDS];
    }

    fn field(&mut self, level: &Level, goal: SpanId) -> &mut Field {
        let slot = self.goals.iter().position(|&kept| kept == Some(goal)).unwrap_or_else(|| {
            let oldest = (0..FIELDS).min_by_key(|&slot| self.last_used[slot]).unwrap_or(0);
            self.goals[oldest] = Some(goal);
            self.fields[oldest].restart(level, goal);
            oldest
        });
        self.uses += 1;
        self.last_used[slot] = self.uses;
        &mut self.fields[slot]
    }
}

struct Field {
    steps: Vec<u16>,
    /// Every numbered span, nearest first. Those from `searched` on have not been looked past.
    frontier: Vec<SpanId>,
    searched: usize,
}

impl Field {
    fn restart(&mut self, level: &Level, goal: SpanId) {
        self.steps.clear();
        self.steps.resize(level.spans.len(), UNREACHED);
        self.steps[goal.index()] = 0;
        self.frontier.clear();
        self.frontier.push(goal);
        self.searched = 0;
    }

    fn steps_from(&mut self, level: &Level, start: SpanId) -> Option<u16> {
        while self.steps[start.index()] == UNREACHED {
            let span = *self.frontier.get(self.searched)?;
            self.searched += 1;
            let further = self.steps[span.index()] + 1;
            for &source in level.sources_of(span) {
                if self.steps[source.index()] == UNREACHED {
                    self.steps[source.index()] = further;
                    self.frontier.push(source);
                }
            }
        }
        Some(self.steps[start.index()])
    }

    /// A neighbour that is one step nearer. `preferred` wins ties, then its opposite.
    fn downhill(&self, level: &Level, from: SpanId, preferred: Side) -> Option<(Side, SpanId)> {
        let sides =
            [preferred, preferred.opposite(), preferred.left(), preferred.left().opposite()];
        sides.into_iter().find_map(|side| {
            let next = level.links[from.index()][side as usize]?;
            (self.steps[next.index()] < self.steps[from.index()]).then_some((side, next))
        })
    }
}
