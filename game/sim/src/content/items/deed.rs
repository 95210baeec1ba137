//! What an effect can do to what a hero carries.

use serde::Serialize;

use crate::DropKind;

/// What an effect can do to what a hero carries. Only [`ItemDeed::Conjure`] needs no hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum ItemDeed {
    /// Makes known all that is worn or in the pack.
    Identify,
    /// Lifts every curse from what is worn or in the pack.
    Uncurse,
    /// Blesses the first worn thing that is not blessed, in place of any curse.
    Bless,
    /// Curses one worn thing, or takes away its blessing.
    Curse,
    /// Raises the weapon to a little above the floor's depth.
    Temper,
    /// Adds an affix to the first worn thing that has room for one.
    Enchant,
    /// Fills every wand in the pack.
    Recharge,
    /// Keeps the hero fed for so many ticks more, or fewer.
    Feed(i32),
    /// Puts a healing potion on the belt.
    Refill,
    /// Lets a drop fall.
    Conjure(DropKind),
    /// Gives a drop outright. What the hero has no room for falls at their feet.
    Award(DropKind),
    /// Picks up all that the hero could find on this floor.
    Gather,
}
