//! The rows of fixtures: doors, grates, levers, lifts, chests and the like.

use serde::{Deserialize, Serialize};

use crate::{DropKind, Effects, Fx, Vec3};

/// A kind of fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FixtureRow {
    /// The stable name.
    pub id: String,
    /// What players call it, as in "the iron grate".
    pub name: String,
    /// It is drawn as the look `fixture/MODEL`.
    pub model: String,
    /// How it moves.
    pub behaviour: Behaviour,
    /// Where it goes.
    pub placement: Placement,
    /// Its width, depth and height. A barrier has only a height, and fills its opening if that is
    /// zero.
    pub size: Vec3,
    /// What it stops. One that gives way stops nothing once it is half open.
    pub blocks: Blocks,
    /// What using it does.
    pub action: UseAction,
    /// What players are told.
    pub messages: Messages,
    /// Its red, green and blue on a map.
    pub map_colour: [u8; 3],
    /// How often a layout picks it, against the other rows that would do in the same place.
    pub frequency: u16,
}

/// How a fixture moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Behaviour {
    /// It never does.
    Fixed,
    /// It opens when it is used, or while its circuit is on.
    Door {
        /// How long opening takes.
        ticks: u16,
    },
    /// A door that passes for a wall. Neither monsters nor the map know of it until it is opened.
    Secret {
        /// How long opening takes.
        ticks: u16,
    },
    /// It turns its circuit on and off.
    Lever {
        /// How long the throw takes.
        ticks: u16,
        /// Whether it stays on for good.
        latches: bool,
    },
    /// It gives something until it is spent.
    Container {
        /// How long it takes to look spent.
        ticks: u16,
    },
    /// A floor that rises and sinks in turn. One on a circuit waits at the bottom while that is off.
    Lift {
        /// How fast it moves.
        speed: Fx,
        /// How long it waits at each end.
        pause_ticks: u16,
    },
    /// Beams that burn a hero who touches them. They go out while their circuit is on.
    Laser {
        /// The share of full health that a touch takes.
        damage_percent: u8,
        /// How long they are lit at a time.
        on_ticks: u16,
        /// How long they are then out. Zero for steady beams.
        off_ticks: u16,
    },
    /// It throws whoever steps on it.
    Pad,
}

impl Behaviour {
    /// Whether it stops blocking once it is open.
    #[inline]
    pub fn gives_way(self) -> bool {
        matches!(self, Self::Door { .. } | Self::Secret { .. } | Self::Laser { .. })
    }
}

/// Where a fixture goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Placement {
    /// On the edge between two cells, blocking a passage.
    Passage,
    /// Along the edges of several cells.
    Across,
    /// On a wall.
    Wall,
    /// In the middle of a cell.
    Floor,
}

impl Placement {
    /// Whether it lies on edges between cells.
    #[inline]
    pub fn is_barrier(self) -> bool {
        matches!(self, Self::Passage | Self::Across)
    }
}

/// Some of the four things that a fixture can stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blocks(u8);

impl Blocks {
    /// Nothing.
    pub const NONE: Self = Self(0);
    /// Heroes, and monsters on foot.
    pub const WALK: Self = Self(1);
    /// Monsters that fly.
    pub const FLIGHT: Self = Self(2);
    /// Sight, and the map.
    pub const VISION: Self = Self(4);
    /// Projectiles, rays, blasts and blows.
    pub const PROJECTILES: Self = Self(8);

    /// These and those.
    #[inline]
    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Whether any of `others` is among these.
    #[inline]
    pub fn has(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

/// What using a fixture does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum UseAction {
    /// It cannot be used.
    None,
    /// It only shows its messages.
    Look,
    /// It opens. Monsters open it too, unless it is a secret.
    Open,
    /// It opens for a key, or else for some loud kicks.
    Unlock {
        /// How many kicks.
        kicks: u8,
    },
    /// It throws a lever.
    Pull,
    /// It spills these drops, so many of each, once.
    Loot(Vec<(DropKind, u8)>),
    /// It blesses each hero once.
    Bless(Blessing),
    /// It sells a drop for gold.
    Buy {
        /// What is sold.
        drop: DropKind,
        /// The gold that one costs on the first floor.
        price: u16,
        /// How many there are. Of an item, there is one for each hero instead.
        stock: u8,
    },
}

/// What a shrine gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Blessing {
    /// Full health. An unhurt hero is refused, and can come back.
    Mend,
    /// So many percent more damage, until the party leaves the floor.
    Might(u8),
    /// The whole map, but for what lies behind secret doors.
    Sight,
    /// Effects, which the hero causes.
    Grant(Effects),
}

/// What players are told about a fixture. An empty one is not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Messages {
    /// What "use" would do, such as "Open the door".
    pub prompt: String,
    /// Shown to the hero who used it.
    pub screen: String,
    /// Follows that hero's name in everyone's log, such as "opens a chest".
    pub log: String,
    /// Shown to a hero whom it turns down, or who kicks it and it holds.
    pub refusal: String,
}
