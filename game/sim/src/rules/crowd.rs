//! Bodies keeping out of each other. Heroes pass through heroes, so friends never block a door.

use super::World;
use super::grid::Press;
use crate::level::without_motion_against;
use crate::{
    ActionKind, Angle, Body, Fx, Hero, MAX_SPEED, SEATS, Seat, Vec2, Vec3, cm, cm_per_second, mix,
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

/// Pushes overlapping monsters apart, and stops heroes at monsters unless they roll.
pub(crate) fn keep_apart(world: &mut World) {
    world.grid.fill(&world.state.monsters, &world.setup.content);
    let (mut heroes, mut count) = ([Vec3::ZERO; SEATS], 0);
    for (_, hero) in world.state.standing() {
        (heroes[count], count) = (hero.pos, count + 1);
    }
    world.take_turns(PUSH_TICKS, |world, row| jostle(world, row, &heroes[..count]));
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
    let is_walking = (monster.vel.z == Fx::ZERO) & (monster.is_thrown == 0);
    let held_up = if is_walking { (ahead - BRUSHING).clamp(Fx::ZERO, JAMMED) } else { Fx::ZERO };
    let kept = world.state.monsters.get_mut(row);
    *kept.vel += push.with_z(Fx::ZERO);
    *kept.stride = monster.stride * (Fx::ONE - held_up * JAMS_PER_METRE);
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
