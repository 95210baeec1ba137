//! Keeps the window as the settings say: its mode, its sync, and the most frames a second.

use std::time::Duration;

use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    window::{PresentMode, WindowMode},
    winit::{UpdateMode, WinitSettings},
};

use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_full_screen.run_if(input_just_pressed(KeyCode::F11)))
        .add_systems(
            PostUpdate,
            (suit_window, limit_frames).run_if(resource_changed::<Preferences>),
        );
}

fn toggle_full_screen(mut preferences: ResMut<Preferences>) {
    preferences.full_screen ^= true;
}

fn suit_window(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    let sync = if preferences.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    if (window.mode, window.present_mode) != (mode, sync) {
        (window.mode, window.present_mode) = (mode, sync);
    }
}

fn limit_frames(preferences: Res<Preferences>, mut pacing: ResMut<WinitSettings>) {
    const MOST_UNFOCUSED: u16 = 60;
    let at_most = |limit: u16| UpdateMode::Reactive {
        wait: Duration::from_secs(1) / u32::from(limit),
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    let limit = preferences.frame_limit;
    pacing.focused_mode = limit.map_or(UpdateMode::Continuous, at_most);
    pacing.unfocused_mode = at_most(limit.unwrap_or(u16::MAX).min(MOST_UNFOCUSED));
}
