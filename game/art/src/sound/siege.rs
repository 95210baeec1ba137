//! The sounds of Siege. The heroes' are bright and major, and the Master's are low and minor.

use super::foley::*;
use super::fortunes::MAJOR;
use super::party::toll;
use super::signal::{Signal, mix, sine};
use crate::dice::Dice;

const MINOR: [f32; 3] = [0.25, 0.375, 0.595];

/// It is heard many times a second, so it is short and has no edge.
pub(super) fn gem() -> Signal {
    mix([(0.0, 1.0, bubble(0.05, D_HZ * 4.0)), (0.02, 0.7, chime(0.12, D_HZ * 6.0))])
}

pub(super) fn draft(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, whoosh(0.16, &[1500.0, 5200.0], dice)),
        (0.1, 0.8, clang(0.45, D_HZ * 4.0)),
        (0.1, 1.0, peal(D_HZ * 2.0, &[0.0, 7.0], 0.07, 0.5)),
    ])
}

pub(super) fn amplify(dice: &mut Dice) -> Signal {
    let charge = sine(0.25, &[D_HZ, D_HZ * 4.0]).fluttered(&[20.0, 50.0], 0.7);
    mix([
        (0.0, 0.7, charge.shaped(&[0.3, 1.0, 0.0])),
        (0.18, 1.0, peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 12.0], 0.035, 0.45)),
        (0.18, 0.3, crackle(0.2, 5000.0, dice)),
    ])
}

pub(super) fn muster(dice: &mut Dice) -> Signal {
    let groan = |dice: &mut Dice| {
        let voice = Voice { pitch_hz: dice.between(70.0, 130.0), brightness: 0.8, roughness: 0.7 };
        voice.call(0.5, &[0.9, 1.1, 0.8], [OO, AH], dice).shaped(&[0.0, 1.0, 0.7, 0.0])
    };
    mix([
        (0.0, 0.9, thump(0.3, 60.0)),
        (0.0, 0.5, crackle(0.6, 700.0, dice)),
        (0.1, 1.0, scatter(0.4, 5, [1.0, 0.6], dice, groan)),
    ])
}

/// Two beats of a war drum.
pub(super) fn direct(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.7, drum(110.0, dice)), (0.11, 1.0, drum(147.0, dice))])
}

fn drum(hz: f32, dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, thump(0.22, hz)), (0.0, 0.5, tap(0.06, 900.0, dice))])
}

pub(super) fn unveil(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, jingle(0.3, 1300.0, dice)),
        (0.2, 1.0, toll(1.0, D_HZ * 0.5, dice)),
        (0.2, 0.7, horns(0.9, D_HZ * 2.0, &MINOR, 0.0, dice)),
    ])
    .echoing(0.3, 0.6)
}

/// A horn call over a march, which carries through the din of a horde.
pub(super) fn wave(dice: &mut Dice) -> Signal {
    let march = mix([0.0, 0.4, 0.8, 1.0, 1.2].map(|at_s| (at_s, 1.0, drum(73.0, dice))));
    mix([
        (0.0, 0.8, horns(0.5, D_HZ, &[0.375, 0.75], 0.0, dice)),
        (0.4, 1.0, horns(1.3, D_HZ, &[0.25, 0.5, 0.595], 0.06, dice)),
        (0.0, 0.7, march),
    ])
    .echoing(0.35, 0.8)
}

pub(super) fn conceal(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, ratchet(0.14, 30.0, 800.0, dice)),
        (0.12, 1.0, whoosh(0.3, &[1800.0, 300.0], dice)),
    ])
}

/// A snap, and the Master's laugh.
pub(super) fn ensnare(dice: &mut Dice) -> Signal {
    let laugh = [(0.15, 120.0), (0.32, 108.0), (0.49, 94.0)].map(|(at_s, pitch_hz)| {
        let voice = Voice { pitch_hz, brightness: 0.85, roughness: 0.45 };
        (at_s, 1.0, voice.call(0.15, &[1.1, 0.9], [AH, AH], dice).shaped(&[0.2, 1.0, 0.6, 0.0]))
    });
    mix([(0.0, 0.9, clang(0.2, 620.0)), (0.0, 1.0, mix(laugh))]).echoing(0.35, 0.6)
}

pub(super) fn reap(dice: &mut Dice) -> Signal {
    let sigh = sine(0.22, &[D_HZ * 3.0, D_HZ * 2.38, D_HZ * 2.0]).shaped(&[0.0, 1.0, 0.6, 0.0]);
    mix([(0.0, 1.0, sigh), (0.0, 0.4, whoosh(0.2, &[2400.0, 900.0], dice))])
}

pub(super) fn core_crack(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, boom(0.45, dice)),
        (0.0, 0.8, crackle(0.35, 4200.0, dice)),
        (0.02, 0.7, clang(1.0, D_HZ * 2.83)),
    ])
    .echoing(0.3, 0.6)
}

/// A whine that climbs until the crystal bursts, and then its shards fall.
pub(super) fn core_fall(dice: &mut Dice) -> Signal {
    let whine = sine(0.5, &[D_HZ, D_HZ * 2.0, D_HZ * 8.0]).fluttered(&[12.0, 60.0], 0.6);
    mix([
        (0.0, 0.5, whine.shaped(&[0.4, 0.8, 1.0, 0.3])),
        (0.45, 1.0, boom(1.3, dice)),
        (0.47, 0.6, jingle(1.1, 3200.0, dice)),
        (0.8, 0.45, horns(1.3, D_HZ, &MAJOR, 0.0, dice)),
    ])
    .echoing(0.3, 0.8)
}
