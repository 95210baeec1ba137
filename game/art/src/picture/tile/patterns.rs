//! The stonework and joinery under every tile.

use serde::Deserialize;

use super::{Blotches, Face, Material, TILE_PX, Texel, margin, motifs, spot};
use crate::dice::Dice;
use crate::picture::grid;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pattern {
    /// Large dressed blocks, in courses of uneven height.
    Ashlar,
    /// Small bricks in running bond.
    Brick,
    /// Rough stones of all shapes.
    Rubble,
    /// Small rounded stones.
    Cobbles,
    /// Big paving slabs.
    Flags,
    /// Four square plates.
    Plates,
    /// Upright boards.
    Planks,
    /// The grooves of a column.
    Flutes,
    /// Mouldings above and below a band.
    Frieze,
    /// Raw rock, in ledges and hollows.
    Crags,
    /// Six-sided tiles.
    Hexes,
    /// One tall sheet and two small ones.
    Panels,
    /// Blocks of short boards, each across the last.
    Parquet,
    /// Long level boards.
    Boards,
    /// Overlapping scales.
    Scales,
    /// Ribs that swell and narrow.
    Ribs,
    /// A mesh of metal bars.
    Grating,
    /// Upright pipes.
    Pipes,
    /// Stripes and a small flower.
    Wallpaper,
    /// A sunken wooden panel.
    Coffer,
    /// Slanting warning stripes.
    Hazard,
    /// Small waves.
    Ripples,
    /// Dark crust on a bright flow.
    Crust,
}

/// The shade of the gap between stones, and of an average stone.
const JOINT_SHADE: i32 = 1;
const STONE_SHADE: i32 = 3;

/// Which stone each pixel belongs to.
struct Stones(Vec<i32>);

impl Pattern {
    /// Lays the pattern. Whatever reaches the tile's edge is decided by `shared`, which is the same
    /// for every variant of a surface, so that they all fit together.
    pub fn lay(self, material: Material, shared: &mut Dice, own: &mut Dice) -> Face {
        let stones = match self {
            Self::Ashlar => Stones::coursed(&[(11, &[4, 21]), (10, &[12, 28]), (11, &[0, 8, 23])]),
            Self::Brick => {
                let (even, odd): (&[i32], &[i32]) = (&[0, 11, 22], &[5, 16, 27]);
                Stones::coursed(&[(5, even), (6, odd), (5, even), (5, odd), (6, even), (5, odd)])
            }
            Self::Rubble => Stones::scattered(3, 4, shared),
            Self::Cobbles => Stones::scattered(4, 4, shared),
            Self::Flags => Stones::coursed(&[(18, &[0, 19]), (14, &[8, 25])]),
            Self::Plates => Stones::coursed(&[(16, &[0, 16]), (16, &[0, 16])]),
            Self::Planks => Stones::from_fn(|x, _| x / 8),
            Self::Flutes => return profiled(material, own, |x, _| [5, 4, 4, 3, 1, 2, 2, 3][x % 8]),
            Self::Frieze => return profiled(material, own, frieze),
            Self::Crags => return motifs::crags(material, shared, own),
            Self::Hexes => Stones::from_fn(motifs::hexagon),
            Self::Panels => Stones::coursed(&[(23, &[0, 21]), (9, &[0, 10])]),
            Self::Parquet => Stones::from_fn(motifs::parquet_board),
            Self::Boards => Stones::from_fn(|_, y| y / 8),
            Self::Scales => return profiled(material, own, motifs::scales),
            Self::Ribs => return profiled(material, own, motifs::ribs),
            Self::Grating => return profiled(material, own, motifs::grating),
            Self::Pipes => return profiled(material, own, motifs::pipes),
            Self::Coffer => return profiled(material, own, motifs::coffer),
            Self::Wallpaper => return motifs::wallpaper(material),
            Self::Hazard => return motifs::hazard(material),
            Self::Ripples => return motifs::ripples(material, shared),
            Self::Crust => return motifs::crust(material, shared),
        };
        let grain = match self {
            Self::Planks => (16, 2),
            Self::Boards => (2, 16),
            Self::Hexes | Self::Panels => (1, 1),
            _ => (8, 10),
        };
        let mut face = stones.dressed(material, grain, shared, own);
        if !matches!(self, Self::Hexes | Self::Panels) {
            pit(&mut face, own);
        }
        face
    }
}

/// Small dents with a lit lower lip, which give broad stones something to show from close by.
fn pit(face: &mut Face, dice: &mut Dice) {
    for _ in 0..14 {
        let (x, y) = spot(dice);
        let is_flat = grid(2, 2).all(|(dx, dy)| face.at(x + dx, y + dy).shade == STONE_SHADE);
        if is_flat {
            (0..dice.roll(1, 2)).for_each(|dx| face.at(x + dx, y).shade -= 1);
            face.at(x + 1, y + 1).shade += 1;
        }
    }
}

fn frieze(x: usize, y: usize) -> i32 {
    const MOULDING: [i32; 8] = [5, 4, 3, 1, 4, 3, 3, 0];
    const KEY: [&str; 16] = [
        "................",
        "................",
        "#############..#",
        "#############..#",
        "...........##..#",
        "...........##..#",
        "#..######..##..#",
        "#..######..##..#",
        "#..##......##..#",
        "#..##......##..#",
        "#..##########..#",
        "#..##########..#",
        "#..............#",
        "#..............#",
        "################",
        "................",
    ];
    let raised = |y: usize| KEY[y].as_bytes()[x % 16] == b'#';
    match y {
        ..8 => MOULDING[y],
        8..24 if raised(y - 8) => 3 + i32::from(!raised(y - 9)),
        8..24 => 1 + i32::from(y > 8 && !raised(y - 9)),
        _ => MOULDING[y - 24],
    }
}

