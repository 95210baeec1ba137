//! The physics of jumps and pads, and the sizes that follow from it.

use super::{Body, CELL, FixtureId, Footing, Level, STEP_HEIGHT, SpanId};
use crate::{Blocks, Fx, Hero, Vec3, cm, cm_per_second};

/// 22 metres a second, each second.
pub const GRAVITY: Fx = Fx::from_bits(cm_per_second(2_200).to_bits() / 60);
/// How fast a jump leaves the ground.
pub const JUMP_SPEED: Fx = cm_per_second(720);
/// No class runs slower, so every hero clears the same gaps.
pub const SLOWEST_RUN: Fx = cm_per_second(500);

/// How long a jump on level ground lasts.
pub const JUMP_TICKS: i32 = 2 * JUMP_SPEED.to_bits() / GRAVITY.to_bits();
/// How high a jump lifts the feet.
pub const JUMP_HEIGHT: Fx = Fx::from_bits(JUMP_SPEED.to_bits() * JUMP_TICKS / 4);
/// The highest ledge that a route asks a hero to jump onto: a jump and a step, less a margin.
pub const LEDGE_HEIGHT: Fx = JUMP_HEIGHT.saturating_add(STEP_HEIGHT).saturating_sub(cm(20));
/// How far before the edge a jump may start and still clear its gap.
pub const TAKE_OFF: Fx = cm(100);
/// The widest gap, in cells, that the slowest hero clears.
pub const JUMP_GAP_CELLS: i32 =
    (SLOWEST_RUN.to_bits() * JUMP_TICKS - TAKE_OFF.to_bits()) / CELL.to_bits();
/// The least room above the take-off, over the whole of a jump across a gap.
pub const JUMP_HEADROOM: Fx = cm(260);

/// A pad throws at least this far above the higher end of its arc.
const PAD_RISE: Fx = cm(80);
/// A pad throws whoever stands this near its middle.
pub const PAD_RADIUS: Fx = cm(85);
const LONGEST_FLIGHT_TICKS: u16 = 240;

impl Level {
    /// The velocity with which a pad throws a body from `from` onto its target. A longer throw
    /// goes higher, where the ceilings allow.
    pub fn launch(&self, pad: FixtureId, from: Vec3) -> Vec3 {
        let target = self.fixture(pad).target;
        let (reach, higher) = ((target - from).xy(), from.z.max(target.z));
        let ends = [from, target].into_iter().filter_map(|end| self.span_under(end));
        let room = ends.map(|span| self.span(span).ceiling - higher - Hero::HEIGHT);
        let apex = higher + room.fold(reach.length() / 5, Ord::min).max(PAD_RISE);
        let speed_for = |height: Fx| (GRAVITY * 2 * height).sqrt();
        let (up, down) = (speed_for(apex - from.z), speed_for(apex - target.z));
        (reach * (GRAVITY / (up + down))).with_z(up)
    }

    /// Where a pad really puts a hero who does not steer, found by flying there.
    pub(super) fn landing(&self, pad: FixtureId) -> Option<SpanId> {
        let mut body =
            Body { pos: self.fixture(pad).pos, radius: Hero::RADIUS, height: Hero::HEIGHT };
        let thrown = self.launch(pad, body.pos);
        let mut vel = thrown;
        (0..LONGEST_FLIGHT_TICKS).find(|_| {
            vel = thrown.xy().with_z(vel.z);
            self.slide_among(&mut body, &mut vel, Blocks::WALK, &[]).footing != Footing::Air
        })?;
        self.span_under(body.pos)
    }
}
