//! The faces of the floor itself that each pane draws, listed afresh each frame.

use std::ops::Range;

use bevy::{prelude::*, render::render_resource::Buffer};
use rollback::limits::LOCAL_SEATS;

use super::triangles_of;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FloorFaces>();
}

/// This frame's choice from among faces that never move.
#[derive(Resource, Default)]
pub struct FloorFaces {
    /// Every [`Face`](super::Face) that there is to choose.
    pub(super) all: Option<Buffer>,
    /// The triangles of the chosen ones, as the graphics card takes them.
    pub(super) triangles: Vec<[u32; 6]>,
    /// Where each pane's dry faces and its liquid ones lie among those. Each is one draw call.
    pub(super) chosen: [[Range<u32>; 2]; LOCAL_SEATS],
}

impl FloorFaces {
    /// Starts a frame's choice.
    pub fn choose_from(&mut self, all: Option<Buffer>) {
        self.triangles.clear();
        (self.all, self.chosen) = (all, default());
    }

    /// Has a pane draw these dry faces, or these liquid ones, in order.
    pub fn choose(&mut self, pane: usize, flows: bool, faces: &[u32]) {
        let start = self.triangles.len() as u32;
        // A face of no size keeps the shader warm. See `rehearsal.rs`.
        self.triangles.push([0; 6]);
        self.triangles.extend(faces.iter().copied().map(triangles_of));
        self.chosen[pane][usize::from(flows)] = start..self.triangles.len() as u32;
    }
}
