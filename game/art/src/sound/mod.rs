//! Synthesised sound. Each file is mono at 22,050 Hz and already has its place in the mix, so a
//! player needs to apply only distance and its own volume setting.

mod ambience;
mod arena;
mod belongings;
mod effects;
mod fixtures;
mod foley;
mod fortunes;
mod noises;
mod notes;
mod party;
mod siege;
mod signal;
mod voices;
mod warnings;

use gloam_sim::Wear;

pub(crate) use self::ambience::Air;
pub use self::effects::Effect;
pub use self::noises::Noise;
pub use self::notes::{Heard, Note};
use self::signal::{SAMPLES_PER_S, Signal};
pub use self::voices::{Cry, Throat};
pub use self::warnings::Threat;
use self::warnings::WARNING_LENGTHS_S;
use crate::Theme;
use crate::dice::Dice;

/// One recording. None belongs to a row of content: rows share them as [`Note`]s.
#[derive(Clone, Copy, Debug)]
pub enum Sound<'a> {
    /// A sound with a fixed meaning.
    Effect(Effect),
    /// A weapon, a blow or an element.
    Noise(Noise),
    /// A monster's voice.
    Voice(Throat, Cry),
    /// A wind-up, at one of the recorded lengths.
    Warning(Threat, usize),
    /// The air of a floor. It loops without a seam.
    Ambience(&'a Theme),
}

impl<'a> Sound<'a> {
    /// Every sound of a game with these themes.
    pub fn all(themes: &'a [Theme]) -> impl Iterator<Item = Self> {
        let cries = |&throat| Cry::ALL.iter().map(move |&cry| Self::Voice(throat, cry));
        let lengths =
            |&threat| (0..WARNING_LENGTHS_S.len()).map(move |step| Self::Warning(threat, step));
        (Effect::ALL.iter().copied().map(Self::Effect))
            .chain(Noise::ALL.iter().copied().map(Self::Noise))
            .chain(Throat::ALL.iter().flat_map(cries))
            .chain(Threat::ALL.iter().flat_map(lengths))
            .chain(themes.iter().filter(|theme| theme.wear == Wear::Peak).map(Self::Ambience))
    }

    /// How many takes there are. Sounds that are heard often have several.
    pub fn variations(self) -> usize {
        match self {
            Self::Effect(effect) => effect.variations(),
            Self::Noise(_) => 2,
            Self::Voice(..) | Self::Warning(..) | Self::Ambience(_) => 1,
        }
    }

    /// The file under `assets/` that holds one take.
    pub fn path(self, variation: usize) -> String {
        let name = match self {
            Self::Effect(effect) => format!("effects/{}", effect.name()),
            Self::Noise(noise) => format!("noises/{}", noise.name()),
            Self::Voice(throat, cry) => format!("voices/{}_{}", throat.name(), cry.name()),
            Self::Warning(threat, step) => format!("warnings/{}_{step}", threat.name()),
            Self::Ambience(theme) => format!("ambience/{}", theme.id),
        };
        format!("sounds/{name}_{variation}.wav")
    }

    /// Synthesises one take as a WAV file.
    pub fn wav(self, variation: usize) -> Vec<u8> {
        encode(&self.signal(variation)).expect("memory accepts any write")
    }

    fn signal(self, variation: usize) -> Signal {
        let dice = &mut Dice::named(&self.path(variation));
        // Takes differ in pitch as well as in their noise, or the ear hears one sample repeating.
        let rate = [1.0, 1.07, 0.94][variation % 3];
        let (signal, loudness_db) = match self {
            Self::Effect(effect) => effect.perform(dice),
            Self::Noise(noise) => noise.perform(dice),
            Self::Voice(throat, cry) => throat.perform(cry, dice),
            Self::Warning(threat, step) => {
                threat.perform(WARNING_LENGTHS_S[step % WARNING_LENGTHS_S.len()], dice)
            }
            Self::Ambience(theme) => return theme.air.perform(dice),
        };
        signal.sped(rate).mastered(loudness_db)
    }
}

fn encode(signal: &Signal) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLES_PER_S as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for sample in signal.samples() {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
