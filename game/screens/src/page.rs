//! What there is to draw, as plain data.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{Angle, Seat};

use crate::Rect;

/// All that one screen or HUD shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// From back to front.
    pub widgets: Vec<Widget>,
}

/// One thing to draw, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Widget {
    /// Where on the canvas.
    pub rect: Rect,
    /// What.
    pub look: Look,
    /// How much of it shows, from none (0) to all (255).
    pub opacity: u8,
}

/// What a [`Widget`] looks like. Bars, cursors and key caps are made of fills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    /// One colour, from clear (0) to opaque (255).
    Fill(Rgb, u8),
    /// One colour, whose opacity runs from the first at the left to the second at the right.
    Shade(Rgb, [u8; 2]),
    /// A sprite, stretched over the widget.
    Sprite(Sprite),
    /// An achievement's picture, stretched over the widget. It is 64 pixels square.
    Achievement {
        /// Its row's id.
        id: String,
        /// Whether it is in colour.
        is_unlocked: bool,
    },
    /// A nine-slice sprite, with one of its pixels to a unit.
    Frame(Sprite),
    /// One line in the game's font, which exactly fills the widget. It wants a shadow.
    Text {
        /// The font has all of its characters.
        words: String,
        /// Its colour.
        colour: Rgb,
        /// How many units make one pixel of the font.
        scale: u8,
    },
    /// A picture, stretched over the widget.
    Icon {
        /// Which.
        icon: Icon,
        /// Whether it is darkened, as what cannot be used is.
        is_dim: bool,
    },
    /// The place for a hero's model, in what they wear.
    Hero {
        /// Whose.
        seat: Seat,
        /// How far the player has turned it, on top of its own slow spin.
        turn: Angle,
    },
    /// A part of the party's map.
    Map {
        /// Which storey, from 0.
        storey: u8,
        /// What is stretched over the widget, in the pixels of a map of the whole level.
        part: Rect,
    },
    /// The battlefield's [`Chart`](crate::Chart), stretched over the widget.
    Chart,
}

impl Page {
    /// Each line of text, with its place.
    pub fn texts(&self) -> impl Iterator<Item = (Rect, &str)> {
        self.widgets.iter().filter_map(|widget| match &widget.look {
            Look::Text { words, .. } => Some((widget.rect, words.as_str())),
            _ => None,
        })
    }
}
