//! What an attack reaches. Heroes and monsters use the same shapes, each against the other team.

use super::damage::{Blow, Team};
use super::{World, projectiles};
use crate::{Angle, Attack, Blocks, Body, Event, EventKind, Fx, Vec3, Who, cm, mix};

/// A ray counts as this thick, which forgives a near miss.
const RAY_RADIUS: Fx = cm(14);
/// A blow along the ground passes under feet this far off it.
const SHOCKWAVE_HEIGHT: Fx = cm(40);
/// No swing reaches a body whose feet are this far above or below the attacker's.
pub(super) const SWING_HEIGHT: Fx = cm(200);

/// A point is set back this far from what a shot met, so that it is on the near side of a wall.
pub(super) const SET_BACK: Fx = cm(5);

/// Who attacks, from where and which way.
pub(super) struct Attacker {
    pub who: Who,
    /// How many attacks they have begun.
    pub number: u16,
    pub pos: Vec3,
    pub eye: Vec3,
    pub yaw: Angle,
    pub pitch: i16,
}

impl Attacker {
    /// The blow of one part of an attack, such as one bolt of a fan.
    pub fn blow(&self, attack: &Attack, part: u8) -> Blow {
        let name = match self.who {
            Who::Monster(id) | Who::Ally(id) => u64::from(id.0) + (1 << 32),
            Who::Hero(seat) => seat.0.into(),
            Who::Nobody => u64::MAX,
        };
        let key = mix(name, u64::from(self.number) << 8 | u64::from(part)) as u32;
        let Attack { damage, tier, knockback, .. } = *attack;
        Blow { by: self.who, key, from: self.eye, damage, tier, knockback, can_be_guarded: true }
    }
}

/// Lets an attack go, and says whether it met anyone at once.
pub(super) fn release(world: &mut World, attacker: &Attacker, attack: &Attack) -> bool {
    use crate::Shape::{Charge, Circle, Cone, Ray, Volley};
    let (blow, pos, facing) = (attacker.blow(attack, 0), attacker.pos, attacker.yaw.direction());
    let level = world.level;
    let is_level = |body: Body, above: Fx| (-SWING_HEIGHT..above).contains(&(body.pos.z - pos.z));
    match attack.shape {
        Cone { reach, half_angle } => strike_all(world, &blow, |_, body| {
            let offset = (body.pos - pos).xy();
            let straddles = || {
                offset.dot(facing) >= Fx::ZERO
                    && offset.dot(facing.rightward()).abs() <= body.radius
            };
            offset.within(reach + body.radius)
                && is_level(body, SWING_HEIGHT)
                && (Angle::of(offset).gap_to(attacker.yaw) <= half_angle || straddles())
        }),
        Circle { ahead, radius } => strike_all(world, &blow, |_, body| {
            (body.pos.xy() - (pos.xy() + facing * ahead)).within(radius)
                && is_level(body, SWING_HEIGHT)
                && body.pos.z - level.grounded(body.pos).z < SHOCKWAVE_HEIGHT
        }),
        Charge { width, .. } => strike_all(world, &blow, |_, body| {
            let offset = (body.pos - pos).xy();
            offset.within(width / 2 + body.radius)
                && offset.dot(facing) >= Fx::ZERO
                && is_level(body, SWING_HEIGHT / 2)
        }),
        Ray { range, pierce } => shoot(world, attacker, &blow, range, pierce),
        Volley { projectile, count, spread } => {
            let first = attacker.yaw - Angle(spread.0 / 2 * u16::from(count.saturating_sub(1)));
            for part in 0..count {
                let aim = (first + Angle(spread.0 * u16::from(part))).look(attacker.pitch);
                projectiles::launch(world, projectile, &attacker.blow(attack, part), aim);
            }
            false
        }
    }
}

/// Strikes every foe that `is_inside` picks and that no wall hides from the blow.
pub(super) fn strike_all(
    world: &mut World,
    blow: &Blow,
    is_inside: impl Fn(usize, Body) -> bool,
) -> bool {
    let (foes, mut met) = (Team::against(blow.by), false);
    for index in 0..foes.len(world.state) {
        if let Some(body) = foes.body(world, index)
            && is_inside(index, body)
            && world.has_shot(blow.from, body.chest())
        {
            foes.hurt(world, index, blow);
            met = true;
        }
    }
    met
}

/// Strikes the nearest `pierce` foes on a line. The lowest row wins a tie.
fn shoot(world: &mut World, attacker: &Attacker, blow: &Blow, range: Fx, pierce: u8) -> bool {
    let (from, fixtures) = (attacker.eye, &world.state.fixtures);
    let full = attacker.yaw.look(attacker.pitch) * range;
    let line = full
        * world.level.trace(from, from + full, Blocks::PROJECTILES, fixtures).unwrap_or(Fx::ONE);
    let (foes, mut latest, mut struck) = (Team::against(blow.by), None, 0);
    while struck < pierce {
        let crossings = (0..foes.len(world.state)).filter_map(|index| {
            Some((meeting(world, foes.body(world, index)?, from, line, RAY_RADIUS)?, index))
        });
        let Some(next) = crossings.filter(|&next| Some(next) > latest).min() else { break };
        foes.hurt(world, next.1, blow);
        (latest, struck) = (Some(next), struck + 1);
    }
    let end = latest.filter(|_| struck == pierce).map_or(line, |(fraction, _)| line * fraction);
    let event = Event::new(EventKind::Tracer, attacker.who, blow.key, from + end);
    world.events.push(Event { from, tier: blow.tier, amount: struck.into(), ..event });
    struck > 0
}

/// The fraction of a segment at which it passes nearest a body's axis, if it comes within
/// `margin` of the body there, with no floor or barrier inside that margin.
#[inline]
pub(super) fn meeting(world: &World, body: Body, from: Vec3, line: Vec3, margin: Fx) -> Option<Fx> {
    let fraction = line.xy().nearest_fraction((body.pos - from).xy());
    let point = from + line * fraction;
    let offset = point - body.pos;
    let is_level = (-margin..=body.height + margin).contains(&offset.z);
    let is_exposed = || {
        // The segment may end on a surface, so the test starts a little short of it.
        let core = body.pos.raised(offset.z.min(body.height - SET_BACK).max(SET_BACK));
        world.has_shot(point - (point - from).capped(SET_BACK), core)
    };
    (is_level && offset.xy().within(body.radius + margin) && is_exposed()).then_some(fraction)
}
