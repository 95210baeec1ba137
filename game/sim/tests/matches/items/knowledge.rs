//! Guises, and seeing through them.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::{FIRST, hall, plain};
use crate::setup;

fn guises(setup: &Setup, run: u16) -> Vec<Option<GuiseKind>> {
    let mut state = State::blank();
    state.run.number = run;
    setup.content.item_rows().map(|(kind, _)| guise_of(setup, &state, kind)).collect()
}

#[test]
fn every_run_deals_each_potion_scroll_and_wand_a_guise_of_its_own() {
    let (mut setup, mut deals) = (setup(0, 1), BTreeSet::new());
    for (seed, run) in (0..50).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        setup.options.seed = seed;
        let (dealt, mut used) = (guises(&setup, run), BTreeSet::new());
        for (row, guise) in setup.content.items.iter().zip(&dealt) {
            let sort = guise.map(|guise| setup.content.guise(guise).sort);
            assert_eq!(sort, row.sort.is_disguised().then_some(row.sort));
            assert!(guise.is_none_or(|guise| used.insert(guise)));
        }
        assert!(deals.insert(dealt));
    }
    let mending = usize::from(setup.content.find_item("potion_mending").unwrap().0);
    let worn: BTreeSet<_> = deals.iter().map(|dealt| dealt[mending]).collect();
    assert!(worn.len() >= 15, "{worn:?}");
}

#[test]
fn using_one_names_its_kind_for_the_whole_party_once() {
    let mut yard = hall(2);
    let potion = plain(&yard.setup.content, "potion_might");
    let guise = yard.setup.content.guise(guise_of(&yard.setup, &yard.state, potion.kind).unwrap());
    assert_eq!(item_name(&yard.setup, &yard.state, potion).to_string(), guise.name);
    (0..2).for_each(|_| yard.apply(potion));
    assert_eq!(item_name(&yard.setup, &yard.state, potion).to_string(), "Potion of Might");
    let told: Vec<_> = yard.all(EventKind::Identify).map(|it| (it.who, it.row)).collect();
    assert_eq!(told, [(Who::Hero(FIRST), potion.kind.0)]);
}

#[test]
fn no_price_gives_an_unknown_thing_away() {
    let yard = hall(1);
    let unknown = yard.setup.content.item_rows().filter(|(_, row)| row.sort.is_disguised());
    let items = unknown.map(|(kind, _)| Item::new(&yard.setup.content, kind, 1));
    let values: BTreeSet<_> = items.map(|it| sale_value(&yard.setup, &yard.state, it)).collect();
    assert_eq!(values.len(), 1);
}

#[test]
fn a_name_has_one_affix_on_each_side_and_a_legendary_has_none() {
    let yard = hall(1);
    let (content, affix) = (&yard.setup.content, |id| yard.setup.content.find_affix(id).unwrap());
    let name = |id| {
        let affixes = ["of_embers", "keen", "swift"].map(affix);
        let item = affixes.into_iter().fold(plain(content, id), Item::with_affix);
        item_name(&yard.setup, &yard.state, item.with_omen(Some(affix("valour")))).to_string()
    };
    assert_eq!(name("sword"), "Blessed Keen Sword of Embers");
    assert_eq!(name("kingsgrave"), "Blessed Kingsgrave");
}
