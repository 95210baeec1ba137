//! The use button: helping a friend up, opening doors and taking the exit.

use super::roster::GRACE_TICKS;
use super::{World, hero_event, party};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Buttons, DoorState, Event, EventKind, Fx, Hero, Level, SEATS, Seat, Stage,
    State, Vec3, Who, cm,
};

const USE_REACH: Fx = cm(250);
const REVIVED_HEALTH_PERCENT: i32 = 40;

/// What holding "use" does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UseTarget {
    /// Helps this hero up.
    Revive(Seat),
    /// Opens the door at this place in [`Level::doors`].
    Door(u8),
    /// Starts the countdown.
    Exit,
}

/// What "use" would do for a hero: the nearest downed friend in reach, or else the exit, or else
/// the nearest shut door that the hero faces.
pub fn use_target(state: &State, level: &Level, seat: Seat) -> Option<UseTarget> {
    let hero = state.hero(seat);
    if !hero.is_standing() {
        return None;
    }
    let doors = state.doors.columns().open_ticks;
    let is_near = |pos: Vec3| (pos - hero.pos).within(USE_REACH);
    let is_at_hand = |pos: Vec3| is_near(pos) && level.sees(hero.eye(), pos.raised(cm(60)), doors);
    let fallen = state.party().filter(|(_, friend)| friend.is_downed() && is_at_hand(friend.pos));
    if let Some((friend, _)) = fallen.min_by_key(|(_, friend)| (friend.pos - hero.pos).squared()) {
        return Some(UseTarget::Revive(friend));
    }
    if state.run.stage() == Stage::Exploring && is_at_hand(level.exit) {
        return Some(UseTarget::Exit);
    }
    let is_ahead = |pos: Vec3| (pos - hero.pos).xy().dot(hero.yaw.direction()) > Fx::ZERO;
    let doors = level.doors.iter().zip(doors).zip(0..);
    doors
        .filter(|((door, open_ticks), _)| {
            **open_ticks == 0 && is_near(door.pos) && is_ahead(door.pos)
        })
        .min_by_key(|((door, _), _)| (door.pos - hero.pos).squared())
        .map(|(_, number)| UseTarget::Door(number))
}

/// Does what each hero who holds "use" is using.
pub(crate) fn use_things(world: &mut World) {
    let mut helpers = [None; SEATS];
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        let is_using = hero.held.has(Buttons::USE);
        let target = is_using.then(|| use_target(world.state, world.level, seat)).flatten();
        let action = &mut world.state.heroes[seat.index()].action;
        match (target, action.kind()) {
            (Some(UseTarget::Revive(friend)), ActionKind::Idle | ActionKind::Reviving) => {
                if action.is(ActionKind::Idle) {
                    *action = Action::new(ActionKind::Reviving, 0);
                }
                helpers[friend.index()].get_or_insert(seat);
            }
            (_, ActionKind::Reviving) => *action = Action::default(),
            (Some(UseTarget::Door(door)), _) => push_door(world, door),
            (Some(UseTarget::Exit), _) => party::start_countdown(world),
            _ => {}
        }
    }
    for (seat, helper) in Seat::all().zip(helpers) {
        let hero = &mut world.state.heroes[seat.index()];
        match helper {
            Some(helper) => help_up(world, seat, helper),
            None => hero.revive_ticks = hero.revive_ticks.saturating_sub(1),
        }
    }
}

fn help_up(world: &mut World, seat: Seat, helper: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    hero.revive_ticks = hero.revive_ticks.saturating_add(1);
    if hero.revive_ticks >= Hero::REVIVE_TICKS {
        stand_up(hero, world.setup.content.class(hero.class).health);
        let event = hero_event(EventKind::Revive, seat, hero, hero.counts.downs);
        world.events.push(Event { by: Who::Hero(helper), ..event });
    }
}

/// Puts a downed hero back on their feet, with part of `full` health.
pub(super) fn stand_up(hero: &mut Hero, full: i32) {
    hero.health = percent_of(full, REVIVED_HEALTH_PERCENT).max(1);
    (hero.action, hero.revive_ticks, hero.grace_ticks) = (Action::default(), 0, GRACE_TICKS);
}

/// Starts a shut door opening.
pub(super) fn push_door(world: &mut World, number: u8) {
    let row = usize::from(number);
    if world.state.doors.columns().open_ticks.get(row) == Some(&0) {
        world.state.doors.set(row, DoorState { open_ticks: 1 });
        let event = world.floor_event(EventKind::Door, number.into(), world.level.doors[row].pos);
        world.events.push(Event { row: number.into(), ..event });
    }
}

/// Opens each pushed door a little further.
pub(crate) fn swing_doors(world: &mut World) {
    for row in 0..world.state.doors.len() {
        world.state.doors.update(row, |door| {
            door.open_ticks += u8::from((1..DoorState::OPEN_TICKS).contains(&door.open_ticks));
        });
    }
}
