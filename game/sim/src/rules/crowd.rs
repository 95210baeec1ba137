//! Bodies keeping out of each other. Heroes pass through heroes, so friends never block a door.

use super::grid::NEIGHBOURS_PER_CELL;
use super::{World, party_mut};
use crate::level::without_motion_against;
use crate::{ActionKind, Angle, Body, Fx, Hero, MAX_SPEED, Vec2, cm, cm_per_second, mix};

/// A monster is pushed once in so many ticks, and its momentum carries it in between.
const PUSH_TICKS: u32 = 4;
/// The share of an overlap that becomes speed.
const STIFFNESS: Fx = Fx::lit("0.16");
const HARDEST_PUSH: Fx = cm_per_second(420);
/// Monsters stay this far outside a hero's body, and so out of the camera.
const HERO_SPACE: Fx = cm(20);

/// Pushes overlapping monsters apart, and stops heroes at monsters unless they roll.
pub(crate) fn keep_apart(world: &mut World) {
    world.grid.fill(&world.state.monsters, &world.setup.content, world.level);
    world.take_turns(PUSH_TICKS, |world, row| {
        let doing = world.state.monsters.columns().action[row].kind();
        if !matches!(doing, ActionKind::Asleep | ActionKind::Strike | ActionKind::Dying) {
            let push = push_on_monster(world, row).with_z(Fx::ZERO);
            *world.state.monsters.motion_mut(row).1 += push;
        }
    });
    stop_heroes(world);
}

#[inline]
fn push_on_monster(world: &World, row: usize) -> Vec2 {
    let monster = world.state.monsters.get(row);
    let body = monster.body(&world.setup.content);
    let centre = body.pos.xy();
    let mut overlaps = world.grid.overlaps(world.level, row, body);
    let space = body.radius + Hero::RADIUS + HERO_SPACE;
    for (_, hero) in world.state.standing() {
        let away = centre - hero.pos.xy();
        if away.within(space) && shares_storey(body, hero.pos.z) {
            overlaps += overlap(away, space, monster.id.0);
        }
    }
    // Each axis is held by itself, which needs no square root.
    let hardest = Vec2::new(HARDEST_PUSH, HARDEST_PUSH);
    (overlaps * STIFFNESS).clamped(Vec2::ZERO - hardest, hardest)
}

fn stop_heroes(world: &mut World) {
    let (monsters, content) = (&world.state.monsters, &world.setup.content);
    for (seat, hero) in party_mut(&mut world.state.heroes) {
        if matches!(hero.action.kind(), ActionKind::Roll | ActionKind::Downed) {
            continue;
        }
        let (centre, mut vel) = (hero.pos.xy(), hero.vel.xy());
        world.grid.touching(world.level, centre, Hero::RADIUS, NEIGHBOURS_PER_CELL, |row| {
            let other = monsters.get(row).body(content);
            let (away, clear) = (centre - other.pos.xy(), Hero::RADIUS + other.radius);
            if away.within(clear) && shares_storey(other, hero.pos.z) {
                let out = overlap(away, clear, seat.0.into());
                vel = without_motion_against(vel, out) + out * (STIFFNESS / 2);
            }
        });
        hero.vel = vel.capped(MAX_SPEED).with_z(hero.vel.z);
    }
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
