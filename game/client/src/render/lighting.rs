//! The light, air and tiles that every shader of the scene is given.

use bevy::{
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor},
};

use super::{Atmosphere, Crowds, Lamps, Scenery, shaders, tiles::Tiles};
use crate::{Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    let is_changed = resource_changed::<Scenery>.or_else(resource_changed::<Preferences>);
    app.add_systems(Update, gather.run_if(is_changed).in_set(Step::Submit));
}

/// See `scene.wgsl` and `lighting.wgsl`.
#[derive(Resource, AsBindGroup, Clone)]
pub(super) struct Lighting {
    #[uniform(0)]
    atmosphere: Atmosphere,
    #[texture(1, dimension = "2d_array")]
    #[sampler(2)]
    tiles: Handle<Image>,
    #[texture(3, dimension = "3d")]
    #[sampler(4)]
    grid_light: Option<Handle<Image>>,
    #[texture(5, dimension = "3d")]
    grid_direction: Option<Handle<Image>>,
    #[texture(6, sample_type = "float", filterable = false)]
    lamps: Handle<Image>,
    pub variant: Variant,
}

/// What is compiled into the shaders. In software, code that a pixel skips still costs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variant {
    /// The floor can be seen from above.
    is_roofless: bool,
    has_fine_light: bool,
}

impl Variant {
    /// Whether crowds may be drawn as flat pictures.
    pub fn has_cutouts(self) -> bool {
        self.is_roofless && !self.has_fine_light
    }

    pub fn compile_into(self, pipeline: &mut RenderPipelineDescriptor) {
        let wanted = [("ROOFLESS", self.is_roofless), ("FINE", self.has_fine_light)];
        for (name, _) in wanted.into_iter().filter(|(_, is_on)| *is_on) {
            shaders::define(name, pipeline);
        }
    }
}

fn gather(
    mut commands: Commands,
    (scenery, preferences): (Res<Scenery>, Res<Preferences>),
    (tiles, lamps): (Res<Tiles>, Res<Lamps>),
    mut crowds: ResMut<Crowds>,
) {
    let Scenery { mut atmosphere, grid_light, grid_direction, .. } = scenery.clone();
    atmosphere.sight_m = atmosphere.sight_m(&preferences);
    atmosphere.fog.w *= f32::from(preferences.fog);
    let has_fine_light = preferences.fine_light;
    let variant = Variant { is_roofless: atmosphere.roof < f32::MAX, has_fine_light };
    crowds.takes_cutouts = variant.has_cutouts();
    commands.insert_resource(Lighting {
        atmosphere,
        tiles: if has_fine_light { &tiles.fine } else { &tiles.coarse }.clone(),
        grid_light,
        grid_direction,
        lamps: lamps.table.clone(),
        variant,
    });
}
