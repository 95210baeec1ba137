//! What monsters decide: when to wake, whom to chase, which way to go and when to attack.
//!
//! Each monster thinks once in [`THINK_TICKS`], on a tick set by its handle, and keeps to its
//! stride in between.

use super::attacks::SWING_HEIGHT;
use super::{World, monster_event};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, Blocks, Body, Event, EventKind, Fx, Hero, Monster, MonsterRow, Move,
    STEP_HEIGHT, Seat, Shape, State, Vec2, Vec3, cm, cm_per_second, mix,
};

const THINK_TICKS: u32 = 8;
/// A monster that stops goes on for about this many ticks' worth of its stride.
const COASTING_TICKS: u32 = 6;
const WAKING_TICKS: u16 = 24;
/// How far a monster's cry carries when it wakes.
const CRY_NOISE: Fx = cm(700);
/// Noise this near is heard round corners and through doors, on the same storey.
const EARSHOT: Fx = cm(350);
/// An ear further than this above or below a noise is on another storey.
const STOREY: Fx = cm(180);
/// A height between a monster and a hero counts as this many times as far as a length.
const CLIMB_WEIGHT: i32 = 3;
const FLYING_CLIMB: Fx = cm_per_second(350);
const HEALTH_PERCENT_PER_EXTRA_HERO: i32 = 60;
/// The hero it is already after counts as this much of the distance away.
const LOYALTY: Fx = Fx::lit("0.67");
/// It starts a wind-up only when it faces its target this well.
const FACING_TOLERANCE: Angle = Angle::degrees(50);

/// Lets each monster whose turn it is look, or choose what to do.
pub(crate) fn think(world: &mut World) {
    let frame = world.state.frame;
    world.routes.observe(world.level, &world.state.fixtures);
    world.take_turns(THINK_TICKS, |world, row| {
        let columns = world.state.monsters.columns();
        let turn = frame.wrapping_add(columns.id[row].0);
        match columns.action[row].kind() {
            ActionKind::Asleep if turn.is_multiple_of(2 * THINK_TICKS) => keep_watch(world, row),
            ActionKind::Idle => {
                let mut monster = world.state.monsters.get(row);
                decide(world, &mut monster);
                world.state.monsters.set(row, monster);
            }
            _ => {}
        }
    });
}

fn keep_watch(world: &mut World, row: usize) {
    let (monster, content) = (world.state.monsters.get(row), &world.setup.content);
    let (eye, sight) = (monster.body(content).chest(), content.monster(monster.kind).sight);
    let mut near = world.state.standing().filter(|(_, hero)| (hero.pos - eye).within(sight));
    let seen = near.find(|(_, hero)| world.sees(eye, hero.eye())).map(|(seat, _)| seat);
    drop(near);
    if let Some(seat) = seen {
        make_noise(world, eye, CRY_NOISE, seat);
    }
}

/// Wakes the sleepers who hear a noise, and sets them on the hero who caused it.
pub(super) fn make_noise(world: &mut World, source: Vec3, carry: Fx, culprit: Seat) {
    for row in 0..world.state.monsters.len() {
        let monster = world.state.monsters.get(row);
        if !monster.is_asleep() || !(monster.pos - source).within(carry) {
            continue;
        }
        let ear = monster.body(&world.setup.content).chest();
        let is_near = (ear - source).within(EARSHOT) && (ear.z - source.z).abs() < STOREY;
        if is_near || world.sees(source, ear) {
            wake(world, row, culprit);
        }
    }
}

/// Wakes every sleeper near a noise that no wall stops.
pub(super) fn raise_alarm(world: &mut World, source: Vec3, carry: Fx, culprit: Seat) {
    for row in 0..world.state.monsters.len() {
        let monster = world.state.monsters.get(row);
        if monster.is_asleep() && (monster.pos - source).within(carry) {
            wake(world, row, culprit);
        }
    }
}

/// Wakes a sleeper that has been hit, and its pack with it.
pub(super) fn startle(world: &mut World, row: usize, culprit: Seat) {
    let monster = world.state.monsters.get(row);
    if monster.is_asleep() {
        make_noise(world, monster.body(&world.setup.content).chest(), CRY_NOISE, culprit);
    }
}

/// Health is scaled here, not at spawning, so that it suits whoever is playing at the time.
fn wake(world: &mut World, row: usize, target: Seat) {
    let extra_heroes = world.state.party().count().saturating_sub(1) as i32;
    let party_percent = 100 + HEALTH_PERCENT_PER_EXTRA_HERO * extra_heroes;
    let quarry = world.state.hero(target).pos;
    world.state.monsters.update(row, |monster| {
        monster.health = percent_of(monster.health, party_percent);
        monster.max_health = percent_of(monster.max_health, party_percent);
        // Uneven lengths stop a pack from moving as one.
        let ticks = WAKING_TICKS + (mix(monster.id.0.into(), 0) % 16) as u16;
        (monster.action, monster.target) = (Action::new(ActionKind::Waking, ticks), target);
        monster.heading = Angle::of((quarry - monster.pos).xy());
        world.events.push(monster_event(EventKind::Wake, monster, 0u8));
    });
}

