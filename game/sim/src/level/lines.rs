//! Straight lines through a level: sight, shots and direct walks.

use super::crossing::Passer;
use super::{CELL, Cell, Gait, JUMP_HEIGHT, Level, Side, SpanId, Surface};
use crate::math::ratio;
use crate::{Blocks, Fixtures, Fx, Vec2, Vec3};

impl Level {
    /// The fraction of the way from `from` to `to` at which a line meets a wall, a floor, a ceiling
    /// or anything that stops `mover`, or `None` if it is clear.
    #[inline]
    pub fn trace(&self, from: Vec3, to: Vec3, mover: Blocks, fixtures: &Fixtures) -> Option<Fx> {
        self.follow(from, to, mover, mover, fixtures)
    }

    /// Whether nothing hides one point from another.
    #[inline]
    pub fn sees(&self, from: Vec3, to: Vec3, fixtures: &Fixtures) -> bool {
        self.trace(from, to, Blocks::VISION, fixtures).is_none()
    }

    /// Whether a shot or a blow from one point gets to another.
    #[inline]
    pub fn has_shot(&self, from: Vec3, to: Vec3, fixtures: &Fixtures) -> bool {
        self.trace(from, to, Blocks::PROJECTILES, fixtures).is_none()
    }

    /// Whether a hand gets from one point to another: round furniture, but not through a grate.
    pub fn touches(&self, from: Vec3, to: Vec3, fixtures: &Fixtures) -> bool {
        self.follow(from, to, Blocks::WALK, Blocks::NONE, fixtures).is_none()
    }

    /// Whether walking straight from one point gets to the other, with no lift, nothing awkward
    /// and no barrier that takes more than a push.
    pub fn can_walk(&self, from: Vec3, to: Vec3, gait: Gait) -> bool {
        let line = Line::new(from.xy(), to.xy());
        let (Some(mut at), goal) = (self.span_under(from), self.span_under(to)) else {
            return false;
        };
        while let Some(side) = line.way_out(self.span(at).cell) {
            let Some(next) = self.plain_walk(at, side, gait) else { return false };
            at = next;
            if (self.is_awkward(at, gait) || self.notes(at).lift.is_some()) && Some(at) != goal {
                return false;
            }
        }
        Some(at) == goal
    }

    /// Whether a short step ends neither in lava, nor on a pad, nor over a drop. A wall is safe.
    #[inline]
    pub fn is_safe_step(&self, from: Vec3, step: Vec2) -> bool {
        self.span_under(from + step.with_z(Fx::ZERO)).is_none_or(|id| {
            let span = self.span(id);
            span.surface != Surface::Lava
                && self.notes(id).pad.is_none()
                && span.top() >= from.z - JUMP_HEIGHT
        })
    }

    /// Traces a line that is `to_gates` to barriers and `to_solids` to boxes.
    #[inline(always)]
    fn follow(
        &self,
        from: Vec3,
        to: Vec3,
        to_gates: Blocks,
        to_solids: Blocks,
        fixtures: &Fixtures,
    ) -> Option<Fx> {
        let Some(mut id) = self.span_under(from) else { return Some(Fx::ZERO) };
        if self.is_clear_within(id, from, to) {
            return None;
        }
        let (line, progress) = (Line::new(from.xy(), to.xy()), fixtures.columns().progress);
        let mut entered = (Fx::ZERO, from);
        loop {
            let cell = self.span(id).cell;
            let side = line.way_out(cell);
            let fraction = side.map_or(Fx::ONE, |side| line.fraction_at(cell, side));
            let left = (fraction, if side.is_some() { from + (to - from) * fraction } else { to });
            let surface = self.first_surface(id, entered, left, progress);
            let limit = surface.unwrap_or(fraction);
            if let Some(solid) = self.first_solid(id, from, to, limit, to_solids) {
                return Some(solid);
            }
            if surface.is_some() {
                return surface;
            }
            match self.cross(id, side?, Passer::point(left.1, to_gates, progress)) {
                Ok(next) => (id, entered) = (next, left),
                Err(_) => return Some(fraction),
            }
        }
    }

    /// Where a line meets a span's floor or ceiling, between two of its fractions and points.
    #[inline(always)]
    fn first_surface(
        &self,
        id: SpanId,
        start: (Fx, Vec3),
        end: (Fx, Vec3),
        progress: &[u16],
    ) -> Option<Fx> {
        let over_floor = |point: Vec3| point.z - self.floor_at(id, point.xy(), progress);
        let under_ceiling = |point: Vec3| self.span(id).ceiling - point.z;
        let (before, after) = match (over_floor(end.1), under_ceiling(end.1)) {
            (below, _) if below < Fx::ZERO => (over_floor(start.1), below),
            (_, above) if above < Fx::ZERO => (under_ceiling(start.1), above),
            _ => return None,
        };
        let before = before.max(Fx::ZERO);
        Some(start.0 + ratio(end.0 - start.0, before, before - after))
    }
}

/// A segment on the ground. Each step out of a cell nears the last cell, so every walk ends.
struct Line {
    from: Vec2,
    delta: Vec2,
    last: Cell,
}

impl Line {
    #[inline]
    fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, delta: to - from, last: Cell::of(to) }
    }

    /// The edge by which the line leaves a cell. Through a corner, it goes along x first.
    #[inline]
    fn way_out(&self, cell: Cell) -> Option<Side> {
        let x_side = if self.last.x > cell.x { Side::East } else { Side::West };
        let y_side = if self.last.y > cell.y { Side::North } else { Side::South };
        match (cell.x == self.last.x, cell.y == self.last.y) {
            (true, true) => None,
            (false, true) => Some(x_side),
            (true, false) => Some(y_side),
            (false, false) => {
                let x_first = self.gap(cell, x_side).wide_mul(self.delta.y).abs()
                    <= self.gap(cell, y_side).wide_mul(self.delta.x).abs();
                Some(if x_first { x_side } else { y_side })
            }
        }
    }

    #[inline]
    fn fraction_at(&self, cell: Cell, side: Side) -> Fx {
        let run = if matches!(side, Side::East | Side::West) { self.delta.x } else { self.delta.y };
        ratio(Fx::ONE, self.gap(cell, side), run).clamp(Fx::ZERO, Fx::ONE)
    }

    /// From the line's start to an edge, along the axis that crosses it.
    #[inline]
    fn gap(&self, cell: Cell, side: Side) -> Fx {
        let corner = cell.corner() - self.from;
        match side {
            Side::East => corner.x + CELL,
            Side::North => corner.y + CELL,
            Side::West => corner.x,
            Side::South => corner.y,
        }
    }
}
