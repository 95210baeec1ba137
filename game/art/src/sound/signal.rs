//! Sources, filters, envelopes and mixing.

use std::f32::consts::{PI, TAU};

use crate::dice::Dice;

pub(super) const SAMPLES_PER_S: f32 = super::SAMPLE_RATE_HZ as f32;

/// The highest peak of a finished sound, which leaves room for resampling.
const CEILING: f32 = 0.89;

/// A stretch of mono sound.
#[derive(Clone, Debug)]
pub(super) struct Signal(Vec<f32>);

/// Values spread evenly over a sound's length, and joined by straight lines.
pub(super) type Curve<'a> = &'a [f32];

/// When a layer starts, in seconds, how high it peaks, and what it is.
pub(super) type Layer = (f32, f32, Signal);

/// Adds layers together.
pub(super) fn mix(layers: impl IntoIterator<Item = Layer>) -> Signal {
    let mut sum = Vec::new();
    for (start_s, peak, layer) in layers {
        let (start, gain) = (count(start_s), peak / layer.peak());
        sum.resize(sum.len().max(start + layer.0.len()), 0.0);
        for (total, sample) in sum[start..].iter_mut().zip(layer.0) {
            *total += sample * gain;
        }
    }
    Signal(sum)
}

pub(super) fn noise(length_s: f32, dice: &mut Dice) -> Signal {
    Signal((0..count(length_s)).map(|_| dice.between(-1.0, 1.0)).collect())
}

pub(super) fn sine(length_s: f32, hz: Curve) -> Signal {
    oscillate(length_s, |progress| at(hz, progress), |phase, _| libm::sinf(phase * TAU))
}

/// A sawtooth whose pitch wanders by up to the share `jitter`, as a throat's does.
pub(super) fn saw(length_s: f32, hz: Curve, jitter: f32, dice: &mut Dice) -> Signal {
    let knots = 2 + (length_s * 70.0) as usize;
    let wander: Vec<f32> = (0..knots).map(|_| 1.0 + dice.between(-jitter, jitter)).collect();
    let pitch = |progress| at(hz, progress) * at(&wander, progress);
    // Spreading the drop over two samples keeps its highest harmonics from folding back.
    let ramp =
        |phase: f32, step: f32| (2.0 * phase - 1.0) * (phase.min(1.0 - phase) / step).min(1.0);
    oscillate(length_s, pitch, ramp)
}

fn oscillate(length_s: f32, hz: impl Fn(f32) -> f32, wave: impl Fn(f32, f32) -> f32) -> Signal {
    let mut phase = 0.0;
    Signal(vec![0.0; count(length_s)]).map(|progress, _| {
        let step = hz(progress) / SAMPLES_PER_S;
        phase = (phase + step).fract();
        wave(phase, step)
    })
}

fn count(length_s: f32) -> usize {
    (length_s * SAMPLES_PER_S) as usize
}

fn at(curve: Curve, progress: f32) -> f32 {
    let place = progress * (curve.len() - 1) as f32;
    let from = curve[place as usize];
    from + (curve.get(place as usize + 1).unwrap_or(&from) - from) * place.fract()
}

fn amplitude(decibels: f32) -> f32 {
    libm::powf(10.0, decibels / 20.0)
}

impl Signal {
    /// A sound made by asking for each sample in turn.
    pub fn of(length_s: f32, sample_at: impl FnMut(usize) -> f32) -> Self {
        Self((0..count(length_s)).map(sample_at).collect())
    }

    pub fn into_samples(self) -> Vec<f32> {
        self.0
    }

    pub fn low_pass(self, hz: Curve) -> Self {
        self.filter(hz, 0.707, |_, low, _| low)
    }

    pub fn high_pass(self, hz: Curve) -> Self {
        self.filter(hz, 0.707, |high, _, _| high)
    }

    pub fn band_pass(self, hz: Curve, sharpness: f32) -> Self {
        self.filter(hz, sharpness, |_, _, band| band)
    }

    /// A quick rise, then a fall to nothing. A greater `snap` falls sooner.
    pub fn struck(self, snap: f32) -> Self {
        let rise = 0.0015 * SAMPLES_PER_S / self.0.len() as f32;
        self.map(|progress, sample| {
            sample * (progress / rise).min(1.0) * libm::expf(-snap * progress) * (1.0 - progress)
        })
    }

    /// Loudness that follows a curve. It is squared, which rounds the ends.
    pub fn shaped(self, loudness: Curve) -> Self {
        self.map(|progress, sample| sample * at(loudness, progress) * at(loudness, progress))
    }

