//! The pages on the story, the quests, the traps and the tiers.

use gloam_screens::words::{self, Teller, Voice};
use gloam_sim::{
    ActRow, Content, LAST_FLOOR, Milestone, Objective, QuestRow, Service, TOWN_FLOOR, power,
};

use super::markdown::{Markdown, row};

/// The rest of the story is left for the player to find.
pub fn premise(content: &Content, page: &mut Markdown) {
    let premise =
        content.story.iter().filter(|passage| passage.milestone == Milestone::Floor(TOWN_FLOOR));
    premise.flat_map(|passage| &passage.paragraphs).for_each(|words| page.paragraph(words));
}

pub fn numbers(content: &Content, page: &mut Markdown) {
    page.heading(2, "The way down");
    page.table(
        ["Act", "Floors", "Bosses"],
        content.acts.iter().zip(0..).map(|(act, place)| {
            let bosses = content
                .bosses
                .iter()
                .filter(|boss| boss.act == place + 1)
                .map(|boss| boss.name.clone());
            row![
                act.name.clone(),
                words::floors(&ActRow::floors(place)),
                bosses.collect::<Vec<_>>()
            ]
        }),
    );
    page.heading(2, "Reading the numbers");
    page.paragraph(
        "Health and damage in this guide are for the first floor. Monsters and traps grow with the depth, \
         heroes and their skills with their level, and a weapon with the depth at which it was found. \
         Percentages never go stale. A circle is given by its radius.",
    );
    let levels = [1, 5, 10, 15, 20, LAST_FLOOR];
    page.table(
        ["Depth or level", "100 becomes"],
        levels.map(|level| row![level.to_string(), power(level, 100).to_string()]),
    );
}

pub fn quests(content: &Content, page: &mut Markdown) {
    page.paragraph(
        "A quest begins by itself when the party reaches its act. Talking is never required.",
    );
    page.heading(2, "People");
    page.table(
        ["Name", "Who"],
        content.people.iter().map(|person| {
            let service = match person.service {
                Some(Service::Shop) => ", who buys and sells",
                Some(Service::Stash) => ", who keeps your stash",
                None => "",
            };
            row![person.name.clone(), format!("{}{service}", person.title)]
        }),
    );
    for (act, place) in content.acts.iter().zip(0..) {
        page.heading(2, &act.name);
        content
            .quests
            .iter()
            .filter(|row| row.act == place)
            .for_each(|row| quest(content, page, row));
    }
}

fn quest(content: &Content, page: &mut Markdown, row: &QuestRow) {
    let note = |objective: &Objective| match (
        &objective.gate,
        objective.task.is_optional(),
        objective.task.need(),
    ) {
        (Some(_), ..) => "Opens the way onward".into(),
        (_, true, _) => "Optional".into(),
        (_, _, need @ 2..) => format!("{need} in all"),
        _ => String::new(),
    };
    page.heading(3, &row.name);
    page.paragraph(&row.text);
    page.item("Asked by", &content.person(row.giver).name);
    page.item("Reward", &words::reward(content, row));
    page.table(
        ["Objective", "Where", "Note"],
        row.objectives.iter().map(|it| row![it.text.clone(), words::floors(&it.floors), note(it)]),
    );
}

pub fn dangers(content: &Content, page: &mut Markdown) {
    page.heading(2, "Traps");
    page.table(
        ["Trap", "From floor", "Advice", "What it does"],
        content.traps.iter().map(|trap| {
            let does = [
                vec![words::trap_spring(trap)],
                Teller::new(content, Voice::ENEMY).effects(trap.effects),
            ]
            .concat();
            row![trap.name.clone(), trap.first_floor.to_string(), trap.hint.clone(), does]
        }),
    );
    page.heading(2, "Tiers");
    page.paragraph("A victory leads to the next tier. Each has a rule of its own, which the next does not keep.");
    page.table(
        ["Tier", "Added depth", "Rule", "In full"],
        content.tiers.iter().zip(1..).map(|(tier, number)| {
            row![
                format!("{number}: {}", tier.name),
                tier.depth.to_string(),
                tier.rule.clone(),
                words::tier(content, tier)
            ]
        }),
    );
}
