//! What the bodies of monsters and allies do every tick: act, walk and fall.

use super::creatures::{Camp, Hostile, moves};
use super::{World, combat, fixtures, hazards};
use crate::{
    Action, ActionKind, Angle, Barrier, Blocks, Contact, Footing, Fx, Gait, MAX_SPEED, Moment,
    Monster, Rank, Surface, Vec2, Who, cm_per_second,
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

/// Runs every waking monster's action for a tick, and removes those that have finished dying.
pub(crate) fn act(world: &mut World) {
    if act_camp::<Hostile>(world) {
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
    for row in 0..C::len(world.state) {
        if C::get(world.state, row).is_asleep() {
            continue;
        }
        let (finished, doing) = C::update(world.state, row, |monster| {
            monster.hurt_ticks = monster.hurt_ticks.saturating_sub(1);
            monster.steady_ticks = monster.steady_ticks.saturating_sub(1);
            // Only free time counts, so that being held up never brings its next move nearer.
            let is_free = monster.action.is(ActionKind::Idle);
            monster.cooldown_ticks = monster.cooldown_ticks.saturating_sub(is_free.into());
            monster.facing = monster.facing.turned_toward(monster.heading, TURN_PER_TICK);
            (monster.action.advance(), monster.action.kind())
        });
        match (doing, finished) {
            (ActionKind::WindUp, false) => moves::take_aim::<C>(world, row),
            (ActionKind::WindUp, true) => moves::strike::<C>(world, row),
            (ActionKind::Strike, false) => moves::follow_through::<C>(world, row),
            (ActionKind::Strike, true) => moves::finish::<C>(world, row),
            (ActionKind::Dying, _) => any_gone |= finished,
            (_, true) => come_free::<C>(world, row, doing),
            (_, false) => {}
        }
    }
    any_gone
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
    for row in 0..C::len(world.state) {
        let monster = C::get(world.state, row);
        if monster.is_asleep() {
            continue;
        }
        let slip = (monster.vel.xy() - monster.stride) * (Fx::ONE - GRIP);
        let (mut body, mut vel) =
            (monster.body(content), (monster.stride + slip).with_z(monster.vel.z));
        let is_flying = content.monster(monster.kind).flies() & monster.is_alive();
        let mover = if is_flying { Blocks::FLIGHT } else { Blocks::WALK };
        let contact = level.slide(&mut body, &mut vel, mover, &world.state.fixtures);
        C::set_motion(world.state, row, body.pos, vel);
        // Only brushing past furniture, as much of a horde does, calls for nothing.
        let is_stuck = || {
            world.state.frame.wrapping_add(monster.id.0).is_multiple_of(HOP_TICKS)
                && vel.xy().within(monster.stride.x.abs().max(monster.stride.y.abs()) / 8)
        };
        let barrier = contact.barrier.filter(|&barrier| barrier != Barrier::Solid || is_stuck());
        if contact.footing != Footing::On(Surface::Dry) || barrier.is_some() {
            meet::<C>(world, row, Contact { barrier, ..contact });
        }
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
