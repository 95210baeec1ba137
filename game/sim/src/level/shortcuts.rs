//! Answers of [`Level::cross`] for bodies that stand on a level floor, kept for each span. Most
//! moves need nothing else, and these find so without the branches that a horde cannot afford.

use super::crossing::Passer;
use super::{Body, CELL, Cell, Level, MAX_BODY_HEIGHT, STEP_HEIGHT, Side, SpanId};
use crate::{Blocks, Fx, Vec2, Vec3};

/// What is sure about moving in one span, whatever the body and however the fixtures stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shortcuts {
    /// A bit for each ninth of the cell in which a body overlaps only open ground: the middle, and
    /// each edge and corner that the tallest may cross.
    open_ninths: u16,
    /// Those of them in which it may also go on into the next cell, and find the same floor.
    flush_ninths: u16,
    /// The sides that are walls.
    walls: [bool; 4],
}

/// The middle ninth, and the one on each side. They are numbered row by row.
const MIDDLE: u32 = 4;
const EDGES: [u32; 4] = [5, 7, 3, 1];

impl Shortcuts {
    /// Whether any body walks across an edge onto the same floor.
    pub fn is_flush(&self, side: Side) -> bool {
        self.is_flush_in(EDGES[side as usize])
    }

    /// Whether any body in a ninth overlaps only the same floor.
    pub fn is_flush_in(&self, ninth: u32) -> bool {
        self.flush_ninths >> ninth & 1 != 0
    }
}

impl Level {
    /// Moves a body that is at rest on the floor over open ground or along walls, and says so. It
    /// changes nothing if the move is any other.
    #[inline(always)]
    pub(super) fn take_shortcut(&self, id: SpanId, body: &mut Body, vel: &mut Vec3) -> bool {
        let (span, known) = (self.span(id), &self.notes(id).shortcuts);
        let (corner, [east, north, west, south]) = (span.cell.corner(), known.walls);
        let (from, radius) = (body.pos.xy() - corner, body.radius);
        let along = |at: Fx, speed: Fx, is_walled_below, is_walled_above| {
            let low = if is_walled_below { radius } else { -CELL };
            let high = if is_walled_above { CELL - radius } else { CELL * 2 };
            let wanted = at + speed;
            let reached = wanted.max(low).min(high);
            // A body that is already in a wall is eased out of it, which is not done here.
            let is_clear = (at >= low) & (at <= high);
            (reached, if reached == wanted { speed } else { Fx::ZERO }, is_clear)
        };
        let (x, vel_x, is_x_clear) = along(from.x, vel.x, west, east);
        let (y, vel_y, is_y_clear) = along(from.y, vel.y, south, north);
        let third = |at: Fx| u32::from(at >= radius) + u32::from(at > CELL - radius);
        let stays = (x.to_bits() | y.to_bits()) & -CELL.to_bits() == 0;
        // This cell's walls say nothing about the next one's.
        let onward = if (vel_x == vel.x) & (vel_y == vel.y) { known.flush_ninths } else { 0 };
        let ninths = if stays { known.open_ninths } else { onward };
        let is_open = ninths >> (3 * third(y) + third(x)) & 1 != 0;
        let is_resting = (body.pos.z == span.floor) & (vel.z == Fx::ZERO);
        let is_plain = is_open & is_resting & is_x_clear & is_y_clear;
        if is_plain {
            (body.pos, vel.x, vel.y) =
                ((corner + Vec2::new(x, y)).with_z(span.floor), vel_x, vel_y);
        }
        is_plain
    }

    /// Whether a line from a point of a span stays in its cell and meets nothing. It spares a trace
    /// its walk where [`Level::is_clear_flight`] cannot answer, as beside a wall.
    #[inline(always)]
    pub(super) fn is_clear_within(&self, id: SpanId, from: Vec3, to: Vec3) -> bool {
        let (span, is_level) = (self.span(id), self.notes(id).shortcuts.open_ninths != 0);
        let is_inside =
            (Cell::of(to.xy()) == span.cell) & (span.floor <= to.z) & (to.z <= span.ceiling);
        is_level & is_inside & (self.solids_along(id, from, to) == 0)
    }

    pub(super) fn find_shortcuts(&self, id: SpanId) -> Shortcuts {
        let here = self.span(id);
        let is_still = |id| self.span(id).ramp.is_none() && self.notes(id).lift.is_none();
        let is_flush = |id| {
            let there = self.span(id);
            (there.floor, there.surface, self.notes(id).pad) == (here.floor, here.surface, None)
        };
        if !is_still(id) || !is_flush(id) {
            return Shortcuts::default();
        }
        let passer = Passer::body(here.middle(), MAX_BODY_HEIGHT, Blocks::WALK, &[]);
        // The span that two steps lead to, and whether all on the way are flush.
        let step = |(from, was_flush): (SpanId, bool), side| {
            let to = self.cross(from, side, passer).ok()?;
            let is_free = is_still(to) && self.gates_between(from, side, to) == [None; 2];
            is_free.then(|| (to, was_flush && is_flush(to)))
        };
        let mut known = Shortcuts {
            walls: Side::ALL.map(|side| self.is_wall(id, side)),
            ..Shortcuts::default()
        };
        let mut note = |ninth: u32, is_flush: bool| {
            known.open_ninths |= 1 << ninth;
            known.flush_ninths |= u16::from(is_flush) << ninth;
        };
        note(MIDDLE, true);
        let beside = Side::ALL.map(|side| step((id, true), side));
        for side in Side::ALL {
            let (edge, left) = (EDGES[side as usize], side.left());
            let Some(next) = beside[side as usize] else { continue };
            note(edge, next.1);
            let other_way = beside[left as usize].and_then(|next| step(next, side));
            if let Some((one, other)) = step(next, left).zip(other_way) {
                note(edge + EDGES[left as usize] - MIDDLE, one.1 && other.1);
            }
        }
        known
    }

    fn is_wall(&self, id: SpanId, side: Side) -> bool {
        let here = self.span(id);
        let mut beside = self.spans_at(here.cell.beside(side)).iter();
        beside.all(|there| there.floor > here.floor + STEP_HEIGHT || there.ceiling <= here.floor)
    }
}

#[cfg(test)]
impl Level {
    /// The same level, in which every move goes the long way.
    pub(crate) fn without_shortcuts(mut self) -> Self {
        self.notes.iter_mut().for_each(|notes| notes.shortcuts = Shortcuts::default());
        self.find_clearings();
        self
    }
}
