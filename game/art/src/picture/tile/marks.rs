//! Wear and ornament laid over a pattern. Marks keep off the edges, so that variants still meet.

use serde::Deserialize;

use super::stamps::{self, Stamp};
use super::{Blotches, Face, Material, TILE_PX, Texel, fittings, margin, spot};
use crate::dice::Dice;
use crate::picture::{NEIGHBOURS, grid};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mark {
    /// A split running down through the stones.
    Crack,
    /// The same, with light welling out of it.
    Fissure,
    /// A patch of the theme's growth, thickest in the joints.
    Growth,
    /// Strands of growth that hang from the joints.
    Strands,
    /// Dark streaks left by water.
    Damp,
    /// Loose chips of stone.
    Grit,
    /// Points of light.
    Specks,
    /// Light in the joints near the middle.
    Seams,
    /// A stud in each corner of four plates.
    Rivets,
    /// A studded iron band.
    Band,
    /// A hole in the surface, with laths behind it.
    Peel,
    /// A dark blot.
    Blot,
    /// Glowing tracks that end in points.
    Circuit,
    /// A glowing line from side to side.
    Strip,
    /// Creepers with glowing buds.
    Veins,
    /// A drawing in the middle.
    Stamp(Stamp),
}

impl Mark {
    pub fn apply(self, face: &mut Face, dice: &mut Dice) {
        match self {
            Self::Crack => crack(face, dice),
            Self::Fissure => fissure(face, dice),
            Self::Growth => growth(face, dice),
            Self::Strands => strands(face, dice),
            Self::Damp => damp(face, dice),
            Self::Grit => grit(face, dice),
            Self::Specks => specks(face, dice),
            Self::Seams => seams(face, dice),
            Self::Rivets => fittings::rivets(face),
            Self::Band => fittings::band(face),
            Self::Peel => peel(face, dice),
            Self::Blot => blot(face, dice),
            Self::Circuit => fittings::circuit(face, dice),
            Self::Strip => fittings::strip(face),
            Self::Veins => veins(face, dice),
            Self::Stamp(stamp) => stamps::press(face, stamp),
        }
    }
}

/// A jagged path down the tile, with one branch.
fn split(dice: &mut Dice) -> Vec<(i32, i32)> {
    let walk = |(mut x, top): (i32, i32), length: i32, lean: i32, dice: &mut Dice| {
        let step = |y| {
            x = (x + *dice.pick(&[0, lean, lean, -lean])).clamp(2, TILE_PX - 4);
            (x, y)
        };
        (top..top + length).map(step).collect::<Vec<_>>()
    };
    let lean = *dice.pick(&[-1, 1]);
    let mut path = walk((16 - 4 * lean, dice.roll(2, 6)), dice.roll(17, 23), lean, dice);
    path.extend(walk(path[8], 7, -lean, dice));
    path
}

fn crack(face: &mut Face, dice: &mut Dice) {
    for (x, y) in split(dice) {
        let lip = face.at(x + 1, y);
        lip.shade += i32::from(!lip.joint);
        let gap = face.at(x, y);
        *gap = Texel { shade: dice.roll(0, 1), joint: true, ..*gap };
    }
}

fn fissure(face: &mut Face, dice: &mut Dice) {
    let path = split(dice);
    for &(x, y) in &path {
        face.paint(x - 1, y, Material::Glow, 0);
        face.paint(x + 1, y, Material::Glow, 1);
    }
    for (x, y) in path {
        face.paint(x, y, Material::Glow, (margin(x, y) / 3 + dice.roll(1, 2)).min(5));
    }
}

/// Blotchy heights that sink towards the edges.
fn island(dice: &mut Dice) -> impl Fn(i32, i32) -> f32 + use<> {
    let (broad, fine) = (Blotches::new(4, 4, dice), Blotches::new(16, 12, dice));
    move |x, y| {
        let shore = (5 - margin(x, y)).max(0) as f32 * 0.08;
        broad.at(x, y) * 0.72 + fine.at(x, y) * 0.28 - shore
    }
}

