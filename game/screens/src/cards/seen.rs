//! An item as the player may know it. Every card and cell is made from this, and from nothing
//! else about the item, so none can give away a hidden curse or a kind that is not identified.

use gloam_art::{Icon, Rgb};
use gloam_sim::{Item, guise_of, is_known, item_name};

use crate::{View, words};

pub struct Seen {
    /// Without any blessing or curse that is hidden.
    pub item: Item,
    pub name: String,
    pub colour: Rgb,
    pub icon: Icon,
    /// Whether its row may be told of.
    pub is_known: bool,
    /// How many are stacked. A wand's charges count only once they would not tell which it is.
    pub count: u8,
}

impl Seen {
    /// A potion, a scroll or a wand keeps its guise once it is known, as it does on the floor.
    pub fn of(view: &View, item: Item) -> Self {
        let (content, item) = (view.content(), item.as_seen());
        let is_known = is_known(content, view.state, item.kind);
        Self {
            item,
            name: item_name(view.setup, view.state, item).to_string(),
            colour: words::item_colour(content, item),
            icon: guise_of(view.setup, view.state, item.kind)
                .map_or(Icon::Item(item.kind), Icon::Guise),
            is_known,
            count: if is_known { item.count } else { item.pieces(content) },
        }
    }

    /// The shop says what a ware is, but shows the guise only of one that is already known.
    pub fn on_sale(view: &View, item: Item) -> Self {
        let seen = Self::of(view, item);
        if seen.is_known {
            return seen;
        }
        let name = view.content().item(item.kind).name.clone();
        Self { name, icon: Icon::Item(item.kind), is_known: true, count: item.count, ..seen }
    }
}
