//! Integer arithmetic that gives the same bits on every target and in every profile.

mod angle;
mod random;
mod vector;

pub use angle::Angle;
pub(crate) use random::in_circle;
pub use random::{Rng, mix};
pub use vector::{Squared, Vec2, Vec3};

/// The rules' number: 16 whole bits and 16 fractional ones. Draw it with `to_num::<f32>()`.
pub type Fx = fixed::types::I16F16;

/// A length in centimetres, as metres.
pub const fn cm(centimetres: i32) -> Fx {
    Fx::from_bits((centimetres as i64 * 65_536 / 100) as i32)
}

/// A speed in centimetres a second, as metres a tick.
pub const fn cm_per_second(centimetres: i32) -> Fx {
    Fx::from_bits(cm(centimetres).to_bits() / crate::TICKS_PER_SECOND as i32)
}

/// `value * numerator / denominator`, widened and rounded toward zero. Zero if the denominator is.
#[inline]
pub(crate) fn ratio(value: Fx, numerator: Fx, denominator: Fx) -> Fx {
    narrow((wide(value) * wide(numerator)).checked_div(wide(denominator)).unwrap_or(0))
}

/// `percent` percent of a whole number, rounded toward zero.
pub(crate) fn percent_of(value: i32, percent: i32) -> i32 {
    (i64::from(value) * i64::from(percent) / 100).clamp(0, i32::MAX.into()) as i32
}

/// The part of `total` that falls due on a step, if it is paid evenly over each round of `steps`.
#[inline]
pub(crate) fn instalment(total: i64, step: u32, steps: u32) -> i64 {
    let (step, steps) = (i64::from(step % steps), i64::from(steps));
    total * (step + 1) / steps - total * step / steps
}

/// Whether a value is from `low` to `high`, with one comparison.
#[inline(always)]
pub(crate) fn is_between(value: Fx, low: Fx, high: Fx) -> bool {
    value.wrapping_sub(low).to_bits() as u32 <= high.wrapping_sub(low).to_bits() as u32
}

#[inline]
fn wide(value: Fx) -> i64 {
    value.to_bits().into()
}

#[inline]
fn narrow(bits: i64) -> Fx {
    Fx::from_bits(bits.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}
