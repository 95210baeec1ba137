//! The loops that fill the quiet between fights.

use super::foley::{
    D_HZ, bubble, chime, clang, crackle, creak, knock, scatter, tap, thump, whoosh,
};
use super::signal::{Curve, Signal, mix, noise, saw, sine};
use crate::Theme;
use crate::dice::Dice;
use crate::named::named_enum;

const LOOP_S: f32 = 9.0;
const OVERLAP_S: f32 = 1.5;
const TAKE_S: f32 = LOOP_S + OVERLAP_S + 0.1;
const LOUDNESS_DB: f32 = -27.0;

named_enum! {
    /// What a theme's air sounds like.
    pub enum Air {
        /// Wind in empty halls, and a far bell.
        Hollow = "hollow",
        /// Dripping water, and something breathing.
        Dripping = "dripping",
        /// Fire, steam and slow hammers.
        Furnace = "furnace",
        /// Mains hum, fans and chattering machines.
        Humming = "humming",
        /// Rain on windows, a clock and settling boards.
        Ticking = "ticking",
    }
}

impl Theme {
    /// What its air sounds like.
    pub fn air(&self) -> Air {
        self.air
    }
}

impl Air {
    pub(super) fn perform(self, dice: &mut Dice) -> Signal {
        let layers = match self {
            Self::Hollow => hollow(dice),
            Self::Dripping => dripping(dice),
            Self::Furnace => furnace(dice),
            Self::Humming => humming(dice),
            Self::Ticking => ticking(dice),
        };
        layers.high_pass(&[35.0]).looped(LOOP_S, OVERLAP_S).levelled(LOUDNESS_DB)
    }
}

fn hollow(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, drone(&[0.25, 0.375, 0.595], dice)),
        (0.0, 1.0, wind(&[260.0, 340.0, 520.0, 380.0, 300.0, 460.0, 280.0, 260.0], 5.0, dice)),
        (0.0, 0.18, wind(&[900.0, 1250.0, 1000.0, 1400.0, 950.0, 900.0], 14.0, dice)),
        (3.2, 0.4, chime(2.5, D_HZ).echoing(1.5, 3.0)),
        (6.8, 0.3, crackle(0.5, 1500.0, dice).echoing(0.9, 1.6)),
    ])
}

fn dripping(dice: &mut Dice) -> Signal {
    let drip = |dice: &mut Dice| bubble(0.05, dice.between(650.0, 1500.0));
    let ripple = |dice: &mut Dice| bubble(0.03, dice.between(400.0, 1700.0));
    mix([
        (0.0, 0.35, drone(&[0.25, 0.334, 0.445], dice)),
        (0.0, 0.4, wind(&[200.0, 280.0, 190.0, 250.0, 200.0], 2.0, dice)),
        (1.5, 0.45, whoosh(2.4, &[180.0, 420.0], dice).echoing(0.6, 1.5)),
        (5.0, 0.45, whoosh(2.8, &[380.0, 130.0], dice).echoing(0.6, 1.5)),
        (0.0, 0.16, scatter(TAKE_S, 250, [1.0; 2], dice, ripple).echoing(1.2, 1.2)),
        (0.0, 0.75, scatter(TAKE_S, 10, [1.0; 2], dice, drip).echoing(0.4, 1.8)),
    ])
}

fn furnace(dice: &mut Dice) -> Signal {
    let blow = mix([(0.0, 1.0, thump(0.4, 55.0)), (0.0, 0.7, clang(0.9, D_HZ * 0.75))]);
    let hammers = [1.6, 3.85, 6.1, 8.35].map(|start_s| (start_s, 1.0, blow.clone()));
    mix([
        (0.0, 0.45, drone(&[0.25, 0.265, 0.375], dice)),
        (0.0, 0.6, wind(&[110.0, 170.0, 120.0, 190.0, 110.0], 1.0, dice)),
        (0.0, 0.9, mix(hammers).low_pass(&[1100.0]).echoing(0.8, 1.8)),
        (4.4, 0.18, whoosh(1.6, &[3800.0, 2600.0], dice)),
        (0.0, 0.25, scatter(TAKE_S, 9, [1.0; 2], dice, |dice| crackle(0.25, 2600.0, dice))),
    ])
}

fn humming(dice: &mut Dice) -> Signal {
    let beep =
        |dice: &mut Dice| sine(0.07, &[D_HZ * dice.pick(&[4.0, 4.76, 6.0, 8.0])]).struck(1.0);
    let mains = saw(TAKE_S, &[D_HZ / 3.0], 0.001, dice).low_pass(&[500.0]);
    mix([
        (0.0, 0.5, drone(&[0.25, 0.375, 0.56], dice)),
        (0.0, 0.25, mains),
        (0.0, 0.3, wind(&[700.0, 760.0, 700.0], 1.0, dice).fluttered(&[11.0], 0.3)),
        (2.0, 0.16, scatter(0.8, 7, [1.0; 2], dice, beep).echoing(0.6, 1.4)),
        (6.4, 0.12, scatter(0.5, 4, [1.0; 2], dice, beep).echoing(0.6, 1.4)),
        (4.3, 0.22, crackle(0.3, 5200.0, dice)),
    ])
}

fn ticking(dice: &mut Dice) -> Signal {
    // Twelve beats fill the loop exactly, so the clock keeps time across its seam.
    let beat = |at: u8| {
        let start_s = 0.2 + f32::from(at) * LOOP_S / 12.0;
        (start_s, 1.0, knock(0.09, [980.0, 760.0][usize::from(at % 2)]))
    };
    let drop = |dice: &mut Dice| tap(0.02, dice.between(1800.0, 4200.0), dice);
    mix([
        (0.0, 0.25, drone(&[0.25, 0.297], dice)),
        (0.0, 0.3, wind(&[1500.0, 2100.0, 1400.0, 1900.0, 1500.0], 0.7, dice)),
        (0.0, 0.2, scatter(TAKE_S, 220, [1.0; 2], dice, drop)),
        (0.0, 0.7, mix((0..14).map(beat)).echoing(0.3, 0.6)),
        (4.9, 0.3, creak(0.9, &[24.0, 55.0, 34.0], dice).echoing(0.5, 1.0)),
    ])
}

/// A dark chord of these multiples of D.
fn drone(ratios: &[f32], dice: &mut Dice) -> Signal {
    let note = |ratio: &f32| {
        let note = saw(TAKE_S, &[D_HZ * ratio], 0.006, dice);
        (0.0, 1.0, note.fluttered(&[dice.between(0.1, 0.3)], 0.6))
    };
    mix(ratios.iter().map(note)).low_pass(&[190.0, 300.0, 210.0, 280.0, 190.0])
}

fn wind(hz: Curve, sharpness: f32, dice: &mut Dice) -> Signal {
    noise(TAKE_S, dice).band_pass(hz, sharpness).fluttered(&[0.2, 0.35, 0.15], 0.5)
}
