//! What the hero wears and carries.

use gloam_art::{Icon, Sprite};
use gloam_sim::{Angle, Belongings, ItemOrder, Seat, Slot, sale_value};

use super::cells::{self, order};
use crate::layout::{Align, CAP, Card};
use crate::palette::{EMBER, GOLD, PLAIN, RIM, WELL};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Look, Rect, View, words};

const COLUMNS: i32 = 6;
const ROWS: i32 = Belongings::PACK_PLACES.div_ceil(COLUMNS as usize) as i32;
/// The slots to the left of the model, and those to its right.
const SIDES: [[Slot; 4]; 2] = [
    [Slot::Head, Slot::Body, Slot::Feet, Slot::Weapon],
    [Slot::Neck, Slot::Ring, Slot::Pet, Slot::Offhand],
];
const SORT: Spot = Spot::Row(0);
const PAY: Spot = Spot::Row(1);

/// When `is_selling`, selling is the first thing offered for each item.
pub fn draw(view: &View, sheet: &mut Sheet, body: Rect, is_selling: bool) {
    let inner = sheet.inside(body);
    let pitch = sheet.cell_pitch(body, [COLUMNS, 2 * ROWS], CAP + 4, body.width / 17);
    let [left, right] = sheet.panels(body, COLUMNS * pitch - 1 + body.width - inner.width);
    let mut left = left.middle(COLUMNS * pitch - 1, left.height);
    let tools = left.cut_bottom(CAP);
    left.cut_bottom(1);
    let owned = view.belongings();
    let focused =
        cells::grid(view, sheet, (left.cut_bottom(ROWS * pitch), COLUMNS), &owned.pack, Spot::Pack);
    left.cut_bottom(3);
    draw_worn(view, sheet, left, pitch);
    draw_tools(view, sheet, tools);

    match (focused, sheet.focus) {
        (Some((place, item)), _) => {
            let value = sale_value(view.setup, view.state, item);
            let sale = is_selling && item.is_some();
            sheet.choices.extend(sale.then(|| {
                order(
                    view,
                    format!("Sell for {}", words::thousands(value)),
                    ItemOrder::Sell { place },
                )
            }));
            sheet.choices.extend(cells::carried_choices(view, place, item));
            cells::explain(view, sheet, right, item, sale.then_some(("Sells for", value)));
        }
        (_, Spot::Worn(slot)) => explain_worn(view, sheet, right, slot),
        (_, PAY) => {
            sheet.choices =
                cells::for_friends(view, |name, to| Choice::new(name, Act::List(shares(view, to))));
            sheet.card(right, &purse(view));
        }
        _ => {
            sheet.choices = vec![Choice::at_once(order(view, "Sort", ItemOrder::Sort))];
            let text = "Puts like with like, and the best first.";
            let filled =
                format!("{} of {} places filled", owned.carried().count(), owned.pack.len());
            sheet.card(
                right,
                &cells::notice(Icon::Sprite(Sprite::Quest), "Sort the pack", &filled, text),
            );
        }
    }
}

/// The model between its slots: one column a side, or two where there is little height.
fn draw_worn(view: &View, sheet: &mut Sheet, mut room: Rect, pitch: i32) {
    let columns = if room.height + 1 >= 4 * pitch { 1 } else { 2 };
    let (width, height) = (columns * pitch - 1, 4 / columns * pitch - 1);
    let sides = [room.cut_left(width), room.cut_right(width)];
    sheet.put(room.inset(1, 0), Look::Hero { seat: view.seat, turn: Angle(0) });
    for (side, slots) in sides.into_iter().zip(SIDES) {
        let side = side.middle(width, height);
        for (at, slot) in (0..).zip(slots) {
            let rect = Rect::new(
                side.x + at % columns * pitch,
                side.y + at / columns * pitch,
                pitch - 1,
                pitch - 1,
            );
            let item = view.belongings().equipment[slot as usize];
            cells::place(view, sheet, rect, item);
            if !item.is_some() {
                sheet.icon(rect.inset(1, 1), Icon::Slot(slot.id()), false);
            }
            sheet.spot(Spot::Worn(slot), rect);
        }
    }
}

fn draw_tools(view: &View, sheet: &mut Sheet, mut room: Rect) {
    let has_friends = view.friends().next().is_some();
    let pay = has_friends.then(|| (PAY, "Give gold", room.cut_right(room.width / 2)));
    room.cut_right(i32::from(has_friends));
    for (spot, label, rect) in [(SORT, "Sort", room)].into_iter().chain(pay) {
        let has_focus = sheet.spot(spot, rect);
        sheet.rimmed(rect, RIM, if has_focus { EMBER } else { WELL });
        sheet.text(rect, Align::Centre, label, if has_focus { GOLD } else { PLAIN });
    }
}

fn explain_worn(view: &View, sheet: &mut Sheet, room: Rect, slot: Slot) {
    let Some(item) = view.belongings().worn(slot) else {
        let name = words::capitalised(words::sort_name(slot.sort()));
        let card = cells::notice(
            Icon::Slot(slot.id()),
            &name,
            "Empty",
            "Choose one in your pack to put it on.",
        );
        return sheet.card(room, &card);
    };
    sheet.choices = vec![order(view, "Take off", ItemOrder::Unequip { slot: slot as u8 })];
    cells::explain(view, sheet, room, item, None);
}

fn shares(view: &View, to: Seat) -> Vec<Choice> {
    let shares = [("A tenth", 10), ("A quarter", 25), ("Half", 50), ("All of it", 100)];
    shares.map(|(label, percent)| order(view, label, ItemOrder::Pay { percent, to })).into()
}

fn purse(view: &View) -> Card {
    let own = format!("You have {}", words::thousands(view.belongings().gold));
    let mut card = cells::notice(
        Icon::Sprite(Sprite::Gold),
        "Give gold",
        &own,
        "Hand a share of your purse to a friend nearby.",
    );
    card.rule();
    for (seat, _) in view.friends() {
        card.pair(
            view.name(seat),
            words::thousands(view.state.belongings[seat.index()].gold),
            GOLD,
        );
    }
    card
}
