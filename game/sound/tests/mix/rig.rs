//! A match, a band and a mixer, with the samples in place of a speaker.

use std::sync::{Arc, LazyLock};

use gloam_art::Recipes;
use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ClassKind, Content, Event, Level, MatchOptions, Seat, Setup, TICKS_PER_SECOND};
use gloam_sound::{Band, Frame, Listener, Mixer, OUTPUT_HZ, Play, Scene, Volumes};

const TICK_S: f32 = 1.0 / TICKS_PER_SECOND as f32;
const FRAMES_A_TICK: usize = OUTPUT_HZ as usize / TICKS_PER_SECOND as usize;

static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());
pub static RECIPES: LazyLock<Arc<Recipes>> = LazyLock::new(|| Recipes::built_in().into());

/// A file of the repository's `assets/`.
pub fn asset(path: &str) -> Option<&'static [u8]> {
    let bytes = std::fs::read(format!("{}/../../assets/{path}", env!("CARGO_MANIFEST_DIR")));
    Some(bytes.ok()?.leak())
}

pub struct Rig {
    pub game: OfflineMatch,
    pub level: Level,
    pub band: Band,
    pub mixer: Mixer,
    /// The heroes who have a pane.
    pub seats: Vec<Seat>,
    pub volumes: Volumes,
    pub is_paused: bool,
    pub is_overhead: bool,
}

impl Rig {
    /// So many bots, who have just joined. Each has a pane.
    pub fn new(options: MatchOptions, heroes: u8) -> Self {
        let setup = Setup::new(CONTENT.clone(), options);
        let classes: Vec<_> = (0..heroes).map(|class| ClassKind(class.into())).collect();
        let mut game = OfflineMatch::new(setup, &classes, Bot::autoplay, 0);
        game.tick();
        let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
        let band = Band::new(RECIPES.clone(), asset);
        let (mixer, seats) = (band.feed().mixer(), (0..heroes).map(Seat).collect());
        Self {
            game,
            level,
            band,
            mixer,
            seats,
            volumes: Volumes::FULL,
            is_paused: false,
            is_overhead: false,
        }
    }

    /// Runs the match for a tick, and returns its events.
    pub fn tick(&mut self) -> Vec<Event> {
        let floor = self.game.state.level_key(&self.game.setup);
        self.game.tick();
        let OfflineMatch { setup, state, events, .. } = &self.game;
        if state.level_key(setup) != floor {
            self.level = Level::generate(setup, state.level_key(setup));
        }
        events.to_vec()
    }

    /// Shows the band the match as it stands, a tick after it last saw it.
    pub fn show(&mut self, events: &[Event]) {
        let (OfflineMatch { setup, state, .. }, seats) = (&self.game, &self.seats);
        let ears = |seat: &Seat| Listener {
            is_overhead: self.is_overhead,
            ..Listener::of(state.hero(*seat))
        };
        let listeners: Vec<_> = seats.iter().map(ears).collect();
        let play = Some(Play { setup, state, seats, has_won: false, is_paused: self.is_paused });
        let scene =
            Scene { level: &self.level, play, listeners: &listeners, volumes: self.volumes };
        self.band.update(&scene, events, TICK_S);
    }

    /// A tick's worth of the mix.
    pub fn listen(&mut self) -> Vec<Frame> {
        self.mixer.by_ref().take(FRAMES_A_TICK).collect()
    }
}
