//! A hero outside a match.

use bytemuck::{Pod, Zeroable};

use super::check::require;
use super::{combat, items};
use crate::{Belongings, BrokenState, ClassKind, Content, Growth, Seat, State};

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

impl State {
    /// A seat's hero, as a profile keeps them.
    pub fn character(&self, seat: Seat) -> Character {
        let hero = self.hero(seat);
        Character::new(hero.class, hero.growth, self.belongings[seat.index()])
    }
}
