//! The developer's keys. They change what is drawn, and never the state.

mod free_camera;
mod snapshot;

use bevy::prelude::*;

use crate::Step;

pub fn plugin(app: &mut App) {
    app.add_message::<Tool>()
        .init_resource::<HudHidden>()
        .add_plugins((free_camera::plugin, snapshot::plugin))
        .add_systems(Update, (read_keys.in_set(Step::Menus), toggle_hud.in_set(Step::Send)));
}

/// Asks for one of the tools, by its key or from the console.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum Tool {
    FreeCamera,
    Screenshot,
    HideHud,
}

/// Whether only menus and screens are drawn over the scene.
#[derive(Resource, Default)]
pub struct HudHidden(pub bool);

const KEYS: [(KeyCode, Tool); 3] = [
    (KeyCode::F2, Tool::FreeCamera),
    (KeyCode::F8, Tool::Screenshot),
    (KeyCode::F10, Tool::HideHud),
];

fn read_keys(keys: Res<ButtonInput<KeyCode>>, mut tools: MessageWriter<Tool>) {
    tools.write_batch(KEYS.iter().filter(|(key, _)| keys.just_pressed(*key)).map(|(_, it)| *it));
}

fn toggle_hud(mut tools: MessageReader<Tool>, mut hidden: ResMut<HudHidden>) {
    hidden.0 ^= Tool::HideHud.is_among(&mut tools);
}

impl Tool {
    fn is_among(self, asked: &mut MessageReader<Self>) -> bool {
        asked.read().filter(|tool| **tool == self).count() > 0
    }
}
