//! The faces of the floor itself that each pane draws, listed afresh each frame.

use bevy::{prelude::*, render::render_resource::Buffer};
use rollback::limits::LOCAL_SEATS;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FloorFaces>();
}

/// This frame's choice from among faces that never move.
#[derive(Resource, Default)]
pub struct FloorFaces {
    /// Every [`Face`](super::Face) that there is to choose.
    pub all: Option<Buffer>,
    /// For each pane, the triangles of the dry faces and then of the liquid ones. Each list is one
    /// draw call.
    pub chosen: [[Vec<[u32; 6]>; 2]; LOCAL_SEATS],
}
