//! Rooms, and the look of a level.

use serde::Serialize;

use super::Area;
use crate::Fx;
use crate::setup::named_enum;

/// A room of any shape: the spans whose [`Span::room`](crate::Span::room) names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Room {
    /// The least rectangle that holds it.
    pub area: Area,
    /// The height of most of its floor.
    pub floor: Fx,
    /// The height of its ceiling at the walls.
    pub ceiling: Fx,
    /// The storey that it is on.
    pub storey: u8,
    /// What it is furnished as.
    pub kind: RoomKind,
    /// What it is for in the game.
    pub role: Role,
}

named_enum! {
    /// What a room is for in the game.
    Role {
        /// Nothing special.
        Plain = "plain",
        /// The party arrives here, and no random monsters do.
        Start = "start",
        /// It holds the way down.
        Exit = "exit",
        /// It holds stalls, and no random monsters.
        Shop = "shop",
        /// It holds a shrine.
        Shrine = "shrine",
        /// It holds treasure behind one door.
        Vault = "vault",
        /// It is behind a secret door, and holds no random monsters.
        Secret = "secret",
    }
}

named_enum! {
    /// What a room is furnished as. Each theme has its own idea of each.
    RoomKind {
        /// Where the party arrives.
        Entrance = "entrance",
        /// Where it leaves.
        Stairwell = "stairwell",
        /// A large room for gatherings.
        Hall = "hall",
        /// Where guards sleep.
        Barracks = "barracks",
        /// Where someone of rank sleeps.
        Bedroom = "bedroom",
        /// Where food is cooked.
        Kitchen = "kitchen",
        /// Where it is eaten.
        Dining = "dining",
        /// Where goods are kept.
        Storeroom = "storeroom",
        /// Where books are kept.
        Library = "library",
        /// Where experiments are made.
        Laboratory = "laboratory",
        /// Where things are built.
        Workshop = "workshop",
        /// Where weapons are kept.
        Armoury = "armoury",
        /// Where people wash.
        Bathhouse = "bathhouse",
        /// Where the dead lie.
        Crypt = "crypt",
        /// Where captives are held.
        Prison = "prison",
        /// Where things grow.
        Garden = "garden",
        /// Where a shrine stands.
        Shrine = "shrine",
        /// Where stalls stand.
        Shop = "shop",
        /// Where treasure is kept.
        Vault = "vault",
    }
}

named_enum! {
    /// What a level looks like.
    #[derive(Default)]
    Theme {
        /// Stone, timber and torches.
        #[default]
        Fantasy = "fantasy",
        /// Something grown, and watching.
        Eldritch = "eldritch",
        /// Brass and steam.
        Steampunk = "steampunk",
        /// Steel and neon.
        Cyberpunk = "cyberpunk",
        /// Somebody's home.
        House = "house",
    }
}

named_enum! {
    /// How well a level has been kept.
    #[derive(Default)]
    Wear {
        /// As it was built.
        #[default]
        Peak = "peak",
        /// Neglected.
        Declining = "declining",
        /// In ruins.
        Decayed = "decayed",
    }
}
