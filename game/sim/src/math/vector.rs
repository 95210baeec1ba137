//! Vectors whose products are widened before they are multiplied.

use std::ops::{Add, AddAssign, Mul, Sub};

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Fx, narrow, ratio, wide};

/// A squared length, kept exactly: [`Fx`] itself overflows on squaring 182.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Squared(u64);

impl Squared {
    /// The square of a length.
    #[inline]
    pub const fn of(length: Fx) -> Self {
        Self((length.to_bits() as i64 * length.to_bits() as i64) as u64)
    }

    /// As a number with 32 fractional bits.
    #[inline]
    pub(crate) fn to_bits(self) -> u64 {
        self.0
    }

    /// The length, rounded down.
    #[inline]
    pub fn root(self) -> Fx {
        narrow(self.0.isqrt() as i64)
    }
}

macro_rules! vector {
    ($(#[$doc:meta])* $name:ident { $($axis:ident),+ }) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Serialize,
        )]
        #[repr(C)]
        pub struct $name {
            $(#[doc = concat!("Along ", stringify!($axis), ".")] pub $axis: Fx,)+
        }

        impl $name {
            /// The vector of no length.
            pub const ZERO: Self = Self { $($axis: Fx::ZERO),+ };

            /// A vector from its parts.
            #[inline]
            pub const fn new($($axis: Fx),+) -> Self {
                Self { $($axis),+ }
            }

            /// The exact square of the length.
            #[inline]
            pub fn squared(self) -> Squared {
                Squared(0 $(+ Squared::of(self.$axis).0)+)
            }

            /// The length, rounded down.
            #[inline]
            pub fn length(self) -> Fx {
                self.squared().root()
            }

            /// Whether the length is at most `length`.
            #[inline]
            pub fn within(self, length: Fx) -> bool {
                self.squared() <= Squared::of(length)
            }

            /// The dot product.
            #[inline]
            pub fn dot(self, other: Self) -> Fx {
                narrow(0 $(+ ((wide(self.$axis) * wide(other.$axis)) >> 16))+)
            }

            /// The same direction at another length. Zero stays zero.
            pub fn with_length(self, length: Fx) -> Self {
                let present = self.length();
                Self { $($axis: ratio(self.$axis, length, present)),+ }
            }

            /// The nearest point of the box between two corners, of which `low` is the lower.
            #[inline]
            pub fn clamped(self, low: Self, high: Self) -> Self {
                Self { $($axis: self.$axis.max(low.$axis).min(high.$axis)),+ }
            }

            /// The same direction, at most `limit` long.
            #[inline]
            pub fn capped(self, limit: Fx) -> Self {
                if self.within(limit) { self } else { self.with_length(limit) }
            }
        }

        impl Add for $name {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis.wrapping_add(other.$axis)),+ }
            }
        }

        impl AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis.wrapping_sub(other.$axis)),+ }
            }
        }

        /// Rounds toward zero, so that no direction is favoured and friction comes to rest.
        impl Mul<Fx> for $name {
            type Output = Self;

            #[inline]
            fn mul(self, factor: Fx) -> Self {
                Self { $($axis: Fx::from_bits((wide(self.$axis) * wide(factor) / 65_536) as i32)),+ }
            }
        }
    };
}

vector! {
    /// A point or a step on the ground.
    Vec2 { x, y }
}

vector! {
    /// A point or a step in space. Z is up.
    Vec3 { x, y, z }
}

impl Vec2 {
    /// This point at a height.
    #[inline]
    pub const fn with_z(self, z: Fx) -> Vec3 {
        Vec3::new(self.x, self.y, z)
    }

    /// The fraction of this vector, from 0 to 1, that comes nearest to `point`.
    #[inline]
    pub fn nearest_fraction(self, point: Self) -> Fx {
        let along = wide(self.x) * wide(point.x) + wide(self.y) * wide(point.y);
        let fraction = along.checked_div((self.squared().0 >> 16) as i64).unwrap_or(0);
        narrow(fraction).clamp(Fx::ZERO, Fx::ONE)
    }

    /// This vector turned a quarter turn to its right.
    #[inline]
    pub fn rightward(self) -> Self {
        Self::new(self.y, self.x.wrapping_neg())
    }
}

impl Vec3 {
    /// The part on the ground.
    #[inline]
    pub const fn xy(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// This point, higher by `height`.
    #[inline]
    pub fn raised(self, height: Fx) -> Self {
        self.xy().with_z(self.z.wrapping_add(height))
    }
}
