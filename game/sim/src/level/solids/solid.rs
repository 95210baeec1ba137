//! One box, square to the axes.

use crate::math::ratio;
use crate::{Blocks, Fx, Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Solid {
    pub low: Vec3,
    pub high: Vec3,
    pub blocks: Blocks,
}

impl Solid {
    /// From the nearest point of its footprint to another point.
    #[inline]
    pub fn offset_of(&self, point: Vec2) -> Vec2 {
        point - point.clamped(self.low.xy(), self.high.xy())
    }

    pub fn grown(&self, margin: Fx) -> Self {
        let margin = Vec3::new(margin, margin, Fx::ZERO);
        Self { low: self.low - margin, high: self.high + margin, ..*self }
    }

    /// The nearest place beside one of its faces for a body of this radius.
    pub fn way_out(&self, point: Vec2, radius: Fx) -> Vec2 {
        let (Self { low, high, .. }, Vec2 { x, y }) = (self.grown(radius), point);
        let beside =
            [Vec2::new(low.x, y), Vec2::new(high.x, y), Vec2::new(x, low.y), Vec2::new(x, high.y)];
        beside.into_iter().min_by_key(|&place| (place - point).squared()).unwrap_or(point)
    }

    /// The fraction at which a line from outside enters it.
    #[inline]
    pub fn entry(&self, from: Vec3, to: Vec3) -> Option<Fx> {
        let axes = [
            (from.x, to.x, self.low.x, self.high.x),
            (from.y, to.y, self.low.y, self.high.y),
            (from.z, to.z, self.low.z, self.high.z),
        ];
        if axes.iter().any(|&(from, to, low, high)| from.max(to) < low || from.min(to) > high) {
            return None;
        }
        let (mut enters, mut leaves) = (Fx::MIN, Fx::MAX);
        for (from, to, low, high) in axes.into_iter().filter(|&(from, to, ..)| from != to) {
            let [one, other] = [low, high].map(|face| ratio(Fx::ONE, face - from, to - from));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
        (Fx::ZERO..=leaves).contains(&enters).then_some(enters)
    }
}
