//! Orders that take effect exactly once.

use super::{World, combat, items, party};
use crate::{Command, Seat};

/// Carries out each command whose number is new. An absent input leaves the number as it was.
pub(crate) fn obey(world: &mut World) {
    for (seat, input) in Seat::all().zip(world.inputs) {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_playing() || input.present == 0 || hero.sequence == input.sequence {
            continue;
        }
        hero.sequence = input.sequence;
        match input.command() {
            Command::None => {}
            Command::Drink => items::drink(world, seat),
            Command::NewRun => party::start_new_run(world),
            Command::Item(order) => items::obey(world, seat, order),
            Command::Skill(order) => combat::obey(world, seat, order),
        }
    }
}
