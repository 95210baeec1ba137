//! What each instrument is made of.

use std::f32::consts::TAU;

use super::Instrument;
use crate::dice::Dice;
use crate::sound::foley::{D_HZ, clang, jingle, knock, tap, thump};
use crate::sound::signal::{SAMPLES_PER_S, Signal, mix, noise, saw, sine};

/// Every instrument is recorded as loud as every other, so a score's volumes mean what they say.
const LOUDNESS_DB: f32 = -20.0;
/// Everything in a held note comes round a whole number of times in this long, so it has no seam.
const LOOP_S: f32 = 2.0;
/// Higher overtones would fold back when a recording is played faster.
const BRIGHTEST_HZ: f32 = 7_500.0;

/// One of those who hold a note together: how loud, how many cents sharp, and the rate and the
/// depth in cents of the vibrato.
type Member = (f32, f32, f32, f32);

const SOLOIST: &[Member] = &[(1.0, 0.0, 5.0, 9.0)];
const PAIR: &[Member] = &[(1.0, 0.0, 4.5, 2.0), (0.3, 7.0, 5.5, 3.0)];
const SECTION: &[Member] = &[(1.0, 0.0, 5.0, 8.0), (0.4, -7.0, 5.5, 11.0), (0.4, 9.0, 4.5, 10.0)];
const MACHINES: &[Member] = &[(1.0, 0.0, 0.5, 2.0), (0.4, -9.0, 1.0, 3.0), (0.4, 11.0, 0.5, 3.0)];

impl Instrument {
    pub(in crate::sound) fn perform(self, octave: u8, dice: &mut Dice) -> Signal {
        let signal = self.sounded(27.5 * f32::from(1_u16 << octave.min(8)), dice);
        if self.is_held() { signal.levelled(LOUDNESS_DB) } else { signal.mastered(LOUDNESS_DB) }
    }

