//! Heroes, allies and monsters, as far as a fight treats them alike.

use super::{raised, stats_of};
use crate::rules::{World, hero_event, monster_event};
use crate::{Body, Event, EventKind, Seat, State, Vec3, Who};

/// Someone's body, even if they are downed or dying.
pub(crate) fn body_of(world: &World, who: Who) -> Option<Body> {
    match who {
        Who::Hero(seat) => {
            Some(world.state.hero(seat)).filter(|it| it.is_playing()).map(|it| it.body())
        }
        _ => world.state.creature(who).map(|creature| creature.body(&world.setup.content)),
    }
}

/// Someone's health and full health. The first is zero for the downed, the dead and the absent.
pub(crate) fn health_of(state: &State, who: Who) -> (i32, i32) {
    match who {
        Who::Hero(seat) if state.hero(seat).is_standing() => {
            (state.hero(seat).health, state.hero(seat).max_health)
        }
        _ => state.creature(who).map_or((0, 1), |creature| (creature.health, creature.max_health)),
    }
}

pub(crate) fn is_up(state: &State, who: Who) -> bool {
    health_of(state, who).0 > 0
}

pub(crate) fn set_health(state: &mut State, who: Who, health: i32) {
    match who {
        Who::Hero(seat) => state.heroes[seat.index()].health = health,
        _ => _ = state.update_creature(who, |creature| creature.health = health),
    }
}

/// Gives health to someone who is up, as far as their stats and their wounds allow. Returns how much.
pub(crate) fn heal(world: &mut World, who: Who, amount: i32, key: u32) -> i32 {
    let (health, full) = health_of(world.state, who);
    let offered = raised(amount, stats_of(world.setup, world.state, who).healing);
    let gained = offered.min(full.saturating_sub(health));
    if health <= 0 || gained <= 0 {
        return 0;
    }
    set_health(world.state, who, health + gained);
    world
        .events
        .push(Event { amount: gained, ..event_about(world.state, EventKind::Heal, who, key) });
    gained
}

/// An event about anyone, at their feet.
pub(crate) fn event_about(state: &State, kind: EventKind, who: Who, key: u32) -> Event {
    match (who, state.creature(who)) {
        (Who::Hero(seat), _) => hero_event(kind, seat, state.hero(seat), key),
        (_, Some(creature)) => Event { who, ..monster_event(kind, &creature, key) },
        (_, None) => Event::new(kind, who, key, Vec3::ZERO),
    }
}

/// The hero who answers for someone: themselves, or an ally's master.
pub(crate) fn hero_behind(state: &State, who: Who) -> Option<Seat> {
    match who {
        Who::Hero(seat) => Some(seat),
        Who::Ally(id) => state.allies.master_of(id),
        Who::Monster(_) | Who::Nobody => None,
    }
}
