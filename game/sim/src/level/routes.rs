//! Finding the way, by flow fields that everyone shares.
//!
//! A field depends on the level, the goal, the gait, and which of the barriers that need more than
//! a push are open.

use super::field::{Field, Ways};
use super::{
    Cell, FixtureId, FixtureSet, Gait, LOW_HEADROOM, Level, Link, MAX_SPANS, Move, Opener,
    STEP_HEIGHT, Side, SpanId,
};
use crate::{Fixtures, Fx, Vec2, Vec3, cm};

/// Enough for three gaits to chase eight heroes, on both sides of a mispredicted step, and for
/// each of the Dungeon Master's packs to have a post.
const FIELDS: usize = 96;
/// A goal this near is walked at directly when nothing is in the way.
const DIRECT_RANGE: Fx = cm(900);
/// Nearer than this, a cell is too coarse to take a bearing from.
const BEARING_RANGE: Fx = cm(400);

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
    /// For each gait and goal, the only place where its field can be.
    slots: Box<[[u8; MAX_SPANS]; Gait::COUNT]>,
    last_used: [u64; FIELDS],
    uses: u64,
    fields: [(Field, Turns); FIELDS],
}

/// What [`Search::next_from`] has answered for each span.
type Turns = Vec<Option<(u8, SpanId)>>;

impl Routes {
    /// Takes in how the fixtures stand. Call it before asking about a different state.
    pub fn observe(&mut self, level: &Level, fixtures: &Fixtures) {
        let is_barred = |id| !matches!(level.fixture(id).opener, Opener::Anyone | Opener::Nobody);
        let ids = level.fixture_ids().filter(|&id| is_barred(id) && fixtures.of(id).is_worked());
        let worked: FixtureSet = ids.collect();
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

    /// Which way a walk to a far place goes from open ground, or `None` from anywhere else. It is
    /// as near a straight line as keeps to a shortest route, so a horde comes on a broad front.
    #[inline(always)]
    pub(crate) fn bearing(
        &mut self,
        level: &Level,
        gait: Gait,
        from: Vec3,
        to: Vec3,
    ) -> Option<Vec2> {
        let offset = to - from;
        let start = level.span_under(from).filter(|_| !offset.within(BEARING_RANGE))?;
        let Search { field, ways, .. } = self.search(level, level.span_under(to)?, gait);
        let here = field.steps_from(&ways, start)?;
        let [east, north, west, south] =
            level.neighbours(start).sides.map(|id| field.known(id) < here);
        let longer = offset.x.abs().max(offset.y.abs());
        // Where both ways round are as short, all of the cell takes the same one.
        let along = |straight: Fx, is_up: bool, is_down: bool| {
            let sign = if is_up { 1 } else { -i32::from(is_down) };
            if straight.to_bits().signum() == sign { straight } else { longer * sign }
        };
        let way = Vec2::new(along(offset.x, east, west), along(offset.y, north, south));
        (way != Vec2::ZERO && level.is_clear_toward(from, way)).then_some(way)
    }

    pub(crate) fn reserved() -> Self {
        Self {
            worked: FixtureSet::EMPTY,
            keys: [None; FIELDS],
            slots: bytemuck::zeroed_box(),
            last_used: [0; FIELDS],
            uses: 0,
            fields: std::array::from_fn(|_| (Field::reserved(), Vec::with_capacity(MAX_SPANS))),
        }
    }

    pub(crate) fn clear(&mut self) {
        (self.keys, self.worked) = ([None; FIELDS], FixtureSet::EMPTY);
    }

    #[inline(always)]
    fn search<'a>(&'a mut self, level: &'a Level, goal: SpanId, gait: Gait) -> Search<'a> {
        let mut slot = usize::from(self.slots[gait as usize][goal.index()]);
        if self.keys[slot] != Some((goal, gait)) {
            slot = self.replace_oldest(level, goal, gait);
        }
        self.uses += 1;
        self.last_used[slot] = self.uses;
        let (field, turns) = &mut self.fields[slot];
        Search { field, turns, ways: Ways { level, gait, worked: &self.worked } }
    }

    #[inline(never)]
    fn replace_oldest(&mut self, level: &Level, goal: SpanId, gait: Gait) -> usize {
        let oldest = (0..FIELDS).min_by_key(|&slot| self.last_used[slot]).unwrap_or(0);
        self.keys[oldest] = Some((goal, gait));
        self.slots[gait as usize][goal.index()] = oldest as u8;
        let (field, turns) = &mut self.fields[oldest];
        field.restart(level, goal);
        turns.clear();
        turns.resize(level.spans.len(), None);
        oldest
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

struct Search<'a> {
    field: &'a mut Field,
    turns: &'a mut Turns,
    ways: Ways<'a>,
}

impl<'a> Search<'a> {
    /// The link to follow from a span, and the span to make for if nothing is in the way.
    #[inline]
    fn next_from(&mut self, from: SpanId) -> Option<(&'a Link, SpanId)> {
        let level = self.ways.level;
        if let Some((place, further)) = self.turns[from.index()] {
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
        self.turns[from.index()] = Some((place, further));
        Some((link, further))
    }

    /// A link to the nearest neighbour, and its place among the span's.
    /// Walking wins ties, then `preferred`, then its opposite.
    fn downhill(&self, from: SpanId, preferred: Side) -> Option<(u8, &'a Link)> {
        let steps = |id: SpanId| self.field.known(id);
        let links = (0..u8::MAX).zip(self.ways.level.links_from(from));
        let nearer =
            links.filter(|(_, link)| steps(link.to) < steps(from) && self.ways.allow(link));
        nearer.min_by_key(|(_, link)| {
            let turn = [0, 2, 1, 3][(link.side as usize + 4 - preferred as usize) % 4];
            u32::from(steps(link.to)) << 8 | (link.how as u32) << 2 | turn
        })
    }
}
