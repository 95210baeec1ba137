//! One storey's part of a map, and the way from metres to its pixels.

use gloam_sim::{Area, CELL, Cell, Fx, Level, Span, Vec2, Vec3};

use super::{Detail, SQUARE_PX};
use crate::picture::grid;
use crate::{Picture, Rgb};

pub(super) struct Panel {
    pub picture: Picture,
    /// The cells that it shows.
    pub area: Area,
    pub storey: u8,
    /// The one room that it is about, if it is not about the whole storey.
    pub room: Option<u8>,
    pub zoom: i32,
    pub detail: Detail,
}

impl Panel {
    pub fn new(area: Area, storey: u8, room: Option<u8>, zoom: i32, detail: Detail) -> Self {
        let [width, height] = [area.width(), area.height()].map(|cells| cells * SQUARE_PX * zoom);
        Self { picture: Picture::clear(width, height), area, storey, room, zoom, detail }
    }

    /// The span of a cell that is on this storey.
    pub fn span<'a>(&self, level: &'a Level, cell: Cell) -> Option<&'a Span> {
        level.spans_at(cell).iter().find(|span| span.storey == self.storey)
    }

    /// Whether something at a point belongs on this panel. A room's own doors do.
    pub fn shows(&self, level: &Level, pos: Vec3) -> bool {
        level.span_under(pos).map(|id| level.span(id)).is_some_and(|span| {
            let is_elsewhere = self.room.is_some() && span.room.is_some() && span.room != self.room;
            span.storey == self.storey && self.area.contains(span.cell) && !is_elsewhere
        })
    }

    pub fn pixel(&self, point: Vec2) -> (i32, i32) {
        let north_west = Cell::new(self.area.min.x, self.area.max.y + 1).corner();
        let Vec2 { x, y } = point - north_west;
        let scale = |metres: Fx| (metres / CELL * (SQUARE_PX * self.zoom)).round().to_num();
        (scale(x), scale(-y))
    }

    /// Draws a square's picture, which is [`SQUARE_PX`] across, over a cell.
    pub fn cover(&mut self, cell: Cell, square: &Picture) {
        let (left, top) = self.pixel(Cell::new(cell.x, cell.y + 1).corner());
        self.picture.paste(square, left, top, self.zoom);
    }

    /// Draws a picture with its middle at a point.
    pub fn stamp(&mut self, point: Vec2, icon: &Picture) {
        self.stamp_at_zoom(point, icon, (self.zoom + 1) / 2);
    }

    pub fn stamp_at_zoom(&mut self, point: Vec2, icon: &Picture, zoom: i32) {
        let (x, y) = self.pixel(point);
        self.picture.paste(icon, x - icon.width() * zoom / 2, y - icon.height() * zoom / 2, zoom);
    }

    /// Fills the box between two corners, at least a pixel across, with a rim if it has room.
    pub fn block(&mut self, [low, high]: [Vec2; 2], fill: Rgb, rim: Rgb) {
        let ((left, bottom), (right, top)) = (self.pixel(low), self.pixel(high));
        let (width, height) = ((right - left).max(1), (bottom - top).max(1));
        for (x, y) in grid(width, height) {
            let is_rim = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            let colour = if is_rim && width.min(height) > 2 { rim } else { fill };
            self.picture.put(left + x, top + y, colour, u8::MAX);
        }
    }
}
