//! The names of rooms, written where they hide the least.

use gloam_sim::{Cell, Fx, Vec2, cm};

use super::panel::Panel;
use super::{SQUARE_PX, Scene};
use crate::Rgb;
use crate::font::lettering;

const NAME: Rgb = Rgb::hex(0x2c2620);

/// A room too narrow for its name goes without, and so do a battlefield's, whose kinds mean nothing.
pub(super) fn draw(Scene { level, state, .. }: Scene, panel: &mut Panel) {
    if panel.room.is_some() || !level.marks.is_empty() {
        return;
    }
    let marks = [level.start, level.exit].into_iter().chain(level.fixtures.iter().map(|it| it.pos));
    let marks = marks
        .chain(level.landmarks.iter().map(|it| it.pos))
        .chain(level.traps.iter().map(|it| it.pos))
        .chain(state.monsters.iter().map(|it| it.pos))
        .chain(state.drops.iter().map(|it| it.pos));
    let marks: Vec<_> = marks.filter(|&pos| panel.shows(level, pos)).collect();
    for (number, room) in (0..).zip(&level.rooms) {
        let name = lettering(room.kind.id(), NAME);
        let cells = (name.width() + SQUARE_PX - 1) / SQUARE_PX;
        let heart = (room.area.min.centre() + room.area.max.centre()) * cm(50);
        let is_inside =
            |cell| panel.span(level, cell).is_some_and(|span| span.room == Some(number));
        let firsts =
            room.area.cells().filter(|at| (0..cells).all(|x| is_inside(Cell::new(at.x + x, at.y))));
        let middles =
            firsts.map(|first| first.centre() + Vec2::new(Fx::from_num(cells - 1), Fx::ZERO));
        let hidden = |middle: Vec2| {
            let is_under = |Vec2 { x, y }: Vec2| {
                (y - middle.y).abs() < cm(110) && (x - middle.x).abs() <= cells
            };
            let solids = level
                .furniture
                .pieces()
                .iter()
                .filter(|piece| piece.solid && is_under(piece.pos.xy()));
            let solids = solids.filter(|piece| level.span(piece.span).room == Some(number));
            4 * marks.iter().filter(|pos| is_under(pos.xy())).count() + solids.count()
        };
        if let Some(middle) =
            middles.min_by_key(|&middle| (hidden(middle), (middle - heart).length()))
        {
            // The font leaves room below for descenders.
            panel.stamp(middle - Vec2::new(Fx::ZERO, cm(33)), &name);
        }
    }
}
