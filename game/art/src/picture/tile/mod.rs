//! Tiling pixel art. A tile is a pattern of stones, then marks of wear and ornament, and every
//! pixel is one of the six shades of one of its theme's materials.

mod fittings;
mod marks;
mod motifs;
mod patterns;
mod stamps;

use serde::Deserialize;

use self::marks::Mark;
use self::patterns::Pattern;
use super::{Picture, grid};
use crate::dice::Dice;
use crate::{Rgb, Surface, Theme};

/// The side of a tile, in pixels.
pub(crate) const TILE_PX: i32 = 32;

/// The shades of a material, from the darkest.
type Ramp = [Rgb; 6];

/// Lava is the same in every theme, so that it is always known for what it is.
const LAVA: Ramp = [
    Rgb::hex(0x3a100c),
    Rgb::hex(0x7c1c0c),
    Rgb::hex(0xc8380c),
    Rgb::hex(0xf8641c),
    Rgb::hex(0xffa030),
    Rgb::hex(0xffe078),
];

/// The alpha of each shade of a material that glows. Never zero, so that viewers keep the colour.
const GLOW_ALPHAS: [u8; 6] = [235, 200, 150, 100, 50, 15];

/// The recipe for one variant of a surface.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tile {
    pattern: Pattern,
    material: Material,
    #[serde(default)]
    marks: Vec<Mark>,
    /// How often it is picked, in each wear state.
    pub weights: [u8; 3],
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Material {
    Stone,
    Paving,
    Growth,
    Metal,
    Wood,
    Bone,
    Rock,
    Water,
    Glow,
    Lava,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ramps {
    stone: Ramp,
    paving: Ramp,
    growth: Ramp,
    metal: Ramp,
    wood: Ramp,
    bone: Ramp,
    rock: Ramp,
    water: Ramp,
    glow: Ramp,
}

impl Theme {
    /// Paints one tile. A pixel's glow is one minus its alpha.
    pub fn tile(&self, surface: Surface, variant: usize) -> Picture {
        let recipe = &self.tiles[&surface][variant];
        let mut shared = Dice::named(&format!("{}/{}", self.id, surface.name()));
        let mut own = Dice::named(&self.tile_path(surface, variant));
        let mut face = recipe.pattern.lay(recipe.material, &mut shared, &mut own);
        for mark in &recipe.marks {
            mark.apply(&mut face, &mut own);
        }
        face.picture(&self.ramps)
    }
}

impl Ramps {
    pub fn of(&self, material: Material) -> &Ramp {
        match material {
            Material::Stone => &self.stone,
            Material::Paving => &self.paving,
            Material::Growth => &self.growth,
            Material::Metal => &self.metal,
            Material::Wood => &self.wood,
            Material::Bone => &self.bone,
            Material::Rock => &self.rock,
            Material::Water => &self.water,
            Material::Glow => &self.glow,
            Material::Lava => &LAVA,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Texel {
    material: Material,
    shade: i32,
    /// Whether it lies in the gap between two stones.
    joint: bool,
}

/// A tile being painted. Its edges wrap.
struct Face(Vec<Texel>);

impl Face {
    fn at(&mut self, x: i32, y: i32) -> &mut Texel {
        &mut self.0[(y.rem_euclid(TILE_PX) * TILE_PX + x.rem_euclid(TILE_PX)) as usize]
    }

    fn paint(&mut self, x: i32, y: i32, material: Material, shade: i32) {
        *self.at(x, y) = Texel { material, shade, joint: false };
    }

    fn picture(mut self, ramps: &Ramps) -> Picture {
        let mut picture = Picture::clear(TILE_PX, TILE_PX);
        for (x, y) in grid(TILE_PX, TILE_PX) {
            let Texel { material, shade, .. } = *self.at(x, y);
            let shade = shade.clamp(0, 5) as usize;
            let glows = matches!(material, Material::Glow | Material::Lava);
            let alpha = if glows { GLOW_ALPHAS[shade] } else { u8::MAX };
            picture.put(x, y, ramps.of(material)[shade], alpha);
        }
        picture
    }
}

/// A smooth random height from 0 to 1 at every pixel, which wraps as a tile does.
pub(super) struct Blotches {
    across: i32,
    down: i32,
    heights: Vec<f32>,
}

impl Blotches {
    pub fn new(across: i32, down: i32, dice: &mut Dice) -> Self {
        let heights = grid(across, down).map(|_| dice.between(0.0, 1.0)).collect();
        Self { across, down, heights }
    }

    pub fn at(&self, x: i32, y: i32) -> f32 {
        let split = |pixel: i32, knots: i32| {
            (pixel * knots / TILE_PX, (pixel * knots % TILE_PX) as f32 / TILE_PX as f32)
        };
        let ((column, right), (row, lower)) = (split(x, self.across), split(y, self.down));
        let knot = |column: i32, row: i32| {
            self.heights[(row % self.down * self.across + column % self.across) as usize]
        };
        let along = |row| knot(column, row) * (1.0 - right) + knot(column + 1, row) * right;
        along(row) * (1.0 - lower) + along(row + 1) * lower
    }
}

/// How far a pixel is from the nearest edge of the tile.
fn margin(x: i32, y: i32) -> i32 {
    x.min(y).min(TILE_PX - 1 - x).min(TILE_PX - 1 - y)
}

/// A random pixel clear of the edges.
fn spot(dice: &mut Dice) -> (i32, i32) {
    (dice.roll(2, TILE_PX - 4), dice.roll(2, TILE_PX - 4))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Recipes;

    /// The share of pixels on the border that differ between two tiles.
    fn border_mismatch(first: &Picture, second: &Picture) -> f32 {
        let border: Vec<_> = grid(TILE_PX, TILE_PX).filter(|&(x, y)| margin(x, y) == 0).collect();
        let differing = border.iter().filter(|&&(x, y)| first.get(x, y) != second.get(x, y));
        differing.count() as f32 / border.len() as f32
    }

    /// The step in brightness from each line of pixels to the next. The last is the seam.
    fn steps(pixel: impl Fn(i32, i32) -> Rgb) -> Vec<i32> {
        let green = |line: i32, along| i32::from(pixel(line % TILE_PX, along).0[1]);
        let step =
            |line| (0..TILE_PX).map(|at| (green(line, at) - green(line + 1, at)).abs()).sum();
        (0..TILE_PX).map(step).collect()
    }

    fn has_seam(tile: &Picture) -> bool {
        let across = steps(|x, y| tile.get(x, y).unwrap());
        let down = steps(|y, x| tile.get(x, y).unwrap());
        [across, down].iter().any(|steps| {
            let (seam, inner) = steps.split_last().unwrap();
            *seam > inner.iter().max().unwrap() * 2
        })
    }

    #[test]
    fn tiles_have_no_seam_and_variants_meet_at_their_edges() {
        for theme in Recipes::built_in().tiled_themes() {
            for &surface in Surface::ALL {
                let plain = theme.tile(surface, 0);
                assert!(!has_seam(&plain), "{}", theme.tile_path(surface, 0));
                for variant in 1..theme.variants(surface) {
                    let (tile, path) =
                        (theme.tile(surface, variant), theme.tile_path(surface, variant));
                    assert_ne!(tile, plain, "{path}");
                    assert!(border_mismatch(&tile, &plain) < 0.25, "{path}");
                }
            }
        }
    }

    #[test]
    fn a_gradient_has_a_seam() {
        assert!(has_seam(&Picture::from_fn(TILE_PX, TILE_PX, |x, _| Some(Rgb([x as u8; 3])))));
    }

    #[test]
    fn variants_are_picked_as_often_as_their_weights() {
        let recipes = Recipes::built_in();
        let theme = &recipes.themes()[1];
        let weights: Vec<u32> = theme.weights(Surface::Wall).collect();
        let mut counts = vec![0; weights.len()];
        for hash in 0..weights.iter().sum() {
            counts[theme.pick(Surface::Wall, hash)] += 1;
        }
        assert_eq!(counts, weights);
    }
}