/// A carved surface whose shades are given outright, a little pitted.
fn profiled(material: Material, dice: &mut Dice, shade: impl Fn(usize, usize) -> i32) -> Face {
    let pits = Blotches::new(12, 8, dice);
    let texel = |(x, y)| {
        let shade = shade(x as usize, y as usize);
        let worn = i32::from(shade > 2 && margin(x, y) > 0 && pits.at(x, y) < 0.27);
        Texel { material, shade: shade - worn, joint: shade <= JOINT_SHADE }
    };
    Face(grid(TILE_PX, TILE_PX).map(texel).collect())
}

impl Stones {
    fn from_fn(stone: impl Fn(i32, i32) -> i32) -> Self {
        Self(grid(TILE_PX, TILE_PX).map(|(x, y)| stone(x, y)).collect())
    }

    /// Courses from the top, each with its height and where its stones begin.
    fn coursed(courses: &[(i32, &[i32])]) -> Self {
        let mut ids = Vec::new();
        for (course, &(height, starts)) in (0..).zip(courses) {
            let stone = |x| starts.iter().filter(|start| **start <= x).count() % starts.len();
            ids.extend(grid(TILE_PX, height).map(|(x, _)| course * 4 + stone(x) as i32));
        }
        Self(ids)
    }

    /// Each pixel goes to the nearest point of a staggered and jostled lattice.
    fn scattered(across: i32, down: i32, dice: &mut Dice) -> Self {
        let centre = |(column, row): (i32, i32)| {
            let x = (2 * column + row % 2) * TILE_PX / (2 * across);
            (x + dice.roll(-2, 2), row * TILE_PX / down + dice.roll(-1, 1) + 3)
        };
        let centres: Vec<_> = grid(across, down).map(centre).collect();
        // A fourth power, where a square would give hexagons, makes the stones blocky.
        let gap = |from: i32, to: i32, stretch: i32| {
            let gap = (from - to).rem_euclid(TILE_PX);
            i64::from(gap.min(TILE_PX - gap) * stretch).pow(4)
        };
        Self::from_fn(|x, y| {
            let distance = |&(_, &(cx, cy)): &(i32, _)| gap(x, cx, across) + gap(y, cy, down);
            (0..).zip(&centres).min_by_key(distance).map_or(0, |(id, _)| id)
        })
    }

    fn at(&self, x: i32, y: i32) -> i32 {
        self.0[(y.rem_euclid(TILE_PX) * TILE_PX + x.rem_euclid(TILE_PX)) as usize]
    }

    /// Joints run along the right and bottom of each stone.
    fn is_joint(&self, x: i32, y: i32) -> bool {
        self.at(x, y) != self.at(x + 1, y) || self.at(x, y) != self.at(x, y + 1)
    }

    /// Gives each stone a tone, a lit top edge, a shadowed foot, worn corners and a mottled face.
    fn dressed(
        &self,
        material: Material,
        grain: (i32, i32),
        shared: &mut Dice,
        own: &mut Dice,
    ) -> Face {
        let on_edge =
            |id| grid(TILE_PX, TILE_PX).any(|(x, y)| margin(x, y) == 0 && self.at(x, y) == id);
        let tone = |dice: &mut Dice| dice.between(-0.2, 0.2);
        let last = self.0.iter().copied().max().unwrap_or(0);
        let tones: Vec<f32> =
            (0..=last).map(|id| if on_edge(id) { tone(shared) } else { tone(own) * 1.7 }).collect();
        let edge_mottle = Blotches::new(grain.0, grain.1, shared);
        let mottle = Blotches::new(grain.0, grain.1, own);
        let texel = |(x, y)| {
            let inward = (margin(x, y) as f32 / 3.0).min(1.0);
            let height = edge_mottle.at(x, y) * (1.0 - inward) + mottle.at(x, y) * inward;
            self.texel(x, y, material, height + tones[self.at(x, y) as usize])
        };
        Face(grid(TILE_PX, TILE_PX).map(texel).collect())
    }

    fn texel(&self, x: i32, y: i32, material: Material, height: f32) -> Texel {
        let joint = |dx, dy| self.is_joint(x + dx, y + dy);
        let (top, foot, left, right) = (joint(0, -1), joint(0, 1), joint(-1, 0), joint(1, 0));
        if joint(0, 0) {
            let deep = height < 0.5 || (left || right) && (top || foot);
            return Texel { material, shade: JOINT_SHADE - i32::from(deep), joint: true };
        }
        let shade = if (top || foot) && (left || right) {
            if top { STONE_SHADE - i32::from(right) } else { JOINT_SHADE }
        } else if top {
            STONE_SHADE + i32::from(height > 0.2) + i32::from(height > 0.6)
        } else if foot || right {
            STONE_SHADE - i32::from(height < 0.8)
        } else if left {
            STONE_SHADE + i32::from(height > 0.4)
        } else {
            STONE_SHADE + i32::from(height > 0.76) - i32::from(height < 0.2)
        };
        Texel { material, shade, joint: false }
    }
}
