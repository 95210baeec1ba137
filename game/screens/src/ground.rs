//! The rules' places as plain metres.

use gloam_sim::{CELL, Level, Vec3};

/// East, north and up.
pub fn metres(place: Vec3) -> [f32; 3] {
    [place.x, place.y, place.z].map(|length| length.to_num())
}

/// The place on the ground that is so far east and north.
pub fn flat(place: Vec3) -> [f32; 2] {
    [place.x.to_num(), place.y.to_num()]
}

/// How far apart two places on the ground are.
pub fn gap_m(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// How far a level runs to the east and to the north.
pub fn extent_m(level: &Level) -> [i32; 2] {
    [level.width, level.height].map(|cells| cells.max(1) * CELL.to_num::<i32>())
}
