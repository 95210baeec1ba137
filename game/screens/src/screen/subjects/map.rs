//! The party's map, a storey at a time.

use crate::layout::{Align, CAP, width};
use crate::palette::{GOLD, PLAIN};
use crate::screen::{Act, Choice, Sheet};
use crate::{Look, Rect, View, words};

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let mut room = sheet.panel(body);
    let mut head = room.cut_top(CAP);
    let (level, storeys) = (view.level, view.level.storeys.max(1));
    let own_storey = level.span_under(view.hero().pos).map_or(0, |span| level.span(span).storey);
    let storey = i32::from(own_storey).wrapping_add(sheet.dial).rem_euclid(storeys.into()) as u8;
    if storeys > 1 {
        let words = format!("Storey {} of {storeys}", storey + 1);
        sheet.arrow(head.cut_right(CAP), ">", Some(Act::Dial(1)));
        sheet.text(head.cut_right(width(&words) + 8), Align::Centre, &words, PLAIN);
        sheet.arrow(head.cut_right(CAP), "<", Some(Act::Dial(-1)));
        sheet.has_dial = true;
        sheet.choices = vec![Choice::new("Next storey", Act::Dial(1))];
    }
    sheet.text(head, Align::Left, &title(view), GOLD);
    room.cut_top(2);
    sheet.put(room, Look::Map { storey, part: room });
}

fn title(view: &View) -> String {
    let floor = view.state.run.floor;
    format!(
        "{}: {}",
        words::floors(&(floor..=floor)),
        view.setup.floor_name(view.state.level_key(view.setup))
    )
}
