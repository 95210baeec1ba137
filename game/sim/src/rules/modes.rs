//! The moments at which the three modes part ways.

use super::{World, arena, campaign, combat, creatures, draft, items, party, roster, siege};
use crate::{Mode, Monster, Presence, Seat, Stage};

/// Tells the mode that a hero has been placed. One who is not `is_fresh` has come back to their seat.
pub(super) fn welcome(world: &mut World, seat: Seat, is_fresh: bool) {
    match world.setup.options.mode {
        Mode::Descent => {}
        Mode::Siege => draft::welcome(world, seat, is_fresh),
        Mode::Arena => arena::welcome(world, seat, is_fresh),
    }
}

/// Gives out what a monster's death is worth.
pub(super) fn note_death(world: &mut World, monster: &Monster) {
    match world.setup.options.mode {
        Mode::Descent => {
            items::drop_from(world, monster);
            combat::learn_from(world, monster);
            campaign::note_kill(world, monster);
        }
        Mode::Siege => {
            draft::note_death(world, monster);
            siege::note_death(world, monster);
        }
        Mode::Arena => {}
    }
    creatures::note_death(world, monster);
}

/// Starts again, if the run or the match is over. In a rematch every hero is new.
pub(super) fn play_again(world: &mut World) {
    if world.setup.options.mode == Mode::Descent {
        return party::start_new_run(world);
    }
    if world.state.run.stage() != Stage::Won {
        return;
    }
    party::end_fighting(world);
    let (setup, state) = (world.setup, &mut *world.state);
    state.run.number = state.run.number.wrapping_add(1);
    state.run.enter(Stage::Arriving);
    for seat in Seat::all() {
        let hero = &mut state.heroes[seat.index()];
        if hero.presence() == Presence::Away {
            roster::vacate(hero);
        } else if hero.is_playing() {
            let class = hero.class;
            roster::seat_hero(setup, state, seat, &roster::recruit(setup, state, class));
        }
    }
}
