//! The loops that come from a place: lamps, lava and the way down.

use super::foley::*;
use super::signal::{Signal, mix, noise, saw, sine};
use crate::dice::Dice;
use crate::named::named_enum;

const LOOP_S: f32 = 4.0;
const OVERLAP_S: f32 = 0.6;
const TAKE_S: f32 = LOOP_S + OVERLAP_S + 0.1;

named_enum! {
    /// The steady sound of something on a floor.
    pub enum Murmur {
        /// A lamp that burns.
        Flame = "flame",
        /// A lamp that does not.
        Lamp = "lamp",
        /// Lava.
        Lava = "lava",
        /// The way down.
        Exit = "exit",
    }
}

impl Murmur {
    pub(super) fn perform(self, dice: &mut Dice) -> Signal {
        let (layers, loudness_db) = match self {
            Self::Flame => (flame(dice), -30.0),
            Self::Lamp => (lamp(dice), -33.0),
            Self::Lava => (lava(dice), -23.0),
            Self::Exit => (exit(dice), -25.0),
        };
        layers.high_pass(&[35.0]).looped(LOOP_S, OVERLAP_S).levelled(loudness_db)
    }
}

fn flame(dice: &mut Dice) -> Signal {
    let spark = |dice: &mut Dice| tap(0.012, dice.between(1500.0, 4500.0), dice);
    let draught = noise(TAKE_S, dice).band_pass(&[260.0, 420.0, 230.0, 380.0, 260.0], 0.8);
    mix([
        (0.0, 0.5, draught.fluttered(&[7.0, 13.0, 5.0, 11.0], 0.5)),
        (0.0, 1.0, scatter(TAKE_S, 13, [1.0; 2], dice, spark)),
        (0.0, 0.3, scatter(TAKE_S, 70, [1.0; 2], dice, spark)),
    ])
}

fn lamp(dice: &mut Dice) -> Signal {
    let buzz = saw(TAKE_S, &[D_HZ / 2.0], 0.002, dice).band_pass(&[700.0], 0.9);
    let fizz = rush(TAKE_S, &[4200.0], dice).fluttered(&[0.7, 1.9, 0.5], 0.8);
    mix([(0.0, 1.0, buzz), (0.0, 0.15, fizz)])
}

fn lava(dice: &mut Dice) -> Signal {
    let blister = |dice: &mut Dice| bubble(dice.between(0.09, 0.2), dice.between(90.0, 260.0));
    mix([
        (0.0, 0.8, noise(TAKE_S, dice).low_pass(&[130.0, 210.0, 140.0, 190.0, 130.0])),
        (0.0, 1.0, scatter(TAKE_S, 19, [1.0; 2], dice, blister)),
        (0.0, 0.12, roar(TAKE_S, &[2600.0, 3400.0, 2600.0], dice)),
    ])
}

/// Open fifths, which suit every piece of music.
fn exit(dice: &mut Dice) -> Signal {
    let tone = |(ratio, peak): (f32, f32)| {
        (0.0, peak, sine(TAKE_S, &[D_HZ * ratio]).fluttered(&[dice.between(0.4, 1.6)], 0.7))
    };
    let tones = mix([(0.5, 0.8), (1.0, 1.0), (1.5, 0.6), (2.0, 0.4), (3.0, 0.2)].map(tone));
    mix([(0.0, 1.0, tones), (0.0, 0.2, rush(TAKE_S, &[2400.0, 4200.0, 2400.0], dice))])
}
