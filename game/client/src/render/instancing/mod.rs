//! Draws the floor, the crowds and the sprites, in a pass of their own after Bevy's solid meshes.
//!
//! No entity stands for any of them. A pane takes two draw calls for the floor, one for each model
//! and level of detail that it sees, and at most eight for its sprites, however many there are.

mod pass;
mod pipelines;
mod upload;

use std::{ops::Range, time::Duration};

use bevy::{prelude::*, render::RenderApp};
use rollback::limits::LOCAL_SEATS;
use web_time::Instant;

use super::{
    Crowds, FloorFaces, Member, PrivateSprites, Sprites,
    sprites::{Quad, STRATA, Stratum},
};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manifest>().add_systems(Update, pack.in_set(Step::Pack));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_plugins((upload::plugin, pipelines::plugin, pass::plugin));
    }
}

/// A camera that draws the floor, crowds and sprites of the pane with this index.
#[derive(Component, Clone, Copy, Default)]
pub struct PaneCamera(pub usize);

/// All that is instanced in this frame, as the graphics card takes it.
#[derive(Resource, Default)]
pub struct Manifest {
    faces: Vec<[u32; 6]>,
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
    /// Its dry faces, and its liquid ones.
    floor: [Option<Range<u32>>; 2],
    crowds: Vec<CrowdCall>,
    sprites: Vec<(Stratum, Range<u32>)>,
}

#[derive(Clone)]
struct CrowdCall {
    figure: usize,
    faces: u32,
    members: Range<u32>,
}

impl Manifest {
    /// How many of the floor's faces, models and sprites it holds.
    pub fn instances(&self) -> [usize; 3] {
        [self.faces.len(), self.members.len(), self.quads.len()]
    }

    /// How many draw calls they take, over all the panes.
    pub fn draw_calls(&self) -> usize {
        let count =
            |it: &Calls| it.floor.iter().flatten().count() + it.crowds.len() + it.sprites.len();
        self.calls.iter().map(count).sum()
    }
}

/// Empties this frame's lists into the manifest.
fn pack(
    (mut floor, mut crowds): (ResMut<FloorFaces>, ResMut<Crowds>),
    (mut shared, mut private): (ResMut<Sprites>, ResMut<PrivateSprites>),
    cameras: Query<&PaneCamera>,
    manifest: ResMut<Manifest>,
) {
    let started = Instant::now();
    let Manifest { faces, members, quads, calls, packing_time, .. } = manifest.into_inner();
    faces.clear();
    members.clear();
    quads.clear();
    let shared = shared.lists.each_mut().map(|list| append(quads, list));
    for (pane, (calls, own)) in calls.iter_mut().zip(private.iter_mut()).enumerate() {
        let own = own.lists.each_mut().map(|list| append(quads, list));
        let is_filmed = cameras.iter().any(|camera| camera.0 == pane);
        calls.sprites.clear();
        for (at, stratum) in STRATA.into_iter().enumerate().filter(|_| is_filmed) {
            let lists = shared[at].iter().chain(&own[at]);
            calls.sprites.extend(lists.map(|quads| (stratum, quads.clone())));
        }
        calls.floor = floor.chosen[pane].each_mut().map(|list| append(faces, list));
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
