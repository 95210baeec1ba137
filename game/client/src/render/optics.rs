//! Sets up the scene's cameras as the settings say.

use bevy::{
    anti_alias::fxaa::Fxaa,
    camera::{CameraOutputMode, Hdr},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    post_process::bloom::{Bloom, BloomPrefilter},
    prelude::*,
    render::view::NoIndirectDrawing,
};
use gloam_settings::{AntiAliasing, Settings};

use super::Shot;
use crate::{Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, suit.in_set(Step::Submit));
}

/// A camera for the scene. All are alike, so that they share their shaders. The lens maps tones.
#[derive(Component, Default)]
#[require(Camera3d, Hdr, NoIndirectDrawing)]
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
    mut cameras: Query<(Entity, Ref<SceneCamera>, &Shot, &mut Camera)>,
    preferences: Res<Preferences>,
) {
    for (entity, marker, shot, mut camera) in &mut cameras {
        if !marker.is_added() && !preferences.is_changed() {
            continue;
        }
        let is_pane = shot.pane().is_some();
        let has_msaa = preferences.anti_aliasing == AntiAliasing::Msaa;
        let has_fxaa = is_pane && preferences.anti_aliasing == AntiAliasing::Fxaa;
        let has_bloom = is_pane && preferences.bloom;
        // With none of these, the pass draws straight into the camera's picture.
        camera.output_mode =
            if has_msaa || has_fxaa || has_bloom { default() } else { CameraOutputMode::Skip };
        let mut entity = commands.entity(entity);
        entity.insert(if has_msaa { Msaa::Sample4 } else { Msaa::Off });
        entity.insert(Fxaa { enabled: has_fxaa, ..default() });
        match has_bloom {
            true => entity.insert(bloom()),
            false => entity.remove::<Bloom>(),
        };
    }
}

fn bloom() -> Bloom {
    let prefilter = BloomPrefilter { threshold: 1.0, threshold_softness: 0.4 };
    Bloom { intensity: 0.16, prefilter, max_mip_dimension: 256, ..Bloom::OLD_SCHOOL }
}
