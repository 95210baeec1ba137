//! How each quest stands, and how much of the story has been told.

use crate::{ActRow, Content, ObjectiveId, PassageRow, QuestKind, Setup, State, TOWN_FLOOR};

/// How a quest or one of its objectives stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QuestStatus {
    /// It can still be done.
    Active,
    /// It has been done.
    Done,
    /// The party has gone past its floor, and the stairs lead only down.
    Missed,
    /// The party has not come to its act.
    Hidden,
}

impl QuestStatus {
    /// Whether it can still be done.
    pub fn is_active(self) -> bool {
        self == Self::Active
    }
}

/// How a quest stands. It is active while anything but a talk is left that can be done.
pub fn quest_status(setup: &Setup, state: &State, quest: QuestKind) -> QuestStatus {
    let content = &setup.content;
    let needed = content.objectives_of(quest).filter(|(_, it)| !it.task.is_optional());
    let statuses = needed.map(|(id, _)| objective_status(setup, state, id));
    statuses.filter(|&status| status != QuestStatus::Done).min().unwrap_or(QuestStatus::Done)
}

/// How an objective stands. [`Progress::steps`](crate::Progress::steps) says how far along it is.
pub fn objective_status(setup: &Setup, state: &State, id: ObjectiveId) -> QuestStatus {
    let content = &setup.content;
    let (act, objective) = (ActRow::floors(content.quest(id.quest).act), content.objective(id));
    let here = if state.is_in_town() { state.progress.deepest } else { state.run.floor };
    let is_in_town = objective.floors.contains(&TOWN_FLOOR);
    let last = *if is_in_town { &act } else { &objective.floors }.end();
    if state.progress.has_met(content, id) {
        QuestStatus::Done
    } else if here < *act.start() {
        QuestStatus::Hidden
    } else if here > last || !is_in_town && setup.is_sheet_floor(last) {
        QuestStatus::Missed
    } else {
        QuestStatus::Active
    }
}

/// The unmet objectives that can be met on this floor, gates first: what a tracker shows.
pub fn objectives_here(setup: &Setup, state: &State) -> impl Iterator<Item = ObjectiveId> {
    let floor = state.run.floor;
    let with_gate = move |has_gate| {
        let here = setup.content.objectives_on(floor).filter(move |_| !setup.is_sheet_floor(floor));
        here.filter(move |(_, objective)| objective.gate.is_some() == has_gate).map(|(id, _)| id)
    };
    let all = [true, false].into_iter().flat_map(with_gate);
    all.filter(|&id| objective_status(setup, state, id).is_active())
}

/// The passages of the story that have been told, in order.
pub fn story_so_far<'a>(
    content: &'a Content,
    state: &State,
) -> impl Iterator<Item = &'a PassageRow> {
    content.story.iter().filter(|passage| state.has_seen(passage.milestone))
}
