//! Weapons that circle their hero. Where they are follows from the frame, so they take no state.

use super::release::{Muzzle, SHOT_HEIGHT};
use super::salvo;
use crate::rules::World;
use crate::rules::combat::strike;
use crate::{
    Angle, Attack, Content, Fx, Potency, Seat, Shape, State, Twist, Vec3, WeaponKind, cm, mix,
};

const TURN_PER_TICK: Angle = Angle::degrees(3);
/// A blade strikes round itself so often that its circles just meet.
const PERIOD_TICKS: u32 = 12;
const BLADE_RADIUS: Fx = cm(90);

/// A copy of a weapon that circles a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blade {
    /// What it is a copy of.
    pub weapon: WeaponKind,
    /// Where its middle is.
    pub pos: Vec3,
    /// The yaw from the hero to it.
    pub yaw: Angle,
}

/// The blades round a hero.
pub fn blades<'a>(
    content: &'a Content,
    state: &'a State,
    seat: Seat,
) -> impl Iterator<Item = Blade> + 'a {
    orbit_of(content, state, seat).into_iter().flat_map(move |(distance, potency)| {
        (0..potency.count).map(move |number| {
            let Muzzle { slot, pos, yaw, .. } = blade(state, seat, distance, potency, number);
            let weapon = state.draft.build(seat).weapon_slots[slot].kind;
            Blade { weapon, pos: pos.raised(SHOT_HEIGHT), yaw }
        })
    })
}

/// Lets each blade whose turn it is strike what it is passing. A blade meets few bodies and is seen
/// to meet them, so it neither waits for strain nor adds any.
pub(super) fn strike_with_blades(world: &mut World, seat: Seat) {
    let content = &world.setup.content;
    let Some((distance, potency)) = orbit_of(content, world.state, seat) else { return };
    let strain = world.state.draft.build(seat).strain;
    for number in 0..potency.count {
        let turn = world.state.frame.wrapping_add(5 * u32::from(number) + u32::from(seat.0));
        if !turn.is_multiple_of(PERIOD_TICKS) {
            continue;
        }
        let (hero, build) = (world.state.hero(seat), world.state.draft.build(seat));
        let muzzle = blade(world.state, seat, distance, potency, number);
        if world.has_shot(hero.pos.raised(SHOT_HEIGHT), muzzle.eye()) {
            let attack = salvo(content, build, &hero.stats, build.weapon_slots[muzzle.slot]).attack;
            let shape = Shape::Cone { reach: BLADE_RADIUS, half_angle: Angle::HALF };
            strike(world, &muzzle.sweeper(world), &Attack { shape, ..attack });
        }
    }
    world.state.draft.builds[seat.index()].strain = strain;
}

fn orbit_of(content: &Content, state: &State, seat: Seat) -> Option<(Fx, Potency)> {
    let mut held = state.draft.build(seat).potencies(content);
    let orbit = held.find_map(|(row, potency)| match row.twist {
        Twist::Orbit(distance) => Some((distance, potency)),
        _ => None,
    });
    orbit.filter(|_| state.hero(seat).is_standing())
}

fn blade(state: &State, seat: Seat, distance: Fx, potency: Potency, number: u8) -> Muzzle {
    let apart = u16::MAX / u16::from(potency.count) * u16::from(number);
    let yaw = Angle(TURN_PER_TICK.0.wrapping_mul(state.frame as u16)) + Angle(apart);
    let pos = state.hero(seat).pos + yaw.step(distance);
    let slot = usize::from(number) % state.draft.build(seat).weapons().len().max(1);
    let key = mix(state.frame.into(), u64::from(seat.0) << 8 | u64::from(number)) as u32;
    Muzzle { percent: potency.strength, ..Muzzle::new(seat, slot, key, pos, yaw) }
}
