//! The pages on weapons, gear and supplies.

use gloam_screens::words::{self, Teller, Voice, capitalised};
use gloam_sim::{
    AffixRole, Content, Family, ItemRow, Sort, Stats, WeaponRow, weapon_damage_per_second,
};

use super::markdown::{Markdown, row};

pub fn weapons(content: &Content, page: &mut Markdown) {
    page.paragraph("Damage a second is against one foe. It counts reloads and finishers, and leaves out effects.");
    for family in Family::ALL {
        page.heading(2, &format!("{} ({})", capitalised(family.id()), family.delivery().id()));
        let members =
            content.items.iter().filter_map(|item| Some((item, content.weapon_in(item)?)));
        page.table(
            ["Weapon", "Found", "Damage a second", "What it does"],
            members.filter(|(_, weapon)| weapon.family == family).map(|(item, weapon)| {
                let rate = weapon_damage_per_second(
                    &weapon.attack,
                    &weapon.handling,
                    1,
                    &Stats::default(),
                );
                row![
                    item.name.clone(),
                    found(content, item),
                    rate.to_string(),
                    [blows(content, weapon), does(content, item)].concat()
                ]
            }),
        );
    }
}

pub fn gear(content: &Content, page: &mut Markdown) {
    page.paragraph(
        "Common gear has no affix, magic gear has one, and rare gear has two or three. A legendary grants a skill. \
         Bonuses grow with the depth at which gear is found.",
    );
    for sort in Sort::ALL.into_iter().filter(|sort| sort.slot().is_some() && *sort != Sort::Weapon)
    {
        items(content, page, sort);
    }
    affixes(content, page, "Affixes", &[AffixRole::Prefix, AffixRole::Suffix]);
    affixes(content, page, "Blessings", &[AffixRole::Blessing]);
    affixes(content, page, "Curses", &[AffixRole::Curse]);
    page.paragraph("A blessing or a curse stays hidden until the gear is worn or identified. Cursed gear comes off only in town.");
}

pub fn supplies(content: &Content, page: &mut Markdown) {
    page.paragraph(
        "A hero who is fed heals with time, and a hungry one does not. Potions, scrolls and wands look different in \
         each run, and go by their looks until someone in the party uses or identifies one.",
    );
    Sort::ALL
        .into_iter()
        .filter(|sort| sort.slot().is_none())
        .for_each(|sort| items(content, page, sort));
}

fn items(content: &Content, page: &mut Markdown, sort: Sort) {
    page.heading(2, &capitalised(words::sort_name(sort)));
    page.table(
        ["Item", "Found", "Price", "What it does"],
        content.items.iter().filter(|item| item.sort == sort).map(|item| {
            let name = item.weight.map_or_else(
                || item.name.clone(),
                |weight| format!("{} ({})", item.name, weight.id()),
            );
            row![name, found(content, item), item.price.to_string(), does(content, item)]
        }),
    );
}

fn affixes(content: &Content, page: &mut Markdown, heading: &str, roles: &[AffixRole]) {
    page.heading(2, heading);
    page.table(
        ["Name", "Found on", "What it does"],
        content.affixes.iter().filter(|affix| roles.contains(&affix.role)).map(|affix| {
            let mut teller = Teller::new(content, Voice::HERO);
            let does = [teller.traits(&affix.traits), teller.effects(affix.effects)].concat();
            let sorts = words::listed(affix.sorts.iter().map(|&sort| words::sort_name(sort)));
            row![affix.name.clone(), capitalised(&sorts), does]
        }),
    );
}

fn found(content: &Content, item: &ItemRow) -> String {
    item.boss.map_or_else(
        || format!("Depth {}+", item.first_depth),
        |boss| content.boss(boss).name.clone(),
    )
}

fn blows(content: &Content, WeaponRow { attack, handling, .. }: &WeaponRow) -> Vec<String> {
    let mut teller = Teller::new(content, Voice::HERO);
    let mut lines = vec![teller.weapon_blow(attack)];
    lines.extend(
        (handling.magazine > 0)
            .then(|| words::magazine(handling, handling.magazine, handling.reload_ticks)),
    );
    lines.extend(teller.weapon(attack, handling));
    lines
}

fn does(content: &Content, item: &ItemRow) -> Vec<String> {
    let mut lines: Vec<_> =
        item.traits.bonuses.iter().map(|&(stat, amount)| words::bonus(stat, amount)).collect();
    lines.extend(Teller::new(content, Voice::HERO).item_powers(item));
    lines.extend((item.charges > 0).then(|| format!("Holds {} charges.", item.charges)));
    lines.extend(
        item.skill.map(|skill| format!("Legendary: grants {}.", content.skill(skill).name)),
    );
    lines
}
