//! People and bots as one source of inputs, in which a seat can pass from one to the other.

use gloam_bot::Bot;
use gloam_sim::{Input, Seat};
use rollback::limits::LOCAL_SEATS;
use rollback::{Driver, Turn};

use crate::Gloam;
use crate::controls::Controls;

/// Who works a seat's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pilot {
    /// Whoever holds its device.
    #[default]
    Person,
    /// The bot that plays to win.
    Autoplay,
    /// That bot, only mapping the floor. It hands back when that is done, or when it meets a foe.
    Explore,
    /// That bot, following the people in the party.
    Companion,
    /// The probe that walks, fights and goes down.
    Walker,
    /// Random bits.
    Monkey,
}

/// Gives each local seat's input. Bots are seeded by the match's seed and the seat.
pub struct Crew {
    controls: Controls,
    /// The bot that last played each seat, and as what while it still does.
    bots: [Option<(Bot, Option<Pilot>)>; LOCAL_SEATS],
}

impl Crew {
    /// The same kind of bot in every seat.
    pub fn of(pilot: Pilot) -> Self {
        let controls = Controls::default();
        (0..LOCAL_SEATS).for_each(|local| controls.appoint(local, pilot));
        Self::at(controls)
    }

    pub(crate) fn at(controls: Controls) -> Self {
        Self { controls, bots: Default::default() }
    }
}

impl Driver<Gloam> for Crew {
    fn input(&mut self, turn: Turn<Gloam>) -> Input {
        let (setup, pilot) = (turn.game.setup(), self.controls.pilots()[turn.local]);
        let place = &mut self.bots[turn.local];
        let recruit = match pilot {
            Pilot::Person => {
                place.iter_mut().for_each(|(_, playing_as)| *playing_as = None);
                return self.controls.input(turn.local, turn.is_first);
            }
            Pilot::Autoplay => Bot::autoplay,
            Pilot::Explore => Bot::explorer,
            Pilot::Companion => Bot::companion,
            Pilot::Walker => Bot::walker,
            Pilot::Monkey => Bot::monkey,
        };
        let earlier = place.take_if(|(_, playing_as)| turn.is_first || *playing_as != Some(pilot));
        let (bot, _) = place.get_or_insert_with(|| {
            let fresh = recruit(setup.options.seed, Seat(turn.seat.0));
            (earlier.into_iter().map(|(bot, _)| bot).fold(fresh, Bot::succeeding), Some(pilot))
        });
        let input = bot.input(setup, turn.state);
        self.controls.note_bot(turn.local, input, bot.doing(), bot.hand_back());
        input
    }
}
