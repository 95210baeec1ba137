//! Puts one piece in one cell, with what stands round it and on it.

use super::patterns::{Arranger, spread};
use super::room::Wall;
use super::{Piece, Place, PropId, PropRow, Step, Wades, ways};
use crate::level::{CELL, Level, Side, SpanId, Surface};
use crate::{Fx, Vec2, Vec3, cm};

/// Anything higher than this would hide a torch.
const TORCH_FOOT: Fx = cm(165);
/// Anything wider than this looks wrong against a pillar.
const PILLAR_FURNITURE: Fx = cm(100);
/// The space between a piece and those that go with it.
const ELBOW_ROOM: Fx = cm(3);
/// The width of the place that one seat takes.
const SEAT_WIDTH: Fx = cm(80);
/// The width of the place that one thing on a surface takes.
const SETTING_WIDTH: Fx = cm(55);
/// How often a place on a surface is taken, in percent.
const SETTING_PERCENT: u32 = 80;

/// Where a piece would go.
#[derive(Clone, Copy)]
pub(super) struct Stand {
    pub span: SpanId,
    pub facing: Side,
    /// The middle of its base, before it is hung.
    pos: Vec3,
}

impl Stand {
    /// In the middle of a span.
    pub fn amid(level: &Level, id: SpanId, facing: Side) -> Self {
        let span = level.span(id);
        Self { span: id, facing, pos: span.cell.centre().with_z(span.floor) }
    }

    /// With its back to a wall, and `offset` to its right.
    pub fn against(level: &Level, wall: Wall, prop: &PropRow, offset: Fx) -> Self {
        Self::amid(level, wall.span, wall.side.opposite()).moved(offset, -(CELL - prop.depth) / 2)
    }

    pub fn moved(self, right: Fx, ahead: Fx) -> Self {
        let (x, y) = match self.facing {
            Side::East => (ahead, -right),
            Side::North => (right, ahead),
            Side::West => (-ahead, right),
            Side::South => (-right, -ahead),
        };
        Self { pos: self.pos + Vec3::new(x, y, Fx::ZERO), ..self }
    }

    fn turned_round(self) -> Self {
        Self { facing: self.facing.opposite(), ..self }
    }

    fn piece(self, id: PropId, prop: &PropRow) -> Piece {
        let half = match self.facing {
            Side::East | Side::West => Vec2::new(prop.depth / 2, prop.width / 2),
            Side::North | Side::South => Vec2::new(prop.width / 2, prop.depth / 2),
        };
        let pos = self.pos.raised(prop.lift);
        Piece {
            prop: id,
            span: self.span,
            pos,
            facing: self.facing,
            low: pos - half.with_z(Fx::ZERO),
            high: pos + half.with_z(prop.height),
            solid: prop.place == Place::Floor,
        }
    }
}

