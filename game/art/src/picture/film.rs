//! What a camera has seen at each pixel, before any light is put on it.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::tile::TILE_PX;
use super::{Picture, Sprite};
use crate::{Finish, Rgb};

/// A triangle that comes nearer the eye than this is left out.
const NEAR_M: f32 = 0.03;

/// The grain's factor on linear light, row by row.
static GRAIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let grain = Sprite::Grain.picture();
    let level = |(x, y)| grain.get(x, y).unwrap_or(Rgb::WHITE).linear()[0];
    super::grid(TILE_PX, TILE_PX).map(level).collect()
});

/// A point on a surface, in the space of a camera that looks down -z.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub place: Vec3,
    pub normal: Vec3,
    /// In linear light.
    pub colour: Vec3,
    /// From 0 for a surface that takes light to 1 for one that gives it.
    pub glow: f32,
}

/// One corner of a triangle.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub pixel: Vec2,
    pub place: Vec3,
    pub colour: Vec3,
    pub uv: Vec2,
}

pub(super) struct Film {
    pub width: i32,
    pub height: i32,
    /// The nearest spot at each pixel, row by row.
    pub spots: Vec<Option<Spot>>,
}

impl Film {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, spots: vec![None; (width * height) as usize] }
    }

    pub fn at(&self, x: i32, y: i32) -> Option<&Spot> {
        let is_within = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_within.then(|| self.spots[(y * self.width + x) as usize].as_ref())?
    }

    pub fn covers(&self, x: i32, y: i32) -> bool {
        self.at(x, y).is_some()
    }

    /// The picture, given the linear light that leaves the spot at each pixel.
    pub fn develop(&self, light: impl Fn(&Spot, i32, i32) -> Vec3) -> Picture {
        let pixel = |x, y| Some(Rgb::from_linear(light(self.at(x, y)?, x, y).into()));
        Picture::from_fn(self.width, self.height, pixel)
    }

    /// Draws a triangle, unless it faces away.
    pub fn fill(&mut self, corners: [Corner; 3], normal: Vec3, finish: Finish) {
        let [a, b, c] = corners.map(|corner| corner.pixel);
        let area = (c - a).perp_dot(b - a);
        let depths = Vec3::from(corners.map(|corner| -corner.place.z));
        if area <= 0.0 || depths.min_element() < NEAR_M {
            return;
        }
        let (low, high) = (a.min(b).min(c).as_ivec2(), a.max(b).max(c).as_ivec2());
        for y in low.y.max(0)..=high.y.min(self.height - 1) {
            for x in low.x.max(0)..=high.x.min(self.width - 1) {
                let at = Vec2::new(x as f32, y as f32) + 0.5;
                let edge = |from: Vec2, to: Vec2| (at - from).perp_dot(to - from);
                let edges = Vec3::new(edge(b, c), edge(c, a), edge(a, b));
                if edges.min_element() < 0.0 {
                    continue;
                }
                let weights = edges / area / depths;
                let depth_m = 1.0 / weights.element_sum();
                let nearest = &mut self.spots[(y * self.width + x) as usize];
                if nearest.is_none_or(|spot| depth_m < -spot.place.z) {
                    *nearest = Some(blend(&corners, weights * depth_m, normal, finish));
                }
            }
        }
    }
}

fn blend([a, b, c]: &[Corner; 3], weights: Vec3, normal: Vec3, finish: Finish) -> Spot {
    let place = a.place * weights.x + b.place * weights.y + c.place * weights.z;
    let colour = a.colour * weights.x + b.colour * weights.y + c.colour * weights.z;
    if finish == Finish::Glowing {
        return Spot { place, normal, colour, glow: 1.0 };
    }
    let uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
    let texel = (uv * TILE_PX as f32).floor().as_ivec2().map(|at| at.rem_euclid(TILE_PX));
    Spot {
        place,
        normal,
        colour: colour * GRAIN[(texel.y * TILE_PX + texel.x) as usize],
        glow: 0.0,
    }
}