    /// Loudness that beats at a changing rate, dipping by the share `depth`.
    pub fn fluttered(self, hz: Curve, depth: f32) -> Self {
        let mut phase = 0.0;
        self.map(|progress, sample| {
            phase = (phase + at(hz, progress) / SAMPLES_PER_S).fract();
            sample * (1.0 - depth * (0.5 - 0.5 * libm::cosf(phase * TAU)))
        })
    }

    /// Soft clipping, which gives low sounds harmonics that small speakers can play.
    pub fn driven(self, drive: f32) -> Self {
        let gain = drive / self.peak();
        self.map(|_, sample| libm::tanhf(sample * gain))
    }

    /// The sound in a stone room whose echo dies away over `tail_s`.
    pub fn echoing(self, wet: f32, tail_s: f32) -> Self {
        let length = self.0.len() + count(tail_s * 0.5);
        let mut echo = vec![0.0; length];
        for delay in [587, 683, 809, 941, 1087, 1259] {
            let feedback = amplitude(-60.0 * delay as f32 / count(tail_s) as f32);
            let (mut line, mut dulled) = (vec![0.0; delay], 0.0);
            for (index, total) in echo.iter_mut().enumerate() {
                let slot = &mut line[index % delay];
                *total += *slot;
                dulled += (*slot - dulled) * 0.6;
                *slot = self.0.get(index).unwrap_or(&0.0) + dulled * feedback;
            }
        }
        let echo = Self(echo).diffused(223).diffused(79);
        mix([(0.0, 1.0, self), (0.0, wet, echo)])
    }

    /// The sound played `rate` times as fast.
    pub fn sped(self, rate: f32) -> Self {
        let length = (self.0.len() as f32 / rate) as usize;
        Self(vec![0.0; length]).map(|progress, _| at(&self.0, progress))
    }

    /// Removes any offset, sets the loudness, trims the silent tail and fades both ends.
    pub fn mastered(self, loudness_db: f32) -> Self {
        let mut signal = self.high_pass(&[35.0]).levelled(loudness_db);
        let audible = signal.0.iter().rposition(|sample| sample.abs() > amplitude(-52.0));
        signal.0.truncate(audible.unwrap_or(0) + 1);
        let (rise, fall, last) = (0.001 * SAMPLES_PER_S, 0.03 * SAMPLES_PER_S, signal.0.len() - 1);
        for (index, sample) in signal.0.iter_mut().enumerate() {
            *sample *= (index as f32 / rise).min((last - index) as f32 / fall).min(1.0);
        }
        signal
    }

    /// Brings the loudest tenth of a second to `loudness_db`, and rounds off the peaks.
    pub fn levelled(self, loudness_db: f32) -> Self {
        let window = count(0.1);
        let energy = |start| self.0[start..].iter().take(window).map(|s| s * s).sum::<f32>();
        let most = (0..self.0.len()).step_by(window / 4).map(energy).fold(0.0, f32::max);
        let gain = amplitude(loudness_db) / (most / window as f32).sqrt();
        self.map(|_, sample| CEILING * libm::tanhf(sample * gain / CEILING))
    }

    /// The first `length_s`, with the `overlap_s` after it faded into the start, so that it loops.
    pub fn looped(mut self, length_s: f32, overlap_s: f32) -> Self {
        let (length, overlap) = (count(length_s), count(overlap_s));
        for index in 0..overlap {
            let (rising, falling) = libm::sincosf(index as f32 / overlap as f32 * PI / 2.0);
            self.0[index] = self.0[index] * rising + self.0[length + index] * falling;
        }
        self.0.truncate(length);
        self
    }

    fn peak(&self) -> f32 {
        self.0.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()))
    }

    /// Replaces each sample, given how far through the sound it is.
    fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        let length = self.0.len() as f32;
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f32 / length, *sample);
        }
        self
    }

    /// A state-variable filter, which stays stable while its frequency sweeps. `output` chooses
    /// among its high, low and band outputs.
    fn filter(self, hz: Curve, sharpness: f32, output: impl Fn(f32, f32, f32) -> f32) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|progress, sample| {
            let gain = libm::tanf(PI * (at(hz, progress) / SAMPLES_PER_S).min(0.45));
            let damping = 1.0 / sharpness + gain;
            let high = (sample - damping * band_state - low_state) / (1.0 + gain * damping);
            let band = gain * high + band_state;
            let low = gain * band + low_state;
            (band_state, low_state) = (gain * high + band, gain * band + low);
            output(high, low, band)
        })
    }

    /// An all-pass delay, which smears separate echoes into a wash.
    fn diffused(self, delay: usize) -> Self {
        let (mut line, mut index) = (vec![0.0; delay], 0);
        self.map(|_, sample| {
            index = (index + 1) % delay;
            let delayed = line[index];
            line[index] = sample + delayed * 0.6;
            delayed - line[index] * 0.6
        })
    }
}
