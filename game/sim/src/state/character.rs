//! A hero outside a match.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::check::require;
use super::{combat, items};
use crate::{Belongings, BrokenState, ClassKind, Content, Growth, Item, Seat, State};

/// All that a profile keeps of a hero, and that a player brings to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Character {
    /// What they own.
    pub belongings: Belongings,
    /// What they have learned.
    pub growth: Growth,
    /// The number of their class, widened so that the struct has no padding.
    class: u64,
}

impl Character {
    /// A hero of a class.
    pub fn new(class: ClassKind, growth: Growth, belongings: Belongings) -> Self {
        Self { belongings, growth, class: class.0.into() }
    }

    /// A hero who is to be made for the depth at which they enter, and who owns only a stash.
    pub fn newcomer(class: ClassKind, stash: [Item; Belongings::STASH_PLACES]) -> Self {
        let mut belongings = Belongings::zeroed();
        belongings.stash = stash;
        Self::new(class, Growth::zeroed(), belongings)
    }

    /// Whether this is a [newcomer](Self::newcomer).
    pub fn is_newcomer(&self) -> bool {
        self.growth.level == 0
    }

    /// What kind of hero this is.
    pub fn class(&self) -> ClassKind {
        ClassKind(self.class as u16)
    }

    /// Checks that the rules could have made this hero. It is the gate for one from elsewhere.
    pub fn check(&self, content: &Content) -> Result<(), BrokenState> {
        require!(self.class < content.classes.len() as u64, "class");
        combat::check::growth(content, self.class(), &self.growth)?;
        items::check::belongings(content, &self.belongings)
    }
}

/// Who a seat's hero is outside the match. A guest's is all zeroes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Life {
    /// The number that the hero's profile knows them by.
    pub hero: u64,
    /// How many times the profile had sat down to play, when this copy of the hero was made.
    pub sitting: u64,
}

impl Life {
    /// What a save made from this copy says.
    pub fn as_saved(self) -> Self {
        Self { sitting: self.sitting.saturating_add(1), ..self }
    }

    /// Whether this copy is the newest, for a profile that has sat down so many times. It is not
    /// if the profile has played somewhere else since.
    pub fn is_current(self, sittings: u64) -> bool {
        sittings <= self.as_saved().sitting
    }
}

impl State {
    /// A seat's hero, as a profile keeps them.
    pub fn character(&self, seat: Seat) -> Character {
        let hero = self.hero(seat);
        Character::new(hero.class, hero.growth, self.belongings[seat.index()])
    }
}
