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
    let (Some(calls), Some(members), Some(quads), Some(crowd), Some(sprite)) = (
        uploaded.calls.get(&view.entity()),
        &uploaded.members,
        &uploaded.quads,
        cache.get_render_pipeline(pipelines.crowd),
        cache.get_render_pipeline(pipelines.sprite),
    ) else {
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

    pass.set_render_pipeline(crowd);
    pass.set_vertex_buffer(1, members.slice(..));
    for call in &calls.crowds {
        let figure = &uploaded.figures[call.figure];
        pass.set_bind_group(2, &figure.joints, &[]);
        pass.set_vertex_buffer(0, figure.vertices.slice(..));
        pass.set_index_buffer(figure.indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..call.faces * 6, 0, call.members.clone());
    }

    pass.set_render_pipeline(sprite);
    pass.set_vertex_buffer(0, quads.slice(..));
    calls.sprites.iter().for_each(|sprites| pass.draw(0..4, sprites.clone()));
}
