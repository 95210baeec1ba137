//! Content in round numbers, so that tuning the game never breaks a test of its rules.
//! Each row's id is the letter that draws it.

mod campaign;
mod combat;
mod items;
mod monsters;

use crate::Content;

pub fn content() -> Content {
    let mut content = Content::default();
    for fill in [combat::fill, items::fill, monsters::fill, campaign::fill] {
        fill(&mut content);
    }
    content
}
