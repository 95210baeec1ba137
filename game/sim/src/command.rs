//! Orders that take effect exactly once, and how they fit in an input.

use crate::{ArenaOrder, DraftOrder, ItemOrder, MasterOrder, SkillOrder};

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
    /// Chooses among Siege's cards.
    Draft(DraftOrder),
    /// Changes sides or class in Arena.
    Arena(ArenaOrder),
    /// Spends the Dungeon Master's Souls, or moves what they have bought.
    Master(MasterOrder),
}

/// How many numbers each group of orders has for its kinds.
pub(crate) const GROUP_KINDS: u8 = 32;

impl Command {
    /// The first byte is a group and a kind of order in it. The rest are the order's fields.
    pub(crate) fn to_bytes(self) -> [u8; 4] {
        let (group, [kind, first, second, third]) = match self {
            Self::None => (0, [0; 4]),
            Self::Drink => (0, [1, 0, 0, 0]),
            Self::NewRun => (0, [2, 0, 0, 0]),
            Self::Item(order) => (1, order.to_bytes()),
            Self::Skill(order) => (2, order.to_bytes()),
            Self::Draft(order) => (3, order.to_bytes()),
            Self::Arena(order) => (4, order.to_bytes()),
            Self::Master(order) => (5, order.to_bytes()),
        };
        [group * GROUP_KINDS + kind, first, second, third]
    }

    /// Bytes that name no order are none.
    pub(crate) fn from_bytes([head, first, second, third]: [u8; 4]) -> Self {
        let order = [head % GROUP_KINDS, first, second, third];
        let command = match (head / GROUP_KINDS, head % GROUP_KINDS) {
            (0, 1) => Some(Self::Drink),
            (0, 2) => Some(Self::NewRun),
            (1, _) => ItemOrder::from_bytes(order).map(Self::Item),
            (2, _) => SkillOrder::from_bytes(order).map(Self::Skill),
            (3, _) => DraftOrder::from_bytes(order).map(Self::Draft),
            (4, _) => ArenaOrder::from_bytes(order).map(Self::Arena),
            (5, _) => MasterOrder::from_bytes(order).map(Self::Master),
            _ => None,
        };
        command.unwrap_or(Self::None)
    }
}

/// Declares a group of orders. Each has up to three fields, of any one-byte `Pod` type.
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

            assert!($name::KINDS <= $crate::command::GROUP_KINDS);

            impl $name {
                /// How many kinds of order there are. The first byte of one is less than this.
                pub const KINDS: u8 = [$(Tag::$order),+].len() as u8;

                pub(crate) fn to_bytes(self) -> [u8; 4] {
                    let written: &[u8] = match self {
                        $(Self::$order $({ $($field),+ })? => {
                            &[Tag::$order as u8, $($(bytemuck::cast($field)),+)?]
                        })+
                    };
                    std::array::from_fn(|at| written.get(at).copied().unwrap_or(0))
                }

                /// The order that four bytes name, if any.
                pub fn from_bytes([tag, fields @ ..]: [u8; 4]) -> Option<Self> {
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
