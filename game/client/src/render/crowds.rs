//! Models that are drawn by the thousand, listed afresh each frame.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use gloam_art::Model;
use rollback::limits::LOCAL_SEATS;

use super::{
    Tag,
    figure::{DETAILS, Figure},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowds>();
}

/// This frame's copies of each model that has been enrolled.
#[derive(Resource, Default)]
pub struct Crowds(pub(super) Vec<Crowd>);

/// One model's copies.
pub(super) struct Crowd {
    pub figure: Figure,
    /// For each pane, those at each level of detail. Each list is one draw call.
    pub members: [[Vec<Member>; DETAILS.len()]; LOCAL_SEATS],
}

/// Names a model among the [`Crowds`].
#[derive(Clone, Copy)]
pub struct FigureId(usize);

/// One copy of a model. See `crowd.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Member {
    pub place: Vec3,
    pub yaw: f32,
    pub pitch: f32,
    pub scale: f32,
    /// From [`baked_frame`](super::baked_frame).
    pub frame: f32,
    pub tag: Tag,
}

impl Crowds {
    /// Bakes a model, which is kept from then on.
    pub fn enrol(&mut self, model: &Model) -> FigureId {
        self.0.push(Crowd { figure: Figure::bake(model), members: default() });
        FigureId(self.0.len() - 1)
    }

    /// Shows a copy in one pane, where a pixel covers `pixel_m` of it.
    pub fn add(&mut self, figure: FigureId, member: Member, pane: usize, pixel_m: f32) {
        let too_fine = DETAILS.iter().filter(|(most_m, _)| pixel_m > *most_m);
        self.0[figure.0].members[pane][too_fine.count()].push(member);
    }
}
