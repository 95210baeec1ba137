//! See-through things, listed afresh each frame and drawn as one mesh.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::{NoFrustumCulling, RenderLayers},
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
};

use rollback::limits::LOCAL_SEATS;

use super::{Atmosphere, Scenery, shaders};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<SpriteMaterial>::default())
        .init_resource::<Sprites>()
        .init_resource::<PrivateSprites>()
        .add_systems(Startup, spawn_canvases)
        .add_systems(Update, upload.in_set(Step::Submit));
}

/// What a quad looks like. `sprite.wgsl` draws each.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A soft round light.
    Glow,
    /// A solid square.
    Chip,
    /// A pixel flame. Flames with different seeds flicker apart.
    Flame { seed: f32 },
    /// A line of light whose start is `tail` times as bright as its end.
    Streak { tail: f32 },
    /// A soft disc.
    Shadow,
    /// A circle whose line is `thickness` of its radius.
    Ring { thickness: f32 },
    /// The slice of a circle that an attack is about to hit.
    Sector { half_arc_radians: f32, progress: f32 },
    /// The strip that an attack is about to hit, `aspect` times as long as it is wide.
    Lane { aspect: f32, progress: f32 },
    /// A framed gauge.
    Bar { fill: f32, aspect: f32 },
    /// A column of light that fades towards its end.
    Shaft,
    /// A turning whirl.
    Vortex,
}

impl Shape {
    fn code(self) -> [f32; 3] {
        match self {
            Self::Glow => [0.0, 0.0, 0.0],
            Self::Chip => [1.0, 0.0, 0.0],
            Self::Flame { seed } => [2.0, seed, 0.0],
            Self::Streak { tail } => [3.0, tail, 0.0],
            Self::Shadow => [4.0, 0.0, 0.0],
            Self::Ring { thickness } => [5.0, thickness, 0.0],
            Self::Sector { half_arc_radians, progress } => [6.0, half_arc_radians, progress],
            Self::Lane { aspect, progress } => [7.0, aspect, progress],
            Self::Bar { fill, aspect } => [8.0, fill, aspect],
            Self::Shaft => [9.0, 0.0, 0.0],
            Self::Vortex => [10.0, 0.0, 0.0],
        }
    }
}

/// A colour that adds light and hides nothing.
pub fn light(color: Vec3) -> Vec4 {
    color.extend(0.0)
}

/// A colour that covers `opacity` of what is behind it.
pub fn paint(color: Vec3, opacity: f32) -> Vec4 {
    color.extend(1.0) * opacity
}

/// This frame's sprites. Colours come from [`light`] or [`paint`].
#[derive(Resource, Default)]
pub struct Sprites {
    /// Drawn first, because nothing is ever under the floor.
    decals: Vec<Vertex>,
    airborne: Vec<Vertex>,
}

/// This frame's sprites that only one pane sees, for each pane.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PrivateSprites([Sprites; LOCAL_SEATS]);

/// The mesh for the sprites of one render layer.
#[derive(Component)]
struct Canvas {
    layer: usize,
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    anchor: Vec3,
    axis: Vec3,
    reach: Vec2,
    shape: Vec4,
    color: Vec4,
}

const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

impl Sprites {
    /// A quad that faces every camera.
    pub fn billboard(&mut self, shape: Shape, centre: Vec3, half_size: Vec2, color: Vec4) {
        let vertex = Vertex::new(shape, half_size.x, color);
        self.airborne.extend(CORNERS.map(|corner| Vertex {
            anchor: centre,
            reach: corner * half_size,
            ..vertex
        }));
    }

    /// A soft ball of light.
    pub fn glow(&mut self, centre: Vec3, radius_m: f32, color: Vec3) {
        self.billboard(Shape::Glow, centre, Vec2::splat(radius_m), light(color));
    }

    /// A quad that runs between two points and turns about that line to face every camera.
    pub fn beam(&mut self, shape: Shape, [from, to]: [Vec3; 2], half_width_m: f32, color: Vec4) {
        let vertex = Vertex {
            axis: (to - from).normalize_or(Vec3::Y),
            ..Vertex::new(shape, half_width_m, color)
        };
        self.airborne.extend(CORNERS.map(|corner| Vertex {
            anchor: if corner.y < 0.0 { from } else { to },
            reach: vec2(corner.x * half_width_m, 0.0),
            ..vertex
        }));
    }

