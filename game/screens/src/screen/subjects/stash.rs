//! What is kept in town, above the pack.

use gloam_sim::{Belongings, ItemOrder};

use super::cells::{self, order};
use crate::layout::Align;
use crate::palette::{GOLD, QUIET, RIM};
use crate::screen::{Sheet, Spot};
use crate::{Rect, View};

const COLUMNS: i32 = 8;
const ROWS: [i32; 2] =
    [Belongings::STASH_PLACES as i32 / COLUMNS, Belongings::PACK_PLACES as i32 / COLUMNS];

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let (inner, rows, owned) = (sheet.inside(body), ROWS[0] + ROWS[1], view.belongings());
    let heading = sheet.leading() + 2;
    let pitch = sheet.cell_pitch(body, [COLUMNS, rows], 2 * heading, body.width / 19);
    let [mut left, right] = sheet.panels(body, COLUMNS * pitch - 1 + body.width - inner.width);
    let has_headings = left.height >= rows * pitch + 2 * heading;
    left =
        left.middle(COLUMNS * pitch - 1, rows * pitch + if has_headings { 2 * heading } else { 4 });
    let mut rooms = [("Stash", &owned.stash[..], ROWS[0]), ("Pack", &owned.pack[..], ROWS[1])].map(
        |(name, places, rows)| {
            if has_headings {
                let (head, filled) =
                    (left.cut_top(heading), places.iter().filter(|item| item.is_some()).count());
                sheet.text(head, Align::Left, name, GOLD);
                sheet.text(head, Align::Right, &format!("{filled}/{}", places.len()), QUIET);
            }
            let room = left.cut_top(rows * pitch);
            if !has_headings && left.height > 0 {
                sheet.fill(left.cut_top(4).middle(room.width, 1), RIM);
            }
            (room, COLUMNS)
        },
    );
    rooms.reverse();

    let carried = cells::grid(view, sheet, rooms[0], &owned.pack, Spot::Pack);
    let kept = cells::grid(view, sheet, rooms[1], &owned.stash, Spot::Stash);
    let Some((place, item)) = carried.or(kept) else { return };
    if item.is_some() && carried.is_some() {
        sheet.choices.push(order(view, "Stow", ItemOrder::Stow { place }));
        sheet.choices.extend(cells::carried_choices(view, place, item));
    } else if item.is_some() {
        sheet.choices.push(order(view, "Take", ItemOrder::Fetch { place }));
    }
    sheet.choices.push(order(view, "Sort both", ItemOrder::Sort));
    cells::explain(view, sheet, right, item, None);
}