impl Arranger<'_> {
    /// Lays a step's prop, and then as much of its company as fits. Says whether the prop did.
    pub fn lay(&mut self, step: &Step, stand: Stand) -> bool {
        if !self.put(step.prop, stand) {
            return false;
        }
        let prop = self.tables.prop(step.prop);
        if let Some(id) = step.beside {
            let other = self.tables.prop(id);
            let apart = (prop.width + other.width) / 2 + ELBOW_ROOM;
            for right in [-apart, apart] {
                self.put(id, stand.moved(right, (other.depth - prop.depth) / 2));
            }
        }
        for (seat, stand) in [(step.before, stand), (step.behind, stand.turned_round())] {
            if let Some(seat) = seat {
                self.draw_up(seat, prop, stand);
            }
        }
        self.set_top(&step.on_top, prop, stand);
        true
    }

    /// Whether a prop has room at a stand, and would block nothing.
    pub fn fits(&self, id: PropId, stand: Stand) -> bool {
        let (site, prop) = (&self.furniture.sites[stand.span.index()], self.tables.prop(id));
        if self.furniture.pieces.len() >= self.limit || !self.suits(prop, stand) {
            return false;
        }
        let (piece, span) = (stand.piece(id, prop), self.level.span(stand.span));
        let (low, high) = (span.cell.corner(), span.cell.corner() + Vec2::new(CELL, CELL));
        let hides_torch =
            site.lit.has(stand.facing.opposite()) && piece.high.z > span.floor + TORCH_FOOT;
        is_within(&piece, low.with_z(span.floor), high.with_z(span.ceiling))
            && !hides_torch
            && !self.furniture.pieces_in(stand.span).any(|other| self.clashes(&piece, other))
            && (!piece.solid
                || site.obstructed
                || ways::can_obstruct(&self.furniture.sites, stand.span))
    }

    /// Whether the ground at a stand will take a prop.
    fn suits(&self, prop: &PropRow, stand: Stand) -> bool {
        let site = &self.furniture.sites[stand.span.index()];
        let is_wet = self.level.span(stand.span).surface == Surface::Water;
        let minds = prop.wades == if is_wet { Wades::Never } else { Wades::Always };
        let dwarfs_pillar =
            site.pillars.has(stand.facing.opposite()) && prop.width > PILLAR_FURNITURE;
        match prop.place {
            Place::Floor => site.standing && !minds && !dwarfs_pillar,
            Place::Underfoot => site.free && !minds,
            Place::Wall | Place::Surface => true,
        }
    }

    /// A random length of at most `reach` either way.
    pub fn jitter(&mut self, reach: Fx) -> Fx {
        let bits = reach.to_bits().max(0);
        Fx::from_bits(self.rng.between(-bits, bits))
    }

    fn put(&mut self, id: PropId, stand: Stand) -> bool {
        let fits = self.fits(id, stand);
        if fits {
            self.furniture.add(stand.piece(id, self.tables.prop(id)));
        }
        fits
    }

    /// Boxes may not overlap, except that furniture stands on what is as flat as a rug.
    fn clashes(&self, piece: &Piece, other: &Piece) -> bool {
        let is_mat = |piece: &Piece| self.tables.prop(piece.prop).is_flat();
        let (low, high) = (piece.low, piece.high);
        let overlaps = (low.x < other.high.x && other.low.x < high.x)
            && (low.y < other.high.y && other.low.y < high.y)
            && (low.z < other.high.z && other.low.z < high.z);
        overlaps && is_mat(piece) == is_mat(other)
    }

    /// Puts seats along the front of a piece, facing it.
    fn draw_up(&mut self, id: PropId, prop: &PropRow, stand: Stand) {
        let seat = self.tables.prop(id);
        for right in spread(prop.width, seat.width.max(SEAT_WIDTH)) {
            let ahead = (prop.depth + seat.depth) / 2 + ELBOW_ROOM;
            self.put(id, stand.moved(right, ahead).turned_round());
        }
    }

    /// Sets things out along the top of a piece, each a little off true.
    fn set_top(&mut self, choices: &[PropId], prop: &PropRow, stand: Stand) {
        let top = Stand { pos: stand.pos.raised(prop.lift + prop.height), ..stand };
        let first = self.rng.below(choices.len() as u32) as usize;
        let settings = spread(prop.width, SETTING_WIDTH);
        let room = prop.width / settings.len() as i32;
        for (right, &id) in settings.zip(choices.iter().cycle().skip(first)) {
            let thing = self.tables.prop(id);
            let (spare_width, spare_depth) = (room - thing.width, prop.depth - thing.depth);
            if spare_width.min(spare_depth) >= Fx::ZERO && self.rng.chance(SETTING_PERCENT) {
                let (across, ahead) = (self.jitter(spare_width / 3), self.jitter(spare_depth / 3));
                self.put(id, top.moved(right + across, ahead));
            }
        }
    }
}

fn is_within(piece: &Piece, low: Vec3, high: Vec3) -> bool {
    let is_below = |a: Vec3, b: Vec3| a.x <= b.x && a.y <= b.y && a.z <= b.z;
    is_below(low, piece.low) && is_below(piece.high, high)
}
