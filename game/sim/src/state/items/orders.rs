//! What a player can order about their belongings, and why an order may be turned down.

use std::fmt;

use crate::Seat;
use crate::setup::named_enum;

crate::orders! {
    /// What a player can order about their belongings. [`refusal`](crate::refusal) says beforehand
    /// whether it would work. A `place` is in the pack, unless it says otherwise.
    ItemOrder {
        /// Eats, drinks, reads or zaps a supply, or puts on gear in place of what is worn.
        Use {
            /// Where it is.
            place: u8,
        },
        /// Takes off anything but the weapon.
        Unequip {
            /// The number of its [`Slot`](crate::Slot).
            slot: u8,
        },
        /// Chooses the supply that is ready to hand.
        Ready {
            /// Where it is.
            place: u8,
        },
        /// Uses the supply that is ready to hand.
        UseReady,
        /// Lets a stack fall, for anyone to pick up.
        Drop {
            /// Where it is.
            place: u8,
        },
        /// Breaks a stack up, anywhere, for half of what the shop would pay.
        Salvage {
            /// Where it is.
            place: u8,
        },
        /// Puts the pack in order, and the stash too when it is open.
        Sort,
        /// Hands one piece to a friend nearby.
        Give {
            /// Where it is.
            place: u8,
            /// The friend.
            to: Seat,
        },
        /// Hands gold to a friend nearby.
        Pay {
            /// The share of the purse, from 1 to 100.
            percent: u8,
            /// The friend.
            to: Seat,
        },
        /// Buys from the shop.
        Buy {
            /// Its place among the [`wares`](crate::wares).
            ware: u8,
        },
        /// Sells one piece to the shop.
        Sell {
            /// Where it is.
            place: u8,
        },
        /// Pays the shop to identify all that is carried.
        Appraise,
        /// Pays the shop to lift every curse that is known of, on what is worn or carried.
        Cleanse,
        /// Moves a stack to the stash.
        Stow {
            /// Where it is.
            place: u8,
        },
        /// Moves a stack from the stash.
        Fetch {
            /// Where it is in the stash.
            place: u8,
        },
    }
}

named_enum! {
    /// Why an order is turned down. It displays as a line for the player.
    Denial {
        /// The hero is not standing.
        Downed = "downed",
        /// The place is empty, or there is no such place.
        Nothing = "nothing",
        /// The hero has only just used a supply.
        Busy = "busy",
        /// What is worn there is cursed, and this is not the town.
        Cursed = "cursed",
        /// A weapon can only be swapped.
        Unarmed = "unarmed",
        /// Gear cannot be kept ready to hand.
        NotASupply = "not_a_supply",
        /// The hero's pack has no room.
        PackFull = "pack_full",
        /// The stash has none.
        StashFull = "stash_full",
        /// The friend has none.
        FriendFull = "friend_full",
        /// The floor has none.
        FloorFull = "floor_full",
        /// No such friend is near.
        TooFar = "too_far",
        /// The hero cannot pay.
        TooPoor = "too_poor",
        /// The hero is not at the shop.
        NoShop = "no_shop",
        /// The hero is not at the stash.
        NoStash = "no_stash",
        /// It would change nothing.
        Needless = "needless",
    }
}

impl Denial {
    /// The reason that a [`Deny`](crate::EventKind::Deny) event's amount names.
    pub fn from_amount(amount: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(amount).ok()?).copied()
    }
}

impl fmt::Display for Denial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Downed => "Not while you are down.",
            Self::Nothing => "There is nothing there.",
            Self::Busy => "One thing at a time.",
            Self::Cursed => "It is cursed, and comes off only in town.",
            Self::Unarmed => "Wield another weapon instead.",
            Self::NotASupply => "Only food, potions, scrolls and wands can be kept ready.",
            Self::PackFull => "Your pack is full.",
            Self::StashFull => "Your stash is full.",
            Self::FriendFull => "They have no room for it.",
            Self::FloorFull => "There is no room on the floor.",
            Self::TooFar => "They are too far away.",
            Self::TooPoor => "You need more gold.",
            Self::NoShop => "You must be at the shop.",
            Self::NoStash => "You must be at the stash.",
            Self::Needless => "There is no need.",
        })
    }
}
