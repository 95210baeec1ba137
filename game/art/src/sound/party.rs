//! The sounds of heroes moving, being hit, falling and going on.

use super::foley::*;
use super::signal::{Signal, mix, noise, sine};
use crate::dice::Dice;

const HERO: Voice = Voice { pitch_hz: 150.0, brightness: 1.0, roughness: 0.3 };

pub(super) fn footfall(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.4, thump(length_s, hz)),
        (0.0, 1.0, tap(length_s, hz * 6.0, dice)),
        (0.025, 0.3, crackle(length_s * 0.7, 2600.0, dice)),
    ])
    .echoing(0.1, 0.3)
}

pub(super) fn jump(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.8, tap(0.07, 700.0, dice)), (0.01, 1.0, whoosh(0.2, &[450.0, 1300.0], dice))])
}

pub(super) fn roll(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, whoosh(0.42, &[350.0, 950.0, 300.0], dice)),
        (0.12, 0.6, thump(0.12, 85.0)),
        (0.13, 0.16, jingle(0.2, 2300.0, dice)),
        (0.33, 0.6, footfall(0.1, 95.0, dice)),
    ])
}

pub(super) fn hit(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, tap(0.03, 3600.0, dice)),
        (0.0, 0.55, thump(length_s * 0.8, hz)),
        (0.0, 1.3, tap(length_s, hz * 8.0, dice)),
        (0.0, 0.7, tap(length_s * 0.7, 2400.0, dice)),
        (0.012, 0.8, crackle(length_s * 0.8, 1500.0, dice)),
    ])
    .driven(2.0)
}

pub(super) fn guard(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, tap(0.04, 3000.0, dice)),
        (0.0, 1.0, clang(length_s, hz)),
        (0.0, 0.6, knock(0.14, 190.0)),
    ])
}

pub(super) fn hurt(dice: &mut Dice) -> Signal {
    let vowel = *dice.pick(&[AH, EH, OH]);
    let grunt = HERO.call(0.24, &[1.15, 1.3, 1.0, 0.75], [vowel, OO], dice).struck(1.0);
    mix([(0.0, 0.6, thump(0.14, 80.0)), (0.015, 1.0, grunt)])
}

pub(super) fn pickup_potion() -> Signal {
    mix([
        (0.0, 0.7, clang(0.16, D_HZ * 6.0)),
        (0.05, 1.0, bubble(0.09, 420.0)),
        (0.12, 0.8, bubble(0.09, 590.0)),
        (0.12, 0.5, chime(0.3, D_HZ * 4.0)),
    ])
}

pub(super) fn pickup_gold(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, jingle(0.16, 2900.0, dice)),
        (0.02, 1.0, peal(D_HZ * 6.0, &[0.0, 5.0], 0.06, 0.3)),
    ])
}

pub(super) fn pickup_health() -> Signal {
    mix([(0.0, 0.5, thump(0.14, 75.0)), (0.0, 1.0, peal(D_HZ * 2.0, &[0.0, 4.0, 7.0], 0.07, 0.45))])
}

pub(super) fn drink(dice: &mut Dice) -> Signal {
    let gulp = |hz| mix([(0.0, 0.6, thump(0.07, 110.0)), (0.02, 1.0, bubble(0.1, hz))]);
    mix([
        (0.0, 0.8, bubble(0.04, 620.0)),
        (0.0, 0.4, tap(0.03, 2000.0, dice)),
        (0.13, 1.0, gulp(190.0)),
        (0.29, 0.9, gulp(225.0)),
        (0.45, 0.9, gulp(265.0)),
        (0.55, 0.4, peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 12.0], 0.05, 0.35)),
    ])
}

pub(super) fn door(dice: &mut Dice) -> Signal {
    let grind = noise(0.75, dice).low_pass(&[260.0]).fluttered(&[13.0, 21.0], 0.6);
    mix([
        (0.0, 0.7, guard(0.15, 520.0, dice)),
        (0.06, 0.7, creak(0.65, &[38.0, 70.0, 125.0, 90.0], dice)),
        (0.05, 0.7, grind.shaped(&[0.0, 1.0, 1.0, 0.9, 0.0])),
        (0.1, 0.15, jingle(0.5, 1500.0, dice)),
        (0.7, 1.0, footfall(0.22, 60.0, dice)),
    ])
    .echoing(0.25, 0.7)
}

pub(super) fn toll(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.3, tap(0.03, 1800.0, dice)),
        (0.0, 1.0, chime(length_s, hz)),
        (0.0, 0.3, chime(length_s, hz * 1.19)),
        (0.0, 0.5, chime(length_s, hz / 2.0)),
    ])
}

pub(super) fn descend(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, whoosh(1.1, &[2800.0, 1100.0, 400.0, 140.0], dice)),
        (0.0, 0.6, peal(D_HZ, &[19.0, 15.0, 12.0, 7.0, 3.0, 0.0], 0.11, 0.6)),
        (0.7, 1.0, boom(1.0, dice)),
    ])
    .echoing(0.35, 1.2)
}

pub(super) fn down(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, HERO.call(0.6, &[1.5, 1.3, 0.9, 0.6], [AH, OO], dice).struck(0.5)),
        (0.3, 1.0, footfall(0.3, 58.0, dice)),
        (0.32, 0.25, jingle(0.25, 1500.0, dice)),
        (0.3, 0.6, toll(1.0, D_HZ / 2.0, dice)),
    ])
    .echoing(0.25, 0.7)
}

pub(super) fn revive(dice: &mut Dice) -> Signal {
    let swell = |hz| (0.0, 0.3, sine(1.1, &[hz]).shaped(&[0.0, 1.0, 0.7, 0.0]));
    mix([
        (0.0, 0.3, whoosh(0.6, &[500.0, 3800.0], dice)),
        (0.05, 1.0, peal(D_HZ, &[0.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.07, 0.7)),
        swell(D_HZ),
        swell(D_HZ * 1.5),
    ])
    .echoing(0.35, 0.9)
}

pub(super) fn wipe(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, boom(1.2, dice)),
        (0.0, 0.7, toll(1.6, D_HZ / 2.0, dice)),
        (0.9, 0.5, toll(1.6, D_HZ * 0.375, dice)),
        (0.1, 0.8, horns(2.4, D_HZ, &[0.25, 0.375, 0.5, 0.595], 0.06, dice)),
    ])
    .echoing(0.35, 1.2)
}

/// The knocks are what a small speaker plays of it.
pub(super) fn heartbeat(dice: &mut Dice) -> Signal {
    let beat = |hz: f32| mix([(0.0, 1.0, thump(0.16, hz)), (0.0, 0.4, knock(0.09, hz * 2.6))]);
    let second_s = dice.between(0.19, 0.23);
    mix([(0.0, 1.0, beat(58.0)), (second_s, 0.7, beat(70.0))]).low_pass(&[420.0])
}

pub(super) fn burst(dice: &mut Dice) -> Signal {
    let air = rush(0.4, &[1500.0, 600.0, 250.0], dice).struck(2.0);
    mix([(0.0, 1.0, air), (0.0, 0.6, thump(0.22, 78.0))])
}
