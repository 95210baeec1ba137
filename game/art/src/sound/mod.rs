//! Synthesised sound. Each file is mono at 22,050 Hz and already has its place in the mix, so a
//! player needs to apply only distance and its own volume setting.

mod ambience;
mod combat;
mod effects;
mod fixtures;
mod foley;
mod signal;
mod voices;

use gloam_sim::{Content, MonsterRow, ProjectileRow, WeaponRow, Wear};

pub(crate) use self::ambience::Air;
pub use self::effects::Effect;
use self::signal::{SAMPLES_PER_S, Signal};
pub use self::voices::Cry;
use crate::dice::Dice;
use crate::{Recipes, Theme};

/// Something that can be heard.
#[derive(Clone, Copy, Debug)]
pub enum Sound<'a> {
    /// A sound that belongs to no row of content.
    Effect(Effect),
    /// A hero's attack being let go.
    Weapon(&'a WeaponRow),
    /// A projectile bursting.
    Impact(&'a ProjectileRow),
    /// A monster's voice.
    Monster(&'a MonsterRow, Cry),
    /// The air of a floor. It loops without a seam.
    Ambience(&'a Theme),
}

impl<'a> Sound<'a> {
    /// Every sound of a game with this content and these themes.
    pub fn all(content: &'a Content, themes: &'a [Theme]) -> impl Iterator<Item = Self> {
        let cries = |row| Cry::ALL.iter().map(move |&cry| Self::Monster(row, cry));
        (Effect::ALL.iter().copied().map(Self::Effect))
            .chain(content.weapons.iter().map(Self::Weapon))
            .chain(content.projectiles.iter().map(Self::Impact))
            .chain(content.monsters.iter().flat_map(cries))
            .chain(themes.iter().filter(|theme| theme.wear == Wear::Peak).map(Self::Ambience))
    }

    /// How many takes there are. Sounds that are heard often have several.
    pub fn variations(self) -> usize {
        match self {
            Self::Effect(effect) => effect.variations(),
            Self::Weapon(_) => 3,
            Self::Impact(_) | Self::Monster(_, Cry::Strike) => 2,
            Self::Monster(..) | Self::Ambience(_) => 1,
        }
    }

    /// The file under `assets/` that holds one take.
    pub fn path(self, variation: usize) -> String {
        let name = match self {
            Self::Effect(effect) => format!("effects/{}", effect.name()),
            Self::Weapon(row) => format!("weapons/{}", row.id),
            Self::Impact(row) => format!("impacts/{}", row.id),
            Self::Monster(row, cry) => format!("monsters/{}_{}", row.id, cry.name()),
            Self::Ambience(theme) => format!("ambience/{}", theme.id),
        };
        format!("sounds/{name}_{variation}.wav")
    }
}

impl Recipes {
    /// Synthesises one take of a sound as a WAV file.
    pub fn wav(&self, sound: Sound, variation: usize) -> Vec<u8> {
        encode(&self.signal(sound, variation)).expect("memory accepts any write")
    }

    fn signal(&self, sound: Sound, variation: usize) -> Signal {
        let dice = &mut Dice::named(&sound.path(variation));
        // Takes differ in pitch as well as in their noise, or the ear hears one sample repeating.
        let rate = [1.0, 1.07, 0.94][variation % 3];
        let (signal, loudness_db) = match sound {
            Sound::Effect(effect) => effect.perform(dice),
            Sound::Weapon(row) => combat::weapon(row, dice),
            Sound::Impact(row) => combat::impact(row, &self.projectile(row), dice),
            Sound::Monster(row, cry) => cry.perform(row, self.monster_look(row).throat, dice),
            Sound::Ambience(theme) => return theme.air.perform(dice),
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
