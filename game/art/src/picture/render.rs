//! A small software rasteriser, which draws models for icons and the contact sheet.

use std::sync::LazyLock;

use glam::{Vec2, Vec3};

use super::tile::TILE_PX;
use super::{Picture, Sprite};
use crate::model::Placement;
use crate::{Finish, MeshData, Model, Pose, Rgb};

/// A triangle that comes nearer the eye than this is left out.
const NEAR_M: f32 = 0.03;

/// The direction to each light, in the camera's space, and its linear colour: a warm key and a
/// cool rim, as torch and fog give in the game.
const LIGHTS: [(Vec3, Vec3); 2] = [
    (Vec3::new(-0.45, 0.6, 0.66), Vec3::new(1.25, 1.02, 0.78)),
    (Vec3::new(0.9, 0.35, -0.25), Vec3::new(0.3, 0.45, 0.8)),
];
const AMBIENT: Vec3 = Vec3::new(0.24, 0.26, 0.34);

static GRAIN: LazyLock<Picture> = LazyLock::new(|| Sprite::Grain.picture());

/// Where a picture is taken from.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// From the model's space to one that looks down -z.
    view: Placement,
    /// The distance at which the picture's height covers one metre.
    focal_m: f32,
}

impl Camera {
    /// The view through a hero's eyes, 62 degrees high.
    pub const FIRST_PERSON: Self = Self { view: Placement::IDENTITY, focal_m: 0.83 };

    /// Looks a little down at `target`, from `yaw_degrees` round from its front, and takes in
    /// `span_m` from top to bottom.
    pub fn facing(target: Vec3, span_m: f32, yaw_degrees: f32) -> Self {
        Self::above(target, span_m, [10.0, yaw_degrees])
    }

    /// The same, from any pitch and yaw.
    pub fn above(target: Vec3, span_m: f32, [pitch_degrees, yaw_degrees]: [f32; 2]) -> Self {
        const FOCAL_M: f32 = 2.5;
        let view = Placement::moved(Vec3::NEG_Z * span_m * FOCAL_M)
            .carrying(Placement::turned(Vec3::X * pitch_degrees))
            .carrying(Placement::turned(Vec3::Y * (180.0 + yaw_degrees)))
            .carrying(Placement::moved(-target));
        Self { view, focal_m: FOCAL_M }
    }

    /// Draws a model at rest from a pitch, yaw and roll, as large as fits within the margins.
    pub fn snapshot(
        model: &Model,
        [pitch, yaw, roll]: [f32; 3],
        side_px: i32,
        margin_px: i32,
    ) -> Picture {
        // From this many spans away there is no perspective to speak of.
        const FOCAL_M: f32 = 60.0;
        let turn = Placement::turned(Vec3::Z * roll)
            .carrying(Placement::turned(Vec3::X * pitch))
            .carrying(Placement::turned(Vec3::Y * (180.0 + yaw)));
        let pose = model.rest();
        let (low, high) = model.bounds_from(turn, &pose);
        let span_m = (high - low).truncate().max_element() * side_px as f32
            / (side_px - 2 * margin_px) as f32;
        let view =
            Placement::moved(Vec3::NEG_Z * span_m * FOCAL_M - (low + high) / 2.0).carrying(turn);
        // Each pixel is the mean of four, so that a blade thinner than one still shows.
        Self { view, focal_m: FOCAL_M }.shoot(model, &pose, side_px * 2, side_px * 2).halved()
    }

    /// Draws the model on a clear background.
    pub fn shoot(self, model: &Model, pose: &Pose, width: i32, height: i32) -> Picture {
        let mut film = Film {
            picture: Picture::clear(width, height),
            nearness: vec![0.0; (width * height) as usize],
        };
        for finish in [Finish::Lit, Finish::Glowing] {
            let Some(mesh) = model.mesh(pose, finish) else { continue };
            for triangle in mesh.indices.as_chunks::<3>().0 {
                let corners = triangle.map(|index| self.project(&mesh, index, finish, &film));
                film.fill(corners, finish);
            }
        }
        film.picture
    }

    fn project(self, mesh: &MeshData, index: u32, finish: Finish, film: &Film) -> Corner {
        let index = index as usize;
        let at = self.view.apply(mesh.positions[index].into());
        let normal = self.view.basis * Vec3::from(mesh.normals[index]);
        let lit = LIGHTS.iter().map(|(towards, colour)| *colour * normal.dot(*towards).max(0.0));
        let light = if finish == Finish::Lit { AMBIENT + lit.sum::<Vec3>() } else { Vec3::ONE };
        let size = Vec2::new(film.picture.width() as f32, film.picture.height() as f32);
        Corner {
            pixel: size / 2.0 + Vec2::new(at.x, -at.y) * (self.focal_m * size.y / -at.z),
            depth_m: -at.z,
            colour: Vec3::from_slice(&mesh.colours[index]) * light,
            uv: mesh.uvs[index].into(),
        }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    pixel: Vec2,
    depth_m: f32,
    colour: Vec3,
    uv: Vec2,
}

struct Film {
    picture: Picture,
    /// One over the depth of what each pixel shows.
    nearness: Vec<f32>,
}

impl Film {
    fn fill(&mut self, corners: [Corner; 3], finish: Finish) {
        let [a, b, c] = corners.map(|corner| corner.pixel);
        let area = (c - a).perp_dot(b - a);
        if area <= 0.0 || corners.iter().any(|corner| corner.depth_m < NEAR_M) {
            return;
        }
        let (low, high) = (a.min(b).min(c).as_ivec2(), a.max(b).max(c).as_ivec2());
        let depths = Vec3::from(corners.map(|corner| corner.depth_m));
        for y in low.y.max(0)..=high.y.min(self.picture.height() - 1) {
            for x in low.x.max(0)..=high.x.min(self.picture.width() - 1) {
                let at = Vec2::new(x as f32, y as f32) + 0.5;
                let edges =
                    [(b, c), (c, a), (a, b)].map(|(from, to)| (at - from).perp_dot(to - from));
                let weights = Vec3::from(edges) / area / depths;
                let nearest = &mut self.nearness[(y * self.picture.width() + x) as usize];
                if weights.min_element() >= 0.0 && weights.element_sum() > *nearest {
                    *nearest = weights.element_sum();
                    let colour = self.shade(&corners, weights / weights.element_sum(), finish);
                    self.picture.put(x, y, colour, u8::MAX);
                }
            }
        }
    }

    fn shade(&self, [a, b, c]: &[Corner; 3], weights: Vec3, finish: Finish) -> Rgb {
        let colour = a.colour * weights.x + b.colour * weights.y + c.colour * weights.z;
        let uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
        let texel = (uv * TILE_PX as f32).floor().as_ivec2().map(|at| at.rem_euclid(TILE_PX));
        let grain = GRAIN.get(texel.x, texel.y).filter(|_| finish == Finish::Lit);
        Rgb::from_linear(colour.into()).shaded(f32::from(grain.unwrap_or(Rgb::WHITE).0[0]) / 255.0)
    }
}
