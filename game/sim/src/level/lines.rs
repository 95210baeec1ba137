//! Straight lines through a level: sight, shots and direct walks.

use super::movement::Clearance;
use super::{CELL, Cell, Level, Side};
use crate::math::ratio;
use crate::{Fx, Vec2, Vec3};

impl Level {
    /// The fraction of the way from `from` to `to` at which a line meets a wall, floor, ceiling or
    /// shut door, or `None` if it is clear. `doors` is the state's column of `open_ticks`.
    #[inline]
    pub fn trace(&self, from: Vec3, to: Vec3, doors: &[u8]) -> Option<Fx> {
        let Some(mut id) = self.span_under(from) else { return Some(Fx::ZERO) };
        let (line, rise) = (Line::new(from.xy(), to.xy()), to.z - from.z);
        loop {
            let span = self.span(id);
            let side = line.way_out(span.cell);
            let fraction = side.map_or(Fx::ONE, |side| line.fraction_at(span.cell, side));
            let z = from.z + rise * fraction;
            if z < span.floor || z > span.ceiling {
                let surface = if z < span.floor { span.floor } else { span.ceiling };
                return Some(ratio(Fx::ONE, surface - from.z, rise).clamp(Fx::ZERO, fraction));
            }
            let point = Clearance { feet: z, step: Fx::ZERO, height: Fx::ZERO, doors };
            match self.cross(id, side?, point) {
                Ok(next) => id = next,
                Err(_) => return Some(fraction),
            }
        }
    }

    /// Whether nothing of the level lies between two points.
    #[inline]
    pub fn sees(&self, from: Vec3, to: Vec3, doors: &[u8]) -> bool {
        self.trace(from, to, doors).is_none()
    }

    /// Whether walking straight from one point gets to the other, opening any door on the way.
    pub fn can_walk(&self, from: Vec3, to: Vec3) -> bool {
        let line = Line::new(from.xy(), to.xy());
        let mut at = self.span_under(from);
        while let Some(id) = at {
            let Some(side) = line.way_out(self.span(id).cell) else {
                return at == self.span_under(to);
            };
            at = self.links[id.index()][side as usize];
        }
        false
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
