//! The small noises that sounds are layered from.

use super::signal::{Curve, Signal, mix, noise, saw, sine};
use crate::dice::Dice;

/// Everything tuned is in D, so that sounds which overlap agree with each other and the music.
pub(super) const D_HZ: f32 = 293.66;

/// How a mouth is shaped: its two lowest resonances, in hertz.
pub(super) type Vowel = [f32; 2];
pub(super) const AH: Vowel = [760.0, 1250.0];
pub(super) const EH: Vowel = [560.0, 1850.0];
pub(super) const OH: Vowel = [480.0, 860.0];
pub(super) const OO: Vowel = [320.0, 720.0];

/// A weight landing: a tone that drops to `hz`.
pub(super) fn thump(length_s: f32, hz: f32) -> Signal {
    sine(length_s, &[2.6, 1.3, 1.05, 1.0, 0.9, 0.8].map(|step| step * hz)).struck(3.5).driven(2.0)
}

/// A burst of noise around `hz`.
pub(super) fn tap(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    noise(length_s, dice).band_pass(&[hz * 1.3, hz * 0.7], 1.1).struck(5.0)
}

/// Something moving through the air.
pub(super) fn whoosh(length_s: f32, hz: Curve, dice: &mut Dice) -> Signal {
    rush(length_s, hz, dice).shaped(&[0.0, 0.9, 1.0, 0.6, 0.3, 0.0])
}

/// A blast that darkens as it dies.
pub(super) fn boom(length_s: f32, dice: &mut Dice) -> Signal {
    let rumble = noise(length_s, dice).low_pass(&[3200.0, 1100.0, 550.0, 300.0, 150.0]).struck(2.0);
    mix([(0.0, 1.0, rumble), (0.0, 0.4, thump(length_s * 0.7, 58.0))]).driven(1.8)
}

/// Struck steel.
pub(super) fn clang(length_s: f32, hz: f32) -> Signal {
    ringing(length_s, hz, &[1.0, 1.012, 1.59, 2.14, 2.65, 3.48, 4.37, 5.9], 0.85)
}

/// A bell.
pub(super) fn chime(length_s: f32, hz: f32) -> Signal {
    ringing(length_s, hz, &[1.0, 2.0, 3.01, 4.2, 5.43], 0.5)
}

/// Struck wood or bone.
pub(super) fn knock(length_s: f32, hz: f32) -> Signal {
    ringing(length_s, hz, &[1.0, 1.72, 2.83, 4.1], 0.7).struck(2.0)
}

/// Overtones that are each `falloff` as loud as the one below, and die sooner.
fn ringing(length_s: f32, hz: f32, overtones: &[f32], falloff: f32) -> Signal {
    let mut peak = 1.0;
    mix(overtones.iter().filter(|&&ratio| ratio * hz < 9_500.0).map(|&ratio| {
        peak *= falloff;
        (0.0, peak, sine(length_s, &[hz * ratio]).struck(2.0 + ratio * 1.2))
    }))
}

/// Bells at these steps of the scale above `root_hz`, one every `gap_s`.
pub(super) fn peal(root_hz: f32, semitones: &[f32], gap_s: f32, ring_s: f32) -> Signal {
    let note = |(index, semitones): (usize, &f32)| {
        (index as f32 * gap_s, 1.0, chime(ring_s, root_hz * libm::exp2f(semitones / 12.0)))
    };
    mix(semitones.iter().enumerate().map(note))
}

/// `count` grains spread unevenly over `length_s`, as loud as a line from one peak to another.
pub(super) fn scatter(
    length_s: f32,
    count: u8,
    [first_peak, last_peak]: [f32; 2],
    dice: &mut Dice,
    grain: impl Fn(&mut Dice) -> Signal,
) -> Signal {
    mix((0..count).map(|index| {
        let progress = (f32::from(index) + dice.between(0.0, 0.8)) / f32::from(count);
        let peak = (first_peak + (last_peak - first_peak) * progress) * dice.between(0.45, 1.0);
        (progress * length_s, peak, grain(dice))
    }))
}

/// Gravel, gristle or sparks.
pub(super) fn crackle(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    let grain = |dice: &mut Dice| tap(0.02, hz * dice.between(0.6, 1.6), dice);
    scatter(length_s, 3 + (length_s * 45.0) as u8, [1.0, 0.15], dice, grain)
}

/// Dry bones.
pub(super) fn rattle(length_s: f32, peaks: [f32; 2], dice: &mut Dice) -> Signal {
    let grain = |dice: &mut Dice| knock(0.06, dice.between(650.0, 1700.0));
    scatter(length_s, 2 + (length_s * 26.0) as u8, peaks, dice, grain)
}

/// Links of chain, or coins.
pub(super) fn jingle(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    let grain = |dice: &mut Dice| clang(0.13, hz * dice.between(0.8, 1.3));
    scatter(length_s, 2 + (length_s * 18.0) as u8, [1.0, 0.35], dice, grain)
}

