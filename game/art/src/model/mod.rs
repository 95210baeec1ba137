//! Models: a few rigid parts made of boxes, and the clips that move them.
//!
//! Lengths are metres. Up is +y, a model faces -z with its right hand at +x, and its feet are at
//! the origin. Only scalar `glam` types and `libm` shape a model, because badges are drawn from
//! models and must be the same bytes everywhere.

mod assemble;
mod block;
mod clip;
mod pose;
mod space;
mod wear;

use std::collections::BTreeMap;

use glam::Vec3;

pub(crate) use self::assemble::{Fault, assemble};
use self::block::{Block, around};
pub use self::block::{Finish, MeshData, area_of};
pub use self::clip::Clip;
pub(crate) use self::clip::Key;
use self::clip::Track;
pub use self::pose::{Joint, Pose};
pub(crate) use self::space::{Placement, rotation};
use crate::Rgb;

/// Something to draw: a monster, a hero, a held weapon, a projectile, a drop or a prop.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// The rigid parts. A parent always comes before its children.
    pub parts: Vec<Part>,
    /// The colour of the light, trail or sparks that it gives off.
    pub glow: Rgb,
    /// The colour of the bits that fly when it is hit.
    pub debris: Rgb,
    /// The ground covered by one whole [`Clip::Walk`] cycle.
    pub stride_m: f32,
    clips: BTreeMap<Clip, Vec<Track>>,
}

/// A rigid piece of a [`Model`].
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// What the body plan calls it, such as `head` or `arm_left`.
    pub name: String,
    /// The index of the part that carries it.
    pub parent: Option<usize>,
    /// The point it turns about, measured from its parent's pivot.
    pub pivot: Vec3,
    stance_degrees: Vec3,
    /// Whether all that it holds is gear.
    carried: bool,
    /// A part such as a flask has no size until a clip brings it out.
    stowed: bool,
    blocks: Vec<Block>,
}

impl Model {
    /// The pose at `progress` through `clip`, from 0 to 1. Beyond that range a clip that
    /// [loops](Clip::loops) wraps, and any other holds its end. A clip the model lacks gives
    /// [`Model::rest`].
    pub fn sample(&self, clip: Clip, progress: f32) -> Pose {
        let progress = if clip.loops() { progress.rem_euclid(1.0) } else { progress };
        let tracks = self.clips.get(&clip).or(self.clips.get(&clip.plain()));
        self.pose(tracks.map_or(&[], Vec::as_slice), progress)
    }

    /// The pose that every clip departs from.
    pub fn rest(&self) -> Pose {
        self.pose(&[], 0.0)
    }

    /// Whether the model has keys of its own for `clip`.
    pub fn has_clip(&self, clip: Clip) -> bool {
        self.clips.contains_key(&clip)
    }

    /// All boxes of one finish as a single mesh, frozen in `pose`, for things that never move.
    pub fn mesh(&self, pose: &Pose, finish: Finish) -> Option<MeshData> {
        MeshData::of(self.placed_blocks(pose), finish)
    }

    /// The middle of the glowing boxes at rest, which is where the model's light belongs.
    pub fn glow_centre(&self) -> Option<Vec3> {
        let glowing = self.mesh(&self.rest(), Finish::Glowing)?.positions;
        Some(glowing.iter().copied().map(Vec3::from).sum::<Vec3>() / glowing.len() as f32)
    }

    /// The area of its glowing faces, which tells a lamp from a glint.
    pub fn glow_area_m2(&self) -> f32 {
        let corners = self.mesh(&self.rest(), Finish::Glowing).unwrap_or_default().positions;
        let area = |face: &[[f32; 3]; 4]| area_of(face.map(Vec3::from)).length();
        corners.as_chunks().0.iter().map(area).sum()
    }

    /// Stretches every part, and the places where they join.
    pub(crate) fn stretch(&mut self, factors: Vec3) {
        for part in &mut self.parts {
            part.pivot *= factors;
            for block in &mut part.blocks {
                *block = block.placed(Placement::scaled(factors));
            }
        }
    }

