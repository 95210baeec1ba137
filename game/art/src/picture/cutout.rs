//! Pictures of a model from above, which stand in for it where it is small and drawing is slow.

use glam::{IVec2, Vec3};

use super::film::{Film, Spot};
use super::render::Camera;
use crate::model::Placement;
use crate::{Finish, MeshData, Model, Pose};

/// How far down the camera looks. A hero's and the Master's are both within a degree of it.
const PITCH_DEGREES: f32 = 57.0;
const TO_MOON: Vec3 = Vec3::new(-0.48, 0.8, 0.36);
/// The share of the moon's light that reaches feet in a crowd, and what each metre of height adds.
const SHELTER: (f32, f32) = (0.4, 0.45);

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
            let yaw_degrees = step as f32 * 360.0 / Self::FACINGS as f32 - 90.0;
            let turn = tilt().carrying(Placement::turned(Vec3::Y * yaw_degrees));
            Self::shoot(&meshes, turn, model.bounds_from(turn, pose))
        })
    }

    fn shoot(meshes: &[(Finish, MeshData)], turn: Placement, (low, high): (Vec3, Vec3)) -> Self {
        // A pose that hides every box has its bounds inside out.
        let bounds = if low.x <= high.x { [low, high] } else { [Vec3::ZERO; 2] };
        let [low, high] = bounds.map(|at| (at.truncate() / Self::TEXEL_M + 0.5).round());
        let size = (high - low).as_ivec2().max(IVec2::ONE);

        let middle = (low + size.as_vec2() / 2.0 - 0.5).extend(0.0) * Self::TEXEL_M;
        let camera = Camera::flat(turn, middle, size.y as f32 * Self::TEXEL_M);
        let mut film = Film::new(size.x, size.y);
        meshes.iter().for_each(|(finish, mesh)| camera.expose_mesh(mesh, *finish, &mut film));
        let (to_moon, up) = (tilt().basis * TO_MOON, tilt().basis.y_axis);
        let develop = |spot: &Spot| texel(spot, to_moon, (spot.place - camera.origin()).dot(up));
        Self {
            corner: [low.x as i32, low.y as i32 + size.y],
            size: size.into(),
            texels: film.spots.iter().map(|spot| spot.as_ref().map_or([0; 4], develop)).collect(),
        }
    }
}

fn tilt() -> Placement {
    Placement::turned(Vec3::X * PITCH_DEGREES)
}

/// It is lit as `crowd.wgsl` lights a model, whose legs its neighbours shade.
fn texel(spot: &Spot, to_moon: Vec3, height_m: f32) -> [u8; 4] {
    let caught = spot.normal.dot(to_moon).clamp(0.0, 1.0);
    let shelter = (SHELTER.0 + height_m * SHELTER.1).clamp(SHELTER.0, 1.0);
    let light = if spot.glow > 0.0 { 255 } else { 1 + (caught * caught * shelter * 253.0) as u8 };
    let [red, green, blue] = spot.colour.to_array().map(|it| (it.sqrt() * 255.0 + 0.5) as u8);
    [red, green, blue, light]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cutout_is_lit_by_the_numbers_that_the_shaders_light_a_model_by() {
        let (Vec3 { x, y, z }, (least, rise)) = (TO_MOON, SHELTER);
        let moon = format!("const TO_MOON: vec3<f32> = vec3({x}, {y}, {z});");
        assert!(include_str!("../../../../assets/shaders/lighting.wgsl").contains(&moon));
        let shelter =
            format!("clamp({least} + (placed.position.y - in.place.y) * {rise}, {least}, 1.0)");
        assert!(include_str!("../../../../assets/shaders/crowd.wgsl").contains(&shelter));
    }
}
