//! Monsters' voices. Each throat is recorded once, at the size of a hero.

use super::foley::*;
use super::signal::{Curve, Signal, mix, saw, sine};
use crate::dice::Dice;
use crate::named::named_enum;

named_enum! {
    /// When a monster is heard.
    pub enum Cry {
        /// It has noticed a hero.
        Wake = "wake",
        /// It draws breath to attack.
        WindUp = "wind_up",
        /// It attacks.
        Strike = "strike",
        /// It dies.
        Death = "death",
    }
}

named_enum! {
    /// A family of monster voices.
    pub enum Throat {
        /// A snarl.
        Beast = "beast",
        /// The clicks and squeaks of insects and bats.
        Chitter = "chitter",
        /// A wet gurgle.
        Ooze = "ooze",
        /// A groan.
        Dead = "dead",
        /// A rattle.
        Bone = "bone",
        /// A far wail.
        Ghost = "ghost",
        /// A roar of fire.
        Flame = "flame",
        /// A voice in a helmet.
        Iron = "iron",
        /// Rock grinding on rock.
        Stone = "stone",
        /// A creak.
        Wood = "wood",
        /// Ratchets and a whistle.
        Clockwork = "clockwork",
        /// A warbling tone.
        Circuit = "circuit",
    }
}

impl Throat {
    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, cry: Cry, dice: &mut Dice) -> (Signal, f32) {
        let (signal, loudness_db) = match cry {
            Cry::Wake => {
                let call = self.utter(0.6, &[0.8, 1.15, 1.1, 0.85], [OO, AH], dice);
                (call.shaped(&[0.0, 0.9, 1.0, 0.8, 0.0]), -19.0)
            }
            Cry::WindUp => {
                let call = self.utter(0.28, &[0.8, 0.95, 1.2, 1.65], [OH, EH], dice);
                (call.shaped(&[0.8, 0.9, 1.0, 1.0, 0.0]), -18.0)
            }
            Cry::Strike => (self.utter(0.26, &[1.5, 1.3, 0.9], [AH, OH], dice).struck(1.0), -20.0),
            Cry::Death => (self.death(dice), -17.0),
        };
        (signal.echoing(if self == Self::Ghost { 0.5 } else { 0.18 }, 0.4), loudness_db)
    }

    fn cords(self) -> Voice {
        let (pitch_hz, roughness) = match self {
            Self::Beast => (135.0, 0.85),
            Self::Chitter => (620.0, 0.9),
            Self::Dead | Self::Ooze => (92.0, 0.45),
            Self::Bone | Self::Wood => (210.0, 1.0),
            Self::Ghost => (330.0, 0.05),
            Self::Flame | Self::Clockwork | Self::Circuit => (390.0, 0.2),
            Self::Iron => (135.0, 0.7),
            Self::Stone => (70.0, 1.0),
        };
        Voice { pitch_hz, brightness: 1.0, roughness }
    }

    /// The voice, and whatever else the body is made of.
    fn utter(self, length_s: f32, tune: Curve, vowels: [Vowel; 2], dice: &mut Dice) -> Signal {
        let voice = self.cords().call(length_s, tune, vowels, dice);
        let tuned = |hz: f32| tune.iter().map(|step| step * hz).collect::<Vec<_>>();
        let (voice_peak, body_peak, body) = match self {
            Self::Beast => (1.0, 0.3, whoosh(length_s, &[1500.0], dice)),
            Self::Chitter => (0.5, 1.0, ratchet(length_s, 45.0, 2400.0, dice)),
            Self::Ooze => (0.45, 1.0, gurgle(length_s, 260.0, dice)),
            Self::Dead => (1.0, 0.4, crackle(length_s, 600.0, dice)),
            Self::Bone => (0.22, 1.0, rattle(length_s * 0.9, [1.0; 2], dice)),
            Self::Ghost => (0.8, 0.6, sine(length_s, &tuned(667.0)).fluttered(&[6.0], 0.6)),
            Self::Flame => (0.4, 1.0, roar(length_s, &[700.0, 1500.0, 900.0], dice)),
            Self::Iron => (1.0, 0.5, voice.clone().band_pass(&[410.0], 30.0)),
            Self::Stone => (0.5, 1.0, rush(length_s, &tuned(260.0), dice).fluttered(&[15.0], 0.8)),
            Self::Wood => (0.15, 1.0, creak(length_s, &tuned(75.0), dice)),
            Self::Clockwork => {
                let whistle = (0.0, 0.35, sine(length_s, &tuned(1100.0)));
                (0.1, 1.0, mix([whistle, (0.0, 1.0, ratchet(length_s, 24.0, 900.0, dice))]))
            }
            Self::Circuit => {
                let tone = saw(length_s, &tuned(520.0), 0.0, dice).low_pass(&[2600.0]);
                (0.15, 1.0, tone.fluttered(&[19.0], 1.0).driven(3.0))
            }
        };
        mix([(0.0, voice_peak, voice), (0.0, body_peak, body)])
    }

    fn death(self, dice: &mut Dice) -> Signal {
        let cry = self.utter(0.65, &[1.5, 1.35, 0.9, 0.5], [EH, OO], dice).struck(0.6);
        let remains = match self {
            Self::Beast | Self::Dead | Self::Chitter => crackle(0.15, 700.0, dice),
            Self::Ooze => gurgle(0.3, 420.0, dice),
            Self::Bone | Self::Wood => rattle(0.45, [1.0, 0.2], dice),
            Self::Flame | Self::Ghost => roar(0.5, &[4500.0, 3000.0], dice).struck(2.0),
            Self::Iron | Self::Clockwork => jingle(0.4, 380.0, dice),
            Self::Stone => crackle(0.45, 500.0, dice),
            Self::Circuit => crackle(0.35, 4200.0, dice),
        };
        mix([(0.0, 1.0, cry), (0.36, 0.6, thump(0.22, 85.0)), (0.34, 0.6, remains)])
    }
}
