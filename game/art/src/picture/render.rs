//! A software camera, which draws models for icons and the contact sheet.

use glam::{Vec2, Vec3};

use super::Picture;
use super::film::{Corner, Film, Spot};
use crate::model::Placement;
use crate::{Finish, MeshData, Model, Pose};

/// The direction to each light, in the camera's space, and its linear colour: a warm key and a
/// cool rim, as torch and fog give in the game.
const LIGHTS: [(Vec3, Vec3); 2] = [
    (Vec3::new(-0.45, 0.6, 0.66), Vec3::new(1.25, 1.02, 0.78)),
    (Vec3::new(0.9, 0.35, -0.25), Vec3::new(0.3, 0.45, 0.8)),
];
const AMBIENT: Vec3 = Vec3::new(0.24, 0.26, 0.34);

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
        let turn = Placement::turned(Vec3::Z * roll)
            .carrying(Placement::turned(Vec3::X * pitch))
            .carrying(Placement::turned(Vec3::Y * (180.0 + yaw)));
        let pose = model.rest();
        let (low, high) = model.bounds_from(turn, &pose);
        let span_m = (high - low).truncate().max_element() * side_px as f32
            / (side_px - 2 * margin_px) as f32;
        // Each pixel is the mean of four, so that a blade thinner than one still shows.
        let camera = Self::flat(turn, (low + high) / 2.0, span_m);
        camera.shoot(model, &pose, side_px * 2, side_px * 2).halved()
    }

    /// Looks at `middle` of a model that has been turned, from too far for any perspective to speak
    /// of, and takes in `span_m` from top to bottom.
    pub fn flat(turn: Placement, middle: Vec3, span_m: f32) -> Self {
        const FOCAL_M: f32 = 60.0;
        let view = Placement::moved(Vec3::NEG_Z * span_m * FOCAL_M - middle).carrying(turn);
        Self { view, focal_m: FOCAL_M }
    }

    /// Where the model's origin is, in the camera's space.
    pub fn origin(self) -> Vec3 {
        self.view.origin
    }

    /// The same camera, for a model that has been put somewhere.
    pub fn of(self, placement: Placement) -> Self {
        Self { view: self.view.carrying(placement), ..self }
    }

    /// The direction in which a pixel of a picture looks.
    pub fn ray(self, x: i32, y: i32, (width, height): (i32, i32)) -> Vec3 {
        let across = Vec2::new((2 * x + 1 - width) as f32, (height - 2 * y - 1) as f32);
        (across / (2 * height) as f32).extend(-self.focal_m)
    }

    /// Draws the model under studio lights, on a clear background.
    pub fn shoot(self, model: &Model, pose: &Pose, width: i32, height: i32) -> Picture {
        let film = self.film(model, pose, width, height);
        film.develop(|spot, x, y| match spot.glow {
            1.0 => spot.colour,
            _ => spot.colour * self.studio_light(spot, &film, x, y),
        })
    }

    /// A film with only this model on it.
    pub fn film(self, model: &Model, pose: &Pose, width: i32, height: i32) -> Film {
        let mut film = Film::new(width, height);
        self.expose(model, pose, &mut film);
        film
    }

    pub fn expose(self, model: &Model, pose: &Pose, film: &mut Film) {
        for finish in [Finish::Lit, Finish::Glowing] {
            self.expose_mesh(&model.mesh(pose, finish).unwrap_or_default(), finish, film);
        }
    }

    pub fn expose_mesh(self, mesh: &MeshData, finish: Finish, film: &mut Film) {
        let size = Vec2::new(film.width as f32, film.height as f32);
        let corner = |index: u32| {
            let place = self.view.apply(mesh.positions[index as usize].into());
            let scale = self.focal_m * size.y / -place.z;
            Corner {
                pixel: size / 2.0 + Vec2::new(place.x, -place.y) * scale,
                place,
                colour: Vec3::from_slice(&mesh.colours[index as usize]),
                uv: mesh.uvs[index as usize].into(),
            }
        };
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let normal = self.view.basis * Vec3::from(mesh.normals[triangle[0] as usize]);
            film.fill(triangle.map(corner), normal, finish);
        }
    }

    /// Whatever stands proud of a spot, a little towards the key light, shades it. An edge that
    /// faces that light shines, as a pixel artist would draw it.
    fn studio_light(self, spot: &Spot, film: &Film, x: i32, y: i32) -> Vec3 {
        let reach = (film.height / 48).max(1);
        let reach_m = reach as f32 * -spot.place.z / (self.focal_m * film.height as f32);
        let rise = |other: &Spot| (other.place - spot.place).dot(spot.normal) / reach_m;
        let rises = [(-1, -1), (0, -1), (-1, -2)]
            .map(|(dx, dy)| film.at(x + dx * reach, y + dy * reach).map_or(-1.0, rise));
        let shadows = rises.iter().filter(|rise| **rise > 0.6).count() as f32;
        let edge = if rises[0] < -0.3 { 1.35 } else { 1.0 - 0.17 * shadows };
        let lit =
            LIGHTS.iter().map(|(towards, colour)| *colour * spot.normal.dot(*towards).max(0.0));
        (AMBIENT + lit.sum::<Vec3>()) * edge
    }
}
