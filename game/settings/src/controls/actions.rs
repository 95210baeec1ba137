//! The things that a button can do, and the buttons that usually do them.

use super::{Gear, Key, Mouse, Pad, Switch};

struct About {
    /// Its row's id for each [`Gear`].
    row_ids: [&'static str; 2],
    label: &'static str,
    help: &'static str,
    desk: Switch,
    pad: Option<Pad>,
}

macro_rules! actions {
    ($($action:ident $id:literal, $label:literal, $Desk:ident::$desk:ident, $($pad:ident)?, $help:literal;)*) => {
        /// Something a player does by pressing a button.
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Action {
            $(#[doc = $help] $action,)*
        }

        impl Action {
            /// Every action, in the order that menus list them.
            pub const ALL: &[Self] = &[$(Self::$action),*];
        }

        const ABOUT: &[About] = &[$(About {
            row_ids: [concat!("desk.", $id), concat!("pad.", $id)],
            label: $label,
            help: $help,
            desk: Switch::$Desk($Desk::$desk),
            pad: [$(Some(Pad::$pad),)? None][0],
        }),*];
    };
}

actions! {
    Forward "forward", "Walk forward", Key::KeyW, , "Walks the way you face.";
    Backward "backward", "Walk back", Key::KeyS, , "Backs away.";
    Left "left", "Walk left", Key::KeyA, , "Steps to the left.";
    Right "right", "Walk right", Key::KeyD, , "Steps to the right.";
    Attack "attack", "Attack", Mouse::Left, RightTrigger2, "Strikes or shoots.";
    Block "block", "Block", Mouse::Right, LeftTrigger2, "Raises your guard while held.";
    Jump "jump", "Jump", Key::Space, South, "Jumps.";
    Roll "roll", "Roll", Key::ShiftLeft, East, "Rolls out of harm's way.";
    Use "use", "Use", Key::KeyE, West, "Opens, takes, talks or revives.";
    Skill1 "skill_1", "Skill 1", Key::Digit1, RightTrigger, "Uses the skill in the first slot.";
    Skill2 "skill_2", "Skill 2", Key::Digit2, LeftTrigger, "Uses the skill in the second slot.";
    Skill3 "skill_3", "Skill 3", Key::Digit3, North, "Uses the skill in the third slot.";
    Skill4 "skill_4", "Skill 4", Key::Digit4, RightThumb, "Uses the skill in the fourth slot.";
    Reload "reload", "Reload", Key::KeyR, LeftThumb, "Reloads, or in a Siege changes the view.";
    Drink "drink", "Drink", Key::KeyQ, DPadUp, "Drinks a healing potion.";
    Ready "ready", "Use ready item", Key::KeyG, DPadRight, "Uses the item that has been made ready.";
    Mark "mark", "Mark", Key::KeyF, DPadDown, "Marks a place for the party, or turns the map's storey.";
    Map "map", "Map", Key::Tab, DPadLeft, "Opens the full map, or shows the scores.";
    Pack "pack", "Pack", Key::KeyI, Select, "Opens your pack.";
    Hero "hero", "Hero", Key::KeyC, , "Opens your hero's sheet.";
    Skills "skills", "Skills", Key::KeyK, , "Opens your skills.";
    Journal "journal", "Journal", Key::KeyJ, , "Opens the journal.";
    Autoplay "autoplay", "Autoplay", Key::KeyP, , "Hands the hero to autoplay, or takes it back.";
    Menu "menu", "Menu", Key::Escape, Start, "Opens the menu.";
    Card1 "card_1", "Siege: first card", Key::KeyZ, LeftTrigger2, "Picks a draft's first card.";
    Card2 "card_2", "Siege: second card", Key::KeyX, South, "Picks a draft's second card.";
    Card3 "card_3", "Siege: third card", Key::KeyC, RightTrigger2, "Picks a draft's third card.";
    Reroll "reroll", "Siege: reroll", Key::KeyV, DPadUp, "Deals a draft's cards again.";
}

/// When an action counts. Actions of different contexts may share a button.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Context {
    /// In any match.
    Play,
    /// While a Siege's draft waits.
    Draft,
}

impl Action {
    /// One for each skill slot.
    pub const SKILLS: [Self; 4] = [Self::Skill1, Self::Skill2, Self::Skill3, Self::Skill4];
    /// A pad does these with its stick.
    pub const WALKS: [Self; 4] = [Self::Forward, Self::Left, Self::Backward, Self::Right];
    /// What picks each of a draft's cards, and then what rerolls them.
    pub const DRAFT: [Self; 4] = [Self::Card1, Self::Card2, Self::Card3, Self::Reroll];

    /// What the list of controls calls it.
    pub fn label(self) -> &'static str {
        ABOUT[self as usize].label
    }

    /// When it counts.
    pub fn context(self) -> Context {
        if Self::DRAFT.contains(&self) { Context::Draft } else { Context::Play }
    }

    /// Those that a player can move. The menu stays where it is, so that there is always a way back.
    pub fn movable(gear: Gear) -> impl Iterator<Item = Self> {
        let is_on_stick = move |action| gear == Gear::Pad && Self::WALKS.contains(&action);
        Self::ALL.iter().copied().filter(move |&it| it != Self::Menu && !is_on_stick(it))
    }

    /// The id of its row: `desk.jump` or `pad.jump`.
    pub fn row_id(self, gear: Gear) -> &'static str {
        ABOUT[self as usize].row_ids[gear as usize]
    }

    pub(crate) fn help(self) -> &'static str {
        ABOUT[self as usize].help
    }

    pub(super) fn usual(self, gear: Gear) -> Option<Switch> {
        let About { desk, pad, .. } = ABOUT[self as usize];
        if gear == Gear::Pad { pad.map(Switch::Pad) } else { Some(desk) }
    }
}

/// A set of actions.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Actions(u32);

const _: () = assert!(Action::ALL.len() <= u32::BITS as usize);

impl FromIterator<Action> for Actions {
    fn from_iter<Each: IntoIterator<Item = Action>>(actions: Each) -> Self {
        Self(actions.into_iter().fold(0, |set, action| set | 1 << action as u8))
    }
}

impl Actions {
    /// Whether it has this one.
    pub fn contains(self, action: Action) -> bool {
        self.0 & (1 << action as u8) != 0
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those in either.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those in both.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Those that are not in the other.
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
