//! The buttons in a player's hands, as prompts show them.

use gloam_art::Rgb;
use gloam_settings::{Action, Bindings, Family, Gear, Pad, Switch};

use crate::hud::thumbs;
use crate::layout::Cap;
use crate::palette::RIM;

const GREEN: Rgb = Rgb::hex(0x2a8c38);
const RED: Rgb = Rgb::hex(0xc8342f);
const BLUE: Rgb = Rgb::hex(0x2c6cd0);
const AMBER: Rgb = Rgb::hex(0xb88610);

/// The colour of each face button on an Xbox pad, and of its shape on a PlayStation's.
const FACES: [(Pad, Rgb, Rgb); 4] = [
    (Pad::South, GREEN, Rgb::hex(0x9cc4ff)),
    (Pad::East, RED, Rgb::hex(0xff8a80)),
    (Pad::West, BLUE, Rgb::hex(0xffa8ec)),
    (Pad::North, AMBER, Rgb::hex(0x66f0c0)),
];

impl Cap {
    /// A key, or a button as a family of pads prints it.
    pub fn of(switch: Switch, family: Family) -> Self {
        let name = switch.name(family);
        let Switch::Pad(button) = switch else { return Self::key(name) };
        match (FACES.iter().find(|face| face.0 == button), family) {
            (Some(&(_, floor, _)), Family::Xbox) => Self::round(name, floor, Rgb::WHITE),
            (Some(&(.., print)), Family::PlayStation) => Self::round(name, RIM, print),
            _ => Self::pad(name),
        }
    }
}

/// The device in a player's hands, and its buttons that make gestures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    /// The kind of device.
    pub gear: Gear,
    /// Whether it is a touch screen, which takes the mouse's part.
    pub is_touch: bool,
    /// Whose names a pad's buttons go by.
    pub family: Family,
    /// For [`Accept`](crate::Gesture::Accept).
    pub accept: Cap,
    /// For [`Quick`](crate::Gesture::Quick).
    pub quick: Cap,
    /// For [`Back`](crate::Gesture::Back).
    pub back: Cap,
    /// For the same at the Master's console, where Escape is the menu's.
    pub cancel: Cap,
    /// For [`PreviousTab`](crate::Gesture::PreviousTab).
    pub previous_tab: Cap,
    /// For [`NextTab`](crate::Gesture::NextTab).
    pub next_tab: Cap,
    /// For [`Scroll`](crate::Gesture::Scroll).
    pub scroll: Cap,
}

impl Keys {
    /// The arrow keys or the D-pad, for the directions that `arrows` draws.
    pub fn ways(&self, arrows: &'static str) -> Cap {
        if self.gear == Gear::Pad { Cap::pad(arrows) } else { Cap::key(arrows) }
    }

    /// An Xbox pad's.
    pub const PAD: Self = Self {
        gear: Gear::Pad,
        is_touch: false,
        family: Family::Xbox,
        accept: Cap::round("A", GREEN, Rgb::WHITE),
        quick: Cap::round("X", BLUE, Rgb::WHITE),
        back: Cap::round("B", RED, Rgb::WHITE),
        cancel: Cap::round("B", RED, Rgb::WHITE),
        previous_tab: Cap::pad("LB"),
        next_tab: Cap::pad("RB"),
        scroll: Cap::pad("RS"),
    };

    /// Those of the keyboard and mouse.
    pub const DESK: Self = Self {
        gear: Gear::Desk,
        is_touch: false,
        family: Family::Xbox,
        accept: Cap::key("LMB"),
        quick: Cap::key("RMB"),
        back: Cap::key("Esc"),
        cancel: Cap::key("Bksp"),
        previous_tab: Cap::key("Q"),
        next_tab: Cap::key("E"),
        scroll: Cap::key("Wheel"),
    };

    /// What a finger does, or presses on the screen.
    pub const TOUCH: Self = Self {
        is_touch: true,
        accept: Cap::pad("Tap"),
        quick: Cap::pad("Hold"),
        back: Cap::pad("✕"),
        cancel: Cap::pad("✕"),
        previous_tab: Cap::pad("◀"),
        next_tab: Cap::pad("▶"),
        scroll: Cap::pad("Drag"),
        ..Self::DESK
    };

    /// Those of a keyboard or a pad.
    pub fn of(gear: Gear, family: Family) -> Self {
        let cap = |button| Cap::of(Switch::Pad(button), family);
        match gear {
            Gear::Desk => Self { family, ..Self::DESK },
            Gear::Pad => Self {
                family,
                accept: cap(Pad::South),
                quick: cap(Pad::West),
                back: cap(Pad::East),
                cancel: cap(Pad::East),
                previous_tab: cap(Pad::LeftTrigger),
                next_tab: cap(Pad::RightTrigger),
                ..Self::PAD
            },
        }
    }
}

/// What one player presses for each action of play, on the device that they touched last.
#[derive(Clone, Copy, Debug)]
pub struct HudKeys<'a> {
    /// Their bindings.
    pub bindings: &'a Bindings,
    /// Their device.
    pub device: Keys,
}

impl HudKeys<'_> {
    /// The button for an action, or a dash if it has none.
    pub fn of(self, action: Action) -> Cap {
        if self.device.is_touch {
            return Cap::pad(thumbs::label(action));
        }
        let switch = self.bindings.of(action, self.device.gear);
        switch.map_or(Cap::key("-"), |switch| Cap::of(switch, self.device.family))
    }

    /// The button that leads to the skills. A pad has one for all the screens.
    pub(crate) fn to_skills(self) -> Cap {
        let own = self.bindings.of(Action::Skills, self.device.gear);
        self.of(own.map_or(Action::Pack, |_| Action::Skills))
    }
}

#[cfg(test)]
mod tests {
    use gloam_settings::Key;

    use super::*;
    use crate::layout::{Shape, drawable};

    const FAMILIES: [Family; 3] = [Family::Xbox, Family::PlayStation, Family::Nintendo];

    #[test]
    fn a_prompt_follows_the_binding_the_device_and_the_make_of_pad() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Use, Switch::Key(Key::KeyA));
        bindings.bind(Action::Use, Switch::Pad(Pad::South));
        let cap = |gear, family| {
            HudKeys { bindings: &bindings, device: Keys::of(gear, family) }.of(Action::Use)
        };
        assert_eq!(cap(Gear::Desk, Family::Nintendo), Cap::key("A"));
        assert_eq!(FAMILIES.map(|family| cap(Gear::Pad, family).name), ["A", "\u{2715}", "B"]);
        assert_eq!(Keys::of(Gear::Pad, Family::Xbox), Keys::PAD);
    }

    #[test]
    fn every_switch_is_in_the_font_and_only_a_pads_are_round() {
        for switch in Switch::all() {
            for cap in FAMILIES.map(|family| Cap::of(switch, family)) {
                assert_eq!(drawable(cap.name), cap.name);
                assert_eq!(cap.shape == Shape::Key, switch.gear() == Gear::Desk);
            }
        }
    }
}
