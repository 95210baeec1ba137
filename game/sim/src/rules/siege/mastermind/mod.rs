//! The built-in Master. It remembers nothing: each order follows from the state, so it can take
//! over from a player on any tick, and it pays and is refused as a player is.

mod buying;
mod herding;
mod luring;
mod outlook;
mod scheduling;

use outlook::Outlook;

use crate::Proficiency::{self, Expert, Novice, Seasoned};
use crate::rules::World;
use crate::{Level, MasterOrder, Setup, State};

/// A reason to give an order. It answers only with one that would be carried out.
type Scheme = fn(&Outlook) -> Option<MasterOrder>;

/// Every scheme, most urgent first, with the least skill that thinks of it.
const SCHEMES: &[(Proficiency, Scheme)] = &[
    (Seasoned, herding::stand_over_the_fallen),
    (Novice, buying::loose_a_boss),
    (Seasoned, herding::run_down_the_weakest),
    (Seasoned, scheduling::lead_with_the_heaviest),
    (Seasoned, scheduling::choose_the_gate),
    (Seasoned, scheduling::enlist),
    (Expert, herding::relieve_the_core),
    (Novice, herding::release_idle_guards),
    (Novice, luring::trap_a_chest),
    (Novice, buying::unlock),
    (Expert, luring::trap_the_spring),
    (Novice, luring::set_bait),
    (Seasoned, luring::mine_the_approach),
    (Novice, buying::garrison),
    (Seasoned, scheduling::rush),
    (Novice, buying::assault),
];

/// What a Master of some skill would order now, if anything. Ask once in [`master_pace_ticks`].
pub fn master_order(
    setup: &Setup,
    state: &State,
    level: &Level,
    skill: Proficiency,
) -> Option<MasterOrder> {
    let outlook = Outlook::new(setup, state, level, skill)?;
    let mut known = SCHEMES.iter().filter(|(least, _)| *least <= skill);
    known.find_map(|(_, scheme)| scheme(&outlook))
}

/// The time between the orders of a Master of some skill.
pub fn master_pace_ticks(setup: &Setup, skill: Proficiency) -> u16 {
    setup.content.siege_terms().pace_ticks[skill as usize]
}

/// Gives the next order, if the chair is empty and it is time.
pub(super) fn play(world: &mut World) {
    let (setup, state, skill) = (world.setup, &*world.state, world.setup.options.master_skill);
    if state.siege.ticks.is_multiple_of(master_pace_ticks(setup, skill).into())
        && state.master().is_none()
        && let Some(order) = master_order(setup, state, world.level, skill)
    {
        super::obey(world, order);
    }
}