    fn sounded(self, hz: f32, dice: &mut Dice) -> Signal {
        // Each of these is a factor on the harmonic numbered `n`.
        let below = |n: f32, edge_hz: f32| 1.0 / (1.0 + libm::powf(n * hz / edge_hz, 2.5));
        let near = |n: f32, peak_hz: f32, width_hz: f32| {
            1.0 / (1.0 + libm::powf((n * hz - peak_hz) / width_hz, 2.0))
        };
        let evens = |n: f32, share: f32| if n % 2.0 == 0.0 { share } else { 1.0 };
        let listed = |n: f32, peaks: &[f32]| peaks.get(n as usize - 1).copied().unwrap_or(0.0);
        let plucked_at = |n: f32, place: f32| libm::sinf(n * place * TAU / 2.0).abs() + 0.05;
        match self {
            Self::Strings => {
                let body = |n| 1.0 + near(n, 450.0, 200.0) + near(n, 2400.0, 700.0);
                held(hz, SECTION, 0.02, dice, |n| body(n) * below(n, 2200.0) / n)
            }
            Self::Flute => {
                held(hz, SOLOIST, 0.09, dice, |n| listed(n, &[1.0, 0.22, 0.16, 0.04, 0.02]))
            }
            Self::Horn => held(hz, PAIR, 0.01, dice, |n| below(n, 520.0 + hz * 1.6) / n.sqrt()),
            Self::Choir => {
                let mouth = |n| {
                    near(n, 560.0, 130.0)
                        + 0.5 * near(n, 950.0, 130.0)
                        + 0.2 * near(n, 2700.0, 200.0)
                };
                held(hz, SECTION, 0.05, dice, |n| {
                    (0.3 / n + mouth(n)) * below(n, 3200.0) / n.sqrt()
                })
            }
            Self::Glass => {
                held(hz, MACHINES, 0.02, dice, |n| listed(n, &[1.0, 0.06, 0.2, 0.0, 0.0, 0.04]))
            }
            Self::Reed => {
                held(hz, PAIR, 0.01, dice, |n| evens(n, 0.45) * below(n, 2600.0) / n.sqrt())
            }
            Self::Organ => {
                let stops = [1.0, 0.8, 0.45, 0.55, 0.1, 0.3, 0.0, 0.3, 0.0, 0.08, 0.0, 0.12];
                held(hz, PAIR, 0.02, dice, |n| listed(n, &stops))
            }
            Self::Pad => held(hz, MACHINES, 0.0, dice, |n| below(n, 1100.0) / n),
            Self::Lead => held(hz, PAIR, 0.0, dice, |n| evens(n, 0.25) * below(n, 3600.0) / n),
            Self::Harp => string(hz, 1.9, 0.7, |n| plucked_at(n, 0.3) / libm::powf(n, 1.6)),
            Self::Pizzicato => {
                let note = string(hz, 0.6, 0.9, |n| plucked_at(n, 0.2) * below(n, 1500.0) / n);
                mix([(0.0, 1.0, note), (0.0, 0.15, tap(0.03, 500.0, dice))])
            }
            Self::Harpsichord => {
                let note = string(hz, 1.1, 0.12, |n| plucked_at(n, 0.13) * below(n, 4500.0) / n);
                mix([(0.0, 1.0, note), (0.0, 0.1, tap(0.015, 3000.0, dice))])
            }
            Self::Piano => {
                let wire =
                    |hz| string(hz, 2.2, 0.35, |n| plucked_at(n, 0.14) * below(n, 1400.0) / n);
                let hammer = tap(0.04, 350.0, dice);
                mix([(0.0, 1.0, wire(hz)), (0.0, 0.45, wire(hz * 1.002)), (0.0, 0.12, hammer)])
            }
            Self::MusicBox => rung(
                hz,
                1.5,
                &[(1.0, 1.0, 3.0), (2.0, 0.12, 6.0), (4.0, 0.1, 12.0), (6.27, 0.25, 30.0)],
            ),
            Self::Bell => {
                let hum = [(0.5, 0.25, 1.5), (1.0, 1.0, 2.0), (1.003, 0.3, 2.0), (2.0, 0.6, 3.5)];
                let strike = [(3.0, 0.35, 5.0), (4.16, 0.2, 9.0), (5.43, 0.12, 14.0)];
                rung(hz, 2.6, &[&hum[..], &strike].concat())
            }
            Self::Marimba => {
                rung(hz, 0.8, &[(1.0, 1.0, 4.0), (4.0, 0.45, 12.0), (9.9, 0.12, 30.0)])
            }
            Self::Pulse => string(hz, 0.5, 0.8, |n| evens(n, 0.3) / n),
            Self::Bass => {
                let sweep = [2200.0, 700.0, 420.0, 330.0, 280.0, 240.0];
                let edge = saw(0.9, &[hz], 0.0, dice).low_pass(&sweep);
                edge.struck(1.0).driven(1.3)
            }
            Self::Timpani => {
                let skin = [(1.0, 1.0, 3.5), (1.5, 0.5, 5.0), (1.99, 0.35, 6.0), (2.44, 0.15, 9.0)];
                mix([(0.0, 1.0, rung(hz, 1.3, &skin)), (0.0, 0.6, tap(0.12, 420.0, dice))])
            }
            Self::Drum => drum(0.6, D_HZ / 4.0, 380.0, dice),
            Self::Tom => drum(0.24, D_HZ / 2.0, 900.0, dice),
            Self::Kick => {
                mix([(0.0, 1.0, thump(0.22, 55.0)), (0.0, 0.3, tap(0.015, 2200.0, dice))])
            }
            Self::Snare => {
                let wires = noise(0.2, dice).band_pass(&[3200.0, 2400.0], 0.6).struck(4.0);
                mix([(0.0, 1.0, wires), (0.0, 0.6, sine(0.1, &[230.0, 185.0]).struck(3.0))])
            }
            Self::Hat => noise(0.07, dice).band_pass(&[7000.0], 1.5).struck(3.0),
            Self::Tambourine => {
                mix([(0.0, 0.7, jingle(0.06, 3400.0, dice)), (0.0, 1.0, tap(0.14, 6000.0, dice))])
            }
            Self::Anvil => {
                mix([(0.0, 1.0, clang(0.5, D_HZ * 4.0)), (0.0, 0.5, tap(0.02, 3500.0, dice))])
            }
            Self::Block => knock(0.09, D_HZ * 3.0),
            Self::Cymbal => noise(1.7, dice).band_pass(&[5200.0, 6200.0], 0.9).struck(3.0),
            Self::Gong => {
                let mode = |n: u8| {
                    let ratio = 1.0 + f32::from(n) * dice.between(0.55, 0.7);
                    (ratio, 1.0 / ratio, dice.between(1.5, 3.5))
                };
                rung(D_HZ / 4.0, 3.2, &(0..20).map(mode).collect::<Vec<_>>())
            }
        }
    }
}

