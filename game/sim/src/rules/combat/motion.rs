//! Moving a body against its will, or faster than it walks.

use super::{Source, body_of, event_about, hero_behind, is_up, stats_of};
use crate::math::percent_of;
use crate::rules::heroes::LEDGE_GRACE_TICKS;
use crate::rules::{World, waking};
use crate::{
    Action, ActionKind, Ailment, Angle, Blocks, Body, Event, EventKind, Footing, Fx, HURT_TICKS,
    MAX_SPEED, Surface, Vec2, Vec3, Who, cm, cm_per_second,
};

/// How fast a hero dashes.
pub(crate) const DASH_SPEED: Fx = cm_per_second(2_000);
/// A creature that is given a speed coasts for about this many ticks' worth of it.
const COASTING_TICKS: i32 = 6;
/// A blink is tried in steps this long.
const BLINK_STEP: Fx = cm(40);
/// How far ahead of whoever drags it a body ends up, beyond its own radius.
const DRAGGED_TO: Fx = cm(120);

/// Throws someone along the ground, as far as their weight and steadiness allow.
pub(crate) fn throw(world: &mut World, who: Who, push: Vec2) {
    if push != Vec2::ZERO {
        let share = Fx::from_num(give_percent(world, who)) / 100;
        change_velocity(world, who, |vel| vel + (push * share).with_z(Fx::ZERO));
    }
}

pub(super) fn push(world: &mut World, source: &Source, who: Who, speed: Fx) {
    let Some(body) = body_of(world, who) else { return };
    rouse(world, source, who);
    let away = (body.pos - source.pos).xy();
    // A pull does not carry anyone past the middle.
    let speed = speed.max(-away.length() / COASTING_TICKS);
    throw(world, who, away.with_length(speed));
    if let Who::Hero(seat) = who {
        // Otherwise the hero's feet would stop the push within a tick or two.
        world.state.heroes[seat.index()].skid_ticks = HURT_TICKS / 2;
    }
}

pub(super) fn toss(world: &mut World, source: &Source, who: Who, speed: Fx) {
    let flies = |kind| world.setup.content.monster(kind).flies();
    if !is_up(world.state, who) || world.state.creature(who).is_some_and(|it| flies(it.kind)) {
        return;
    }
    rouse(world, source, who);
    let percent = if who == source.who { 100 } else { give_percent(world, who).min(100) };
    let rise = Fx::from_bits(percent_of(speed.to_bits(), percent));
    if rise > Fx::ZERO {
        change_velocity(world, who, |vel| vel.xy().with_z(vel.z.max(rise)));
        if let Who::Hero(seat) = who {
            world.state.heroes[seat.index()].air_ticks = LEDGE_GRACE_TICKS + 1;
        }
    }
}

pub(super) fn dash(world: &mut World, who: Who, length: Fx) {
    let Some(yaw) = heading(world, who, length) else { return };
    if let Who::Hero(seat) = who {
        let hero = &mut world.state.heroes[seat.index()];
        let ticks = (length.abs() / DASH_SPEED).round().to_num::<u16>().max(1);
        (hero.action, hero.roll_yaw) = (Action::new(ActionKind::Dash, ticks), yaw);
        hero.thrown = Vec2::ZERO;
    } else {
        let burst = yaw.direction() * (length.abs() / COASTING_TICKS);
        change_velocity(world, who, |vel| burst.with_z(vel.z));
    }
}

pub(super) fn blink(world: &mut World, source: &Source, who: Who, length: Fx) {
    if let Some((yaw, body)) = heading(world, who, length).zip(body_of(world, who)) {
        let spot = furthest_footing(world, body, yaw, length.abs());
        relocate(world, source, who, spot);
    }
}

pub(super) fn swap(world: &mut World, source: &Source, who: Who) {
    let Some((mine, theirs)) = body_of(world, source.who).zip(body_of(world, who)) else { return };
    let (here, there) = (world.level.grounded(mine.pos), world.level.grounded(theirs.pos));
    if can_be_fetched(world, who, theirs, mine)
        && fits(world, mine, there)
        && fits(world, theirs, here)
    {
        rouse(world, source, who);
        relocate(world, source, who, here);
        relocate(world, source, source.who, there);
    }
}

pub(super) fn drag(world: &mut World, source: &Source, who: Who) {
    let Some((mine, theirs)) = body_of(world, source.who).zip(body_of(world, who)) else { return };
    let toward = Angle::of((theirs.pos - mine.pos).xy());
    let spot = furthest_footing(world, mine, toward, DRAGGED_TO + theirs.radius);
    if can_be_fetched(world, who, theirs, mine) && fits(world, theirs, spot) {
        rouse(world, source, who);
        relocate(world, source, who, spot);
    }
}

