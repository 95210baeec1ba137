//! Orders that take effect exactly once.

use super::heroes::heal;
use super::{World, hero_event, party};
use crate::math::percent_of;
use crate::{Action, ActionKind, Command, Event, EventKind, Hero, Seat};

const POTION_PERCENT: i32 = 50;
const DRINK_TICKS: u16 = 30;

/// Carries out each command whose number is new. An absent input leaves the number as it was.
pub(crate) fn obey(world: &mut World) {
    for (seat, input) in Seat::all().zip(world.inputs) {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_playing() || input.present == 0 || hero.sequence == input.sequence {
            continue;
        }
        hero.sequence = input.sequence;
        match input.command() {
            Command::None => {}
            Command::Drink => drink(world, seat),
            Command::NewRun => party::start_new_run(world),
        }
    }
}

/// A potion works at once and whatever else the hero is doing, so that no press is lost.
fn drink(world: &mut World, seat: Seat) {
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
