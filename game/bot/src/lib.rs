//! Bots for Gloam: state in, input out.
//!
//! A bot is seeded, and gives the same inputs whenever it is shown the same states. It only reads
//! the state, which may be a prediction, and copes with its inputs arriving a few frames late.

#![forbid(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

mod arena;
mod autoplay;
mod brain;
mod combat;
mod doctrine;
mod hands;
mod kit;
mod monkey;
mod offline;
mod referee;
mod scene;
mod siege;
mod survey;
mod walker;

pub use autoplay::{HandBack, Intent};
use brain::{Brain, Role};
use gloam_sim::{Input, Presence, Rng, Seat, Setup, State};
pub use offline::OfflineMatch;
pub use referee::*;
use scene::Eyes;
pub use siege::{Playbook, Strategy};

/// A player for one seat, in any mode. In the Dungeon Master's seat, all but the monkey play the
/// Master.
pub struct Bot {
    seed: u64,
    seat: Seat,
    role: Role,
    playbook: Playbook,
    /// Made when it is first shown a match.
    brain: Option<Brain>,
    /// Made when they are first needed, unless an earlier bot's were taken over.
    eyes: Option<Box<Eyes>>,
}

impl Bot {
    /// `--autoplay`, which plays to win.
    pub fn autoplay(seed: u64, seat: Seat) -> Self {
        Self::new(Role::Autoplay, seed, seat)
    }

    /// Autoplay in a seat that nobody holds. It follows the people in the party, fights beside
    /// them and helps them up. It wakes nothing, works nothing of theirs and takes no exit.
    pub fn companion(seed: u64, seat: Seat) -> Self {
        Self::new(Role::Companion, seed, seat)
    }

    /// Autoplay that only walks the unmapped parts of the floor, until [`Bot::hand_back`] says why
    /// it has stopped. It attacks nothing, spends nothing and takes no exit.
    pub fn explorer(seed: u64, seat: Seat) -> Self {
        Self::new(Role::Explorer, seed, seat)
    }

    /// The `--bot-walk` probe. It fights, loots, revives and descends, using every control, and
    /// starts again when a run or a match is over.
    pub fn walker(seed: u64, seat: Seat) -> Self {
        Self::new(Role::Walker, seed, seat)
    }

    /// The `--monkey`, which sends random bits, and now and then moves as the walker would.
    pub fn monkey(seed: u64, seat: Seat) -> Self {
        Self::new(Role::Monkey, seed, seat)
    }

    fn new(role: Role, seed: u64, seat: Seat) -> Self {
        Self { seed, seat, role, playbook: Playbook::usual(seed, seat), brain: None, eyes: None }
    }

    /// Has it play Siege and Arena by another playbook than the [usual](Playbook::usual) one.
    pub fn coach(&mut self, playbook: Playbook) {
        (self.playbook, self.brain) = (playbook, None);
    }

    /// Takes over the megabytes that an earlier bot of the same match keeps for finding its way.
    pub fn succeeding(self, mut earlier: Self) -> Self {
        earlier.eyes.iter_mut().for_each(|eyes| eyes.blink());
        Self { eyes: earlier.eyes, ..self }
    }

    /// The next input. Call it once for each frame that is sampled.
    pub fn input(&mut self, setup: &Setup, state: &State) -> Input {
        let Self { seed, seat, role, playbook, .. } = *self;
        let presence = state.hero(seat).presence();
        let is_master = presence == Presence::Master && role != Role::Monkey;
        self.brain.take_if(|brain| matches!(brain, Brain::Master(_)) != is_master);
        let brain = self.brain.get_or_insert_with(|| match is_master {
            true => Brain::Master(Default::default()),
            false => Brain::new(role, setup.options.mode, playbook, Rng::new(!seed, seat.0.into())),
        });
        match brain {
            Brain::Monkey(monkey) if presence != Presence::Playing => {
                monkey.noise(setup.options.mode)
            }
            _ if presence != Presence::Playing && !is_master => Input::default(),
            _ => brain.input(role, &mut self.eyes.get_or_insert_default().look(setup, state, seat)),
        }
    }

    /// What autoplay means to do in Descent. Other bots have no intent.
    pub fn intent(&self) -> Option<Intent> {
        let Brain::Autoplay(autoplay) = self.brain.as_ref()? else { return None };
        Some(autoplay.intent)
    }

    /// What it is doing in a few words, such as "Fighting Skeleton". The probes do not say.
    pub fn doing(&self) -> Option<&str> {
        self.brain.as_ref().filter(|_| self.role != Role::Walker)?.words()
    }

    /// Why an explorer has stopped, if it has.
    pub fn hand_back(&self) -> Option<HandBack> {
        match self.intent() {
            Some(Intent::HandBack(why)) => Some(why),
            Some(_) => None,
            // The other modes' maps are known from the start.
            None => {
                (self.role == Role::Explorer && self.brain.is_some()).then_some(HandBack::Explored)
            }
        }
    }
}
