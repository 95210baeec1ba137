//! The interface node that shows a camera's picture, with the post effects and a hero's tint.

use bevy::{
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType},
    shader::ShaderRef,
};
use gloam_art::Grade;
use gloam_settings::{Palette, Settings, ToneMapping};

use super::{Scenery, shaders};
use crate::{Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(UiMaterialPlugin::<LensMaterial>::default())
        .add_systems(Update, upload.in_set(Step::Submit));
}

/// How a picture is altered on its way to the screen. Lives beside a [`LensMaterial`] node.
#[derive(Component, ShaderType, Clone, Copy, PartialEq)]
pub struct Lens {
    /// A colour that creeps in from the edges, and how far.
    pub rim: Vec4,
    pub saturation: f32,
    pub brightness: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self { rim: Vec4::ZERO, saturation: 1.0, brightness: 1.0 }
    }
}

/// Draws `picture` through a [`Lens`].
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Filters)]
pub struct LensMaterial {
    #[uniform(0)]
    lens: Lens,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
    #[uniform(3)]
    film: Film,
    filters: Filters,
}

/// What the settings and the floor do to every pane. See `lens.wgsl`.
#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
struct Film {
    palette: Mat3,
    shadows: Vec4,
    highlights: Vec4,
    exposure: f32,
    vignette: f32,
    sharpening: f32,
    aberration: f32,
    grain: f32,
}

/// Which of [`FILTERS`] are compiled in.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Filters([bool; FILTERS.len()]);

type IsWanted = fn(&Settings) -> bool;

const FILTERS: [(&str, IsWanted); 7] = [
    ("SHARPENING", |it| it.sharpening.0 > 0),
    ("ABERRATION", |it| it.chromatic_aberration.0 > 0),
    ("SOFT", |it| it.tone_mapping == ToneMapping::Soft),
    ("FILMIC", |it| it.tone_mapping == ToneMapping::Filmic),
    ("GRADING", |it| it.colour_grading),
    ("GRAIN", |it| it.film_grain.0 > 0),
    ("PALETTE", |it| it.palette != Palette::Normal),
];

impl From<&LensMaterial> for Filters {
    fn from(material: &LensMaterial) -> Self {
        material.filters
    }
}

impl UiMaterial for LensMaterial {
    fn fragment_shader() -> ShaderRef {
        shaders::LENS.into()
    }

    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Self>) {
        let wanted = FILTERS.iter().zip(key.bind_group_data.0).filter(|(_, is_on)| *is_on);
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(wanted.map(|((name, _), _)| (*name).into()));
        }
    }
}

impl Film {
    fn new(settings: &Settings, grade: &Grade) -> Self {
        let [shadows, highlights] = grade.gains().map(Vec3::from);
        Self {
            palette: Mat3::from_cols_array_2d(&settings.palette.matrix()).transpose(),
            shadows: shadows.extend(grade.saturation),
            highlights: highlights.extend(grade.contrast),
            exposure: settings.brightness.share(),
            vignette: if settings.vignette { 0.45 } else { 0.0 },
            sharpening: settings.sharpening.share(),
            aberration: settings.chromatic_aberration.share(),
            grain: settings.film_grain.share(),
        }
    }
}

fn upload(
    lenses: Query<(Ref<Lens>, &MaterialNode<LensMaterial>)>,
    (preferences, scenery): (Res<Preferences>, Res<Scenery>),
    mut materials: ResMut<Assets<LensMaterial>>,
) {
    let is_restocked = preferences.is_changed() || scenery.is_changed();
    for (lens, node) in lenses.iter().filter(|(lens, _)| is_restocked || lens.is_changed()) {
        if let Some(mut material) = materials.get_mut(node) {
            (material.lens, material.film) = (*lens, Film::new(&preferences, &scenery.grade));
            material.filters = Filters(FILTERS.map(|(_, is_wanted)| is_wanted(&preferences)));
        }
    }
}
