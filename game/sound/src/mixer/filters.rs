//! Gains that glide, dulling, and the limiter.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

use super::{Block, SILENCE, progress, share_a_block};

/// Nearer to zero than this is zero. Numbers that decay for ever become very slow to work with.
pub(super) const NOTHING: f32 = 1e-9;
/// The highest peak, which leaves room for a device that resamples.
const CEILING: f32 = 0.89;

/// A number that eases toward its goal. It starts at the first goal that it is given.
#[derive(Default)]
pub(super) struct Glide(Option<f32>);

impl Glide {
    /// Its value at the start of this block and at the end.
    pub fn advance(&mut self, goal: f32, time_s: f32) -> (f32, f32) {
        let from = self.0.unwrap_or(goal);
        let is_there = (goal - from).abs() < 1e-4;
        (
            from,
            *self.0.insert(if is_there {
                goal
            } else {
                from + (goal - from) * share_a_block(time_s)
            }),
        )
    }

    pub fn is_above(&self, goal: f32) -> bool {
        self.0.is_some_and(|value| value > goal)
    }

    /// Uses it as a gain.
    pub fn scale(&mut self, block: &mut Block, goal: f32, time_s: f32) {
        let (from, to) = self.advance(goal, time_s);
        ramp(block, from, to);
    }
}

/// Two poles, for mono or stereo.
#[derive(Default)]
pub(super) struct LowPass<T>(T, T);

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> LowPass<T> {
    /// An `openness` of 1 changes nothing.
    pub fn pass(&mut self, sample: T, openness: f32) -> T {
        self.0 = self.0 + (sample - self.0) * openness;
        self.1 = self.1 + (self.0 - self.1) * openness;
        self.1
    }
}

/// At a dullness of 1, little is left above 600 Hz.
pub(super) fn openness(dullness: f32) -> f32 {
    0.11_f32.powf(dullness)
}

/// Makes a whole bus sound as if through a door.
#[derive(Default)]
pub(super) struct Muffler {
    depth: Glide,
    filter: LowPass<Vec2>,
}

impl Muffler {
    pub fn muffle(&mut self, block: &mut Block, goal: f32) {
        let (from, to) = self.depth.advance(goal, 0.12);
        let openness = openness(to);
        block.iter_mut().for_each(|frame| *frame = self.filter.pass(*frame, openness));
        ramp(block, 1.0 - 0.4 * from, 1.0 - 0.4 * to);
        if self.filter.1.abs().max_element() < NOTHING {
            self.filter = LowPass::default();
        }
    }
}

/// Holds back one block, so that the gain is already down when a peak comes, and nothing is bent.
pub(super) struct Limiter {
    held: Block,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENCE, gain: 1.0 }
    }
}

impl Limiter {
    pub fn limit(&mut self, block: &mut Block) {
        std::mem::swap(&mut self.held, block);
        let frames = self.held.iter().chain(&*block);
        let peak = frames.fold(CEILING, |peak, frame| peak.max(frame.abs().max_element()));
        let recovered = self.gain + (1.0 - self.gain) * share_a_block(0.2);
        let from = std::mem::replace(&mut self.gain, recovered.min(CEILING / peak));
        ramp(block, from, self.gain);
    }
}

fn ramp(block: &mut Block, from: f32, to: f32) {
    for (at, frame) in block.iter_mut().enumerate() {
        *frame *= from + (to - from) * progress(at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mixer::BLOCK_FRAMES;

    /// A tone of 440 Hz that is as loud in each block as is listed, before and after the limiter.
    fn limited(peaks: &[f32]) -> (Vec<Vec2>, Vec<Vec2>) {
        let (mut limiter, mut before, mut after) = (Limiter::default(), Vec::new(), Vec::new());
        for peak in peaks.iter().chain([&0.0]) {
            let tone = |at| Vec2::splat(((before.len() + at) as f32 * 0.0627).sin() * peak);
            let mut block: Block = std::array::from_fn(tone);
            before.extend(block);
            limiter.limit(&mut block);
            after.extend(block);
        }
        (before, after.split_off(BLOCK_FRAMES))
    }

    #[test]
    fn the_limiter_leaves_a_quiet_sound_alone() {
        let (before, after) = limited(&[0.8; 20]);
        assert_eq!(before[..after.len()], after);
    }

    #[test]
    fn the_limiter_turns_a_sudden_roar_down_without_bending_it_and_then_recovers() {
        let (before, after) = limited(&[[0.1; 10].as_slice(), &[30.0; 40], &[0.1; 500]].concat());
        assert!(after.iter().all(|frame| frame.x.abs() < 0.891));
        let gains = |blocks: std::ops::Range<usize>| {
            let frames = blocks.start * BLOCK_FRAMES..blocks.end * BLOCK_FRAMES;
            frames.filter(|at| before[*at].x.abs() > 0.01).map(|at| after[at].x / before[at].x)
        };
        assert!(gains(10..50).all(|gain| (gain * 30.0 / CEILING - 1.0).abs() < 0.01));
        assert!(gains(540..550).all(|gain| gain > 0.99));
    }
}
