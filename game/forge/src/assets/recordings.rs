//! The sounds and music of the contact sheet.

use gloam_art::{Layer, Piece, Recipes, SAMPLE_RATE_HZ, Sound};
use gloam_sound::{OUTPUT_HZ, render_piece, wav};

const EXCERPT_S: u32 = 10;

/// A named sound, in mono at [`SAMPLE_RATE_HZ`].
pub struct Recording {
    pub name: String,
    pub samples: Vec<f32>,
}

/// The opening of each piece as it is played in a fight, and the first take of every sound.
pub fn all(recipes: &Recipes) -> Vec<Recording> {
    let excerpt = |&piece: &Piece| {
        let frames = render_piece(recipes, |_| None, piece, Layer::Danger);
        let frames: Vec<_> = frames.take((EXCERPT_S * OUTPUT_HZ) as usize).collect();
        let groups = frames.as_flattened().chunks((2 * OUTPUT_HZ / SAMPLE_RATE_HZ) as usize);
        let samples = groups.map(|group| group.iter().sum::<f32>() / group.len() as f32).collect();
        Recording { name: format!("music/{}", piece.name()), samples }
    };
    let take = |sound: Sound| {
        let path = sound.path(0);
        let name = path.rsplit_once('_').map_or(&*path, |(name, _)| name);
        Recording { name: name.trim_start_matches("sounds/").to_owned(), samples: sound.samples(0) }
    };
    Piece::ALL.iter().map(excerpt).chain(Sound::all().map(take)).collect()
}

impl Recording {
    pub fn wav(&self) -> Vec<u8> {
        wav(self.samples.as_chunks::<1>().0, SAMPLE_RATE_HZ)
    }
}
