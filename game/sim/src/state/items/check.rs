//! The invariants of what heroes own, and of what lies about.

use crate::state::check::{is_on_the_map, require};
use crate::{AffixKind, Belongings, BrokenState, Content, Item, Setup, Slot, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    let content = &setup.content;
    for (seat, owned) in state.belongings.iter().enumerate() {
        belongings(content, owned).map_err(|broken| broken.in_seat("belongings", seat))?;
    }
    for (row, loot) in state.drops.iter().enumerate() {
        require!(usize::from(loot.kind.0) < content.drops.len(), "drops[{row}].kind");
        require!(is_on_the_map(loot.pos), "drops[{row}].pos");
        require!(is_sound(content, loot.item), "drops[{row}].item");
        require!(loot.is_loose == 0 || loot.item.is_some(), "drops[{row}].is_loose");
    }
    Ok(())
}

pub(crate) fn belongings(content: &Content, owned: &Belongings) -> Result<(), BrokenState> {
    require!(owned.gold <= Belongings::MOST_GOLD, "gold");
    require!(owned.food_ticks <= Belongings::FULL_BELLY_TICKS, "food_ticks");
    require!(owned.potions <= Belongings::MOST_POTIONS, "potions");
    require!(owned.ready().is_none_or(|kind| usize::from(kind.0) < content.items.len()), "ready");
    require!(owned.grave.gold <= Belongings::MOST_GOLD, "grave.gold");
    require!(is_on_the_map(owned.grave.pos), "grave.pos");
    let stores: [(&str, &[Item]); 4] = [
        ("equipment", &owned.equipment),
        ("pack", &owned.pack),
        ("stash", &owned.stash),
        ("grave.items", &owned.grave.items),
    ];
    for (name, places) in stores {
        for (place, &item) in places.iter().enumerate() {
            require!(is_sound(content, item), "{name}[{place}]");
        }
    }
    for slot in Slot::ALL {
        let belongs =
            |item: Item| item.is_appraised() && content.item(item.kind).sort == slot.sort();
        require!(owned.worn(slot).is_none_or(belongs), "equipment[{}]", slot as usize);
    }
    Ok(())
}

/// Whether a place is empty, or holds something that the rules could have made.
#[inline]
pub fn is_sound(content: &Content, item: Item) -> bool {
    item == Item::NONE || is_well_made(content, item)
}

fn is_well_made(content: &Content, item: Item) -> bool {
    let Some(row) = content.items.get(usize::from(item.kind.0)) else { return false };
    let is_gear = row.sort.slot().is_some();
    let fits = |kind: AffixKind, is_omen| {
        let affix = content.affixes.get(usize::from(kind.0));
        affix.is_some_and(|affix| affix.role.is_omen() == is_omen && affix.fits(content, row))
    };
    // Making it again finds a level out of range, a repeated affix and a gap among them.
    let mut remade = Item::new(content, item.kind, item.level.into());
    for affix in item.affixes() {
        if !fits(affix, false) || remade.affixes().any(|earlier| earlier == affix) {
            return false;
        }
        remade = remade.with_affix(affix);
    }
    let most = if row.sort.stacks() { Item::FULL_STACK } else { remade.count };
    remade.count = item.count.clamp(1, most);
    item.omen().is_none_or(|omen| fits(omen, true))
        && item == remade.with_omen(item.omen()).with_appraisal(item.is_appraised() || !is_gear)
}
