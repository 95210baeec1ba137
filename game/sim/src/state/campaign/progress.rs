//! What a party has achieved in a run.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{Content, Lore, MAX_OBJECTIVES, MAX_QUESTS, ObjectiveId, QuestKind};

/// What a party has achieved in a run. With the match's seed and tier and the floor, it is all that
/// a save holds of one. Any value can be resumed from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Progress {
    /// What has been identified.
    pub lore: Lore,
    /// For each quest, the steps taken toward each of its objectives.
    pub quests: [[u8; MAX_OBJECTIVES]; MAX_QUESTS],
    /// The [number](crate::Run::number) of the run that this is of.
    pub run: u16,
    /// The deepest floor that the party has reached or opened, to which the town's stair leads.
    pub deepest: u16,
    /// The deepest floor whose boss has been killed, or zero.
    pub conquered: u16,
    /// Times that every hero was down.
    pub wipes: u16,
    /// The party's [keys](crate::Run::keys) as it last arrived on a floor.
    pub keys: u32,
    /// Its [secrets](crate::Run::secrets) then.
    pub secrets: u32,
}

impl Progress {
    /// The steps taken toward an objective, out of its task's [need](crate::Task::need).
    pub fn steps(&self, id: ObjectiveId) -> u8 {
        self.quests[usize::from(id.quest.0)][usize::from(id.place)]
    }

    /// Whether an objective has been met.
    pub fn has_met(&self, content: &Content, id: ObjectiveId) -> bool {
        self.steps(id) >= content.objective(id).task.need()
    }

    /// Whether every objective of a quest has been met, talks aside.
    pub fn has_finished(&self, content: &Content, quest: QuestKind) -> bool {
        let mut objectives = content.objectives_of(quest);
        objectives.all(|(id, objective)| objective.task.is_optional() || self.has_met(content, id))
    }

    pub(crate) fn set_steps(&mut self, id: ObjectiveId, steps: u8) {
        self.quests[usize::from(id.quest.0)][usize::from(id.place)] = steps;
    }
}
