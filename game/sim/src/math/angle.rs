//! Integer angles, with sines from a table.

use std::ops::{Add, Sub};

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Fx, Vec2, Vec3};

/// An angle in 65,536ths of a turn. As a yaw, zero faces +x and a quarter turn faces +y.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Pod,
    Zeroable,
    Serialize,
    Deserialize,
)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Angle(pub u16);

impl Angle {
    /// A right angle.
    pub const QUARTER: Self = Self(1 << 14);
    /// Half a turn.
    pub const HALF: Self = Self(1 << 15);

    /// The angle of so many degrees, which may be negative.
    pub const fn degrees(degrees: i32) -> Self {
        Self((degrees as i64 * 65_536 / 360) as u16)
    }

    /// The yaw that faces along `vector`, to within a tenth of a degree. Zero for no vector.
    #[inline]
    pub fn of(vector: Vec2) -> Self {
        let (x, y) = (vector.x.to_bits().unsigned_abs(), vector.y.to_bits().unsigned_abs());
        let mut angle = if y <= x { arctangent(y, x) } else { Self::QUARTER.0 - arctangent(x, y) };
        if vector.x < Fx::ZERO {
            angle = Self::HALF.0 - angle;
        }
        Self(if vector.y < Fx::ZERO { angle.wrapping_neg() } else { angle })
    }

    /// The pitch that looks along `vector`: positive is up.
    pub fn pitch_of(vector: Vec3) -> i16 {
        Self::of(Vec2::new(vector.xy().length(), vector.z)).signed()
    }

    /// The same angle counted from minus half a turn.
    #[inline]
    pub const fn signed(self) -> i16 {
        self.0 as i16
    }

    /// The smaller angle between two yaws.
    #[inline]
    pub fn gap_to(self, other: Self) -> Self {
        Self((other - self).signed().unsigned_abs())
    }

    /// This yaw turned toward `goal` by at most `limit`.
    #[inline]
    pub fn turned_toward(self, goal: Self, limit: Self) -> Self {
        let limit = limit.0.min(i16::MAX as u16) as i16;
        self + Self((goal - self).signed().max(-limit).min(limit) as u16)
    }

    /// The sine.
    #[inline]
    pub fn sin(self) -> Fx {
        let (index, between) = (usize::from(self.0 >> 6), i32::from(self.0 & 63));
        let (low, high) = (SINES[index], SINES[index + 1]);
        Fx::from_bits(low + (((high - low) * between + 32) >> 6))
    }

    /// The cosine.
    #[inline]
    pub fn cos(self) -> Fx {
        (self + Self::QUARTER).sin()
    }

    /// The unit vector along this yaw.
    #[inline]
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.cos(), self.sin())
    }

    /// A level step of some length along this yaw.
    #[inline]
    pub(crate) fn step(self, length: Fx) -> Vec3 {
        (self.direction() * length).with_z(Fx::ZERO)
    }

    /// The unit vector along this yaw, tilted up by `pitch`.
    pub fn look(self, pitch: i16) -> Vec3 {
        let pitch = Self(pitch as u16);
        (self.direction() * pitch.cos()).with_z(pitch.sin())
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The angle of a slope of at most one: a straight line plus a cubic correction.
#[inline]
fn arctangent(rise: u32, run: u32) -> u16 {
    let slope = (u64::from(rise) << 15).checked_div(run.into()).unwrap_or(0) as u32;
    let bulge = (slope * (32_768 - slope)) >> 15;
    ((slope * 8_192 + bulge * (2_552 + ((slope * 692) >> 15))) >> 15) as u16
}

/// A whole turn in 1,024 steps, and the first again so that interpolation needs no wrap.
static SINES: [i32; 1_025] = {
    let mut table = [0; 1_025];
    let mut step = 0;
    while step <= 256 {
        let sine = taylor_sine(step as i64);
        (table[step], table[512 - step]) = (sine, sine);
        (table[512 + step], table[1_024 - step]) = (-sine, -sine);
        step += 1;
    }
    table
};

/// The sine of `step` 256ths of a right angle, summed with 30 fractional bits.
const fn taylor_sine(step: i64) -> i32 {
    const HALF_PI: i64 = 1_686_629_713;
    let x = HALF_PI * step / 256;
    let (mut sum, mut term, mut power) = (x, x, 1);
    while term != 0 {
        term = -((((term * x) >> 30) * x) >> 30) / ((power + 1) * (power + 2));
        sum += term;
        power += 2;
    }
    ((sum + (1 << 13)) >> 14) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_sines_are_right() {
        for (degrees, sine) in [(0, "0"), (30, "0.5"), (45, "0.70711"), (90, "1"), (270, "-1")] {
            let error = Angle::degrees(degrees).sin() - sine.parse::<Fx>().unwrap();
            assert!(error.to_bits().abs() <= 4, "sin {degrees} is out by {error}");
        }
    }

    #[test]
    fn every_direction_is_a_unit_vector_that_gives_its_yaw_back() {
        for yaw in (0..=u16::MAX).map(Angle) {
            assert!((yaw.direction().length() - Fx::ONE).to_bits().abs() <= 3, "{yaw:?}");
            assert!(Angle::of(yaw.direction()).gap_to(yaw) <= Angle(18), "{yaw:?}");
        }
    }

    #[test]
    fn turning_takes_the_short_way_round() {
        let turned = Angle::degrees(5).turned_toward(Angle::degrees(-90), Angle::degrees(45));
        assert!(turned.gap_to(Angle::degrees(-40)) <= Angle(1));
    }
}
