//! Flow fields: how many steps each span is from a goal.
//!
//! A field depends on the level, the goal, the gait, and which of the barriers that need more than
//! a push are open. It is searched nearest first and only as far as someone has asked. That gives
//! the answers of a full search, because every nearer span is numbered before the asker's own.

use super::{
    Cell, FixtureId, FixtureSet, Gait, LOW_HEADROOM, Level, Link, MAX_SPANS, Move, Opener,
    STEP_HEIGHT, Side, SpanId,
};
use crate::{Fixtures, Fx, Vec3, cm};

/// Enough for three gaits to chase eight heroes, on both sides of a mispredicted step.
const FIELDS: usize = 48;
const UNREACHED: u16 = u16::MAX;
/// What crossing lava or squeezing past furniture counts as.
const AWKWARD_STEPS: u16 = 12;
/// A goal this near is walked at directly when nothing is in the way.
const DIRECT_RANGE: Fx = cm(900);

/// The next part of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// The point to head for.
    pub point: Vec3,
    /// How to get there.
    pub how: Move,
    /// A fixture on the way, which may have to be opened.
    pub gate: Option<FixtureId>,
}

/// The flow fields of one level that were used most recently.
pub struct Routes {
    worked: FixtureSet,
    keys: [Option<(SpanId, Gait)>; FIELDS],
    last_used: [u64; FIELDS],
    uses: u64,
    fields: [Field; FIELDS],
}

impl Routes {
    /// Takes in how the fixtures stand. Call it before asking about a different state.
    pub fn observe(&mut self, level: &Level, fixtures: &Fixtures) {
        let mut worked = FixtureSet::EMPTY;
        for id in level.fixture_ids() {
            let is_barred = !matches!(level.fixture(id).opener, Opener::Anyone | Opener::Nobody);
            if is_barred && fixtures.of(id).is_worked() {
                worked.insert(id);
            }
        }
        if worked != self.worked {
            self.clear();
            self.worked = worked;
        }
    }

    /// The next part of the way from one place to another, or `None` if there is no way.
    pub fn leg(&mut self, level: &Level, gait: Gait, from: Vec3, to: Vec3) -> Option<Leg> {
        let (start, goal) = (level.span_under(from)?, level.span_under(to)?);
        let walk_to = |point: Vec3, gate| Leg {
            point: level.skirt(start, from, point.xy()).with_z(point.z),
            how: Move::Walk,
            gate,
        };
        if (to - from).within(DIRECT_RANGE) && level.can_walk(from, to, gait) {
            return Some(walk_to(to, None));
        }
        let (link, further) = self.search(level, goal, gait).next_from(start)?;
        let point = aim_along(level, link, gait, from, to);
        if !matches!(link.how, Move::Walk | Move::Drop) {
            return Some(Leg { point, how: link.how, gate: link.gate });
        }
        let is_hovering = Cell::of(point.xy()) == level.span(start).cell;
        let further =
            Some(level.span(further).middle()).filter(|_| further != link.to && !is_hovering);
        let further = further.filter(|&point| level.can_walk(from, point, gait));
        Some(walk_to(further.unwrap_or(point), link.gate))
    }

    /// How many steps the way from one place to another counts as, or `None` if there is none.
    pub fn steps(&mut self, level: &Level, gait: Gait, from: Vec3, to: Vec3) -> Option<u16> {
        let search = self.search(level, level.span_under(to)?, gait);
        search.field.steps_from(&search.ways, level.span_under(from)?)
    }

    pub(crate) fn reserved() -> Self {
        let fields = std::array::from_fn(|_| Field {
            steps: Vec::with_capacity(MAX_SPANS),
            turns: Vec::with_capacity(MAX_SPANS),
            queues: [MAX_SPANS; 2].map(Vec::with_capacity),
            searched: [0; 2],
        });
        Self {
            worked: FixtureSet::EMPTY,
            keys: [None; FIELDS],
            last_used: [0; FIELDS],
            uses: 0,
            fields,
        }
    }

    pub(crate) fn clear(&mut self) {
        (self.keys, self.worked) = ([None; FIELDS], FixtureSet::EMPTY);
    }

    fn search<'a>(&'a mut self, level: &'a Level, goal: SpanId, gait: Gait) -> Search<'a> {
        let key = Some((goal, gait));
        let slot = self.keys.iter().position(|&kept| kept == key).unwrap_or_else(|| {
            let oldest = (0..FIELDS).min_by_key(|&slot| self.last_used[slot]).unwrap_or(0);
            self.keys[oldest] = key;
            self.fields[oldest].restart(level, goal);
            oldest
        });
        self.uses += 1;
        self.last_used[slot] = self.uses;
        Search { field: &mut self.fields[slot], ways: Ways { level, gait, worked: &self.worked } }
    }
}

