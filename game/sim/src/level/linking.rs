//! Finds a level's links, once, by asking the rules of movement.

use super::crossing::Passer;
use super::{
    CELL, FixtureId, Gait, JUMP_GAP_CELLS, JUMP_HEADROOM, LEDGE_HEIGHT, LOW_HEADROOM, Level, Link,
    MAX_BODY_HEIGHT, Move, Opener, STEP_HEIGHT, Side, SpanId, Surface,
};
use crate::{Blocks, Fx};

const HEROES: u8 = Gait::Hero.bit() | Gait::Searcher.bit();
/// Those that a pad throws.
const LIGHT: u8 = HEROES | Gait::Walker.bit();

impl Level {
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
