//! A table of heroes: a face and a name, and then numbers under headings.

use gloam_art::{Icon, Rgb};

use super::lettering::{LINE, width};
use super::painter::{Align, Painter};
use crate::Rect;
use crate::palette::{EMBER, PLAIN, QUIET, RIM};

const GAP: i32 = 7;
/// Columns are left out from the right until names have this much.
const LEAST_NAME_ROOM: i32 = 76;
const TALLEST_ROW: i32 = 18;

/// Rows under headings.
pub struct Table {
    /// The first is over the names.
    pub headings: Vec<&'static str>,
    /// From the top.
    pub rows: Vec<Row>,
}

/// One row of a [`Table`].
pub struct Row {
    /// The face. A row with none sums up those under it.
    pub icon: Option<Icon>,
    /// Whose row it is.
    pub name: String,
    /// The name's colour.
    pub colour: Rgb,
    /// One for each heading but the first.
    pub cells: Vec<String>,
    /// Whether it is the reader's own.
    pub is_lit: bool,
}

impl Table {
    /// How tall it would be, given at most this much.
    pub fn height(&self, most: i32) -> i32 {
        LINE + 2 + self.rows.len() as i32 * self.pitch(most)
    }

    fn pitch(&self, height: i32) -> i32 {
        ((height - LINE - 2) / self.rows.len().max(1) as i32).clamp(LINE, TALLEST_ROW)
    }

    /// Draws it from the top of `room`.
    pub fn draw(&self, painter: &mut Painter, mut room: Rect) {
        let (pitch, widths) = (self.pitch(room.height), self.widths(room.width));
        let head = room.cut_top(LINE);
        let names = draw_cells(painter, head, &widths, self.headings[1..].iter().copied(), QUIET);
        painter.text(names, Align::Left, self.headings[0], QUIET);
        painter.fill(Rect { height: 1, ..room.cut_top(2) }, RIM);
        for row in &self.rows {
            let rect = room.cut_top(pitch);
            if row.is_lit {
                painter.fill(rect, EMBER);
            }
            let colour = if row.icon.is_some() { PLAIN } else { row.colour };
            let mut rest =
                draw_cells(painter, rect, &widths, row.cells.iter().map(String::as_str), colour);
            if let Some(icon) = row.icon {
                painter.icon(
                    rest.cut_left(pitch).inset(0, i32::from(pitch > LINE + 2)),
                    icon,
                    false,
                );
                rest.cut_left(2);
            }
            painter.text(rest, Align::Left, &row.name, row.colour);
        }
    }

    /// The widths of as many columns of numbers as fit.
    fn widths(&self, mut room: i32) -> Vec<i32> {
        let widths = self.headings[1..].iter().enumerate().map(|(at, heading)| {
            let cells =
                self.rows.iter().filter_map(|row| row.cells.get(at)).map(|cell| width(cell));
            GAP + cells.fold(width(heading), i32::max)
        });
        let fits = |across: &i32| {
            room -= across;
            room >= LEAST_NAME_ROOM
        };
        widths.take_while(fits).collect()
    }
}

/// Returns what is left of the row for its name.
fn draw_cells<'a>(
    painter: &mut Painter,
    row: Rect,
    widths: &[i32],
    cells: impl Iterator<Item = &'a str>,
    colour: Rgb,
) -> Rect {
    let mut row = row.inset(2, 0);
    let mut numbers = row.cut_right(widths.iter().sum());
    for (&across, cell) in widths.iter().zip(cells) {
        painter.text(numbers.cut_left(across), Align::Right, cell, colour);
    }
    row
}