    /// A quad that lies on the floor, with its top towards `forward`.
    pub fn decal(
        &mut self,
        shape: Shape,
        centre: Vec3,
        forward: Vec3,
        half_size: Vec2,
        color: Vec4,
    ) {
        const LIFT: Vec3 = vec3(0.0, 0.025, 0.0);
        let right = forward.cross(Vec3::Y);
        let vertex = Vertex::new(shape, 0.0, color);
        self.decals.extend(CORNERS.map(|corner| {
            let offset = corner * half_size;
            Vertex { anchor: centre + LIFT + right * offset.x + forward * offset.y, ..vertex }
        }));
    }

    /// A round [`decal`](Self::decal).
    pub fn disc(&mut self, shape: Shape, centre: Vec3, radius_m: f32, color: Vec4) {
        self.decal(shape, centre, Vec3::NEG_Z, Vec2::splat(radius_m), color);
    }

    /// Empties the list into a mesh.
    fn take_mesh(&mut self) -> Mesh {
        let vertices = &mut self.decals;
        vertices.append(&mut self.airborne);
        // The renderer cannot allocate an empty mesh.
        vertices.extend([Vertex::default(); 4]);
        let quads = vertices.len() as u32 / 4;
        let indices =
            (0..quads).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_POSITION,
                column(vertices, |vertex| vertex.anchor),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, column(vertices, |vertex| vertex.axis))
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, CORNERS.repeat(quads as usize))
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, column(vertices, |vertex| vertex.reach))
            .with_inserted_attribute(
                Mesh::ATTRIBUTE_TANGENT,
                column(vertices, |vertex| vertex.shape),
            )
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, column(vertices, |vertex| vertex.color))
            .with_inserted_indices(Indices::U32(indices.collect()));
        vertices.clear();
        mesh
    }
}

fn column<T>(vertices: &[Vertex], field: impl Fn(&Vertex) -> T) -> Vec<T> {
    vertices.iter().map(field).collect()
}

impl Vertex {
    /// Lights are drawn a little nearer than they are, to stay clear of what gives them off.
    fn new(shape: Shape, half_width_m: f32, color: Vec4) -> Self {
        let is_light = matches!(shape, Shape::Glow | Shape::Flame { .. } | Shape::Ring { .. });
        let slide_m = if is_light { half_width_m * 0.8 } else { 0.0 };
        Self { shape: Vec3::from(shape.code()).extend(slide_m), color, ..default() }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct SpriteMaterial {
    #[uniform(0)]
    atmosphere: Atmosphere,
}

impl Material for SpriteMaterial {
    fn vertex_shader() -> ShaderRef {
        shaders::SPRITE.into()
    }

    fn fragment_shader() -> ShaderRef {
        shaders::SPRITE.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.primitive.cull_mode = None;
        Ok(())
    }
}

fn spawn_canvases(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SpriteMaterial>>,
) {
    let material = materials.add(SpriteMaterial::default());
    for layer in 0..=LOCAL_SEATS {
        commands.spawn((
            (Canvas { layer }, RenderLayers::layer(layer), NoFrustumCulling),
            Mesh3d(meshes.add(Sprites::default().take_mesh())),
            MeshMaterial3d(material.clone()),
        ));
    }
}

fn upload(
    mut canvases: Query<(&Canvas, &Mesh3d, &MeshMaterial3d<SpriteMaterial>, &mut Visibility)>,
    scenery: Res<Scenery>,
    (mut shared, mut private): (ResMut<Sprites>, ResMut<PrivateSprites>),
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SpriteMaterial>>,
) -> Result {
    for (canvas, mesh, material, mut visibility) in &mut canvases {
        let sprites = canvas.layer.checked_sub(1).map_or(&mut *shared, |pane| &mut private[pane]);
        let is_blank = sprites.decals.is_empty() && sprites.airborne.is_empty();
        visibility.set_if_neq(if is_blank { Visibility::Hidden } else { Visibility::Inherited });
        if !is_blank {
            meshes.insert(mesh, sprites.take_mesh())?;
        }
        if scenery.is_changed() {
            materials.insert(material, SpriteMaterial { atmosphere: scenery.atmosphere })?;
        }
    }
    Ok(())
}
