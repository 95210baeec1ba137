//! Which key, mouse button and pad button does what.

use bevy::prelude::*;

/// Something a player does by pressing a button.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Action {
    Attack,
    Block,
    Jump,
    Roll,
    Use,
    Drink,
    /// Marks the place under the crosshair for the whole party.
    Mark,
    /// Opens or closes the full map.
    Map,
    /// Turns the full map to the next storey.
    Storey,
    Menu,
}

/// A button of the keyboard or the mouse.
#[derive(Clone, Copy)]
pub(super) enum DeskButton {
    Key(KeyCode),
    Mouse(MouseButton),
}

/// An action's button on each kind of device, with the names that prompts show.
pub(super) struct Binding {
    pub action: Action,
    pub desk: (DeskButton, &'static str),
    pub pad: (GamepadButton, &'static str),
}

pub(super) const BINDINGS: [Binding; 10] = {
    use DeskButton::{Key, Mouse};
    use GamepadButton::*;
    [
        Binding {
            action: Action::Attack,
            desk: (Mouse(MouseButton::Left), "LMB"),
            pad: (RightTrigger2, "RT"),
        },
        Binding {
            action: Action::Block,
            desk: (Mouse(MouseButton::Right), "RMB"),
            pad: (LeftTrigger2, "LT"),
        },
        Binding { action: Action::Jump, desk: (Key(KeyCode::Space), "Space"), pad: (South, "A") },
        Binding {
            action: Action::Roll,
            desk: (Key(KeyCode::ShiftLeft), "Shift"),
            pad: (East, "B"),
        },
        Binding { action: Action::Use, desk: (Key(KeyCode::KeyE), "E"), pad: (West, "X") },
        Binding { action: Action::Drink, desk: (Key(KeyCode::KeyQ), "Q"), pad: (North, "Y") },
        Binding {
            action: Action::Mark,
            desk: (Key(KeyCode::KeyF), "F"),
            pad: (RightTrigger, "RB"),
        },
        Binding { action: Action::Map, desk: (Key(KeyCode::Tab), "Tab"), pad: (Select, "Back") },
        Binding {
            action: Action::Storey,
            desk: (Key(KeyCode::KeyR), "R"),
            pad: (LeftTrigger, "LB"),
        },
        Binding {
            action: Action::Menu,
            desk: (Key(KeyCode::Escape), "Esc"),
            pad: (Start, "Start"),
        },
    ]
};

/// The keys that walk, with x to the right and y forward.
pub(super) const WALK_KEYS: [(KeyCode, Vec2); 4] = [
    (KeyCode::KeyW, Vec2::Y),
    (KeyCode::KeyS, Vec2::NEG_Y),
    (KeyCode::KeyA, Vec2::NEG_X),
    (KeyCode::KeyD, Vec2::X),
];

/// The keys that turn the view, for playing with no mouse: x to the right and y up.
pub(super) const LOOK_KEYS: [(KeyCode, Vec2); 4] = [
    (KeyCode::ArrowUp, Vec2::Y),
    (KeyCode::ArrowDown, Vec2::NEG_Y),
    (KeyCode::ArrowLeft, Vec2::NEG_X),
    (KeyCode::ArrowRight, Vec2::X),
];

impl Action {
    /// The name of this action's button on a pad, or else on the keyboard and mouse.
    pub fn button_name(self, on_pad: bool) -> &'static str {
        let binding =
            BINDINGS.iter().find(|binding| binding.action == self).expect("every action is bound");
        if on_pad { binding.pad.1 } else { binding.desk.1 }
    }
}

/// One line of the list of controls that players are shown.
#[derive(Clone, Copy)]
pub struct Control {
    pub does: &'static str,
    /// With none, it is walking.
    action: Option<Action>,
}

/// The controls that a new player needs.
pub const GUIDE: [Control; 9] = [
    Control { does: "Move", action: None },
    Control { does: "Attack", action: Some(Action::Attack) },
    Control { does: "Block", action: Some(Action::Block) },
    Control { does: "Roll", action: Some(Action::Roll) },
    Control { does: "Jump", action: Some(Action::Jump) },
    Control { does: "Use", action: Some(Action::Use) },
    Control { does: "Drink", action: Some(Action::Drink) },
    Control { does: "Mark", action: Some(Action::Mark) },
    Control { does: "Map", action: Some(Action::Map) },
];

impl Control {
    /// What to press on a pad, or else on the keyboard and mouse.
    pub fn name(self, on_pad: bool) -> &'static str {
        self.action
            .map_or(if on_pad { "Stick" } else { "WASD" }, |action| action.button_name(on_pad))
    }
}

/// A set of actions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Actions(u16);

impl Actions {
    /// The actions whose binding passes a test.
    pub(super) fn bound(test: impl Fn(&Binding) -> bool) -> Self {
        Self(
            BINDINGS
                .iter()
                .filter(|binding| test(binding))
                .map(|binding| 1 << binding.action as u8)
                .sum(),
        )
    }

    pub fn contains(self, action: Action) -> bool {
        self.0 & (1 << action as u8) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
