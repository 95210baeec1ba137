//! Issues a camera's draw calls.

use bevy::{
    camera::NormalizedRenderTarget,
    core_pipeline::{Core3dSystems, core_3d::main_opaque_pass_3d, schedule::Core3d},
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_phase::TrackedRenderPass,
        render_resource::*,
        renderer::{RenderContext, ViewQuery},
        texture::GpuImage,
        view::{ViewDepthTexture, ViewTarget, ViewUniformOffset},
    },
};

use super::{
    manifest::Calls,
    pipelines::{Bound, Pipelines},
    upload::Uploaded,
};

pub(super) fn plugin(app: &mut App) {
    // With no meshes to draw, Bevy's own pass would only clear the picture and write it out.
    app.remove_systems_in_set(
        Core3d,
        main_opaque_pass_3d,
        ScheduleCleanupPolicy::RemoveSystemsOnly,
    )
    .expect("Bevy's core pipeline has that pass");
    app.add_systems(Core3d, draw.in_set(Core3dSystems::MainPass));
}

type Filming<'a> =
    (&'a ExtractedCamera, Option<&'a ViewTarget>, &'a ViewDepthTexture, &'a ViewUniformOffset);

fn draw(
    view: ViewQuery<Filming>,
    (uploaded, bound, images): (Res<Uploaded>, Option<Res<Bound>>, Res<RenderAssets<GpuImage>>),
    (pipelines, cache): (Option<Res<Pipelines>>, Res<PipelineCache>),
    mut context: RenderContext,
) {
    let calls = uploaded.calls.get(&view.entity());
    let (camera, target, depth, uniform) = view.into_inner();
    let colour = target.map(ViewTarget::get_color_attachment);
    let Some(colour) = colour.or_else(|| own_picture(camera, &images)) else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(colour)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if let (Some(calls), Some(bound), Some(pipelines)) = (calls, &bound, &pipelines) {
        pass.set_bind_group(0, &bound.view, &[uniform.offset]);
        pass.set_bind_group(1, &bound.lighting, &[]);
        let scene = Scene { calls, uploaded: &uploaded, pipelines, cache: &cache };
        // Bodies come before the floor, because they hide much of it.
        for draw in [Scene::puppets, Scene::crowds, Scene::cutouts, Scene::floor, Scene::sprites] {
            draw(&scene, &mut pass);
        }
    }
}

/// The picture of a camera that skips its output, for which Bevy keeps no textures of its own.
fn own_picture<'a>(
    camera: &ExtractedCamera,
    images: &'a RenderAssets<GpuImage>,
) -> Option<RenderPassColorAttachment<'a>> {
    let (Some(NormalizedRenderTarget::Image(target)), ClearColorConfig::Custom(clear)) =
        (&camera.target, camera.clear_color)
    else {
        return None;
    };
    Some(RenderPassColorAttachment {
        view: &images.get(&target.handle)?.texture_view,
        depth_slice: None,
        resolve_target: None,
        ops: Operations { load: LoadOp::Clear(clear.to_linear().into()), store: StoreOp::Store },
    })
}

/// Each method draws one kind of thing, and gives up if what that needs is not there yet.
struct Scene<'a> {
    calls: &'a Calls,
    uploaded: &'a Uploaded,
    pipelines: &'a Pipelines,
    cache: &'a PipelineCache,
}

impl<'a> Scene<'a> {
    fn puppets(&self, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        pass.set_bind_group(2, &self.uploaded.joints.as_ref()?.bound, &[]);
        pass.set_vertex_buffer(1, self.uploaded.strings.as_ref()?.slice(..));
        pass.set_index_buffer(self.uploaded.every_face.as_ref()?.slice(..), IndexFormat::Uint32);
        for call in &self.calls.puppets {
            pass.set_render_pipeline(
                self.ready(self.pipelines.puppet[usize::from(call.dissolves)])?,
            );
            pass.set_vertex_buffer(0, call.puppet.vertices.as_ref()?.slice(..));
            pass.draw_indexed(0..call.puppet.faces * 6, 0, call.strings.clone());
        }
        Some(())
    }

    fn crowds(&self, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        pass.set_render_pipeline(self.ready(self.pipelines.crowd)?);
        pass.set_vertex_buffer(1, self.uploaded.members.as_ref()?.slice(..));
        pass.set_index_buffer(self.uploaded.every_face.as_ref()?.slice(..), IndexFormat::Uint32);
        for call in &self.calls.crowds {
            let figure = &self.uploaded.figures[call.figure];
            pass.set_bind_group(2, &figure.joints.bound, &[]);
            pass.set_vertex_buffer(0, figure.vertices.slice(..));
            pass.draw_indexed(0..call.faces * 6, 0, call.members.clone());
        }
        Some(())
    }

    fn cutouts(&self, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        pass.set_render_pipeline(self.ready(self.pipelines.cutout?)?);
        pass.set_bind_group(2, &self.uploaded.sheet.as_ref()?.bound, &[]);
        pass.set_vertex_buffer(0, self.uploaded.standees.as_ref()?.slice(..));
        pass.draw(0..4, self.calls.standees.clone()?);
        Some(())
    }

    fn floor(&self, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        pass.set_vertex_buffer(0, self.uploaded.floor.as_ref()?.slice(..));
        pass.set_index_buffer(self.uploaded.chosen_faces.as_ref()?.slice(..), IndexFormat::Uint32);
        for (id, drawn) in self.pipelines.floor.into_iter().zip(&self.calls.floor) {
            pass.set_render_pipeline(self.ready(id)?);
            pass.draw_indexed(drawn.start * 6..drawn.end * 6, 0, 0..1);
        }
        Some(())
    }

    fn sprites(&self, pass: &mut TrackedRenderPass<'a>) -> Option<()> {
        pass.set_vertex_buffer(0, self.uploaded.quads.as_ref()?.slice(..));
        for (stratum, drawn) in &self.calls.sprites {
            let id = self.pipelines.sprite[usize::from(stratum.is_patterned)];
            pass.set_render_pipeline(self.ready(id)?);
            pass.draw(0..4, drawn.clone());
        }
        Some(())
    }

    fn ready(&self, id: CachedRenderPipelineId) -> Option<&'a RenderPipeline> {
        self.cache.get_render_pipeline(id)
    }
}
