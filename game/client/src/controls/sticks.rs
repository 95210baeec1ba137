//! Turns a stick's position into a speed.

use bevy::prelude::*;

/// Not every stick reaches 1 in every direction.
const FULL_TILT: f32 = 0.95;

/// Walking speed, as a share of a run.
pub(super) fn walk(stick: Vec2, dead_zone: f32) -> Vec2 {
    stick.normalize_or_zero() * tilt(stick, dead_zone)
}

/// Turning speed in radians a second. Most of the travel is kept for fine aim.
pub(super) fn look(stick: Vec2, dead_zone: f32) -> Vec2 {
    const FASTEST: Vec2 = vec2(4.2, 2.6);
    let tilt = tilt(stick, dead_zone);
    stick.normalize_or_zero() * (0.25 * tilt + 0.75 * tilt.powi(3)) * FASTEST
}

/// The dead zone is round, so that no direction snaps to an axis.
fn tilt(stick: Vec2, dead_zone: f32) -> f32 {
    ((stick.length() - dead_zone) / (FULL_TILT - dead_zone)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEAD_ZONE: f32 = 0.16;

    #[test]
    fn a_drifting_stick_neither_walks_nor_turns() {
        assert_eq!(walk(vec2(0.1, -0.1), DEAD_ZONE), Vec2::ZERO);
        assert_eq!(look(vec2(0.1, -0.1), DEAD_ZONE), Vec2::ZERO);
    }

    #[test]
    fn speed_rises_from_nothing_to_a_run_and_keeps_its_direction() {
        assert!(walk(vec2(0.0, 0.17), DEAD_ZONE).y < 0.02);
        assert!(walk(vec2(1.0, 1.0), DEAD_ZONE).abs_diff_eq(Vec2::ONE.normalize(), 1e-6));
        assert!(look(vec2(0.5, 0.0), DEAD_ZONE).x < look(vec2(1.0, 0.0), DEAD_ZONE).x / 4.0);
    }
}
