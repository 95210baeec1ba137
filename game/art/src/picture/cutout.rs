//! Pictures of a model from above, which stand in for it where it is small and drawing is slow.

use glam::{IVec2, Vec2, Vec3};

use super::film::{Film, Spot};
use super::render::Camera;
use crate::model::Placement;
use crate::{Finish, MeshData, Model, Pose};

/// How far down the camera looks. A hero's and the Master's are both within a degree of it.
const PITCH_DEGREES: f32 = 57.0;
/// This matches `TO_MOON` in `lighting.wgsl`.
const TO_MOON: Vec3 = Vec3::new(-0.48, 0.8, 0.36);

/// A posed model as a camera overhead sees it, with north at the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cutout {
    /// Its top left corner, in texels to the right and up. The model's feet are at one half of
    /// each, in the middle of a texel, so that a shot which is thinner than one still shows.
    pub corner: [i32; 2],
    /// Its width and height in texels.
    pub size: [i32; 2],
    /// Row by row from the top: the square root of each linear channel, and then 0 for a hole, 255
    /// for what glows, or from 1 to 254 the share of the moon's light that it catches.
    pub texels: Vec<[u8; 4]>,
}

impl Cutout {
    /// The side of a texel.
    pub const TEXEL_M: f32 = 0.06;
    /// How many ways a model is pictured facing.
    pub const FACINGS: usize = 16;

    /// A model facing east, and then each step anticlockwise from that.
    pub fn all_round(model: &Model, pose: &Pose) -> [Self; Self::FACINGS] {
        let meshes = [Finish::Lit, Finish::Glowing].map(|it| (it, model.mesh(pose, it)));
        let meshes = meshes.map(|(finish, mesh)| (finish, mesh.unwrap_or_default()));
        std::array::from_fn(|step| {
            Self::shoot(&meshes, step as f32 * 360.0 / Self::FACINGS as f32 - 90.0)
        })
    }

    fn shoot(meshes: &[(Finish, MeshData)], yaw_degrees: f32) -> Self {
        let tilt = Placement::turned(Vec3::X * PITCH_DEGREES);
        let turn = tilt.carrying(Placement::turned(Vec3::Y * yaw_degrees));
        let places = meshes.iter().flat_map(|(_, mesh)| &mesh.positions);
        let places = places.map(|&place| turn.apply(place.into()).truncate() / Self::TEXEL_M + 0.5);
        let stretch = |(low, high): (Vec2, Vec2), place| (low.min(place), high.max(place));
        let (low, high) = places.fold((Vec2::INFINITY, Vec2::NEG_INFINITY), stretch);
        let (low, high) =
            if low.is_finite() { (low.round(), high.round()) } else { (Vec2::ZERO, Vec2::ZERO) };
        let size = (high - low).as_ivec2().max(IVec2::ONE);

        let middle = (low + size.as_vec2() / 2.0 - 0.5).extend(0.0) * Self::TEXEL_M;
        let camera = Camera::flat(turn, middle, size.y as f32 * Self::TEXEL_M);
        let mut film = Film::new(size.x, size.y);
        meshes.iter().for_each(|(finish, mesh)| camera.expose_mesh(mesh, *finish, &mut film));
        let (to_moon, up) = (tilt.basis * TO_MOON, tilt.basis.y_axis);
        let develop = |spot: &Spot| texel(spot, to_moon, (spot.place - camera.origin()).dot(up));
        Self {
            corner: [low.x as i32, low.y as i32 + size.y],
            size: size.into(),
            texels: film.spots.iter().map(|spot| spot.as_ref().map_or([0; 4], develop)).collect(),
        }
    }
}

/// It is lit as `crowd.wgsl` lights a model, whose legs its neighbours shade.
fn texel(spot: &Spot, to_moon: Vec3, height_m: f32) -> [u8; 4] {
    let caught = spot.normal.dot(to_moon).clamp(0.0, 1.0);
    let shelter = (0.4 + height_m * 0.45).clamp(0.4, 1.0);
    let light = if spot.glow > 0.0 { 255 } else { 1 + (caught * caught * shelter * 253.0) as u8 };
    let [red, green, blue] = spot.colour.to_array().map(|it| (it.sqrt() * 255.0 + 0.5) as u8);
    [red, green, blue, light]
}
