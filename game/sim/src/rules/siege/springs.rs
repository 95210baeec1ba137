//! The springs, which heal heroes until they run dry.

use super::marked;
use crate::math::percent_of;
use crate::rules::{World, combat};
use crate::{Fx, Level, MAX_SPRINGS, Marked, Seat, Setup, State, Vec3, Who};

/// A heal zone, as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HealSpring {
    /// Its middle.
    pub pos: Vec3,
    /// How far it reaches.
    pub radius: Fx,
    /// How full it is, from 0 to 100.
    pub water_percent: u8,
    /// Whether it has enough to heal a hero.
    pub heals: bool,
}

/// The map's springs.
pub fn heal_springs(
    setup: &Setup,
    state: &State,
    level: &Level,
) -> impl Iterator<Item = HealSpring> + Clone {
    let terms = setup.content.siege_terms().springs;
    marked(level, Marked::Spring).zip(state.siege.drawn_percent).map(move |(pos, drawn)| {
        let water = terms.water_percent.saturating_sub(drawn);
        let water_percent = (u32::from(water) * 100 / u32::from(terms.water_percent)) as u8;
        HealSpring { pos, radius: terms.radius, water_percent, heals: water >= terms.heal_percent }
    })
}

/// On each pulse a spring heals the hurt who stand in it, or refills if none does.
pub(super) fn flow(world: &mut World) {
    let (terms, now) = (world.setup.content.siege_terms().springs, world.state.siege.ticks);
    if !now.is_multiple_of(terms.period_ticks.into()) {
        return;
    }
    for (at, pos) in (0..MAX_SPRINGS).zip(marked(world.level, Marked::Spring)) {
        let before = world.state.siege.drawn_percent[at];
        let mut drawn = before;
        for seat in Seat::all() {
            let hero = world.state.hero(seat);
            let draught = percent_of(hero.max_health, terms.heal_percent.into()).max(1);
            let has_water = terms.water_percent.saturating_sub(drawn) >= terms.heal_percent;
            let is_inside = hero.is_standing() && (hero.pos - pos).within(terms.radius);
            if has_water && is_inside && combat::heal(world, Who::Hero(seat), draught, now) > 0 {
                drawn += terms.heal_percent;
            }
        }
        let refill = if drawn == before { terms.refill_percent } else { 0 };
        world.state.siege.drawn_percent[at] = drawn.saturating_sub(refill);
    }
}
