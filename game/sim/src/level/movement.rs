//! The one rule for stepping between cells, and the one routine that moves every body.

use super::{CELL, Level, Side, SpanId};
use crate::{DoorState, Fx, Vec2, Vec3, cm, cm_per_second};

/// The fastest that anything moves, in metres a tick. It is under half a cell, so nothing tunnels.
pub const MAX_SPEED: Fx = cm(90);
/// The widest body. It fits a corridor, and touches at most one edge of a cell on each axis.
pub const MAX_BODY_RADIUS: Fx = cm(90);
/// The tallest body. Routes are laid for it, so they suit everyone.
pub const MAX_BODY_HEIGHT: Fx = cm(300);

/// The highest ledge that is walked up without a jump.
const STEP_HEIGHT: Fx = cm(55);
/// 22 metres a second, each second.
const GRAVITY: Fx = Fx::from_bits(cm_per_second(2_200).to_bits() / 60);
/// How far in a tick a body is eased up a step, or out from a ledge it has dropped beside.
const EASE: Fx = cm(7);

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

/// What stops a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// A wall, a ledge or a low ceiling.
    Wall,
    /// The shut door at this place in [`Level::doors`].
    Door(u8),
}

/// What a moving body touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contact {
    /// Whether it stands on the floor.
    pub ground: bool,
    /// What it walked into.
    pub barrier: Option<Barrier>,
}

/// The room that something needs to cross an edge.
#[derive(Clone, Copy)]
pub(super) struct Clearance<'a> {
    pub feet: Fx,
    pub step: Fx,
    pub height: Fx,
    /// Each door's `open_ticks`. A door past the end counts as open.
    pub doors: &'a [u8],
}

impl Level {
    /// Whether an edge can be crossed, and into which span. Movement, sight, shots, routes and
    /// bots all ask here.
    #[inline(always)]
    pub(super) fn cross(
        &self,
        from: SpanId,
        side: Side,
        need: Clearance,
    ) -> Result<SpanId, Barrier> {
        let here = self.span(from);
        let feet = need.feet.max(here.floor);
        let mut beside = self.span_range(here.cell.beside(side));
        let found = beside.find(|&at| {
            let there = &self.spans[at];
            let headroom = here.ceiling.min(there.ceiling) - feet.max(there.floor);
            there.floor <= feet + need.step && headroom >= need.height
        });
        let to = SpanId(found.ok_or(Barrier::Wall)? as u16);
        for (door, edge) in [(here.door, side), (self.span(to).door, side.opposite())] {
            if let Some(door) = door
                && need
                    .doors
                    .get(usize::from(door))
                    .is_some_and(|&open| open < DoorState::OPEN_TICKS / 2)
                && self.doors[usize::from(door)].side == edge
            {
                return Err(Barrier::Door(door));
            }
        }
        Ok(to)
    }

    /// Where the tallest walker gets to across an edge, opening any door.
    pub(super) fn walk_across(&self, from: SpanId, side: Side) -> Option<SpanId> {
        let feet = self.span(from).floor;
        let need = Clearance { feet, step: STEP_HEIGHT, height: MAX_BODY_HEIGHT, doors: &[] };
        self.cross(from, side, need).ok()
    }

    /// Moves a body by its velocity for one tick: it falls, climbs steps and slides along walls.
    /// `doors` is the state's column of `open_ticks`. A body inside a wall stays where it is.
    #[inline]
    pub fn slide(&self, body: &mut Body, vel: &mut Vec3, doors: &[u8]) -> Contact {
        *vel = vel.capped(MAX_SPEED);
        let Some(span) = self.span_under(body.pos) else {
            *vel = Vec3::ZERO;
            return Contact { ground: true, barrier: None };
        };
        if self.is_free_move(span, *body, vel.xy()) {
            body.pos += vel.xy().with_z(Fx::ZERO);
            return Contact { ground: self.fall(span, body, vel), barrier: None };
        }
        let need = Clearance { feet: body.pos.z, step: STEP_HEIGHT, height: body.height, doors };
        let mut slide = Slide { level: self, span, radius: body.radius, need, barrier: None };
        let along_x = slide.along(Side::East, &mut body.pos.x, &mut vel.x);
        let along_y = slide.along(Side::North, &mut body.pos.y, &mut vel.y);
        if let (Some(x_side), Some(y_side)) = (along_x, along_y) {
            slide.round_corner(x_side, y_side, &mut body.pos, vel);
        }
        Contact { ground: self.fall(slide.span, body, vel), barrier: slide.barrier }
    }

