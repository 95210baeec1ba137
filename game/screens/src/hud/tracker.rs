//! What is left to do on this floor.

use gloam_sim::{LairStage, objectives_here};

use super::columns::write_if_free;
use crate::layout::{Align, LINE, Painter, wrapped};
use crate::palette::{GOLD, PLAIN, QUIET};
use crate::{Rect, View, words};

/// Draws down from the top of `room`, against its right edge, as many objectives as fit whole.
pub fn draw(view: &View, painter: &mut Painter, mut room: Rect) {
    if view.state.lair.stage() == LairStage::Fighting {
        return;
    }
    let content = view.content();
    let mut objectives: Vec<_> = objectives_here(view.setup, view.state).collect();
    objectives.sort_by_key(|&id| content.objective(id).task.is_optional());
    room.cut_top(3);
    for id in objectives.into_iter().take(if view.canvas.is_cramped() { 1 } else { 3 }) {
        let objective = content.objective(id);
        let colour = match (&objective.gate, objective.task.is_optional()) {
            (Some(_), _) => GOLD,
            (None, false) => PLAIN,
            (None, true) => QUIET,
        };
        let lines = wrapped(&words::objective(content, view.state, id), room.width - 4);
        if lines.len() as i32 * LINE > room.height {
            return;
        }
        let block = room.cut_top(lines.len() as i32 * LINE);
        room.cut_top(2);
        write_if_free(painter, block, Align::Right, &lines, (colour, u8::MAX));
    }
}
