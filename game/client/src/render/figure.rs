//! Bakes a model and its clips into what `crowd.wgsl` reads, so that posing it costs nothing.

use bevy::{
    math::{Affine3A, FloatOrd},
    prelude::*,
};
use gloam_art::{Clip, Model, area_of};

use super::skeleton::{Vertex, faces_of, place_parts, rows_of, solids_of};

/// The clips that a member of a crowd can play.
const CLIPS: [Clip; 6] =
    [Clip::Idle, Clip::Walk, Clip::WindUp, Clip::Strike, Clip::Hit, Clip::Death];
/// A clip is baked at both ends of each of this many steps.
const STEPS: usize = 16;
pub(super) const FRAMES: usize = CLIPS.len() * (STEPS + 1);

/// Each level of detail: the most metres that a pixel covers, and the share of the surface drawn.
pub(super) const DETAILS: [(f32, f32); 3] = [(0.02, 1.0), (0.08, 0.95), (f32::MAX, 0.8)];

/// One model, ready to be drawn many times over.
pub(super) struct Figure {
    /// Four to a face. The faces that matter most come first, so less detail is a shorter list.
    pub vertices: Vec<Vertex>,
    /// How many faces each of [`DETAILS`] draws.
    pub faces: [u32; DETAILS.len()],
    /// For each part, the rows of its transform in each frame.
    pub joints: Vec<[Vec4; 3]>,
}

/// Where among a figure's frames some progress through a clip lies. Any other clip is idling.
pub fn baked_frame(clip: Clip, progress: f32) -> f32 {
    // The shader also reads the next frame, so the last one is never quite reached.
    const LAST: f32 = 0.999;
    let place = CLIPS.iter().position(|baked| *baked == clip).unwrap_or(0);
    let progress = if clip.loops() { progress - f32::from(progress as i16) } else { progress };
    (place * (STEPS + 1)) as f32 + progress.clamp(0.0, LAST) * STEPS as f32
}

/// The clip that a baked frame is of, and the progress through it.
pub(super) fn clip_at(frame: usize) -> (Clip, f32) {
    (CLIPS[frame / (STEPS + 1)], (frame % (STEPS + 1)) as f32 / STEPS as f32)
}

impl Figure {
    pub fn bake(model: &Model) -> Self {
        let pose = |frame: usize| {
            let (clip, progress) = clip_at(frame);
            place_parts(model, &model.sample(clip, progress), Affine3A::IDENTITY)
        };
        let frames: Vec<_> = (0..FRAMES).map(pose).collect();
        let track = |part: usize| frames.iter().map(move |parts| rows_of(parts[part]));

        let mut faces = faces(model, &frames[0]);
        faces.sort_by_key(|(weight, _)| FloatOrd(-weight));
        let whole: f32 = faces.iter().map(|(weight, _)| weight).sum();
        let count = |(_, share): (f32, f32)| {
            let mut left_out = 0.0;
            let dropped = faces.iter().rev().take_while(|(weight, _)| {
                left_out += weight;
                left_out < whole * (1.0 - share)
            });
            (faces.len() - dropped.count()) as u32
        };
        Self {
            faces: DETAILS.map(count),
            vertices: faces.iter().flat_map(|(_, corners)| *corners).collect(),
            joints: (0..model.parts.len()).flat_map(track).collect(),
        }
    }
}

/// Every face, with how much it would be missed: an eye a great deal, and an underside hardly.
fn faces(model: &Model, standing: &[Affine3A]) -> Vec<(f32, [Vertex; 4])> {
    let weigh = |face: [Vertex; 4]| {
        let placed = standing[face[0].part as usize];
        let places = face.map(|vertex| placed.transform_point3(vertex.corner.position));
        let (normal, area) = area_of(places).normalize_and_length();
        let worth = if face[0].corner.glows() { 10.0 } else { 1.0 };
        (area * worth * (1.05 + normal.y), face)
    };
    faces_of(&solids_of(model)).map(weigh).collect()
}

#[cfg(test)]
mod tests {
    use gloam_art::Recipes;

    use super::*;

    fn monsters() -> impl Iterator<Item = Model> {
        let (content, recipes) = (gloam_content::embedded().unwrap(), Recipes::built_in());
        content.monsters.into_iter().step_by(7).map(move |row| recipes.monster(&row))
    }

    #[test]
    fn a_baked_frame_has_the_shape_that_the_clip_gives_the_model() {
        for model in monsters() {
            let figure = Figure::bake(&model);
            for clip in CLIPS {
                let frame = baked_frame(clip, 0.5) as usize;
                let placed = figure.vertices.iter().filter_map(|vertex| {
                    let rows = figure.joints[vertex.part as usize * FRAMES + frame];
                    let place = rows.map(|row| row.dot(vertex.corner.position.extend(1.0)));
                    (rows[0].xyz() != Vec3::ZERO).then_some(Vec3::from(place))
                });
                let highest = placed.reduce(Vec3::max).unwrap();
                let (_, wanted) = model.bounds(&model.sample(clip, 0.5));
                assert!(highest.abs_diff_eq(wanted, 0.01), "{clip:?}: {highest} for {wanted}");
            }
        }
    }

    #[test]
    fn the_least_detail_draws_at_most_half_of_the_faces() {
        for model in monsters() {
            let Figure { vertices, faces: [near, _, far], .. } = Figure::bake(&model);
            assert_eq!(near as usize * 4, vertices.len());
            assert!(far > 0 && far * 2 <= near, "{far} of {near}");
        }
    }
}