    /// Whether a body on the floor stays in its cell, and ends up overlapping only open ground.
    /// Most moves do, and this finds so without the branches that a horde cannot afford.
    #[inline]
    fn is_free_move(&self, id: SpanId, body: Body, step: Vec2) -> bool {
        let span = self.span(id);
        let Vec2 { x, y } = body.pos.xy() + step - span.cell.corner();
        let third = |at: Fx| u32::from(at >= body.radius) + u32::from(at > CELL - body.radius);
        let stays = (x.to_bits() | y.to_bits()) & -CELL.to_bits() == 0;
        let is_open = self.open_ninths[id.index()] >> (3 * third(y) + third(x)) & 1 != 0;
        stays & is_open & (body.pos.z == span.floor)
    }

    /// A bit for each ninth of a span's cell in which any body may stand, whatever the doors do:
    /// the middle, and each edge and corner that [`Level::cross`] lets the tallest body overlap.
    pub(super) fn find_open_ninths(&self, id: SpanId) -> u16 {
        let feet = self.span(id).floor;
        let need = Clearance { feet, step: STEP_HEIGHT, height: MAX_BODY_HEIGHT, doors: &[] };
        let is_plain = |&id: &SpanId| {
            self.span(id).door.is_none() && self.spans_at(self.span(id).cell).len() == 1
        };
        let is_open = |sides: [Option<Side>; 2]| {
            let step = |from, side| {
                self.cross(from, side, need).ok().filter(|to| is_plain(&from) && is_plain(to))
            };
            sides.into_iter().flatten().try_fold(id, step).is_some()
        };
        let rows = [Some(Side::South), None, Some(Side::North)].into_iter();
        let ninths = rows.flat_map(|y| [Some(Side::West), None, Some(Side::East)].map(|x| (x, y)));
        ninths.rfold(0, |bits, (x, y)| bits << 1 | u16::from(is_open([x, y]) && is_open([y, x])))
    }

    /// Applies gravity, and says whether the body is on the floor.
    #[inline]
    fn fall(&self, span: SpanId, body: &mut Body, vel: &mut Vec3) -> bool {
        let span = self.span(span);
        let lowest = span.floor.min(body.pos.z + EASE);
        let highest = (span.ceiling - body.height).max(span.floor);
        vel.z -= GRAVITY;
        let wanted = body.pos.z + vel.z;
        body.pos.z = wanted.min(highest).max(lowest);
        let ground = wanted <= lowest && vel.z <= Fx::ZERO;
        if ground || wanted > highest {
            vel.z = Fx::ZERO;
        }
        ground
    }
}

/// One body's move over the ground.
struct Slide<'a> {
    level: &'a Level,
    span: SpanId,
    radius: Fx,
    need: Clearance<'a>,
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
        match self.level.cross(self.span, side, self.need) {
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
            let beside = self.level.cross(self.span, first, self.need);
            beside.is_ok_and(|beside| self.level.cross(beside, second, self.need).is_err())
        })
    }
}

/// A velocity without its part that runs against `normal`.
pub(crate) fn without_motion_against(vel: Vec2, normal: Vec2) -> Vec2 {
    let normal = normal.with_length(Fx::ONE);
    vel - normal * vel.dot(normal).min(Fx::ZERO)
}
