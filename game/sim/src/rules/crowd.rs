//! Bodies keeping out of each other. Heroes pass through heroes, so friends never block a door.

use super::World;
use super::grid::Press;
use crate::level::without_motion_against;
use crate::list::List;
use crate::{
    ActionKind, Angle, Body, Cell, Fx, Hero, MAX_SPEED, Monster, SEATS, Seat, Vec2, Vec3, cm,
    cm_per_second, mix,
};

/// A monster is pushed once in so many ticks, and its momentum carries it in between.
const PUSH_TICKS: u32 = 4;
/// The share of an overlap that becomes speed.
const STIFFNESS: Fx = Fx::lit("0.16");
const HARDEST_PUSH: Fx = cm_per_second(420);
/// Monsters stay this far outside a hero's body, and so out of the camera.
const HERO_SPACE: Fx = cm(20);
/// A monster walks on at full stride while it is no further than this into those ahead of it.
const BRUSHING: Fx = cm(8);
/// This much further in, it stands still.
const JAMMED: Fx = Fx::lit("0.25");
const JAMS_PER_METRE: i32 = 4;
/// More monsters than this in a cell hold up those who would be in it after so many ticks.
const FULL_CELL: i32 = 8;
const LOOK_AHEAD_TICKS: Fx = Fx::const_from_int(20);
/// The parts of its stride that go ahead and aside when a monster goes round a jam.
const SWERVE: Vec2 = Vec2::new(Fx::lit("0.5"), Fx::lit("0.85"));

/// Pushes overlapping monsters apart, and stops heroes at monsters unless they roll.
pub(crate) fn keep_apart(world: &mut World) {
    world.grid.fill(&world.state.monsters, &world.setup.content);
    let heroes: List<_, SEATS> = world.state.standing().map(|(_, hero)| hero.pos).collect();
    world.take_turns(PUSH_TICKS, |world, row| jostle(world, row, &heroes));
    Seat::all().for_each(|seat| stop_hero(world, seat));
}

/// Pushes a monster out of its neighbours. One that is held up waits its turn, or the weight of a
/// horde would crush its front ranks into one point.
#[inline]
fn jostle(world: &mut World, row: usize, heroes: &[Vec3]) {
    let monster = world.state.monsters.get(row);
    if matches!(monster.action.kind(), ActionKind::Asleep | ActionKind::Strike | ActionKind::Dying)
    {
        return;
    }
    let body = monster.body(&world.setup.content);
    let Press { mut overlaps, ahead } = world.grid.press(row, body, monster.stride);
    let space = body.radius + Hero::RADIUS + HERO_SPACE;
    for hero in heroes {
        let away = body.pos.xy() - hero.xy();
        if away.within(space) && shares_storey(body, hero.z) {
            overlaps += overlap(away, space, monster.id.0);
        }
    }
    // Each axis is held by itself, which needs no square root.
    let hardest = Vec2::new(HARDEST_PUSH, HARDEST_PUSH);
    let push = (overlaps * STIFFNESS).clamped(Vec2::ZERO - hardest, hardest);
    // A body feels only a few in each cell, so a cell that is full stops it by itself.
    let onward = Cell::of(body.pos.xy() + monster.stride * LOOK_AHEAD_TICKS);
    let ahead = ahead + JAMMED / 4 * (world.grid.count_in(onward) - FULL_CELL).max(0);
    let is_walking = (monster.vel.z == Fx::ZERO) & (monster.is_thrown == 0);
    let held_up = if is_walking { (ahead - BRUSHING).clamp(Fx::ZERO, JAMMED) } else { Fx::ZERO };
    let way_round = (held_up > JAMMED / 2).then(|| way_round(world, &monster)).flatten();
    let (kept, left) = (world.state.monsters.get_mut(row), Fx::ONE - held_up * JAMS_PER_METRE);
    let vel = way_round.map_or(monster.vel.xy() * left, |_| monster.vel.xy());
    *kept.vel = (vel + push).with_z(monster.vel.z);
    *kept.stride = way_round.unwrap_or(monster.stride * left);
}

/// A stride turned aside into a cell that has room, which widens a stream where it would jam.
#[inline]
fn way_round(world: &World, monster: &Monster) -> Option<Vec2> {
    let stride = monster.stride;
    let (ahead, aside) = (stride * SWERVE.x, stride.rightward() * SWERVE.y);
    let crowding = |way: Vec2| {
        let pos = monster.pos + (way * LOOK_AHEAD_TICKS).with_z(Fx::ZERO);
        let (is_clear, _) = world.level.is_clear_walk(pos, Vec3::ZERO, Fx::ZERO);
        if is_clear { world.grid.count_in(Cell::of(pos.xy())) } else { i32::MAX }
    };
    let ways = [ahead + aside, ahead - aside].map(|way| (crowding(way), way));
    ways.into_iter().min_by_key(|way| way.0).filter(|way| way.0 < FULL_CELL).map(|way| way.1)
}

fn stop_hero(world: &mut World, seat: Seat) {
    let hero = world.state.hero(seat);
    if !hero.is_standing() || hero.action.is(ActionKind::Roll) {
        return;
    }
    let (centre, mut vel) = (hero.pos.xy(), hero.vel.xy());
    for row in world.monsters_near(centre, Hero::RADIUS) {
        let other = world.state.monsters.get(row).body(&world.setup.content);
        if shares_storey(other, hero.pos.z) {
            let out = overlap(centre - other.pos.xy(), Hero::RADIUS + other.radius, seat.0.into());
            vel = (without_motion_against(vel, out) + out * (STIFFNESS / 2)).capped(MAX_SPEED);
        }
    }
    world.state.heroes[seat.index()].vel = vel.with_z(hero.vel.z);
}

/// Whether feet at this height are neither over the body nor far below it.
#[inline]
fn shares_storey(body: Body, feet: Fx) -> bool {
    (body.pos.z - Hero::HEIGHT..body.pos.z + body.height).contains(&feet)
}

/// The step along `away` that would make it `clear` long. Two bodies on one point part in a
/// direction hashed from `name`.
#[inline]
pub(super) fn overlap(away: Vec2, clear: Fx, name: u32) -> Vec2 {
    // Within 7% of the true length, and much cheaper than a square root.
    let (x, y) = (away.x.abs(), away.y.abs());
    let length = (x.max(y) * 15 + x.min(y) * 7).to_bits() >> 4;
    if length < cm(1).to_bits() {
        return Angle(mix(name.into(), 0) as u16).direction() * clear;
    }
    away * Fx::from_bits((((clear.to_bits() - length).max(0) << 12) / length) << 4)
}
