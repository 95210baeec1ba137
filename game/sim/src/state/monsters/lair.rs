//! How the fight with a boss stands.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::state::byte_enum;
use crate::{BossKind, BossPhase, Content, Monster, MonsterId, State};

/// The floor's boss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Lair {
    /// Its handle.
    pub boss: MonsterId,
    /// Which it is.
    pub kind: BossKind,
    /// Its phase, from 1. Zero until it wakes.
    pub phase: u8,
    pub(crate) stage: u8,
}

impl Lair {
    /// How the fight stands.
    pub fn stage(&self) -> LairStage {
        LairStage::from_number(self.stage.into())
    }

    /// Which boss a monster is, if it is this floor's.
    #[inline]
    pub fn boss_of(&self, monster: &Monster) -> Option<BossKind> {
        (monster.id == self.boss && self.stage() != LairStage::Empty).then_some(self.kind)
    }

    /// The phase that a monster is in, if it is this floor's boss.
    #[inline]
    pub fn phase_of<'a>(&self, content: &'a Content, monster: &Monster) -> Option<&'a BossPhase> {
        self.boss_of(monster).map(|kind| content.boss(kind).phase(self.phase))
    }
}

byte_enum! {
    /// How the fight with a boss stands.
    LairStage {
        /// The floor has none.
        Empty,
        /// It sleeps.
        Waiting,
        /// It fights.
        Fighting,
        /// It has been killed.
        Won,
    }
}

impl State {
    /// The floor's boss, while it lives.
    pub fn boss(&self) -> Option<Monster> {
        let row = self.monsters.row_of(self.lair.boss)?;
        Some(self.monsters.get(row)).filter(|it| it.is_alive() && self.lair.boss_of(it).is_some())
    }
}
