//! Draws the crowds and the sprites, in a pass of their own after Bevy's solid meshes.
//!
//! No entity stands for any of them. A pane takes one draw call for each model and level of detail
//! that it sees, and at most four for its sprites, however many there are.

mod pass;
mod pipelines;
mod upload;

use std::{ops::Range, time::Duration};

use bevy::{prelude::*, render::RenderApp};
use rollback::limits::LOCAL_SEATS;
use web_time::Instant;

use super::{Crowds, Member, PrivateSprites, Sprites, sprites::Quad};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manifest>().add_systems(Update, pack.in_set(Step::Pack));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_plugins((upload::plugin, pipelines::plugin, pass::plugin));
    }
}

/// A camera that draws the crowds and sprites of the pane with this index.
#[derive(Component, Clone, Copy, Default)]
pub struct PaneCamera(pub usize);

/// All that is instanced in this frame, as the graphics card takes it.
#[derive(Resource, Default)]
pub struct Manifest {
    members: Vec<Member>,
    quads: Vec<Quad>,
    calls: [Calls; LOCAL_SEATS],
    /// How long it took to put together.
    pub packing_time: Duration,
    /// How long the last frame's took to hand over.
    pub upload_time: Duration,
}

/// One pane's draw calls.
#[derive(Clone, Default)]
struct Calls {
    crowds: Vec<CrowdCall>,
    sprites: Vec<Range<u32>>,
}

#[derive(Clone)]
struct CrowdCall {
    figure: usize,
    faces: u32,
    members: Range<u32>,
}

impl Manifest {
    /// How many models and sprites it holds.
    pub fn instances(&self) -> [usize; 2] {
        [self.members.len(), self.quads.len()]
    }

    /// How many draw calls they take, over all the panes.
    pub fn draw_calls(&self) -> usize {
        self.calls.iter().map(|calls| calls.crowds.len() + calls.sprites.len()).sum()
    }
}

/// Empties this frame's lists into the manifest.
fn pack(
    mut crowds: ResMut<Crowds>,
    (mut shared, mut private): (ResMut<Sprites>, ResMut<PrivateSprites>),
    cameras: Query<&PaneCamera>,
    manifest: ResMut<Manifest>,
) {
    let started = Instant::now();
    let Manifest { members, quads, calls, packing_time, .. } = manifest.into_inner();
    members.clear();
    quads.clear();
    let (decals, airborne) =
        (append(quads, &mut shared.decals), append(quads, &mut shared.airborne));
    for (pane, (calls, own)) in calls.iter_mut().zip(private.iter_mut()).enumerate() {
        let own = [append(quads, &mut own.decals), append(quads, &mut own.airborne)];
        let is_filmed = cameras.iter().any(|camera| camera.0 == pane);
        calls.sprites.clear();
        let lists = [&decals, &own[0], &airborne, &own[1]].into_iter().flatten();
        calls.sprites.extend(lists.filter(|_| is_filmed).cloned());

        calls.crowds.clear();
        for (figure, crowd) in crowds.0.iter_mut().enumerate() {
            for (list, faces) in crowd.members[pane].iter_mut().zip(crowd.figure.faces) {
                let range = append(members, list).filter(|_| faces > 0);
                calls.crowds.extend(range.map(|members| CrowdCall { figure, faces, members }));
            }
        }
    }
    *packing_time = started.elapsed();
}

/// Moves a list to the end of another, and says where it lies there unless it was empty.
fn append<T>(all: &mut Vec<T>, list: &mut Vec<T>) -> Option<Range<u32>> {
    let start = all.len() as u32;
    all.append(list);
    Some(start..all.len() as u32).filter(|range| !range.is_empty())
}
