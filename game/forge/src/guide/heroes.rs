//! The pages on classes, skills and statuses.

use gloam_screens::words::{self, Teller, Voice};
use gloam_sim::{ClassRow, Content, SkillKind};

use super::markdown::{Markdown, row};

pub fn classes(content: &Content, page: &mut Markdown) {
    page.table(
        ["Class", "Health", "Speed", "Guard", "Plays as"],
        content.classes.iter().map(|class| {
            let guard = format!("{}%", class.block_percent);
            row![
                class.name.clone(),
                class.health.to_string(),
                words::speed(class.speed),
                guard,
                class.blurb.clone()
            ]
        }),
    );
    content.classes.iter().for_each(|row| class(content, page, row));
    page.heading(2, "Skills that only items grant");
    let is_taught =
        |skill: &SkillKind| content.classes.iter().any(|class| class.skills.contains(skill));
    skills(
        content,
        page,
        (0..content.skills.len() as u16).map(SkillKind).filter(|skill| !is_taught(skill)),
    );
}

fn class(content: &Content, page: &mut Markdown, row: &ClassRow) {
    page.heading(2, &row.name);
    page.paragraph(&row.blurb);
    page.item(&row.signature, &row.signature_blurb);
    page.item("In numbers", &Teller::new(content, Voice::HERO).summary(&row.traits));
    page.item(
        &row.mana_name,
        &format!("{}, and {} a second. It is the class's mana.", row.mana, row.mana_per_second),
    );
    page.item("Kit", &words::class_kit(content, row));
    skills(content, page, row.skills);
}

fn skills(content: &Content, page: &mut Markdown, kinds: impl IntoIterator<Item = SkillKind>) {
    page.table(
        ["Skill", "Level", "Mana", "Cooldown", "What it does"],
        kinds.into_iter().map(|kind| content.skill(kind)).map(|skill| {
            let does = [
                vec![skill.blurb.clone()],
                Teller::new(content, Voice::HERO).effects(skill.effects),
            ]
            .concat();
            let cooldown = words::duration(skill.cooldown_ticks);
            row![
                skill.name.clone(),
                skill.level.to_string(),
                skill.mana.to_string(),
                cooldown,
                does
            ]
        }),
    );
}

pub fn statuses(content: &Content, page: &mut Markdown) {
    let teller = || Teller::new(content, Voice::HERO);
    for (heading, helps) in [("Harmful", false), ("Helpful", true)] {
        page.heading(2, heading);
        let rows = content.statuses.iter().filter(|status| status.helps == helps);
        let rows = rows
            .map(|status| row![status.name.clone(), status.blurb.clone(), teller().status(status)]);
        page.table(["Status", "In short", "In full"], rows);
    }
    page.heading(2, "Zones");
    page.paragraph(
        "A zone is a patch of ground. Its foes and allies are those of whoever made it.",
    );
    page.table(
        ["Zone", "While it lasts"],
        content.zones.iter().filter_map(|zone| Some(row![zone.name.clone(), teller().zone(zone)?])),
    );
    page.heading(2, "Projectiles");
    page.table(
        ["Projectile", "Speed", "Flight"],
        content.projectiles.iter().map(|shot| {
            let flight = teller().projectile(shot).unwrap_or_else(|| "Flies straight.".into());
            row![
                words::capitalised(&words::projectile_name(shot)),
                words::speed(shot.speed),
                flight
            ]
        }),
    );
}
