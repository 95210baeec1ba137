//! Keyframed motion.

use glam::Vec3;

use super::{Joint, Part, rotation};
use crate::named::named_enum;

named_enum! {
    /// Something a model can be seen doing. The caller owns time: every clip runs from 0 to 1.
    pub enum Clip {
        /// Breathing, flickering or spinning in place. One cycle suits about two seconds.
        Idle = "idle",
        /// Two steps, which cover [`Model::stride_m`](super::Model::stride_m).
        Walk = "walk",
        /// The warning before an attack. It ends where [`Clip::Strike`] begins.
        WindUp = "wind_up",
        /// The blow, early in the clip, and then the recovery to rest.
        Strike = "strike",
        /// The wind-up of a combo's heavy last blow. A model without it plays [`Clip::WindUp`].
        FinisherWindUp = "finisher_wind_up",
        /// That blow. A model without it plays [`Clip::Strike`].
        Finisher = "finisher",
        /// A flinch that returns to rest.
        Hit = "hit",
        /// A fall that ends lying on the floor.
        Death = "death",
        /// Raising a guard, which the end of the clip holds.
        Block = "block",
        /// One whole forward tumble.
        Roll = "roll",
        /// Leaving the ground. The end of the clip is the pose in the air.
        Jump = "jump",
        /// Lying on the floor and reaching for help.
        Downed = "downed",
        /// Bringing out a flask, draining it and putting it away.
        Drink = "drink",
        /// Loading a weapon, from rest to rest.
        Reload = "reload",
        /// Using a skill with the free hand, from rest to rest.
        Cast = "cast",
        /// A fixture going from shut or unused to open or spent.
        Open = "open",
    }
}

const FINISHERS: [(Clip, Clip); 2] =
    [(Clip::WindUp, Clip::FinisherWindUp), (Clip::Strike, Clip::Finisher)];

impl Clip {
    /// Whether the clip ends as it began, to be played round and round.
    pub fn loops(self) -> bool {
        matches!(self, Self::Idle | Self::Walk | Self::Downed)
    }

    /// The clip to play in this one's place when the attack is a finisher.
    #[must_use]
    pub fn finishing(self) -> Self {
        FINISHERS.iter().find(|(plain, _)| *plain == self).map_or(self, |(_, heavy)| *heavy)
    }

    /// The clip to play when a model lacks this one.
    pub(super) fn plain(self) -> Self {
        FINISHERS.iter().find(|(_, heavy)| *heavy == self).map_or(self, |(plain, _)| *plain)
    }
}

/// A progress from 0 to 1, and the x, y and z of a channel at that progress.
pub(crate) type Key = [f32; 4];

/// What a [`Track`] changes. All but `Scale` add to the part's stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Channel {
    Move,
    Turn,
    /// A turn at an even speed, where the others ease in and out of each key.
    Spin,
    Scale,
}

/// The keys of one channel of one part, in order of progress. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Track {
    pub part: usize,
    pub channel: Channel,
    pub keys: Vec<(f32, Vec3)>,
}

pub(super) fn joint<'a>(
    part: &Part,
    tracks: impl Iterator<Item = &'a Track>,
    progress: f32,
) -> Joint {
    let mut translation = part.pivot;
    let mut degrees = part.stance_degrees;
    let mut scale = if part.stowed { Vec3::ZERO } else { Vec3::ONE };
    for track in tracks {
        let value = track.value(progress);
        match track.channel {
            Channel::Move => translation += value,
            Channel::Turn | Channel::Spin => degrees += value,
            Channel::Scale => scale = value,
        }
    }
    Joint { translation, rotation: rotation(degrees), scale }
}

impl Track {
    fn value(&self, progress: f32) -> Vec3 {
        let passed = self.keys.partition_point(|(at, _)| *at <= progress);
        let (start, from) = self.keys[passed.saturating_sub(1)];
        match self.keys.get(passed) {
            Some(&(end, to)) if passed > 0 => {
                let share = (progress - start) / (end - start);
                let eased = share * share * (3.0 - 2.0 * share);
                from + (to - from) * if self.channel == Channel::Spin { share } else { eased }
            }
            _ => from,
        }
    }
}
