//! Marks that were put there on purpose: studs, bands and lights.

use super::{Face, Material, TILE_PX};
use crate::dice::Dice;
use crate::picture::grid;

fn stud(face: &mut Face, x: i32, y: i32) {
    for (dx, dy, shade) in [(0, 0, 5), (1, 0, 4), (0, 1, 4), (1, 1, 1)] {
        face.paint(x + dx, y + dy, Material::Metal, shade);
    }
}

pub(super) fn rivets(face: &mut Face) {
    const PLACES: [i32; 4] = [2, 11, 18, 27];
    for (column, row) in grid(4, 4) {
        stud(face, PLACES[column as usize], PLACES[row as usize]);
    }
}

pub(super) fn band(face: &mut Face) {
    const TOP: i32 = 12;
    for x in 0..TILE_PX {
        for (y, shade) in (TOP..).zip([4, 3, 2, 2, 2, 1]) {
            face.paint(x, y, Material::Metal, shade);
        }
        face.at(x, TOP + 6).shade -= 2;
    }
    for x in (3..TILE_PX).step_by(8) {
        stud(face, x, TOP + 2);
    }
}

pub(super) fn strip(face: &mut Face) {
    for x in 2..TILE_PX - 2 {
        for (y, shade) in (26..).zip([1, 4, 1]) {
            face.paint(x, y, Material::Glow, shade);
        }
    }
}

pub(super) fn circuit(face: &mut Face, dice: &mut Dice) {
    for track in 0..3 {
        let (mut x, top, bend) = (4 + 4 * track, dice.roll(3, 7), 12 - 2 * track);
        let foot = dice.roll(16, 19);
        for y in top..foot {
            x += i32::from((bend..bend + 3).contains(&y));
            face.paint(x, y, Material::Glow, 1);
        }
        for (dx, dy) in grid(2, 2) {
            face.paint(x + dx, foot + dy, Material::Glow, 4 - dy);
        }
    }
}
