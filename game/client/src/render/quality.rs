//! How much the picture may cost.

use bevy::{
    camera::Hdr,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::{renderer::RenderAdapterInfo, view::NoIndirectDrawing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, suit_adapter.run_if(not(resource_exists::<Quality>)));
}

/// A set of rendering choices.
#[derive(Resource, clap::ValueEnum, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Quality {
    /// At most 640x360 pixels of scene, with no bloom or anti-aliasing
    Low,
    /// Full resolution, bloom and 4x anti-aliasing
    High,
}

impl Quality {
    /// Makes an entity a camera for the scene. All are alike, so that they share their shaders.
    pub fn suit(self, camera: &mut EntityCommands) {
        // The lens maps tones, and the surfaces are lit without Bevy's lights.
        camera.insert((
            Camera3d::default(),
            Hdr,
            Tonemapping::None,
            DebandDither::Disabled,
            ClusterConfig::None,
        ));
        match self {
            Self::Low => camera.insert((Msaa::Off, NoIndirectDrawing)),
            Self::High => camera.insert(Msaa::Sample4),
        };
    }

    /// The scene's resolution as a share of the screen's. The interface is always drawn in full.
    pub fn render_scale(self, screen_pixels: u32) -> f32 {
        const LOW_PIXELS: f32 = 640.0 * 360.0;
        match self {
            Self::Low => (LOW_PIXELS / screen_pixels as f32).sqrt().min(1.0),
            Self::High => 1.0,
        }
    }
}

fn suit_adapter(mut commands: Commands, adapter: Option<Res<RenderAdapterInfo>>) {
    // Bevy does not export the type of `device_type`, so only its name can be compared.
    let has_gpu = adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu");
    commands.insert_resource(if has_gpu { Quality::High } else { Quality::Low });
}