fn growth(face: &mut Face, dice: &mut Dice) {
    let height = island(dice);
    let covers = |x: i32, y: i32| margin(x, y) > 0 && height(x, y) > 0.54;
    for (x, y) in grid(TILE_PX, TILE_PX) {
        let Texel { joint, shade, .. } = *face.at(x, y);
        if covers(x, y) {
            let lit = i32::from(!covers(x, y - 1)) - i32::from(!covers(x, y + 1));
            let tuft = i32::from(dice.chance(0.15));
            face.paint(x, y, Material::Growth, shade.clamp(2, 3) + lit + tuft);
        } else if joint && height(x, y) > 0.36 && margin(x, y) > 0 {
            face.paint(x, y, Material::Growth, shade + 1);
        }
    }
}

/// Runs that begin at joints and go down, as column, top and length.
fn runs(face: &mut Face, count: usize, dice: &mut Dice) -> Vec<(i32, i32, i32)> {
    let mut run = |_| {
        let (x, from) = (dice.roll(2, TILE_PX - 4), dice.roll(1, 12));
        let top = (from..20).find(|y| face.at(x, *y).joint).unwrap_or(from);
        (x, top, dice.roll(5, 15).min(TILE_PX - 2 - top))
    };
    (0..count).map(&mut run).collect()
}

fn strands(face: &mut Face, dice: &mut Dice) {
    for (x, top, length) in runs(face, 5, dice) {
        for step in 0..length {
            face.at(x + 1, top + step).shade -= 1;
            face.paint(x, top + step, Material::Growth, 2 + step % 2);
            if step % 4 == 0 {
                face.paint(x + *dice.pick(&[-1, 1]), top + step, Material::Growth, 4);
            }
        }
    }
}

fn damp(face: &mut Face, dice: &mut Dice) {
    for (x, top, length) in runs(face, 5, dice) {
        for (dx, step) in grid(2, length).filter(|(dx, step)| *dx == 0 || *step < length / 2) {
            let texel = face.at(x + dx, top + step);
            texel.shade -= i32::from(texel.shade > 2);
        }
    }
}

fn grit(face: &mut Face, dice: &mut Dice) {
    for _ in 0..6 {
        let (x, y) = spot(dice);
        for dx in 0..dice.roll(1, 2) {
            face.paint(x + dx, y, Material::Stone, 5 - dx);
            face.at(x + dx, y + 1).shade = 1;
        }
    }
}

fn specks(face: &mut Face, dice: &mut Dice) {
    for _ in 0..4 {
        let (x, y) = spot(dice);
        let shade = dice.roll(2, 5);
        for (dx, dy) in NEIGHBOURS.into_iter().filter(|_| shade > 3) {
            face.paint(x + dx, y + dy, Material::Glow, 1);
        }
        face.paint(x, y, Material::Glow, shade);
    }
}

fn seams(face: &mut Face, dice: &mut Dice) {
    let height = island(dice);
    for (x, y) in grid(TILE_PX, TILE_PX).filter(|&(x, y)| margin(x, y) > 0) {
        let heat = ((height(x, y) - 0.3) * 12.0).floor() as i32;
        if face.at(x, y).joint && heat >= 0 {
            face.paint(x, y, Material::Glow, heat.min(4));
        }
    }
}

fn peel(face: &mut Face, dice: &mut Dice) {
    let height = island(dice);
    let is_bare = |x: i32, y: i32| margin(x, y) > 1 && height(x, y) > 0.52;
    for (x, y) in grid(TILE_PX, TILE_PX).filter(|&(x, y)| margin(x, y) > 0) {
        if is_bare(x, y) {
            let shade = if y % 3 == 0 || !is_bare(x, y - 1) { 0 } else { 2 + y % 3 };
            face.paint(x, y, Material::Wood, shade);
        } else if NEIGHBOURS.iter().any(|(dx, dy)| is_bare(x + dx, y + dy)) {
            face.at(x, y).shade = 4 + (x + y) % 2;
        }
    }
}

fn blot(face: &mut Face, dice: &mut Dice) {
    let height = island(dice);
    for (x, y) in grid(TILE_PX, TILE_PX).filter(|&(x, y)| margin(x, y) > 0) {
        face.at(x, y).shade -= i32::from(height(x, y) > 0.5) + i32::from(height(x, y) > 0.68);
    }
}

fn veins(face: &mut Face, dice: &mut Dice) {
    for (step, (x, y)) in split(dice).into_iter().enumerate() {
        face.at(x + 2, y).shade -= 2;
        face.paint(x + 1, y, Material::Growth, 2);
        let (material, shade) =
            if step % 9 == 4 { (Material::Glow, 3) } else { (Material::Growth, 4) };
        face.paint(x, y, material, shade);
    }
}
