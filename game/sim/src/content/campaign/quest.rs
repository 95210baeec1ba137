//! Quests and their objectives.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{ChampionKind, Content, Effects, Faction, MonsterKind, PersonKind, QuestKind};

/// The most quests that the content has.
pub const MAX_QUESTS: usize = 32;
/// The most objectives that a quest has.
pub const MAX_OBJECTIVES: usize = 4;
/// The most monsters in a den, which is one to each square round its middle.
pub const MAX_DEN_MONSTERS: u8 = 9;

/// A quest of one act. It begins by itself when the party can enter that act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QuestRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Its act, as a place in [`Content::acts`].
    pub act: u8,
    /// Who asks for it.
    pub giver: PersonKind,
    /// What the journal says of it.
    pub text: String,
    /// What the journal says once it is finished.
    pub outcome: String,
    /// From one to [`MAX_OBJECTIVES`], of which one at least is no talk.
    pub objectives: Vec<Objective>,
    /// What is done when it is finished, once for each hero, who is the other party.
    pub reward: Effects,
}

/// One part of a quest. They can be met in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Objective {
    /// What to do, such as "Light the beacons".
    pub text: String,
    /// The floors on which it can be met. Only a [`Task::Cull`] has more than one.
    pub floors: RangeInclusive<u16>,
    /// What meets it.
    pub task: Task,
    /// If it keeps its floor's exit shut until it is met, the reason that players are given.
    pub gate: Option<String>,
    /// What players are told when it is met. For a talk, it is what the person says.
    pub met: String,
    /// What the hero who talks, works a device or reaches the place sets off.
    pub effects: Effects,
}

/// What meets an objective.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Task {
    /// Speaking to someone. No quest and no gate waits for this.
    Talk(PersonKind),
    /// Coming to a marked place.
    Reach,
    /// Working each of some devices.
    Activate {
        /// They are drawn as the look `device/MODEL`.
        model: String,
        /// What "use" would do to one.
        prompt: String,
        /// How many there are.
        count: u8,
    },
    /// Killing a den of monsters, so many of each kind.
    Clear(Vec<(MonsterKind, u8)>),
    /// Killing one champion, which has twice the health of others of its sort.
    Hunt {
        /// What it is called.
        name: String,
        /// What it is.
        monster: MonsterKind,
        /// How it is greater than its kind.
        champion: ChampionKind,
        /// Those that stand round it, so many of each kind. They need not be killed.
        escort: Vec<(MonsterKind, u8)>,
    },
    /// Killing so many of a faction.
    Cull {
        /// Whose monsters count.
        faction: Faction,
        /// How many.
        count: u8,
    },
    /// Killing the floor's boss.
    Boss,
}

impl Task {
    /// How many steps it has.
    pub fn need(&self) -> u8 {
        match self {
            Self::Activate { count, .. } | Self::Cull { count, .. } => *count,
            Self::Clear(den) => den.iter().map(|&(_, count)| count).sum(),
            Self::Talk(_) | Self::Reach | Self::Hunt { .. } | Self::Boss => 1,
        }
    }

    /// How many [landmarks](crate::Landmark) it puts on its floor.
    pub fn landmarks(&self) -> u8 {
        match self {
            Self::Activate { count, .. } => *count,
            Self::Talk(_) | Self::Reach | Self::Clear(_) | Self::Hunt { .. } => 1,
            Self::Cull { .. } | Self::Boss => 0,
        }
    }

    /// Whether its quest is finished without it.
    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Talk(_))
    }
}

/// Names an objective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct ObjectiveId {
    /// Its quest.
    pub quest: QuestKind,
    /// Its place in [`QuestRow::objectives`].
    pub place: u8,
}

impl Content {
    /// An objective by its name.
    pub fn objective(&self, id: ObjectiveId) -> &Objective {
        &self.quest(id.quest).objectives[usize::from(id.place)]
    }

    /// Every quest, in order.
    pub fn quest_kinds(&self) -> impl Iterator<Item = QuestKind> + Clone + use<> {
        (0..self.quests.len() as u16).map(QuestKind)
    }

    /// The objectives of a quest.
    pub fn objectives_of(
        &self,
        quest: QuestKind,
    ) -> impl Iterator<Item = (ObjectiveId, &Objective)> + Clone {
        let rows = self.quest(quest).objectives.iter().zip(0..);
        rows.map(move |(objective, place)| (ObjectiveId { quest, place }, objective))
    }

    /// The objectives of any quest that can be met on a floor.
    pub fn objectives_on(&self, floor: u16) -> impl Iterator<Item = (ObjectiveId, &Objective)> {
        let all = self.quest_kinds().flat_map(|quest| self.objectives_of(quest));
        all.filter(move |(_, objective)| objective.floors.contains(&floor))
    }
}
