//! Everything that is worked out once for a floor, away from the main thread.

use bevy::prelude::*;
use gloam_art::Recipes;
use gloam_sim::{Level, LevelKey};
use web_time::Instant;

use super::{
    culling::Chunk,
    dressing::{self, Flare},
    light_grid::LightGrid,
    masonry::Mason,
    stonework,
};
use crate::{
    render::{Atmosphere, Layers},
    space::linear,
};

/// At this density the far wall of a large room is still there, dimly.
const FOG_PER_M: f32 = 0.052;
/// The brightness of the ambient light's strongest channel. The theme gives only its hue.
const AMBIENT: f32 = 0.3;

/// A floor, ready to be handed to the renderer.
pub(super) struct Plan {
    pub chunks: Vec<(Chunk, Mesh)>,
    /// The light grid's colours and directions.
    pub grid: [Image; 2],
    pub atmosphere: Atmosphere,
    pub flares: Vec<Flare>,
}

impl Plan {
    pub fn draw_up(key: LevelKey, recipes: &Recipes, layers: &Layers) -> Self {
        let started = Instant::now();
        let level = Level::generate(key);
        let theme = recipes.theme(key.floor.into());
        // Looks have their own random stream, the same for every player.
        let seed = key.seed ^ u64::from(key.floor) << 32 ^ u64::from(key.run) << 48;
        let mut mason = Mason::new(theme, layers, seed);
        stonework::build(&level, &mut mason);
        let flares = dressing::dress(&level, recipes, theme, seed, &mut mason);

        let mut grid = LightGrid::new(&level);
        flares.iter().for_each(|flare| grid.shine(flare.place, flare.reach_m, flare.light()));
        let (grid_scale, grid_offset) = grid.mapping();
        let ambient = linear(theme.ambient);
        let atmosphere = Atmosphere {
            fog: linear(theme.fog).extend(FOG_PER_M),
            ambient: (ambient / ambient.max_element().max(0.001) * AMBIENT).extend(0.0),
            grid_scale: grid_scale.extend(0.0),
            grid_offset: grid_offset.extend(0.0),
        };
        let (chunks, grid) = (mason.into_meshes(), grid.into_images(&level));
        info!("prepared floor {} in {} ms", key.floor, started.elapsed().as_millis());
        Self { chunks, grid, atmosphere, flares }
    }
}
