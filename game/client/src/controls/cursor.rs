//! Holds the mouse while it turns a view, and lets go for pointing, menus and other windows.

use bevy::{
    input::mouse::AccumulatedMouseMotion,
    prelude::*,
    window::{CursorGrabMode, CursorOptions},
};

use super::{Devices, InMenu, Roaming};
use crate::{
    Step,
    console::Console,
    panes::Pane,
    session::{Part, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grab.in_set(Step::Devices));
}

/// Taking the mouse moves the pointer, which some systems report as motion a frame late.
const SETTLING_FRAMES: u8 = 2;

fn grab(
    window: Single<(&Window, &mut CursorOptions)>,
    players: Query<(&Player, &Pane, &Devices, Has<Roaming>), Without<InMenu>>,
    console: Res<Console>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
    mut motion: ResMut<AccumulatedMouseMotion>,
    mut frames_held: Local<u8>,
) {
    let (window, mut cursor) = window.into_inner();
    let steering = players.iter().any(|(player, pane, devices, is_roaming)| {
        devices.desk
            && !devices.has_screen
            && !pane.is_overhead()
            && (is_roaming || player.part == Part::Steers)
    });
    let hold = steering && window.focused && !console.is_open();
    if cursor.visible == hold {
        cursor.visible = !hold;
        cursor.grab_mode = if hold { CursorGrabMode::Locked } else { CursorGrabMode::None };
    }

    *frames_held = if hold { frames_held.saturating_add(1) } else { 0 };
    if *frames_held <= SETTLING_FRAMES {
        motion.delta = Vec2::ZERO;
        if steering {
            // Another window gets the release of a button held as focus left, and the click
            // that brings focus back is not an attack. Bevy releases the keys itself.
            buttons.reset_all();
        }
    }
}
