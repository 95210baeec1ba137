//! Sends a state to a machine that has one much like it, as only the pieces that it lacks.
//!
//! Pieces are cut where the bytes themselves say, so a row that one side lacks changes the pieces
//! round it, and not all that follow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::checksum;
use crate::limits::LETTER_BYTES;

/// The least and the most bytes in a piece, but for the last.
const PIECE_BYTES: (usize, usize) = (512, 4_096);
/// Past the least, a piece ends on one byte in two to this power.
const CUT_BITS: u32 = 9;

/// The hash of each piece of a state that a machine has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline(Vec<[u8; 8]>);

/// A state, in terms of the one behind an [`Outline`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Patch {
    parts: Vec<Part>,
    #[serde(with = "crate::planes")]
    news: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Part {
    /// The piece with this number in the outline.
    Held(u32),
    /// So many of the next bytes of the news.
    New(u32),
}

impl Outline {
    pub fn of(state: &[u8]) -> Self {
        Self(pieces(state).map(hash).collect())
    }
}

impl Patch {
    pub fn new(state: &[u8], outline: &Outline) -> Self {
        let held: BTreeMap<_, _> = outline.0.iter().zip(0..).collect();
        let mut news = Vec::new();
        let parts = pieces(state).map(|piece| match held.get(&hash(piece)) {
            Some(&number) => Part::Held(number),
            None => {
                news.extend_from_slice(piece);
                Part::New(piece.len() as u32)
            }
        });
        Self { parts: parts.collect(), news }
    }

    /// The state, given the one that was outlined. `None` if the patch does not fit it.
    pub fn apply(&self, base: &[u8]) -> Option<Vec<u8>> {
        let (held, mut news, mut state) =
            (Vec::from_iter(pieces(base)), &self.news[..], Vec::new());
        for &part in &self.parts {
            let piece = match part {
                Part::Held(number) => *held.get(number as usize)?,
                Part::New(length) => news.split_off(..length as usize)?,
            };
            if state.len() + piece.len() > LETTER_BYTES {
                return None;
            }
            state.extend_from_slice(piece);
        }
        Some(state)
    }
}

fn pieces(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (least, most) = PIECE_BYTES;
    std::iter::from_fn(move || {
        let reach = &rest[..rest.len().min(most)];
        let is_cut = |window: &[u8; 8]| {
            let mixed = u64::from_le_bytes(*window).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed >> (u64::BITS - CUT_BITS) == 1
        };
        let cut = reach.get(least..).and_then(|tail| tail.array_windows().position(is_cut));
        rest.split_off(..cut.map_or(reach.len(), |at| least + at)).filter(|it| !it.is_empty())
    })
}

fn hash(piece: &[u8]) -> [u8; 8] {
    checksum(piece).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(seed: u64) -> Vec<u8> {
        let mut rng = fastrand::Rng::with_seed(seed);
        (0..200_000).map(|_| rng.u8(..)).collect()
    }

    /// How many bytes of `state` are sent to one who has `base`.
    fn cost(base: &[u8], state: &[u8]) -> usize {
        let patch = Patch::new(state, &Outline::of(base));
        assert!(patch.apply(base).unwrap() == state);
        patch.news.len()
    }

    #[test]
    fn only_what_is_round_a_change_or_a_missing_row_is_sent() {
        let (base, mut state) = (noise(0), noise(0));
        assert_eq!(cost(&base, &state), 0);
        state[150_000] ^= 1;
        state.drain(1_000..1_012);
        assert!((1..12_000).contains(&cost(&base, &state)));
        assert_eq!([&noise(1)[..], &[]].map(|other| cost(other, &base)), [base.len(); 2]);
    }

    #[test]
    fn a_patch_that_names_what_is_not_there_or_outgrows_a_letter_is_refused() {
        let endless = vec![Part::Held(0); LETTER_BYTES / PIECE_BYTES.0 + 1];
        for parts in [vec![Part::Held(9_999)], vec![Part::New(2)], endless] {
            assert!(Patch { parts, news: vec![0] }.apply(&noise(0)).is_none());
        }
    }
}
