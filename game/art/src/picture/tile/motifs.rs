//! Patterns that are not stonework, given as the shade of each pixel.

use std::f32::consts::TAU;

use super::{Blotches, Face, Material, TILE_PX, Texel, margin};
use crate::dice::Dice;
use crate::picture::{grid, marks};

const FLOWER: &str = "
    ...4...
    ..454..
    .4.4.4.
    4545454
    .4.4.4.
    ...4...
    ..4.4..";

/// Which of four staggered cells a pixel is nearest to.
pub(super) fn hexagon(x: i32, y: i32) -> i32 {
    let gap =
        |from: i32, to: i32| ((from - to + TILE_PX / 2).rem_euclid(TILE_PX) - TILE_PX / 2).pow(2);
    let centres = (0..).zip([(4, 8), (20, 8), (12, 24), (28, 24)]);
    centres.min_by_key(|&(_, (across, down))| gap(x, across) + gap(y, down)).map_or(0, |(id, _)| id)
}

pub(super) fn parquet_board(x: i32, y: i32) -> i32 {
    let (column, row) = (x / 16, y / 16);
    let board = if column == row { x } else { y } % 16 * 3 / 16;
    (row * 2 + column) * 3 + board
}

pub(super) fn scales(x: usize, y: usize) -> i32 {
    let reach = |row: usize| {
        let across = ((x + row % 2 * 8) % 16) as i32 * 2 - 15;
        let down = (y + 8 - row * 8) as i32 * 2;
        across * across + down * down * 2 / 5
    };
    // A pixel belongs to the scale that hangs from the row above, as far as that one reaches.
    let reach =
        Some(reach(y / 8)).filter(|&upper| upper < 300).unwrap_or_else(|| reach(y / 8 + 1) / 3);
    match reach {
        ..40 => 2,
        40..170 => 3,
        170..250 => 4,
        _ => 0,
    }
}

pub(super) fn ribs(x: usize, y: usize) -> i32 {
    let sag = (libm::cosf(x as f32 / 16.0 * TAU) * 1.6 + 2.0).round() as usize;
    [5, 4, 3, 3, 2, 1, 0, 1][(y + sag) % 8]
}

pub(super) fn grating(x: usize, y: usize) -> i32 {
    match (x % 8, y % 8, y % 4) {
        (0, 0, _) => 5,
        (0, ..) | (_, 0, _) => 4,
        (1, ..) | (_, 1, _) | (.., 0) => 3,
        (2, ..) | (_, 2, _) => 0,
        _ => 1,
    }
}

pub(super) fn pipes(x: usize, y: usize) -> i32 {
    let shade = [0, 2, 4, 5, 4, 3, 3, 2, 2, 1, 0, 3, 5, 3, 2, 1][x % 16];
    match (y + x % 16 / 11 * 14) % 32 {
        6..=8 => shade + 1,
        5 | 9 => shade - 2,
        _ => shade,
    }
}

pub(super) fn coffer(x: usize, y: usize) -> i32 {
    let lit = if x + y < TILE_PX as usize { 1 } else { -1 };
    match margin(x as i32, y as i32) {
        3 => 3 + lit,
        4 => 2 - 2 * lit.max(0) + 2 * (-lit).max(0),
        5 | 6 => 2,
        7 => 3 + lit,
        _ => 3,
    }
}

pub(super) fn wallpaper(material: Material) -> Face {
    let mut face = painted(|x, _| {
        (material, [2, 4, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3][x as usize % 16])
    });
    for (x, y, digit) in marks(FLOWER) {
        for (left, top) in [(6, 4), (22, 20)] {
            face.paint(left + x, top + y, material, digit as i32 - '0' as i32);
        }
    }
    face
}

pub(super) fn hazard(material: Material) -> Face {
    painted(|x, y| match y % 16 {
        3 | 10 => (material, 0),
        4..10 if (x + y) % 8 < 4 => (Material::Bone, 3),
        4..10 => (material, 1),
        2 | 11 => (material, 4),
        _ => (material, 3),
    })
}

/// Terraces of a rough height, each lit along its top edge and shadowed beneath.
pub(super) fn crags(material: Material, shared: &mut Dice, own: &mut Dice) -> Face {
    let (edge, inner, fine) =
        (Blotches::new(3, 5, shared), Blotches::new(4, 5, own), Blotches::new(10, 12, shared));
    let ledge = |x: i32, y: i32| {
        let y = y.rem_euclid(TILE_PX);
        let inward = ((margin(x, y) - 1).max(0) as f32 / 8.0).min(0.7);
        let broad = edge.at(x, y) * (1.0 - inward) + inner.at(x, y) * inward;
        ((broad * 0.8 + fine.at(x, y) * 0.2) * 6.0) as i32
    };
    painted(|x, y| match (ledge(x, y) - ledge(x, y - 1)).signum() {
        1 => (material, 3 + ledge(x, y) / 2),
        -1 => (material, 1),
        _ => (material, 2 + ledge(x, y) / 3),
    })
}

pub(super) fn ripples(material: Material, dice: &mut Dice) -> Face {
    let swell = Blotches::new(4, 8, dice);
    painted(|x, y| {
        let (here, below) = (swell.at(x, y), swell.at(x, (y + 1) % TILE_PX));
        let is_crest = here > 0.55 && below <= 0.55;
        (material, if is_crest { 5 } else { 1 + (here * 3.4) as i32 })
    })
}

pub(super) fn crust(material: Material, dice: &mut Dice) -> Face {
    let (broad, fine) = (Blotches::new(4, 4, dice), Blotches::new(8, 8, dice));
    painted(|x, y| {
        let from_flow = (broad.at(x, y) * 0.7 + fine.at(x, y) * 0.3 - 0.5).abs();
        (material, 5 - (from_flow.sqrt() * 9.5) as i32)
    })
}

fn painted(paint: impl Fn(i32, i32) -> (Material, i32)) -> Face {
    let texel = |(x, y)| {
        let (material, shade) = paint(x, y);
        Texel { material, shade, joint: false }
    };
    Face(grid(TILE_PX, TILE_PX).map(texel).collect())
}
