//! Everything that is worked out once for a floor, away from the main thread.

use bevy::{prelude::*, render::renderer::RenderDevice};
use gloam_art::{Grade, Theme, Weather};
use gloam_sim::{Level, Mode, TOWN_FLOOR};
use web_time::Instant;

use super::{
    cutaway,
    flares::{Flare, LAVA_COLOR},
    furnishing, ground,
    light_grid::LightGrid,
    masonry::Mason,
    pace::Pace,
    sliding::{self, Slide},
    stonework::Stonework,
    walls,
};
use crate::{
    library::Library,
    render::{Atmosphere, Layers},
    session::FloorId,
    space::linear,
};

/// At this density the far wall of a large room is still there, dimly.
const FOG_PER_M: f32 = 0.034;
/// The brightness of the ambient light's strongest channel. The theme gives only its hue.
const AMBIENT: f32 = 0.36;
/// The town and the battlefields are in dusk, and not in the dark.
const DUSK_AMBIENT: f32 = 0.75;
/// Where players are rivals, no setting lets one see less far than another.
const FAIR_SIGHT_M: f32 = 60.0;
/// Further than the stars are from any part of the town.
const SKY_SIGHT_M: f32 = 140.0;
/// Higher than any hero's eye gets in a Siege, and lower than any camera overhead.
const ROOF_M: f32 = 9.5;

/// A floor, ready to be handed to the renderer.
pub(super) struct Plan {
    pub stonework: Stonework,
    pub slides: Vec<Slide>,
    /// The light grid's colours and directions.
    pub grid: [Image; 2],
    pub atmosphere: Atmosphere,
    pub grade: Grade,
    pub flares: Vec<Flare>,
}

impl Plan {
    pub async fn draw_up(
        id @ FloorId { setup, key }: &FloorId,
        library: &Library,
        layers: &Layers,
        device: Option<&RenderDevice>,
    ) -> Self {
        let (started, mut pace) = (Instant::now(), Pace::start());
        let level = Level::generate(setup, *key);
        let weather = library.weather_of(id);
        let is_town = key.floor == TOWN_FLOOR && setup.options.mode == Mode::Descent;
        let theme = &weathered(library.recipes.scenery(&level, is_town), &weather);
        let built = theme.unroofed(&level);
        // Looks have their own random stream, the same for every player.
        let seed = key.seed ^ u64::from(key.floor) << 32 ^ u64::from(key.run) << 48;
        let mut mason = Mason::new(&built, theme, layers, seed);
        mason.is_cut_away = setup.options.mode == Mode::Siege;
        for span in &built.spans {
            mason.work_in(span);
            ground::lay(span, &mut mason);
            walls::raise(span, &mut mason);
            pace.rest().await;
        }
        if mason.is_cut_away {
            cutaway::build(&mut mason);
        }
        let flares = furnishing::furnish(library, theme, seed, &mut mason);
        pace.rest().await;
        let stonework = Stonework::join(mason.take_solids(), device);
        let slides =
            level.fixture_ids().filter_map(|id| sliding::build(id, &mut mason, device)).collect();

        pace.rest().await;
        let mut grid = LightGrid::new(&level);
        for flare in &flares {
            pace.rest().await;
            grid.shine(flare.place, flare.reach_m, flare.light());
        }
        grid.glow_from_lava(LAVA_COLOR * 4.5);
        let (grid_scale, grid_offset) = grid.mapping();
        let ambient = linear(theme.ambient);
        let is_dusk = is_town || setup.options.mode != Mode::Descent;
        let brightness = weather.brightness * if is_dusk { DUSK_AMBIENT } else { AMBIENT };
        let atmosphere = Atmosphere {
            fog: linear(theme.fog).extend(FOG_PER_M * theme.fog_density),
            ambient: (ambient / ambient.max_element().max(0.001) * brightness)
                .extend(theme.lamp_flicker),
            grid_scale: grid_scale.extend(0.0),
            grid_offset: grid_offset.extend(0.0),
            sight_m: match setup.options.mode {
                _ if theme.skyline.is_some() => SKY_SIGHT_M,
                Mode::Descent => 0.0,
                _ => FAIR_SIGHT_M,
            },
            roof: if setup.options.mode == Mode::Siege { ROOF_M } else { f32::MAX },
        };
        let grid = grid.into_images(&mut pace).await;
        info!(
            "prepared floor {} in {} ms: {} faces, {} lights",
            key.floor,
            started.elapsed().as_millis(),
            stonework.face_count(),
            flares.len()
        );
        Self { stonework, slides, grid, atmosphere, grade: theme.grade, flares }
    }
}

/// A theme in the light of a tier. Its fog stays dark, or distance would glow.
fn weathered(theme: &Theme, weather: &Weather) -> Theme {
    let mut theme = theme.clone();
    theme.fog = theme.fog.mix(weather.tint.shaded(0.25), weather.strength);
    theme.fog_density *= weather.fog_density;
    theme.ambient = theme.ambient.mix(weather.tint, weather.strength);
    theme.torch = theme.torch.mix(weather.lamps, weather.strength);
    theme
}
