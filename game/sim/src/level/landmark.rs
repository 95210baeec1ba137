//! What the campaign puts on a floor: people, the places and devices of quests, a boss, and traps.

use serde::Serialize;

use super::{CELL, Level, Side, SpanId};
use crate::{BossKind, Fx, Menace, ObjectiveId, PersonKind, TrapKind, Vec2, Vec3, cm};

/// The most landmarks that a level has.
pub const MAX_LANDMARKS: usize = 16;
/// The most traps that a level has.
pub const MAX_TRAPS: usize = 64;

/// A place in [`Level::landmarks`] and in [`Visit::landmarks`](crate::Visit::landmarks).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LandmarkId(pub u8);

impl LandmarkId {
    /// The place, as an index.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Something in the middle of a square, that the party has business with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Landmark {
    /// What it is.
    pub what: Feature,
    /// Where it stands.
    pub pos: Vec3,
    /// Where its front points.
    pub facing: Side,
}

/// What a [`Landmark`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Feature {
    /// Someone to talk to.
    Person(PersonKind),
    /// One of the devices of a [`Task::Activate`](crate::Task::Activate).
    Device(ObjectiveId),
    /// The place of a [`Task::Reach`](crate::Task::Reach).
    Waymark(ObjectiveId),
    /// Where the monsters of a [`Task::Clear`](crate::Task::Clear) or a
    /// [`Task::Hunt`](crate::Task::Hunt) start.
    Den(ObjectiveId),
    /// Where a boss starts.
    Boss(BossKind),
}

impl Landmark {
    /// How high a person or a device stands.
    pub const HEIGHT: Fx = cm(170);
    const HALF_WIDTH: Fx = cm(35);

    /// Whether it is a person or a device, which stand in the way and can be used.
    pub fn is_solid(&self) -> bool {
        matches!(self.what, Feature::Person(_) | Feature::Device(_))
    }

    /// The lowest and the highest corner of a solid one's box.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let half = Vec2::new(Self::HALF_WIDTH, Self::HALF_WIDTH);
        (self.pos - half.with_z(Fx::ZERO), self.pos + half.with_z(Self::HEIGHT))
    }
}

/// A trap in the middle of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Trap {
    /// What it is.
    pub kind: TrapKind,
    /// Where it lies.
    pub pos: Vec3,
    /// Where it points.
    pub facing: Side,
}

impl Trap {
    /// Whether feet at a point are over the ground that a menace of this trap covers, with a
    /// `margin` to spare. Walls are not looked at.
    pub fn covers(&self, menace: Menace, feet: Vec3, margin: Fx) -> bool {
        /// Whoever is this far above or below is on another storey.
        const HEADROOM: Fx = cm(200);
        let (offset, ahead) = ((feet - self.pos).xy(), self.facing.yaw().direction());
        (feet.z - self.pos.z).abs() < HEADROOM
            && match menace {
                Menace::Circle(radius) => offset.within(radius + margin),
                Menace::Lane(length) => {
                    (-margin..=length + margin).contains(&offset.dot(ahead))
                        && offset.dot(ahead.rightward()).abs() <= CELL / 2 + margin
                }
            }
    }
}

/// Where a level's exit leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Onward {
    /// To the next floor.
    #[default]
    Down,
    /// Home to town, with the next floor opened.
    Home,
    /// From town to the deepest floor reached.
    Deepest,
    /// Nowhere: it is the Amulet, and taking it wins the run.
    Amulet,
}

impl Level {
    /// A landmark by its place.
    pub fn landmark(&self, id: LandmarkId) -> &Landmark {
        &self.landmarks[id.index()]
    }

    /// The place of every landmark.
    pub fn landmark_ids(&self) -> impl Iterator<Item = LandmarkId> + Clone + use<> {
        (0..self.landmarks.len() as u8).map(LandmarkId)
    }

    /// The spans in which a person or a device stands.
    pub(super) fn spans_of_solid_landmarks(&self) -> impl Iterator<Item = SpanId> {
        let solid = self.landmarks.iter().filter(|landmark| landmark.is_solid());
        solid.filter_map(|landmark| self.span_under(landmark.pos))
    }
}
