//! What must hold between the tables of items, so that every roll finds something.

use gloam_sim::{
    ClassKind, Content, ItemRow, MOST_AFFIX_ROWS, MOST_GUISES, Market, Rank, Sort, WeaponKind,
    is_favoured,
};

use crate::Fault;
use crate::table::{Catalogue, Table};

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, tables: &Catalogue, faults: &mut Vec<Fault>) {
    let mut refuse = |table: &Table, problem| faults.push(table.fault(problem));
    if content.affixes.len() > MOST_AFFIX_ROWS {
        refuse(&tables.affixes, format!("it must have at most {MOST_AFFIX_ROWS} rows"));
    }
    let wares: usize = content.drops.iter().map(|row| usize::from(row.found.shop_count)).sum();
    if wares > Market::MOST_WARES {
        let most = Market::MOST_WARES;
        refuse(
            &tables.drops,
            format!("the shop_counts must add up to at most {most}, not {wares}"),
        );
    }
    for sort in Sort::ALL.into_iter().filter(|sort| sort.is_disguised()) {
        let least = content.items.iter().filter(|row| row.sort == sort).count();
        let guises = content.guises.iter().filter(|row| row.sort == sort).count();
        if !(least..=MOST_GUISES).contains(&guises) {
            let rule = format!("must be from {least}, one for each item, to {MOST_GUISES}");
            refuse(&tables.guises, format!("the guises of a {} {rule}, not {guises}", sort.id()));
        }
    }
    for problem in unheld_weapons(content).chain(untamed_pets(content)).chain(empty_roll(content)) {
        refuse(&tables.items, problem);
    }
}

fn unheld_weapons(content: &Content) -> impl Iterator<Item = String> {
    let weapons = (0..).map(WeaponKind).zip(&content.weapons);
    let unheld =
        weapons.filter(|&(kind, _)| content.items.iter().all(|it| it.weapon != Some(kind)));
    unheld.map(|(_, row)| format!("the weapon `{}` needs an item with the same id", row.id))
}

fn untamed_pets(content: &Content) -> impl Iterator<Item = String> {
    let is_wild =
        |row: &&ItemRow| row.pet.is_some_and(|pet| content.monster(pet).rank != Rank::Ally);
    let wild = content.items.iter().filter(is_wild);
    wild.map(|row| format!("the pet of `{}` must be a monster of rank ally", row.id))
}

/// The first sort that a drop names and that some class could not find on the first floor.
fn empty_roll(content: &Content) -> Option<String> {
    let mut sorts = content.drops.iter().flat_map(|row| &row.hoard.sorts);
    sorts.find_map(|&(sort, _)| {
        let is_found = |class, row: &ItemRow| {
            (row.sort, row.first_depth, row.skill) == (sort, 1, None)
                && row.frequency > 0
                && is_favoured(content, class, row)
        };
        let mut classes = (0..).map(ClassKind).zip(&content.classes);
        let (_, class) =
            classes.find(|&(class, _)| !content.items.iter().any(|row| is_found(class, row)))?;
        Some(format!("no {} that the {} favours is found at depth 1", sort.id(), class.id))
    })
}
