//! Turns one declaration into a struct with typed fields and the rows that reach them.

use crate::Value;

/// Declares a struct and a row for each field. A default can read the fields above it.
macro_rules! table {
    (
        $(#[$meta:meta])*
        pub struct $Table:ident as $it:ident {$(
            $group:ident {$(
                $id:ident: $Type:ty = $default:expr, $kind:expr, $label:literal, $help:literal;
            )*}
        )*}
        besides {$($(#[$other_meta:meta])* $visibility:vis $other:ident: $Other:ty,)*}
    ) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, Debug)]
        pub struct $Table {
            $($(#[doc = $help] pub $id: $Type,)*)*
            $($(#[$other_meta])* $visibility $other: $Other,)*
        }

        const FIELDS: &[$crate::Row<$Table>] = &[$($($crate::Row {
            id: stringify!($id),
            label: $label,
            help: $help,
            group: $crate::Group::$group,
            kind: $kind,
            default: |#[allow(unused_variables)] $it, _| <$Type as $crate::declare::Field>::value(&$default),
            read: |table, _| $crate::declare::Field::value(&table.$id),
            write: |table, _, value| $crate::declare::Field::take(&mut table.$id, value),
        },)*)*];

        impl Default for $Table {
            fn default() -> Self {
                let mut table = Self {
                    $($($id: Default::default(),)*)*
                    $($other: Default::default(),)*
                };
                FIELDS.iter().for_each(|row| row.reset(&mut table));
                table
            }
        }
    };
}

/// Declares an enum that a row chooses from. Files spell each choice as its label in lower case.
macro_rules! choice {
    ($(#[$meta:meta])* $Choice:ident {$($(#[$each_meta:meta])* $each:ident $label:literal,)*}) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
        pub enum $Choice {
            $(#[doc = $label] #[doc = ""] $(#[$each_meta])* $each,)*
        }

        impl $Choice {
            /// Every choice, in the menu's order.
            pub const ALL: &[Self] = &[$(Self::$each),*];
            pub(crate) const KIND: $crate::Kind = $crate::Kind::Choice(&[$($label),*]);

            /// What the menu calls it.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }
        }

        impl $crate::declare::Field for $Choice {
            fn value(&self) -> $crate::Value {
                $crate::Value::Number(*self as u16)
            }

            fn take(&mut self, value: $crate::Value) {
                *self = Self::ALL[usize::from(value.number())];
            }
        }

        impl std::str::FromStr for $Choice {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::KIND.parse(text).map(|it| Self::ALL[usize::from(it.number())]);
                found.ok_or_else(|| format!("give {}", Self::KIND.allowed()))
            }
        }
    };
}

pub(crate) use {choice, table};

/// A strength in hundredths.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Percent(pub u16);

impl Percent {
    /// 1 at 100%.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

/// A type that a row can hold. It is only given values that the row's kind allows.
pub(crate) trait Field {
    fn value(&self) -> Value;
    fn take(&mut self, value: Value);
}

impl Field for bool {
    fn value(&self) -> Value {
        Value::Number(u16::from(*self))
    }

    fn take(&mut self, value: Value) {
        *self = value.number() != 0;
    }
}

impl Field for u16 {
    fn value(&self) -> Value {
        Value::Number(*self)
    }

    fn take(&mut self, value: Value) {
        *self = value.number();
    }
}

impl Field for Percent {
    fn value(&self) -> Value {
        self.0.value()
    }

    fn take(&mut self, value: Value) {
        self.0 = value.number();
    }
}

impl Field for Option<u16> {
    fn value(&self) -> Value {
        self.map_or(Value::Nothing, Value::Number)
    }

    fn take(&mut self, value: Value) {
        *self = (value != Value::Nothing).then(|| value.number());
    }
}

impl Field for String {
    fn value(&self) -> Value {
        Value::Text(self.clone())
    }

    fn take(&mut self, value: Value) {
        if let Value::Text(text) = value {
            *self = text;
        }
    }
}
