//! Carrying out a player's orders about their belongings.

use super::knowledge::identify_all;
use super::plans::{Plan, Upshot};
use super::{item_event, learn};
use crate::math::percent_of;
use crate::rules::combat::{self, Source};
use crate::rules::{World, hero_event, loot};
use crate::{
    Action, ActionKind, Event, EventKind, Hero, Item, ItemKind, ItemOrder, Moment, Seat, Sort, Who,
    mix, raised,
};

/// The share of full health that a potion from the belt gives back.
pub const BELT_POTION_PERCENT: i32 = 50;
const DRINK_TICKS: u16 = 30;

pub(crate) fn obey(world: &mut World, seat: Seat, order: ItemOrder) {
    let Plan { owned, friends, upshot, .. } =
        match Plan::of(world.setup, world.state, world.level, seat, order) {
            Ok(plan) => plan,
            Err(denial) => return report(world, EventKind::Deny, seat, ItemKind(0), denial as i32),
        };
    world.state.belongings[seat.index()] = owned;
    match upshot {
        Upshot::None => {}
        Upshot::Consume(item) => consume(world, seat, item),
        Upshot::Equip(item) => report(world, EventKind::Equip, seat, item.kind, 0),
        Upshot::Discard(item) => {
            loot::let_fall(world, seat, item, order_key(world, seat));
            report(world, EventKind::Discard, seat, item.kind, item.count.into());
        }
        Upshot::Trade(friend, item, gold) => {
            let friend = Seat(friend.index() as u8);
            world.state.belongings[friend.index()] = friends;
            let key = order_key(world, seat);
            let event = item_event(world, EventKind::Trade, friend, item.kind, key);
            world.events.push(Event { by: Who::Hero(seat), amount: gold as i32, ..event });
        }
        Upshot::Buy(ware) => {
            world.state.market.sold[seat.index()] |= 1 << ware.place;
            learn(world, seat, ware.item.kind);
            report(world, EventKind::Barter, seat, ware.item.kind, ware.price as i32);
        }
        Upshot::Sell(item, gold) => {
            report(world, EventKind::Barter, seat, item.kind, -(gold as i32));
        }
        Upshot::Appraise(fee) => {
            identify_all(world, seat);
            report(world, EventKind::Hire, seat, ItemKind(0), fee as i32);
        }
        Upshot::Cleanse(fee) => report(world, EventKind::Hire, seat, ItemKind(1), fee as i32),
    }
}

/// Drinks from the belt. It works at once and whatever else the hero is doing, so that no press is
/// lost.
pub(crate) fn drink(world: &mut World, seat: Seat) {
    let (hero, owned) =
        (&mut world.state.heroes[seat.index()], &mut world.state.belongings[seat.index()]);
    if hero.is_downed() || owned.potions == 0 {
        return;
    }
    owned.potions -= 1;
    let healing = raised(percent_of(hero.max_health, BELT_POTION_PERCENT), hero.stats.healing);
    let amount = healing.min(hero.max_health - hero.health).max(0);
    (hero.health, hero.stamina) = (hero.health + amount, Hero::MAX_STAMINA);
    hero.counts.drinks = hero.counts.drinks.wrapping_add(1);
    let event = hero_event(EventKind::Drink, seat, hero, hero.counts.drinks);
    world.events.push(Event { amount, ..event });
    swallow(world, seat);
}

fn consume(world: &mut World, seat: Seat, item: Item) {
    let content = &world.setup.content;
    let row = content.item(item.kind);
    report(world, EventKind::Consume, seat, item.kind, 1);
    learn(world, seat, item.kind);
    let key = order_key(world, seat);
    let source = Source { key, ..Source::of(world, Who::Hero(seat)) };
    combat::perform(world, &source, row.effects);
    if let Some(omen) = item.omen() {
        combat::perform(world, &Source { key: !key, ..source }, content.affix(omen).effects);
    }
    if row.sort == Sort::Potion {
        swallow(world, seat);
    }
}

fn swallow(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    if hero.action.is(ActionKind::Idle) {
        hero.action = Action::new(ActionKind::Drink, DRINK_TICKS);
    }
    combat::notify(world, Moment::Drink, Who::Hero(seat), Who::Nobody);
}

/// Names a hero's latest order in its events.
fn order_key(world: &World, seat: Seat) -> u32 {
    mix(seat.0.into(), world.state.hero(seat).sequence.into()) as u32
}

/// Reports what came of a hero's latest order.
fn report(world: &mut World, what: EventKind, seat: Seat, kind: ItemKind, amount: i32) {
    let event = item_event(world, what, seat, kind, order_key(world, seat));
    world.events.push(Event { amount, ..event });
}
