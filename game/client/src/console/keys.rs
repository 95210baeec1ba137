//! Takes the keyboard and the mouse for the console, before anything else reads them.

use bevy::{
    clipboard::Clipboard,
    input::{
        InputSystems,
        keyboard::KeyboardInput,
        mouse::{AccumulatedMouseMotion, AccumulatedMouseScroll, MouseWheel},
    },
    prelude::*,
};
use gloam_screens::terminal::{Edit, Press};
use gloam_settings::{Key, Switch};

use super::Console;
use crate::controls::{Controls, Pasting};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (read_desk, paste, silence_desk).chain().after(InputSystems));
}

/// What each key does alone, and with Ctrl.
const KEYS: [(KeyCode, Press, Press); 13] = {
    use KeyCode as Code;
    use Press::{Complete, Enter, Scroll};
    [
        (Code::Enter, Enter, Enter),
        (Code::NumpadEnter, Enter, Enter),
        (Code::Tab, Complete, Complete),
        (Code::PageUp, Scroll(8), Scroll(isize::MAX)),
        (Code::PageDown, Scroll(-8), Scroll(isize::MIN)),
        (Code::Backspace, Press::Edit(Edit::Erase), Press::Edit(Edit::EraseWord)),
        (Code::Delete, Press::Edit(Edit::Delete), Press::Edit(Edit::Delete)),
        (Code::ArrowLeft, Press::Edit(Edit::Left), Press::Edit(Edit::WordLeft)),
        (Code::ArrowRight, Press::Edit(Edit::Right), Press::Edit(Edit::WordRight)),
        (Code::ArrowUp, Press::Edit(Edit::Older), Press::Edit(Edit::Older)),
        (Code::ArrowDown, Press::Edit(Edit::Newer), Press::Edit(Edit::Newer)),
        (Code::Home, Press::Edit(Edit::Home), Press::Edit(Edit::Home)),
        (Code::End, Press::Edit(Edit::End), Press::Edit(Edit::End)),
    ]
};

/// These go on working the window.
const WINDOW_KEYS: [KeyCode; 5] =
    [KeyCode::F2, KeyCode::F3, KeyCode::F8, KeyCode::F10, KeyCode::F11];

fn read_desk(
    mut keys: MessageReader<KeyboardInput>,
    wheel: Res<AccumulatedMouseScroll>,
    players: Query<&Controls>,
    (mut console, mut clipboard): (ResMut<Console>, ResMut<Clipboard>),
) {
    // A profile may have the key bound to an action, and keeps it.
    let is_bound = players.iter().any(|it| it.bindings.uses(Switch::Key(Key::Backquote)));
    console.has_desk = console.is_open;
    for key in keys.read() {
        let is_down = key.state.is_pressed();
        match key.key_code {
            KeyCode::ControlLeft | KeyCode::ControlRight => console.is_ctrl_down = is_down,
            KeyCode::Backquote if is_down && (console.is_open || !is_bound) => {
                console.is_open ^= !key.repeat;
            }
            KeyCode::Escape if is_down => console.is_open = false,
            KeyCode::KeyV if is_down && console.is_open && console.is_ctrl_down => {
                console.pasting = Pasting::start(&mut clipboard);
            }
            _ if is_down && console.is_open => {
                let presses = presses_of(key, console.is_ctrl_down);
                console.presses.extend(presses);
            }
            _ => {}
        }
        console.has_desk |= console.is_open;
    }
    if console.is_open && wheel.delta.y != 0.0 {
        console.presses.push(Press::Scroll(2 * wheel.delta.y.signum() as isize));
    }
}

fn paste(mut console: ResMut<Console>) {
    match console.pasting.poll() {
        Some(Ok(words)) => {
            console.presses.extend(words.chars().map(|it| Press::Edit(Edit::Type(it))));
        }
        Some(Err(reason)) => console.terminal.warn(reason),
        None => {}
    }
}

fn presses_of(key: &KeyboardInput, is_ctrl_down: bool) -> Vec<Press> {
    let letters = key.text.iter().flat_map(|text| text.chars());
    // Windows reports AltGr as Ctrl, and it types brackets.
    let letters = letters.filter(|letter| !is_ctrl_down || !letter.is_ascii_alphabetic());
    match KEYS.iter().find(|(code, ..)| *code == key.key_code) {
        Some(&(_, alone, with_ctrl)) => vec![if is_ctrl_down { with_ctrl } else { alone }],
        None if is_ctrl_down && key.key_code == KeyCode::KeyU => vec![Press::Edit(Edit::EraseLine)],
        None => letters.map(|letter| Press::Edit(Edit::Type(letter))).collect(),
    }
}

fn silence_desk(
    console: Res<Console>,
    (mut strokes, mut turns): (ResMut<Messages<KeyboardInput>>, ResMut<Messages<MouseWheel>>),
    (mut keys, mut buttons): (ResMut<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
    mut motion: ResMut<AccumulatedMouseMotion>,
) {
    if console.has_desk {
        let down: Vec<_> = keys.get_pressed().chain(keys.get_just_pressed()).copied().collect();
        down.into_iter().filter(|key| !WINDOW_KEYS.contains(key)).for_each(|key| keys.reset(key));
        buttons.reset_all();
        strokes.clear();
        turns.clear();
        motion.delta = Vec2::ZERO;
    }
}
