//! What can be got to from where, over a whole visit to a floor.

use super::{FixtureSet, Gait, Level, Link, MAX_SPANS, SpanId, SpanSet};

impl Level {
    /// Every span that something of this gait can get to. A hero pulls each lever on the way.
    /// Lava and obstructed spans are reached, but lead nowhere.
    pub fn reach(&self, from: SpanId, gait: Gait) -> SpanSet {
        let mut worked = FixtureSet::EMPTY;
        loop {
            let reached = self.flood_from(from, gait, &worked);
            let pulled = self.worked_from(&reached, gait);
            if pulled == worked {
                return reached;
            }
            worked = pulled;
        }
    }

    /// Every span from which something of this gait can get to a goal, once each lever that can be
    /// reached from the start is pulled. Any other span that can be reached is a trap.
    pub fn leading_to(&self, goal: SpanId, gait: Gait) -> SpanSet {
        let reached = self.span_under(self.start).map_or(SpanSet::EMPTY, |id| self.reach(id, gait));
        self.flood_to(goal, gait, &self.worked_from(&reached, gait))
    }

    /// Every span that a hero can get to from wherever on the floor they have strayed. The exit can
    /// be reached from anywhere on a floor with no flaw, so these are the spans reached from that.
    pub fn never_cut_off(&self) -> SpanSet {
        let ends = self.span_under(self.start).zip(self.span_under(self.exit));
        let Some((start, exit)) = ends else { return SpanSet::EMPTY };
        let worked = self.worked_from(&self.reach(start, Gait::Hero), Gait::Hero);
        self.flood_from(exit, Gait::Hero, &worked)
    }

    /// Whether a gait can follow a link, when these fixtures have been opened or set going.
    #[inline]
    pub fn allows(&self, link: &Link, gait: Gait, worked: &FixtureSet) -> bool {
        link.suits(gait)
            && link.gate.is_none_or(|gate| worked.has(gate) || self.fixture(gate).yields_to(gait))
    }

    /// The spans that can be got to from one, with these fixtures worked and no others.
    pub(super) fn flood_from(&self, origin: SpanId, gait: Gait, worked: &FixtureSet) -> SpanSet {
        self.flood(origin, gait, worked, |id| self.links_from(id).iter().map(|it| (it, it.to)))
    }

    /// The spans from which one can be got to, with these fixtures worked and no others.
    pub(super) fn flood_to(&self, goal: SpanId, gait: Gait, worked: &FixtureSet) -> SpanSet {
        self.flood(goal, gait, worked, |id| self.links_to(id).iter().map(|it| (it, it.from)))
    }

    fn flood<'a, Ways: Iterator<Item = (&'a Link, SpanId)>>(
        &self,
        origin: SpanId,
        gait: Gait,
        worked: &FixtureSet,
        ways: impl Fn(SpanId) -> Ways,
    ) -> SpanSet {
        let (mut reached, mut waiting, mut count) = (SpanSet::EMPTY, [origin; MAX_SPANS], 1);
        reached.insert(origin);
        while count > 0 {
            count -= 1;
            for (link, next) in ways(waiting[count]) {
                if self.allows(link, gait, worked)
                    && reached.insert(next)
                    && !self.is_awkward(next, gait)
                {
                    waiting[count] = next;
                    count += 1;
                }
            }
        }
        reached
    }

    /// The fixtures that the levers in some spans work.
    fn worked_from(&self, spans: &SpanSet, gait: Gait) -> FixtureSet {
        let levers = self.fixture_ids().filter(|&id| {
            matches!(gait, Gait::Hero | Gait::Searcher)
                && self.fixture(id).is_lever()
                && self.span_of(id).is_some_and(|span| spans.has(span))
        });
        let wired_to = |circuit| {
            self.fixture_ids().filter(move |&id| self.fixture(id).circuit == Some(circuit))
        };
        levers.filter_map(|lever| self.fixture(lever).circuit).flat_map(wired_to).collect()
    }
}
