//! The shaders, embedded so that the program runs from any folder.

use bevy::{asset::uuid_handle, prelude::*, render::render_resource::RenderPipelineDescriptor};

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, name, source) in [
        (SCENE, "scene.wgsl", include_str!("../../../../assets/shaders/scene.wgsl")),
        (LIGHTING, "lighting.wgsl", include_str!("../../../../assets/shaders/lighting.wgsl")),
        (JOINTS, "joints.wgsl", include_str!("../../../../assets/shaders/joints.wgsl")),
        (CROWD, "crowd.wgsl", include_str!("../../../../assets/shaders/crowd.wgsl")),
        (CUTOUT, "cutout.wgsl", include_str!("../../../../assets/shaders/cutout.wgsl")),
        (PUPPET, "puppet.wgsl", include_str!("../../../../assets/shaders/puppet.wgsl")),
        (STONEWORK, "stonework.wgsl", include_str!("../../../../assets/shaders/stonework.wgsl")),
        (SPRITE, "sprite.wgsl", include_str!("../../../../assets/shaders/sprite.wgsl")),
        (LENS, "lens.wgsl", include_str!("../../../../assets/shaders/lens.wgsl")),
    ] {
        shaders
            .insert(&handle, Shader::from_wgsl(source, name))
            .expect("a UUID handle is always valid");
    }
}

/// Turns on what both of a pipeline's shaders have under `#ifdef`.
pub(super) fn define(name: &str, pipeline: &mut RenderPipelineDescriptor) {
    pipeline.vertex.shader_defs.push(name.into());
    pipeline.fragment.iter_mut().for_each(|stage| stage.shader_defs.push(name.into()));
}

const SCENE: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a01");
pub(super) const PUPPET: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a02");
pub(super) const SPRITE: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a03");
pub(super) const LENS: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a04");
const LIGHTING: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a05");
pub(super) const CROWD: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a06");
pub(super) const STONEWORK: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a07");
const JOINTS: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a08");
pub(super) const CUTOUT: Handle<Shader> = uuid_handle!("0b9f6f0e-52c4-4d0b-8f0c-6a1d7e3c9a09");
