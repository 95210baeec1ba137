//! Monsters' voices. A small monster is shrill and a large one deep, a wind-up lasts as long as
//! the row's does, and each attack shape has its own warning, so a player can dodge by ear.

use gloam_sim::{MonsterRow, Shape, TICKS_PER_SECOND};

use super::combat::{shot, slam};
use super::foley::*;
use super::signal::{Curve, Signal, mix};
use crate::dice::Dice;
use crate::named::named_enum;
use crate::recipe::rows::Throat;

named_enum! {
    /// When a monster is heard.
    pub enum Cry {
        /// It has noticed a hero.
        Wake = "wake",
        /// It is about to attack. The sound rises until the blow.
        WindUp = "wind_up",
        /// It attacks.
        Strike = "strike",
        /// It dies.
        Death = "death",
    }
}

struct Speaker {
    throat: Throat,
    voice: Voice,
    /// About 1 for something the size of a hero.
    bulk: f32,
}

impl Cry {
    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(
        self,
        row: &MonsterRow,
        throat: Option<Throat>,
        dice: &mut Dice,
    ) -> (Signal, f32) {
        let speaker = Speaker::new(row, throat.unwrap_or(Throat::Beast));
        let (signal, loudness_db) = match self {
            Self::Wake => (speaker.wake(dice), -19.0),
            Self::WindUp => (speaker.wind_up(row, dice), -16.0),
            Self::Strike => (speaker.strike(row.attack.shape, dice), -16.0),
            Self::Death => (speaker.death(dice), -17.0),
        };
        (signal.echoing(0.18, 0.45), loudness_db + 4.0 * (speaker.bulk - 1.0))
    }
}

impl Speaker {
    fn new(row: &MonsterRow, throat: Throat) -> Self {
        let volume = row.height.to_num::<f32>() * row.radius.to_num::<f32>();
        let bulk = (volume / 0.72).sqrt().clamp(0.5, 2.0);
        let (pitch_hz, roughness) = match throat {
            Throat::Beast => (135.0, 0.85),
            Throat::Dead => (92.0, 0.45),
            Throat::Bone => (210.0, 1.0),
            Throat::Flame => (390.0, 0.2),
            Throat::Iron => (135.0, 0.7),
        };
        // Small things squeak far more than large things boom, which keeps giants audible.
        let size = if bulk < 1.0 { bulk * bulk * bulk } else { bulk * bulk.sqrt() };
        let pitch_hz = (pitch_hz / size).min(700.0) * Dice::named(&row.id).between(0.9, 1.1);
        Self { throat, voice: Voice { pitch_hz, brightness: 1.0 / bulk.sqrt(), roughness }, bulk }
    }

    /// The voice, and whatever else the body is made of.
    fn utter(&self, length_s: f32, tune: Curve, vowels: [Vowel; 2], dice: &mut Dice) -> Signal {
        let voice = self.voice.call(length_s, tune, vowels, dice);
        let (voice_peak, body_peak, body) = match self.throat {
            Throat::Beast => (1.0, 0.3, whoosh(length_s, &[1500.0 / self.bulk], dice)),
            Throat::Dead => (1.0, 0.4, crackle(length_s, 600.0, dice)),
            Throat::Bone => (0.22, 1.0, rattle(length_s * 0.9, [1.0; 2], dice)),
            Throat::Flame => (0.4, 1.0, roar(length_s, &[700.0, 1500.0, 900.0], dice)),
            Throat::Iron => (1.0, 0.5, voice.clone().band_pass(&[410.0], 30.0)),
        };
        mix([(0.0, voice_peak, voice), (0.0, body_peak, body)])
    }

    fn wake(&self, dice: &mut Dice) -> Signal {
        let call = self.utter(0.6 * self.bulk, &[0.8, 1.15, 1.1, 0.85], [OO, AH], dice);
        call.shaped(&[0.0, 0.9, 1.0, 0.8, 0.0])
    }

    fn wind_up(&self, row: &MonsterRow, dice: &mut Dice) -> Signal {
        let length_s = f32::from(row.attack.windup_ticks) / f32::from(TICKS_PER_SECOND);
        let length_s = length_s.clamp(0.2, 2.0);
        let call = self.utter(length_s, &[0.8, 0.95, 1.2, 1.65], [OH, EH], dice);
        let warning = match (row.attack.shape, self.throat) {
            (Shape::Cone { .. }, _) => whoosh(length_s, &[500.0, 2200.0], dice),
            (Shape::Circle { .. }, _) => jingle(length_s * 0.8, 700.0, dice),
            (Shape::Charge { .. }, _) => hooves(length_s * 0.8, 3, dice),
            (_, Throat::Flame) => roar(length_s, &[300.0, 900.0, 3600.0], dice),
            _ => creak(length_s, &[30.0, 60.0, 130.0], dice),
        };
        // It starts at once and clearly, because its first instant is the player's cue.
        mix([(0.0, 1.0, call), (0.0, 0.9, warning)]).shaped(&[0.7, 0.75, 0.8, 0.9, 1.0, 1.0, 0.0])
    }

    fn strike(&self, shape: Shape, dice: &mut Dice) -> Signal {
        let bark = self.utter(0.26 * self.bulk, &[1.5, 1.3, 0.9], [AH, OH], dice).struck(1.0);
        let blow = match (shape, self.throat) {
            (Shape::Cone { .. }, _) => {
                let swipe = whoosh(0.2, &[600.0, 1700.0, 500.0].map(|hz| hz / self.bulk), dice);
                mix([(0.0, 1.0, swipe), (0.08, 0.8, knock(0.06, 500.0 / self.bulk))])
            }
            (Shape::Circle { .. }, _) => slam(dice),
            (Shape::Charge { .. }, _) => hooves(0.6, 7, dice),
            (_, Throat::Flame) => roar(0.4, &[2600.0, 800.0, 300.0], dice).struck(1.5),
            _ => shot(dice),
        };
        mix([(0.0, 0.6, bark), (0.0, 1.0, blow)])
    }

    fn death(&self, dice: &mut Dice) -> Signal {
        let length_s = 0.65 * self.bulk;
        let cry = self.utter(length_s, &[1.5, 1.35, 0.9, 0.5], [EH, OO], dice).struck(0.6);
        let remains = match self.throat {
            Throat::Beast | Throat::Dead => crackle(0.15, 700.0, dice),
            Throat::Bone => rattle(0.55, [1.0, 0.2], dice),
            Throat::Flame => roar(0.6, &[4500.0, 3000.0], dice).struck(2.0),
            Throat::Iron => jingle(0.5, 380.0, dice),
        };
        let fall = thump(0.22 * self.bulk, 85.0 / self.bulk.sqrt());
        mix([(0.0, 1.0, cry), (0.36, 0.6, fall), (0.34, 0.6, remains)])
    }
}

fn hooves(length_s: f32, count: u8, dice: &mut Dice) -> Signal {
    let hoof =
        |dice: &mut Dice| mix([(0.0, 1.0, thump(0.1, 80.0)), (0.0, 0.8, tap(0.12, 800.0, dice))]);
    scatter(length_s, count, [1.0; 2], dice, hoof)
}
