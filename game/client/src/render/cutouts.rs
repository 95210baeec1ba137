//! Flat pictures that stand in for the members of a crowd that is seen from above.
//!
//! A member is then one quad in place of some dozens. Each pose is pictured when it is first wanted,
//! and only a few are in any frame, so the rest stay models for a moment.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use gloam_art::{Cutout, Model};
use guillotiere::{AtlasAllocator, size2};
use rollback::limits::LOCAL_SEATS;

use super::{
    Member, Tag,
    figure::{FRAMES, clip_at},
};

/// The side of the picture that holds them all. It is the largest that WebGL2 promises.
pub(super) const SHEET_TEXELS: u32 = 2_048;
/// How many poses of each model are pictured.
const POSES: usize = 24;
/// More would make a frame late.
const MOST_POSES_A_FRAME: usize = 8;

/// Every cutout that has been made, and this frame's copies of them.
pub(super) struct Cutouts {
    room: AtlasAllocator,
    /// Those that the graphics card does not have yet, and where each goes on the sheet.
    pub fresh: Vec<(UVec2, Cutout)>,
    /// For each pane. Each list is one draw call.
    pub standees: [Vec<Standee>; LOCAL_SEATS],
    poses_left: usize,
}

/// Where one model's cutouts are on the sheet.
#[derive(Default)]
pub(super) struct Album([Page; POSES]);

/// One pose, facing each way.
#[derive(Default)]
enum Page {
    #[default]
    Blank,
    Pictured(Box<[Patch; Cutout::FACINGS]>),
    /// The sheet was full, so it stays a model.
    LeftOut,
}

/// In texels.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Patch {
    on_sheet: [u16; 2],
    size: [u16; 2],
    corner: [i16; 2],
}

/// One copy of a cutout. See `cutout.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Standee {
    pub place: Vec3,
    texel_m: f32,
    patch: Patch,
    tag: Tag,
}

impl Cutouts {
    /// Shows a member in one pane, unless its pose cannot be pictured yet. Says whether it did.
    pub fn add(&mut self, model: &Model, album: &mut Album, member: Member, pane: usize) -> bool {
        let pose = member.frame as usize * POSES / FRAMES;
        let page = &mut album.0[pose];
        if matches!(page, Page::Blank) && self.poses_left > 0 {
            self.poses_left -= 1;
            *page = self.picture(model, pose).map_or(Page::LeftOut, Page::Pictured);
        }
        let Page::Pictured(patches) = page else { return false };
        let steps = (member.yaw / TAU + 1.0) * Cutout::FACINGS as f32 + 0.5;
        let Member { place, scale, tag, .. } = member;
        let (patch, texel_m) = (patches[steps as usize % Cutout::FACINGS], scale * Cutout::TEXEL_M);
        self.standees[pane].push(Standee { place, texel_m, patch, tag });
        true
    }

    /// Allows the next frame its share of new poses.
    pub fn end_frame(&mut self) {
        self.poses_left = MOST_POSES_A_FRAME;
    }

    fn picture(&mut self, model: &Model, pose: usize) -> Option<Box<[Patch; Cutout::FACINGS]>> {
        let (clip, progress) = clip_at((2 * pose + 1) * FRAMES / (2 * POSES));
        let cutouts = Cutout::all_round(model, &model.sample(clip, progress));
        let patches = cutouts.into_iter().map(|cutout| {
            let Cutout { size, corner, .. } = cutout;
            let on_sheet = self.room.allocate(size2(size[0], size[1]))?.rectangle.min.to_array();
            self.fresh.push((IVec2::from(on_sheet).as_uvec2(), cutout));
            let [on_sheet, size] = [on_sheet, size].map(|pair| pair.map(|it| it as u16));
            Some(Patch { on_sheet, size, corner: corner.map(|it| it as i16) })
        });
        patches.collect::<Option<Box<_>>>()?.try_into().ok()
    }
}

impl Default for Cutouts {
    fn default() -> Self {
        let room = AtlasAllocator::new(size2(SHEET_TEXELS as i32, SHEET_TEXELS as i32));
        Self { room, fresh: Vec::new(), standees: default(), poses_left: MOST_POSES_A_FRAME }
    }
}

#[cfg(test)]
mod tests {
    use gloam_art::Recipes;

    use super::*;

    fn model() -> Model {
        Recipes::built_in().monster(&gloam_content::embedded().unwrap().monsters[0])
    }

    /// How many of a model's frames could be shown.
    fn show_every_frame(cutouts: &mut Cutouts, model: &Model, album: &mut Album) -> usize {
        let members = (0..FRAMES).map(|it| Member { frame: it as f32, ..Member::zeroed() });
        members.filter(|&member| cutouts.add(model, album, member, 0)).count()
    }

    #[test]
    fn poses_are_pictured_a_few_to_a_frame_and_once_each_in_places_of_their_own() {
        let (model, mut album, mut cutouts) = (model(), Album::default(), Cutouts::default());
        let shown = [(); 4].map(|()| {
            cutouts.end_frame();
            show_every_frame(&mut cutouts, &model, &mut album)
        });
        assert_eq!(shown, [FRAMES / 3, FRAMES * 2 / 3, FRAMES, FRAMES]);
        let rect = |(at, it): &(UVec2, Cutout)| {
            URect::from_corners(*at, at + IVec2::from(it.size).as_uvec2())
        };
        let rects: Vec<_> = cutouts.fresh.iter().map(rect).collect();
        assert_eq!(rects.len(), POSES * Cutout::FACINGS);
        for (at, rect) in rects.iter().enumerate() {
            assert!(rects[..at].iter().all(|other| other.intersect(*rect).is_empty()));
        }
    }

    #[test]
    fn a_full_sheet_leaves_a_model_a_model() {
        let mut cutouts = Cutouts { room: AtlasAllocator::new(size2(4, 4)), ..default() };
        assert_eq!(show_every_frame(&mut cutouts, &model(), &mut Album::default()), 0);
    }
}
