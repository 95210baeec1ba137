//! Warms the shaders, so that nothing is compiled in the middle of a fight.
//!
//! A driver finishes a shader only when something is drawn with it. So every pane always draws one
//! triangle of no size with each, and a change of settings is caught up with in the same way.

use bevy::{
    camera::visibility::NoFrustumCulling,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};
use bytemuck::Zeroable;

use super::{
    Crowds, FigureId, Finish, FloorFaces, Member, PaneCamera, Shape, Solid, Sprites, Surfaces,
};
use crate::{Step, library::Library};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, place_meshes).add_systems(Update, list.in_set(Step::Draw));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, log_compiling.in_set(RenderSystems::Cleanup));
    }
}

/// Any model will do.
#[derive(Resource)]
struct Understudy(FigureId);

fn place_meshes(
    mut commands: Commands,
    (surfaces, library): (Res<Surfaces>, Res<Library>),
    (mut meshes, mut crowds): (ResMut<Assets<Mesh>>, ResMut<Crowds>),
) {
    let model = library.recipes.device(gloam_art::device::WAYMARK);
    commands.insert_resource(Understudy(crowds.enrol(&model)));
    let mesh = meshes.add(Solid::speck());
    for finish in [Finish::Scenery, Finish::Passable] {
        commands.spawn((surfaces.draw(mesh.clone(), finish), NoFrustumCulling));
    }
}

fn list(
    (understudy, cameras): (Res<Understudy>, Query<&PaneCamera>),
    (mut crowds, mut sprites): (ResMut<Crowds>, ResMut<Sprites>),
    mut faces: ResMut<FloorFaces>,
) {
    for &PaneCamera(pane) in &cameras {
        crowds.add(understudy.0, Member::zeroed(), pane, 0.0);
        faces.chosen[pane].iter_mut().for_each(|list| list.push([0; 6]));
    }
    for shape in [Shape::Glow, Shape::Vortex] {
        sprites.billboard(shape, Vec3::ZERO, Vec2::ZERO, Vec4::ZERO);
    }
}

fn log_compiling(cache: Res<PipelineCache>, mut known: Local<usize>) {
    let count = cache.pipelines().count();
    if std::mem::replace(&mut *known, count) != count {
        info!("compiled shaders: {count} in all");
    }
}
