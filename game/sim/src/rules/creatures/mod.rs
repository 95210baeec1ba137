//! How monsters, bosses and allies come to be, choose their moves and make them.

mod allies;
mod boss;
mod camp;
mod deeds;
mod footwork;
mod mind;
pub(super) mod moves;
mod placing;
mod populate;
mod pressure;
mod spawning;
mod summoning;
mod threat;

pub use allies::*;
pub(crate) use boss::run_boss;
pub(crate) use camp::*;
pub(crate) use deeds::perform;
use deeds::perish;
pub use mind::*;
pub use populate::*;
pub use pressure::Pressure;
pub use spawning::*;
pub use summoning::{MOST_CALLED, MOST_CALLS};
pub use threat::*;

use super::World;
use crate::{Lair, Moment, Monster, Setup, Stat, State, Traits, Who};

/// The traits of a monster or an ally: its kind's, a champion's and the tier's.
#[inline]
pub fn innate_traits<'a>(
    setup: &'a Setup,
    state: &State,
    who: Who,
) -> impl Iterator<Item = &'a Traits> + use<'a> {
    state
        .creature(who)
        .map(|creature| traits_of(setup, state, who, &creature))
        .into_iter()
        .flatten()
}

#[inline]
fn traits_of<'a>(
    setup: &'a Setup,
    state: &State,
    who: Who,
    creature: &Monster,
) -> impl Iterator<Item = &'a Traits> + use<'a> {
    let tier = matches!(who, Who::Monster(_)).then(|| setup.content.tier(state.tier(setup)));
    creature.traits(&setup.content).chain(tier.map(|tier| &tier.monsters))
}

/// Whether a second's passing can do anything to a monster. To most of a horde it cannot.
#[inline]
pub(crate) fn heeds_seconds(world: &World, monster: &Monster) -> bool {
    is_marked(world, Who::Monster(monster.id), monster, |traits| {
        traits.triggers.iter().any(|trigger| trigger.on == Moment::Second)
            || traits.bonuses.iter().any(|bonus| bonus.0 == Stat::Regeneration)
    })
}

/// Whether a creature has any status, or traits that `matter`.
#[inline(always)]
fn is_marked(
    world: &World,
    who: Who,
    creature: &Monster,
    matter: impl Fn(&Traits) -> bool,
) -> bool {
    traits_of(world.setup, world.state, who, creature).any(matter)
        || !world.state.conditions.rows_of(who).is_empty()
}

/// Does what follows from a monster's being killed.
pub(crate) fn note_death(world: &mut World, monster: &Monster) {
    if world.state.lair.boss_of(monster).is_some() {
        boss::fall(world, monster);
    }
}

/// Ends what cannot follow the party to another floor. Pets come back by themselves.
pub(crate) fn leave_floor(state: &mut State) {
    state.allies.clear();
    state.lair = Lair::default();
}
