//! Seeded randomness.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Angle, Fx, Vec2};

/// A SplitMix64 stream. Every bit pattern is a good state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Rng(u64);

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

impl Rng {
    /// The stream numbered `stream` of those that `seed` gives.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(mix(seed, stream))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_RATIO);
        scramble(self.0)
    }

    /// A number from zero up to `bound`, which is excluded. Zero if the bound is.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included. `low` if they are the wrong way round.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as u32) as i32
    }

    /// The position of one weight, picked in proportion to it. `None` if all are zero.
    pub fn by_weight(&mut self, mut weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let (roll, mut passed) = (self.below(weights.clone().sum()), 0);
        weights.position(|weight| {
            passed += weight;
            roll < passed
        })
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}

/// Hashes two numbers into one. A roll made this way does not move when another is mispredicted.
#[inline]
pub fn mix(first: u64, second: u64) -> u64 {
    scramble(scramble(first.wrapping_add(GOLDEN_RATIO)) ^ second)
}

/// The point of a circle that 64 random bits pick. Every part of the circle is as likely.
pub(crate) fn in_circle(bits: u64, radius: Fx) -> Vec2 {
    let share = Fx::from_bits((bits as u32).isqrt() as i32);
    Angle((bits >> 32) as u16).direction() * (radius * share)
}

#[inline]
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
