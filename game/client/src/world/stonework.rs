//! All of a floor that never moves, as one list of faces, and the choice of those that a pane sees.
//!
//! Most faces near an eye look away from it or cover next to nothing. Finding that takes one
//! product here, and four runs of the vertex shader there.

use std::ops::Range;

use bevy::{
    math::{FloatOrd, bounding::Aabb3d},
    prelude::*,
    render::{render_resource::Buffer, renderer::RenderDevice},
};
use gloam_art::area_of;

use super::{
    Seen, Shown,
    culling::{Chunk, look_around},
    frustum::Frustum,
};
use crate::{
    Step,
    render::{Face, FloorFaces, Solid, vertex_buffer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.after(look_around).in_set(Step::Cull));
}

/// A small face that covers fewer pixels than this is left out.
const LEAST_PIXELS: f32 = 2.0;
/// A face counts for ever more than its area as it grows past this. Large ones lie edge to edge, so
/// leaving out those that are seen at a slant would open a crack.
const SMALL_M2: f32 = 0.02;

#[derive(Default)]
pub(super) struct Stonework {
    patches: Vec<Patch>,
    /// For each face, its plane times its worth. See [`plane_of`].
    planes: Vec<Vec4>,
    /// There is none where nothing is drawn.
    buffer: Option<Buffer>,
}

/// The faces of one chunk.
struct Patch {
    chunk: Chunk,
    faces: Range<usize>,
    bounds: Aabb3d,
}

impl Stonework {
    pub fn join(solids: Vec<(Chunk, Solid)>, device: Option<&RenderDevice>) -> Self {
        let (mut patches, mut faces) = (Vec::new(), Vec::new());
        for (chunk, solid) in solids {
            let Some(bounds) = solid.bounds() else { continue };
            let first = faces.len();
            faces.extend(solid.faces);
            patches.push(Patch { chunk, faces: first..faces.len(), bounds });
        }
        let buffer = device.map(|device| vertex_buffer("stonework", &faces, device));
        Self { patches, planes: faces.iter().map(plane_of).collect(), buffer }
    }

    pub fn face_count(&self) -> usize {
        self.planes.len()
    }

    /// Writes the wanted faces to the start of `room`, which has a place for every face, and
    /// returns them. The nearest come first, so that what they hide is not shaded.
    fn list<'a>(
        &self,
        frustum: &Frustum,
        is_wanted: impl Fn(Chunk) -> bool,
        room: &'a mut [u32],
    ) -> &'a [u32] {
        let (eye, mut count) = (frustum.eye, 0);
        let in_view =
            self.patches.iter().filter(|it| is_wanted(it.chunk) && frustum.meets(it.bounds));
        let mut in_view: Vec<_> =
            in_view.map(|it| (it.bounds.closest_point(eye).distance(eye.into()), it)).collect();
        in_view.sort_unstable_by_key(|(distance_m, _)| FloatOrd(*distance_m));
        for (distance_m, patch) in in_view {
            let least = LEAST_PIXELS * (distance_m * frustum.pixel_slope).powi(2) * distance_m;
            // Half of them pass, in no order, so a branch would be mispredicted all the time.
            for (face, plane) in (patch.faces.start as u32..).zip(&self.planes[patch.faces.clone()])
            {
                room[count] = face;
                count += usize::from(plane.dot(eye.extend(1.0)) > least);
            }
        }
        &room[..count]
    }
}

/// Its product with an eye's place is the area that the face shows that eye, times their distance.
/// From behind, that is less than nothing.
fn plane_of(face: &Face) -> Vec4 {
    const ALWAYS: Vec4 = vec4(0.0, 0.0, 0.0, f32::MAX);
    let corners @ [first, second, ..] = face.map(|corner| corner.position);
    let (normal, area_m2) = area_of(corners).normalize_and_length();
    // The two halves of a bent face can look different ways, and a spark shows from any distance.
    match normal.dot(second - first).abs() > 0.001 || face[0].glows() {
        true => ALWAYS,
        false => normal.extend(-normal.dot(first)) * area_m2 * (1.0 + (area_m2 / SMALL_M2).powi(2)),
    }
}

fn choose(
    shown: Res<Shown>,
    seen: Res<Seen>,
    mut faces: ResMut<FloorFaces>,
    mut room: Local<Vec<u32>>,
) {
    let (stonework, sees) = (&shown.stonework, seen.chunks());
    room.resize(stonework.face_count(), 0);
    faces.choose_from(stonework.buffer.clone());
    for frustum in seen.frustums() {
        for flows in [false, true] {
            let is_wanted = |chunk: Chunk| chunk.flows == flows && sees(frustum, chunk);
            faces.choose(frustum.pane, flows, stonework.list(frustum, is_wanted, &mut room));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        panes::{Eye, Pane},
        render::Tile,
    };

    /// Whether an eye at the origin that looks north draws a square that is alone on its floor.
    fn is_drawn(centre: Vec3, normal: Vec3, side_m: f32) -> bool {
        let (across, up) = normal.any_orthonormal_pair();
        let corners = [-across - up, across - up, across + up, up - across];
        let mut solid = Solid::default();
        let tile = Tile { layer: 0, shade: 1.0, flows: false };
        solid.add_quad(corners.map(|it| (centre + it * side_m / 2.0, Vec2::ZERO)), tile);
        let frustum = Frustum::of(&Pane::of_size(uvec2(640, 360)), &Eye::default());
        Stonework::join(vec![(default(), solid)], None).list(&frustum, |_| true, &mut [9]) == [0]
    }

    #[test]
    fn a_face_is_drawn_only_from_the_front_and_in_view() {
        assert!(is_drawn(Vec3::NEG_Z * 5.0, Vec3::Z, 1.0));
        assert!(!is_drawn(Vec3::NEG_Z * 5.0, Vec3::NEG_Z, 1.0));
        assert!(!is_drawn(Vec3::Z * 5.0, Vec3::NEG_Z, 1.0));
        assert!(!is_drawn(vec3(9.0, 0.0, -5.0), Vec3::Z, 1.0));
        assert!(is_drawn(vec3(9.0, 0.0, -5.0), Vec3::Z, 9.0), "its edge is in view");
    }

    #[test]
    fn a_far_stud_is_left_out_and_a_far_wall_at_a_slant_is_not() {
        assert!(is_drawn(Vec3::NEG_Z * 3.0, Vec3::Z, 0.03));
        assert!(!is_drawn(Vec3::NEG_Z * 25.0, Vec3::Z, 0.03));
        assert!(is_drawn(vec3(0.1, 0.0, -60.0), Vec3::NEG_X, 1.0));
    }
}
