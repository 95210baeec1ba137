//! What monsters' bodies do every tick: wind up, strike, recover, walk and fall.

use super::attacks::{self, Attacker};
use super::damage::stagger_monster;
use super::{World, fixtures, hazards, monster_event};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, Attack, Barrier, Blocks, Contact, Event, EventKind, Footing, Fx,
    Gait, MAX_SPEED, Monster, Shape, Surface, Vec2, Who, cm_per_second, mix,
};

const TURN_PER_TICK: Angle = Angle::degrees(7);
/// The share of the gap between its velocity and its stride that a monster closes in a tick.
const GRIP: Fx = Fx::lit("0.15");
/// What water leaves of a monster's speed each tick. Against [`GRIP`] that is a hero's wading pace.
const WATER_DRAG: Fx = Fx::lit("0.88");
const FALLING_SPEED: Fx = cm_per_second(250);
/// It tries a hop once in so many ticks, so that a moment in a crush does not put it on a table.
const HOP_TICKS: u32 = 32;
const HOP_SPEED: Fx = cm_per_second(520);
const DAMAGE_PERCENT_PER_FLOOR: i32 = 8;
/// How long a charger reels after running into a wall.
const CRASH_TICKS: u16 = 75;

/// Runs every waking monster's action for a tick, and removes those that have finished dying.
pub(crate) fn act(world: &mut World) {
    let mut any_gone = false;
    for row in 0..world.state.monsters.len() {
        if world.state.monsters.columns().action[row].is(ActionKind::Asleep) {
            continue;
        }
        let (finished, doing) = world.state.monsters.update(row, |monster| {
            monster.hurt_ticks = monster.hurt_ticks.saturating_sub(1);
            monster.steady_ticks = monster.steady_ticks.saturating_sub(1);
            monster.cooldown_ticks = monster.cooldown_ticks.saturating_sub(1);
            monster.facing = monster.facing.turned_toward(monster.heading, TURN_PER_TICK);
            (monster.action.advance(), monster.action.kind())
        });
        match (doing, finished) {
            (ActionKind::WindUp, false) => track_target(world, row),
            (ActionKind::WindUp, true) => strike(world, row),
            (ActionKind::Strike, false) => charge(world, row),
            (ActionKind::Strike, true) => recover(world, row),
            (ActionKind::Dying, _) => any_gone |= finished,
            (_, true) => {
                world.state.monsters.update(row, |monster| monster.action = Action::default());
            }
            (_, false) => {}
        }
    }
    if any_gone {
        let is_falling = |monster: &Monster| monster.action.ticks < monster.action.length;
        world.state.monsters.retain(|monster| monster.is_alive() || is_falling(monster));
    }
}

/// Early in a wind-up the aim follows the target, and a swinger keeps closing in. Then both hold,
/// so that the blow can be dodged. Projectiles can be dodged in flight, so their aim holds last.
fn track_target(world: &mut World, row: usize) {
    let (heroes, content) = (&world.state.heroes, &world.setup.content);
    world.state.monsters.update(row, |monster| {
        let (row, Action { ticks, length, .. }) = (content.monster(monster.kind), monster.action);
        let is_volley = matches!(row.attack.shape, Shape::Volley { .. });
        let held_ticks = if is_volley { length / 8 } else { length / 2 };
        (monster.heading, monster.stride) = (monster.facing, Vec2::ZERO);
        if ticks > length - held_ticks {
            return;
        }
        let offset = (heroes[monster.target.index()].pos - monster.pos).xy();
        monster.heading = Angle::of(offset);
        if matches!(row.attack.shape, Shape::Cone { reach, .. } if !offset.within(reach * 3 / 4)) {
            monster.stride = monster.facing.direction() * row.speed;
        }
    });
}

fn strike(world: &mut World, row: usize) {
    let mut monster = world.state.monsters.get(row);
    let (attacker, attack) = aim(world, &monster);
    monster.action = Action::new(ActionKind::Strike, attack.strike_ticks);
    if let Shape::Charge { length, .. } = attack.shape {
        monster.stride = monster.facing.direction() * (length / i32::from(attack.strike_ticks));
        monster.vel = monster.stride.with_z(monster.vel.z);
    }
    world.state.monsters.set(row, monster);
    let event = monster_event(EventKind::Strike, &monster, monster.attacks);
    world.events.push(Event { tier: attack.tier, ..event });
    if !matches!(attack.shape, Shape::Charge { .. }) {
        attacks::release(world, &attacker, &attack);
    }
}

/// A charge goes on until it meets a hero, or a wall takes half its speed.
fn charge(world: &mut World, row: usize) {
    let monster = world.state.monsters.get(row);
    if !matches!(world.setup.content.monster(monster.kind).attack.shape, Shape::Charge { .. }) {
        return;
    }
    let (attacker, attack) = aim(world, &monster);
    if attacks::release(world, &attacker, &attack) {
        // A parry has staggered it already.
        if world.state.monsters.get(row).action.is(ActionKind::Strike) {
            recover(world, row);
        }
    } else if monster.vel.xy().within(monster.stride.length() / 2) {
        stagger_monster(world, row, CRASH_TICKS, monster.attacks.into());
    } else {
        world
            .state
            .monsters
            .update(row, |monster| monster.vel = monster.stride.with_z(monster.vel.z));
    }
}

