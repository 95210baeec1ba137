//! What the bodies of monsters and allies do every tick: act, walk and fall.

use super::creatures::{Camp, Hostile, moves};
use super::{World, combat, fixtures, hazards};
use crate::{
    Action, ActionKind, Angle, Barrier, Blocks, Contact, Footing, Fx, Gait, MAX_SPEED, Moment,
    Monster, MonsterMut, Rank, State, Surface, Vec2, Vec3, Who, cm_per_second,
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
/// The dead are removed once in so many ticks, because that moves every later row.
const SWEEP_TICKS: u32 = 8;

/// Runs every waking monster's action for a tick, and removes those that have finished dying.
pub(crate) fn act(world: &mut World) {
    if act_camp::<Hostile>(world) && world.state.frame.is_multiple_of(SWEEP_TICKS) {
        let is_falling = |monster: &Monster| monster.action.ticks < monster.action.length;
        world.state.monsters.retain(|monster| monster.is_alive() || is_falling(monster));
    }
}

/// Moves every waking monster through the level.
pub(crate) fn travel(world: &mut World) {
    move_camp::<Hostile>(world);
}

/// Runs each creature's action for a tick, and says whether any has finished dying.
#[inline]
pub(super) fn act_camp<C: Camp>(world: &mut World) -> bool {
    let mut any_gone = false;
    let state = &mut *world.state;
    (0..C::len(state)).for_each(|row| turn_and_recover(C::get_mut(state, row)));
    let count = |state: &mut State, row| count_a_tick(C::get_mut(state, row));
    world.sift(C::len, count, |world, row| {
        let action = C::get(world.state, row).action;
        match (action.kind(), action.is_finished()) {
            (ActionKind::WindUp, false) => moves::take_aim::<C>(world, row),
            (ActionKind::WindUp, true) => moves::strike::<C>(world, row),
            (ActionKind::Strike, false) => moves::follow_through::<C>(world, row),
            (ActionKind::Strike, true) => moves::finish::<C>(world, row),
            (ActionKind::Dying, finished) => any_gone |= finished,
            (done, true) => come_free::<C>(world, row, done),
            (_, false) => {}
        }
    });
    any_gone
}

/// What happens to every creature whatever it is doing. A loop of only this is vector code.
#[inline(always)]
fn turn_and_recover(monster: MonsterMut) {
    *monster.hurt_ticks = monster.hurt_ticks.saturating_sub(1);
    *monster.steady_ticks = monster.steady_ticks.saturating_sub(1);
    *monster.facing = monster.facing.turned_toward(*monster.heading, TURN_PER_TICK);
}

/// Counts a tick of a creature's action, and says whether that calls for more.
#[inline(always)]
fn count_a_tick(MonsterMut { action, cooldown_ticks, .. }: MonsterMut) -> bool {
    // Only free time counts, so that being held up never brings its next move nearer.
    *cooldown_ticks = cooldown_ticks.saturating_sub(action.is(ActionKind::Idle).into());
    action.ticks = action.ticks.saturating_add((!action.is(ActionKind::Asleep)).into());
    action.is_finished() | action.is(ActionKind::WindUp) | action.is(ActionKind::Strike)
}

fn come_free<C: Camp>(world: &mut World, row: usize, done: ActionKind) {
    C::update(world.state, row, |monster| monster.action = Action::default());
    if done == ActionKind::Waking {
        combat::notify(world, Moment::Wake, C::who(C::get(world.state, row).id), Who::Nobody);
    }
}

/// Moves each waking creature through the level.
#[inline]
pub(super) fn move_camp<C: Camp>(world: &mut World) {
    let (content, level) = (&world.setup.content, world.level);
    let cross_open_ground = |state: &mut State, row| {
        let monster = C::get(state, row);
        let (vel, is_awake) = (next_velocity(&monster), !monster.is_asleep());
        let kind = content.monster(monster.kind);
        let (is_clear, is_wet) = level.is_clear_walk(monster.pos, vel, kind.radius);
        if is_clear & is_awake {
            let left = if is_wet && !kind.flies() { vel * WATER_DRAG } else { vel };
            let kept = C::get_mut(state, row);
            (*kept.pos, *kept.vel) = (monster.pos + vel, left);
        }
        !is_clear & is_awake
    };
    world.sift(C::len, cross_open_ground, slide::<C>);
}

#[inline(always)]
fn next_velocity(monster: &Monster) -> Vec3 {
    let slip = (monster.vel.xy() - monster.stride) * (Fx::ONE - GRIP);
    (monster.stride + slip).with_z(monster.vel.z)
}

#[inline(never)]
fn slide<C: Camp>(world: &mut World, row: usize) {
    let (content, monster) = (&world.setup.content, C::get(world.state, row));
    let (mut body, mut vel) = (monster.body(content), next_velocity(&monster));
    let is_flying = content.monster(monster.kind).flies() & monster.is_alive();
    let mover = if is_flying { Blocks::FLIGHT } else { Blocks::WALK };
    let contact = world.level.slide(&mut body, &mut vel, mover, &world.state.fixtures);
    let kept = C::get_mut(world.state, row);
    (*kept.pos, *kept.vel) = (body.pos, vel);
    // Only brushing past furniture, as much of a horde does, calls for nothing.
    let is_stuck = || {
        monster.id.has_turn(world.state.frame, HOP_TICKS)
            && vel.xy().within(monster.stride.x.abs().max(monster.stride.y.abs()) / 8)
    };
    let barrier = contact.barrier.filter(|&barrier| barrier != Barrier::Solid || is_stuck());
    if contact.footing != Footing::On(Surface::Dry) || barrier.is_some() {
        meet::<C>(world, row, Contact { barrier, ..contact });
    }
}

/// A creature shoves a door open, hops onto furniture that has stopped it, wades, burns or is thrown.
/// A flyer only opens doors, and holds its height while it is busy. Allies neither open nor
/// burn, and lava would make short work of a boss.
#[inline(never)]
fn meet<C: Camp>(world: &mut World, row: usize, Contact { footing, barrier }: Contact) {
    let kind = world.setup.content.monster(C::get(world.state, row).kind);
    let gait = kind.gait();
    if C::IS_HOSTILE {
        if let Some(Barrier::Fixture(door)) = barrier {
            fixtures::shove(world, door);
        }
        if footing == Footing::On(Surface::Lava) && gait != Gait::Flyer && kind.rank != Rank::Boss {
            hazards::burn_monster(world, row);
        }
    }
    C::update(world.state, row, |monster| {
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
