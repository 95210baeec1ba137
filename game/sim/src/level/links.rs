//! Every way from one span to another, found once by asking the rules of movement. Flow fields,
//! bots and level checks all follow these links.

use super::crossing::Passer;
use super::{
    CELL, FixtureId, JUMP_GAP_CELLS, JUMP_HEADROOM, LEDGE_HEIGHT, Level, MAX_BODY_HEIGHT,
    MAX_SPANS, Opener, STEP_HEIGHT, Side, SpanId, Surface,
};
use crate::{Blocks, Fx, cm};

/// The least headroom of a route. Heroes, flyers and most monsters fit under it.
pub const LOW_HEADROOM: Fx = cm(200);
/// On average a span has at most eight links to neighbours, four across gaps and one by a pad.
const MOST_LINKS: usize = MAX_SPANS * 13;

/// A way of getting about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// A hero, who also jumps and breaks locks.
    Hero,
    /// A hero who also finds secret doors.
    Searcher,
    /// A monster that walks, drops, and rides pads and lifts.
    Walker,
    /// A walker taller than [`LOW_HEADROOM`], and too heavy for a pad.
    Giant,
    /// A monster that flies.
    Flyer,
}

impl Gait {
    pub(super) const COUNT: usize = Self::Flyer as usize + 1;

    /// What it is to a barrier.
    #[inline]
    pub fn mover(self) -> Blocks {
        if self == Self::Flyer { Blocks::FLIGHT } else { Blocks::WALK }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

const HEROES: u8 = Gait::Hero.bit() | Gait::Searcher.bit();
/// Those that a pad throws.
const LIGHT: u8 = HEROES | Gait::Walker.bit();

/// How a link is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// By walking.
    Walk,
    /// By walking off an edge.
    Drop,
    /// By jumping up a ledge or over something low.
    Climb,
    /// By a running jump across a gap.
    Leap,
    /// By stepping on a pad.
    Pad,
    /// By standing on a lift until it is up.
    Lift,
    /// By flying.
    Fly,
}

/// A way from one span to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where it starts.
    pub from: SpanId,
    /// Where it ends.
    pub to: SpanId,
    /// The edge by which it leaves. A pad's is the one that the pad has its back to.
    pub side: Side,
    /// How it is followed.
    pub how: Move,
    /// The fixture that must open or run first.
    pub gate: Option<FixtureId>,
    gaits: u8,
}

impl Link {
    /// Whether something of this gait can follow it, once its gate is open.
    #[inline]
    pub fn suits(&self, gait: Gait) -> bool {
        self.gaits & gait.bit() != 0
    }

    /// Whether it is a walk on the level that nothing can stop.
    pub(super) fn is_flush(&self) -> bool {
        self.gaits == u8::MAX
    }
}

/// The links in order of where they start, and again in order of where they end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    leaving: Vec<Link>,
    first_leaving: Vec<u32>,
    arriving: Vec<Link>,
    first_arriving: Vec<u32>,
}

impl Links {
    pub fn reserved() -> Self {
        let [leaving, arriving] = [MOST_LINKS; 2].map(Vec::with_capacity);
        let [first_leaving, first_arriving] = [MAX_SPANS + 1; 2].map(Vec::with_capacity);
        Self { leaving, first_leaving, arriving, first_arriving }
    }

    /// Fills in the rest from `leaving`, by counting the links that end in each span.
    fn index(&mut self, spans: usize) {
        index_runs(&mut self.first_leaving, &self.leaving, spans, |link| link.from);
        let first = &mut self.first_arriving;
        first.clear();
        first.resize(spans + 1, 0);
        self.leaving.iter().for_each(|link| first[link.to.index()] += 1);
        (0..spans).for_each(|span| first[span + 1] += first[span]);
        self.arriving.clone_from(&self.leaving);
        // Each run starts at its end, and is filled backwards.
        for link in self.leaving.iter().rev() {
            first[link.to.index()] -= 1;
            self.arriving[first[link.to.index()] as usize] = *link;
        }
    }
}

