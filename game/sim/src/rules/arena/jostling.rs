//! Rivals getting in each other's way.

use crate::level::without_motion_against;
use crate::rules::{World, crowd};
use crate::{ActionKind, Fx, Hero, MAX_SPEED, Seat, cm};

/// Rivals keep their middles this far apart, which keeps each out of the other's camera.
const CLEARANCE: Fx = cm(100);
/// The share of an overlap that becomes speed.
const STIFFNESS: Fx = Fx::lit("0.08");

/// Stops each hero at a rival, unless either of them rolls. Friends pass through each other.
pub(crate) fn jostle(world: &mut World) {
    let state = &mut *world.state;
    let is_solid = |hero: &Hero| hero.is_standing() && !hero.action.is(ActionKind::Roll);
    for seat in Seat::all() {
        let hero = state.hero(seat);
        if !is_solid(hero) {
            continue;
        }
        let mut vel = hero.vel.xy();
        for (rival, other) in state.party().filter(|(_, other)| is_solid(other)) {
            let away = hero.pos - other.pos;
            if !state.arena.are_friends(seat, rival)
                && away.xy().within(CLEARANCE)
                && away.z.abs() < Hero::HEIGHT
            {
                let out = crowd::overlap(away.xy(), CLEARANCE, seat.0.into());
                vel = without_motion_against(vel, out) + out * STIFFNESS;
            }
        }
        let hero = &mut state.heroes[seat.index()];
        hero.vel = vel.capped(MAX_SPEED).with_z(hero.vel.z);
    }
}
