//! Whole matches on the real content.

mod arena;
mod arrivals;
mod campaign;
mod chases;
mod combat;
mod damaged;
mod draft;
mod furniture;
mod horde;
mod items;
mod levels;
mod maps;
mod monsters;
mod resimulation;
mod siege;
mod snapshots;
mod yard;

use std::sync::LazyLock;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{
    Cache, ClassKind, Content, Events, Layout, MatchOptions, Mode, PHASES, Seat, Setup, State, step,
};

/// How many cases to try. An unoptimised build, which is there to catch overflow, tries a tenth.
fn cases(optimised: u64) -> u64 {
    if cfg!(debug_assertions) { optimised.div_ceil(10) } else { optimised }
}

/// The built-in content, read once.
fn content() -> Content {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());
    CONTENT.clone()
}

fn setup(seed: u64, first_floor: u16) -> Setup {
    let options = MatchOptions { seed, first_floor, ..MatchOptions::default() };
    Setup::new(content(), options)
}

/// A Siege or an Arena match. Seeds take the mode's maps in turn.
fn setup_of(mode: Mode, seed: u64) -> Setup {
    Setup::new(content(), MatchOptions { mode, seed, ..MatchOptions::default() })
}

/// Four bots of mixed classes, deep enough that every monster appears and heroes fall. Seeds take
/// the layouts in turn.
fn hard_match(seed: u64, brain: fn(u64, Seat) -> Bot) -> OfflineMatch {
    let mut setup = setup(seed, 17);
    setup.options.layout = Some(Layout::ALL[seed as usize % Layout::ALL.len()]);
    OfflineMatch::new(setup, &[0, 1, 2, 0].map(ClassKind), brain, 2)
}

/// A match at a moment when every pool has something in it.
fn mid_fight(seed: u64) -> OfflineMatch {
    let mut game = hard_match(seed, Bot::walker);
    while game.state.tally.kills < 3 || game.state.projectiles.len() < 2 {
        game.tick();
    }
    game
}

fn saved(state: &State) -> Vec<u8> {
    let mut bytes = Vec::new();
    state.save(&mut bytes);
    bytes
}

/// A second machine, which plays the inputs of a match on its own state.
struct Follower {
    state: Box<State>,
    cache: Cache,
    events: Events,
}

impl Follower {
    fn of(game: &OfflineMatch) -> Self {
        Self { state: game.state.boxed_copy(), cache: Cache::default(), events: Events::default() }
    }

    /// Plays the tick that `game` has just played.
    fn follow(&mut self, game: &OfflineMatch) {
        let Self { state, cache, events } = self;
        step(&game.setup, state, cache, &game.inputs, &game.roster, events);
    }

    /// The same, clearing the cache before each phase for which `forgets` says so.
    fn follow_forgetfully(&mut self, game: &OfflineMatch, mut forgets: impl FnMut() -> bool) {
        let Self { state, cache, events } = self;
        for phase in PHASES {
            if forgets() {
                cache.clear();
            }
            phase.run(&game.setup, state, cache, &game.inputs, &game.roster, events);
        }
    }

    #[track_caller]
    fn assert_agrees(&self, game: &OfflineMatch) {
        assert!(saved(&self.state) == saved(&game.state), "frame {} differs", game.state.frame);
        assert_eq!(*self.events, *game.events);
    }
}
