//! The one routine that moves every body.

use super::crossing::Passer;
use super::{Barrier, CELL, FixtureId, GRAVITY, Level, PAD_RADIUS, Side, SpanId, Surface};
use crate::{Blocks, Fixtures, Fx, Vec2, Vec3, cm};

/// The fastest that anything moves, in metres a tick. It is under half a cell, so nothing tunnels.
pub const MAX_SPEED: Fx = cm(90);
/// The widest body. It fits a corridor, and touches at most one edge of a cell on each axis.
pub const MAX_BODY_RADIUS: Fx = cm(90);
/// The tallest body.
pub const MAX_BODY_HEIGHT: Fx = cm(300);

/// How far in a tick a body is eased up a step, or out from a ledge it has dropped beside.
const EASE: Fx = cm(7);
/// Feet follow a floor that falls this far in a tick, as a ramp or a lift does.
const CLING: Fx = cm(20);

/// An upright cylinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// The middle of its base.
    pub pos: Vec3,
    /// Its radius.
    pub radius: Fx,
    /// Its height.
    pub height: Fx,
}

impl Body {
    /// The point that shots are aimed at and sight is tested to.
    #[inline]
    pub fn chest(self) -> Vec3 {
        self.pos.raised(self.height * 2 / 3)
    }
}

/// What a moving body touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// What it stands on.
    pub footing: Footing,
    /// What it walked into.
    pub barrier: Option<Barrier>,
}

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Nothing.
    Air,
    /// A floor, or the dry top of something on one.
    On(Surface),
    /// A jump pad.
    Pad(FixtureId),
}

impl Level {
    /// Moves a body by its velocity for one tick: it climbs steps and ramps, and slides along walls,
    /// barriers and furniture. It falls if `mover` is [`Blocks::WALK`], and not if it is
    /// [`Blocks::FLIGHT`]. A body inside a wall stays where it is.
    #[inline]
    pub fn slide(
        &self,
        body: &mut Body,
        vel: &mut Vec3,
        mover: Blocks,
        fixtures: &Fixtures,
    ) -> Contact {
        self.slide_among(body, vel, mover, fixtures.columns().progress)
    }

    #[inline]
    pub(super) fn slide_among(
        &self,
        body: &mut Body,
        vel: &mut Vec3,
        mover: Blocks,
        progress: &[u16],
    ) -> Contact {
        *vel = vel.capped(MAX_SPEED);
        let Some(span) = self.span_under(body.pos) else {
            *vel = Vec3::ZERO;
            return Contact { footing: Footing::On(Surface::Dry), barrier: None };
        };
        if self.is_free_move(span, *body, *vel) {
            body.pos += *vel;
            return Contact { footing: Footing::On(self.span(span).surface), barrier: None };
        }
        let passer = Passer::body(body.pos, body.height, mover, progress);
        let mut slide = Slide { level: self, span, radius: body.radius, passer, barrier: None };
        if self.notes(span).solids_block.has(mover) {
            slide.among_solids(body, vel);
        } else {
            slide.between_walls(&mut body.pos, vel);
        }
        Contact { footing: self.fall(slide.span, body, vel, passer), barrier: slide.barrier }
    }

    /// Whether a body on the floor stays in its cell, and ends up overlapping only open ground.
    /// Most moves do, and this finds so without the branches that a horde cannot afford.
    #[inline]
    fn is_free_move(&self, id: SpanId, body: Body, vel: Vec3) -> bool {
        let span = self.span(id);
        let point @ Vec2 { x, y } = body.pos.xy() + vel.xy() - span.cell.corner();
        let third = |at: Fx| u32::from(at >= body.radius) + u32::from(at > CELL - body.radius);
        let stays = (x.to_bits() | y.to_bits()) & -CELL.to_bits() == 0;
        let is_open = self.notes(id).open_ninths >> (3 * third(y) + third(x)) & 1 != 0;
        let is_resting = (body.pos.z == span.floor) & (vel.z == Fx::ZERO);
        stays & is_open & is_resting & self.has_elbow_room(id, point, body.radius)
    }

    /// A bit for each ninth of a span's cell in which any body may stand, whatever the fixtures do:
    /// the middle, and each edge and corner that [`Level::cross`] lets the tallest body overlap.
    pub(super) fn find_open_ninths(&self, id: SpanId) -> u16 {
        let is_still = |id| self.span(id).ramp.is_none() && self.notes(id).lift.is_none();
        if !is_still(id) || self.notes(id).pad.is_some() {
            return 0;
        }
        let passer = Passer::body(self.span(id).middle(), MAX_BODY_HEIGHT, Blocks::WALK, &[]);
        let step = |from, side| {
            let to = self.cross(from, side, passer).ok()?;
            (is_still(to) && self.gates_between(from, side, to) == [None; 2]).then_some(to)
        };
        let is_open =
            |sides: [Option<Side>; 2]| sides.into_iter().flatten().try_fold(id, step).is_some();
        let rows = [Some(Side::South), None, Some(Side::North)].into_iter();
        let ninths = rows.flat_map(|y| [Some(Side::West), None, Some(Side::East)].map(|x| (x, y)));
        ninths.rfold(0, |bits, (x, y)| bits << 1 | u16::from(is_open([x, y]) && is_open([y, x])))
    }

