//! The party's map, a storey at a time.

use crate::hud::map;
use crate::layout::{Align, CAP, width};
use crate::palette::{GOLD, PLAIN};
use crate::screen::{Act, Choice, Sheet};
use crate::{Rect, View};

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let mut room = sheet.panel(body);
    let mut head = room.cut_top(CAP);
    let (own_storey, storeys) = (map::storey_of(view, view.seat), view.level.storeys.max(1));
    let storey = i32::from(own_storey).wrapping_add(sheet.dial).rem_euclid(storeys.into()) as u8;
    if storeys > 1 {
        let words = format!("Storey {} of {storeys}", storey + 1);
        sheet.arrow(head.cut_right(CAP), ">", Some(Act::Dial(1)));
        sheet.text(head.cut_right(width(&words) + 8), Align::Centre, &words, PLAIN);
        sheet.arrow(head.cut_right(CAP), "<", Some(Act::Dial(-1)));
        sheet.has_dial = true;
        sheet.choices = vec![Choice::new("Next storey", Act::Dial(1))];
    }
    sheet.text(head, Align::Left, &format!("{}: {}", view.place_name(), view.floor_name()), GOLD);
    room.cut_top(2);
    map::draw_whole(view, sheet, room, storey, None);
}
