//! Boxes, and the triangles that draw them.

use glam::Vec3;

use super::Placement;
use crate::Rgb;

/// How much darker the foot of a box is than its top. It stands in for ambient occlusion, and
/// keeps touching boxes of one colour apart under flat light.
const FOOT_SHADE: f32 = 0.58;

/// How bright a glowing face is when it looks along x, y and z. Were they alike, a glowing shape
/// would be one flat patch.
const GLOW_SHADES: Vec3 = Vec3::new(0.75, 0.88, 1.0);

/// The corners of each face, anticlockwise from outside. Bits 0, 1 and 2 of a corner's index say
/// whether it is on the high side in x, y and z.
const FACES: [[usize; 4]; 6] =
    [[0, 4, 6, 2], [5, 1, 3, 7], [0, 1, 5, 4], [6, 7, 3, 2], [1, 0, 2, 3], [4, 5, 7, 6]];

/// Which of two materials draws a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    /// Takes light, and is textured with [`Sprite::Grain`](crate::Sprite::Grain), repeating.
    Lit,
    /// Gives light: draw it unlit, in its vertex colours, and bright enough to bloom.
    Glowing,
}

/// A flat-shaded triangle list, anticlockwise from outside, as plain arrays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MeshData {
    /// In metres.
    pub positions: Vec<[f32; 3]>,
    /// Of unit length.
    pub normals: Vec<[f32; 3]>,
    /// Into the grain texture. They run outside 0 to 1, so the sampler must repeat.
    pub uvs: Vec<[f32; 2]>,
    /// Linear RGBA.
    pub colours: Vec<[f32; 4]>,
    /// Three to a triangle.
    pub indices: Vec<u32>,
}

/// A box that may have been tapered, turned and stretched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub corners: [Vec3; 8],
    pub colour: Rgb,
    pub finish: Finish,
    /// The width of one repeat of the grain texture.
    pub grain_m: f32,
    /// Gear, which does not count towards the body's height.
    pub is_carried: bool,
}

impl Block {
    /// A box centred on the origin, with its top face scaled by `taper` in x and z.
    pub fn new(size: Vec3, taper: [f32; 2], colour: Rgb, finish: Finish) -> Self {
        let corners = std::array::from_fn(|index| {
            let side = |bit: usize| if index & bit == 0 { -0.5 } else { 0.5 };
            let [width, depth] = if index & 2 == 0 { [1.0; 2] } else { taper };
            size * Vec3::new(side(1) * width, side(2), side(4) * depth)
        });
        Self { corners, colour, finish, grain_m: 1.0, is_carried: false }
    }

    pub fn placed(&self, placement: Placement) -> Self {
        // A reflection would turn the faces inside out, so it also swaps the two sides in x.
        let swap = usize::from(placement.basis.determinant() < 0.0);
        let corners = std::array::from_fn(|index| placement.apply(self.corners[index ^ swap]));
        Self { corners, ..*self }
    }

    /// The least and greatest corners of the upright box around it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        around([*self])
    }

    fn vertex_colour(&self, corner: Vec3, normal: Vec3) -> [f32; 4] {
        let heights = self.corners.map(|corner| corner.y);
        let top = heights.into_iter().fold(f32::MIN, f32::max);
        let foot = heights.into_iter().fold(f32::MAX, f32::min);
        let shade = match self.finish {
            Finish::Lit => 1.0 - (1.0 - FOOT_SHADE) * (top - corner.y) / (top - foot).max(0.05),
            Finish::Glowing => GLOW_SHADES.dot(normal * normal),
        };
        let [red, green, blue] = self.colour.linear().map(|channel| channel * shade);
        [red, green, blue, 1.0]
    }
}

/// A quad's normal, as long as its area. Its corners run anticlockwise from in front.
#[inline]
pub fn area_of([first, second, third, fourth]: [Vec3; 4]) -> Vec3 {
    (third - first).cross(fourth - second) / 2.0
}

/// The least and greatest corners of the upright box around some boxes.
pub(super) fn around(blocks: impl IntoIterator<Item = Block>) -> (Vec3, Vec3) {
    let corners = blocks.into_iter().flat_map(|block| block.corners);
    corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)))
}

impl MeshData {
    pub(super) fn of(blocks: impl Iterator<Item = Block>, finish: Finish) -> Option<Self> {
        let mut mesh = Self::default();
        for block in blocks.filter(|block| block.finish == finish) {
            for face in FACES {
                mesh.add_face(&block, face.map(|corner| block.corners[corner]));
            }
        }
        (!mesh.indices.is_empty()).then_some(mesh)
    }

    fn add_face(&mut self, block: &Block, corners: [Vec3; 4]) {
        let [first, second, third, fourth] = corners;
        // The face of a box tapered to a point has no area, and needs no triangles.
        let Some(normal) = area_of(corners).try_normalize() else { return };
        let across = (second - first + third - fourth).normalize();
        let down = across.cross(normal);
        let base = self.positions.len() as u32;
        self.indices.extend([0, 1, 2, 0, 2, 3].map(|index| base + index));
        for corner in corners {
            self.positions.push(corner.into());
            self.normals.push(normal.into());
            self.uvs.push([across, down].map(|axis| corner.dot(axis) / block.grain_m));
            self.colours.push(block.vertex_colour(corner, normal));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_point_outwards_even_after_a_reflection() {
        let block = Block::new(Vec3::new(1.0, 2.0, 3.0), [0.5, 0.5], Rgb::WHITE, Finish::Lit);
        let reflected = block.placed(Placement::scaled(Vec3::new(-1.0, 1.0, 1.0)));
        let mesh = MeshData::of([block, reflected].into_iter(), Finish::Lit).unwrap();
        assert_eq!(mesh.indices.len(), 72);
        for (position, normal) in mesh.positions.iter().zip(&mesh.normals) {
            assert!(Vec3::from(*position).dot(Vec3::from(*normal)) > 0.0);
        }
    }

    #[test]
    fn a_pyramid_has_five_faces() {
        let block = Block::new(Vec3::ONE, [0.0, 0.0], Rgb::WHITE, Finish::Lit);
        let mesh = MeshData::of([block].into_iter(), Finish::Lit).unwrap();
        assert_eq!(mesh.positions.len(), 5 * 4);
    }
}
