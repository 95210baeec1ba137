//! One match, from its first tick to its verdict.

use std::fmt;

use gloam_bot::{Bot, OfflineMatch, Playbook, Strategy};
use gloam_sim::{
    BattlefieldKind, ClassKind, Content, MatchOptions, Mode, Proficiency, Setup, SiegeEnding,
    State, TICKS_PER_SECOND,
};
use serde::Serialize;

use crate::balance::DELAY_FRAMES;
use crate::batch;

const MINUTE_TICKS: u32 = 60 * TICKS_PER_SECOND as u32;

/// A figure that is followed through a match.
pub struct Gauge {
    pub column: &'static str,
    pub title: &'static str,
    read: fn(&State) -> f64,
}

pub const GAUGES: [Gauge; 5] = [
    Gauge {
        column: "monsters",
        title: "monsters alive",
        read: |state| state.monsters.len() as f64,
    },
    Gauge { column: "level", title: "the party's level", read: |state| state.draft.level.into() },
    Gauge {
        column: "health_percent",
        title: "the party's health, in percent",
        read: health_percent,
    },
    Gauge { column: "cores", title: "cores left, with their share of health", read: cores_left },
    Gauge { column: "souls", title: "the Master's Souls", read: |state| state.siege.souls.into() },
];

/// How well each side plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Pairing {
    pub heroes: Proficiency,
    pub master: Proficiency,
}

/// A match that is to be played.
#[derive(Clone)]
pub struct Billing<'a> {
    pub content: &'a Content,
    pub seed: u64,
    pub map: Option<BattlefieldKind>,
    pub pairing: Pairing,
    pub draft: Strategy,
    pub party: Vec<ClassKind>,
}

/// A match that has been played.
pub struct Bout {
    pub seed: u64,
    pub pairing: Pairing,
    pub draft: Strategy,
    pub map: String,
    pub classes: Vec<String>,
    pub ending: SiegeEnding,
    pub ticks: u32,
    pub level: u16,
    pub kills: u32,
    pub downs: u32,
    pub largest_horde: u32,
    pub cores_left: f64,
    pub checksum: u64,
    /// The mean of each of the [`GAUGES`] over each minute that was begun.
    pub minutes: Vec<[f64; GAUGES.len()]>,
}

impl Bout {
    pub fn play(billing: &Billing) -> Self {
        let &Billing { content, seed, map, pairing, draft, ref party } = billing;
        let (mode, master_skill) = (Mode::Siege, pairing.master);
        let options = MatchOptions { mode, seed, map, master_skill, ..MatchOptions::default() };
        let setup = Setup::new(content.clone(), options);
        let mut game = OfflineMatch::new(setup, party, Bot::autoplay, DELAY_FRAMES);
        let playbook = Playbook { proficiency: pairing.heroes, strategy: draft };
        game.bots.iter_mut().for_each(|bot| bot.coach(playbook));
        let mut readings = Vec::new();
        let ending = loop {
            game.tick();
            if let Some(ending) = game.state.siege.ending() {
                break ending;
            }
            if game.state.frame.is_multiple_of(TICKS_PER_SECOND.into()) {
                readings.push(GAUGES.each_ref().map(|gauge| (gauge.read)(&game.state)));
            }
        };
        let (state, map) = (&game.state, game.setup.battlefield(game.state.level_key(&game.setup)));
        Self {
            seed,
            pairing,
            draft,
            map: map.map(|kind| content.battlefield(kind).id.clone()).unwrap_or_default(),
            classes: party.iter().map(|&class| content.class(class).id.clone()).collect(),
            ending,
            ticks: state.siege.ticks,
            level: state.draft.level,
            kills: state.tally.kills,
            downs: state.siege.totals.downs,
            largest_horde: state.siege.totals.largest_horde,
            cores_left: cores_left(state),
            checksum: batch::checksum(state),
            minutes: readings.chunks(60).map(|minute| means(minute.iter().copied())).collect(),
        }
    }

    /// Whether the heroes won.
    pub fn is_won(&self) -> bool {
        self.ending.heroes_win()
    }

    pub fn length_minutes(&self) -> f64 {
        f64::from(self.ticks) / f64::from(MINUTE_TICKS)
    }
}

/// The mean of each figure of some rows.
pub fn means<const N: usize>(rows: impl Iterator<Item = [f64; N]> + Clone) -> [f64; N] {
    let count = rows.clone().count().max(1) as f64;
    std::array::from_fn(|at| rows.clone().map(|row| row[at]).sum::<f64>() / count)
}

fn health_percent(state: &State) -> f64 {
    let shares =
        state.party().map(|(_, it)| f64::from(it.health) / f64::from(it.max_health.max(1)));
    100.0 * shares.sum::<f64>() / state.party().count().max(1) as f64
}

fn cores_left(state: &State) -> f64 {
    state
        .siege
        .cores
        .iter()
        .map(|core| f64::from(core.health) / f64::from(core.max_health.max(1)))
        .sum()
}

impl fmt::Display for Pairing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} heroes, {} Master", self.heroes.id(), self.master.id())
    }
}
