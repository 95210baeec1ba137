//! Hands the manifest, and each newly baked figure, to the graphics card.

use bevy::{
    ecs::{entity::EntityHashMap, system::SystemParam},
    image::ToExtents,
    prelude::*,
    render::{
        MainWorld,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::RenderEntity,
    },
};
use bytemuck::{Pod, cast_slice};
use gloam_art::Cutout;
use web_time::Instant;

use super::{Manifest, manifest::Calls, pipelines::Layouts};
use crate::render::{
    Crowds, FloorFaces, Shot,
    cutouts::SHEET_TEXELS,
    figure::{FRAMES, Figure},
    lighting::Lighting,
    puppets::JOINTS_ACROSS,
    triangles_of, vertex_buffer,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploaded>().add_systems(ExtractSchedule, upload);
}

/// What the pass draws from.
#[derive(Resource, Default)]
pub(super) struct Uploaded {
    /// The floor's faces, and the indices of those that are drawn.
    pub floor: Option<Buffer>,
    pub chosen_faces: Option<Buffer>,
    /// The indices of the first so many faces of any model, and how many.
    pub every_face: Option<Buffer>,
    most_faces: u32,
    pub strings: Option<Buffer>,
    pub joints: Option<Table>,
    pub members: Option<Buffer>,
    pub figures: Vec<FigureBuffers>,
    pub standees: Option<Buffer>,
    /// All the cutouts.
    pub sheet: Option<Table>,
    pub quads: Option<Buffer>,
    /// For each camera.
    pub calls: EntityHashMap<Calls>,
    pub lighting: Option<Lighting>,
}

pub(super) struct FigureBuffers {
    pub vertices: Buffer,
    pub joints: Table,
}

/// A picture that shaders read texel by texel.
pub(super) struct Table {
    texture: Texture,
    pub bound: BindGroup,
}

#[derive(SystemParam)]
struct Card<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    layouts: Res<'w, Layouts>,
    cache: Res<'w, PipelineCache>,
}

fn upload(mut game: ResMut<MainWorld>, card: Card, uploaded: ResMut<Uploaded>) {
    let uploaded = uploaded.into_inner();
    let fresh = &game.resource::<Crowds>().all[uploaded.figures.len()..];
    uploaded.figures.extend(fresh.iter().map(|crowd| card.send_figure(&crowd.figure)));
    for (corner, cutout) in game.resource_mut::<Crowds>().cutouts.fresh.drain(..) {
        card.send_cutout(&mut uploaded.sheet, corner, &cutout);
    }
    uploaded.lighting = game.get_resource().cloned();

    let mut cameras = game.query::<(RenderEntity, &Shot)>();
    let (manifest, floor) = (game.resource::<Manifest>(), game.resource::<FloorFaces>());
    let calls = |(camera, shot): (_, &Shot)| (camera, manifest.calls[shot.index()].clone());
    uploaded.calls = cameras.iter(&game).map(calls).collect();
    uploaded.floor.clone_from(&floor.all);
    card.fill(&mut uploaded.chosen_faces, &floor.triangles, BufferUsages::INDEX);
    card.fill(&mut uploaded.strings, &manifest.strings, BufferUsages::VERTEX);
    card.fill_table(&mut uploaded.joints, &manifest.joints);
    let most_faces = manifest.calls.iter().map(Calls::most_faces).max().unwrap_or(0);
    if most_faces > uploaded.most_faces {
        uploaded.most_faces = most_faces.next_power_of_two();
        let triangles: Vec<_> = (0..uploaded.most_faces).map(triangles_of).collect();
        card.fill(&mut uploaded.every_face, &triangles, BufferUsages::INDEX);
    }

    let started = Instant::now();
    card.fill(&mut uploaded.members, &manifest.members, BufferUsages::VERTEX);
    card.fill(&mut uploaded.standees, &manifest.standees, BufferUsages::VERTEX);
    card.fill(&mut uploaded.quads, &manifest.quads, BufferUsages::VERTEX);
    game.resource_mut::<Manifest>().upload_time = started.elapsed();
}

impl Calls {
    fn most_faces(&self) -> u32 {
        let puppets = self.puppets.iter().map(|call| call.puppet.faces);
        puppets.chain(self.crowds.iter().map(|call| call.faces)).max().unwrap_or(0)
    }
}

impl Card<'_> {
    /// A buffer doubles when it is too small, and never shrinks.
    fn fill(&self, buffer: &mut Option<Buffer>, list: &[impl Pod], usage: BufferUsages) {
        let bytes: &[u8] = cast_slice(list);
        buffer.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let buffer = buffer.get_or_insert_with(|| {
            self.device.create_buffer(&BufferDescriptor {
                label: Some("instances"),
                size: (bytes.len() as u64).next_power_of_two().max(1 << 16),
                usage: usage | BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        self.queue.write_buffer(buffer, 0, bytes);
    }

    /// The same for the puppets' joints.
    fn fill_table(&self, table: &mut Option<Table>, joints: &[[Vec4; 3]]) {
        let rows = joints.len() / JOINTS_ACROSS;
        table.take_if(|table| (table.texture.height() as usize) < rows);
        let new = || self.new_joints(JOINTS_ACROSS, rows.next_power_of_two());
        self.write_joints(table.get_or_insert_with(new), joints);
    }

    fn send_figure(&self, figure: &Figure) -> FigureBuffers {
        let joints = self.new_joints(FRAMES, figure.joints.len() / FRAMES);
        self.write_joints(&joints, &figure.joints);
        FigureBuffers { vertices: vertex_buffer("figure", &figure.vertices, &self.device), joints }
    }

    fn send_cutout(&self, sheet: &mut Option<Table>, corner: UVec2, cutout: &Cutout) {
        let new = || self.new_table(UVec2::splat(SHEET_TEXELS), TextureFormat::Rgba8Unorm);
        self.write(sheet.get_or_insert_with(new), corner, cutout.size[0] as u32, &cutout.texels);
    }

    /// See `joints.wgsl`.
    fn new_joints(&self, across: usize, rows: usize) -> Table {
        self.new_table(uvec2(3 * across as u32, rows as u32), TextureFormat::Rgba32Float)
    }

    /// Writes whole rows, from the top.
    fn write_joints(&self, table: &Table, joints: &[[Vec4; 3]]) {
        self.write(table, UVec2::ZERO, table.texture.width(), joints.as_flattened());
    }

    fn new_table(&self, size: UVec2, format: TextureFormat) -> Table {
        let texture = self.device.create_texture(&TextureDescriptor {
            size: size.to_extents(),
            format,
            ..Image::default_uninit().texture_descriptor
        });
        let bound = self.device.create_bind_group(
            "table",
            &self.cache.get_bind_group_layout(&self.layouts.table),
            &BindGroupEntries::single(&texture.create_view(&default())),
        );
        Table { texture, bound }
    }

    /// Writes a rectangle of texels, row by row.
    fn write<T: Pod>(&self, table: &Table, corner: UVec2, width: u32, texels: &[T]) {
        let origin = Origin3d { x: corner.x, y: corner.y, z: 0 };
        self.queue.write_texture(
            TexelCopyTextureInfo { origin, ..table.texture.as_image_copy() },
            cast_slice(texels),
            TexelCopyBufferLayout {
                bytes_per_row: Some(width * size_of::<T>() as u32),
                ..default()
            },
            uvec2(width, texels.len() as u32 / width).to_extents(),
        );
    }
}
