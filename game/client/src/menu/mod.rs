//! The title screen, the ways into a match, and the menu within one.
//!
//! A [`Menu`] is on one [`Screen`]. Each frame the screen is written out as a [`Page`] of plain
//! data, which is what the devices navigate and what is drawn.

mod backdrop;
mod drawing;
mod flow;
mod list;
mod navigation;
mod page;
mod screens;

use std::collections::VecDeque;

use bevy::prelude::*;

use self::{
    navigation::Press,
    page::{Page, Row},
    screens::Screen,
};
use crate::{Step, controls::Devices};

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
    presses: VecDeque<Press>,
    /// How many entries of its list are above those in view.
    scrolled: usize,
    /// The place of a dial that belongs to the screen alone.
    dial: usize,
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
            presses: default(),
            scrolled: 0,
            dial: 0,
            copy_label: "Copy address",
        }
    }

    fn show(&mut self, screen: Screen) {
        *self =
            Self { presses: std::mem::take(&mut self.presses), ..Self::new(screen, self.owner) };
    }

    fn has_mouse(&self, owners: &Query<&Devices>) -> bool {
        self.owner.is_none_or(|owner| owners.get(owner).is_ok_and(|devices| devices.desk))
    }

    fn focused(&self) -> Option<&Row> {
        self.page.choices().nth(self.focus)
    }
}
