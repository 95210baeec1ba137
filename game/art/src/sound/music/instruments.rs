//! The instruments, and how a note is played on each. Each is recorded at every A of its compass.

use std::ops::RangeInclusive;

use super::harmony::OCTAVE;
use crate::named::named_enum;
use crate::{Note, Sound};

named_enum! {
    /// Something that a score can be played on.
    pub enum Instrument {
        /// A section of bowed strings.
        Strings = "strings",
        /// A wooden flute.
        Flute = "flute",
        /// Brass, from tuba to horn.
        Horn = "horn",
        /// Voices on one vowel.
        Choir = "choir",
        /// The rims of glasses.
        Glass = "glass",
        /// A squeezebox.
        Reed = "reed",
        /// A pipe organ.
        Organ = "organ",
        /// A slow, wide synthesiser.
        Pad = "pad",
        /// A bright one.
        Lead = "lead",
        /// A harp.
        Harp = "harp",
        /// Plucked strings.
        Pizzicato = "pizzicato",
        /// A harpsichord.
        Harpsichord = "harpsichord",
        /// An old upright piano.
        Piano = "piano",
        /// A music box.
        MusicBox = "music_box",
        /// A tubular bell.
        Bell = "bell",
        /// Wooden bars.
        Marimba = "marimba",
        /// A plucked synthesiser.
        Pulse = "pulse",
        /// A synthesised bass.
        Bass = "bass",
        /// Kettledrums.
        Timpani = "timpani",
        /// A great drum.
        Drum = "drum",
        /// A hand drum.
        Tom = "tom",
        /// A machine's bass drum.
        Kick = "kick",
        /// A side drum.
        Snare = "snare",
        /// Closed cymbals.
        Hat = "hat",
        /// A tambourine.
        Tambourine = "tambourine",
        /// An anvil.
        Anvil = "anvil",
        /// A wood block.
        Block = "block",
        /// A crashed cymbal.
        Cymbal = "cymbal",
        /// A gong.
        Gong = "gong",
    }
}

/// The pitch of `A0`.
const LOWEST_A: i32 = 21;
/// How far a recording is moved before it stops sounding like its instrument.
const STRETCH_SEMITONES: i32 = 7;

/// An instrument's lowest and highest recorded octave, and how long a note takes to swell and to
/// die once it is let go.
type Manner = (u8, u8, f32, f32);

impl Instrument {
    /// The recording to play for a pitch, and how fast.
    pub fn note(self, pitch: Option<i32>) -> Note {
        let (lowest, highest, ..) = self.manner();
        let above = pitch.map_or(0, |pitch| pitch - LOWEST_A);
        let octave = ((above + OCTAVE / 2) / OCTAVE).clamp(lowest.into(), highest.into());
        let rate = libm::exp2f((above - octave * OCTAVE) as f32 / OCTAVE as f32);
        Note { sound: Sound::Instrument(self, octave as u8), rate }
    }

    /// The pitches that it can play. A drum has none.
    pub fn compass(self) -> Option<RangeInclusive<i32>> {
        let (lowest, highest, ..) = self.manner();
        let [low, high] = [lowest, highest].map(|octave| LOWEST_A + OCTAVE * i32::from(octave));
        (highest > 0).then_some(low - STRETCH_SEMITONES..=high + STRETCH_SEMITONES)
    }

    /// Whether a note sounds for as long as it is held, rather than dying away.
    pub fn is_held(self) -> bool {
        self.attack_s() > 0.0
    }

    /// How long a held note takes to swell.
    pub fn attack_s(self) -> f32 {
        self.manner().2
    }

    /// How long a note takes to die once it is let go.
    pub fn release_s(self) -> f32 {
        self.manner().3
    }

    pub(in crate::sound) fn octaves(self) -> RangeInclusive<u8> {
        let (lowest, highest, ..) = self.manner();
        lowest..=highest
    }

    fn manner(self) -> Manner {
        use Instrument::*;
        match self {
            Strings => (2, 5, 0.14, 0.35),
            Flute => (4, 5, 0.05, 0.14),
            Horn => (2, 4, 0.05, 0.16),
            Choir => (3, 4, 0.4, 0.7),
            Glass => (4, 5, 0.2, 0.6),
            Reed => (3, 5, 0.025, 0.07),
            Organ => (2, 4, 0.04, 0.25),
            Pad => (3, 4, 0.5, 0.8),
            Lead => (4, 5, 0.012, 0.16),
            Harp => (2, 5, 0.0, 1.1),
            Pizzicato => (2, 4, 0.0, 0.3),
            Harpsichord => (3, 5, 0.0, 0.12),
            Piano => (2, 5, 0.0, 0.35),
            MusicBox => (5, 6, 0.0, 0.9),
            Bell => (3, 4, 0.0, 2.0),
            Marimba => (2, 4, 0.0, 0.5),
            Pulse => (3, 5, 0.0, 0.12),
            Bass => (1, 2, 0.0, 0.05),
            Timpani => (2, 2, 0.0, 0.9),
            Drum | Tom | Kick | Snare | Hat | Tambourine | Anvil | Block | Cymbal | Gong => {
                (0, 0, 0.0, 4.0)
            }
        }
    }
}
