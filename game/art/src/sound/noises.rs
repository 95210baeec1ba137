//! The sounds of weapons, blows and elements, which looks name.

use super::foley::*;
use super::signal::{Signal, mix, saw, sine};
use crate::dice::Dice;
use crate::named::named_enum;

named_enum! {
    /// What an attack sounds like.
    pub enum Noise {
        /// A blade.
        Slash = "slash",
        /// A claw.
        Swipe = "swipe",
        /// A point.
        Stab = "stab",
        /// Something heavy, swung.
        Smash = "smash",
        /// Something heavy, landing.
        Slam = "slam",
        /// A lash.
        Whip = "whip",
        /// Whirling teeth.
        Saw = "saw",
        /// A rush of feet.
        Gallop = "gallop",
        /// Something tumbling through the air.
        Throw = "throw",
        /// A bowstring.
        Bow = "bow",
        /// A latch and a string.
        Crossbow = "crossbow",
        /// A sharp report.
        Pistol = "pistol",
        /// A long report.
        Rifle = "rifle",
        /// A wide report.
        Shotgun = "shotgun",
        /// A tube letting go.
        Launcher = "launcher",
        /// A beam.
        Laser = "laser",
        /// Magic of no element.
        Spell = "spell",
        /// Flames.
        Fire = "fire",
        /// Ice.
        Frost = "frost",
        /// Lightning.
        Shock = "shock",
        /// A wet spit.
        Venom = "venom",
        /// The dusk itself.
        Gloam = "gloam",
        /// A blessing.
        Holy = "holy",
        /// A war cry.
        Shout = "shout",
        /// Something solid landing.
        Thud = "thud",
        /// An explosion.
        Blast = "blast",
        /// A spring and steel.
        Snap = "snap",
        /// Gas or steam.
        Hiss = "hiss",
        /// An alarm.
        Bell = "bell",
    }
}

impl Noise {
    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, dice: &mut Dice) -> (Signal, f32) {
        match self {
            Self::Slash => (slash(dice), -17.0),
            Self::Swipe => (swipe(dice), -17.0),
            Self::Stab => (stab(dice), -18.0),
            Self::Smash => (smash(dice), -16.0),
            Self::Slam => (slam(dice), -14.0),
            Self::Whip => (whip(dice), -16.0),
            Self::Saw => (buzz(dice), -19.0),
            Self::Gallop => (hooves(0.6, 7, dice), -16.0),
            Self::Throw => {
                (whoosh(0.3, &[700.0, 1800.0, 900.0], dice).fluttered(&[22.0], 0.8), -19.0)
            }
            Self::Bow => (bow(dice), -18.0),
            Self::Crossbow => (crossbow(dice), -17.0),
            Self::Pistol => (report(0.2, 170.0, dice), -16.0),
            Self::Rifle => (report(0.4, 110.0, dice).echoing(0.3, 0.6), -14.0),
            Self::Shotgun => (shotgun(dice), -13.0),
            Self::Launcher => (launcher(dice), -15.0),
            Self::Laser => (laser(dice), -19.0),
            Self::Spell => (spell(dice), -17.0),
            Self::Fire => (fire(dice), -19.0),
            Self::Frost => (frost(dice), -19.0),
            Self::Shock => (shock(dice), -18.0),
            Self::Venom => (venom(dice), -19.0),
            Self::Gloam => (gloam(dice), -18.0),
            Self::Holy => (peal(D_HZ * 2.0, &[0.0, 7.0, 12.0], 0.03, 0.5), -19.0),
            Self::Shout => (shout(dice), -15.0),
            Self::Thud => (thud(dice), -21.0),
            Self::Blast => (blast(dice), -14.0),
            Self::Snap => (snap(dice), -15.0),
            Self::Hiss => (rush(0.5, &[4200.0, 2400.0], dice).struck(1.0), -21.0),
            Self::Bell => (peal(D_HZ * 4.0, &[0.0; 5], 0.09, 0.3), -16.0),
        }
    }
}

fn slam(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, boom(0.75, dice)),
        (0.0, 0.45, clang(0.45, 165.0)),
        (0.06, 0.35, crackle(0.55, 1300.0, dice)),
    ])
}

fn crossbow(dice: &mut Dice) -> Signal {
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

fn swipe(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, whoosh(0.2, &[600.0, 1700.0, 500.0], dice)), (0.08, 0.8, knock(0.06, 500.0))])
}

fn stab(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, whoosh(0.13, &[1400.0, 3800.0], dice)), (0.03, 0.1, clang(0.18, 3300.0))])
}

