//! The developer's keys. They change what is drawn, and never the state.

mod free_camera;
mod snapshot;

use bevy::prelude::*;

use crate::{
    Step,
    controls::{Controls, Native},
};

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

/// A profile may have one of these keys bound to an action, and keeps it.
fn read_keys(
    keys: Res<ButtonInput<KeyCode>>,
    players: Query<&Controls>,
    mut tools: MessageWriter<Tool>,
) {
    let is_bound = |switch| players.iter().any(|controls| controls.bindings.uses(switch));
    let is_asked = |key| keys.just_pressed(key) && !Native::Key(key).switch().is_some_and(is_bound);
    tools.write_batch(KEYS.iter().filter(|(key, _)| is_asked(*key)).map(|(_, tool)| *tool));
}

fn toggle_hud(mut tools: MessageReader<Tool>, mut hidden: ResMut<HudHidden>) {
    hidden.0 ^= Tool::HideHud.is_among(&mut tools);
}

impl Tool {
    fn is_among(self, asked: &mut MessageReader<Self>) -> bool {
        asked.read().filter(|tool| **tool == self).count() > 0
    }
}
