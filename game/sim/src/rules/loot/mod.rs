//! What lies on the floor, and what each hero sees of it.

mod falling;
mod taking;

pub(super) use falling::{conjure, let_fall, party_luck, scatter, toss};
pub use taking::PICKUP_REACH;
pub(crate) use taking::pick_up;
pub(super) use taking::{award, gather, give, is_within_reach, receive};

use crate::{
    Belongings, DropKind, Find, Finder, Gift, Loot, Rng, Seat, Setup, State, mix, place_for,
    roll_item,
};

/// What a hero sees lying there, if anything. Nobody sees another's share.
pub fn seen_by(setup: &Setup, state: &State, seat: Seat, loot: &Loot) -> Option<Find> {
    if loot.is_taken_by(seat) && loot.is_loose == 0 {
        return None;
    }
    match loot.item.is_some() {
        true => Some(Find::Item(loot.item)),
        false => share_of(setup, state, seat, loot.kind, loot.id, loot.luck),
    }
}

/// What a drop is to a hero. Each hero's item is rolled from the drop's handle and their own seat,
/// so everyone gets as many, and no one's luck depends on who comes first.
pub(super) fn share_of(
    setup: &Setup,
    state: &State,
    seat: Seat,
    kind: DropKind,
    id: u32,
    luck: u8,
) -> Option<Find> {
    let row = setup.content.drop(kind);
    if row.gives != Gift::Item {
        return Some(Find::Drop(kind));
    }
    let finder = Finder { class: state.hero(seat).class, depth: state.depth(setup), luck };
    let mut rng = Rng::new(mix(setup.options.seed, id.into()), seat.index() as u64);
    roll_item(&setup.content, &row.hoard, finder, &mut rng).map(Find::Item)
}

/// Whether a hero has room or need for a find.
pub fn has_room_for(setup: &Setup, state: &State, seat: Seat, find: Find) -> bool {
    let (hero, owned) = (state.hero(seat), &state.belongings[seat.index()]);
    match find {
        Find::Item(item) => place_for(&setup.content, &owned.pack, item).is_some(),
        Find::Drop(kind) => match setup.content.drop(kind).gives {
            Gift::Potions => owned.potions < Belongings::MOST_POTIONS,
            Gift::Health => hero.health < hero.max_health,
            Gift::Gold | Gift::Keys | Gift::Item => true,
        },
    }
}

/// What a hero would pick up by walking over something, if anything.
pub fn would_take(setup: &Setup, state: &State, seat: Seat, loot: &Loot) -> Option<Find> {
    let find = (!loot.is_taken_by(seat)).then(|| seen_by(setup, state, seat, loot)).flatten();
    find.filter(|&find| has_room_for(setup, state, seat, find))
}

fn bit(seat: Seat) -> u8 {
    1 << seat.index()
}
