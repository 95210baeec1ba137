//! The sounds of locks, levers, shops and hazards.

use super::foley::*;
use super::signal::{Signal, mix, noise, saw, sine};
use crate::dice::Dice;

pub(super) fn pickup_key(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, jingle(0.2, 1900.0, dice)),
        (0.08, 0.8, peal(D_HZ * 3.0, &[0.0, 7.0], 0.09, 0.45)),
    ])
}

pub(super) fn unlock(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, jingle(0.1, 2400.0, dice)),
        (0.12, 0.6, creak(0.16, &[90.0, 160.0], dice)),
        (0.28, 1.0, knock(0.1, 620.0)),
        (0.36, 1.0, clang(0.3, 410.0)),
    ])
}

pub(super) fn kick(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thump(0.3, 62.0)),
        (0.0, 1.0, knock(0.3, 150.0)),
        (0.01, 0.7, crackle(0.22, 1300.0, dice)),
        (0.05, 0.3, jingle(0.3, 900.0, dice)),
    ])
    .driven(2.0)
    .echoing(0.45, 1.3)
}

pub(super) fn secret(dice: &mut Dice) -> Signal {
    let grind = noise(1.1, dice).low_pass(&[210.0, 330.0]).fluttered(&[9.0, 17.0], 0.7);
    mix([
        (0.0, 0.7, knock(0.15, 210.0)),
        (0.08, 1.0, grind.shaped(&[0.0, 1.0, 0.9, 1.0, 0.0])),
        (0.25, 0.7, peal(D_HZ * 2.0, &[0.0, 3.0, 7.0, 11.0, 14.0], 0.1, 0.7)),
    ])
    .echoing(0.3, 0.9)
}

pub(super) fn lever(dice: &mut Dice) -> Signal {
    let tooth = |at: u8| (f32::from(at) * 0.05, 0.6, knock(0.05, 900.0 + 60.0 * f32::from(at)));
    mix([
        (0.0, 0.7, mix((0..5).map(tooth))),
        (0.27, 1.0, clang(0.35, 240.0)),
        (0.27, 0.8, thump(0.2, 70.0)),
        (0.4, 0.2, jingle(0.35, 1100.0, dice)),
    ])
    .echoing(0.25, 0.7)
}

pub(super) fn chest(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, knock(0.08, 540.0)),
        (0.05, 0.8, creak(0.4, &[50.0, 110.0, 170.0], dice)),
        (0.42, 0.8, knock(0.16, 170.0)),
        (0.42, 1.0, peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 12.0], 0.06, 0.5)),
    ])
}

pub(super) fn shrine(dice: &mut Dice) -> Signal {
    let singer = |ratio: f32| {
        let voice = Voice { pitch_hz: D_HZ * ratio, brightness: 1.1, roughness: 0.0 };
        (0.0, 1.0, voice.call(1.3, &[1.0], [OO, AH], dice).shaped(&[0.0, 1.0, 0.9, 0.0]))
    };
    let choir = mix([0.5, 0.75, 1.0, 1.26].map(singer));
    mix([(0.0, 1.0, choir), (0.0, 0.7, chime(1.4, D_HZ * 4.0))]).echoing(0.5, 1.4)
}

pub(super) fn buy(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, jingle(0.3, 2700.0, dice)),
        (0.22, 0.6, knock(0.1, 300.0)),
        (0.3, 1.0, chime(0.6, D_HZ * 8.0)),
    ])
}

pub(super) fn refuse() -> Signal {
    mix([(0.0, 1.0, knock(0.12, D_HZ * 0.75)), (0.11, 1.0, knock(0.2, D_HZ * 0.53))])
}

pub(super) fn look(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, knock(0.07, 420.0)),
        (0.1, 0.8, knock(0.07, 400.0)),
        (0.0, 0.3, tap(0.05, 1500.0, dice)),
    ])
}

pub(super) fn launch(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thump(0.2, 80.0)),
        (0.0, 0.7, sine(0.45, &[D_HZ / 2.0, D_HZ * 1.5, D_HZ * 3.0]).struck(1.5)),
        (0.02, 0.8, whoosh(0.6, &[400.0, 2600.0], dice)),
    ])
    .echoing(0.2, 0.6)
}

pub(super) fn lift(dice: &mut Dice) -> Signal {
    let winch = saw(1.2, &[40.0, 70.0, 73.0, 73.0], 0.03, dice).low_pass(&[420.0]);
    mix([
        (0.0, 0.9, clang(0.3, 180.0)),
        (0.05, 1.0, winch.shaped(&[0.0, 1.0, 1.0, 0.8, 0.0])),
        (0.1, 0.3, jingle(0.9, 1200.0, dice)),
    ])
}

pub(super) fn splash(dice: &mut Dice) -> Signal {
    let drop = |dice: &mut Dice| bubble(0.05, dice.between(450.0, 1400.0));
    mix([
        (0.0, 1.0, tap(0.22, 1700.0, dice)),
        (0.03, 0.7, scatter(0.25, 7, [1.0, 0.3], dice, drop)),
    ])
}

pub(super) fn sizzle(dice: &mut Dice) -> Signal {
    let hiss = noise(0.5, dice).band_pass(&[5200.0, 3600.0], 1.5).struck(1.5);
    mix([(0.0, 1.0, hiss), (0.0, 0.6, roar(0.3, &[900.0, 400.0], dice).struck(2.0))])
}

pub(super) fn achievement() -> Signal {
    mix([
        (0.0, 0.8, peal(D_HZ * 2.0, &[0.0, 4.0, 7.0], 0.11, 0.4)),
        (0.4, 1.0, peal(D_HZ * 2.0, &[0.0, 7.0, 12.0, 16.0], 0.015, 1.2)),
    ])
    .echoing(0.3, 0.9)
}
