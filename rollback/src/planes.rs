//! Lays a large state out so that it compresses better. Use it as `#[serde(with = "planes")]`.
//!
//! In a column of numbers the high bytes are much alike and the low ones are noise. The state is
//! dealt out into planes, each with every twelfth byte, so that like bytes lie together.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A multiple of every common size of a column's cell: 1, 2, 4, 6 and 12 bytes.
const PLANES: usize = 12;
/// A smaller state is mostly not columns, and compresses better as it is.
const LEAST_BYTES: usize = 64 * 1024;

/// A state by itself.
#[derive(Serialize, Deserialize)]
pub struct Planes(#[serde(with = "self")] pub Vec<u8>);

pub fn serialize<S: Serializer>(state: &[u8], out: S) -> Result<S::Ok, S::Error> {
    let planes = planes_for(state);
    let mut dealt = Vec::with_capacity(state.len());
    (0..planes).for_each(|plane| dealt.extend(state[plane..].iter().step_by(planes)));
    out.serialize_bytes(&dealt)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    let dealt = <&[u8]>::deserialize(from)?;
    let (planes, mut state, mut bytes) = (planes_for(dealt), vec![0; dealt.len()], dealt.iter());
    for plane in 0..planes {
        state[plane..].iter_mut().step_by(planes).zip(&mut bytes).for_each(|(to, it)| *to = *it);
    }
    Ok(state)
}

fn planes_for(state: &[u8]) -> usize {
    if state.len() < LEAST_BYTES { 1 } else { PLANES }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raw::{pack, unpack};

    #[test]
    fn a_state_of_any_length_comes_back_whole() {
        let mut rng = fastrand::Rng::with_seed(0);
        for length in [0, 1, 13].into_iter().chain(LEAST_BYTES - 1..=LEAST_BYTES + PLANES) {
            let state: Vec<_> = (0..length).map(|_| rng.u8(..)).collect();
            let back = unpack::<Planes>(&pack(&Planes(state.clone())), 2 * LEAST_BYTES);
            assert!(back.unwrap().0 == state, "{length} bytes");
        }
    }

    #[test]
    fn a_column_of_small_numbers_packs_to_little_more_than_its_noise() {
        let mut rng = fastrand::Rng::with_seed(0);
        let state: Vec<_> = (0..50_000).flat_map(|_| rng.u32(..65_536).to_le_bytes()).collect();
        assert!(pack(&state).len() > 150_000);
        assert!(pack(&Planes(state)).len() < 105_000);
    }
}
