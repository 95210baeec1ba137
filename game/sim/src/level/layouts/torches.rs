//! Torches along the walls of any floor.

use crate::{Cell, Fx, Level, MAX_TORCHES, Side, Span, Surface, Torch, cm};

const HEIGHT: Fx = cm(215);
/// The wall must be solid this far above and below a torch.
const BRACKET: Fx = cm(40);
/// No two torches of one room are within this many cells on both axes.
const ROOM_SPACING: i32 = 3;
/// Nor are two along one passage. Those in the next passage do not count, being behind a wall.
const PASSAGE_SPACING: i32 = 5;

/// Lights a linked level. It goes row by row, so only the latest torches can be too near.
pub(super) fn light(level: &mut Level) {
    for id in level.span_ids() {
        let span = *level.span(id);
        if level.torches.len() < MAX_TORCHES
            && let Some(wall) = wall_for_torch(level, &span)
            && !is_lit(level, &span)
            && level.props.iter().all(|prop| prop.pos != span.middle())
            && !level
                .fixture_ids()
                .any(|it| level.fixture(it).cell == span.cell && level.span_of(it) == Some(id))
        {
            let pos = span.cell.edge(wall).with_z(span.top() + HEIGHT);
            level.torches.push(Torch { pos, facing: wall.opposite() });
        }
    }
}

/// A wall of a span that is not in a corner. Lava lights its own walls.
fn wall_for_torch(level: &Level, span: &Span) -> Option<Side> {
    let (low, high) = (span.top() + HEIGHT - BRACKET, span.top() + HEIGHT + BRACKET);
    let is_wall = |side| level.is_solid_between(span.cell.beside(side), low, high);
    let fits = span.surface != Surface::Lava && high <= span.ceiling;
    let walls = Side::ALL.map(|side| fits && is_wall(side));
    let has = |side: Side| walls[side as usize];
    Side::ALL
        .into_iter()
        .find(|&side| has(side) && !has(side.left()) && !has(side.left().opposite()))
}

fn is_lit(level: &Level, span: &Span) -> bool {
    let spacing = if span.room.is_some() { ROOM_SPACING } else { PASSAGE_SPACING };
    let is_near = |cell: Cell| {
        let (x, y) = ((span.cell.x - cell.x).abs(), span.cell.y - cell.y);
        x <= spacing && (span.room.is_some() || x.min(y) <= 1)
    };
    let inside = |torch: &Torch| torch.pos + torch.facing.yaw().direction().with_z(Fx::ZERO);
    let lit = level.torches.iter().rev().map(inside).map(|pos| (Cell::of(pos.xy()), pos));
    lit.take_while(|(cell, _)| span.cell.y - cell.y <= spacing)
        .filter(|&(cell, _)| is_near(cell))
        .filter_map(|(_, pos)| level.span_under(pos).map(|id| level.span(id)))
        .any(|other| (other.room, other.storey) == (span.room, span.storey))
}
