//! What each span allows, before anything is put in it.

use crate::level::{Cell, Level, Side, Span, SpanId};
use crate::{Fx, Vec3, cm};

/// A wall is at least this high, so that anything may hang on it.
const WALL_HEIGHT: Fx = cm(280);

/// Some of a cell's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn add(&mut self, side: Side) {
        self.0 |= 1 << side as u8;
    }
}

/// A span as the furnisher sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Site {
    /// The sides that are blank wall.
    pub walls: Sides,
    /// The walls that carry a torch.
    pub lit: Sides,
    /// Whether it is dry, level floor in a room, with nothing of the level's own on it.
    pub free: bool,
    /// Whether a solid piece may stand in it, if there is a way round.
    pub standing: bool,
    pub obstructed: bool,
    /// The last piece laid in it.
    pub latest: Option<u16>,
    /// Where its run of solid pieces starts and ends.
    pub solids: [u16; 2],
}

/// Lists a site for each span.
pub(super) fn survey(level: &Level, sites: &mut Vec<Site>) {
    sites.extend((0..level.spans.len() as u16).map(|id| site(level, SpanId(id))));
    for torch in &level.torches {
        let inside = torch.pos + (torch.facing.yaw().direction() * cm(50)).with_z(Fx::ZERO);
        if let Some(span) = level.span_under(inside) {
            sites[span.index()].lit.add(torch.facing.opposite());
        }
    }
    for pos in [level.start, level.exit] {
        keep_open(level, sites, pos);
    }
}

fn site(level: &Level, id: SpanId) -> Site {
    let span = level.span(id);
    if span.room.is_none() {
        return Site::default();
    }
    let mut site = Site { free: true, standing: true, ..Site::default() };
    for side in Side::ALL {
        if is_wall(level, span, span.cell.beside(side)) {
            site.walls.add(side);
        } else {
            // Anything else is a doorway, a ledge, a hole or the foot of a drop.
            let beside = level.two_way(id, side).map(|beside| level.span(beside));
            site.standing &= beside.is_some_and(|beside| beside.room == span.room);
        }
    }
    site
}

fn is_wall(level: &Level, span: &Span, beside: Cell) -> bool {
    let top = span.ceiling.min(span.floor + WALL_HEIGHT);
    level.spans_at(beside).iter().all(|other| other.ceiling <= span.floor || other.floor >= top)
}

/// Leaves the span at `pos` bare, and keeps solid pieces out of the cells round it.
fn keep_open(level: &Level, sites: &mut [Site], pos: Vec3) {
    let Some(middle) = level.span_under(pos) else { return };
    sites[middle.index()] = Site::default();
    for side in Side::ALL {
        let Some(beside) = level.two_way(middle, side) else { continue };
        for span in level.two_way(beside, side.left()).into_iter().chain([beside]) {
            sites[span.index()].standing = false;
        }
    }
}
