//! The interface node that shows a camera's picture, tone mapped and tinted.

use bevy::{
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};

use super::shaders;
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(UiMaterialPlugin::<LensMaterial>::default())
        .add_systems(Update, upload.in_set(Step::Submit));
}

/// How a picture is altered on its way to the screen. Lives beside a [`LensMaterial`] node.
#[derive(Component, ShaderType, Clone, Copy, PartialEq)]
pub struct Lens {
    /// A colour that creeps in from the edges, and how far.
    pub rim: Vec4,
    /// Points at the edge that a blow came from. Its length is the strength.
    pub blow: Vec2,
    pub saturation: f32,
    pub brightness: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { rim: Vec4::ZERO, blow: Vec2::ZERO, saturation: 1.0, brightness: 1.0 }
    }
}

/// Draws `picture` through a [`Lens`].
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct LensMaterial {
    #[uniform(0)]
    lens: Lens,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
}

impl UiMaterial for LensMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::LENS.into()
    }
}

fn upload(
    lenses: Query<(&Lens, &MaterialNode<LensMaterial>), Changed<Lens>>,
    mut materials: ResMut<Assets<LensMaterial>>,
) {
    for (lens, node) in &lenses {
        if let Some(mut material) = materials.get_mut(node) {
            material.lens = *lens;
        }
    }
}
