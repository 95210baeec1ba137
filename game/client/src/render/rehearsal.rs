//! Warms the shaders, so that nothing is compiled in the middle of a fight.
//!
//! A driver finishes a shader only when something is drawn with it. So every pane always draws one
//! triangle of no size with each, and a change of settings is caught up with in the same way.

use std::sync::Arc;

use bevy::{
    math::Affine3A,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, render_resource::PipelineCache, renderer::RenderDevice,
    },
};
use bytemuck::Zeroable;

use super::{
    Audience, Crowds, Face, FigureId, Finish, Member, Puppet, Puppets, Shape, Shot, Solid, Sprites,
};
use crate::{Step, library::Library};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, hire).add_systems(Update, list.in_set(Step::Draw));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, log_compiling.in_set(RenderSystems::Cleanup));
    }
}

/// Any models will do.
#[derive(Resource)]
struct Understudies {
    figure: FigureId,
    puppet: Arc<Puppet>,
}

fn hire(
    mut commands: Commands,
    (library, device): (Res<Library>, Option<Res<RenderDevice>>),
    mut crowds: ResMut<Crowds>,
) {
    commands.insert_resource(Understudies {
        figure: crowds.enrol(library.recipes.device(gloam_art::device::WAYMARK)),
        puppet: Puppet::new(&[Solid { faces: vec![Face::zeroed()] }], device.as_deref()),
    });
}

fn list(
    (understudies, shots): (Res<Understudies>, Query<&Shot>),
    (mut crowds, mut puppets): (ResMut<Crowds>, ResMut<Puppets>),
    mut sprites: ResMut<Sprites>,
) {
    for pane in shots.iter().filter_map(|shot| shot.pane()) {
        crowds.add(understudies.figure, Member::zeroed(), pane, 0.0);
        if crowds.takes_cutouts {
            crowds.add_cutout(understudies.figure, Member::zeroed(), pane);
        }
    }
    for finish in [Finish::Scenery, Finish::Passable] {
        puppets.add(&understudies.puppet, &[Affine3A::ZERO], finish.plain(), Audience::PANES);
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
