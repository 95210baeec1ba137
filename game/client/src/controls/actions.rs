//! The things that a button can do.

/// Something a player does by pressing a button.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Action {
    Forward,
    Backward,
    Left,
    Right,
    Attack,
    Block,
    Jump,
    Roll,
    Use,
    Skill1,
    Skill2,
    Skill3,
    Skill4,
    Reload,
    Drink,
    /// Uses the wand, scroll, potion or food that has been made ready.
    Ready,
    /// Marks the place under the crosshair for the whole party, or turns the full map to the next storey.
    Mark,
    /// Opens or closes the full map.
    Map,

    Pack,
    Hero,
    Skills,
    Journal,
    /// Hands the hero to autoplay, or takes it back.
    Autoplay,
    Menu,
}

impl Action {
    /// One for each skill slot.
    pub const SKILLS: [Self; 4] = [Self::Skill1, Self::Skill2, Self::Skill3, Self::Skill4];
    /// A pad does these with its stick.
    pub const WALKS: [Self; 4] = [Self::Forward, Self::Left, Self::Backward, Self::Right];
}

/// A set of actions.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Actions(u32);

impl FromIterator<Action> for Actions {
    fn from_iter<Each: IntoIterator<Item = Action>>(actions: Each) -> Self {
        Self(actions.into_iter().fold(0, |set, action| set | 1 << action as u8))
    }
}

impl Actions {
    pub fn contains(self, action: Action) -> bool {
        self.0 & (1 << action as u8) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
