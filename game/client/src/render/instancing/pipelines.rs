//! The pipelines for the floor, puppets, crowds, cutouts and sprites, and what is bound for them all.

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
};

use super::upload::Uploaded;
use crate::render::{
    lighting::{Lighting, Variant},
    shaders,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(RenderStartup, lay_out)
        .add_systems(Render, (compile, bind).in_set(RenderSystems::PrepareBindGroups));
}

/// The bind groups, in order. The last holds the joints of a model, or the sheet of cutouts.
#[derive(Resource)]
pub(super) struct Layouts {
    view: BindGroupLayoutDescriptor,
    lighting: BindGroupLayoutDescriptor,
    pub table: BindGroupLayoutDescriptor,
}

/// The first two bind groups, for this frame.
#[derive(Resource)]
pub(super) struct Bound {
    pub view: BindGroup,
    pub lighting: BindGroup,
}

/// Every camera is alike, so they share these.
#[derive(Resource)]
pub(super) struct Pipelines {
    made_for: (Msaa, Variant),
    /// For dry faces, and for liquid ones.
    pub floor: [CachedRenderPipelineId; 2],
    /// For those that are always whole, and for those that dissolve.
    pub puppet: [CachedRenderPipelineId; 2],
    pub crowd: CachedRenderPipelineId,
    pub cutout: Option<CachedRenderPipelineId>,
    /// For plain sprites, and for patterned ones.
    pub sprite: [CachedRenderPipelineId; 2],
}

fn lay_out(mut commands: Commands, device: Res<RenderDevice>) {
    let view = (uniform_buffer::<ViewUniform>(true), uniform_buffer::<GlobalsUniform>(false));
    let view = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, view);
    let table = texture_2d(TextureSampleType::Float { filterable: false });
    let table = BindGroupLayoutEntries::single(ShaderStages::VERTEX_FRAGMENT, table);
    commands.insert_resource(Layouts {
        view: BindGroupLayoutDescriptor::new("scene view", &view),
        lighting: Lighting::bind_group_layout_descriptor(&device),
        table: BindGroupLayoutDescriptor::new("table", &table),
    });
}

fn compile(
    mut commands: Commands,
    views: Query<(&ExtractedView, &Msaa)>,
    (layouts, uploaded): (Res<Layouts>, Res<Uploaded>),
    (cache, compiled): (Res<PipelineCache>, Option<Res<Pipelines>>),
) {
    let first = views.iter_many(uploaded.calls.keys()).next();
    let Some(((view, &msaa), lighting)) = first.zip(uploaded.lighting.as_ref()) else { return };
    let made_for = (msaa, lighting.variant);
    if compiled.is_none_or(|compiled| compiled.made_for != made_for) {
        let queue = |mut pipeline: RenderPipelineDescriptor, switch: Option<&str>| {
            pipeline.multisample.count = msaa.samples();
            lighting.variant.compile_into(&mut pipeline);
            switch.into_iter().for_each(|name| shaders::define(name, &mut pipeline));
            let targets = pipeline.fragment.iter_mut().flat_map(|it| &mut it.targets);
            targets.flatten().for_each(|target| target.format = view.target_format);
            cache.queue_render_pipeline(pipeline)
        };
        commands.insert_resource(Pipelines {
            made_for,
            floor: [None, Some("FLOWING")].map(|switch| queue(floor(&layouts), switch)),
            puppet: [None, Some("DISSOLVING")].map(|switch| queue(puppet(&layouts), switch)),
            crowd: queue(crowd(&layouts), None),
            cutout: lighting.variant.has_cutouts().then(|| queue(cutout(&layouts), None)),
            sprite: [None, Some("PATTERNED")].map(|switch| queue(sprite(&layouts), switch)),
        });
    }
}

fn floor(layouts: &Layouts) -> RenderPipelineDescriptor {
    let mut pipeline = describe(shaders::STONEWORK, None, layouts);
    pipeline.vertex.buffers = vec![corners_with([])];
    pipeline
}

fn puppet(layouts: &Layouts) -> RenderPipelineDescriptor {
    jointed(shaders::PUPPET, instances([VertexFormat::Uint32; 2]), layouts)
}

fn crowd(layouts: &Layouts) -> RenderPipelineDescriptor {
    use VertexFormat::*;
    jointed(shaders::CROWD, instances([Float32x3, Float32x4, Uint32]), layouts)
}

/// For copies of a model, whose corners each name a part.
fn jointed(
    shader: Handle<Shader>,
    copy: VertexBufferLayout,
    layouts: &Layouts,
) -> RenderPipelineDescriptor {
    let vertex = corners_with([VertexFormat::Uint32]);
    let copy = copy.offset_locations_by(vertex.attributes.len() as u32);
    let mut pipeline = describe(shader, None, layouts);
    pipeline.layout.push(layouts.table.clone());
    pipeline.vertex.buffers = vec![vertex, copy];
    pipeline
}

fn cutout(layouts: &Layouts) -> RenderPipelineDescriptor {
    use VertexFormat::*;
    let mut pipeline = describe(shaders::CUTOUT, None, layouts);
    pipeline.layout.push(layouts.table.clone());
    pipeline.vertex.buffers = vec![instances([Float32x4, Uint16x4, Sint16x2, Uint32])];
    pipeline.primitive = PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() };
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

/// The fields of a `Corner`, and then any others.
fn corners_with(others: impl IntoIterator<Item = VertexFormat>) -> VertexBufferLayout {
    use VertexFormat::*;
    let formats = [Float32x3, Float32x3, Float32x2, Float32x2, Float32x3].into_iter().chain(others);
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, formats)
}

fn instances(formats: impl IntoIterator<Item = VertexFormat>) -> VertexBufferLayout {
    VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)
}

/// What blends hides nothing behind it, and is seen from both sides.
fn describe(
    shader: Handle<Shader>,
    blend: Option<BlendState>,
    layouts: &Layouts,
) -> RenderPipelineDescriptor {
    let target = ColorTargetState { blend, ..TextureFormat::Rgba16Float.into() };
    RenderPipelineDescriptor {
        label: Some("scene".into()),
        layout: vec![layouts.view.clone(), layouts.lighting.clone()],
        vertex: VertexState { shader: shader.clone(), ..default() },
        fragment: Some(FragmentState { shader, targets: vec![Some(target)], ..default() }),
        primitive: PrimitiveState { cull_mode: blend.is_none().then_some(Face::Back), ..default() },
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
    mut assets: StaticSystemParam<<Lighting as AsBindGroup>::Param>,
) {
    let mut bound = || {
        let entries =
            BindGroupEntries::sequential((views.uniforms.binding()?, globals.buffer.binding()?));
        let layout = cache.get_bind_group_layout(&layouts.view);
        let lighting = uploaded.lighting.as_ref()?;
        let lighting = lighting.as_bind_group(&layouts.lighting, &device, &cache, &mut assets);
        Some(Bound {
            view: device.create_bind_group("scene view", &layout, &entries),
            lighting: lighting.ok()?.bind_group,
        })
    };
    match bound() {
        Some(bound) => commands.insert_resource(bound),
        None => commands.remove_resource::<Bound>(),
    }
}
