//! A room's answer: eight delays that feed one another.

use glam::vec2;
use gloam_art::Air;

use super::filters::{Glide, NOTHING};
use super::{BLOCK_FRAMES, Block, OUTPUT_HZ};

/// In frames. They are primes, so that their echoes never line up into a pitch.
const DELAYS: [usize; 8] = [809, 1_061, 1_279, 1_523, 1_801, 2_069, 2_357, 2_689];
const DIFFUSERS: [usize; 2] = [379, 131];

/// How a place rings.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// How long an echo takes to fall by 60 dB.
    ring_s: f32,
    /// The share of the highest sounds that each wall gives back.
    brightness: f32,
    /// How loud the echo is.
    wetness: f32,
}

impl Room {
    pub fn of(air: Air) -> Self {
        let (ring_s, brightness, wetness) = match air {
            Air::Hollow => (1.5, 0.5, 0.3),
            Air::Dripping => (2.2, 0.35, 0.36),
            Air::Furnace => (1.1, 0.7, 0.28),
            Air::Humming => (0.7, 0.6, 0.22),
            Air::Ticking => (0.4, 0.35, 0.18),
        };
        Self { ring_s, brightness, wetness }
    }

    /// Where music is played.
    pub(super) fn hall(ring_s: f32) -> Self {
        Self { ring_s, brightness: 0.55, wetness: 0.55 }
    }
}

pub(super) struct Reverb {
    lines: [Delay; 8],
    dulled: [f32; 8],
    diffusers: [Delay; 2],
    /// The lowest part of the input, which is left out or it would boom.
    rumble: f32,
    wetness: Glide,
}

impl Default for Reverb {
    fn default() -> Self {
        let (lines, diffusers) = (DELAYS.map(Delay::new), DIFFUSERS.map(Delay::new));
        Self { lines, dulled: [0.0; 8], diffusers, rumble: 0.0, wetness: Glide::default() }
    }
}

impl Reverb {
    /// Adds the room's answer to `input`.
    pub fn add_to(&mut self, block: &mut Block, input: &[f32; BLOCK_FRAMES], room: Room) {
        let kept = |frames| 0.001_f32.powf(frames as f32 / OUTPUT_HZ as f32 / room.ring_s);
        let feedback = DELAYS.map(kept);
        // A room that rings for longer takes less in, so that it is no louder.
        let intake = (1.0 - feedback[3] * feedback[3]).sqrt();
        let (_, wetness) = self.wetness.advance(room.wetness * 0.5, 0.3);
        for (frame, sample) in block.iter_mut().zip(input) {
            self.rumble = flushed(self.rumble + (sample - self.rumble) * 0.025);
            let mut sample = (sample - self.rumble) * intake;
            for diffuser in &mut self.diffusers {
                sample = diffuser.diffuse(sample);
            }
            let mut echoes = [0.0; 8];
            for (at, echo) in echoes.iter_mut().enumerate() {
                let dulled =
                    self.dulled[at] + (self.lines[at].read() - self.dulled[at]) * room.brightness;
                self.dulled[at] = flushed(dulled);
                *echo = dulled * feedback[at];
            }
            let [a, b, c, d, e, f, g, h] = self.dulled;
            *frame += vec2(a - c + e - g, b - d + f - h) * wetness;
            // A Householder reflection, which spreads each echo among all and loses nothing.
            let shared = sample - echoes.iter().sum::<f32>() / 4.0;
            for (at, line) in self.lines.iter_mut().enumerate() {
                line.write(echoes[(at + 3) % 8] + shared);
            }
        }
    }
}

struct Delay {
    samples: Box<[f32]>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames].into(), at: 0 }
    }

    fn read(&self) -> f32 {
        self.samples[self.at]
    }

    fn write(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }

    /// As an all-pass filter, which smears a click into a wash.
    fn diffuse(&mut self, sample: f32) -> f32 {
        let delayed = self.read();
        let fed = flushed(sample + delayed * 0.6);
        self.write(fed);
        delayed - fed * 0.6
    }
}

fn flushed(sample: f32) -> f32 {
    if sample.abs() < NOTHING { 0.0 } else { sample }
}
