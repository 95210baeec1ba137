//! Orders that take effect exactly once.

use super::{World, arena, combat, draft, items, modes, siege};
use crate::{Command, Mode, Presence, Seat};

/// Carries out each command whose number is new. An absent input leaves the number as it was.
pub(crate) fn obey(world: &mut World) {
    for (seat, input) in Seat::all().zip(world.inputs) {
        let hero = &mut world.state.heroes[seat.index()];
        let is_master = hero.presence() == Presence::Master;
        let is_seated = hero.is_playing() || is_master;
        if !is_seated || input.present == 0 || hero.sequence == input.sequence {
            continue;
        }
        hero.sequence = input.sequence;
        match (input.command(), world.setup.options.mode) {
            (Command::NewRun, _) => modes::play_again(world),
            (Command::Master(order), _) if is_master => siege::obey(world, order),
            _ if is_master => {}
            (Command::Drink, Mode::Descent | Mode::Siege) => items::drink(world, seat),
            (Command::Skill(order), _) => combat::obey(world, seat, order),
            (Command::Item(order), Mode::Descent) => items::obey(world, seat, order),
            (Command::Draft(order), Mode::Siege) => draft::obey(world, seat, order),
            (Command::Arena(order), Mode::Arena) => arena::obey(world, seat, order),
            _ => {}
        }
    }
}
