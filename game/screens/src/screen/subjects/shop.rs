//! What the shop has for this hero, and what it will do for them.

use gloam_art::{Icon, Sprite};
use gloam_sim::{ItemOrder, Market, Seat, Setup, State, Ware, appraisal_fee, cleansing_fee, wares};

use super::cells::{self, order};
use crate::cards::{self, Seen};
use crate::layout::{Align, width};
use crate::palette::{ALARM, FADED, GOLD, PLAIN};
use crate::screen::{LEAST_PITCH, Sheet, Spot};
use crate::{Rect, View, words};

enum Offer {
    Ware(Ware),
    Service(&'static Service),
}

struct Service {
    name: &'static str,
    does: &'static str,
    sprite: Sprite,
    order: ItemOrder,
    fee: fn(&Setup, &State, Seat) -> u32,
}

const SERVICES: [Service; 2] = [
    Service {
        name: "Appraisal",
        does: "Names all that is unknown in your pack, and shows every blessing and curse.",
        sprite: Sprite::Quest,
        order: ItemOrder::Appraise,
        fee: appraisal_fee,
    },
    Service {
        name: "Cleansing",
        does: "Lifts every curse that you know of, on what you wear and carry.",
        sprite: Sprite::Star,
        order: ItemOrder::Cleanse,
        fee: cleansing_fee,
    },
];

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [list, right] = sheet.panels(body, body.width * 12 / 25);
    let list = list.inset(-2, 0);
    let on_shelves = wares(view.setup, view.state, view.seat)
        .map(|ware| (usize::from(ware.place), Offer::Ware(ware)));
    let services = (Market::MOST_WARES..).zip(SERVICES.iter().map(Offer::Service));
    let (rows, offers): (Vec<_>, Vec<_>) = on_shelves.chain(services).unzip();
    let pitch = if view.canvas.is_cramped() { LEAST_PITCH - 2 } else { LEAST_PITCH + 1 };
    for (at, rect) in sheet.list(list, &rows, pitch) {
        draw_row(view, sheet, rect.inset(2, 0), &offers[at]);
        if sheet.focus == Spot::Row(rows[at]) {
            explain(view, sheet, right, &offers[at]);
        }
    }
}

fn draw_row(view: &View, sheet: &mut Sheet, mut room: Rect, offer: &Offer) {
    let picture = room.cut_left(room.height).inset(1, 1);
    let (name, colour, price) = match offer {
        Offer::Ware(ware) => {
            let seen = Seen::on_sale(view, ware.item);
            cells::cell(view, sheet, picture, &seen);
            (seen.name, seen.colour, ware.price)
        }
        Offer::Service(service) => {
            let fee = (service.fee)(view.setup, view.state, view.seat);
            sheet.icon(picture, Icon::Sprite(service.sprite), fee == 0);
            (service.name.into(), if fee == 0 { FADED } else { PLAIN }, fee)
        }
    };
    if price > 0 {
        let tag = words::thousands(price);
        let tag_colour = if price <= view.belongings().gold { GOLD } else { ALARM };
        sheet.text(room.cut_right(width(&tag)), Align::Right, &tag, tag_colour);
    }
    sheet.text(room.inset(2, 0), Align::Left, &name, colour);
}

fn explain(view: &View, sheet: &mut Sheet, room: Rect, offer: &Offer) {
    match offer {
        Offer::Ware(Ware { place, item, price }) => {
            let label = format!("Buy for {}", words::thousands(*price));
            sheet.choices = vec![order(view, label, ItemOrder::Buy { ware: *place })];
            sheet.card(room, &cards::item(view, &Seen::on_sale(view, *item), None));
        }
        Offer::Service(service) => {
            let (label, subtitle) = match (service.fee)(view.setup, view.state, view.seat) {
                0 => ("Pay".into(), "You have no need of it".into()),
                fee => (
                    format!("Pay {}", words::thousands(fee)),
                    format!("{} gold", words::thousands(fee)),
                ),
            };
            sheet.choices = vec![order(view, label, service.order)];
            sheet.card(
                room,
                &cells::notice(Icon::Sprite(service.sprite), service.name, &subtitle, service.does),
            );
        }
    }
}
