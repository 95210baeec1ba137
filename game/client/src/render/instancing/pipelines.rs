//! The pipelines for crowds and sprites, and what is bound for both.

use bevy::{
    core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT,
    ecs::system::StaticSystemParam,
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        Render, RenderStartup, RenderSystems,
        globals::{GlobalsBuffer, GlobalsUniform},
        render_resource::{
            binding_types::{texture_2d, uniform_buffer},
            *,
        },
        renderer::RenderDevice,
        view::{ExtractedView, ViewUniform, ViewUniforms},
    },
    shader::ShaderDefVal,
};

use super::upload::Uploaded;
use crate::render::{
    shaders,
    surface::{SurfaceMaterial, Variant},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RenderStartup, lay_out)
        .add_systems(Render, (compile, bind).in_set(RenderSystems::PrepareBindGroups));
}

/// Where `bevy_pbr::mesh_view_bindings` has `view` and `globals`. The shaders use no others.
const VIEW_BINDINGS: [u32; 2] = [0, 11];

/// The bind groups, in order. Sprites have no joints.
#[derive(Resource)]
pub(super) struct Layouts {
    view: BindGroupLayoutDescriptor,
    material: BindGroupLayoutDescriptor,
    pub joints: BindGroupLayoutDescriptor,
}

/// The first two bind groups, for this frame.
#[derive(Resource)]
pub(super) struct Bound {
    pub view: BindGroup,
    pub material: BindGroup,
}

/// Every pane's camera is alike, so they share these.
#[derive(Resource)]
pub(super) struct Pipelines {
    made_for: (Msaa, Variant),
    pub crowd: CachedRenderPipelineId,
    pub sprite: CachedRenderPipelineId,
}

fn lay_out(mut commands: Commands, device: Res<RenderDevice>) {
    let view = BindGroupLayoutEntries::with_indices(
        ShaderStages::VERTEX_FRAGMENT,
        (
            (VIEW_BINDINGS[0], uniform_buffer::<ViewUniform>(true)),
            (VIEW_BINDINGS[1], uniform_buffer::<GlobalsUniform>(false)),
        ),
    );
    let joints = texture_2d(TextureSampleType::Float { filterable: false });
    let joints = BindGroupLayoutEntries::single(ShaderStages::VERTEX, joints);
    commands.insert_resource(Layouts {
        view: BindGroupLayoutDescriptor::new("instanced view", &view),
        material: SurfaceMaterial::bind_group_layout_descriptor(&device),
        joints: BindGroupLayoutDescriptor::new("joints", &joints),
    });
}

fn compile(
    mut commands: Commands,
    views: Query<(&ExtractedView, &Msaa)>,
    (layouts, uploaded): (Res<Layouts>, Res<Uploaded>),
    (cache, compiled): (Res<PipelineCache>, Option<Res<Pipelines>>),
) {
    let first = views.iter_many(uploaded.calls.keys()).next();
    let Some(((view, &msaa), material)) = first.zip(uploaded.material.as_ref()) else { return };
    let made_for = (msaa, material.variant);
    if compiled.is_none_or(|compiled| compiled.made_for != made_for) {
        let [crowd, sprite] = [crowd(&layouts), sprite(&layouts)].map(|mut pipeline| {
            pipeline.multisample.count = msaa.samples();
            material.variant.compile_into(&mut pipeline);
            let targets = pipeline.fragment.iter_mut().flat_map(|it| &mut it.targets);
            targets.flatten().for_each(|target| target.format = view.target_format);
            cache.queue_render_pipeline(pipeline)
        });
        commands.insert_resource(Pipelines { made_for, crowd, sprite });
    }
}

fn crowd(layouts: &Layouts) -> RenderPipelineDescriptor {
    use VertexFormat::*;
    let vertex = [Float32x3, Float32x3, Float32x2, Float32x2, Float32x3, Uint32];
    let member = instances([Float32x3, Float32x4, Uint32]).offset_locations_by(vertex.len() as u32);
    let mut pipeline = describe(shaders::CROWD, None, layouts);
    pipeline.layout.push(layouts.joints.clone());
    pipeline.vertex.buffers =
        vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertex), member];
    pipeline.primitive.cull_mode = Some(Face::Back);
    pipeline
}

fn sprite(layouts: &Layouts) -> RenderPipelineDescriptor {
    use VertexFormat::*;
    let blend = BlendState::PREMULTIPLIED_ALPHA_BLENDING;
    let mut pipeline = describe(shaders::SPRITE, Some(blend), layouts);
    pipeline.vertex.buffers =
        vec![instances([Float32x3, Float32x3, Float32x2, Float32x4, Float32x4])];
    pipeline.primitive.topology = PrimitiveTopology::TriangleStrip;
    pipeline
}

fn instances(formats: impl IntoIterator<Item = VertexFormat>) -> VertexBufferLayout {
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)
}

/// What blends hides nothing behind it.
fn describe(
    shader: Handle<Shader>,
    blend: Option<BlendState>,
    layouts: &Layouts,
) -> RenderPipelineDescriptor {
    let shader_defs = vec![ShaderDefVal::UInt("MATERIAL_BIND_GROUP".into(), 1)];
    let target = ColorTargetState { blend, ..TextureFormat::Rgba16Float.into() };
    RenderPipelineDescriptor {
        label: Some("instanced".into()),
        layout: vec![layouts.view.clone(), layouts.material.clone()],
        vertex: VertexState {
            shader: shader.clone(),
            shader_defs: shader_defs.clone(),
            ..default()
        },
        fragment: Some(FragmentState {
            shader,
            shader_defs,
            targets: vec![Some(target)],
            ..default()
        }),
        depth_stencil: Some(DepthStencilState {
            format: CORE_3D_DEPTH_FORMAT,
            depth_write_enabled: Some(blend.is_none()),
            depth_compare: Some(CompareFunction::GreaterEqual),
            stencil: default(),
            bias: default(),
        }),
        ..default()
    }
}

/// Nothing is bound while a floor's pictures are still on their way to the graphics card.
fn bind(
    mut commands: Commands,
    (layouts, uploaded): (Res<Layouts>, Res<Uploaded>),
    (views, globals): (Res<ViewUniforms>, Res<GlobalsBuffer>),
    (device, cache): (Res<RenderDevice>, Res<PipelineCache>),
    mut assets: StaticSystemParam<<SurfaceMaterial as AsBindGroup>::Param>,
) {
    let mut bound = || {
        let entries = BindGroupEntries::with_indices((
            (VIEW_BINDINGS[0], views.uniforms.binding()?),
            (VIEW_BINDINGS[1], globals.buffer.binding()?),
        ));
        let layout = cache.get_bind_group_layout(&layouts.view);
        let material = uploaded.material.as_ref()?;
        let material = material.as_bind_group(&layouts.material, &device, &cache, &mut assets);
        Some(Bound {
            view: device.create_bind_group("instanced view", &layout, &entries),
            material: material.ok()?.bind_group,
        })
    };
    match bound() {
        Some(bound) => commands.insert_resource(bound),
        None => commands.remove_resource::<Bound>(),
    }
}
