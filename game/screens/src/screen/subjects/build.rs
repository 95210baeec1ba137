//! The weapons and amplifiers that a Siege hero has drafted.

use crate::cards::{self, Face};
use crate::layout::Align;
use crate::palette::RIM;
use crate::screen::{Sheet, Spot};
use crate::{Rect, View};

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [list, page] = sheet.panels(body, body.width / 2);
    let list = list.inset(-2, 0);
    let held = cards::held(view.build());
    let rows: Vec<_> = (0..held.len()).collect();
    let pitch = (list.height / held.len().max(1) as i32).clamp(11, 20);
    for (at, rect) in sheet.list(list, &rows, pitch) {
        let (face, mut room) = (Face::of(view, held[at]), rect.inset(2, 0));
        sheet.icon(room.cut_left(room.height), face.icon, false);
        let colour = |rank| if rank <= face.rank { face.colour } else { RIM };
        sheet.pips(&mut room, rect.width, (1..=face.most_ranks).map(colour));
        sheet.text(room.inset(2, 0), Align::Left, &face.name, face.colour);
        if sheet.focus == Spot::Row(at) {
            sheet.card(page, &cards::drafted(view, held[at]));
        }
    }
}
