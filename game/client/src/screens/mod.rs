//! The screens that each seat opens over its own pane, and the easel that draws their pages.
//!
//! `gloam-screens` decides all that they say and do. This only gives it gestures, and draws.

mod chart;
mod easel;
mod gestures;
mod opening;
mod turntable;

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_screens::{Canvas, Screen, View};

#[cfg(any(test, target_family = "wasm"))]
pub use self::easel::texts;
pub use self::{
    easel::{Easel, Pictures},
    gestures::{Answers, gesture, pointer_in},
    opening::Opening,
};
use crate::{
    Step,
    controls::Devices,
    panes::Pane,
    preferences::Preferences,
    session::{Floor, Player, Sight},
};

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (ScreenStep::Work, ScreenStep::Open).chain().in_set(Step::Screens))
        .add_plugins((
            chart::plugin,
            easel::plugin,
            gestures::plugin,
            opening::plugin,
            turntable::plugin,
        ))
        .add_systems(Update, write.in_set(Step::Look));
}

#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum ScreenStep {
    Work,
    Open,
}

/// A screen that is open. Its parent is the pane that it covers.
#[derive(Component)]
#[require(Easel)]
pub struct Open {
    screen: Screen,
    /// What the right stick has scrolled that is not yet a whole line.
    unspent_lines: f32,
}

/// The match, for making each seat's [`View`] of it.
#[derive(SystemParam)]
pub struct Views<'w> {
    pub sight: If<Res<'w, Sight>>,
    pub preferences: Res<'w, Preferences>,
    pub floor: Res<'w, Floor>,
}

/// What a [`View`] needs to know of a player.
pub type Viewpoint<'a> = (&'a Player, &'a Pane, &'a Devices);

impl Views<'_> {
    /// The same as [`of`](Self::of), for what is drawn over the match while it is played. A touch
    /// screen is small, so there its letters are as large as a screen's.
    pub fn of_hud(&self, viewpoint @ (_, pane, devices): Viewpoint) -> View<'_> {
        let canvas = Canvas::of_hud_at(pane.size().x, pane.size().y, self.preferences.ui_scale);
        let view = self.of(viewpoint);
        if devices.is_touch() { view } else { View { canvas, ..view } }
    }

    /// What a player's screens are made from.
    pub fn of(&self, (player, pane, devices): Viewpoint) -> View<'_> {
        View {
            setup: &self.sight.setup,
            state: &self.sight.current,
            level: &self.floor.level,
            seat: player.seat,
            canvas: Canvas::of_pane_at(pane.size().x, pane.size().y, self.preferences.ui_scale),
            names: &self.sight.names.0,
            keys: devices.keys(),
        }
    }
}

fn write(
    views: Views,
    players: Query<Viewpoint>,
    mut screens: Query<(&Open, &ChildOf, &mut Easel)>,
) -> Result {
    for (open, pane, mut easel) in &mut screens {
        let view = views.of(players.get(pane.parent())?);
        easel.show(open.screen.page(&view), view.canvas);
    }
    Ok(())
}
