//! Bots as a source of inputs.

use gloam_bot::Bot;
use gloam_sim::{Input, Seat};
use rollback::limits::LOCAL_SEATS;
use rollback::{Driver, Turn};

use crate::Gloam;

/// Which bot plays a machine's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    /// The probe that walks, fights and goes down.
    Walker,
    /// Random bits.
    Monkey,
}

/// A bot for each local seat, seeded by the match's seed and the seat.
pub struct Bots {
    kind: BotKind,
    bots: [Option<Bot>; LOCAL_SEATS],
}

impl Bots {
    /// Bots of one kind.
    pub fn new(kind: BotKind) -> Self {
        Self { kind, bots: Default::default() }
    }
}

impl Driver<Gloam> for Bots {
    fn input(&mut self, turn: Turn<Gloam>) -> Input {
        let (setup, seat) = (turn.game.setup(), Seat(turn.seat.0));
        let bot = &mut self.bots[turn.local];
        let earlier = bot.take_if(|_| turn.is_first);
        let bot = bot.get_or_insert_with(|| {
            let fresh = match self.kind {
                BotKind::Walker => Bot::walker(setup.options.seed, seat),
                BotKind::Monkey => Bot::monkey(setup.options.seed, seat),
            };
            earlier.into_iter().fold(fresh, Bot::succeeding)
        });
        bot.input(setup, turn.state)
    }
}
