//! Bosses.

use serde::Serialize;

use crate::{Effects, MonsterKind, Style};

/// A monster that guards the end of an act, or the vault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BossRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// The act that it ends, from 1. One past the last act is the vault.
    pub act: u8,
    /// Its body and its moves.
    pub body: MonsterKind,
    /// The parts of the fight, in order. There is at least one.
    pub phases: Vec<BossPhase>,
}

impl BossRow {
    /// A phase by its number, from 1. A number past either end reads as that end.
    pub fn phase(&self, number: u8) -> &BossPhase {
        &self.phases[usize::from(number).clamp(1, self.phases.len()) - 1]
    }
}

/// One part of the fight with a boss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BossPhase {
    /// A line that announces it.
    pub name: String,
    /// It begins when the boss has this much of its health left. The first begins at 100.
    pub health_percent: u8,
    /// How the boss fights in it.
    pub style: Style,
    /// What the boss does as it begins.
    pub opening: Effects,
    /// What the arena does to each standing hero, who is the other party, and how often.
    pub hazard: Option<(u16, Effects)>,
    /// How much of every blow is stopped while anything that was called up lives.
    pub ward_percent: u8,
}
