//! The maps of Siege and Arena.

use serde::Serialize;

use crate::{BattlefieldKind, Level, LevelKey, Mode, PickupSort, Setup, SheetFloor, Side, Vec3};

/// The most marks that a map has.
pub const MAX_MARKS: usize = 64;

/// One map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BattlefieldRow {
    /// Its stable id.
    pub id: String,
    /// The mode that is played on it.
    pub mode: Mode,
    /// One line that tells players what it is like.
    pub about: String,
    /// Its name, look and plan. It has no exit, so the plan's is its start.
    pub floor: SheetFloor,
}

/// A place on a map that its mode has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    /// What is there.
    pub what: Marked,
    /// The middle of a square, on its floor.
    pub pos: Vec3,
    /// Where its front points.
    pub facing: Side,
}

/// What a [`Mark`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Marked {
    /// One of Siege's three Power Cores.
    Core,
    /// A heal zone.
    Spring,
    /// Where waves come in.
    Gate,
    /// Where a slain hero comes back. With teams, it serves team 0 or team 1.
    Respawn(u8),
    /// A pad, and the sort of thing that it deals.
    Pickup(PickupSort),
}

impl Level {
    /// The marks of one kind, from north to south.
    pub fn marks_of(&self, what: Marked) -> impl Iterator<Item = &Mark> + Clone {
        self.marks.iter().filter(move |mark| mark.what == what)
    }
}

impl Setup {
    /// The map of the match that a key names, unless the mode has none. With no choice made, each
    /// rematch moves on to the mode's next.
    pub fn battlefield(&self, key: LevelKey) -> Option<BattlefieldKind> {
        let maps = (0..).map(BattlefieldKind).zip(&self.content.battlefields);
        let mut own = maps.filter(|(_, row)| row.mode == self.options.mode).map(|(kind, _)| kind);
        let turn = key.seed.wrapping_add(key.run.into()).checked_rem(own.clone().count() as u64)?;
        own.clone().find(|&kind| Some(kind) == self.options.map).or(own.nth(turn as usize))
    }
}
