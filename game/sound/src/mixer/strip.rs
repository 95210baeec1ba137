//! One playing sound on its way into the mix.

use super::filters::{LowPass, openness};
use super::playback::Playback;
use super::{
    AMBIENCE_GAIN, BLOCK_FRAMES, Block, Bus, EFFECTS_GAIN, Ears, INTERFACE_GAIN, Name, Order,
    SILENCE, gain_of, progress, share_a_block,
};
use crate::Volumes;

/// A sound that has been let go is dropped once it is this quiet.
const INAUDIBLE: f32 = 0.002;

/// What the strips add up to.
pub(super) struct Sums {
    /// What the room colours and a pause muffles.
    pub world: Block,
    pub interface: Block,
    /// What is sent to the room.
    pub echo: [f32; BLOCK_FRAMES],
}

impl Default for Sums {
    fn default() -> Self {
        Self { world: SILENCE, interface: SILENCE, echo: [0.0; BLOCK_FRAMES] }
    }
}

pub(super) struct Strip {
    pub name: Name,
    playback: Playback,
    bus: Bus,
    /// How it should be heard, unless it has been let go.
    goal: Option<Ears>,
    /// How it is heard. This glides to the goal, so that no change clicks.
    ears: Option<Ears>,
    filter: LowPass<f32>,
}

impl Strip {
    /// A loop fades in, and anything else starts at once.
    pub fn new(order: &Order) -> Self {
        Self {
            name: order.name,
            playback: Playback::new(order.recording.clone(), order.rate, 0.0),
            bus: order.bus,
            goal: Some(order.ears),
            ears: matches!(order.name, Name::Loop(_)).then_some(Ears::DEAF),
            filter: LowPass::default(),
        }
    }

    pub fn keep(&mut self, ears: Ears) {
        self.goal = Some(ears);
    }

    pub fn let_go(&mut self) {
        self.goal = None;
    }

    /// Adds its next block. Returns whether more is to come.
    pub fn add_to(&mut self, sums: &mut Sums, volumes: &Volumes) -> bool {
        let (gain, sum) = match self.bus {
            Bus::Ambience => (gain_of(volumes.ambience) * AMBIENCE_GAIN, &mut sums.world),
            Bus::Effects => (gain_of(volumes.effects) * EFFECTS_GAIN, &mut sums.world),
            Bus::Interface => (gain_of(volumes.interface) * INTERFACE_GAIN, &mut sums.interface),
        };
        let goal = match self.goal {
            Some(ears) => ears.scaled(gain),
            None => self.ears.unwrap_or(Ears::DEAF).scaled(0.0),
        };
        let glide_s = match (self.name, self.goal) {
            (Name::Loop(_), _) => 0.25,
            (Name::Once(_), Some(_)) => 0.02,
            (Name::Once(_), None) => 0.005,
        };
        let from = self.ears.unwrap_or(goal);
        let to = from.toward(goal, share_a_block(glide_s));
        let is_audible = to.loudness() > INAUDIBLE;
        let to = if is_audible || goal.loudness() > 0.0 { to } else { goal };
        self.ears = Some(to);

        let (mut samples, openness) = ([0.0; BLOCK_FRAMES], openness(to.dullness));
        let goes_on = self.playback.fill(&mut samples);
        for (at, sample) in samples.into_iter().enumerate() {
            let sample = self.filter.pass(sample, openness);
            sum[at] += from.gains.lerp(to.gains, progress(at)) * sample;
            sums.echo[at] += (from.echo + (to.echo - from.echo) * progress(at)) * sample;
        }
        goes_on && (self.goal.is_some() || is_audible)
    }
}
