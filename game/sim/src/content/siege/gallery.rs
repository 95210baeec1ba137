//! What the Dungeon Master can buy.

use serde::Serialize;

use crate::{BossKind, ChampionKind, Content, GalleryKind, MonsterKind, TrapKind};

/// The most entries that the gallery has.
pub const MAX_GALLERY: usize = 32;

/// An entry of the gallery: a pack, a boss, a trap or bait.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GalleryRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What it is good for, in a line.
    pub blurb: String,
    /// What it is.
    pub wile: Wile,
    /// The Souls that one costs.
    pub price: u32,
    /// How long after one is bought before another can be.
    pub recharge_ticks: u16,
    /// What it takes to unlock. `None` if the Master starts with it.
    pub lock: Option<GalleryLock>,
}

/// What an entry of the gallery is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Wile {
    /// Monsters of one kind, who are directed together.
    Pack {
        /// Their kind.
        monster: MonsterKind,
        /// How many come against one hero as the match begins. See [`pack_size`](crate::pack_size).
        count: u16,
        /// The champions among them, and how many monsters there are to each.
        leaders: Option<(ChampionKind, u16)>,
        /// How often the timeline deals it once it is unlocked, against the other packs.
        frequency: u16,
    },
    /// A boss, with all its phases. Only one is abroad at a time.
    Boss(BossKind),
    /// A trap that heroes cannot see until they set it off.
    Trap {
        /// Its kind.
        kind: TrapKind,
        /// How often it strikes before it is gone, if it is a kind that resets.
        strikes: u8,
    },
    /// A chest like any other.
    Bait,
}

/// What it takes to unlock an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct GalleryLock {
    /// The Souls that it costs.
    pub price: u32,
    /// How long the match must have run.
    pub from_ticks: u32,
    /// An earlier entry that must be unlocked first.
    pub after: Option<GalleryKind>,
}

impl GalleryRow {
    /// The kind of monster that it summons, unless it is a trap or bait.
    pub fn monster(&self, content: &Content) -> Option<MonsterKind> {
        match self.wile {
            Wile::Pack { monster, .. } => Some(monster),
            Wile::Boss(boss) => Some(content.boss(boss).body),
            Wile::Trap { .. } | Wile::Bait => None,
        }
    }

    /// Whether it is a pack, and so can be a wave.
    pub fn is_pack(&self) -> bool {
        matches!(self.wile, Wile::Pack { .. })
    }
}

impl Content {
    /// Each entry of the gallery, with the number by which orders and the state name it.
    pub fn entries(&self) -> impl Iterator<Item = (u8, &GalleryRow)> + Clone {
        (0..MAX_GALLERY as u8).zip(&self.gallery)
    }

    /// The entry with a number. A number past the end reads as the last.
    #[inline]
    pub fn entry(&self, entry: u8) -> &GalleryRow {
        self.gallery_entry(GalleryKind(entry.into()))
    }
}
