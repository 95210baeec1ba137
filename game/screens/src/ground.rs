//! The rules' places as plain metres.

use gloam_sim::{CELL, Level, Vec3};

/// East, north and up.
pub fn metres(place: Vec3) -> [f32; 3] {
    [place.x, place.y, place.z].map(|length| length.to_num())
}

/// How far a level runs to the east and to the north.
pub fn extent_m(level: &Level) -> [i32; 2] {
    [level.width, level.height].map(|cells| cells.max(1) * CELL.to_num::<i32>())
}
