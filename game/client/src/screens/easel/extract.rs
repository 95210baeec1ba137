//! Hands each easel's quads to Bevy's interface renderer, in their node's place in the stack.

use bevy::{
    math::Affine2,
    prelude::*,
    render::{Extract, RenderApp, sync_world::TemporaryRenderEntity},
    ui::{CalculatedClip, ComputedStackIndex},
    ui_render::{
        ExtractedGlyph, ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, RenderUiSystems,
        UiCameraMap,
    },
};

use super::Print;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(ExtractSchedule, extract.in_set(RenderUiSystems::ExtractText));
    }
}

type Placing<'a> =
    (&'a ComputedNode, &'a UiGlobalTransform, &'a ComputedStackIndex, Option<&'a CalculatedClip>);
type Drawn<'a> =
    (Entity, &'a Print, &'a InheritedVisibility, &'a ComputedUiTargetCamera, Placing<'a>);

fn extract(
    mut commands: Commands,
    easels: Extract<Query<Drawn>>,
    cameras: Extract<UiCameraMap>,
    mut extracted: ResMut<ExtractedUiNodes>,
) {
    let mut cameras = cameras.get_mapper();
    for (entity, print, visibility, camera, (node, place, stack, clip)) in &easels {
        let Some(camera) = cameras.map(camera).filter(|_| visibility.get()) else { continue };
        let (corner, first) =
            ((place.translation - node.size / 2.0).round(), extracted.glyphs.len());
        extracted.glyphs.extend(print.quads.iter().map(|quad| ExtractedGlyph { ..*quad }));
        for (depth, run) in print.runs.iter().enumerate() {
            extracted.uinodes.push(ExtractedUiNode {
                z_order: stack.0 as f32 + depth as f32 / print.runs.len() as f32 * 0.8,
                image: run.picture,
                clip: clip.map(|clip| clip.clip),
                extracted_camera_entity: camera,
                item: ExtractedUiItem::Glyphs {
                    range: first + run.quads.start..first + run.quads.end,
                },
                main_entity: entity.into(),
                render_entity: commands.spawn(TemporaryRenderEntity).id(),
                transform: Affine2::from_scale_angle_translation(run.scale, 0.0, corner),
            });
        }
    }
}
