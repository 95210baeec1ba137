//! The title screen, the ways into a match, and the menu within one.
//!
//! A [`Menu`] is on one [`Screen`]. Each frame the screen is written out as a [`Page`] of plain
//! data, which is what the devices navigate and what is drawn.

mod backdrop;
mod drawing;
mod flow;
mod list;
mod mustering;
mod navigation;
mod page;
mod screens;

use std::collections::VecDeque;

use bevy::prelude::*;

use self::{
    page::{Page, Row},
    screens::Screen,
};
use crate::{
    Step,
    controls::{Action, Devices, Stroke},
};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (MenuStep::Navigate, MenuStep::Obey, MenuStep::Write).chain().in_set(Step::Menus),
    )
    .add_plugins((
        navigation::plugin,
        list::plugin,
        flow::plugin,
        screens::plugin,
        drawing::plugin,
        backdrop::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum MenuStep {
    Navigate,
    Obey,
    Write,
}

/// An open menu. Its parent is the pane that it covers.
#[derive(Component)]
#[require(Node)]
pub struct Menu {
    screen: Screen,
    page: Page,
    /// Counts along the page's choices.
    focus: usize,
    /// The player whose devices work it. With none, every device does.
    owner: Option<Entity>,
    /// Presses wait here for their turn, so that each acts on the page that the last one led to.
    strokes: VecDeque<Stroke>,
    /// How many entries of its list are above those in view.
    scrolled: usize,
    /// The place of a dial that belongs to the screen alone.
    dial: usize,
    /// The name that is being spelled.
    typed: String,
    /// Why the last choice came to nothing.
    complaint: Option<String>,
    /// What the Copy button says, which is how the last try went.
    copy_label: &'static str,
}

impl Menu {
    fn new(screen: Screen, owner: Option<Entity>) -> Self {
        info!("menu: {screen:?}");
        Self {
            screen,
            page: default(),
            focus: 0,
            owner,
            strokes: default(),
            typed: String::new(),
            complaint: None,
            scrolled: 0,
            dial: 0,
            copy_label: "Copy address",
        }
    }

    fn show(&mut self, screen: Screen) {
        *self =
            Self { strokes: std::mem::take(&mut self.strokes), ..Self::new(screen, self.owner) };
    }

    /// The dial remembers the focus meanwhile.
    fn listen_for(&mut self, action: Action) {
        if let Screen::Controls(.., waiting) = &mut self.screen {
            (*waiting, self.dial) = (Some(action), self.focus);
        }
    }

    fn has_mouse(&self, owners: &Query<&Devices>) -> bool {
        self.owner.is_none_or(|owner| owners.get(owner).is_ok_and(|devices| devices.desk))
    }

    /// Whether the row that has the focus says these words.
    #[cfg(test)]
    pub fn is_on(&self, words: &str) -> bool {
        match self.focused() {
            Some(Row::Button(label, _) | Row::Dial { name: label, .. }) => label.contains(words),
            Some(Row::Entry(entry)) => entry.name.contains(words),
            _ => false,
        }
    }

    fn focused(&self) -> Option<&Row> {
        self.page.choices().nth(self.focus)
    }
}

/// The next or the previous of `count` places round a dial.
fn turn(place: usize, step: isize, count: usize) -> usize {
    (place + count).wrapping_add_signed(step) % count
}
