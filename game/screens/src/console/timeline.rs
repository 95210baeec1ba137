//! The coming waves, soonest at the top.

use gloam_sim::{TIMELINE, ticks_to_wave, wave_size};

use super::board::{Board, Touch};
use super::tools::{Shelf, entry_icon};
use super::{Console, Grip};
use crate::hud::minimap::Minimap;
use crate::layout::{Align, width};
use crate::palette::{EMBER, GOLD, INK, PLAIN, QUIET, SOUL};
use crate::{Canvas, Rect, View, words};

const TALLEST_ROW: i32 = 18;

/// How wide it is.
pub fn across(canvas: Canvas) -> i32 {
    Minimap::side(canvas).max(if canvas.is_cramped() { 56 } else { 68 })
}

/// Draws down the right of `room`. A wave that is held shows where it would go.
pub fn draw(view: &View, console: &Console, board: &mut Board, mut room: Rect) {
    let (siege, mut column) = (&view.state.siege, room.cut_right(across(view.canvas)));
    let pitch = (column.height / TIMELINE as i32).min(TALLEST_ROW);
    let (mut waves, mut chosen) = (siege.waves.to_vec(), console.chosen_wave(view).0);
    let mut is_held = false;
    if let Grip::Wave { number, over } = console.grip
        && let Some(from) = siege.place_of_wave(number)
    {
        let wave = waves.remove(from);
        waves.insert(over, wave);
        (chosen, is_held) = (over, true);
    }
    for (place, wave) in waves.into_iter().enumerate() {
        let mut row = column.cut_top(pitch);
        board.touch(row, Touch::Wave(place));
        row.cut_top(1);
        let (painter, is_chosen) =
            (&mut board.painter, place == chosen && console.shelf == Shelf::Waves);
        if is_chosen {
            row = row.moved(if is_held { -2 } else { 0 }, 0);
            painter.rimmed(row.inset(-1, -1), GOLD, EMBER);
        } else {
            painter.tint(row, INK, 246);
        }
        painter.icon(row.cut_left(row.height), entry_icon(view.content(), wave.entry), false);
        let (mut row, due) =
            (row.inset(1, 0), words::clock(ticks_to_wave(view.setup, view.state, place)));
        painter.text(
            row.cut_right(width(&due)),
            Align::Right,
            &due,
            if place == 0 { GOLD } else { QUIET },
        );
        let size = wave_size(view.setup, view.state, wave.entry).to_string();
        if width(&size) <= row.width {
            painter.text(row, Align::Left, &size, if wave.is_enlisted != 0 { SOUL } else { PLAIN });
        }
    }
}
