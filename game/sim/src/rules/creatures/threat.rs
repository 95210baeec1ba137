//! What the window and the bots may know of a monster: what is coming, and what would be stopped.

use super::moves::held_ticks;
use super::summoning::any_called;
use crate::math::percent_of;
use crate::rules::{World, monster_event};
use crate::{
    Action, ActionKind, Angle, Attack, Content, Event, EventKind, Fx, Monster, MoveDelivery, Shape,
    State, Vec3,
};

/// A shield covers this far to each side.
const SHIELD_HALF_ANGLE: Angle = Angle::degrees(65);

/// An attack that is on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The attack, in floor-1 numbers. Its shape is measured from `pos` along `yaw`.
    pub attack: Attack,
    /// Where the attacker's feet are.
    pub pos: Vec3,
    /// Which way the attack goes.
    pub yaw: Angle,
    /// Ticks before it lands. Zero for a charge or a burst that is under way.
    pub ticks_left: u16,
    /// How much of the warning has passed, from 0 to 1.
    pub progress: Fx,
    /// Whether it has stopped following its quarry.
    pub is_aim_held: bool,
}

/// The attack that a monster is winding up, or has begun and not yet finished. A cast is none: it
/// harms nobody but through zones, which give their own warning.
pub fn threat(content: &Content, monster: &Monster) -> Option<Threat> {
    let (mut attack, delivery) =
        (monster.attack(content)?, monster.current_move(content).delivery());
    let Action { ticks, length, .. } = monster.action;
    let (left, is_leap) = (length.saturating_sub(ticks), delivery == MoveDelivery::Leap);
    let ticks_left = match (monster.action.kind(), &mut attack.shape) {
        (ActionKind::WindUp, _) => {
            left.saturating_add(if is_leap { attack.strike_ticks } else { 0 })
        }
        (ActionKind::Strike, Shape::Circle { ahead, .. }) if is_leap => {
            *ahead *= Fx::ONE - monster.action.progress();
            left
        }
        (ActionKind::Strike, Shape::Charge { length, .. }) => {
            *length *= Fx::ONE - monster.action.progress();
            0
        }
        (ActionKind::Strike, _) if matches!(delivery, MoveDelivery::Burst { .. }) => 0,
        _ => return None,
    };
    let is_winding_up = monster.action.is(ActionKind::WindUp);
    Some(Threat {
        attack,
        pos: monster.pos,
        yaw: monster.facing,
        ticks_left,
        progress: if is_winding_up { monster.action.progress() } else { Fx::ONE },
        is_aim_held: !is_winding_up || left <= held_ticks(Some(attack.shape), length),
    })
}

/// How much of a blow from a place a monster's shield, or a boss's ward, would stop. Never all.
pub fn guarded_percent(content: &Content, state: &State, monster: &Monster, from: Vec3) -> u8 {
    ward_percent(content, state, monster).max(shield_percent(content, monster, from))
}

/// How much of every blow a boss's ward stops, as things stand.
#[inline]
pub fn ward_percent(content: &Content, state: &State, monster: &Monster) -> u8 {
    let percent = state.lair.phase_of(content, monster).map_or(0, |phase| phase.ward_percent);
    if percent > 0 && any_called(state) { percent } else { 0 }
}

#[inline]
fn shield_percent(content: &Content, monster: &Monster, from: Vec3) -> u8 {
    let percent = content.monster(monster.kind).guard_percent;
    let is_raised = percent > 0
        && matches!(monster.action.kind(), ActionKind::Idle | ActionKind::WindUp)
        && Angle::of((from - monster.pos).xy()).gap_to(monster.facing) <= SHIELD_HALF_ANGLE;
    if is_raised { percent } else { 0 }
}

/// What is left of a blow after a monster's shield or ward.
#[inline]
pub(crate) fn soften(
    world: &mut World,
    row: usize,
    from: Vec3,
    key: u32,
    damage: i32,
    can_be_guarded: bool,
) -> i32 {
    let (content, monster) = (&world.setup.content, world.state.monsters.get(row));
    let shield = if can_be_guarded { shield_percent(content, &monster, from) } else { 0 };
    let percent = shield.max(ward_percent(content, world.state, &monster));
    let amount = percent_of(damage, percent.into());
    if amount > 0 {
        let (event, pos) =
            (monster_event(EventKind::Block, &monster, key), monster.body(content).chest());
        world.events.push(Event { pos, from, amount, ..event });
    }
    damage - amount
}
