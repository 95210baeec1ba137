//! One flow field: how many steps each span is from a goal.
//!
//! It is searched nearest first and only as far as someone has asked. That gives the answers of a
//! full search, because every nearer span is numbered before the asker's own.

use super::{FixtureSet, Gait, Level, Link, MAX_SPANS, SpanId};

const UNREACHED: u16 = u16::MAX;
/// What crossing lava or squeezing past furniture counts as on a route.
pub const AWKWARD_STEPS: u16 = 12;

/// The links that one field follows.
pub(super) struct Ways<'a> {
    pub level: &'a Level,
    pub gait: Gait,
    pub worked: &'a FixtureSet,
}

impl Ways<'_> {
    #[inline]
    pub fn allow(&self, link: &Link) -> bool {
        self.level.allows(link, self.gait, self.worked)
    }
}

pub(super) struct Field {
    steps: Box<[u16; MAX_SPANS]>,
    /// The plain and the awkward spans that are numbered, each nearest first. Always looking past
    /// the nearer of the two next ones is Dijkstra's search, with no heap.
    queues: [Queue; 2],
}

struct Queue {
    spans: Box<[u16; MAX_SPANS]>,
    /// How many have been looked past.
    searched: usize,
    len: usize,
}

impl Field {
    pub fn reserved() -> Self {
        let queue = || Queue { spans: bytemuck::zeroed_box(), searched: 0, len: 0 };
        Self { steps: bytemuck::zeroed_box(), queues: [queue(), queue()] }
    }

    pub fn restart(&mut self, level: &Level, goal: SpanId) {
        self.steps[..level.spans.len()].fill(UNREACHED);
        self.steps[goal.index()] = 0;
        self.queues.iter_mut().for_each(|queue| (queue.searched, queue.len) = (0, 0));
        self.queues[0].push_if(goal, true);
    }

    /// A span's number, or the greatest if the search has not come to it.
    #[inline(always)]
    pub fn known(&self, id: SpanId) -> u16 {
        self.steps[id.index() % MAX_SPANS]
    }

    /// A span's number, or `None` if it has no way to the goal.
    #[inline(always)]
    pub fn steps_from(&mut self, ways: &Ways, start: SpanId) -> Option<u16> {
        if self.known(start) == UNREACHED {
            self.search_for(ways, start)?;
        }
        Some(self.known(start))
    }

    #[inline(never)]
    fn search_for(&mut self, ways: &Ways, start: SpanId) -> Option<()> {
        while self.known(start) == UNREACHED {
            let [plain, awkward] = self.queues.each_ref().map(Queue::head);
            let number = |head: Option<SpanId>| head.map_or(UNREACHED, |id| self.known(id));
            let is_awkward = number(awkward) < number(plain);
            let span = if is_awkward { awkward } else { plain }?;
            self.queues[usize::from(is_awkward)].searched += 1;
            self.look_past(ways, span);
        }
        Some(())
    }

    #[inline(always)]
    fn look_past(&mut self, ways: &Ways, span: SpanId) {
        let here = self.known(span);
        let further = |price| here.saturating_add(price).min(UNREACHED - 1);
        let neighbours = ways.level.neighbours(span);
        if neighbours.are_all {
            // Whether one is new is a coin toss, so there is no branch on it.
            for neighbour in neighbours.sides {
                let steps = &mut self.steps[neighbour.index() % MAX_SPANS];
                self.queues[0].push_if(neighbour, *steps == UNREACHED);
                *steps = further(1).min(*steps);
            }
            return;
        }
        for link in ways.level.links_to(span) {
            if self.known(link.from) == UNREACHED && ways.allow(link) {
                let is_awkward = ways.level.is_awkward(link.from, ways.gait);
                self.steps[link.from.index()] = further(if is_awkward { AWKWARD_STEPS } else { 1 });
                self.queues[usize::from(is_awkward)].push_if(link.from, true);
            }
        }
    }
}

impl Queue {
    #[inline(always)]
    fn head(&self) -> Option<SpanId> {
        (self.searched < self.len).then(|| SpanId(self.spans[self.searched % MAX_SPANS]))
    }

    #[inline(always)]
    fn push_if(&mut self, span: SpanId, is_wanted: bool) {
        self.spans[self.len % MAX_SPANS] = span.0;
        self.len += usize::from(is_wanted);
    }
}
