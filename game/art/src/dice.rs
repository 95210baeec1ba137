//! Random choices that depend on nothing but a name.

use fastrand::Rng;

/// A generator seeded by `name`, so that adding one asset never changes another.
///
/// It draws only fixed-width integers, which are the same on 32-bit and 64-bit targets.
pub(crate) struct Dice(Rng);

impl Dice {
    pub fn named(name: &str) -> Self {
        let stir = |seed: u64, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..);
        Self(Rng::with_seed(name.bytes().fold(0, stir)))
    }

    /// A number from `low` up to, but not including, `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        const STEPS: u32 = 1 << 24;
        low + (high - low) * (self.0.u32(..STEPS) as f32 / STEPS as f32)
    }

    /// A whole number from `low` to `high`, both included.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.0.i32(low..=high)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        &options[self.0.u32(..options.len() as u32) as usize]
    }
}
