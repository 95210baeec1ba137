//! Models that are drawn by the thousand, listed afresh each frame.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use gloam_art::Model;
use rollback::limits::LOCAL_SEATS;

use super::{
    Tag,
    cutouts::{Album, Cutouts},
    figure::{DETAILS, Figure},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowds>();
}

/// This frame's copies of each model that has been enrolled.
#[derive(Resource, Default)]
pub struct Crowds {
    pub(super) all: Vec<Crowd>,
    pub(super) cutouts: Cutouts,
    /// Whether the floor and the settings call for cutouts, so that they can be drawn.
    pub takes_cutouts: bool,
}

/// One model's copies.
pub(super) struct Crowd {
    pub figure: Figure,
    model: Model,
    album: Album,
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
    pub fn enrol(&mut self, model: Model) -> FigureId {
        let figure = Figure::bake(&model);
        self.all.push(Crowd { figure, model, album: default(), members: default() });
        FigureId(self.all.len() - 1)
    }

    /// Shows a copy in one pane, where a pixel covers `pixel_m` of it.
    pub fn add(&mut self, figure: FigureId, member: Member, pane: usize, pixel_m: f32) {
        let too_fine = DETAILS.iter().filter(|(most_m, _)| pixel_m > *most_m);
        self.all[figure.0].members[pane][too_fine.count()].push(member);
    }

    /// Shows a copy as a flat picture, in a pane that looks down on it.
    pub fn add_cutout(&mut self, figure: FigureId, member: Member, pane: usize) {
        let Crowd { model, album, .. } = &mut self.all[figure.0];
        if !self.cutouts.add(model, album, member, pane) {
            self.add(figure, member, pane, f32::MAX);
        }
    }
}