impl Level {
    /// The ways out of a span.
    #[inline]
    pub fn links_from(&self, id: SpanId) -> &[Link] {
        let Links { leaving, first_leaving: first, .. } = &self.links;
        &leaving[first[id.index()] as usize..first[id.index() + 1] as usize]
    }

    /// The ways into a span.
    #[inline]
    pub fn links_to(&self, id: SpanId) -> &[Link] {
        let Links { arriving, first_arriving: first, .. } = &self.links;
        &arriving[first[id.index()] as usize..first[id.index() + 1] as usize]
    }

    /// Whether a span is no thoroughfare for this gait: it can be entered and left, at a price.
    #[inline]
    pub fn is_awkward(&self, id: SpanId, gait: Gait) -> bool {
        self.is_obstructed(id) || self.span(id).surface == Surface::Lava && gait != Gait::Flyer
    }

    pub(super) fn link_spans(&mut self) {
        let mut links = std::mem::take(&mut self.links);
        links.leaving.clear();
        for from in self.span_ids() {
            for side in Side::ALL {
                for to in self.span_ids_at(self.span(from).cell.beside(side)) {
                    links.leaving.extend(self.link_beside(from, side, to));
                }
                links.leaving.extend(self.link_across_gap(from, side));
            }
            links.leaving.extend(self.link_by_pad(from));
        }
        links.leaving.iter().for_each(|link| self.note_link(link));
        links.index(self.spans.len());
        self.links = links;
    }

    /// The span that a gait walks or drops into across an edge, with no more than a push at a door.
    #[inline]
    pub(super) fn plain_walk(&self, from: SpanId, side: Side, gait: Gait) -> Option<SpanId> {
        let (to, gaits) = self.notes(from).walks[side as usize];
        (gaits & gait.bit() != 0).then_some(to)
    }

    fn note_link(&mut self, link: &Link) {
        if matches!(link.how, Move::Walk | Move::Drop) {
            let is_barred =
                link.gate.is_some_and(|gate| self.fixture(gate).opener != Opener::Anyone);
            let gaits = if is_barred { 0 } else { link.gaits };
            let is_perilous = link.how == Move::Drop || self.span(link.to).surface == Surface::Lava;
            let notes = &mut self.notes[link.from.index()];
            notes.walks[link.side as usize] = (link.to, gaits);
            notes.is_brink |= is_perilous;
        }
    }

    fn link_beside(&self, from: SpanId, side: Side, to: SpanId) -> Option<Link> {
        let (here, there, notes) = (self.span(from), self.span(to), self.notes(from));
        if here.ceiling.min(there.ceiling) - here.floor.max(there.floor) < LOW_HEADROOM {
            return None;
        }
        if notes.shortcuts.is_flush(side) && there.floor == here.floor {
            return Some(Link { from, to, side, how: Move::Walk, gate: None, gaits: u8::MAX });
        }
        let passes = |rise, height| self.passes(from, side, rise, height, Blocks::WALK) == Some(to);
        let lift_rise = notes.lift.map(|lift| self.fixture(lift).target.z - here.floor);
        let ways = [
            (Move::Walk, Some(Fx::ZERO)),
            (Move::Lift, lift_rise),
            (Move::Climb, Some(LEDGE_HEIGHT - STEP_HEIGHT)),
        ];
        let on_foot = ways.into_iter().find_map(|(how, rise)| {
            let rise = rise.filter(|&rise| passes(rise, LOW_HEADROOM))?;
            let giants = if passes(rise, MAX_BODY_HEIGHT) { Gait::Giant.bit() } else { 0 };
            Some((how, if how == Move::Climb { HEROES } else { LIGHT | giants }))
        });
        let (mut how, mut gaits) = on_foot.unwrap_or((Move::Fly, 0));
        if how == Move::Walk && there.top() < here.floor - STEP_HEIGHT {
            how = Move::Drop;
        }
        if there.surface == Surface::Lava && here.surface != Surface::Lava {
            gaits &= HEROES;
        }
        if notes.pad.is_some() {
            gaits &= !LIGHT;
        }
        let rise = (there.top() - here.floor).max(Fx::ZERO);
        let flies = |rise| self.passes(from, side, rise, LOW_HEADROOM, Blocks::FLIGHT) == Some(to);
        if flies(Fx::ZERO) || flies(rise) {
            gaits |= Gait::Flyer.bit();
        }
        let lift = notes.lift.filter(|_| how == Move::Lift);
        let gate = self.hardest(self.gates_between(from, side, to).into_iter().chain([lift]));
        (gaits != 0).then_some(Link { from, to, side, how, gate, gaits })
    }

