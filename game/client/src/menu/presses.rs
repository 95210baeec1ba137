//! Gives each menu the presses of the devices that work it.

use bevy::prelude::*;
use gloam_menus::{Device, Press, Request};
use gloam_screens::Gesture;
use gloam_settings::{Key, Switch};

use super::{Menu, MenuStep, facts::Surroundings};
use crate::{
    controls::Strokes,
    screens::{gesture, pointer_in},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, queue.in_set(MenuStep::Queue));
}

/// With one of these held, V pastes.
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub(super) fn device_of(pad: Option<Entity>) -> Device {
    pad.map_or(Device::Desk, |pad| Device::Pad(pad.to_bits()))
}

fn queue(
    mut menus: Query<&mut Menu>,
    surroundings: Surroundings,
    strokes: Res<Strokes>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    for mut menu in &mut menus {
        let Some(pane) = surroundings.pane_of(menu.owner) else {
            menu.presses.clear();
            continue;
        };
        let pointer = pointer_in(pane, surroundings.canvas_of(pane), &strokes);
        let devices = menu.owner.and_then(|owner| surroundings.devices_of(owner));
        let has_mouse = devices.is_none_or(|devices| devices.desk);
        let of_mouse = |gesture: Option<Gesture>| {
            gesture.filter(|_| has_mouse).map(|gesture| Press::of(Device::Desk, gesture))
        };
        let lines = strokes.wheel_lines;
        menu.presses.extend(of_mouse(strokes.has_pointer_moved.then(|| strokes.motion(pointer))));
        menu.presses.extend(of_mouse((lines != 0).then_some(Gesture::Scroll(lines))));
        for stroke in strokes.presses.iter().filter(|it| devices.is_none_or(|own| own.made(it))) {
            // In a slow frame, the key may have been let go again already.
            let is_command = keys.any_pressed(COMMAND_KEYS) || keys.any_just_released(COMMAND_KEYS);
            if stroke.switch == Switch::Key(Key::KeyV) && is_command {
                menu.requests.push(Request::Paste);
                continue;
            }
            let is_real = !stroke.is_echo || stroke.switch == Switch::Key(Key::Backspace);
            menu.presses.push_back(Press {
                device: device_of(stroke.pad),
                gesture: gesture(stroke, pointer),
                switch: is_real.then_some(stroke.switch),
                letter: stroke.letter,
            });
        }
        menu.presses.extend(of_mouse(strokes.is_let_go.then_some(Gesture::Release(pointer))));
    }
}
