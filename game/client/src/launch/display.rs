//! Keeps the window as the settings say: its mode, its sync, and the most frames a second.

use std::{thread, time::Duration};

use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    window::{PresentMode, WindowMode},
};
use web_time::Instant;

use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_full_screen.run_if(input_just_pressed(KeyCode::F11)))
        .add_systems(PostUpdate, suit_window.run_if(resource_changed::<Preferences>))
        .add_systems(Last, limit_frames);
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

fn limit_frames(preferences: Res<Preferences>, mut due: Local<Option<Instant>>) {
    let now = Instant::now();
    let start = due.map_or(now, |due| due.max(now));
    thread::sleep(start - now);
    *due = preferences.frame_limit.map(|limit| start + Duration::from_secs(1) / u32::from(limit));
}
