//! Sounds that belong to no row of content.

use super::fixtures;
use super::foley::*;
use super::signal::{Signal, mix, noise, saw, sine};
use crate::dice::Dice;
use crate::named::named_enum;

named_enum! {
    /// A sound with a fixed name.
    pub enum Effect {
        /// A hero's footfall.
        Step = "step",
        /// A hero leaves the ground.
        Jump = "jump",
        /// A hero lands.
        Land = "land",
        /// A dodge-roll.
        Roll = "roll",
        /// A light blow lands.
        HitLight = "hit_light",
        /// A medium blow lands.
        HitMedium = "hit_medium",
        /// A heavy blow lands.
        HitHeavy = "hit_heavy",
        /// A guard takes a blow.
        Block = "block",
        /// A guard turns a blow entirely.
        Parry = "parry",
        /// A hero cries out.
        Hurt = "hurt",
        /// A potion is picked up.
        PickupPotion = "pickup_potion",
        /// Gold is picked up.
        PickupGold = "pickup_gold",
        /// Health is picked up.
        PickupHealth = "pickup_health",
        /// A potion is drunk.
        Drink = "drink",
        /// A door opens.
        Door = "door",
        /// A key is picked up.
        PickupKey = "pickup_key",
        /// A key turns in a lock.
        Unlock = "unlock",
        /// A door is kicked.
        Kick = "kick",
        /// A secret door is found.
        Secret = "secret",
        /// A lever is thrown.
        Lever = "lever",
        /// A chest opens.
        Chest = "chest",
        /// A shrine gives its blessing.
        Shrine = "shrine",
        /// Something is bought.
        Buy = "buy",
        /// A use comes to nothing.
        Refuse = "refuse",
        /// Something is examined.
        Look = "look",
        /// A jump pad throws a body.
        Launch = "launch",
        /// A lift sets off.
        Lift = "lift",
        /// A foot goes into water.
        Splash = "splash",
        /// Lava or a laser burns.
        Sizzle = "sizzle",
        /// An achievement is unlocked.
        Achievement = "achievement",
        /// One second of the party's countdown.
        Countdown = "countdown",
        /// The party goes down a floor.
        Descend = "descend",
        /// A hero is downed.
        Down = "down",
        /// A hero is revived.
        Revive = "revive",
        /// The whole party has fallen.
        Wipe = "wipe",
        /// The focus moves in a menu.
        UiMove = "ui_move",
        /// A button is pressed.
        UiClick = "ui_click",
    }
}

const HERO: Voice = Voice { pitch_hz: 150.0, brightness: 1.0, roughness: 0.3 };

/// Everything tuned is in D, so that sounds which overlap agree with each other and the ambience.
pub(super) const D_HZ: f32 = 293.66;

