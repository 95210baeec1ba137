//! Items in grids, and what can be done with them.

use gloam_art::Icon;
use gloam_sim::{Command, Item, ItemOrder, Rarity, Seat, is_upgrade, refusal, salvage_value};

use crate::cards::Seen;
use crate::layout::{Align, Card, LINE, Painter};
use crate::palette::{self, ALARM, FADED, GOLD, GOOD, PLAIN, RIM, WELL};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View, cards, words};

/// Draws places as a grid from the top left of `room`. Returns the one in focus.
pub fn grid(
    view: &View,
    sheet: &mut Sheet,
    (room, columns): (Rect, i32),
    places: &[Item],
    spot: fn(u8) -> Spot,
) -> Option<(u8, Item)> {
    let pitch = (room.width + 1) / columns;
    let mut focused = None;
    for (place, &item) in (0..).zip(places) {
        let (column, row) = (i32::from(place) % columns, i32::from(place) / columns);
        let rect = Rect::new(room.x + column * pitch, room.y + row * pitch, pitch - 1, pitch - 1);
        self::place(view, sheet, rect, item);
        focused = focused.or(sheet.spot(spot(place), rect).then_some((place, item)));
    }
    focused
}

/// One place, empty or not.
pub fn place(view: &View, painter: &mut Painter, rect: Rect, item: Item) {
    if item.is_some() {
        cell(view, painter, rect, &Seen::of(view, item));
    } else {
        painter.rimmed(rect, palette::faded(RIM, 110), palette::faded(WELL, 110));
    }
}

/// An item in the colour of its rarity, how many there are, and a mark for an upgrade or for what
/// is unknown.
pub fn cell(view: &View, painter: &mut Painter, rect: Rect, seen: &Seen) {
    let (content, item) = (view.content(), seen.item);
    let glow = match item.rarity(content) {
        _ if item.is_cursed(content) => Some(ALARM),
        Rarity::Common => (view.belongings().ready() == Some(item.kind)).then_some(PLAIN),
        _ => Some(seen.colour),
    };
    painter.rimmed(rect, glow.map_or(RIM, |glow| palette::faded(glow, 130)), WELL);
    if let Some(glow) = glow {
        painter.tint(rect.inset(1, 1), glow, 14);
    }
    painter.icon(rect.inset(1, 1), seen.icon, false);
    let corner = Rect { height: LINE, ..rect.inset(1, 0) };
    if !seen.is_known {
        painter.text(corner, Align::Left, "?", GOLD);
    } else if is_upgrade(content, view.hero().class, view.belongings(), item) {
        painter.text(corner.moved(0, -1), Align::Left, "▲", GOOD);
    }
    if seen.count > 1 {
        painter.badge(rect.inset(1, 1), Align::Right, seen.count);
    }
}

/// Shows the item in focus.
pub fn explain(view: &View, sheet: &mut Sheet, room: Rect, item: Item, note: Option<(&str, u32)>) {
    sheet.about = item;
    if item.is_some() {
        sheet.card(room, &cards::item(view, &Seen::of(view, item), note));
    } else {
        sheet.text(room, Align::Centre, "Nothing here", FADED);
    }
}

/// A card for something that is not an item.
pub fn notice(icon: Icon, title: &str, subtitle: &str, text: &str) -> Card {
    let mut card = Card::headed(Some(icon), title, GOLD, subtitle);
    card.rule();
    card.text(text, PLAIN);
    card
}

/// A choice that gives an order, and that the rules have been asked about.
pub fn order(view: &View, label: impl Into<String>, order: ItemOrder) -> Choice {
    let refusal = refusal(view.setup, view.state, view.level, view.seat, order);
    Choice {
        refusal: refusal.map(|it| it.to_string()),
        ..Choice::new(label, Act::Order(Command::Item(order)))
    }
}

/// A choice for each friend. Their seat's number tells apart two who have one name.
pub fn for_friends(view: &View, choice: impl Fn(String, Seat) -> Choice) -> Vec<Choice> {
    view.friends()
        .map(|(seat, _)| choice(format!("{}. {}", seat.index() + 1, view.name(seat)), seat))
        .collect()
}

/// What can be done anywhere with an item in the pack. Its use comes first.
pub fn carried_choices(view: &View, place: u8, item: Item) -> Vec<Choice> {
    if !item.is_some() {
        return Vec::new();
    }
    let sort = view.content().item(item.kind).sort;
    let friends = for_friends(view, |name, to| order(view, name, ItemOrder::Give { place, to }));
    let salvage =
        format!("Salvage for {}", words::thousands(salvage_value(view.setup, view.state, item)));
    let choices = [
        Some(order(view, words::use_verb(sort), ItemOrder::Use { place })),
        sort.slot().is_none().then(|| order(view, "Keep ready", ItemOrder::Ready { place })),
        (!friends.is_empty()).then(|| Choice::new("Give to", Act::List(friends))),
        Some(order(view, "Drop", ItemOrder::Drop { place })),
        Some(order(view, salvage, ItemOrder::Salvage { place })),
    ];
    choices.into_iter().flatten().collect()
}
