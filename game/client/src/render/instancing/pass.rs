//! Issues a pane's instanced draw calls.

use bevy::{
    core_pipeline::{Core3dSystems, core_3d::main_transparent_pass_3d, schedule::Core3d},
    prelude::*,
    render::{
        render_resource::{IndexFormat, PipelineCache, RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ViewDepthTexture, ViewTarget, ViewUniformOffset},
    },
};

use super::{
    pipelines::{Bound, Pipelines},
    upload::Uploaded,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Core3d, draw.after(main_transparent_pass_3d).in_set(Core3dSystems::MainPass));
}

fn draw(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &ViewUniformOffset)>,
    (uploaded, bound): (Res<Uploaded>, If<Res<Bound>>),
    (pipelines, cache): (If<Res<Pipelines>>, Res<PipelineCache>),
    mut context: RenderContext,
) {
    let (Some(calls), Some(faces), Some(members), Some(quads)) =
        (uploaded.calls.get(&view.entity()), &uploaded.faces, &uploaded.members, &uploaded.quads)
    else {
        return;
    };
    let (target, depth, uniform) = view.into_inner();
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("instanced"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    pass.set_bind_group(0, &bound.view, &[uniform.offset]);
    pass.set_bind_group(1, &bound.material, &[]);

    pass.set_vertex_buffer(1, members.slice(..));
    for call in &calls.crowds {
        let Some(pipeline) = cache.get_render_pipeline(pipelines.crowd) else { break };
        let figure = &uploaded.figures[call.figure];
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(2, &figure.joints, &[]);
        pass.set_vertex_buffer(0, figure.vertices.slice(..));
        pass.set_index_buffer(figure.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..call.faces * 6, 0, call.members.clone());
    }

    // After the crowds, which hide much of it.
    for (id, drawn) in pipelines.floor.into_iter().zip(&calls.floor) {
        let parts = (cache.get_render_pipeline(id), &uploaded.floor, drawn);
        let (Some(pipeline), Some(floor), Some(drawn)) = parts else { continue };
        pass.set_render_pipeline(pipeline);
        pass.set_vertex_buffer(0, floor.slice(..));
        pass.set_index_buffer(faces.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(drawn.start * 6..drawn.end * 6, 0, 0..1);
    }

    pass.set_vertex_buffer(0, quads.slice(..));
    for (stratum, drawn) in &calls.sprites {
        let id = pipelines.sprite[usize::from(stratum.is_patterned)];
        let Some(pipeline) = cache.get_render_pipeline(id) else { continue };
        pass.set_render_pipeline(pipeline);
        pass.draw(0..4, drawn.clone());
    }
}