impl Effect {
    pub(super) fn variations(self) -> usize {
        match self {
            Self::Step | Self::Splash | Self::HitLight | Self::HitMedium | Self::Hurt => 3,
            Self::Kick | Self::Sizzle => 2,
            Self::HitHeavy | Self::Block | Self::PickupGold | Self::Jump | Self::Land => 2,
            _ => 1,
        }
    }

    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, dice: &mut Dice) -> (Signal, f32) {
        match self {
            Self::Step => (footfall(0.09, 105.0, dice), -29.0),
            Self::Jump => (jump(dice), -26.0),
            Self::Land => (footfall(0.2, 72.0, dice), -21.0),
            Self::Roll => (roll(dice), -21.0),
            Self::HitLight => (hit(0.12, 150.0, dice), -18.0),
            Self::HitMedium => (hit(0.2, 105.0, dice), -14.0),
            Self::HitHeavy => (hit(0.36, 66.0, dice).echoing(0.2, 0.5), -10.0),
            Self::Block => (guard(0.25, 340.0, dice), -15.0),
            Self::Parry => (guard(0.8, D_HZ * 4.0, dice).echoing(0.3, 0.7), -12.0),
            Self::Hurt => (hurt(dice), -15.0),
            Self::PickupPotion => (pickup_potion(), -20.0),
            Self::PickupGold => (pickup_gold(dice), -21.0),
            Self::PickupHealth => (pickup_health(), -19.0),
            Self::Drink => (drink(dice), -18.0),
            Self::Door => (door(dice), -17.0),
            Self::PickupKey => (fixtures::pickup_key(dice), -20.0),
            Self::Unlock => (fixtures::unlock(dice), -18.0),
            Self::Kick => (fixtures::kick(dice), -11.0),
            Self::Secret => (fixtures::secret(dice), -15.0),
            Self::Lever => (fixtures::lever(dice), -17.0),
            Self::Chest => (fixtures::chest(dice), -17.0),
            Self::Shrine => (fixtures::shrine(dice), -16.0),
            Self::Buy => (fixtures::buy(dice), -19.0),
            Self::Refuse => (fixtures::refuse(), -21.0),
            Self::Look => (fixtures::look(dice), -26.0),
            Self::Launch => (fixtures::launch(dice), -16.0),
            Self::Lift => (fixtures::lift(dice), -21.0),
            Self::Splash => (fixtures::splash(dice), -24.0),
            Self::Sizzle => (fixtures::sizzle(dice), -19.0),
            Self::Achievement => (fixtures::achievement(), -16.0),
            Self::Countdown => (toll(0.7, D_HZ * 1.5, dice), -17.0),
            Self::Descend => (descend(dice), -14.0),
            Self::Down => (down(dice), -13.0),
            Self::Revive => (revive(dice), -15.0),
            Self::Wipe => (wipe(dice), -13.0),
            Self::UiMove => (knock(0.06, D_HZ * 3.0), -28.0),
            Self::UiClick => (click(), -21.0),
        }
    }
}

fn footfall(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.4, thump(length_s, hz)),
        (0.0, 1.0, tap(length_s, hz * 6.0, dice)),
        (0.025, 0.3, crackle(length_s * 0.7, 2600.0, dice)),
    ])
    .echoing(0.1, 0.3)
}

fn jump(dice: &mut Dice) -> Signal {
    mix([(0.0, 0.8, tap(0.07, 700.0, dice)), (0.01, 1.0, whoosh(0.2, &[450.0, 1300.0], dice))])
}

fn roll(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 1.0, whoosh(0.42, &[350.0, 950.0, 300.0], dice)),
        (0.12, 0.6, thump(0.12, 85.0)),
        (0.13, 0.16, jingle(0.2, 2300.0, dice)),
        (0.33, 0.6, footfall(0.1, 95.0, dice)),
    ])
}

fn hit(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.9, tap(0.03, 3600.0, dice)),
        (0.0, 0.55, thump(length_s * 0.8, hz)),
        (0.0, 1.3, tap(length_s, hz * 8.0, dice)),
        (0.0, 0.7, tap(length_s * 0.7, 2400.0, dice)),
        (0.012, 0.8, crackle(length_s * 0.8, 1500.0, dice)),
    ])
    .driven(2.0)
}

fn guard(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, tap(0.04, 3000.0, dice)),
        (0.0, 1.0, clang(length_s, hz)),
        (0.0, 0.6, knock(0.14, 190.0)),
    ])
}

fn hurt(dice: &mut Dice) -> Signal {
    let vowel = *dice.pick(&[AH, EH, OH]);
    let grunt = HERO.call(0.24, &[1.15, 1.3, 1.0, 0.75], [vowel, OO], dice).struck(1.0);
    mix([(0.0, 0.6, thump(0.14, 80.0)), (0.015, 1.0, grunt)])
}

fn pickup_potion() -> Signal {
    mix([
        (0.0, 0.7, clang(0.16, D_HZ * 6.0)),
        (0.05, 1.0, bubble(0.09, 420.0)),
        (0.12, 0.8, bubble(0.09, 590.0)),
        (0.12, 0.5, chime(0.3, D_HZ * 4.0)),
    ])
}

fn pickup_gold(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, jingle(0.16, 2900.0, dice)),
        (0.02, 1.0, peal(D_HZ * 6.0, &[0.0, 5.0], 0.06, 0.3)),
    ])
}

fn pickup_health() -> Signal {
    mix([(0.0, 0.5, thump(0.14, 75.0)), (0.0, 1.0, peal(D_HZ * 2.0, &[0.0, 4.0, 7.0], 0.07, 0.45))])
}

