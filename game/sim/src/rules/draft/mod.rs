//! The heroes' side of Siege: automatic attacks, amplifiers, gems, levels and cards.

mod arsenal;
mod cards;
mod cues;
mod gems;
mod levels;
mod orbit;
mod release;
mod salvo;
mod sequels;
mod strain;
mod worth;

pub(crate) use arsenal::fire_arsenals;
use bytemuck::Zeroable;
pub(super) use cards::obey;
pub use cards::{Card, DraftOffer, offer};
pub(super) use cues::{Landed, note_blow, note_roll};
pub use gems::draw_radius;
pub(crate) use gems::gather_gems;
pub(super) use gems::{draw_in_all, drop_gem, note_death};
pub(super) use levels::amplify;
pub use levels::{gems_needed, siege_weapon_level};
pub use orbit::{Blade, blades};
pub use salvo::{Salvo, salvo};
pub(super) use strain::{afford_effect, is_overworked};
pub use worth::{card_worth, crowd_damage_per_second};

use super::{World, combat};
use crate::{Belongings, Build, Draft, Seat, State};

/// Forgets all cards and gems, on the first frame and for each rematch.
pub(super) fn open(state: &mut State) {
    state.draft = Draft { level: 1, ..Draft::zeroed() };
    state.gems.clear();
    state.sequels.clear();
}

/// A hero has been placed in the match. One who is not `is_fresh` has come back to their seat.
/// Either has the party's level, and every draft that they have missed.
pub(super) fn welcome(world: &mut World, seat: Seat, is_fresh: bool) {
    let (content, state) = (&world.setup.content, &mut *world.state);
    if is_fresh {
        let kind = content.class(state.hero(seat).class).weapon;
        state.draft.builds[seat.index()] = Build::default().with(Card::Weapon { kind, rank: 1 });
        // Cards are all that a hero has here: no gear, potions or food.
        state.belongings[seat.index()] = Belongings::default();
        state.sequels.retain(|sequel| sequel.seat != seat);
    }
    combat::catch_up(content, &mut state.heroes[seat.index()], state.draft.level);
}
