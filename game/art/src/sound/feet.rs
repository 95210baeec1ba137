//! Footfalls on what is not stone, and of what is not a hero.

use super::foley::*;
use super::party::footfall;
use super::signal::{Signal, mix};
use crate::dice::Dice;

pub(super) fn on_wood(dice: &mut Dice) -> Signal {
    let hz = dice.between(170.0, 220.0);
    mix([
        (0.0, 1.0, knock(0.16, hz)),
        (0.0, 0.6, tap(0.05, 1100.0, dice)),
        (dice.between(0.04, 0.06), 0.45, knock(0.09, hz * 1.6)),
        (0.05, dice.between(0.03, 0.2), creak(0.13, &[70.0, 120.0], dice)),
    ])
}

pub(super) fn on_metal(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, thump(0.08, 120.0)),
        (0.0, 1.0, tap(0.05, 1900.0, dice)),
        (0.0, 0.6, clang(0.2, dice.between(330.0, 430.0))),
        (dice.between(0.04, 0.06), 0.25, clang(0.1, dice.between(900.0, 1200.0))),
    ])
}

pub(super) fn on_gravel(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.4, thump(0.08, 95.0)),
        (0.0, 0.7, tap(0.15, 1300.0, dice)),
        (0.0, 1.0, crackle(0.16, 2200.0, dice)),
    ])
}

pub(super) fn stomp(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thump(0.3, 56.0)),
        (0.0, 0.9, tap(0.2, 320.0, dice)),
        (0.03, 0.25, crackle(0.22, 1100.0, dice)),
    ])
    .driven(1.6)
}

pub(super) fn stagger(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, whoosh(0.22, &[1400.0, 500.0], dice)),
        (0.08, 0.9, footfall(0.08, 120.0, dice)),
        (dice.between(0.19, 0.24), 1.0, footfall(0.12, 85.0, dice)),
    ])
}