/// A note that loops, with the share `breath` of noise. `harmonic` says how loud each is.
fn held(
    hz: f32,
    members: &[Member],
    breath: f32,
    dice: &mut Dice,
    harmonic: impl Fn(f32) -> f32,
) -> Signal {
    const CYCLE: usize = 2_048;
    let member = |&(peak, cents, vibrato_hz, depth_cents): &Member| {
        let mut cycle = [0.0; CYCLE];
        for n in harmonics(hz) {
            let (loudness, phase) = (harmonic(n), dice.between(0.0, 1.0));
            for (at, sample) in cycle.iter_mut().enumerate() {
                *sample += loudness * libm::sinf((n * at as f32 / CYCLE as f32 + phase) * TAU);
            }
        }
        let turns = f64::from((hz * libm::exp2f(cents / 1200.0) * LOOP_S).round());
        let sway_turns = hz * (libm::exp2f(depth_cents / 1200.0) - 1.0) / (vibrato_hz * TAU);
        let start = dice.between(0.0, TAU);
        let note = Signal::of(LOOP_S, |index| {
            let time_s = index as f32 / SAMPLES_PER_S;
            let steady = (turns * index as f64 / f64::from(LOOP_S * SAMPLES_PER_S)).fract() as f32;
            let turn = 2.0 + steady + sway_turns * libm::sinf(start + time_s * vibrato_hz * TAU);
            let place = turn * CYCLE as f32;
            let [from, to] = [0, 1].map(|next| cycle[(place as usize + next) % CYCLE]);
            from + (to - from) * place.fract()
        });
        (0.0, peak, note)
    };
    let tone = mix(members.iter().map(member));
    let air = noise(LOOP_S + 0.3, dice).band_pass(&[1200.0 + hz], 1.2).looped(LOOP_S, 0.2);
    mix([(0.0, 1.0, tone), (0.0, breath, air)])
}

/// A string let go. The greater `damping` is, the sooner its higher harmonics die.
fn string(hz: f32, length_s: f32, damping: f32, harmonic: impl Fn(f32) -> f32) -> Signal {
    let mode = |n| (n, harmonic(n), 2.5 + damping * (n - 1.0) * (1.0 + hz / 300.0));
    rung(hz, length_s, &harmonics(hz).map(mode).collect::<Vec<_>>())
}

/// Modes that ring together: each one's multiple of `hz`, its peak, and how fast it dies.
fn rung(hz: f32, length_s: f32, modes: &[(f32, f32, f32)]) -> Signal {
    let audible = modes.iter().filter(|(ratio, ..)| ratio * hz < BRIGHTEST_HZ);
    let ringing = audible.map(|&(ratio, peak, snap)| {
        // A point that turns and shrinks is far quicker than a sine for each sample.
        let (sin, cos) = libm::sincos(f64::from(ratio * hz * TAU / SAMPLES_PER_S));
        let shrink = libm::exp(f64::from(-snap / (length_s * SAMPLES_PER_S)));
        let (mut x, mut y) = (1.0, 0.0);
        let mode = Signal::of(length_s, |_| {
            (x, y) = ((x * cos - y * sin) * shrink, (x * sin + y * cos) * shrink);
            y as f32
        });
        (0.0, peak, mode)
    });
    mix(ringing).struck(0.0)
}

fn harmonics(hz: f32) -> impl Iterator<Item = f32> {
    (1..=40_u8).map(f32::from).take_while(move |n| n * hz < BRIGHTEST_HZ)
}

fn drum(length_s: f32, hz: f32, slap_hz: f32, dice: &mut Dice) -> Signal {
    let skin = rung(hz, length_s, &[(1.0, 1.0, 4.0), (1.59, 0.6, 7.0), (2.3, 0.4, 10.0)]);
    mix([
        (0.0, 1.0, skin),
        (0.0, 0.5, thump(length_s * 0.4, hz)),
        (0.0, 0.8, tap(length_s * 0.4, slap_hz, dice)),
    ])
}
