//! The fed regain health with time, and the hungry do not.

use crate::math::percent_of;
use crate::rules::{World, hero_event};
use crate::{Belongings, EventKind, Seat, mix};

/// A fed hero mends once in so many ticks.
pub const MEND_TICKS: u32 = 120;
/// The share of full health that each mending gives.
pub const MEND_PERCENT: i32 = 1;

/// Runs a standing hero's stomach for a tick.
pub(super) fn digest(world: &mut World, seat: Seat) {
    let state = &mut *world.state;
    if !state.belongings[seat.index()].is_fed() {
        return;
    }
    if state.frame.is_multiple_of(MEND_TICKS) {
        let hero = &mut state.heroes[seat.index()];
        let mended = hero.health + percent_of(hero.max_health, MEND_PERCENT).max(1);
        hero.health = mended.min(hero.max_health);
    }
    feed(world, seat, -1);
}

/// Keeps a hero fed for so many ticks more, or fewer.
pub(super) fn feed(world: &mut World, seat: Seat, ticks: i32) {
    let owned = &mut world.state.belongings[seat.index()];
    let was_fed = owned.is_fed();
    owned.food_ticks =
        owned.food_ticks.saturating_add_signed(ticks).min(Belongings::FULL_BELLY_TICKS);
    if was_fed && !owned.is_fed() {
        // Only a meal, which takes an order, or the town comes between one hunger and the next.
        let hero = world.state.hero(seat);
        let key = mix(hero.sequence.into(), world.state.tally.descents.into()) as u32;
        world.events.push(hero_event(EventKind::Hunger, seat, hero, key));
    }
}
