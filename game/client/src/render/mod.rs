//! How things are drawn: a few small shaders and the data that they share.
//!
//! Nothing here knows the game. Solid things are listed in [`Puppets`], or in [`Crowds`] if there
//! are thousands, or in [`FloorFaces`] if they never move. See-through things are listed in
//! [`Sprites`]. Each camera's picture reaches the screen through a [`Lens`].

mod audience;
mod crowds;
mod cutouts;
mod faces;
mod figure;
mod finish;
mod instancing;
mod lamps;
mod lens;
mod lighting;
mod optics;
mod puppets;
mod rehearsal;
mod shaders;
mod skeleton;
mod solid;
mod sprites;
mod tiles;

use bevy::{prelude::*, render::render_resource::ShaderType};
use gloam_settings::Settings;

pub use self::{
    audience::{Audience, Shot},
    crowds::{Crowds, FigureId, Member},
    faces::FloorFaces,
    figure::baked_frame,
    finish::{Finish, Tag},
    instancing::{Load, Manifest},
    lamps::Lamps,
    lens::{Lens, LensMaterial},
    optics::{SceneCamera, render_scale},
    puppets::{Puppet, Puppets},
    skeleton::{place_parts, solids_of},
    solid::{Face, Solid, Tile, triangles_of, vertex_buffer},
    sprites::{PrivateSprites, Shape, Sprites, light, paint},
    tiles::Layers,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scenery>().add_plugins((
        shaders::plugin,
        optics::plugin,
        tiles::plugin,
        lamps::plugin,
        lighting::plugin,
        sprites::plugin,
        puppets::plugin,
        crowds::plugin,
        faces::plugin,
        instancing::plugin,
        lens::plugin,
        rehearsal::plugin,
    ));
}

/// The light and air of the floor that is being drawn.
#[derive(Resource, Clone, Default)]
pub struct Scenery {
    pub atmosphere: Atmosphere,
    pub grade: gloam_art::Grade,
    /// The light grid's colours, with the share of light left by nearby corners in alpha.
    pub grid_light: Option<Handle<Image>>,
    /// Where the light in each texel of the grid mostly comes from.
    pub grid_direction: Option<Handle<Image>>,
}

/// See `scene.wgsl`.
#[derive(ShaderType, Clone, Copy)]
pub struct Atmosphere {
    pub fog: Vec4,
    pub ambient: Vec4,
    pub grid_scale: Vec4,
    pub grid_offset: Vec4,
    pub roof: f32,
    /// The least that anybody sees, until the settings have had their say.
    pub sight_m: f32,
}

impl Default for Atmosphere {
    fn default() -> Self {
        let [fog, ambient, grid_scale, grid_offset] = [Vec4::ZERO; 4];
        Self { fog, ambient, grid_scale, grid_offset, roof: f32::MAX, sight_m: 0.0 }
    }
}

impl Atmosphere {
    /// How far the floor is drawn.
    pub fn sight_m(&self, settings: &Settings) -> f32 {
        self.sight_m.max(settings.draw_distance.into())
    }
}
