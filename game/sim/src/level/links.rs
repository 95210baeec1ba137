//! Every way from one span to another. Flow fields, bots and level checks all follow these links.

use super::{FixtureId, Level, MAX_SPANS, Side, SpanId, Surface};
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

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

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
    /// A [bit](Gait::bit) for each gait that can follow it, or every bit if it is flush.
    pub(super) gaits: u8,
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
    pub leaving: Vec<Link>,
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
    pub fn index(&mut self, spans: usize) {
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

    /// The span that a gait walks or drops into across an edge, with no more than a push at a door.
    #[inline]
    pub(super) fn plain_walk(&self, from: SpanId, side: Side, gait: Gait) -> Option<SpanId> {
        let (to, gaits) = self.notes(from).walks[side as usize];
        (gaits & gait.bit() != 0).then_some(to)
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
