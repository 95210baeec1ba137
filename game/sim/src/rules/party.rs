//! What befalls the party as a whole: the exit, a wipe, victory and a new run.

use super::{World, campaign, combat, creatures, hero_event, items, using};
use crate::math::percent_of;
use crate::{
    Event, EventKind, Fx, Onward, Progress, Seat, Stage, TICKS_PER_SECOND, TOWN_FLOOR, Vec3, Visit,
    Who, barred, cm,
};

/// How long the party has once someone uses the exit.
pub const COUNTDOWN_TICKS: u16 = 10 * TICKS_PER_SECOND;
/// How long a wiped party lies before it wakes in town.
pub const WIPE_TICKS: u16 = 5 * TICKS_PER_SECOND;
/// What the countdown drops to when everyone standing is at the exit.
const GATHERED_TICKS: u16 = 3 * TICKS_PER_SECOND;
const GATHER_RADIUS: Fx = cm(500);

/// Calls a wipe if nobody stands, and runs the countdowns.
pub(crate) fn judge(world: &mut World) {
    let state = &mut *world.state;
    let (anyone_plays, anyone_stands) = (state.party().count() > 0, state.standing().count() > 0);
    match state.run.stage() {
        Stage::Wiped if state.run.countdown_ticks > 1 => state.run.countdown_ticks -= 1,
        Stage::Wiped => wake_in_town(world),
        Stage::Leaving if anyone_stands => count_down(world),
        Stage::Exploring | Stage::Leaving if anyone_plays && !anyone_stands => wipe(world),
        _ => {}
    }
}

/// A hero uses the exit. One that is barred answers only a fresh press.
pub(super) fn use_exit(world: &mut World, seat: Seat, is_pressed: bool) {
    if barred(&world.setup.content, world.state, world.level).is_some() {
        if is_pressed {
            let hero = &mut world.state.heroes[seat.index()];
            hero.counts.uses = hero.counts.uses.wrapping_add(1);
            world.events.push(hero_event(EventKind::Barred, seat, hero, hero.counts.uses));
        }
    } else if world.level.onward == Onward::Amulet {
        win(world, seat);
    } else {
        world.state.run.enter(Stage::Leaving);
        // This tick's count takes off the extra one, and announces the first second.
        world.state.run.countdown_ticks = COUNTDOWN_TICKS + 1;
    }
}

fn count_down(world: &mut World) {
    let exit = world.level.exit;
    let gathered = world.state.standing().all(|(_, hero)| (hero.pos - exit).within(GATHER_RADIUS));
    let left = world.state.run.countdown_ticks.saturating_sub(1);
    let left = if gathered { left.min(GATHERED_TICKS) } else { left };
    world.state.run.countdown_ticks = left;
    if left == 0 {
        go_on(world);
    } else if left.is_multiple_of(TICKS_PER_SECOND) {
        let seconds = left / TICKS_PER_SECOND;
        let event = world.floor_event(EventKind::Countdown, seconds, exit);
        world.events.push(Event { amount: seconds.into(), ..event });
    }
}

/// Everyone comes along, and the downed arrive on their feet.
fn go_on(world: &mut World) {
    let rest_percent = world.setup.content.tier(world.state.tier(world.setup)).rest_percent;
    rest(world, rest_percent);
    let (next, progress) = (world.state.run.floor + 1, &mut world.state.progress);
    progress.deepest = progress.deepest.max(next.min(world.setup.last_floor()));
    match world.level.onward {
        Onward::Home => leave_for(world, TOWN_FLOOR, EventKind::Home),
        Onward::Deepest => leave_for(world, world.state.progress.deepest, EventKind::Descend),
        Onward::Down | Onward::Amulet => leave_for(world, next, EventKind::Descend),
    }
    world.state.tally.descents = world.state.tally.descents.wrapping_add(1);
}

fn rest(world: &mut World, percent: u8) {
    for (_, hero) in super::party_mut(&mut world.state.heroes) {
        let full = hero.max_health;
        if hero.is_downed() {
            using::stand_up(hero, full);
        } else {
            let mended = hero.health + percent_of(full, percent.into());
            hero.health = mended.min(full);
        }
    }
}

fn wipe(world: &mut World) {
    world.events.push(world.floor_event(EventKind::Wipe, 0, Vec3::ZERO));
    let state = &mut *world.state;
    state.run.enter(Stage::Wiped);
    state.run.countdown_ticks = WIPE_TICKS;
    state.tally.wipes = state.tally.wipes.saturating_add(1);
    state.progress.wipes = state.progress.wipes.saturating_add(1);
    items::bury(world);
}

fn wake_in_town(world: &mut World) {
    leave_for(world, TOWN_FLOOR, EventKind::Home);
    world.state.visit.follows_wipe = 1;
}

/// The Amulet's light ends all that could still do harm.
fn win(world: &mut World, seat: Seat) {
    let event = world.floor_event(EventKind::Victory, 0, world.level.exit);
    world.events.push(Event { by: Who::Hero(seat), ..event });
    world.state.run.enter(Stage::Won);
    world.state.tally.victories = world.state.tally.victories.saturating_add(1);
    end_fighting(world);
    campaign::disarm(world, world.level.exit, Fx::MAX);
    rest(world, 100);
}

/// After a victory, starts the next run in town with the same heroes. After a wipe, cuts the wait
/// short.
pub(super) fn start_new_run(world: &mut World) {
    match world.state.run.stage() {
        Stage::Wiped => wake_in_town(world),
        Stage::Won => {
            leave_for(world, TOWN_FLOOR, EventKind::NewRun);
            let run = &mut world.state.run;
            (run.number, run.keys, run.secrets) = (run.number.wrapping_add(1), 0, 0);
            world.state.progress = Progress { run: run.number, deepest: 1, ..Progress::default() };
            world.state.heroes.iter_mut().for_each(|hero| hero.kills = 0);
        }
        _ => {}
    }
}

/// Empties the floor and names the next, which the arrival phase fills.
fn leave_for(world: &mut World, floor: u16, why: EventKind) {
    let floor = floor.min(world.setup.last_floor());
    let event = world.floor_event(why, 0, world.level.exit);
    world.events.push(Event { amount: floor.into(), ..event });
    end_fighting(world);
    let state = &mut *world.state;
    (state.run.floor, state.visit) = (floor, Visit::default());
    state.run.enter(Stage::Arriving);
    state.drops.clear();
}

pub(super) fn end_fighting(world: &mut World) {
    world.state.monsters.clear();
    world.grid.clear();
    world.state.projectiles.clear();
    combat::leave_floor(&world.setup.content, world.state);
    creatures::leave_floor(world.state);
}