    /// Its resting shape added to the first part of `stand`, centred on `middle` and
    /// scaled so that its longest side is within `lengths_m`.
    pub(crate) fn mounted(&self, mut stand: Self, middle: Vec3, lengths_m: [f32; 2]) -> Self {
        let (low, high) = self.bounds(&self.rest());
        let length_m = (high - low).max_element();
        let place = Placement::moved(middle)
            .carrying(Placement::scaled(Vec3::splat(
                length_m.clamp(lengths_m[0], lengths_m[1]) / length_m,
            )))
            .carrying(Placement::moved((low + high) / -2.0));
        let blocks =
            self.placed_blocks(&self.rest()).map(|block| block.placed(place)).collect::<Vec<_>>();
        stand.parts[0].blocks.extend(blocks);
        Self { glow: self.glow, debris: self.debris, ..stand }
    }

    /// The mean colour of the glowing boxes.
    pub(crate) fn mean_glow(&self) -> Option<Rgb> {
        let colours = self.mesh(&self.rest(), Finish::Glowing)?.colours;
        let sum = colours.iter().map(|rgba| Vec3::from_slice(rgba)).sum::<Vec3>();
        Some(Rgb::from_linear((sum / colours.len() as f32).into()))
    }

    /// The least and greatest corners of the box around the whole model in `pose`.
    pub fn bounds(&self, pose: &Pose) -> (Vec3, Vec3) {
        around(self.placed_blocks(pose))
    }

    /// The same, leaving out the gear that it carries, unless that is all there is.
    pub fn body_bounds(&self, pose: &Pose) -> (Vec3, Vec3) {
        let (low, high) = around(self.placed_blocks(pose).filter(|block| !block.is_carried));
        if low.y > high.y { self.bounds(pose) } else { (low, high) }
    }

    /// The same for the first thick box of the body's own on one part: a head, and not its hat.
    pub(crate) fn bulk_of(&self, name: &str, pose: &Pose) -> Option<(Vec3, Vec3)> {
        let (part, place) = self.placed_parts(pose).find(|(part, _)| part.name == name)?;
        let own = part.blocks.iter().filter(|block| !block.is_carried);
        let mut boxes = own.map(|block| block.placed(place).bounds());
        let thickness = |(low, high): (Vec3, Vec3)| (high - low).min_element();
        let thickest = boxes.clone().map(thickness).fold(0.0, f32::max);
        boxes.find(|bounds| thickness(*bounds) >= thickest * 0.6)
    }

    /// The bounds of the whole model as seen through `view`.
    pub(crate) fn bounds_from(&self, view: Placement, pose: &Pose) -> (Vec3, Vec3) {
        around(self.placed_blocks(pose).map(|block| block.placed(view)))
    }

    fn pose(&self, tracks: &[Track], progress: f32) -> Pose {
        let joint = |(index, part): (usize, &Part)| {
            let own = tracks.iter().filter(|track| track.part == index);
            clip::joint(part, own, progress)
        };
        Pose { joints: self.parts.iter().enumerate().map(joint).collect() }
    }

    /// Every visible box in model space.
    fn placed_blocks(&self, pose: &Pose) -> impl Iterator<Item = Block> {
        let placed = self.placed_parts(pose);
        placed.flat_map(|(part, place)| part.blocks.iter().map(move |block| block.placed(place)))
    }

    /// Every visible part, with where it is in model space.
    fn placed_parts(&self, pose: &Pose) -> impl Iterator<Item = (&Part, Placement)> {
        let mut placements: Vec<Placement> = Vec::new();
        for (part, joint) in self.parts.iter().zip(&pose.joints) {
            let parent = part.parent.map_or(Placement::IDENTITY, |parent| placements[parent]);
            placements.push(parent.carrying(joint.placement()));
        }
        self.parts.iter().zip(placements).filter(|(_, place)| place.has_volume())
    }
}

impl Part {
    /// The part's boxes of one finish, measured from its pivot, or `None` if it has none.
    pub fn mesh(&self, finish: Finish) -> Option<MeshData> {
        MeshData::of(self.blocks.iter().copied(), finish)
    }
}
