//! The sounds of attacks, chosen by what an attack does so that every new row has one.

use gloam_sim::{ProjectileRow, Shape, WeaponRow};

use super::foley::*;
use super::signal::{Signal, mix, saw, sine};
use crate::dice::Dice;
use crate::{Finish, Model};

/// The sound of a hero's weapon, and how loud it should be in decibels.
pub(super) fn weapon(row: &WeaponRow, dice: &mut Dice) -> (Signal, f32) {
    let signal = match row.attack.shape {
        Shape::Cone { .. } | Shape::Charge { .. } => slash(dice),
        Shape::Circle { .. } => slam(dice),
        Shape::Ray { .. } => shot(dice),
        Shape::Volley { .. } => spell(dice),
    };
    (signal.sped(Dice::named(&row.id).between(0.92, 1.08)), -17.0)
}

/// The sound of a projectile's end: a blast, a flare, or the thud of something solid.
pub(super) fn impact(row: &ProjectileRow, model: &Model, dice: &mut Dice) -> (Signal, f32) {
    let boxes = |finish| model.mesh(&model.rest(), finish).map_or(0, |mesh| mesh.indices.len());
    if row.blast_radius > 0 {
        let sparkle = sine(0.3, &[1900.0, 700.0, 350.0]).fluttered(&[55.0], 0.8).struck(3.0);
        (mix([(0.0, 1.0, boom(0.45, dice)), (0.0, 0.7, sparkle)]).echoing(0.2, 0.5), -15.0)
    } else if boxes(Finish::Glowing) > boxes(Finish::Lit) {
        let flare = roar(0.35, &[2200.0, 900.0, 500.0], dice).struck(2.0);
        (mix([(0.0, 1.0, flare), (0.0, 0.5, thump(0.1, 130.0))]), -21.0)
    } else {
        let quiver = twang(95.0, dice).fluttered(&[34.0], 0.9);
        let thud = [(0.0, 1.0, knock(0.1, 330.0)), (0.0, 0.7, tap(0.03, 3200.0, dice))];
        (mix(thud.into_iter().chain([(0.01, 0.4, quiver)])), -21.0)
    }
}

pub(super) fn slam(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, boom(0.75, dice)),
        (0.0, 0.45, clang(0.45, 165.0)),
        (0.06, 0.35, crackle(0.55, 1300.0, dice)),
    ])
}

pub(super) fn shot(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, tap(0.025, 3300.0, dice)),
        (0.0, 0.8, knock(0.09, 260.0)),
        (0.006, 1.0, twang(135.0, dice)),
        (0.01, 0.4, whoosh(0.2, &[4200.0, 1700.0], dice)),
    ])
}

fn slash(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, whoosh(0.24, &[800.0, 2700.0, 1200.0, 500.0], dice)),
        (0.0, 0.5, whoosh(0.22, &[220.0, 460.0, 180.0], dice)),
        (0.04, 0.09, clang(0.28, 2500.0)),
    ])
}

fn spell(dice: &mut Dice) -> Signal {
    let mut beam = |detune: f32| {
        let hz = [700.0, 380.0, 250.0, 200.0, 170.0].map(|hz| hz * detune);
        (0.0, 0.6, saw(0.34, &hz, 0.02, dice).band_pass(&[3000.0, 900.0, 400.0], 2.0).struck(2.0))
    };
    mix([
        beam(1.0),
        beam(1.51),
        (0.0, 0.6, whoosh(0.3, &[900.0, 3400.0, 1500.0], dice)),
        (0.0, 0.5, thump(0.14, 110.0)),
    ])
    .echoing(0.2, 0.4)
}
