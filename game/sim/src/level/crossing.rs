//! The one rule for passing from a span to the next. Movement, sight, shots, the map and every
//! link that routes, bots and level checks follow come from here.

use super::{CELL, FixtureId, Level, Side, SpanId};
use crate::{Blocks, FixtureState, Fx, Vec2, Vec3, cm};

/// The highest ledge that is walked up without a jump.
pub const STEP_HEIGHT: Fx = cm(55);

/// What stops a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// A wall, a ledge or a low ceiling.
    Wall,
    /// A barrier that is shut.
    Fixture(FixtureId),
    /// The box of a piece of furniture, or of a fixture that stands on the floor.
    Solid,
}

/// Something that would cross an edge.
#[derive(Clone, Copy)]
pub(super) struct Passer<'a> {
    /// Where its feet are.
    pub pos: Vec3,
    pub step: Fx,
    pub height: Fx,
    /// What kind of thing it is, to a barrier.
    pub mover: Blocks,
    /// Each fixture's progress. Past the end, what can open is open and lifts are down.
    pub progress: &'a [u16],
}

impl<'a> Passer<'a> {
    /// A body that walks or flies.
    #[inline]
    pub fn body(pos: Vec3, height: Fx, mover: Blocks, progress: &'a [u16]) -> Self {
        Self { pos, step: STEP_HEIGHT, height, mover, progress }
    }

    /// A shot or a glance.
    #[inline]
    pub fn point(pos: Vec3, mover: Blocks, progress: &'a [u16]) -> Self {
        Self { pos, step: Fx::ZERO, height: Fx::ZERO, mover, progress }
    }
}

impl Level {
    /// Whether an edge can be crossed, and into which span.
    #[inline(always)]
    pub(super) fn cross(&self, from: SpanId, side: Side, who: Passer) -> Result<SpanId, Barrier> {
        let (here, cell) = (self.span(from), self.span(from).cell.beside(side));
        let threshold =
            || who.pos.xy().clamped(cell.corner(), cell.corner() + Vec2::new(CELL, CELL));
        let feet = who.pos.z.max(here.ramp.map_or(here.floor, |_| here.floor_at(threshold())));
        let fits = |&to: &SpanId| {
            let floor = self.floor_at(to, who.pos.xy(), who.progress);
            let headroom = here.ceiling.min(self.span(to).ceiling) - feet.max(floor);
            floor <= feet + who.step && headroom >= who.height
        };
        let to = self.span_ids_at(cell).find(fits).ok_or(Barrier::Wall)?;
        for gate in self.gates_between(from, side, to) {
            if let Some(gate) = gate
                && self.stops(gate, feet, who)
            {
                return Err(Barrier::Fixture(gate));
            }
        }
        Ok(to)
    }

    /// The barriers that two neighbours hold on the edge between them.
    #[inline]
    pub(super) fn gates_between(
        &self,
        from: SpanId,
        side: Side,
        to: SpanId,
    ) -> [Option<FixtureId>; 2] {
        [self.notes(from).gates[side as usize], self.notes(to).gates[side.opposite() as usize]]
    }

    /// The height of a span's floor at a point, allowing for its ramp or its lift.
    #[inline]
    pub(super) fn floor_at(&self, id: SpanId, point: Vec2, progress: &[u16]) -> Fx {
        let Some(lift) = self.notes(id).lift else { return self.span(id).floor_at(point) };
        let progress = progress.get(lift.index()).copied().unwrap_or(0);
        self.fixture(lift).lift_height(FixtureState { progress, ..FixtureState::default() })
    }

    #[inline]
    fn stops(&self, id: FixtureId, feet: Fx, who: Passer) -> bool {
        let gate = self.fixture(id);
        let is_shut = who.progress.get(id.index()).is_some_and(|&at| at < FixtureState::HALFWAY);
        gate.blocks.has(who.mover)
            && (is_shut || !gate.behaviour.gives_way())
            && feet + who.step <= gate.pos.z + gate.height
            && feet + who.height.max(STEP_HEIGHT) >= gate.pos.z
    }
}