    /// Moves a body up or down, and says what it then stands on. One that meets the ceiling keeps
    /// its speed, so a low passage makes a jump lower but no shorter.
    #[inline]
    fn fall(&self, id: SpanId, body: &mut Body, vel: &mut Vec3, passer: Passer) -> Footing {
        let (span, point) = (self.span(id), body.pos.xy());
        let bare = self.floor_at(id, point, passer.progress);
        let is_clear = self.has_elbow_room(id, point, body.radius);
        let floor = if is_clear { bare } else { bare.max(self.highest_top(id, *body)) };
        let climb = span.ramp.map_or(EASE, |_| EASE + vel.x.abs() + vel.y.abs());
        let (lowest, highest) =
            (floor.min(body.pos.z + climb), (span.ceiling - body.height).max(floor));
        let mut wanted = body.pos.z + vel.z;
        if passer.mover == Blocks::WALK {
            let clings = vel.z == Fx::ZERO && body.pos.z <= floor + CLING;
            vel.z -= GRAVITY;
            wanted = if clings { lowest } else { wanted - GRAVITY };
        }
        body.pos.z = wanted.min(highest).max(lowest);
        if wanted > lowest || vel.z > Fx::ZERO {
            return Footing::Air;
        }
        vel.z = Fx::ZERO;
        match self.notes(id).pad {
            _ if floor > bare => Footing::On(Surface::Dry),
            Some(pad) if (point - span.cell.centre()).within(PAD_RADIUS) => Footing::Pad(pad),
            _ => Footing::On(span.surface),
        }
    }
}

/// One body's move over the ground.
struct Slide<'a> {
    level: &'a Level,
    span: SpanId,
    radius: Fx,
    passer: Passer<'a>,
    barrier: Option<Barrier>,
}

impl Slide<'_> {
    /// Solids turn the move aside first, so that walls have the last word.
    fn among_solids(&mut self, body: &mut Body, vel: &mut Vec3) {
        let (level, span, before, mover) = (self.level, self.span, *body, self.passer.mover);
        let step = level.deflect(span, before, vel.xy(), mover);
        if step == vel.xy() {
            return self.between_walls(&mut body.pos, vel);
        }
        (*vel, self.barrier) = (step.with_z(vel.z), Some(Barrier::Solid));
        self.between_walls(&mut body.pos, vel);
        if level.is_wedged(span, before, *body, mover) {
            (*body, *vel, self.span) = (before, Vec2::ZERO.with_z(vel.z), span);
        }
    }

    #[inline(always)]
    fn between_walls(&mut self, pos: &mut Vec3, vel: &mut Vec3) {
        let along_x = self.along(Side::East, &mut pos.x, &mut vel.x);
        let along_y = self.along(Side::North, &mut pos.y, &mut vel.y);
        if let (Some(x_side), Some(y_side)) = (along_x, along_y) {
            self.round_corner(x_side, y_side, pos, vel);
        }
    }

    /// Moves along the axis that `rising` points up. Returns the open edge that the body then
    /// overlaps, if any.
    #[inline(always)]
    fn along(&mut self, rising: Side, pos: &mut Fx, vel: &mut Fx) -> Option<Side> {
        let start = Fx::from_bits(pos.to_bits() & -CELL.to_bits());
        let (low, high, wanted) = (start + self.radius, start + CELL - self.radius, *pos + *vel);
        if (low..=high).contains(&wanted) {
            *pos = wanted;
            return None;
        }
        let side = if wanted > high { rising } else { rising.opposite() };
        match self.level.cross(self.span, side, self.passer) {
            Ok(next) => {
                *pos = wanted;
                if (start..start + CELL).contains(&wanted) {
                    return Some(side);
                }
                self.span = next;
                Some(side.opposite())
            }
            Err(barrier) => {
                self.barrier = Some(barrier);
                (*pos, *vel) = if side == rising {
                    (wanted.min(high.max(*pos - EASE)), (*vel).min(Fx::ZERO))
                } else {
                    (wanted.max(low.min(*pos + EASE)), (*vel).max(Fx::ZERO))
                };
                None
            }
        }
    }

    /// Keeps the body's circle off the corner between two open edges, if the cell behind that
    /// corner is closed. It only ever pushes further into the body's own cell.
    #[inline]
    fn round_corner(&self, x_side: Side, y_side: Side, pos: &mut Vec3, vel: &mut Vec3) {
        let mut corner = self.level.span(self.span).cell.corner();
        corner.x += if x_side == Side::East { CELL } else { Fx::ZERO };
        corner.y += if y_side == Side::North { CELL } else { Fx::ZERO };
        let away = pos.xy() - corner;
        if !away.within(self.radius) || !self.is_closed_behind(x_side, y_side) {
            return;
        }
        let distance = self.radius.min(away.length() + vel.xy().length() + EASE);
        *pos = (corner + away.with_length(distance)).with_z(pos.z);
        *vel = without_motion_against(vel.xy(), away).with_z(vel.z);
    }

    fn is_closed_behind(&self, x_side: Side, y_side: Side) -> bool {
        [(x_side, y_side), (y_side, x_side)].into_iter().any(|(first, second)| {
            let beside = self.level.cross(self.span, first, self.passer);
            beside.is_ok_and(|beside| self.level.cross(beside, second, self.passer).is_err())
        })
    }
}

/// A velocity without its part that runs against `normal`.
pub(crate) fn without_motion_against(vel: Vec2, normal: Vec2) -> Vec2 {
    let normal = normal.with_length(Fx::ONE);
    vel - normal * vel.dot(normal).min(Fx::ZERO)
}
