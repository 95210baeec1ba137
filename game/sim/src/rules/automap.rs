//! The map that the party fills in together.

use super::World;
use crate::{Gait, Seat};

/// Each hero looks round once in so many ticks.
const LOOK_TICKS: u32 = 16;

/// Adds what the hero whose turn it is can see, unless the tier keeps no map.
pub(crate) fn reveal(world: &mut World) {
    let state = &mut *world.state;
    let maps = world.setup.content.tier(state.tier(world.setup)).maps || state.is_in_town();
    let turn = state.frame % LOOK_TICKS;
    let hero = *state.hero(Seat((turn / 2) as u8));
    if maps && turn.is_multiple_of(2) && hero.is_playing() {
        world.level.look_around(hero.eye(), &state.fixtures, |span| state.revealed.insert(span));
    }
}

/// Adds all that can be reached with no search, and says how many spans are new.
pub(super) fn reveal_all(world: &mut World) -> i32 {
    let (level, revealed) = (world.level, &mut world.state.revealed);
    let Some(start) = level.span_under(level.start) else { return 0 };
    let (before, walked, flown) =
        (revealed.count(), level.reach(start, Gait::Hero), level.reach(start, Gait::Flyer));
    level
        .span_ids()
        .filter(|&id| walked.has(id) || flown.has(id))
        .for_each(|id| revealed.insert(id));
    (revealed.count() - before) as i32
}
