//! One run, from its first frame to its end.

use gloam_bot::{Bot, Ending, OfflineMatch, Referee};
use gloam_sim::{ClassKind, Seat, Setup, TICKS_PER_SECOND, Tally};

use super::Options;
use super::logbook::Logbook;
use crate::batch;

/// A run of this many frames in which no foe was hurt has played nothing.
const IDLE_FRAMES: u32 = 1_800;

pub struct Playthrough {
    pub seed: u64,
    /// `None` if it was stopped first.
    pub ending: Option<Ending>,
    /// The check that it failed, and what the bots were trying then.
    pub failure: Option<String>,
    pub frames: u32,
    pub checksum: u64,
    pub tally: Tally,
    pub input_delay: u8,
    pub logbook: Logbook,
}

impl Playthrough {
    pub fn play(setup: Setup, classes: &[ClassKind], options: &Options) -> Self {
        let input_delay = options.input_delay;
        let mut game = OfflineMatch::new(setup, classes, Bot::autoplay, input_delay.into());
        let (mut referee, mut logbook) = (Referee::new(options.wipes), Logbook::default());
        let (mut ending, mut fault, mut intents) = (None, None, vec![String::new(); classes.len()]);
        while ending.is_none() && fault.is_none() && Some(game.state.frame) != options.frames {
            game.tick();
            logbook.note(&game);
            for (seat, (bot, last)) in Seat::all().zip(game.bots.iter().zip(&mut intents)) {
                let meaning = || format!("{:?} {:?}", bot.intent(), bot.doing());
                if options.trace && std::mem::replace(last, meaning()) != *last {
                    eprintln!("{}: {}", moment(&game), attempt(&game, seat));
                }
            }
            ending = referee.judge(&game.state);
            fault = find_fault(&game, ending);
        }
        let (seed, frames, tally) = (game.setup.options.seed, game.state.frame, game.state.tally);
        let is_idle = frames >= IDLE_FRAMES && tally.damage_dealt == 0;
        let fault = fault.or_else(|| is_idle.then(|| "no foe was damaged".into()));
        let failure = fault.map(|fault| describe(&game, &fault));
        let checksum = batch::checksum(&game.state);
        Self { seed, ending, failure, frames, checksum, tally, input_delay, logbook }
    }
}

/// The state's invariants are checked once a second.
fn find_fault(game: &OfflineMatch, ending: Option<Ending>) -> Option<String> {
    if ending == Some(Ending::Stalled) {
        return Some("the party stalled".into());
    }
    let is_due = game.state.frame.is_multiple_of(TICKS_PER_SECOND.into());
    is_due.then(|| game.state.check(&game.setup).err())?.map(|broken| broken.to_string())
}

fn describe(game: &OfflineMatch, fault: &str) -> String {
    let heading = format!("seed {}, {}: {fault}", game.setup.options.seed, moment(game));
    let attempts = game.state.party().map(|(seat, _)| format!("\n  {}", attempt(game, seat)));
    attempts.fold(heading, |text, line| text + &line)
}

fn moment(game: &OfflineMatch) -> String {
    format!("frame {}, floor {}", game.state.frame, game.state.run.floor)
}

/// Where a bot is, and what it is trying.
fn attempt(game: &OfflineMatch, seat: Seat) -> String {
    let (hero, bot) = (game.state.hero(seat), &game.bots[seat.index()]);
    let (class, pos) = (&game.setup.content.class(hero.class).id, hero.pos);
    let intent = bot.intent().map(|intent| format!(" [{intent:?}]")).unwrap_or_default();
    let words = bot.doing().unwrap_or_default();
    format!(
        "seat {} ({class}) at {:.1}, {:.1}, {:.1}: {words}{intent}",
        seat.0, pos.x, pos.y, pos.z
    )
}
