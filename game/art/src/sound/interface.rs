//! The sounds of menus. What goes on rises, and what goes back falls.

use super::foley::*;
use super::signal::{Signal, mix};
use crate::dice::Dice;

pub(super) fn click() -> Signal {
    mix([(0.0, 1.0, knock(0.08, D_HZ)), (0.0, 0.6, peal(D_HZ * 2.0, &[0.0, 7.0], 0.045, 0.18))])
}

pub(super) fn back() -> Signal {
    mix([(0.0, 1.0, knock(0.08, D_HZ)), (0.0, 0.6, peal(D_HZ * 1.5, &[5.0, 0.0], 0.055, 0.16))])
}

pub(super) fn join(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.3, whoosh(0.2, &[600.0, 2400.0], dice)),
        (0.0, 0.6, thump(0.12, D_HZ / 2.0)),
        (0.0, 1.0, peal(D_HZ * 2.0, &[0.0, 7.0, 12.0], 0.07, 0.4)),
    ])
}

pub(super) fn leave(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.3, whoosh(0.25, &[2000.0, 500.0], dice)),
        (0.0, 1.0, peal(D_HZ, &[12.0, 7.0, 0.0], 0.07, 0.3)),
    ])
}

pub(super) fn ready(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, tap(0.04, 2800.0, dice)),
        (0.0, 0.8, knock(0.1, D_HZ * 0.75)),
        (0.06, 1.0, peal(D_HZ * 3.0, &[0.0, 5.0, 12.0], 0.012, 0.5)),
    ])
}

pub(super) fn pause(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, whoosh(0.3, &[2400.0, 800.0, 250.0], dice)),
        (0.0, 1.0, peal(D_HZ, &[7.0, 0.0], 0.1, 0.45)),
    ])
}

pub(super) fn resume(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.6, whoosh(0.25, &[250.0, 800.0, 2400.0], dice)),
        (0.0, 1.0, peal(D_HZ, &[0.0, 7.0], 0.1, 0.35)),
    ])
}

pub(super) fn shutter(dice: &mut Dice) -> Signal {
    let mut blade = |hz| mix([(0.0, 1.0, tap(0.03, hz, dice)), (0.0, 0.6, knock(0.04, hz / 3.0))]);
    mix([
        (0.0, 1.0, blade(3800.0)),
        (0.085, 0.9, blade(2700.0)),
        (0.02, 0.25, ratchet(0.06, 60.0, 2200.0, dice)),
    ])
}
