//! For tools: music with no match, and WAV files.

use gloam_art::{Layer, Piece, Recipes};

use crate::bank::Bank;
use crate::mixer::{Feed, Plan};
use crate::{Files, Frame, OUTPUT_HZ};

/// One time through a piece in one layer, as the game plays it with every volume at its top. Any
/// recording that `files` lacks is synthesised.
pub fn render_piece(
    recipes: &Recipes,
    files: Files,
    piece: Piece,
    layer: Layer,
) -> impl Iterator<Item = Frame> + use<> {
    let (feed, score) = (Feed::default(), recipes.score(piece));
    let music = Some((Bank::new(files).tune(recipes, piece), layer));
    feed.post(&mut Plan { music, ..Plan::default() });
    feed.mixer().take((score.bar_s * score.bars.len() as f32 * OUTPUT_HZ as f32) as usize)
}

/// A 16-bit WAV file.
pub fn wav<const CHANNELS: usize>(frames: &[[f32; CHANNELS]], rate_hz: u32) -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: CHANNELS as u16,
        sample_rate: rate_hz,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
        for sample in frames.as_flattened() {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()
    });
    written.expect("memory accepts any write");
    file.into_inner()
}
