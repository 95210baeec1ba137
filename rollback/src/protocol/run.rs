//! Consecutive inputs of one machine, coded by what changes.

use serde::{Deserialize, Serialize};

use crate::RawInput;
use crate::limits::{INPUT_BYTES, LOCAL_SEATS};

/// The most that a run takes, which keeps a datagram within one IP packet.
const RUN_BYTES: usize = 800;

/// One machine's inputs for one tick. It always has room for every local seat, so that a pad can
/// take or leave a seat without disturbing inputs that are already on their way.
pub type Sample = [RawInput; LOCAL_SEATS];

/// Samples that follow one the receiver already has.
///
/// The bytes are: the number of samples; a bit for each local seat that changes; for each such
/// seat two bytes with a bit for each byte that changes; then just those bytes of each sample.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run(Vec<u8>);

type Masks = [u16; LOCAL_SEATS];

impl Run {
    /// Codes as many of `samples` as fit.
    pub fn encode<'a>(base: &Sample, samples: impl Iterator<Item = &'a Sample> + Clone) -> Self {
        let (mut count, mut masks) = (0, Masks::default());
        for sample in samples.clone().take(u8::MAX.into()) {
            let wider = std::array::from_fn(|seat| masks[seat] | changed(base[seat], sample[seat]));
            if (count + 1) * width(wider) > RUN_BYTES {
                break;
            }
            (count, masks) = (count + 1, wider);
        }
        if count == 0 {
            return Self::default();
        }
        let mut bytes = Vec::with_capacity(2 + 2 * LOCAL_SEATS + count * width(masks));
        let seats = (0..LOCAL_SEATS).filter(|&seat| masks[seat] != 0);
        bytes.extend([count as u8, seats.clone().map(|seat| 1 << seat).sum()]);
        bytes.extend(seats.flat_map(|seat| masks[seat].to_le_bytes()));
        for sample in samples.take(count) {
            bytes.extend(places(masks).map(|(seat, byte)| sample[seat].to_le_bytes()[byte]));
        }
        Self(bytes)
    }

    /// The samples, or `None` if there are none or the bytes are not a run.
    pub fn decode(&self, base: Sample) -> Option<impl Iterator<Item = Sample>> {
        let (&[count, seats], mut rest) = self.0.split_first_chunk()?;
        let mut masks = Masks::default();
        for seat in (0..LOCAL_SEATS).filter(|seat| seats & 1 << seat != 0) {
            let (mask, after) = rest.split_first_chunk()?;
            (masks[seat], rest) = (u16::from_le_bytes(*mask), after);
        }
        let (count, width) = (usize::from(count), width(masks));
        let sample = move |index: usize| {
            let mut inputs = base.map(RawInput::to_le_bytes);
            for ((seat, byte), &value) in places(masks).zip(&rest[index * width..]) {
                inputs[seat][byte] = value;
            }
            inputs.map(RawInput::from_le_bytes)
        };
        (rest.len() == count * width).then(|| (0..count).map(sample))
    }
}

/// A bit for each byte in which two inputs differ.
fn changed(a: RawInput, b: RawInput) -> u16 {
    if a == b {
        return 0;
    }
    let bytes = (a ^ b).to_le_bytes();
    (0..INPUT_BYTES).fold(0, |mask, byte| mask | u16::from(bytes[byte] != 0) << byte)
}

fn width(masks: Masks) -> usize {
    masks.iter().map(|mask| mask.count_ones() as usize).sum()
}

/// The seat and byte of each set bit, in order.
fn places(masks: Masks) -> impl Iterator<Item = (usize, usize)> {
    let mut bits = masks.iter().rfold(0, |bits: u64, &mask| bits << INPUT_BYTES | u64::from(mask));
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some((bit / INPUT_BYTES, bit % INPUT_BYTES))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fits_comes_back_unchanged() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let base: Sample = std::array::from_fn(|_| rng.u128(..));
            let moving = base.map(|_| if rng.bool() { rng.u128(..) >> rng.u32(..128) } else { 0 });
            let wiggle = |_| std::array::from_fn(|seat| base[seat] ^ rng.u128(..) & moving[seat]);
            let samples: Vec<Sample> = (0..300).map(wiggle).collect();
            let run = Run::encode(&base, samples.iter());
            let decoded: Vec<_> = run.decode(base).unwrap().collect();
            assert!(decoded.len() >= 12 && run.0.len() <= RUN_BYTES + 10);
            assert_eq!(decoded, samples[..decoded.len()]);
        }
    }

    #[test]
    fn only_what_changes_is_paid_for() {
        let aiming = (1..=5).map(|aim| [0xff_0000_0000 + aim * 0x0101_0101, 7, 0, 0]);
        let samples: Vec<Sample> = aiming.collect();
        assert_eq!(Run::encode(&[0xff_0000_0000, 7, 0, 0], samples.iter()).0.len(), 4 + 5 * 4);
    }

    #[test]
    fn a_run_of_the_wrong_length_is_refused() {
        let Run(mut bytes) = Run::encode(&[0; 4], [[1, 2, 3, 4]].iter());
        bytes.pop();
        assert!(Run(bytes).decode([0; 4]).is_none());
    }
}