/// The point to head for to follow a link. A rider keeps to the middle of a lift until it is up,
/// and a flyer keeps as near its goal's height as it can.
fn aim_along(level: &Level, link: &Link, gait: Gait, from: Vec3, goal: Vec3) -> Vec3 {
    let (here, there) = (level.span(link.from), level.span(link.to));
    let is_rising = link.how == Move::Lift && from.z < there.floor - STEP_HEIGHT / 2;
    if link.how == Move::Pad || is_rising && gait != Gait::Flyer {
        return here.middle();
    }
    if gait != Gait::Flyer {
        return there.middle();
    }
    let highest = here.ceiling.min(there.ceiling) - LOW_HEADROOM;
    let height = goal.z.min(highest).max(here.floor).max(there.middle().z);
    // In a shaft it first gets level with its opening, or it would drift into another storey's.
    let is_level = (there.floor - STEP_HEIGHT..=highest + STEP_HEIGHT).contains(&from.z);
    if is_level { there } else { here }.cell.centre().with_z(height)
}

/// The links that one field follows.
struct Ways<'a> {
    level: &'a Level,
    gait: Gait,
    worked: &'a FixtureSet,
}

impl Ways<'_> {
    #[inline]
    fn allow(&self, link: &Link) -> bool {
        self.level.allows(link, self.gait, self.worked)
    }
}

struct Search<'a> {
    field: &'a mut Field,
    ways: Ways<'a>,
}

impl<'a> Search<'a> {
    /// The link to follow from a span, and the span to make for if nothing is in the way.
    #[inline]
    fn next_from(&mut self, from: SpanId) -> Option<(&'a Link, SpanId)> {
        let level = self.ways.level;
        if let Some((place, further)) = self.field.turns[from.index()] {
            return Some((&level.links_from(from)[usize::from(place)], further));
        }
        self.field.steps_from(&self.ways, from)?;
        let (place, link) = self.downhill(from, Side::East)?;
        // Looking two steps on, and turning if that is as short, makes open ground a diagonal.
        let is_safe = !level.notes(from).is_brink && !level.notes(link.to).is_brink;
        let next = self
            .downhill(link.to, link.side.left())
            .filter(|(_, next)| is_safe && next.how == Move::Walk);
        let further = next.map_or(link.to, |(_, next)| next.to);
        self.field.turns[from.index()] = Some((place, further));
        Some((link, further))
    }

    /// A link to the nearest neighbour, and its place among the span's.
    /// Walking wins ties, then `preferred`, then its opposite.
    fn downhill(&self, from: SpanId, preferred: Side) -> Option<(u8, &'a Link)> {
        let steps = |id: SpanId| self.field.steps[id.index()];
        let links = (0..u8::MAX).zip(self.ways.level.links_from(from));
        let nearer =
            links.filter(|(_, link)| steps(link.to) < steps(from) && self.ways.allow(link));
        nearer.min_by_key(|(_, link)| {
            let turn = [0, 2, 1, 3][(link.side as usize + 4 - preferred as usize) % 4];
            u32::from(steps(link.to)) << 8 | (link.how as u32) << 2 | turn
        })
    }
}

struct Field {
    steps: Vec<u16>,
    /// What [`Search::next_from`] has answered for each span.
    turns: Vec<Option<(u8, SpanId)>>,
    /// The plain and the awkward spans that are numbered, each nearest first. Always looking past
    /// the nearer of the two next ones is Dijkstra's search, with no heap.
    queues: [Vec<SpanId>; 2],
    /// How many of each queue have been looked past.
    searched: [usize; 2],
}

impl Field {
    fn restart(&mut self, level: &Level, goal: SpanId) {
        self.steps.clear();
        self.steps.resize(level.spans.len(), UNREACHED);
        self.steps[goal.index()] = 0;
        self.turns.clear();
        self.turns.resize(level.spans.len(), None);
        self.queues.iter_mut().for_each(Vec::clear);
        self.queues[0].push(goal);
        self.searched = [0; 2];
    }

    fn steps_from(&mut self, ways: &Ways, start: SpanId) -> Option<u16> {
        while self.steps[start.index()] == UNREACHED {
            let heads =
                (0..2).filter_map(|at| Some((*self.queues[at].get(self.searched[at])?, at)));
            let (span, queue) = heads.min_by_key(|(span, _)| self.steps[span.index()])?;
            self.searched[queue] += 1;
            for link in ways.level.links_to(span) {
                if self.steps[link.from.index()] == UNREACHED && ways.allow(link) {
                    let is_awkward = ways.level.is_awkward(link.from, ways.gait);
                    let price = if is_awkward { AWKWARD_STEPS } else { 1 };
                    let steps = self.steps[span.index()].saturating_add(price);
                    self.steps[link.from.index()] = steps.min(UNREACHED - 1);
                    self.queues[usize::from(is_awkward)].push(link.from);
                }
            }
        }
        Some(self.steps[start.index()])
    }
}
