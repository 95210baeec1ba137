//! Synthesised sound. Each file is mono and already has its place in the mix, so a player needs to
//! apply only distance and its own volume setting.

mod ambience;
mod arena;
mod belongings;
mod effects;
mod feet;
mod fixtures;
mod foley;
mod fortunes;
mod interface;
mod murmurs;
mod music;
mod noises;
mod notes;
mod party;
mod qoa;
mod repertoire;
mod siege;
mod signal;
mod voices;
mod warnings;

pub use self::ambience::Air;
pub use self::effects::Effect;
pub use self::murmurs::Murmur;
pub(crate) use self::music::Scores;
pub use self::music::{Instrument, Layer, Piece, Player, Score, Tone};
pub use self::noises::Noise;
pub use self::notes::{Heard, Note};
pub use self::voices::{Cry, Throat};
pub use self::warnings::Threat;
use self::warnings::WARNING_LENGTHS_S;
use crate::dice::Dice;

/// The rate of every recording.
pub const SAMPLE_RATE_HZ: u32 = 22_050;

/// How far each take is from the first in semitones, or the ear hears one sample repeating.
const TAKE_SEMITONES: [f32; 4] = [0.0, 1.2, -1.1, 0.5];
/// The same for sounds with notes, which move to other steps of the key.
const TUNED_TAKE_SEMITONES: [f32; 4] = [0.0, -2.0, 3.0, 5.0];

/// One recording. None belongs to a row of content: rows share them as [`Note`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A sound with a fixed meaning.
    Effect(Effect),
    /// A weapon, a blow or an element.
    Noise(Noise),
    /// A monster's voice.
    Voice(Throat, Cry),
    /// A wind-up, at one of the recorded lengths.
    Warning(Threat, usize),
    /// The air of a floor.
    Ambience(Air),
    /// The steady sound of something on a floor.
    Murmur(Murmur),
    /// An instrument playing the A of one octave.
    Instrument(Instrument, u8),
}

impl Sound {
    /// Every sound.
    pub fn all() -> impl Iterator<Item = Self> {
        let cries = |&throat| Cry::ALL.iter().map(move |&cry| Self::Voice(throat, cry));
        let lengths =
            |&threat| (0..WARNING_LENGTHS_S.len()).map(move |step| Self::Warning(threat, step));
        let octaves = |&it: &Instrument| it.octaves().map(move |at| Self::Instrument(it, at));
        (Effect::ALL.iter().copied().map(Self::Effect))
            .chain(Noise::ALL.iter().copied().map(Self::Noise))
            .chain(Throat::ALL.iter().flat_map(cries))
            .chain(Threat::ALL.iter().flat_map(lengths))
            .chain(Air::ALL.iter().copied().map(Self::Ambience))
            .chain(Murmur::ALL.iter().copied().map(Self::Murmur))
            .chain(Instrument::ALL.iter().flat_map(octaves))
    }

    /// How many takes there are. Every action has several.
    pub fn variations(self) -> usize {
        match self {
            Self::Effect(effect) => effect.variations(),
            Self::Noise(_) | Self::Voice(..) | Self::Warning(..) => 2,
            Self::Ambience(_) | Self::Murmur(_) | Self::Instrument(..) => 1,
        }
    }

    /// Whether its end runs into its start without a seam.
    pub fn loops(self) -> bool {
        match self {
            Self::Ambience(_) | Self::Murmur(_) => true,
            Self::Instrument(instrument, _) => instrument.is_held(),
            _ => false,
        }
    }

    /// Whether a change of speed would spoil it, by putting it out of tune or out of time.
    pub fn is_exact(self) -> bool {
        match self {
            Self::Effect(effect) => effect.is_tuned(),
            Self::Noise(_) | Self::Voice(..) => false,
            _ => true,
        }
    }

    /// The file under `assets/` that holds one take.
    pub fn path(self, variation: usize) -> String {
        format!("sounds/{}_{variation}.qoa", self.name())
    }

    /// Synthesises one take as a file in the Quite OK Audio format.
    pub fn file(self, variation: usize) -> Vec<u8> {
        qoa::encode(&self.samples(variation))
    }

    /// Synthesises one take, at [`SAMPLE_RATE_HZ`].
    pub fn samples(self, variation: usize) -> Vec<f32> {
        let dice = &mut Dice::named(&format!("{}_{variation}", self.name()));
        let (signal, loudness_db) = match self {
            Self::Effect(effect) => effect.perform(dice),
            Self::Noise(noise) => noise.perform(dice),
            Self::Voice(throat, cry) => throat.perform(cry, dice),
            Self::Warning(threat, step) => {
                threat.perform(WARNING_LENGTHS_S[step % WARNING_LENGTHS_S.len()], dice)
            }
            Self::Ambience(air) => return air.perform(dice).into_samples(),
            Self::Murmur(murmur) => return murmur.perform(dice).into_samples(),
            Self::Instrument(it, octave) => return it.perform(octave, dice).into_samples(),
        };
        let semitones = match self {
            Self::Warning(..) => [0.0; 4],
            _ if self.is_exact() => TUNED_TAKE_SEMITONES,
            _ => TAKE_SEMITONES,
        };
        let rate = libm::exp2f(semitones[variation % semitones.len()] / 12.0);
        signal.sped(rate).mastered(loudness_db).into_samples()
    }

    fn name(self) -> String {
        match self {
            Self::Effect(effect) => format!("effects/{}", effect.name()),
            Self::Noise(noise) => format!("noises/{}", noise.name()),
            Self::Voice(throat, cry) => format!("voices/{}_{}", throat.name(), cry.name()),
            Self::Warning(threat, step) => format!("warnings/{}_{step}", threat.name()),
            Self::Ambience(air) => format!("ambience/{}", air.name()),
            Self::Murmur(murmur) => format!("ambience/{}", murmur.name()),
            Self::Instrument(it, octave) => format!("instruments/{}_a{octave}", it.name()),
        }
    }
}
