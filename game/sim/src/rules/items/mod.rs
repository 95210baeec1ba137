//! What heroes do with what they own, and how they come by it.

mod deeds;
mod graves;
mod hunger;
mod knowledge;
mod orders;
mod outfit;
mod plans;
mod rolls;
mod shop;
mod sources;
mod worn;
mod worth;

pub(crate) use deeds::perform;
pub(crate) use graves::bury;
pub use graves::grave_site;
pub use hunger::{MEND_PERCENT, MEND_TICKS};
pub(crate) use knowledge::learn;
pub use knowledge::{ItemName, guise_of, is_known, is_unidentified, item_name};
pub use orders::BELT_POTION_PERCENT;
pub(crate) use orders::{drink, obey};
pub use outfit::outfit;
pub use plans::{TRADE_REACH, refusal};
pub use rolls::{Finder, roll_item};
pub use shop::{Ware, appraisal_fee, cleansing_fee, price_of, sale_value, salvage_value, wares};
pub(crate) use shop::{stock_town, vouched_for};
pub use sources::drops_of;
pub(crate) use sources::{drop_from, stock_floor};
pub use worn::{
    add_worn, granted_skills, item_stats, item_traits, strength_percent, wielded, worn_traits,
};
pub use worth::{is_favoured, is_upgrade, worth};

use super::World;
use crate::{Belongings, Event, EventKind, ItemKind, Seat, Who, mix};

/// Runs what belongings do by themselves: hunger, the pause between supplies, and graves. The town
/// keeps every belt and belly full.
pub(crate) fn upkeep(world: &mut World) {
    for seat in Seat::all() {
        if world.state.hero(seat).is_standing() {
            let owned = &mut world.state.belongings[seat.index()];
            owned.busy_ticks = owned.busy_ticks.saturating_sub(1);
            hunger::digest(world, seat);
            graves::reclaim(world, seat);
            if world.state.is_in_town() {
                let owned = &mut world.state.belongings[seat.index()];
                owned.potions = Belongings::MOST_POTIONS;
                owned.food_ticks = Belongings::FULL_BELLY_TICKS;
            }
        }
    }
}

/// An event about a hero and a kind of item. `key` tells it from others about the same kind.
pub(super) fn item_event(
    world: &World,
    what: EventKind,
    seat: Seat,
    kind: ItemKind,
    key: u32,
) -> Event {
    let key = mix(kind.0.into(), key.into()) as u32;
    Event { row: kind.0, ..Event::new(what, Who::Hero(seat), key, world.state.hero(seat).pos) }
}
