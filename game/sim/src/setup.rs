//! What stays the same for a whole match.

use serde::{Deserialize, Serialize};

use crate::{BattlefieldKind, Content, Progress, Sheet, TierKind};

/// Declares an enum whose variants files and the command line name by id.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize,
            serde::Deserialize,
        )]
        pub enum $name {
            $($(#[$variant_doc])* #[serde(rename = $id)] $variant,)+
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$variant),+];

            /// Its stable name.
            pub const fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }

            /// The one with this name.
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|it| it.id() == id)
            }
        }
    };
}
pub(crate) use named_enum;

/// Everything the rules read that is not in the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The tables of classes, monsters and so on.
    pub content: Content,
    /// What the host chose.
    pub options: MatchOptions,
    /// What [`MatchOptions::sheet`] reads as.
    pub sheet: Option<Sheet>,
}

impl Setup {
    /// A match on generated floors.
    pub fn new(content: Content, options: MatchOptions) -> Self {
        Self { content, options, sheet: None }
    }
}

/// The host's choices, which joiners are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    /// Which game is played.
    pub mode: Mode,
    /// Decides every dungeon of the match.
    pub seed: u64,
    /// The floor each run starts on, held between 1 and [`LAST_FLOOR`](crate::LAST_FLOOR).
    pub first_floor: u16,
    /// How hard it is.
    pub tier: TierKind,
    /// What the party had achieved, if this is a saved run. It goes on from the top of `first_floor`.
    pub resume: Option<Progress>,
    /// Whether that saved run was begun below the first floor.
    pub had_head_start: bool,
    /// How every floor is laid out, or `None` to choose for each by the seed.
    pub layout: Option<Layout>,
    /// The text of a dungeon sheet to play. Each peer reads it for itself, and so checks it.
    pub sheet: Option<String>,
    /// Whether heroes lose no health.
    pub god: bool,
    /// Where a Siege or an Arena match is played, or `None` to choose by the seed.
    pub map: Option<BattlefieldKind>,
    /// Whether Arena is played in two teams.
    pub teams: bool,
    /// How well Siege's built-in Master plays.
    pub master_skill: Proficiency,
    /// How many monsters Siege keeps alive as a stress test, up to [`MOST_HORDE`](crate::MOST_HORDE).
    /// Zero is an ordinary match.
    pub horde: u16,
}

impl MatchOptions {
    /// Whether the run skipped floors at its start, in this match or the one that it was saved from.
    pub fn has_head_start(&self) -> bool {
        if self.resume.is_some() { self.had_head_start } else { self.first_floor > 1 }
    }

    /// Whether heroes lose no health, by choice or in a stress test.
    #[inline]
    pub fn spares_heroes(&self) -> bool {
        self.god || self.mode == Mode::Siege && self.horde > 0
    }
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            mode: Mode::Descent,
            seed: 0,
            first_floor: 1,
            tier: TierKind(0),
            resume: None,
            had_head_start: false,
            layout: None,
            sheet: None,
            god: false,
            map: None,
            teams: false,
            master_skill: Proficiency::Seasoned,
            horde: 0,
        }
    }
}

named_enum! {
    /// A game that the simulation can play.
    Mode {
        /// The co-op campaign.
        Descent = "descent",
        /// Heroes against a Dungeon Master's hordes.
        Siege = "siege",
        /// Heroes against each other.
        Arena = "arena",
    }
}

named_enum! {
    /// How well a bot plays.
    Proficiency {
        /// Slow and wasteful.
        Novice = "novice",
        /// An even match for people who know the game.
        Seasoned = "seasoned",
        /// Quick and thrifty.
        Expert = "expert",
    }
}

named_enum! {
    /// A way of laying out a floor.
    Layout {
        /// Rooms joined by corridors, with loops.
        Rooms = "rooms",
        /// Caves.
        Cavern = "cavern",
        /// A winding chain of arenas.
        Gauntlet = "gauntlet",
        /// A centre, vaults on spokes, and a ring.
        Hub = "hub",
        /// Islands and bridges over a burning floor.
        Lava = "lava",
        /// Nine areas on two storeys, round a void.
        VerticalHall = "vertical-hall",
        /// One maze on four storeys, descended through holes.
        FourStory = "four-story",
    }
}
