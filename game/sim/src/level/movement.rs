//! The one routine that moves every body.

use super::crossing::Passer;
use super::solids::Brush;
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
    /// What it walked into, other than a wall.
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
    #[inline(always)]
    pub fn slide(
        &self,
        body: &mut Body,
        vel: &mut Vec3,
        mover: Blocks,
        fixtures: &Fixtures,
    ) -> Contact {
        self.slide_among(body, vel, mover, fixtures.columns().progress)
    }

    #[inline(always)]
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
        let (before, solids) = (*body, self.solids_at(span, body.pos.xy() + vel.xy()));
        let brush = if solids == 0 {
            Brush::default()
        } else {
            self.deflect(span, solids, before, vel, mover)
        };
        let (wanted, surface) = (before.pos.xy() + vel.xy(), self.span(span).surface);
        let mut contact = Contact { footing: Footing::On(surface), barrier: None };
        if brush.is_over_a_step || !self.take_shortcut(span, body, vel) {
            (body.pos, *vel, contact) = self.go_the_long_way(span, before, *vel, mover, progress);
        }
        if brush.solids_met > 0 {
            contact.barrier.get_or_insert(Barrier::Solid);
            // Solids turned the move aside first, so walls had the last word, and may have overruled them.
            let is_pinched = brush.solids_met > 1 || body.pos.xy() != wanted;
            if is_pinched && self.is_wedged(span, solids, before, body.pos.xy(), mover) {
                (body.pos, *vel) = (before.pos.xy().with_z(body.pos.z), Vec2::ZERO.with_z(vel.z));
            }
        }
        contact
    }

    /// Takes and returns values, so that the caller's can stay in registers.
    #[inline(never)]
    fn go_the_long_way(
        &self,
        span: SpanId,
        mut body: Body,
        mut vel: Vec3,
        mover: Blocks,
        progress: &[u16],
    ) -> (Vec3, Vec3, Contact) {
        let passer = Passer::body(body.pos, body.height, mover, progress);
        let mut slide = Slide { level: self, span, radius: body.radius, passer, barrier: None };
        let along_x = slide.along(Side::East, &mut body.pos.x, &mut vel.x);
        let along_y = slide.along(Side::North, &mut body.pos.y, &mut vel.y);
        if let (Some(x_side), Some(y_side)) = (along_x, along_y) {
            slide.round_corner(x_side, y_side, &mut body.pos, &mut vel);
        }
        let footing = self.fall(slide.span, &mut body, &mut vel, passer);
        (body.pos, vel, Contact { footing, barrier: slide.barrier })
    }

    /// Moves a body up or down, and says what it then stands on. One that meets the ceiling keeps
    /// its speed, so a low passage makes a jump lower but no shorter.
    #[inline]
    fn fall(&self, id: SpanId, body: &mut Body, vel: &mut Vec3, passer: Passer) -> Footing {
        let (span, point) = (self.span(id), body.pos.xy());
        let bare = self.floor_at(id, point, passer.progress);
        let floor = bare.max(self.highest_top(id, *body));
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
                self.barrier = Some(barrier).filter(|&it| it != Barrier::Wall).or(self.barrier);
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
