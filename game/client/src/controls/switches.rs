//! Keys, mouse buttons and pad buttons, and what each is called.

use bevy::{
    prelude::*,
    reflect::{
        Typed,
        enums::{DynamicEnum, VariantInfo},
    },
};

/// Anything that can be pressed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Switch {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

/// The two kinds of device, each with bindings of its own.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Gear {
    /// The keyboard and the mouse.
    Desk,
    Pad,
}

/// Names that are shorter or better known than Bevy's. Pads have their Xbox names.
const NICKNAMES: [(Switch, &str); 26] = {
    use GamepadButton::*;
    use Switch::{Key, Mouse, Pad};
    [
        (Key(KeyCode::Escape), "Esc"),
        (Key(KeyCode::ShiftLeft), "Shift"),
        (Key(KeyCode::ControlLeft), "Ctrl"),
        (Key(KeyCode::AltLeft), "Alt"),
        (Key(KeyCode::CapsLock), "Caps"),
        (Mouse(MouseButton::Left), "LMB"),
        (Mouse(MouseButton::Right), "RMB"),
        (Mouse(MouseButton::Middle), "MMB"),
        (Mouse(MouseButton::Back), "M4"),
        (Mouse(MouseButton::Forward), "M5"),
        (Pad(South), "A"),
        (Pad(East), "B"),
        (Pad(West), "X"),
        (Pad(North), "Y"),
        (Pad(LeftTrigger), "LB"),
        (Pad(RightTrigger), "RB"),
        (Pad(LeftTrigger2), "LT"),
        (Pad(RightTrigger2), "RT"),
        (Pad(LeftThumb), "LS"),
        (Pad(RightThumb), "RS"),
        (Pad(DPadUp), "D\u{2191}"),
        (Pad(DPadDown), "D\u{2193}"),
        (Pad(DPadLeft), "D\u{2190}"),
        (Pad(DPadRight), "D\u{2192}"),
        (Pad(Select), "Back"),
        (Pad(Mode), "Guide"),
    ]
};

impl Switch {
    pub fn gear(self) -> Gear {
        if matches!(self, Self::Pad(_)) { Gear::Pad } else { Gear::Desk }
    }

    /// What prompts call it.
    pub fn name(self) -> String {
        if let Some((_, name)) = NICKNAMES.iter().find(|(switch, _)| *switch == self) {
            return (*name).into();
        }
        let id = self.id();
        let bare = ["Key", "Digit", "Arrow", "Pad"].iter().find_map(|kind| id.strip_prefix(kind));
        bare.unwrap_or(&id).replace("Numpad", "Num")
    }

    /// What a profile calls it: `KeyE`, `MouseLeft` or `PadSouth`.
    pub fn id(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
        }
    }

    /// The switch with an [`id`](Self::id). One that has only a number has none to find.
    pub fn find(id: &str) -> Option<Self> {
        let mouse = || variant(id.strip_prefix("Mouse")?).map(Self::Mouse);
        let pad = || variant(id.strip_prefix("Pad")?).map(Self::Pad);
        variant(id).map(Self::Key).or_else(mouse).or_else(pad)
    }
}

fn variant<T: Typed + FromReflect>(name: &str) -> Option<T> {
    let is_plain = matches!(T::type_info().as_enum().ok()?.variant(name)?, VariantInfo::Unit(_));
    is_plain.then(|| T::from_reflect(&DynamicEnum::new(name, ())))?
}
