//! Reads a recording at any speed.

use std::sync::Arc;

use gloam_art::SAMPLE_RATE_HZ;

use super::OUTPUT_HZ;

/// A position has this many bits for the fraction of a sample.
const FRACTION_BITS: u32 = 32;
const ONE_SAMPLE: f32 = (1_u64 << FRACTION_BITS) as f32;
/// Interpolation looks one sample back and two ahead.
const MARGIN: usize = 3;

/// Mono samples.
#[derive(Clone)]
pub(crate) struct Recording {
    /// With a margin, which is silent or else the other end of the loop.
    samples: Arc<[i16]>,
    loops: bool,
}

impl Recording {
    pub fn new(samples: &[i16], loops: bool) -> Self {
        let samples = if samples.len() < MARGIN { &[0; MARGIN] } else { samples };
        let (before, after) = match loops {
            true => (&samples[samples.len() - 1..], &samples[..2]),
            false => (&[0][..], &[0, 0][..]),
        };
        Self { samples: [before, samples, after].concat().into(), loops }
    }

    pub fn length_s(&self) -> f32 {
        (self.samples.len() - MARGIN) as f32 / SAMPLE_RATE_HZ as f32
    }
}

/// One playing of a recording.
pub(super) struct Playback {
    recording: Recording,
    position: u64,
    step: u64,
}

impl Playback {
    /// A loop starts the share `into` of the way round, and anything else at its start.
    pub fn new(recording: Recording, rate: f32, into: f32) -> Self {
        let step = (rate * SAMPLE_RATE_HZ as f32 / OUTPUT_HZ as f32 * ONE_SAMPLE) as u64;
        let skipped =
            if recording.loops { (recording.samples.len() as f32 * into) as u64 } else { 0 };
        Self { recording, position: skipped << FRACTION_BITS, step }
    }

    /// Writes the next samples, as far as they go. Returns whether more are to come.
    pub fn fill(&mut self, out: &mut [f32]) -> bool {
        let samples = &*self.recording.samples;
        let end = ((samples.len() - MARGIN) as u64) << FRACTION_BITS;
        for sample in out {
            if self.position >= end {
                if !self.recording.loops {
                    return false;
                }
                self.position %= end;
            }
            let at = (self.position >> FRACTION_BITS) as usize;
            let &[before, from, to, after] = &samples[at..at + 4] else { return false };
            let share = self.position as u32 as f32 / ONE_SAMPLE;
            *sample = curve(before.into(), from.into(), to.into(), after.into(), share) / 32_768.0;
            self.position += self.step;
        }
        true
    }
}

/// A Catmull-Rom spline. A straight line would add a fizz above every high note.
fn curve(before: f32, from: f32, to: f32, after: f32, share: f32) -> f32 {
    let cubic = 3.0 * (from - to) + after - before;
    let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
    from + 0.5 * share * (to - before + share * (square + share * cubic))
}
