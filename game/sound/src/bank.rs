//! The recordings, each decoded once.

use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;
use gloam_art::{Piece, Recipes, Sound};

use crate::mixer::{Recording, Tune};

/// Finds a file by its path under `assets/`.
pub type Files = fn(&str) -> Option<&'static [u8]>;

pub(crate) struct Bank {
    files: Files,
    recordings: HashMap<(Sound, usize), Recording>,
    tunes: HashMap<Piece, Arc<Tune>>,
    /// The takes that have not been decoded ahead of need.
    cold: Vec<(Sound, usize)>,
    last_takes: HashMap<Sound, usize>,
    pub dice: Rng,
}

impl Bank {
    pub fn new(files: Files) -> Self {
        let takes = |sound: Sound| (0..sound.variations()).map(move |take| (sound, take));
        Self {
            files,
            recordings: HashMap::new(),
            tunes: HashMap::new(),
            cold: Sound::all().flat_map(takes).collect(),
            last_takes: HashMap::new(),
            dice: Rng::with_seed(0),
        }
    }

    /// Any take of a sound but the one that was played last.
    pub fn next_take(&mut self, sound: Sound) -> usize {
        let count = sound.variations();
        let take = self.last_takes.entry(sound).or_default();
        *take = (*take + self.dice.usize(1..count.max(2))) % count;
        *take
    }

    pub fn recording(&mut self, sound: Sound, take: usize) -> Recording {
        let decode = |file: &[u8]| qoaudio::decode_all(file).ok().map(|decoded| decoded.samples);
        let read = || {
            let stored = (self.files)(&sound.path(take)).and_then(decode);
            let samples = stored.or_else(|| decode(&sound.file(take)));
            Recording::new(&samples.unwrap_or_default(), sound.loops())
        };
        self.recordings.entry((sound, take)).or_insert_with(read).clone()
    }

    /// A piece, with every recording that it needs.
    pub fn tune(&mut self, recipes: &Recipes, piece: Piece) -> Arc<Tune> {
        if !self.tunes.contains_key(&piece) {
            let tune = Tune::new(recipes.score(piece).clone(), |sound| self.recording(sound, 0));
            self.tunes.insert(piece, Arc::new(tune));
        }
        self.tunes[&piece].clone()
    }

    /// Decodes one more file. All are ready within seconds, so that no fight waits for one.
    pub fn warm_one(&mut self) {
        let is_stored = |(sound, take): &(Sound, usize)| (self.files)(&sound.path(*take)).is_some();
        if let Some((sound, take)) = self.cold.pop().filter(is_stored) {
            self.recording(sound, take);
        }
    }
}