fn recover(world: &mut World, row: usize) {
    world.state.monsters.update(row, |monster| {
        let row = world.setup.content.monster(monster.kind);
        // Up to half as long again, so that a pack does not strike in unison.
        let spread = u64::from(row.cooldown_ticks / 2 + 1);
        let extra = (mix(monster.id.0.into(), monster.attacks.into()) % spread) as u16;
        monster.cooldown_ticks = row.attack.recover_ticks + row.cooldown_ticks + extra;
        monster.action = Action::new(ActionKind::Recover, row.attack.recover_ticks);
        monster.stride = Vec2::ZERO;
    });
}

/// A monster's attack as it would leave now: along its facing, at the height of its target.
fn aim(world: &World, monster: &Monster) -> (Attacker, Attack) {
    let content = &world.setup.content;
    let eye = monster.body(content).chest();
    let pitch = Angle::pitch_of(world.state.hero(monster.target).body().chest() - eye);
    let (who, number, yaw) = (Who::Monster(monster.id), monster.attacks, monster.facing);
    let attack = content.monster(monster.kind).attack;
    let depth = i32::from(world.state.run.floor.saturating_sub(1));
    let damage = percent_of(attack.damage, 100 + DAMAGE_PERCENT_PER_FLOOR * depth);
    (Attacker { who, number, pos: monster.pos, eye, yaw, pitch }, Attack { damage, ..attack })
}

/// Moves every waking monster through the level.
pub(crate) fn travel(world: &mut World) {
    let (content, level) = (&world.setup.content, world.level);
    for row in 0..world.state.monsters.len() {
        if world.state.monsters.columns().action[row].is(ActionKind::Asleep) {
            continue;
        }
        let monster = world.state.monsters.get(row);
        let slip = (monster.vel.xy() - monster.stride) * (Fx::ONE - GRIP);
        let (mut body, mut vel) =
            (monster.body(content), (monster.stride + slip).with_z(monster.vel.z));
        let is_flying = content.monster(monster.kind).flies & monster.is_alive();
        let mover = if is_flying { Blocks::FLIGHT } else { Blocks::WALK };
        let contact = level.slide(&mut body, &mut vel, mover, &world.state.fixtures);
        let motion = world.state.monsters.motion_mut(row);
        (*motion.0, *motion.1) = (body.pos, vel);
        // Only brushing past furniture, as much of a horde does, calls for nothing.
        let is_stuck = || {
            world.state.frame.wrapping_add(monster.id.0).is_multiple_of(HOP_TICKS)
                && vel.xy().within(monster.stride.x.abs().max(monster.stride.y.abs()) / 8)
        };
        let barrier = contact.barrier.filter(|&barrier| barrier != Barrier::Solid || is_stuck());
        if contact.footing != Footing::On(Surface::Dry) || barrier.is_some() {
            meet(world, row, Contact { barrier, ..contact });
        }
    }
}

/// A monster shoves a door open, hops onto furniture that has stopped it, wades, burns or is thrown.
/// A flyer only opens doors, and holds its height while it is busy.
#[inline(never)]
fn meet(world: &mut World, row: usize, Contact { footing, barrier }: Contact) {
    if let Some(Barrier::Fixture(door)) = barrier {
        fixtures::shove(world, door);
    }
    let gait = world.setup.content.monster(world.state.monsters.columns().kind[row]).gait();
    if footing == Footing::On(Surface::Lava) && gait != Gait::Flyer {
        hazards::burn_monster(world, row);
    }
    world.state.monsters.update(row, |monster| {
        let is_free = monster.action.is(ActionKind::Idle);
        match (gait, footing) {
            (Gait::Flyer, _) if !is_free && monster.is_alive() => monster.vel.z = Fx::ZERO,
            (Gait::Flyer, _) => {}
            // It drops straight, or it would sail past the floor that its route leads to.
            (_, Footing::Air)
                if is_free && monster.is_thrown == 0 && monster.vel.z < -FALLING_SPEED =>
            {
                monster.stride = Vec2::ZERO;
            }
            (_, Footing::Air) => {}
            (Gait::Walker, Footing::Pad(pad)) if is_free => {
                monster.vel = world.level.launch(pad, monster.pos).capped(MAX_SPEED);
                (monster.stride, monster.heading) = (monster.vel.xy(), Angle::of(monster.vel.xy()));
                monster.is_thrown = 1;
            }
            _ if barrier == Some(Barrier::Solid) && is_free => {
                monster.vel.z = HOP_SPEED;
            }
            (_, Footing::On(Surface::Water)) => monster.vel = monster.vel * WATER_DRAG,
            _ => {}
        }
    });
}