fn decide(world: &mut World, monster: &mut Monster) {
    let row = world.setup.content.monster(monster.kind);
    if row.flies {
        monster.vel.z = Fx::ZERO;
    } else if monster.vel.z != Fx::ZERO {
        // In mid-air it keeps its stride, which may be a pad's throw.
        return;
    }
    (monster.stride, monster.is_thrown) = (Vec2::ZERO, 0);
    let Some(target) = choose_target(world.state, monster) else { return };
    monster.target = target;
    let quarry = world.state.hero(target).body();
    let offset = (quarry.pos - monster.pos).xy();
    if !offset.within(row.range) || !has_opening(world, monster, row, quarry) {
        return pursue(world, monster, row, quarry.pos);
    }
    monster.heading = Angle::of(offset);
    if monster.cooldown_ticks == 0 && monster.facing.gap_to(monster.heading) <= FACING_TOLERANCE {
        monster.attacks = monster.attacks.wrapping_add(1);
        monster.action = Action::new(ActionKind::WindUp, row.attack.windup_ticks);
        let event = monster_event(EventKind::WindUp, monster, monster.attacks);
        world.events.push(Event {
            amount: row.attack.windup_ticks.into(),
            tier: row.attack.tier,
            ..event
        });
    } else {
        monster.stride = if_safe(world, monster, row, bide_time(monster, row, offset));
    }
}

fn pursue(world: &mut World, monster: &mut Monster, row: &MonsterRow, quarry: Vec3) {
    let Some(leg) = world.routes.leg(world.level, row.gait(), monster.pos, quarry) else {
        return lurk(world, monster, row, quarry);
    };
    let way = leg.point - monster.pos;
    if leg.how == Move::Lift && way.xy().within(cm(50)) {
        return;
    }
    monster.heading = Angle::of(way.xy());
    monster.stride = monster.heading.direction() * row.speed;
    if row.flies {
        // It skims the floor where a step would do, since that is the cheapest way to move.
        let floor = world.level.grounded(monster.pos).z;
        let is_low = leg.point.z <= floor + STEP_HEIGHT;
        let climb = if is_low { floor - monster.pos.z } else { way.z / THINK_TICKS as i32 };
        monster.vel.z = climb.clamp(-FLYING_CLIMB, FLYING_CLIMB);
    }
}

/// With no way to a hero in sight, it comes as near as is safe: to the edge, or to the bars.
fn lurk(world: &World, monster: &mut Monster, row: &MonsterRow, quarry: Vec3) {
    let eye = monster.body(&world.setup.content).chest();
    if (quarry - eye).within(row.sight) && world.sees(eye, quarry.raised(Hero::EYE_HEIGHT)) {
        monster.heading = Angle::of((quarry - eye).xy());
        monster.stride = if_safe(world, monster, row, monster.heading.direction() * row.speed);
    }
}

/// A stride that follows no route, unless it leads into lava, onto a pad or over an edge.
#[inline]
fn if_safe(world: &World, monster: &Monster, row: &MonsterRow, stride: Vec2) -> Vec2 {
    let step = stride * Fx::from_num(THINK_TICKS + COASTING_TICKS);
    if row.flies || world.level.is_safe_step(monster.pos, step) { stride } else { Vec2::ZERO }
}

/// The nearest standing hero, allowing for [`LOYALTY`]. The lowest seat wins a tie.
fn choose_target(state: &State, monster: &Monster) -> Option<Seat> {
    let distances = state.standing().map(|(seat, hero)| {
        let offset = hero.pos - monster.pos;
        let offset = offset.xy().with_z(offset.z * CLIMB_WEIGHT);
        (if seat == monster.target { offset * LOYALTY } else { offset }.squared(), seat)
    });
    distances.min().map(|(_, seat)| seat)
}

/// Whether its attack could reach from here. Those that run along the ground need level ground.
fn has_opening(world: &World, monster: &Monster, row: &MonsterRow, quarry: Body) -> bool {
    let needs_ground = matches!(row.attack.shape, Shape::Charge { .. } | Shape::Circle { .. });
    let is_ranged = matches!(row.attack.shape, Shape::Ray { .. } | Shape::Volley { .. });
    let (eye, hidden_by) =
        (monster.body(&world.setup.content).chest(), Blocks::VISION.and(Blocks::PROJECTILES));
    (is_ranged || (quarry.pos.z - monster.pos.z).abs() < SWING_HEIGHT)
        && world.level.trace(eye, quarry.chest(), hidden_by, &world.state.fixtures).is_none()
        && (!needs_ground || world.level.can_walk(monster.pos, quarry.pos, row.gait()))
}

/// Between attacks it backs off if crowded, and otherwise circles, changing hands after each.
fn bide_time(monster: &Monster, row: &MonsterRow, offset: Vec2) -> Vec2 {
    let ahead = monster.heading.direction();
    let hand = if (monster.id.0 ^ u32::from(monster.attacks)) & 1 == 0 { 1 } else { -1 };
    let circling = ahead.rightward() * (row.speed * hand * 2 / 5);
    if offset.within(row.keep_away) { circling - ahead * (row.speed * 4 / 5) } else { circling }
}
