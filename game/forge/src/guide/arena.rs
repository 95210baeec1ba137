//! The page on Arena.

use gloam_screens::words::{self, Teller, Voice, capitalised, clock, duration};
use gloam_sim::{
    ARENA_LEVEL, ARENA_TICKS, CREDIT_TICKS, Content, LONE_SCORE_TO_WIN, Mode, OVERTIME_TICKS,
    RESPAWN_GRACE_TICKS, RESPAWN_TICKS, SETTLING_TICKS, TEAM_SCORE_TO_WIN,
};

use super::markdown::{Markdown, row};

pub fn arena(content: &Content, page: &mut Markdown) {
    page.paragraph(
        "Heroes fight each other, each for themselves or in two teams that cannot hurt their own.",
    );
    page.item("Winning", &format!(
        "The first hero to {LONE_SCORE_TO_WIN} frags wins, or the first team to {TEAM_SCORE_TO_WIN}, or whoever leads after {}. A tie has {} of overtime.",
        clock(ARENA_TICKS), clock(OVERTIME_TICKS)
    ));
    page.item("Falls", &format!(
        "If the map slays you, the frag goes to the rival who last wounded you within {}. With none, your side loses a point.",
        duration(CREDIT_TICKS)
    ));
    page.item("Coming back", &format!(
        "You return after {}, away from rivals, and nothing can touch you for {} unless you attack.",
        duration(RESPAWN_TICKS), duration(RESPAWN_GRACE_TICKS)
    ));
    page.item(
        "Class and team",
        &format!(
            "A change takes effect when you next come back, or at once in a match's first {}.",
            duration(SETTLING_TICKS)
        ),
    );
    super::maps(content, page, Mode::Arena);
    pickups(content, page);
    contenders(content, page);
}

fn pickups(content: &Content, page: &mut Markdown) {
    page.heading(2, "Pickups");
    page.paragraph("Each pad deals the pickups of its sort in turn.");
    let rows = content.pickups.iter().map(|pickup| {
        let weapon = pickup.weapon.map(|item| {
            format!(
                "You wield {} for {}.",
                words::one(&content.item(item).name),
                duration(pickup.weapon_ticks)
            )
        });
        let effects = Teller::new(content, Voice::HERO).effects(pickup.effects);
        let does: Vec<_> =
            [words::sentence(&pickup.blurb)].into_iter().chain(weapon).chain(effects).collect();
        row![pickup.name.clone(), capitalised(pickup.sort.id()), duration(pickup.wait_ticks), does]
    });
    page.table(["Pickup", "Sort", "Appears after", "What it does"], rows);
}

fn contenders(content: &Content, page: &mut Markdown) {
    page.heading(2, "Classes");
    page.paragraph(&format!(
        "Every hero is level {ARENA_LEVEL}, with all of their class's skills and nothing but its weapon. Each class has these bonuses here as well as its own."
    ));
    let rows = content.contenders.iter().map(|contender| {
        let class = content.class(contender.class);
        let at_hand =
            contender.slots.iter().filter_map(|&place| class.skills.get(usize::from(place)));
        let at_hand = words::listed(at_hand.map(|&skill| &content.skill(skill).name));
        row![
            class.name.clone(),
            at_hand,
            Teller::new(content, Voice::HERO).summary(&contender.traits)
        ]
    });
    page.table(["Class", "Skills at hand", "Bonuses"], rows);
}
