//! Hands the manifest, and each newly baked figure, to the graphics card.

use bevy::{
    ecs::entity::EntityHashMap,
    prelude::*,
    render::{
        MainWorld,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::RenderEntity,
    },
};
use bytemuck::cast_slice;
use web_time::Instant;

use super::{Calls, Manifest, PaneCamera, pipelines::Layouts};
use crate::render::{
    Crowds, FloorFaces, Surfaces,
    figure::{FRAMES, Figure},
    surface::SurfaceMaterial,
    triangles_of,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploaded>().add_systems(ExtractSchedule, upload);
}

/// What the pass draws from.
#[derive(Resource, Default)]
pub(super) struct Uploaded {
    /// The floor's faces, and the indices of those that are drawn.
    pub floor: Option<Buffer>,
    pub faces: Option<Buffer>,
    pub members: Option<Buffer>,
    pub quads: Option<Buffer>,
    pub figures: Vec<FigureBuffers>,
    /// For each pane's camera.
    pub calls: EntityHashMap<Calls>,
    /// Instances are lit as every other solid thing is.
    pub material: Option<SurfaceMaterial>,
}

pub(super) struct FigureBuffers {
    pub vertices: Buffer,
    pub indices: Buffer,
    pub joints: BindGroup,
}

fn upload(
    mut game: ResMut<MainWorld>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    (layouts, cache): (Res<Layouts>, Res<PipelineCache>),
    mut uploaded: ResMut<Uploaded>,
) {
    let fresh = &game.resource::<Crowds>().0[uploaded.figures.len()..];
    let send = |figure| FigureBuffers::new(figure, (&device, &queue), &layouts, &cache);
    uploaded.figures.extend(fresh.iter().map(|crowd| send(&crowd.figure)));
    let materials = game.resource::<Assets<SurfaceMaterial>>();
    uploaded.material = materials.get(&game.resource::<Surfaces>().opaque).cloned();

    let started = Instant::now();
    let mut cameras = game.query::<(RenderEntity, &PaneCamera)>();
    let manifest = game.resource::<Manifest>();
    let calls = |(camera, pane): (_, &PaneCamera)| (camera, manifest.calls[pane.0].clone());
    uploaded.calls = cameras.iter(&game).map(calls).collect();
    uploaded.floor.clone_from(&game.resource::<FloorFaces>().all);
    let card = (&*device, &*queue);
    fill(&mut uploaded.faces, cast_slice(&manifest.faces), BufferUsages::INDEX, card);
    fill(&mut uploaded.members, cast_slice(&manifest.members), BufferUsages::VERTEX, card);
    fill(&mut uploaded.quads, cast_slice(&manifest.quads), BufferUsages::VERTEX, card);
    game.resource_mut::<Manifest>().upload_time = started.elapsed();
}

/// A buffer doubles when it is too small, and never shrinks.
fn fill(
    buffer: &mut Option<Buffer>,
    bytes: &[u8],
    usage: BufferUsages,
    (device, queue): (&RenderDevice, &RenderQueue),
) {
    buffer.take_if(|buffer| buffer.size() < bytes.len() as u64);
    let buffer = buffer.get_or_insert_with(|| {
        device.create_buffer(&BufferDescriptor {
            label: Some("instances"),
            size: (bytes.len() as u64).next_power_of_two().max(1 << 16),
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    });
    queue.write_buffer(buffer, 0, bytes);
}

impl FigureBuffers {
    fn new(
        figure: &Figure,
        (device, queue): (&RenderDevice, &RenderQueue),
        layouts: &Layouts,
        cache: &PipelineCache,
    ) -> Self {
        let buffer = |contents, usage| {
            let label = Some("figure");
            device.create_buffer_with_data(&BufferInitDescriptor { label, contents, usage })
        };
        let indices: Vec<_> = (0..figure.vertices.len() as u32 / 4).map(triangles_of).collect();
        let (width, height) = (3 * FRAMES as u32, (figure.joints.len() / FRAMES) as u32);
        let table = TextureDescriptor {
            size: Extent3d { width, height, depth_or_array_layers: 1 },
            format: TextureFormat::Rgba32Float,
            ..Image::default_uninit().texture_descriptor
        };
        let joints =
            device.create_texture_with_data(queue, &table, default(), cast_slice(&figure.joints));
        Self {
            vertices: buffer(cast_slice(&figure.vertices), BufferUsages::VERTEX),
            indices: buffer(cast_slice(&indices), BufferUsages::INDEX),
            joints: device.create_bind_group(
                "joints",
                &cache.get_bind_group_layout(&layouts.joints),
                &BindGroupEntries::single(&joints.create_view(&default())),
            ),
        }
    }
}
