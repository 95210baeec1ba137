//! Traps: each waits, winds up, strikes and resets.

use crate::rules::{World, combat, siege};
use crate::{
    Event, EventKind, Fx, Hero, Monster, Spring, Trap, TrapPhase, TrapRow, Vec3, Who, cm, mix,
};

/// Feet this near the middle of a plate, on both axes, are on it.
const PLATE_REACH: Fx = cm(90);
/// Feet higher than this above a plate pass over it.
const PLATE_CLEARANCE: Fx = cm(25);
/// So many monsters are watched in one tick, in turn, so that a horde costs no more than a floor.
const MONSTERS_WATCHED: usize = 12;
/// A trap looks out from this height.
const SENSOR_HEIGHT: Fx = cm(60);

/// Runs every trap for a tick, and the tier's weather.
pub(crate) fn run_traps(world: &mut World) {
    for (trap, number) in world.level.traps.iter().zip(0..world.state.traps.len()) {
        let row = world.setup.content.trap(trap.kind);
        let mut state = world.state.traps.get(number);
        let turned = state.advance(row, || is_sprung(world, trap, row));
        world.state.traps.set(number, state);
        match turned {
            Some(TrapPhase::WindingUp) => {
                let event = trap_event(world, EventKind::TrapArm, number);
                world.events.push(Event { amount: row.windup_ticks.into(), ..event });
            }
            Some(TrapPhase::Resetting | TrapPhase::Spent) => {
                let event = trap_event(world, EventKind::TrapFire, number);
                world.events.push(event);
                let_off(world, trap, event.key);
            }
            _ => {}
        }
    }
    super::run_weather(world);
}

/// Breaks every trap near a place.
pub(crate) fn disarm(world: &mut World, pos: Vec3, radius: Fx) {
    for (trap, number) in world.level.traps.iter().zip(0..world.state.traps.len()) {
        if (trap.pos - pos).within(radius) {
            world.state.traps.update(number, |trap| trap.enter(TrapPhase::Spent));
        }
    }
    siege::disarm(world.state, pos, radius);
}

/// Does a trap's effects.
pub(crate) fn let_off(world: &mut World, trap: &Trap, key: u32) {
    let other = world.state.nearest_standing(trap.pos).map_or(Who::Nobody, Who::Hero);
    let source = super::dungeon(world, other, key, trap.pos, trap.facing.yaw());
    combat::perform(world, &source, world.setup.content.trap(trap.kind).effects);
}

fn is_sprung(world: &World, trap: &Trap, row: &TrapRow) -> bool {
    let (state, content) = (&*world.state, &world.setup.content);
    let is_caught = |feet| is_sprung_by(world, trap, row, feet);
    let places = state.monsters.columns().pos;
    let watched = if row.monsters_spring { places.len().min(MONSTERS_WATCHED) } else { 0 };
    let first = (state.frame as usize % (1 << 16) * watched).checked_rem(places.len()).unwrap_or(0);
    let rows = (first..places.len()).chain(0..first).take(watched);
    let mut monsters = rows.filter(|&at| is_caught(places[at])).map(|at| state.monsters.get(at));
    let is_abroad = |monster: Monster| {
        let is_airborne = row.spring == Spring::Plate && content.monster(monster.kind).flies();
        monster.is_alive() && !monster.is_asleep() && !is_airborne
    };
    row.spring == Spring::Clock || is_sprung_by_a_hero(world, trap, row) || monsters.any(is_abroad)
}

/// Whether a standing hero is where they set a trap off.
pub(crate) fn is_sprung_by_a_hero(world: &World, trap: &Trap, row: &TrapRow) -> bool {
    world.state.standing().any(|(_, hero)| is_sprung_by(world, trap, row, hero.pos))
}

#[inline]
fn is_sprung_by(world: &World, trap: &Trap, row: &TrapRow, feet: Vec3) -> bool {
    let offset = feet - trap.pos;
    let is_seen = || world.has_shot(trap.pos.raised(SENSOR_HEIGHT), feet.raised(Hero::HEIGHT / 2));
    match row.spring {
        Spring::Plate => {
            offset.x.abs().max(offset.y.abs()) <= PLATE_REACH && offset.z.abs() <= PLATE_CLEARANCE
        }
        Spring::Near(radius) => offset.within(radius) && is_seen(),
        Spring::Lane => trap.covers(row.menace, feet, Fx::ZERO) && is_seen(),
        Spring::Clock => true,
    }
}

fn trap_event(world: &World, kind: EventKind, number: usize) -> Event {
    let event = world.floor_event(kind, number as u16, world.level.traps[number].pos);
    let key = mix(event.key.into(), world.state.traps.get(number).springs.into()) as u32;
    Event { key, row: number as u16, ..event }
}
