//! Works the rig's keyboard, mouse and pads.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseMotion},
    },
    prelude::*,
};

use super::rig::Rig;
use crate::menu::focus_of;

impl Rig {
    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let (logical_key, window) =
            (Key::Unidentified(NativeKey::Unidentified), Entity::PLACEHOLDER);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses and releases each key, with a few frames after each.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
            self.wait(0.05);
        }
    }

    pub fn left_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Types some words. They land in the same frame as the next key, as on a slow machine.
    pub fn type_in(&mut self, words: &str) {
        for letter in words.chars() {
            let text = letter.to_string();
            self.send(KeyboardInput {
                key_code: KeyCode::Numpad0,
                logical_key: Key::Character(text.as_str().into()),
                state: ButtonState::Pressed,
                text: Some(text.as_str().into()),
                repeat: false,
                window: Entity::PLACEHOLDER,
            });
            self.key(KeyCode::Numpad0, ButtonState::Released);
        }
    }

    /// Types a line into the console, and enters it.
    pub fn command(&mut self, line: &str) {
        self.type_in(line);
        self.tap(&[KeyCode::Enter]);
    }

    pub fn click_on(&mut self, words: &str) {
        self.point_and_press(words, MouseButton::Left);
    }

    /// Moves a pad's focus, or with none the keys', down to a row.
    pub fn go_to(&mut self, pad: Option<Entity>, words: &str) {
        for _ in 0..60 {
            if focus_of(self.app.world_mut(), pad).is_some_and(|row| row.contains(words)) {
                return;
            }
            self.press(pad, KeyCode::ArrowDown, GamepadButton::DPadDown);
        }
        panic!("the menu has no {words:?}");
    }

    /// Chooses each of some rows in turn.
    pub fn choose(&mut self, pad: Option<Entity>, rows: &[&str]) {
        for words in rows {
            self.go_to(pad, words);
            self.press(pad, KeyCode::Enter, GamepadButton::South);
        }
    }

    /// Turns a dial one place on.
    pub fn turn(&mut self, pad: Option<Entity>, dial: &str) {
        self.go_to(pad, dial);
        self.press(pad, KeyCode::ArrowRight, GamepadButton::DPadRight);
    }

    fn press(&mut self, pad: Option<Entity>, key: KeyCode, button: GamepadButton) {
        match pad {
            Some(pad) => self.tap_pad(pad, &[button]),
            None => self.tap(&[key]),
        }
    }

    /// Moves the pointer onto some words, and presses a button there.
    pub fn point_and_press(&mut self, words: &str, button: MouseButton) {
        let place = self.place_of(words).center();
        self.press_at(place, button);
    }

    /// The same at a place in the window.
    pub fn press_at(&mut self, position: Vec2, button: MouseButton) {
        self.point_at(position);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button, state, window: Entity::PLACEHOLDER });
        }
        self.wait(0.05);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: Entity::PLACEHOLDER, position, delta: Some(Vec2::ONE) });
    }

    /// Holds a key down for a time.
    pub fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.key(key, ButtonState::Pressed);
        self.wait(seconds);
        self.key(key, ButtonState::Released);
    }

    pub fn move_mouse(&mut self, counts: Vec2) {
        self.send(MouseMotion { delta: counts });
    }

    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.plug_in_again(pad, None)
    }

    /// Connects a pad from some maker where another has been.
    pub fn plug_in_again(&mut self, pad: Entity, vendor_id: Option<u16>) -> Entity {
        let name = "pad".into();
        self.connect(pad, GamepadConnection::Connected { name, vendor_id, product_id: None });
        pad
    }

    pub fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frame();
    }

    pub fn tilt(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    pub fn push(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
    }

    /// Presses and releases each button, with a few frames after each.
    pub fn tap_pad(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            for value in [1.0, 0.0] {
                self.push(pad, button, value);
                self.wait(0.05);
            }
        }
    }
}
