//! The tables have what a campaign needs, and no row is another with new numbers.

use std::collections::BTreeMap;

use gloam_sim::*;

use crate::content;

/// The ids of rows that share an outline.
fn twins<'a>(rows: impl Iterator<Item = (&'a String, String)>) -> Vec<Vec<&'a String>> {
    let mut by_outline = BTreeMap::<_, Vec<_>>::new();
    rows.for_each(|(id, outline)| by_outline.entry(outline).or_default().push(id));
    by_outline.into_values().filter(|ids| ids.len() > 1).collect()
}

/// What an item does, without its numbers, its sort, its family or its element.
fn outline(content: &Content, row: &ItemRow) -> String {
    let weapon = content.weapon_in(row).map(|WeaponRow { attack, handling, .. }| {
        let Handling { finisher, by_round, .. } = *handling;
        let knacks = [handling.finisher_every, handling.magazine, handling.extra_blows];
        let knacks = knacks.into_iter().chain([handling.spin_up_percent, handling.mana]);
        let knacks: Vec<_> = knacks.map(|amount| amount > 0).collect();
        (attack.shape, attack.on_hit, attack.on_strike, finisher, by_round, knacks)
    });
    content.outline(&(weapon, &row.traits, row.effects, row.pet, row.skill))
}

#[test]
fn there_are_enough_of_everything() {
    let content = content();
    let weapons =
        |delivery| content.weapons.iter().filter(move |it| it.family.delivery() == delivery);
    assert!(content.items.len() >= 200 && content.weapons.len() >= 50);
    assert!(Delivery::ALL.iter().all(|&delivery| weapons(delivery).count() >= 15));
    assert!(Delivery::ALL.iter().all(|&it| weapons(it).any(|row| row.handling.magazine > 0)));
    assert!(content.affixes.iter().filter(|row| !row.role.is_omen()).count() >= 25);
    assert!(
        Sort::ALL
            .iter()
            .all(|&sort| content.items.iter().filter(|it| it.sort == sort).count() >= 8)
    );
    for (boss, row) in (0..).map(BossKind).zip(&content.bosses) {
        assert!(content.items.iter().any(|item| item.boss == Some(boss)), "{} has no loot", row.id);
    }
}

#[test]
fn no_two_items_differ_only_in_numbers_or_colour() {
    let mut content = content();
    let found = |content: &Content| {
        twins(content.items.iter().map(|row| (&row.id, outline(content, row))))
            .concat()
            .into_iter()
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(found(&content), [""; 0]);

    let ring = content.item(content.find_item("garnet_ring").unwrap()).clone();
    let traits = Traits { bonuses: vec![(Stat::Health, 50)], ..Traits::default() };
    content.items.push(ItemRow { id: "retuned".into(), sort: Sort::Neck, traits, ..ring });
    assert_eq!(found(&content), ["garnet_ring", "retuned"]);
}

#[test]
fn no_two_affixes_differ_only_in_numbers() {
    let content = content();
    let outlines =
        content.affixes.iter().map(|it| (&it.id, content.outline(&(&it.traits, it.effects))));
    assert_eq!(twins(outlines), Vec::<Vec<&String>>::new());
}

#[test]
fn heavier_armour_always_stops_more() {
    let content = content();
    for sort in Sort::ALL.into_iter().filter(|sort| sort.is_armour()) {
        let armours = |weight| {
            let rows = content
                .item_rows()
                .filter(move |(_, it)| (it.sort, it.weight) == (sort, Some(weight)));
            let common = rows.filter(|(_, row)| row.skill.is_none());
            common.map(|(kind, _)| item_stats(&content, Item::new(&content, kind, 1)).armour)
        };
        for pair in Weight::ALL.windows(2) {
            let (lighter, heavier) =
                (armours(pair[0]).max().unwrap(), armours(pair[1]).min().unwrap());
            assert!(lighter < heavier, "{sort:?}: {pair:?} stop {lighter} and {heavier}");
        }
    }
}

#[test]
fn a_deeper_item_has_stronger_bonuses_and_the_same_drawbacks() {
    let content = content();
    let cuirass = content.find_item("cuirass").unwrap();
    let [shallow, deep] =
        [1, 26].map(|depth| item_stats(&content, Item::new(&content, cuirass, depth)));
    assert_eq!((deep.armour, deep.speed), (shallow.armour * 5 / 4, shallow.speed));
    assert!(
        shallow.speed < 0
            && (1..u8::MAX).all(|it| strength_percent(it) <= strength_percent(it + 1))
    );
}
