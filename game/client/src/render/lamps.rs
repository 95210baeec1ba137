//! The few moving lights: spells in flight, sparks and blasts. They cast no shadows.

use bevy::{
    math::FloatOrd,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bytemuck::{Pod, Zeroable};

use super::Scenery;
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    let size = Extent3d { width: 2, height: MOST_LAMPS as u32, depth_or_array_layers: 1 };
    let unlit = Image::new_fill(
        size,
        TextureDimension::D2,
        &[0; 16],
        TextureFormat::Rgba32Float,
        default(),
    );
    let table = app.world_mut().resource_mut::<Assets<Image>>().add(unlit);
    app.insert_resource(Lamps { lit: Vec::new(), table })
        .add_systems(Update, upload.in_set(Step::Submit));
}

/// The height of `lamps` in `lighting.wgsl`.
const MOST_LAMPS: usize = 12;

/// This frame's lamps.
#[derive(Resource)]
pub struct Lamps {
    lit: Vec<Lamp>,
    /// A row for each. It is a picture because WebGL2 has no storage buffers.
    pub(super) table: Handle<Image>,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Lamp {
    place: Vec4,
    color: Vec4,
}

impl Lamps {
    /// Lights everything within `reach_m` of a place, for this frame.
    pub fn shine(&mut self, place: Vec3, reach_m: f32, color: Vec3) {
        self.lit.push(Lamp { place: place.extend(reach_m), color: color.extend(0.0) });
    }
}

/// Keeps the lamps nearest to any camera, or to the ground that it looks down on.
fn upload(
    mut lamps: ResMut<Lamps>,
    cameras: Query<&Transform, With<Camera3d>>,
    scenery: Res<Scenery>,
    mut images: ResMut<Assets<Image>>,
) {
    let centre = |camera: &Transform| match camera.translation.y {
        height_m if height_m > scenery.atmosphere.roof => {
            camera.translation - camera.forward() * (height_m / camera.forward().y)
        }
        _ => camera.translation,
    };
    let centres: Vec<Vec3> = cameras.iter().map(centre).collect();
    let distance = |lamp: &Lamp| {
        let each = centres.iter().map(|centre| centre.distance_squared(lamp.place.xyz()));
        FloatOrd(each.fold(f32::MAX, f32::min))
    };
    lamps.lit.sort_by_cached_key(distance);
    let nearest: [Lamp; MOST_LAMPS] =
        std::array::from_fn(|index| lamps.lit.get(index).copied().unwrap_or_default());
    lamps.lit.clear();
    if let Some(mut table) = images.get_mut(&lamps.table) {
        table.data = Some(bytemuck::cast_slice(&nearest).into());
    }
}
