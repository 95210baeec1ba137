//! The sounds of Arena. Each is short, so that it hides no footstep.

use super::foley::*;
use super::fortunes::fanfare;
use super::party::toll;
use super::signal::{Signal, mix, sine};
use crate::dice::Dice;

pub(super) fn frag(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, thump(0.2, 75.0)),
        (0.0, 0.5, tap(0.08, 2600.0, dice)),
        (0.04, 0.9, peal(D_HZ * 3.0, &[0.0, 12.0], 0.07, 0.4)),
    ])
}

pub(super) fn streak(dice: &mut Dice) -> Signal {
    let climb = fanfare(&[(0.0, 0.13, 1.0), (0.11, 0.13, 1.19), (0.22, 0.55, 1.5)], dice);
    mix([(0.0, 1.0, climb), (0.22, 0.6, boom(0.4, dice))])
}

pub(super) fn respawn(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, whoosh(0.35, &[4200.0, 1200.0, 400.0], dice)),
        (0.22, 0.8, thump(0.14, 98.0)),
        (0.22, 1.0, peal(D_HZ * 2.0, &[0.0, 7.0, 12.0], 0.0, 0.5)),
    ])
}

pub(super) fn claim(dice: &mut Dice) -> Signal {
    let surge = sine(0.24, &[D_HZ * 0.5, D_HZ * 2.0, D_HZ * 2.0]).driven(2.0).struck(1.2);
    mix([
        (0.0, 0.7, tap(0.04, 1800.0, dice)),
        (0.0, 1.0, surge),
        (0.1, 0.8, chime(0.4, D_HZ * 4.0)),
    ])
}

pub(super) fn restock(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.6, whoosh(0.3, &[700.0, 3600.0], dice)), (0.2, 1.0, chime(0.5, D_HZ * 3.0))])
}

pub(super) fn spent(dice: &mut Dice) -> Signal {
    let sag = sine(0.35, &[D_HZ * 2.0, D_HZ, D_HZ * 0.4]).driven(2.0).struck(1.0);
    mix([(0.0, 1.0, sag), (0.0, 0.6, ratchet(0.12, 20.0, 1400.0, dice))])
}

pub(super) fn lead(dice: &mut Dice) -> Signal {
    fanfare(&[(0.0, 0.15, 1.5), (0.14, 0.45, 2.0)], dice)
}

pub(super) fn overtime(dice: &mut Dice) -> Signal {
    let bells = mix([0.0, 0.28, 0.56].map(|at_s| (at_s, 1.0, toll(0.6, D_HZ * 2.0, dice))));
    mix([(0.0, 1.0, bells), (0.0, 0.7, horns(1.2, D_HZ, &[0.5, 0.707], -0.06, dice))])
}
