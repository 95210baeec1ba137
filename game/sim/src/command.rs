//! Orders that take effect exactly once, and how they fit in an input.

use crate::{ItemOrder, SkillOrder};

/// An order that takes effect exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// No order.
    None,
    /// Drinks a healing potion, if the hero is standing and has one.
    Drink,
    /// Starts a new run, if this one is over.
    NewRun,
    /// Does something with the hero's belongings.
    Item(ItemOrder),
    /// Learns or arranges skills.
    Skill(SkillOrder),
}

impl Command {
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        let (group, [order, first, second]) = match self {
            Self::None => (0, [0; 3]),
            Self::Drink => (1, [0; 3]),
            Self::NewRun => (2, [0; 3]),
            Self::Item(order) => (3, order.to_bytes()),
            Self::Skill(order) => (4, order.to_bytes()),
        };
        [group, order, first, second]
    }

    /// Bytes that name no order are none.
    pub(crate) fn from_bytes([group, order @ ..]: [u8; 4]) -> Self {
        match group {
            1 => Self::Drink,
            2 => Self::NewRun,
            3 => ItemOrder::from_bytes(order).map_or(Self::None, Self::Item),
            4 => SkillOrder::from_bytes(order).map_or(Self::None, Self::Skill),
            _ => Self::None,
        }
    }
}

/// Declares a group of orders. Each has up to two fields, of any one-byte `Pod` type.
macro_rules! orders {
    ($(#[$doc:meta])* $name:ident { $(
        $(#[$order_doc:meta])* $order:ident $({ $($(#[$field_doc:meta])* $field:ident: $type:ty,)+ })?,
    )+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$order_doc])* $order $({ $($(#[$field_doc])* $field: $type,)+ })?,)+
        }

        const _: () = {
            enum Tag { $($order,)+ }

            impl $name {
                /// How many kinds of order there are. The first byte of one is less than this.
                pub const KINDS: u8 = [$(Tag::$order),+].len() as u8;

                pub(crate) fn to_bytes(self) -> [u8; 3] {
                    let written: &[u8] = match self {
                        $(Self::$order $({ $($field),+ })? => {
                            &[Tag::$order as u8, $($(bytemuck::cast($field)),+)?]
                        })+
                    };
                    std::array::from_fn(|at| written.get(at).copied().unwrap_or(0))
                }

                /// The order that three bytes name, if any.
                pub fn from_bytes([tag, fields @ ..]: [u8; 3]) -> Option<Self> {
                    let mut fields = fields.into_iter();
                    $(if tag == Tag::$order as u8 {
                        return Some(Self::$order $({ $($field: bytemuck::cast(fields.next()?)),+ })?);
                    })+
                    None
                }
            }
        };
    };
}
pub(crate) use orders;
