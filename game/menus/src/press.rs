//! What a player does to a menu.

use gloam_screens::Gesture;
use gloam_settings::{Key, Pad, Switch};

/// What one player holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Device {
    /// The keyboard and the mouse.
    Desk,
    /// A gamepad, by a number of the window's choosing.
    Pad(u64),
}

/// One press of a key or a button, or one move of the mouse.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Press {
    /// What made it.
    pub device: Device,
    /// What it would mean to any screen.
    pub gesture: Option<Gesture>,
    /// What was pressed, unless this is only a move, or a stick standing in for the D-pad.
    pub switch: Option<Switch>,
    /// What it types.
    pub letter: Option<char>,
}

/// Keys that mean something to a menu and to no other screen.
const MENU_KEYS: [(Key, Gesture); 3] = [
    (Key::Tab, Gesture::Down),
    (Key::PageUp, Gesture::Scroll(-5)),
    (Key::PageDown, Gesture::Scroll(5)),
];

impl Press {
    /// A gesture that no one switch makes.
    pub fn of(device: Device, gesture: Gesture) -> Self {
        Self { device, gesture: Some(gesture), switch: None, letter: None }
    }

    pub(crate) fn meaning(&self) -> Option<Gesture> {
        let own = MENU_KEYS.iter().find(|(key, _)| self.switch == Some(Switch::Key(*key)));
        self.gesture.or(own.map(|(_, gesture)| *gesture))
    }

    pub(crate) fn is_start(&self) -> bool {
        self.switch == Some(Switch::Pad(Pad::Start))
    }

    pub(crate) fn erases(&self) -> bool {
        matches!(self.switch, Some(Switch::Key(Key::Backspace) | Switch::Pad(Pad::West)))
    }
}
