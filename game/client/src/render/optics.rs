//! Sets up the scene's cameras as the settings say.

use bevy::{
    anti_alias::fxaa::Fxaa,
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    post_process::bloom::{Bloom, BloomPrefilter},
    prelude::*,
    render::view::NoIndirectDrawing,
};
use gloam_settings::{AntiAliasing, Settings};

use super::PaneCamera;
use crate::{Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, suit.in_set(Step::Submit));
}

/// A camera for the scene. All are alike, so that they share their shaders: the lens maps tones,
/// and surfaces are lit without Bevy's lights.
#[derive(Component, Default)]
#[require(Camera3d, Hdr, NoIndirectDrawing, ClusterConfig::None)]
#[require(Tonemapping::None, DebandDither::Disabled)]
pub struct SceneCamera;

/// The scene's resolution as a share of that of a screen. The interface is always drawn in full.
pub fn render_scale(settings: &Settings, screen_pixels: u32) -> f32 {
    let most_pixels = |lines: u16| f32::from(lines).powi(2) * 16.0 / 9.0;
    let share = settings.scene_resolution.map(|lines| most_pixels(lines) / screen_pixels as f32);
    share.map_or(1.0, f32::sqrt).min(1.0 / f32::from(settings.pixelation))
}

fn suit(
    mut commands: Commands,
    cameras: Query<(Entity, Ref<SceneCamera>, Has<PaneCamera>)>,
    preferences: Res<Preferences>,
) {
    let Settings { anti_aliasing, bloom: has_bloom, .. } = preferences.0;
    for (entity, _, is_pane) in
        cameras.iter().filter(|(_, camera, _)| camera.is_added() || preferences.is_changed())
    {
        let mut camera = commands.entity(entity);
        camera.insert(if anti_aliasing == AntiAliasing::Msaa { Msaa::Sample4 } else { Msaa::Off });
        camera
            .insert(Fxaa { enabled: is_pane && anti_aliasing == AntiAliasing::Fxaa, ..default() });
        match is_pane && has_bloom {
            true => camera.insert(bloom()),
            false => camera.remove::<Bloom>(),
        };
    }
}

fn bloom() -> Bloom {
    let prefilter = BloomPrefilter { threshold: 1.0, threshold_softness: 0.4 };
    Bloom { intensity: 0.16, prefilter, max_mip_dimension: 256, ..Bloom::OLD_SCHOOL }
}
