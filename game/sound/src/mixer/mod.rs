//! Adds the playing sounds and the music into one stereo stream.
//!
//! This is all that runs on the audio thread. It never waits and never allocates.

mod filters;
mod plan;
mod playback;
mod reverb;
mod sequencer;
mod strip;

use glam::Vec2;

use self::filters::{Glide, Limiter, Muffler};
pub use self::plan::Feed;
pub(crate) use self::plan::{Bus, Ears, Name, Order, Plan};
pub(crate) use self::playback::Recording;
use self::reverb::Reverb;
pub(crate) use self::reverb::Room;
use self::sequencer::Sequencer;
pub(crate) use self::sequencer::Tune;
use self::strip::{Strip, Sums};
use crate::MOST_VOICES;

/// The rate of the stream.
pub const OUTPUT_HZ: u32 = 44_100;
/// One instant of the stream: left, then right.
pub type Frame = [f32; 2];

/// About 3 ms. A new sound waits for up to one block, and the limiter holds back another.
const BLOCK_FRAMES: usize = 128;
const BLOCK_S: f32 = BLOCK_FRAMES as f32 / OUTPUT_HZ as f32;
/// There is room for as many voices to be fading out as playing.
const MOST_STRIPS: usize = 2 * MOST_VOICES + 8;
/// Each bus's gain with its slider at the top. Music's slider is usually well below that.
const MUSIC_GAIN: f32 = 1.7;
const AMBIENCE_GAIN: f32 = 0.5;
const EFFECTS_GAIN: f32 = 0.7;
const INTERFACE_GAIN: f32 = 1.0;

type Block = [Vec2; BLOCK_FRAMES];
const SILENCE: Block = [Vec2::ZERO; BLOCK_FRAMES];

/// The endless stream of what a [`Band`](crate::Band) plays. No sample is beyond 0.9.
pub struct Mixer {
    feed: Feed,
    plan: Plan,
    strips: Vec<Strip>,
    /// The number of the latest sound to have been started.
    newest: u64,
    reverb: Reverb,
    sequencer: Sequencer,
    mufflers: [Muffler; 2],
    duck: Glide,
    music_gain: Glide,
    master_gain: Glide,
    limiter: Limiter,
    block: Block,
    played: usize,
}

impl Feed {
    /// A mixer that plays this feed. There should be only one.
    pub fn mixer(&self) -> Mixer {
        Mixer {
            feed: self.clone(),
            plan: Plan::default(),
            strips: Vec::with_capacity(MOST_STRIPS),
            newest: 0,
            reverb: Reverb::default(),
            sequencer: Sequencer::default(),
            mufflers: Default::default(),
            duck: Glide::default(),
            music_gain: Glide::default(),
            master_gain: Glide::default(),
            limiter: Limiter::default(),
            block: SILENCE,
            played: BLOCK_FRAMES,
        }
    }
}

impl Iterator for Mixer {
    type Item = Frame;

    #[inline]
    fn next(&mut self) -> Option<Frame> {
        if self.played == BLOCK_FRAMES {
            (self.block, self.played) = (self.mix(), 0);
        }
        self.played += 1;
        Some(self.block[self.played - 1].into())
    }
}

impl Mixer {
    fn mix(&mut self) -> Block {
        if self.feed.collect(&mut self.plan) {
            self.take_orders();
        }
        let (plan, mut sums) = (&self.plan, Sums::default());
        self.strips.retain_mut(|strip| strip.add_to(&mut sums, &plan.volumes));
        self.reverb.add_to(&mut sums.world, &sums.echo, plan.room);

        let mut music = self.sequencer.play(plan.music.as_ref());
        let duck_s = if self.duck.is_above(plan.music_gain) { 0.04 } else { 0.6 };
        self.duck.scale(&mut music, plan.music_gain, duck_s);
        self.music_gain.scale(&mut music, gain_of(plan.volumes.music) * MUSIC_GAIN, 0.02);

        let muffle = f32::from(u8::from(plan.is_muffled));
        self.mufflers[0].muffle(&mut sums.world, muffle);
        self.mufflers[1].muffle(&mut music, muffle * 0.6);
        let mut block = std::array::from_fn(|at| sums.world[at] + sums.interface[at] + music[at]);
        self.limiter.limit(&mut block);
        self.master_gain.scale(&mut block, gain_of(plan.volumes.master), 0.02);
        block
    }

    /// Starts what is new in the plan, and lets go of what is no longer in it.
    fn take_orders(&mut self) {
        self.strips.iter_mut().for_each(Strip::let_go);
        let started = self.newest;
        for order in &self.plan.orders {
            if let Some(strip) = self.strips.iter_mut().find(|strip| strip.name == order.name) {
                strip.keep(order.ears);
                continue;
            }
            match order.name {
                Name::Once(number) if number <= started => continue,
                Name::Once(number) => self.newest = self.newest.max(number),
                Name::Loop(_) => {}
            }
            if self.strips.len() == MOST_STRIPS {
                // They are in order of age, so this is one of the first to have been let go.
                let stale = self.strips.iter().position(|strip| !self.plan.has(strip.name));
                self.strips.remove(stale.unwrap_or(0));
            }
            self.strips.push(Strip::new(order));
        }
    }
}

/// The ear hears a slider as even when it is squared.
fn gain_of(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 }
}

/// The share of the way to its goal that something with this time constant covers in one block.
fn share_a_block(time_s: f32) -> f32 {
    BLOCK_S / (time_s + BLOCK_S)
}

/// How far through a block one of its frames ends.
fn progress(at: usize) -> f32 {
    (at + 1) as f32 / BLOCK_FRAMES as f32
}
