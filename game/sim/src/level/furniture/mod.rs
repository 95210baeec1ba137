//! The furnisher, which arranges each room by its kind's template and never blocks a way.
//!
//! A solid piece lies wholly in one span's cell, and that span is then *obstructed*. Whatever could
//! be reached before can still be reached over unobstructed spans alone, and every obstructed span
//! is one step from an unobstructed one.

mod patterns;
mod placing;
mod room;
mod sites;
mod survey;
mod tables;
mod ways;

use self::patterns::Arranger;
use self::room::{RoomPlan, Scratch};
use self::sites::Site;
pub use self::survey::RoomSurvey;
pub use self::tables::{
    FurnitureTables, Pattern, Place, PropId, PropRow, Spot, Step, Template, Wades,
};
use super::{Level, Side, SpanId};
use crate::{Rng, Vec3};

/// The most pieces on one floor. Its rooms share them evenly.
pub const MAX_PIECES: usize = 2_048;

/// One piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What it is.
    pub prop: PropId,
    /// The span that it is in.
    pub span: SpanId,
    /// The middle of its base.
    pub pos: Vec3,
    /// Where its front points.
    pub facing: Side,
    /// The least corner of its box.
    pub low: Vec3,
    /// The greatest corner of its box.
    pub high: Vec3,
    /// Whether its box stops bodies and shots.
    pub solid: bool,
}

/// A piece whose square a floor's author chose. It is left out if it would block a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct DrawnProp {
    /// What it is.
    pub prop: PropId,
    /// The middle of its square.
    pub pos: Vec3,
    /// Where its front points. With a wall behind it, it stands against that.
    pub facing: Side,
}

/// A floor's furniture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Furniture {
    pieces: Vec<Piece>,
    /// For each piece, the one laid before it in the same span.
    earlier: Vec<Option<u16>>,
    sites: Vec<Site>,
    scratch: Scratch,
}

/// Furnishes a level whose spans are linked and whose fixtures are placed.
pub(crate) fn furnish(level: &mut Level, tables: &FurnitureTables, rng: &mut Rng) {
    let mut furniture = std::mem::take(&mut level.furniture);
    let mut scratch = std::mem::take(&mut furniture.scratch);
    furniture.clear();
    sites::survey(level, &mut furniture.sites);
    scratch.group_by_room(level);
    for number in 0..level.rooms.len() {
        let Some(plan) = RoomPlan::new(level, &furniture.sites, &mut scratch, number, rng) else {
            continue;
        };
        Arranger::new(level, tables, &mut furniture, plan, rng).arrange();
    }
    level.furniture = Furniture { scratch, ..furniture };
}

impl Furniture {
    /// Every piece, room by room.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether a span holds a solid piece, so that routes must go round it.
    #[inline]
    pub fn obstructs(&self, span: SpanId) -> bool {
        self.sites.get(span.index()).is_some_and(|site| site.obstructed)
    }

    /// No furniture, with room for that of any level of at most `spans` spans.
    pub(crate) fn reserved(spans: usize) -> Self {
        Self {
            pieces: Vec::with_capacity(MAX_PIECES),
            earlier: Vec::with_capacity(MAX_PIECES),
            sites: Vec::with_capacity(spans),
            scratch: Scratch::reserved(spans),
        }
    }

    /// Removes every piece, and keeps the buffers.
    pub(crate) fn clear(&mut self) {
        self.pieces.clear();
        self.earlier.clear();
        self.sites.clear();
    }

    fn add(&mut self, piece: Piece) {
        let site = &mut self.sites[piece.span.index()];
        self.earlier.push(site.latest.replace(self.pieces.len() as u16));
        site.obstructed |= piece.solid;
        self.pieces.push(piece);
    }

    fn pieces_in(&self, span: SpanId) -> impl Iterator<Item = &Piece> {
        let latest = self.sites[span.index()].latest;
        let places = std::iter::successors(latest, |&at| self.earlier[usize::from(at)]);
        places.map(|at| &self.pieces[usize::from(at)])
    }
}
