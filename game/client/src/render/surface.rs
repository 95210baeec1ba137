//! The material of every solid thing, so that they all batch together.

use bevy::{
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use super::{Atmosphere, Lamps, Scenery, shaders, tiles::Tiles};
use crate::{Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SurfaceMaterial>::default());
    let materials = app.world().resource::<Assets<SurfaceMaterial>>();
    let [opaque, dissolving] = [(); 2].map(|()| materials.reserve_handle());
    let surfaces = Surfaces { opaque, dissolving };
    app.insert_resource(surfaces).add_systems(
        Update,
        upload
            .run_if(resource_changed::<Scenery>.or_else(resource_changed::<Preferences>))
            .in_set(Step::Submit),
    );
}

/// The material for meshes made by [`Solid`](super::Solid).
#[derive(Resource)]
pub struct Surfaces {
    pub(super) opaque: Handle<SurfaceMaterial>,
    /// Kept apart because a shader that can skip pixels is slower for all of them.
    dissolving: Handle<SurfaceMaterial>,
}

impl Surfaces {
    /// What an entity needs to draw a mesh.
    pub fn draw(&self, mesh: Handle<Mesh>, finish: Finish) -> impl Bundle {
        let material = match finish {
            Finish::Passable | Finish::Hero => &self.dissolving,
            _ => &self.opaque,
        };
        (Mesh3d(mesh), MeshMaterial3d(material.clone()), finish.tag(0.0, Vec4::ZERO))
    }
}

/// How one mesh is lit.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// By the floor's own light.
    Scenery,
    /// With enough added to stand out in the dark.
    Actor,
    /// As at the camera, and in front of everything.
    Held,
    /// As an actor, but a hero can walk through it, so it dissolves close to the camera.
    Passable,
    /// By a lamp of its own, with no fog, to be shown on a screen.
    Portrait,
    /// As what is passable, and from above in front of whatever stands near.
    Hero,
}

impl Finish {
    /// Tells the shader this finish, how white a hit has turned the mesh, and a colour that has
    /// seeped into it with how far. All run from 0 to 1.
    pub fn tag(self, flash: f32, tint: Vec4) -> MeshTag {
        let shares = (tint.saturate() * 31.0).round().as_uvec4();
        let tint = shares.x | shares.y << 5 | shares.z << 10 | shares.w << 15;
        MeshTag(tint << 12 | (self as u32) << 8 | u32::from((flash * 255.0) as u8))
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Variant)]
pub(super) struct SurfaceMaterial {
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
    alpha_mode: AlphaMode,
    pub variant: Variant,
}

/// What is compiled into the shaders. In software, code that a pixel skips still costs it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    /// The floor can be seen from above.
    is_roofless: bool,
    has_fine_light: bool,
}

impl From<&SurfaceMaterial> for Variant {
    fn from(material: &SurfaceMaterial) -> Self {
        material.variant
    }
}

impl Variant {
    pub fn compile_into(self, pipeline: &mut RenderPipelineDescriptor) {
        let wanted = [("ROOFLESS", self.is_roofless), ("FINE", self.has_fine_light)];
        for (name, _) in wanted.into_iter().filter(|(_, is_on)| *is_on) {
            shaders::define(name, pipeline);
        }
    }
}

impl Material for SurfaceMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::SURFACE.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::SURFACE.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    fn specialize(
        _: &MaterialPipeline,
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        key.bind_group_data.compile_into(pipeline);
        Ok(())
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

fn upload(
    surfaces: Res<Surfaces>,
    (scenery, preferences): (Res<Scenery>, Res<Preferences>),
    tiles: Res<Tiles>,
    lamps: Res<Lamps>,
    mut materials: ResMut<Assets<SurfaceMaterial>>,
) -> Result {
    let Scenery { mut atmosphere, grid_light, grid_direction, .. } = scenery.clone();
    atmosphere.sight_m = atmosphere.sight_m(&preferences);
    atmosphere.fog.w *= f32::from(preferences.fog);
    let tiles = if preferences.fine_light { &tiles.fine } else { &tiles.coarse };
    let (tiles, lamps) = (tiles.clone(), lamps.table.clone());
    let opaque = SurfaceMaterial {
        atmosphere,
        tiles,
        grid_light,
        grid_direction,
        lamps,
        alpha_mode: AlphaMode::Opaque,
        variant: Variant {
            is_roofless: atmosphere.roof < f32::MAX,
            has_fine_light: preferences.fine_light,
        },
    };
    materials.insert(
        &surfaces.dissolving,
        SurfaceMaterial { alpha_mode: AlphaMode::Mask(0.5), ..opaque.clone() },
    )?;
    Ok(materials.insert(&surfaces.opaque, opaque)?)
}
