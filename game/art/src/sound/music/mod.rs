//! Music: scores from the recipes, and the instruments that play them.

mod harmony;
mod instruments;
mod line;
mod timbres;
mod written;

use std::collections::BTreeMap;

use gloam_sim::Theme;
use serde::Deserialize;

pub use self::instruments::Instrument;
use crate::Recipes;
use crate::named::named_enum;

pub(crate) type Scores = BTreeMap<Piece, Score>;

named_enum! {
    /// A piece of music, named for where it plays.
    pub enum Piece {
        /// The menus, and a victory.
        Title = "title",
        /// The town.
        Town = "town",
        /// Floors of stone and torches.
        Fantasy = "fantasy",
        /// Floors that grew.
        Eldritch = "eldritch",
        /// Floors of brass.
        Steampunk = "steampunk",
        /// Floors of neon.
        Cyberpunk = "cyberpunk",
        /// Somebody's home.
        House = "house",
        /// A fight with a boss.
        Boss = "boss",
        /// A Siege.
        Siege = "siege",
        /// An Arena match.
        Arena = "arena",
    }
}

named_enum! {
    /// How hard the music is played.
    pub enum Layer {
        /// Nothing threatens.
        Calm = "calm",
        /// A fight.
        Danger = "danger",
        /// The worst of one.
        Peril = "peril",
    }
}

impl Piece {
    /// The music of a theme's floors.
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Fantasy => Self::Fantasy,
            Theme::Eldritch => Self::Eldritch,
            Theme::Steampunk => Self::Steampunk,
            Theme::Cyberpunk => Self::Cyberpunk,
            Theme::House => Self::House,
        }
    }
}

/// A piece with every note written out. Its last bar leads back to its first.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "written::Written")]
pub struct Score {
    /// The length of a bar.
    pub bar_s: f32,
    /// How long the hall that it is played in rings.
    pub echo_s: f32,
    /// Who plays.
    pub players: Vec<Player>,
    /// The notes that start in each bar, earliest first.
    pub bars: Vec<Vec<Tone>>,
}

/// One part of a score.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// What plays it.
    pub instrument: Instrument,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    from: Layer,
    until: Layer,
}

/// One note of a score.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    /// Its place in [`Score::players`].
    pub player: usize,
    /// How far through its bar it starts.
    pub start: f32,
    /// How long it is held.
    pub length_bars: f32,
    /// In semitones, where 69 is the A of 440 Hz. A drum has none.
    pub pitch: Option<i32>,
    /// A factor on the instrument's recording.
    pub gain: f32,
}

impl Player {
    /// Whether it is heard in a layer.
    pub fn plays_in(&self, layer: Layer) -> bool {
        (self.from..=self.until).contains(&layer)
    }
}

impl Recipes {
    /// A piece's score.
    pub fn score(&self, piece: Piece) -> &Score {
        &self.music[&piece]
    }
}