fn smash(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, whoosh(0.36, &[160.0, 620.0, 200.0], dice)), (0.16, 0.4, thump(0.16, 70.0))])
}

fn whip(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.4, whoosh(0.14, &[700.0, 3600.0], dice)),
        (0.11, 1.0, tap(0.06, 4200.0, dice).driven(3.0)),
    ])
}

fn buzz(dice: &mut Dice) -> Signal {
    let motor = saw(0.3, &[110.0, 170.0, 150.0], 0.06, dice).driven(3.0);
    mix([(0.0, 1.0, motor), (0.0, 0.5, ratchet(0.28, 70.0, 2200.0, dice))]).struck(0.3)
}

fn bow(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, twang(180.0, dice)), (0.02, 0.6, whoosh(0.24, &[3600.0, 1400.0], dice))])
}

fn report(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    let crack = (0.0, 1.0, tap(0.04, 3600.0, dice));
    mix([crack, (0.0, 1.0, tap(length_s, hz * 7.0, dice)), (0.0, 0.7, thump(length_s / 2.0, hz))])
        .driven(3.0)
}

fn shotgun(dice: &mut Dice) -> Signal {
    mix([(0.0, 1.0, report(0.3, 90.0, dice)), (0.0, 0.9, boom(0.45, dice))])
}

fn launcher(dice: &mut Dice) -> Signal {
    let pop = [(0.0, 1.0, thump(0.18, 95.0)), (0.0, 0.7, bubble(0.08, 210.0))];
    mix(pop.into_iter().chain([(0.02, 0.6, roar(0.4, &[1800.0, 600.0], dice).struck(1.0))]))
}

fn laser(dice: &mut Dice) -> Signal {
    let beam =
        saw(0.22, &[2100.0, 900.0, 480.0, 300.0], 0.01, dice).low_pass(&[5000.0]).struck(1.5);
    mix([(0.0, 1.0, beam), (0.0, 0.4, thump(0.08, 140.0))])
}

fn fire(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, roar(0.4, &[2400.0, 850.0, 400.0], dice).struck(1.6)),
        (0.0, 0.5, thump(0.1, 130.0)),
    ])
}

fn frost(dice: &mut Dice) -> Signal {
    let shard = |dice: &mut Dice| chime(0.16, dice.between(2200.0, 4200.0));
    mix([(0.0, 0.7, tap(0.2, 5200.0, dice)), (0.0, 1.0, scatter(0.24, 8, [1.0, 0.3], dice, shard))])
}

fn shock(dice: &mut Dice) -> Signal {
    let arc = saw(0.3, &[120.0], 0.5, dice).high_pass(&[900.0]).driven(4.0).struck(1.5);
    mix([(0.0, 0.8, arc), (0.0, 1.0, crackle(0.28, 4200.0, dice))])
}

fn venom(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.8, tap(0.18, 2100.0, dice)), (0.02, 1.0, gurgle(0.26, 480.0, dice))])
}

fn gloam(dice: &mut Dice) -> Signal {
    let mut drone = |hz: f32| {
        (0.0, 1.0, saw(0.45, &[hz * 1.5, hz], 0.02, dice).low_pass(&[300.0, 1400.0, 250.0]))
    };
    mix([drone(73.0), drone(104.0)]).shaped(&[0.5, 1.0, 0.7, 0.0]).echoing(0.3, 0.4)
}

fn shout(dice: &mut Dice) -> Signal {
    let voice = Voice { pitch_hz: 165.0, brightness: 1.0, roughness: 0.6 };
    voice
        .call(0.5, &[0.9, 1.2, 1.2, 0.95], [EH, AH], dice)
        .shaped(&[0.6, 1.0, 0.9, 0.0])
        .echoing(0.3, 0.5)
}

fn thud(dice: &mut Dice) -> Signal {
    let quiver = twang(95.0, dice).fluttered(&[34.0], 0.9);
    mix([(0.0, 1.0, knock(0.1, 330.0)), (0.0, 0.7, tap(0.03, 3200.0, dice)), (0.01, 0.4, quiver)])
}

fn blast(dice: &mut Dice) -> Signal {
    let sparkle = sine(0.3, &[1900.0, 700.0, 350.0]).fluttered(&[55.0], 0.8).struck(3.0);
    mix([(0.0, 1.0, boom(0.5, dice)), (0.0, 0.4, sparkle)]).echoing(0.2, 0.5)
}

fn snap(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.5, twang(70.0, dice)),
        (0.03, 1.0, clang(0.3, 520.0)),
        (0.03, 0.9, tap(0.05, 2800.0, dice)),
    ])
}
