//! The sounds of turns for better and worse: statuses, levels, quests, bosses and victory.

use super::foley::*;
use super::party::toll;
use super::signal::{Signal, mix, sine};
use crate::dice::Dice;

pub(super) const MAJOR: [f32; 4] = [0.5, 0.75, 1.0, 1.26];

pub(super) fn crit(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, tap(0.05, 4400.0, dice)), (0.0, 0.8, clang(0.25, D_HZ * 6.0))])
}

pub(super) fn heal() -> Signal {
    let swell = |ratio: f32| (0.0, 1.0, sine(0.45, &[D_HZ * ratio]).shaped(&[0.0, 1.0, 0.6, 0.0]));
    mix([2.0, 2.52, 3.0].map(swell))
}

pub(super) fn boon(dice: &mut Dice) -> Signal {
    slide(&[D_HZ, D_HZ * 2.0, D_HZ * 3.0], dice)
}

pub(super) fn bane(dice: &mut Dice) -> Signal {
    slide(&[D_HZ * 1.4, D_HZ * 0.7, D_HZ * 0.47], dice).driven(2.5)
}

fn slide(hz: &[f32; 3], dice: &mut Dice) -> Signal {
    let tone = sine(0.35, hz).fluttered(&[24.0], 0.6).struck(1.0);
    mix([(0.0, 1.0, tone), (0.0, 0.5, whoosh(0.3, &hz.map(|hz| hz * 3.0), dice))])
}

pub(super) fn blink(dice: &mut Dice) -> Signal {
    let zip = sine(0.2, &[300.0, 2600.0, 900.0]).struck(1.0);
    mix([(0.0, 1.0, whoosh(0.22, &[600.0, 5000.0], dice)), (0.02, 0.6, zip)]).echoing(0.3, 0.3)
}

pub(super) fn summon(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, whoosh(0.45, &[150.0, 500.0, 1900.0], dice)),
        (0.0, 0.6, horns(0.55, D_HZ, &[0.25, 0.595], -0.3, dice)),
        (0.36, 1.0, thump(0.2, 70.0)),
    ])
}

pub(super) fn level_up(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, peal(D_HZ * 2.0, &[0.0, 4.0, 7.0, 12.0, 16.0], 0.075, 0.7)),
        (0.25, 0.7, horns(0.9, D_HZ * 2.0, &MAJOR, 0.0, dice)),
    ])
    .echoing(0.3, 0.6)
}

pub(super) fn trap_arm(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, clang(0.1, 900.0)), (0.06, 0.8, ratchet(0.3, 32.0, 1250.0, dice))])
}

/// A murmur with the shape of speech and no words.
pub(super) fn talk(dice: &mut Dice) -> Signal {
    let syllable = |dice: &mut Dice| {
        let voice = Voice { pitch_hz: dice.between(160.0, 220.0), brightness: 1.0, roughness: 0.1 };
        let vowels = [*dice.pick(&[OO, OH]), *dice.pick(&[AH, EH, OH])];
        voice.call(0.12, &[1.0, 1.08, 0.95], vowels, dice).shaped(&[0.0, 1.0, 0.9, 0.0])
    };
    scatter(0.45, 4, [1.0, 0.8], dice, syllable).low_pass(&[1800.0])
}

pub(super) fn quest_done(dice: &mut Dice) -> Signal {
    fanfare(&[(0.0, 0.2, 1.5), (0.18, 0.2, 1.5), (0.36, 0.9, 2.0)], dice)
}

pub(super) fn victory(dice: &mut Dice) -> Signal {
    let chords = [(0.0, 0.5, 1.0), (0.45, 0.5, 1.335), (0.9, 0.6, 1.5), (1.45, 1.8, 2.0)];
    let bells = peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 12.0, 7.0, 12.0, 16.0], 0.12, 1.0);
    mix([(0.0, 1.0, fanfare(&chords, dice)), (1.45, 0.6, bells), (1.45, 0.6, boom(0.9, dice))])
}

/// Major chords, each with its start, its length and its root as a multiple of D.
pub(super) fn fanfare(chords: &[(f32, f32, f32)], dice: &mut Dice) -> Signal {
    let chord = |&(at_s, length_s, root): &(f32, f32, f32)| {
        (at_s, 1.0, horns(length_s, D_HZ * root, &MAJOR, 0.0, dice))
    };
    mix(chords.iter().map(chord)).echoing(0.3, 0.7)
}

pub(super) fn boss_phase(dice: &mut Dice) -> Signal {
    let throat = Voice { pitch_hz: 62.0, brightness: 0.7, roughness: 1.0 };
    let roar = throat.call(1.2, &[0.8, 1.3, 1.2, 0.8], [OH, AH], dice);
    mix([
        (0.0, 0.8, boom(0.8, dice)),
        (0.05, 1.0, roar.shaped(&[0.3, 1.0, 0.9, 0.0])),
        (0.0, 0.6, horns(1.3, D_HZ, &[0.25, 0.354, 0.5], 0.0, dice)),
    ])
    .echoing(0.3, 0.7)
}

pub(super) fn boss_fall(dice: &mut Dice) -> Signal {
    let booms = mix([0.0, 0.22, 0.55].map(|at_s| (at_s, 0.6 + at_s, boom(0.8, dice))));
    mix([(0.0, 1.0, booms), (0.55, 0.7, toll(1.3, D_HZ, dice))]).echoing(0.3, 0.7)
}

pub(super) fn home(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.5), (0.35, 1.26), (0.7, 1.0)]
        .map(|(at_s, ratio)| (at_s, 1.0, toll(0.9, D_HZ * ratio, dice))))
}
