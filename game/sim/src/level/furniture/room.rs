//! A room's shape: its spans, its walls and which way it faces.

use super::sites::Site;
use crate::Rng;
use crate::level::{Area, Cell, Level, Side, SpanId};

/// Buffers that outlive a floor, so that furnishing allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scratch {
    /// Every span that is in a room, after its room's number, in order.
    by_room: Vec<(u8, SpanId)>,
    walls: Vec<Wall>,
}

/// One cell's length of wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wall {
    pub span: SpanId,
    pub side: Side,
}

/// One room of any shape.
#[derive(Clone, Copy)]
pub(super) struct RoomPlan<'a> {
    pub number: u8,
    pub spans: &'a [(u8, SpanId)],
    pub walls: &'a [Wall],
    /// The rectangle round its spans.
    pub bounds: Area,
    /// The end of its longer axis that has more wall, which its furniture looks toward.
    pub head: Side,
}

impl Scratch {
    pub fn reserved(spans: usize) -> Self {
        Self { by_room: Vec::with_capacity(spans), walls: Vec::with_capacity(spans * 4) }
    }

    pub fn group_by_room(&mut self, level: &Level) {
        let spans = level.spans.iter().zip(0..);
        self.by_room.clear();
        self.by_room.extend(spans.filter_map(|(span, id)| Some((span.room?, SpanId(id)))));
        self.by_room
            .sort_unstable_by_key(|&(room, span)| u32::from(room) << 16 | u32::from(span.0));
        self.walls.clear();
    }
}

impl<'a> RoomPlan<'a> {
    /// The plan of a room, unless it has no spans.
    pub fn new(
        level: &Level,
        sites: &[Site],
        Scratch { by_room, walls }: &'a mut Scratch,
        number: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let before = |number| by_room.partition_point(|&(room, _)| usize::from(room) < number);
        let spans = &by_room[before(number)..before(number + 1)];
        let bounds = Area::holding(spans.iter().map(|&(_, span)| level.span(span).cell))?;
        walls.clear();
        for &(_, span) in spans {
            let sides = Side::ALL.into_iter().filter(|&side| sites[span.index()].walls.has(side));
            walls.extend(sides.map(|side| Wall { span, side }));
        }
        let end = if bounds.width() >= bounds.height() { Side::East } else { Side::North };
        let ends = if rng.chance(50) { [end, end.opposite()] } else { [end.opposite(), end] };
        let length = |&side: &Side| walls.iter().filter(|wall| wall.side == side).count();
        let head = ends.into_iter().max_by_key(length)?;
        Some(Self { number: number as u8, spans, walls, bounds, head })
    }

    /// The room's lowest span in a cell.
    pub fn span_at(&self, level: &Level, cell: Cell) -> Option<SpanId> {
        level.span_ids_at(cell).find(|&id| level.span(id).room == Some(self.number))
    }

    /// The room's size in cells, from side to side and from foot to head.
    pub fn extent(&self) -> [i32; 2] {
        let (width, height) = (self.bounds.width(), self.bounds.height());
        if self.runs_east() { [height, width] } else { [width, height] }
    }

    /// The places across the room of its two middle columns, which are the same if its width is odd.
    pub fn aisle(&self) -> [i32; 2] {
        let [width, _] = self.extent();
        [(width - 1) / 2, width / 2]
    }

    /// A cell by its place across the room and along it.
    pub fn cell(&self, across: i32, along: i32) -> Cell {
        let (x, y) = if self.runs_east() { (along, across) } else { (across, along) };
        Cell::new(self.bounds.min.x + x, self.bounds.min.y + y)
    }

    /// The square of a cell's distance from the middle, in half cells.
    pub fn off_middle(&self, cell: Cell) -> i32 {
        let Area { min, max } = self.bounds;
        (2 * cell.x - min.x - max.x).pow(2) + (2 * cell.y - min.y - max.y).pow(2)
    }

    /// The square of a cell's distance from the middle of the head wall, in half cells.
    pub fn off_head(&self, cell: Cell) -> i32 {
        let [width, length] = self.extent();
        let along = if matches!(self.head, Side::East | Side::North) { length - 1 } else { 0 };
        let (left, right) = (self.cell(0, along), self.cell(width - 1, along));
        Self { bounds: Area { min: left, max: right }, ..*self }.off_middle(cell)
    }

    fn runs_east(&self) -> bool {
        matches!(self.head, Side::East | Side::West)
    }
}
