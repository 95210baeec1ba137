//! Keys, mouse buttons and pad buttons as one type, and what each is called.

use std::sync::LazyLock;

use super::{Key, Mouse, Pad};

/// Anything that can be pressed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Switch {
    /// On the keyboard.
    Key(Key),
    /// On the mouse.
    Mouse(Mouse),
    /// On a pad.
    Pad(Pad),
}

/// The two kinds of device, each with bindings of its own.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Gear {
    /// The keyboard and the mouse.
    Desk,
    /// A gamepad.
    Pad,
}

/// Whose names a pad's buttons go by.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Family {
    /// A at the bottom. Most other pads copy it.
    #[default]
    Xbox,
    /// Shapes.
    PlayStation,
    /// B at the bottom.
    Nintendo,
}

/// These open the menu or work the window or the view.
const FIXED: [Key; 8] = {
    use Key::*;
    [Escape, Enter, F3, F11, ArrowUp, ArrowDown, ArrowLeft, ArrowRight]
};
/// The console, the free camera, the screenshot and hiding the HUD.
const TOOLS: [Key; 4] = [Key::Backquote, Key::F2, Key::F8, Key::F10];

/// Names that are shorter or better known than the ids.
const NICKNAMES: [(Key, &str); 19] = {
    use Key::*;
    [
        (Escape, "Esc"),
        (ShiftLeft, "Shift"),
        (ShiftRight, "RShift"),
        (ControlLeft, "Ctrl"),
        (ControlRight, "RCtrl"),
        (AltLeft, "Alt"),
        (AltRight, "RAlt"),
        (CapsLock, "Caps"),
        (PageUp, "PgUp"),
        (PageDown, "PgDn"),
        (BracketLeft, "["),
        (BracketRight, "]"),
        (Backslash, "\\"),
        (Slash, "/"),
        (Semicolon, ";"),
        (Quote, "'"),
        (Comma, ","),
        (Period, "."),
        (Equal, "="),
    ]
};

/// In the order of [`Key::ALL`].
static KEY_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let name = |key: &Key| {
        let nickname = NICKNAMES.iter().find(|it| it.0 == *key).map(|it| it.1);
        let bare = ["Key", "Digit", "Arrow"].iter().find_map(|kind| key.id().strip_prefix(kind));
        nickname.or(bare).unwrap_or(key.id()).replace("Numpad", "Num")
    };
    Key::ALL.iter().map(name).collect()
});

const MOUSE_NAMES: [&str; Mouse::ALL.len()] = ["LMB", "RMB", "MMB", "M4", "M5"];

/// What each [`Family`] prints on a button.
const PAD_NAMES: [(Pad, [&str; 3]); 17] = [
    (Pad::South, ["A", "\u{2715}", "B"]),
    (Pad::East, ["B", "\u{25cb}", "A"]),
    (Pad::West, ["X", "\u{25a1}", "Y"]),
    (Pad::North, ["Y", "\u{25b3}", "X"]),
    (Pad::LeftTrigger, ["LB", "L1", "L"]),
    (Pad::RightTrigger, ["RB", "R1", "R"]),
    (Pad::LeftTrigger2, ["LT", "L2", "ZL"]),
    (Pad::RightTrigger2, ["RT", "R2", "ZR"]),
    (Pad::LeftThumb, ["LS", "L3", "LS"]),
    (Pad::RightThumb, ["RS", "R3", "RS"]),
    (Pad::DPadUp, ["D\u{2191}"; 3]),
    (Pad::DPadDown, ["D\u{2193}"; 3]),
    (Pad::DPadLeft, ["D\u{2190}"; 3]),
    (Pad::DPadRight, ["D\u{2192}"; 3]),
    (Pad::Select, ["Back", "Share", "Minus"]),
    (Pad::Start, ["Start", "Options", "Plus"]),
    (Pad::Mode, ["Guide", "PS", "Home"]),
];

impl Switch {
    /// Every key and button.
    pub fn all() -> impl Iterator<Item = Self> {
        let keys = Key::ALL.iter().copied().map(Self::Key);
        let buttons = Mouse::ALL.iter().copied().map(Self::Mouse);
        keys.chain(buttons).chain(Pad::ALL.iter().copied().map(Self::Pad))
    }

    /// The kind of device that it is on.
    pub fn gear(self) -> Gear {
        if matches!(self, Self::Pad(_)) { Gear::Pad } else { Gear::Desk }
    }

    /// What prompts call it.
    pub fn name(self, family: Family) -> &'static str {
        match self {
            Self::Key(key) => &KEY_NAMES[key as usize],
            Self::Mouse(button) => MOUSE_NAMES[button as usize],
            Self::Pad(button) => {
                let names = PAD_NAMES.iter().find(|it| it.0 == button);
                names.map_or(button.id(), |(_, names)| names[family as usize])
            }
        }
    }

    /// What files call it: `KeyE`, `MouseLeft` or `PadSouth`.
    pub fn id(self) -> String {
        match self {
            Self::Key(key) => key.id().into(),
            Self::Mouse(button) => format!("Mouse{}", button.id()),
            Self::Pad(button) => format!("Pad{}", button.id()),
        }
    }

    /// Whether the game keeps it for itself, so that no action can be moved to it.
    pub fn is_reserved(self) -> bool {
        FIXED.map(Self::Key).contains(&self) || self == Self::Pad(Pad::Start) || self.is_tool()
    }

    pub(crate) fn is_tool(self) -> bool {
        TOOLS.map(Self::Key).contains(&self)
    }

    /// The switch of a device that has this id or this name, in any case.
    pub(crate) fn typed(text: &str, gear: Gear) -> Option<Self> {
        let spelt = |spelling: fn(Self) -> String| {
            Self::all().find(|it| it.gear() == gear && spelling(*it).eq_ignore_ascii_case(text))
        };
        spelt(Self::id).or_else(|| spelt(|switch| switch.name(Family::Xbox).into()))
    }
}
