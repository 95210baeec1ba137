//! What heroes do with what they own, and how they come by it.

use super::combat::Source;
use super::floors::{random_point, random_span};
use super::heroes::heal;
use super::{World, hero_event};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Belongings, CELL, ClassKind, Content, DropKind, Event, EventKind, Hero,
    ItemDeed, ItemOrder, Level, Loot, Role, Seat, Setup, State, Who,
};

const POTION_PERCENT: i32 = 50;
const DRINK_TICKS: u16 = 30;

/// Does a deed to one target of an effect.
pub(crate) fn perform(_: &mut World, _: &Source, _: Who, _: ItemDeed) {}

pub(crate) fn obey(_: &mut World, _: Seat, _: ItemOrder) {}

/// Runs hunger, and whatever else belongings do by themselves.
pub(crate) fn upkeep(_: &mut World) {}

/// What a new hero of a class owns, at a depth.
pub fn outfit(_: &Content, _: ClassKind, _depth: u16) -> Belongings {
    Belongings::default()
}

/// Leaves each hero's pack and half their gold where they fell.
pub(crate) fn bury(_: &mut World) {}

/// Fills the town's shop.
pub(crate) fn stock_town(_: &Setup, _: &mut State, _: &Level) {}

/// Leaves loot in a floor's rooms.
pub(crate) fn stock_floor(setup: &Setup, state: &mut State, level: &Level) {
    for (_, room) in level.rooms.iter().zip(0..).filter(|(room, _)| room.role != Role::Start) {
        scatter_loot(setup, state, level, room);
    }
}

fn scatter_loot(setup: &Setup, state: &mut State, level: &Level, room: u8) {
    for (kind, row) in (0..).map(DropKind).zip(&setup.content.drops) {
        if state.rng.chance(row.room_percent.into())
            && let Some(span) = random_span(&mut state.rng, level, room)
        {
            let (id, pos) =
                (state.rng.bits() as u32, random_point(&mut state.rng, level, span, CELL / 4));
            if state.drops.spawn(Loot { id, pos, kind, settle_ticks: 0 }).is_none() {
                return;
            }
        }
    }
}

/// A potion works at once and whatever else the hero is doing, so that no press is lost.
pub(crate) fn drink(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    if hero.is_downed() || hero.potions == 0 {
        return;
    }
    let full = world.setup.content.class(hero.class).health;
    let amount = heal(hero, percent_of(full, POTION_PERCENT), full);
    (hero.potions, hero.stamina) = (hero.potions - 1, Hero::MAX_STAMINA);
    hero.counts.drinks = hero.counts.drinks.wrapping_add(1);
    if hero.action.is(ActionKind::Idle) {
        hero.action = Action::new(ActionKind::Drink, DRINK_TICKS);
    }
    let event = hero_event(EventKind::Drink, seat, hero, hero.counts.drinks);
    world.events.push(Event { amount, ..event });
}