fn drink(dice: &mut Dice) -> Signal {
    let gulp = |hz| mix([(0.0, 0.6, thump(0.07, 110.0)), (0.02, 1.0, bubble(0.1, hz))]);
    mix([
        (0.0, 0.8, bubble(0.04, 620.0)),
        (0.0, 0.4, tap(0.03, 2000.0, dice)),
        (0.13, 1.0, gulp(190.0)),
        (0.29, 0.9, gulp(225.0)),
        (0.45, 0.9, gulp(265.0)),
        (0.55, 0.4, peal(D_HZ * 4.0, &[0.0, 4.0, 7.0, 12.0], 0.05, 0.35)),
    ])
}

fn door(dice: &mut Dice) -> Signal {
    let grind = noise(0.75, dice).low_pass(&[260.0]).fluttered(&[13.0, 21.0], 0.6);
    mix([
        (0.0, 0.7, guard(0.15, 520.0, dice)),
        (0.06, 0.7, creak(0.65, &[38.0, 70.0, 125.0, 90.0], dice)),
        (0.05, 0.7, grind.shaped(&[0.0, 1.0, 1.0, 0.9, 0.0])),
        (0.1, 0.15, jingle(0.5, 1500.0, dice)),
        (0.7, 1.0, footfall(0.22, 60.0, dice)),
    ])
    .echoing(0.25, 0.7)
}

fn toll(length_s: f32, hz: f32, dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.3, tap(0.03, 1800.0, dice)),
        (0.0, 1.0, chime(length_s, hz)),
        (0.0, 0.3, chime(length_s, hz * 1.19)),
        (0.0, 0.5, chime(length_s, hz / 2.0)),
    ])
}

fn descend(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, whoosh(1.1, &[2800.0, 1100.0, 400.0, 140.0], dice)),
        (0.0, 0.6, peal(D_HZ, &[19.0, 15.0, 12.0, 7.0, 3.0, 0.0], 0.11, 0.6)),
        (0.7, 1.0, boom(1.0, dice)),
    ])
    .echoing(0.35, 1.2)
}

fn down(dice: &mut Dice) -> Signal {
    mix([
        (0.0, 0.8, HERO.call(0.6, &[1.5, 1.3, 0.9, 0.6], [AH, OO], dice).struck(0.5)),
        (0.3, 1.0, footfall(0.3, 58.0, dice)),
        (0.32, 0.25, jingle(0.25, 1500.0, dice)),
        (0.3, 0.6, toll(1.0, D_HZ / 2.0, dice)),
    ])
    .echoing(0.25, 0.7)
}

fn revive(dice: &mut Dice) -> Signal {
    let swell = |hz| (0.0, 0.3, sine(1.1, &[hz]).shaped(&[0.0, 1.0, 0.7, 0.0]));
    mix([
        (0.0, 0.3, whoosh(0.6, &[500.0, 3800.0], dice)),
        (0.05, 1.0, peal(D_HZ, &[0.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.07, 0.7)),
        swell(D_HZ),
        swell(D_HZ * 1.5),
    ])
    .echoing(0.35, 0.9)
}

fn wipe(dice: &mut Dice) -> Signal {
    let horn = |ratio: f32| {
        let note = saw(2.4, &[1.0, 1.0, 0.99, 0.94].map(|sag| sag * ratio * D_HZ), 0.006, dice);
        (0.1, 0.3, note.low_pass(&[400.0, 1100.0, 500.0, 200.0]).shaped(&[0.0, 1.0, 0.9, 0.6, 0.0]))
    };
    let horns = mix([0.25, 0.375, 0.5, 0.595].map(horn));
    mix([
        (0.0, 1.0, boom(1.2, dice)),
        (0.0, 0.7, toll(1.6, D_HZ / 2.0, dice)),
        (0.9, 0.5, toll(1.6, D_HZ * 0.375, dice)),
        (0.0, 0.8, horns),
    ])
    .echoing(0.35, 1.2)
}

fn click() -> Signal {
    mix([(0.0, 1.0, knock(0.08, D_HZ)), (0.0, 0.6, peal(D_HZ * 2.0, &[0.0, 7.0], 0.045, 0.18))])
}
