//! What befalls the party as a whole: the exit's countdown, a wipe and a new run.

use super::heroes::heal;
use super::{World, combat, party_mut, using};
use crate::math::percent_of;
use crate::{Event, EventKind, Fx, LAST_FLOOR, Presence, Stage, TICKS_PER_SECOND, Vec3, cm};

/// How long the party has once someone uses the exit.
pub const COUNTDOWN_TICKS: u16 = 10 * TICKS_PER_SECOND;
/// What the countdown drops to when everyone standing is at the exit.
const GATHERED_TICKS: u16 = 3 * TICKS_PER_SECOND;
const GATHER_RADIUS: Fx = cm(500);
/// The health that the stairs give back.
const REST_PERCENT: i32 = 25;

/// Ends the run if nobody stands, and otherwise runs the countdown.
pub(crate) fn judge(world: &mut World) {
    let state = &*world.state;
    let stage = state.run.stage();
    if matches!(stage, Stage::Wiped | Stage::Arriving) {
        return;
    }
    let (anyone_plays, anyone_stands) = (state.party().count() > 0, state.standing().count() > 0);
    if anyone_stands && stage == Stage::Leaving {
        count_down(world);
    } else if anyone_plays && !anyone_stands {
        world.events.push(world.floor_event(EventKind::Wipe, 0, Vec3::ZERO));
        world.state.run.enter(Stage::Wiped);
    }
}

pub(super) fn start_countdown(world: &mut World) {
    world.state.run.enter(Stage::Leaving);
    // This tick's count takes off the extra one, and announces the first second.
    world.state.run.countdown_ticks = COUNTDOWN_TICKS + 1;
}

fn count_down(world: &mut World) {
    let exit = world.level.exit;
    let gathered = world.state.standing().all(|(_, hero)| (hero.pos - exit).within(GATHER_RADIUS));
    let left = world.state.run.countdown_ticks.saturating_sub(1);
    let left = if gathered { left.min(GATHERED_TICKS) } else { left };
    world.state.run.countdown_ticks = left;
    if left == 0 {
        descend(world);
    } else if left.is_multiple_of(TICKS_PER_SECOND) {
        let seconds = left / TICKS_PER_SECOND;
        let event = world.floor_event(EventKind::Countdown, seconds, exit);
        world.events.push(Event { amount: seconds.into(), ..event });
    }
}

/// Everyone comes along, and the downed arrive on their feet.
fn descend(world: &mut World) {
    for (_, hero) in party_mut(&mut world.state.heroes) {
        let full = world.setup.content.class(hero.class).health;
        if hero.is_downed() {
            using::stand_up(hero, full);
        } else {
            heal(hero, percent_of(full, REST_PERCENT), full);
        }
    }
    let floor = world.state.run.floor.saturating_add(1);
    leave_for(world, floor, EventKind::Descend);
    world.state.tally.descents = world.state.tally.descents.wrapping_add(1);
}

/// Starts again with new heroes in a new dungeon, if the party is wiped out.
pub(super) fn start_new_run(world: &mut World) {
    if world.state.run.stage() != Stage::Wiped {
        return;
    }
    for seat in crate::Seat::all() {
        if world.state.hero(seat).presence() != Presence::Empty {
            combat::renew(&world.setup.content, world.state, seat);
        }
    }
    leave_for(world, world.setup.options.first_floor, EventKind::NewRun);
    (world.state.run.keys, world.state.run.secrets) = (0, 0);
    world.state.run.number = world.state.run.number.wrapping_add(1);
}

/// Empties the floor and names the next, which the arrival phase fills.
fn leave_for(world: &mut World, floor: u16, why: EventKind) {
    let floor = floor.clamp(1, LAST_FLOOR);
    let event = world.floor_event(why, 0, world.level.exit);
    world.events.push(Event { amount: floor.into(), ..event });
    let state = &mut *world.state;
    state.run.floor = floor;
    state.run.enter(Stage::Arriving);
    state.monsters.clear();
    state.projectiles.clear();
    state.drops.clear();
    state.heroes.iter_mut().for_each(|hero| hero.might_percent = 0);
}
