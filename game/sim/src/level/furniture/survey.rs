//! How well furnished a room is, and how well it ought to be.

use super::{DrawnProp, FurnitureTables, MAX_PIECES};
use crate::level::Level;

/// One room's counts. A square is one span of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomSurvey {
    /// All its squares.
    pub squares: usize,
    /// Those that are level, not lava, and bare of the level's own things.
    pub free_squares: usize,
    /// The pieces in it.
    pub pieces: usize,
    /// The most pieces that it is furnished up to.
    pub cap: usize,
}

impl RoomSurvey {
    /// The cap of a room whose template states none.
    pub const USUAL_CAP: u16 = 96;

    /// The fewest pieces that do not leave it thin: one to three free squares, and three if they
    /// fit, up to its cap. Any free square has room for one.
    pub fn quota(self) -> usize {
        self.cap.min((self.free_squares / 3).max(self.free_squares.min(3)))
    }
}

impl Level {
    /// The counts of each room, in the order of [`Level::rooms`].
    pub fn survey_rooms(&self, tables: &FurnitureTables) -> Vec<RoomSurvey> {
        let blank = |room| RoomSurvey { cap: cap(self, tables, room), ..RoomSurvey::default() };
        let mut rooms: Vec<_> = (0..self.rooms.len()).map(blank).collect();
        for (span, site) in self.spans.iter().zip(&self.furniture.sites) {
            if let Some(room) = span.room {
                rooms[usize::from(room)].squares += 1;
                rooms[usize::from(room)].free_squares += usize::from(site.free);
            }
        }
        for room in self.furniture.pieces.iter().filter_map(|piece| self.span(piece.span).room) {
            rooms[usize::from(room)].pieces += 1;
        }
        rooms
    }

    /// The props that its sheet drew and that would have blocked a way, or had no room.
    pub fn props_left_out(&self) -> impl Iterator<Item = &DrawnProp> {
        self.props.iter().filter(|drawn| {
            let span = self.span_under(drawn.pos).into_iter();
            !span.flat_map(|span| self.furniture.pieces_in(span)).any(|it| it.prop == drawn.prop)
        })
    }
}

/// A room's template's cap, or its share of the pieces that no sheet drew if that is less.
pub(super) fn cap(level: &Level, tables: &FurnitureTables, room: usize) -> usize {
    let template = tables.template(Some(level.rooms[room].kind), level.theme);
    let cap = template.map_or(RoomSurvey::USUAL_CAP, |template| template.cap);
    usize::from(cap).min(MAX_PIECES.saturating_sub(level.props.len()) / level.rooms.len())
}
