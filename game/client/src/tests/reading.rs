//! Reads what the rig's screen says.

use bevy::prelude::*;

use super::rig::Rig;
use crate::{panes::Pane, screens::texts};

impl Rig {
    /// Each line of text that can be seen, and where it is in the window, from back to front.
    pub fn texts(&mut self) -> Vec<(Rect, String)> {
        self.app.world_mut().run_system_cached(texts).unwrap()
    }

    /// Where some words are. A line of just those is taken before one that only contains them.
    pub fn place_of(&mut self, words: &str) -> Rect {
        let texts = self.texts();
        let found = texts.iter().filter(|(_, line)| line.contains(words));
        let found = found.min_by_key(|(_, line)| line != words);
        found.unwrap_or_else(|| panic!("{words:?} is not among {texts:#?}")).0
    }

    /// Whether some text that can be seen contains these words.
    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(_, line)| line.contains(words))
    }

    /// The lines that lie in one pane.
    pub fn texts_in_pane(&mut self, index: usize) -> Vec<(Rect, String)> {
        let mut texts = self.texts();
        let mut panes = self.app.world_mut().query::<&Pane>();
        let pane = panes.iter(self.app.world()).find(|pane| pane.index == index).unwrap();
        let area = Rect::from_corners(Vec2::ZERO, pane.size().as_vec2());
        texts.retain(|(place, _)| area.contains(pane.locate(place.center())));
        texts
    }
}
