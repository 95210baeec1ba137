//! What each event tells one seat.

mod arena;
mod descent;
mod siege;

use gloam_art::Rgb;
use gloam_sim::{Event, Mode, Seat};

use crate::View;

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// A line in the corner.
    Line(String, Rgb),
    /// Gold gained.
    Gold(u32),
    /// Words across the middle of the pane.
    Banner { heading: String, text: String, colour: Rgb },
    /// A line of Arena's kill feed.
    Frag(Frag),
}

/// A hero's fall in Arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frag {
    /// Nobody, if the map did it.
    pub slayer: Option<Seat>,
    pub victim: Seat,
}

pub fn news(view: &View, event: &Event) -> Option<News> {
    match view.mode() {
        Mode::Descent => descent::news(view, event),
        Mode::Siege => siege::news(view, event),
        Mode::Arena => arena::news(view, event),
    }
}

fn line(words: String, colour: Rgb) -> Option<News> {
    Some(News::Line(words, colour))
}

fn banner(heading: String, text: &str, colour: Rgb) -> Option<News> {
    Some(News::Banner { heading, text: text.into(), colour })
}
