//! The rising sounds of wind-ups. Each shape of attack has its own, so a player can dodge by ear.

use gloam_sim::Shape;

use super::foley::*;
use super::signal::{Signal, mix, sine};
use crate::dice::Dice;
use crate::named::named_enum;

/// The lengths at which each warning is recorded.
pub(super) const WARNING_LENGTHS_S: [f32; 3] = [0.5, 0.85, 1.45];

named_enum! {
    /// What a wind-up warns of.
    pub enum Threat {
        /// A blow in front.
        Swing = "swing",
        /// A blow all round.
        Slam = "slam",
        /// A shot that lands at once.
        Beam = "beam",
        /// Something thrown.
        Shot = "shot",
        /// A rush.
        Charge = "charge",
    }
}

impl Threat {
    pub(super) fn of(shape: Shape) -> Self {
        match shape {
            Shape::Cone { .. } => Self::Swing,
            Shape::Circle { .. } => Self::Slam,
            Shape::Ray { .. } => Self::Beam,
            Shape::Volley { .. } => Self::Shot,
            Shape::Charge { .. } => Self::Charge,
        }
    }

    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, length_s: f32, dice: &mut Dice) -> (Signal, f32) {
        let (hz, detail) = match self {
            Self::Swing => ([500.0, 2200.0], whoosh(length_s, &[900.0, 3000.0], dice)),
            Self::Slam => ([140.0, 520.0], jingle(length_s * 0.8, 700.0, dice)),
            Self::Charge => ([200.0, 700.0], hooves(length_s * 0.8, 3, dice)),
            Self::Shot => ([300.0, 1500.0], creak(length_s, &[30.0, 60.0, 130.0], dice)),
            Self::Beam => {
                let hz = [600.0, 900.0, 2200.0].map(|hz| hz * dice.between(0.92, 1.08));
                let whine = sine(length_s, &hz).fluttered(&[8.0, 34.0], 0.8);
                ([1200.0, 4000.0], whine)
            }
        };
        // It starts at once and clearly, because its first instant is the player's cue.
        let whole = mix([(0.0, 1.0, rush(length_s, &hz, dice)), (0.0, 0.9, detail)]);
        (whole.shaped(&[0.7, 0.75, 0.8, 0.9, 1.0, 1.0, 1.0, 0.0]), -18.0)
    }
}
