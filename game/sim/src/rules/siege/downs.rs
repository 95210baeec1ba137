//! What a Siege does differently about blows to heroes, and about the downed.

use super::souls;
use crate::rules::damage::Blow;
use crate::rules::{World, hero_event, using};
use crate::{EventKind, HitTier, MOTES_PER_SOUL, Mode, Origin, Seat, Setup, State, Who};

/// Pays the Master for each hero newly downed, and stands up those who have lain long enough.
pub(super) fn watch(world: &mut World) {
    let bounty = world.setup.content.siege_terms().souls.per_down;
    for seat in Seat::all() {
        let (hero, bit) = (world.state.hero(seat), 1 << seat.0);
        if !hero.is_downed() {
            world.state.siege.downed &= !bit;
        } else if hero.is_playing() && world.state.siege.downed & bit == 0 {
            let (pos, id) = (hero.pos, !u32::from_le_bytes([seat.0, hero.counts.downs, 0, 0]));
            let siege = &mut world.state.siege;
            (siege.downed, siege.totals.downs) =
                (siege.downed | bit, siege.totals.downs.saturating_add(1));
            souls::send(world, id, pos, bounty * MOTES_PER_SOUL);
        } else if ticks_to_rise(world.setup, world.state, seat) == Some(0) {
            raise(world, seat);
        }
    }
}

/// How long until a downed hero gets up unhelped. `None` for one who is not downed.
pub fn ticks_to_rise(setup: &Setup, state: &State, seat: Seat) -> Option<u16> {
    let (hero, ticks) = (state.hero(seat), setup.content.siege_terms().rise_ticks);
    (hero.is_playing() && hero.is_downed()).then(|| ticks.saturating_sub(hero.action.ticks))
}

/// Stands every downed hero up.
pub(super) fn raise_all(world: &mut World) {
    for seat in Seat::all() {
        if ticks_to_rise(world.setup, world.state, seat).is_some() {
            raise(world, seat);
        }
    }
}

fn raise(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    using::stand_up(hero, hero.max_health);
    world.events.push(hero_event(EventKind::Revive, seat, hero, hero.counts.downs));
}

/// Whether a monster's blow finds a hero still smarting from the last. Bodies overlap in a crush,
/// so without this a hundred blows could land in one tick. Heavy blows always land.
#[inline]
pub(crate) fn is_shrugged_off(world: &World, victim: Who, blow: &Blow) -> bool {
    let Who::Hero(seat) = victim else { return false };
    world.setup.options.mode == Mode::Siege
        && world.state.hero(seat).hurt_ticks > 0
        && blow.source.origin == Origin::Weapon
        && blow.tier != HitTier::Heavy
}
