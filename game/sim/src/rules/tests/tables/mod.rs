//! Content in round numbers, so that tuning the game never breaks a test of its rules.
//! Each row's id is the letter that draws it.

mod campaign;
mod combat;
mod items;
mod monsters;

use crate::{AmplifierRow, Content, Fx, Leaning, Twist};

pub fn content() -> Content {
    let mut content = Content::default();
    for fill in [combat::fill, items::fill, monsters::fill, campaign::fill] {
        fill(&mut content);
    }
    content.amplifiers.push(AmplifierRow {
        id: String::new(),
        name: String::new(),
        blurb: String::new(),
        wording: String::new(),
        leaning: Leaning::Reach,
        element: None,
        cue: None,
        twist: Twist::Lengthen,
        bonuses: Vec::new(),
        draw: Fx::ZERO,
        ranks: Vec::new(),
    });
    content
}
