//! What no row of the campaign shows by itself.

use gloam_sim::{Content, Feature, LAST_FLOOR, MAX_LANDMARKS, MAX_QUESTS, Rank, TOWN_FLOOR, Task};

use crate::Fault;
use crate::table::Catalogue;

/// It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, tables: &Catalogue, faults: &mut Vec<Fault>) {
    let quests = &tables.quests;
    if content.quests.len() > MAX_QUESTS {
        let problem = format!("it has {} rows, and can have {MAX_QUESTS}", content.quests.len());
        return faults.push(quests.fault(problem));
    }
    for (id, objective) in content.quest_kinds().flat_map(|quest| content.objectives_of(quest)) {
        let is_in_town = objective.floors.contains(&TOWN_FLOOR);
        if let Some(problem) = misfit(content, &objective.task, is_in_town) {
            let field = format!("objectives[{}].task", id.place);
            faults.push(quests.fault_at(id.quest.0.into(), &field, problem));
        }
    }
    for floor in 1..=LAST_FLOOR {
        let tasks = content.objectives_on(floor).map(|(_, objective)| &objective.task);
        let places: usize = tasks.map(|task| usize::from(task.landmarks())).sum();
        // One is kept for a boss.
        if places >= MAX_LANDMARKS {
            let most = MAX_LANDMARKS - 1;
            let problem = format!(
                "floor {floor} has {places} people, devices and places, and can have {most}"
            );
            faults.push(quests.fault(problem));
        }
    }
}

fn misfit(content: &Content, task: &Task, is_in_town: bool) -> Option<String> {
    let uncommon = |kind| {
        let row = content.monster(kind);
        (row.rank != Rank::Common).then(|| format!("`{}` is a boss or an ally", row.id))
    };
    match *task {
        Task::Talk(person) if is_in_town => {
            let mut townsfolk = content.places.town.iter().flat_map(|town| &town.plan.landmarks);
            let is_there = townsfolk.any(|landmark| landmark.what == Feature::Person(person));
            (!is_there).then(|| format!("`{}` is not in the town", content.person(person).id))
        }
        Task::Hunt { monster, ref escort, .. } => {
            uncommon(monster).or_else(|| escort.iter().find_map(|&(kind, _)| uncommon(kind)))
        }
        Task::Clear(ref den) => den.iter().find_map(|&(kind, _)| uncommon(kind)),
        _ => None,
    }
}