/// Wood or a hinge under strain, slipping `hz` times a second.
pub(super) fn creak(length_s: f32, hz: Curve, dice: &mut Dice) -> Signal {
    let slips = saw(length_s, hz, 0.2, dice);
    let body = [430.0, 980.0, 1750.0].map(|hz| (0.0, 1.0, slips.clone().band_pass(&[hz], 9.0)));
    mix(body).shaped(&[0.0, 0.9, 0.8, 1.0, 0.9, 0.0])
}

/// A string let go.
pub(super) fn twang(hz: f32, dice: &mut Dice) -> Signal {
    let string = saw(0.28, &[hz * 1.35, hz, hz, hz * 0.97], 0.01, dice);
    string.low_pass(&[4200.0, 900.0, 400.0]).struck(4.5)
}

/// Flames drawing breath.
pub(super) fn roar(length_s: f32, hz: Curve, dice: &mut Dice) -> Signal {
    let flames = noise(length_s, dice).band_pass(hz, 1.0).fluttered(&[17.0, 29.0, 21.0], 0.45);
    mix([(0.0, 1.0, flames), (0.0, 0.5, crackle(length_s * 0.9, 3400.0, dice))])
}

/// A bubble rising.
pub(super) fn bubble(length_s: f32, hz: f32) -> Signal {
    sine(length_s, &[hz, hz * 1.3, hz * 2.1]).struck(2.5)
}

/// Steady noise around `hz`.
pub(super) fn rush(length_s: f32, hz: Curve, dice: &mut Dice) -> Signal {
    noise(length_s, dice).band_pass(hz, 2.2)
}

/// A pawl or a mandible, clicking `per_s` times a second.
pub(super) fn ratchet(length_s: f32, per_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    let grain = |dice: &mut Dice| knock(0.03, hz * dice.between(0.9, 1.1));
    scatter(length_s, 2 + (length_s * per_s) as u8, [1.0; 2], dice, grain)
}

/// Bubbles in something thick.
pub(super) fn gurgle(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    let grain = |dice: &mut Dice| bubble(0.08, hz * dice.between(0.6, 1.7));
    scatter(length_s, 3 + (length_s * 24.0) as u8, [1.0, 0.6], dice, grain)
}

/// Heavy feet.
pub(super) fn hooves(length_s: f32, count: u8, dice: &mut Dice) -> Signal {
    let hoof =
        |dice: &mut Dice| mix([(0.0, 1.0, thump(0.1, 80.0)), (0.0, 0.8, tap(0.12, 800.0, dice))]);
    scatter(length_s, count, [1.0; 2], dice, hoof)
}

/// A brass chord at these multiples of `root_hz`, which sags by the share `sag` as it ends.
pub(super) fn horns(
    length_s: f32,
    root_hz: f32,
    ratios: &[f32],
    sag: f32,
    dice: &mut Dice,
) -> Signal {
    let horn = |ratio: &f32| {
        let hz = [1.0, 1.0, 1.0 - sag / 6.0, 1.0 - sag].map(|bend| bend * ratio * root_hz);
        let note = saw(length_s, &hz, 0.006, dice);
        let brightness = [1.4, 3.8, 1.7, 0.7].map(|step| step * root_hz);
        (0.0, 1.0, note.low_pass(&brightness).shaped(&[0.0, 1.0, 0.9, 0.6, 0.0]))
    };
    mix(ratios.iter().map(horn))
}

/// A set of vocal cords and the mouth above them.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub pitch_hz: f32,
    /// Multiplies the mouth's resonances. A large mouth is below 1.
    pub brightness: f32,
    /// From 0 for a clean note to 1 for a snarl.
    pub roughness: f32,
}

impl Voice {
    /// Glides between two vowels, with a pitch that follows `tune` in multiples of its own.
    pub fn call(self, length_s: f32, tune: Curve, vowels: [Vowel; 2], dice: &mut Dice) -> Signal {
        let hz: Vec<f32> = tune.iter().map(|step| step * self.pitch_hz).collect();
        let growl: Vec<f32> = hz.iter().map(|hz| 20.0 + hz * 0.12).collect();
        let cords = saw(length_s, &hz, 0.02 + 0.1 * self.roughness, dice);
        let breath = (0.0, 0.1 + 0.45 * self.roughness, noise(length_s, dice));
        let source = mix([(0.0, 1.0, cords), breath]).fluttered(&growl, 0.75 * self.roughness);
        let resonance = |peak, hz: [f32; 2]| {
            (0.0, peak, source.clone().band_pass(&hz.map(|hz| hz * self.brightness), 5.0))
        };
        let mouth = mix([
            resonance(1.0, vowels.map(|vowel| vowel[0])),
            resonance(0.7, vowels.map(|vowel| vowel[1])),
            resonance(0.25, [2600.0; 2]),
            (0.0, 0.45, source.clone().low_pass(&[self.pitch_hz * 2.0])),
        ]);
        mouth.driven(1.2 + 1.8 * self.roughness).low_pass(&[5000.0])
    }
}