    /// A jump from firm, level ground, over pits or lava, to ground no higher.
    fn link_across_gap(&self, from: SpanId, side: Side) -> Option<Link> {
        let (here, notes) = (self.span(from), self.notes(from));
        if notes.shortcuts.is_flush(side)
            || here.surface != Surface::Dry
            || here.ramp.is_some()
            || notes.pad.or(notes.lift).is_some()
        {
            return None;
        }
        let jumper = Passer::body(here.middle(), JUMP_HEADROOM, Blocks::WALK, &[]);
        let mut at = from;
        for cells_crossed in 0..=JUMP_GAP_CELLS {
            let to = self.cross(at, side, jumper).ok()?;
            let there = self.span(to);
            if self.gates_between(at, side, to) != [None; 2] || self.notes(to).lift.is_some() {
                return None;
            }
            if there.surface != Surface::Lava && there.top() >= here.floor - STEP_HEIGHT {
                let is_leap = cells_crossed > 0 && there.top() <= here.floor + STEP_HEIGHT / 2;
                return is_leap.then_some(Link {
                    from,
                    to,
                    side,
                    how: Move::Leap,
                    gate: None,
                    gaits: HEROES,
                });
            }
            at = to;
        }
        None
    }

    fn link_by_pad(&self, from: SpanId) -> Option<Link> {
        let pad = self.notes(from).pad?;
        let (to, side) = (self.landing(pad)?, self.fixture(pad).side);
        Some(Link { from, to, side, how: Move::Pad, gate: None, gaits: LIGHT })
    }

    /// The span that a body gets into from `rise` above the floor, anywhere along an edge.
    fn passes(
        &self,
        from: SpanId,
        side: Side,
        rise: Fx,
        height: Fx,
        mover: Blocks,
    ) -> Option<SpanId> {
        let here = self.span(from);
        let from_end = |end: Side| {
            let point = here.cell.edge(side) + end.yaw().direction() * (CELL / 2);
            let pos = point.with_z(here.floor_at(point) + rise);
            self.cross(from, side, Passer::body(pos, height, mover, &[])).ok()
        };
        let to = from_end(side.left())?;
        let is_even = here.ramp.is_none() && self.span(to).ramp.is_none();
        (is_even || from_end(side.left().opposite()) == Some(to)).then_some(to)
    }

    /// Of the fixtures on a way that can be moved, the one that is hardest to move.
    fn hardest(&self, fixtures: impl Iterator<Item = Option<FixtureId>>) -> Option<FixtureId> {
        let moving = fixtures.flatten().filter(|&id| {
            let fixture = self.fixture(id);
            fixture.behaviour.gives_way() || !fixture.is_barrier()
        });
        moving.max_by_key(|&id| self.fixture(id).opener)
    }
}

/// Notes where each span's run of `items` starts, and where the last ends. They are in order.
pub(super) fn index_runs<T>(
    first: &mut Vec<u32>,
    items: &[T],
    spans: usize,
    span: fn(&T) -> SpanId,
) {
    first.clear();
    for (at, item) in items.iter().enumerate() {
        first.resize(span(item).index() + 1, at as u32);
    }
    first.resize(spans + 1, items.len() as u32);
}
