//! Between Bevy's keys and buttons and the settings' switches, whose variants have the same names.

use std::sync::LazyLock;

use bevy::{platform::collections::HashMap, prelude::*, reflect::enums::DynamicEnum};
use gloam_settings::Switch;

/// A key or a button, as Bevy knows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Native {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

static NATIVES: LazyLock<HashMap<Switch, Native>> =
    LazyLock::new(|| Switch::all().filter_map(|it| Some((it, namesake(it)?))).collect());

impl Native {
    pub fn of(switch: Switch) -> Self {
        NATIVES[&switch]
    }

    /// A button that has only a number is no switch.
    pub fn switch(self) -> Option<Switch> {
        NATIVES.iter().find(|(_, native)| **native == self).map(|(switch, _)| *switch)
    }
}

fn namesake(switch: Switch) -> Option<Native> {
    fn variant<Enum: FromReflect>(name: &str) -> Option<Enum> {
        Enum::from_reflect(&DynamicEnum::new(name, ()))
    }
    match switch {
        Switch::Key(key) => variant(key.id()).map(Native::Key),
        Switch::Mouse(button) => variant(button.id()).map(Native::Mouse),
        Switch::Pad(button) => variant(button.id()).map(Native::Pad),
    }
}

#[cfg(test)]
mod tests {
    use bevy::reflect::{Typed, enums::VariantInfo};

    use super::*;

    fn named<Enum: Typed>() -> usize {
        let variants = Enum::type_info().as_enum().unwrap().iter();
        variants.filter(|variant| matches!(variant, VariantInfo::Unit(_))).count()
    }

    #[test]
    fn every_key_and_button_that_bevy_names_is_one_switch() {
        assert!(Switch::all().all(|switch| Native::of(switch).switch() == Some(switch)));
        let all = named::<KeyCode>() + named::<MouseButton>() + named::<GamepadButton>();
        assert_eq!(Switch::all().count(), all);
        assert_eq!(Native::Mouse(MouseButton::Other(9)).switch(), None);
    }
}
