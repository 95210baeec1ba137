//! The sounds of finding, wearing, eating and reading things.

use super::foley::*;
use super::signal::{Signal, mix, saw};
use crate::dice::Dice;

pub(super) fn pickup(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.8, whoosh(0.14, &[900.0, 2200.0], dice)), (0.08, 1.0, knock(0.1, D_HZ * 1.5))])
}

pub(super) fn rare_find() -> Signal {
    let run = peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 11.0, 14.0, 19.0], 0.045, 0.6);
    mix([(0.0, 0.6, chime(0.9, D_HZ)), (0.0, 1.0, run)]).echoing(0.3, 0.6)
}

pub(super) fn equip(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.7, whoosh(0.18, &[500.0, 1300.0], dice)),
        (0.05, 0.5, jingle(0.14, 1700.0, dice)),
        (0.18, 1.0, knock(0.1, 380.0)),
    ])
}

pub(super) fn eat(dice: &mut Dice) -> Signal {
    let bites = mix([0.0, 0.2, 0.38].map(|at_s| (at_s, 1.0 - at_s, crackle(0.11, 1500.0, dice))));
    mix([(0.0, 1.0, bites), (0.56, 0.6, bubble(0.1, 170.0))])
}

pub(super) fn hunger(dice: &mut Dice) -> Signal {
    let growl = saw(0.7, &[60.0, 95.0, 55.0, 70.0], 0.3, dice).low_pass(&[420.0]);
    mix([(0.0, 1.0, growl.shaped(&[0.0, 1.0, 0.8, 0.0])), (0.1, 0.5, gurgle(0.5, 190.0, dice))])
}

pub(super) fn read(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, whoosh(0.28, &[2600.0, 5200.0], dice)),
        (0.03, 0.7, crackle(0.26, 3800.0, dice)),
    ])
}

pub(super) fn identify() -> Signal {
    peal(D_HZ * 3.0, &[0.0, 2.0, 9.0], 0.07, 0.5)
}

pub(super) fn curse(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, horns(0.9, D_HZ, &[0.25, 0.354, 0.53], 0.12, dice)),
        (0.0, 0.6, peal(D_HZ, &[13.0, 7.0, 1.0], 0.12, 0.5)),
    ])
}

pub(super) fn sell(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, knock(0.1, 260.0)), (0.1, 0.9, jingle(0.3, 2500.0, dice))])
}

pub(super) fn reload(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, knock(0.06, 820.0)),
        (0.1, 0.6, ratchet(0.2, 22.0, 1400.0, dice)),
        (0.4, 1.0, clang(0.12, 640.0)),
        (0.4, 0.7, tap(0.04, 2600.0, dice)),
    ])
}
