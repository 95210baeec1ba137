//! Writes the Quite OK Audio format, which takes 3.2 bits a sample and whole numbers only.
//!
//! The `qoaudio` crate reads it, but has no encoder.

use super::SAMPLE_RATE_HZ;

const SLICE_SAMPLES: usize = 20;
const FRAME_SAMPLES: usize = 256 * SLICE_SAMPLES;
/// The format's steps, one of which is chosen for each slice.
const SCALES: [i32; 16] =
    [1, 7, 21, 45, 84, 138, 211, 304, 421, 562, 731, 928, 1157, 1419, 1715, 2048];
/// The sizes of correction, in quarters of a step.
const QUARTERS: [i32; 4] = [3, 10, 18, 28];
/// Weights to start a frame from, which suit ever duller sounds. The predictor learns too slowly
/// to find them within a short, quiet one.
const OPENINGS: [[i32; 4]; 6] = [
    [0, 0, 0, 0],
    [0, 0, -3_000, 5_000],
    [0, 0, -5_000, 10_000],
    [0, 0, 0, 7_800],
    [0, 0, -6_800, 14_300],
    [0, 0, -8_000, 16_100],
];

/// A mono file.
pub(super) fn encode(samples: &[f32]) -> Vec<u8> {
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)).round() as i32;
    let samples: Vec<i32> = samples.iter().map(whole).collect();
    let mut file = [*b"qoaf", (samples.len() as u32).to_be_bytes()].concat();
    let mut predictor = Predictor { history: [0; 4], weights: OPENINGS[0] };
    for frame in samples.chunks(FRAME_SAMPLES) {
        let learnt = predictor.weights.map(clamp);
        let choices = OPENINGS.into_iter().chain([learnt]);
        let choices = choices.map(|weights| Predictor { weights, ..predictor });
        predictor = choices.min_by_key(|choice| choice.misses(frame)).unwrap_or(predictor);

        let frame_bytes = 24 + 8 * frame.len().div_ceil(SLICE_SAMPLES);
        file.extend((1 << 24 | SAMPLE_RATE_HZ).to_be_bytes());
        file.extend([frame.len() as u16, frame_bytes as u16].map(u16::to_be_bytes).as_flattened());
        for number in [predictor.history, predictor.weights].as_flattened() {
            file.extend((*number as i16).to_be_bytes());
        }
        let mut scale = 0;
        for slice in frame.chunks(SLICE_SAMPLES) {
            let best = predictor.best_for(slice, scale);
            (predictor, scale) = (best.after, (best.bits >> 60) as usize);
            file.extend(best.bits.to_be_bytes());
        }
    }
    file
}

/// Guesses each sample from the four before it, exactly as a decoder does.
#[derive(Clone, Copy)]
struct Predictor {
    history: [i32; 4],
    weights: [i32; 4],
}

/// One way to write a slice.
struct Attempt {
    bits: u64,
    error: i64,
    after: Predictor,
}

impl Predictor {
    fn guess(&self) -> i32 {
        let (Self { history: past, weights }, mut sum) = (self, 0_i32);
        for at in 0..4 {
            sum = sum.wrapping_add(past[at].wrapping_mul(weights[at]));
        }
        sum >> 13
    }

    fn learn(&mut self, sample: i32, correction: i32) {
        let [oldest, older, old, last] = self.history;
        for (at, past) in [(0, oldest), (1, older), (2, old), (3, last)] {
            self.weights[at] += if past < 0 { -(correction >> 4) } else { correction >> 4 };
        }
        self.history = [older, old, last, sample];
    }

    /// How far its guesses at a frame would be out.
    fn misses(mut self, frame: &[i32]) -> i64 {
        let mut total = 0;
        for &sample in frame {
            let miss = sample - self.guess();
            total += i64::from(miss) * i64::from(miss);
            self.history = [self.history[1], self.history[2], self.history[3], sample];
        }
        total
    }

    /// Tries the likeliest scale first, so that the others can be given up early.
    fn best_for(self, slice: &[i32], likely: usize) -> Attempt {
        let mut best = self.attempt(slice, likely, i64::MAX);
        for scale in (0..SCALES.len()).filter(|scale| *scale != likely) {
            let attempt = self.attempt(slice, scale, best.error);
            if attempt.error < best.error {
                best = attempt;
            }
        }
        best
    }

    fn attempt(mut self, slice: &[i32], scale: usize, error_to_beat: i64) -> Attempt {
        let size = |at: usize| (SCALES[scale] * QUARTERS[at] + 2) / 4;
        let sizes = [size(0), size(1), size(2), size(3)];
        let (mut bits, mut error, mut shift) = ((scale as u64) << 60, 0, 60);
        for &sample in slice {
            let guess = self.guess();
            let miss = sample - guess;
            let passes = |at: usize| usize::from(miss.abs() * 2 > sizes[at] + sizes[at + 1]);
            let nearest = passes(0) + passes(1) + passes(2);
            let correction = if miss < 0 { -sizes[nearest] } else { sizes[nearest] };
            let decoded = clamp(guess + correction);
            error += i64::from(sample - decoded) * i64::from(sample - decoded);
            if error > error_to_beat {
                break;
            }
            shift -= 3;
            bits |= (nearest as u64 * 2 + u64::from(miss < 0)) << shift;
            self.learn(decoded, correction);
        }
        Attempt { bits, error, after: self }
    }
}

fn clamp(number: i32) -> i32 {
    number.clamp(i16::MIN.into(), i16::MAX.into())
}