/// Wakes a sleeping monster that something is done to, and its pack with it.
pub(crate) fn rouse(world: &mut World, source: &Source, who: Who) {
    if let Who::Monster(id) = who
        && let Some(row) = world.state.monsters.row_of(id)
    {
        let target = world.state.monsters.columns().target[row];
        waking::startle(world, row, hero_behind(world.state, source.who).unwrap_or(target));
    }
}

/// How much of a throw moves someone.
fn give_percent(world: &World, who: Who) -> i32 {
    let content = &world.setup.content;
    let ailments = world.state.conditions.ailments(content, who);
    let by_weight = match world.state.creature(who) {
        _ if ailments.has(Ailment::Unstoppable) || ailments.has(Ailment::Rooted) => 0,
        Some(creature) if creature.action.is(ActionKind::Strike) => 0,
        Some(creature) => content.monster(creature.kind).knockback_percent.into(),
        None => 100,
    };
    let steadiness = stats_of(world.setup, world.state, who).steadiness.clamp(-100, 100);
    percent_of(by_weight, 100 - i32::from(steadiness))
}

/// Nothing too heavy to throw is fetched, and nothing through bars, which might shut someone in.
fn can_be_fetched(world: &World, who: Who, theirs: Body, mine: Body) -> bool {
    let is_boss = world.state.creature(who).is_some_and(|it| it.is_boss(&world.setup.content));
    is_up(world.state, who)
        && !is_boss
        && give_percent(world, who) > 0
        && world.level.touches(mine.chest(), theirs.chest(), &world.state.fixtures)
}

fn fits(world: &World, body: Body, pos: Vec3) -> bool {
    let span = world.level.span_under(pos).map(|id| world.level.span(id));
    span.is_some_and(|span| span.surface != Surface::Lava && span.ceiling - pos.z >= body.height)
        && !world.level.is_in_a_solid(Body { pos, ..body })
}

/// Which way someone who is free to move would go, forward or backward.
fn heading(world: &World, who: Who, length: Fx) -> Option<Angle> {
    let is_rooted = world.state.conditions.ailments(&world.setup.content, who).has(Ailment::Rooted);
    let facing = match who {
        Who::Hero(seat) => world.state.hero(seat).yaw,
        _ => world.state.creature(who)?.facing,
    };
    let yaw = if length < Fx::ZERO { facing + Angle::HALF } else { facing };
    (is_up(world.state, who) && !is_rooted).then_some(yaw)
}

/// The last safe ground along a line. The body is slid there, so it crosses gaps and lava but
/// passes nothing that would stop a walk.
fn furthest_footing(world: &World, mut body: Body, yaw: Angle, length: Fx) -> Vec3 {
    let mut safe = body.pos;
    for _ in 0..(length / BLINK_STEP).round().to_num::<u32>() {
        let mut stride = yaw.step(BLINK_STEP);
        let contact =
            world.level.slide(&mut body, &mut stride, Blocks::WALK, &world.state.fixtures);
        let is_over_safety = || world.level.is_safe_step(body.pos, Vec2::ZERO);
        match contact.footing {
            Footing::On(Surface::Dry | Surface::Water) => safe = body.pos,
            Footing::Air if is_over_safety() => safe = body.pos,
            _ => {}
        }
    }
    safe
}

fn relocate(world: &mut World, source: &Source, who: Who, pos: Vec3) {
    let event = event_about(world.state, EventKind::Blink, who, source.key);
    world.events.push(Event { pos, from: event.pos, ..event });
    if let Who::Hero(seat) = who {
        let hero = &mut world.state.heroes[seat.index()];
        (hero.pos, hero.thrown) = (pos, Vec2::ZERO);
    } else {
        world
            .state
            .update_creature(who, |creature| (creature.pos, creature.vel) = (pos, Vec3::ZERO));
        world.note_jump(who);
    }
}

fn change_velocity(world: &mut World, who: Who, change: impl FnOnce(Vec3) -> Vec3) {
    let apply = |vel: &mut Vec3| *vel = change(*vel).capped(MAX_SPEED);
    match who {
        Who::Hero(seat) => apply(&mut world.state.heroes[seat.index()].vel),
        _ => _ = world.state.update_creature(who, |creature| apply(&mut creature.vel)),
    }
}
