//! Bakes a floor's standing lights, with their shadows, into a grid of half-metre texels.
//!
//! A wall is four texels thick, so no blend of neighbouring texels carries light through it.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use gloam_sim::{Level, Piece, Span, SpanId, Surface};

use super::pace::Pace;
use crate::space::{CELL_M, cell_at, cell_centre, float, floored, heights, point};

const TEXEL_M: f32 = 0.5;
/// The most light that a texel can hold. See `lighting.wgsl`.
const BRIGHTEST: f32 = 8.0;

pub(super) struct LightGrid<'a> {
    level: &'a Level,
    origin: Vec3,
    size: IVec3,
    /// For each texel, its place in `air`, or [`SOLID`]. Most of a floor is stone.
    slots: Vec<u32>,
    air: Vec<Air>,
}

const SOLID: u32 = u32::MAX;

/// A texel that is not inside stone.
struct Air {
    texel: IVec3,
    span: SpanId,
    /// The share of all light that nearby furniture takes.
    shade: f32,
    light: Vec3,
    /// The sum of the directions to each light, each as long as that light is strong here.
    towards_light: Vec3,
}

impl<'a> LightGrid<'a> {
    /// An unlit grid that covers a level, with a texel of stone to spare above and below.
    pub fn new(level: &'a Level) -> Self {
        let lowest =
            level.spans.iter().map(|span| float(span.floor)).fold(0.0, f32::min).floor() - TEXEL_M;
        let highest =
            level.spans.iter().map(|span| float(span.ceiling)).fold(0.0, f32::max) + TEXEL_M;
        let extent =
            vec3(level.width as f32 * CELL_M, highest - lowest, level.height as f32 * CELL_M);
        let size = (extent / TEXEL_M).ceil().as_ivec3();
        let slots = vec![SOLID; size.element_product() as usize];
        let mut grid =
            Self { level, origin: vec3(0.0, lowest, -extent.z), size, slots, air: Vec::new() };
        for (index, span) in level.spans.iter().enumerate() {
            let inset = vec3(CELL_M - TEXEL_M, -TEXEL_M, CELL_M - TEXEL_M) / 2.0;
            let low = grid.texel_at(cell_centre(span.cell, float(span.floor)) - inset);
            // However thin a slab is, it gets a texel of its own to stop the light.
            let above = level.spans.get(index + 1).filter(|above| above.cell == span.cell);
            let top_m = above
                .map_or(f32::MAX, |above| float(above.floor) - TEXEL_M)
                .min(float(span.ceiling));
            let high = grid.texel_at(cell_centre(span.cell, top_m - 0.01) + inset);
            for texel in texels(low, high) {
                let slot = grid.index(texel).expect("the grid covers every span");
                grid.slots[slot] = grid.air.len() as u32;
                grid.air.push(Air {
                    texel,
                    span: SpanId(index as u16),
                    shade: 0.0,
                    light: Vec3::ZERO,
                    towards_light: Vec3::ZERO,
                });
            }
        }
        let solids = level.furniture.pieces().iter().filter(|piece| piece.solid);
        solids.for_each(|piece| grid.shade_under(piece));
        grid
    }

    /// Adds a light to every texel that can see it.
    pub fn shine(&mut self, source: Vec3, reach_m: f32, color: Vec3) {
        // A battlefield's hundreds of lights each fill open air, so there a block of texels shares
        // one look at the source. Blocks line up with the walls, and only a slab could split one.
        let block = match (self.level.marks.is_empty(), self.level.storeys) {
            (true, _) => IVec3::ONE,
            (false, 1) => ivec3(2, 4, 2),
            (false, _) => ivec3(2, 1, 2),
        };
        let [low, high] = [-reach_m, reach_m]
            .map(|it| self.texel_at(source + it).clamp(IVec3::ZERO, self.size) / block);
        for corner in texels(low, high).map(|at| at * block) {
            let mut visibility = None;
            // From the top down, so that the look is not stopped by a kerb.
            for texel in texels(IVec3::ZERO, block - 1).map(|at| corner + block - 1 - at) {
                let Some(slot) = self.air_slot(texel) else { continue };
                let to_source = source - self.centre(texel);
                let squared = to_source.length_squared();
                let window = 1.0 - squared / (reach_m * reach_m);
                if window > 0.0 {
                    let look = || self.visibility(self.centre(texel), source);
                    let strength = window * window / (1.0 + squared * 0.6)
                        * *visibility.get_or_insert_with(look);
                    let air = &mut self.air[slot];
                    air.light += color * strength;
                    air.towards_light +=
                        to_source.normalize_or_zero() * color.element_sum() * strength;
                }
            }
        }
    }

    /// Lava is too wide to be a point, so its light spreads from texel to texel through the air.
    pub fn glow_from_lava(&mut self, color: Vec3) {
        const REACH_TEXELS: u8 = 24;
        let is_on_lava = |slot: &usize| {
            let (air, span) = (&self.air[*slot], self.level.span(self.air[*slot].span));
            span.surface == Surface::Lava && self.centre(air.texel).y < float(span.floor) + TEXEL_M
        };
        let mut front: Vec<usize> = (0..self.air.len()).filter(is_on_lava).collect();
        let mut is_lit = vec![false; self.air.len()];
        for step in 0..REACH_TEXELS {
            let light = color * (1.0 - f32::from(step) / f32::from(REACH_TEXELS)).powi(3);
            for slot in std::mem::take(&mut front) {
                if !std::mem::replace(&mut is_lit[slot], true) {
                    let air = &mut self.air[slot];
                    air.light += light;
                    air.towards_light += Vec3::NEG_Y * light.element_sum() * 0.4;
                    let beside = IVec3::AXES.map(|axis| [air.texel + axis, air.texel - axis]);
                    front.extend(
                        beside.into_iter().flatten().filter_map(|texel| self.air_slot(texel)),
                    );
                }
            }
        }
    }

    /// The scale and offset that turn a position into a texture coordinate.
    pub fn mapping(&self) -> (Vec3, Vec3) {
        let scale = (self.size.as_vec3() * TEXEL_M).recip();
        (scale, -self.origin * scale)
    }

    /// The colours and the directions.
    pub async fn into_images(self, pace: &mut Pace) -> [Image; 2] {
        let byte = |share: f32| (share * 255.0 + 0.5) as u8;
        let mut planes = [(); 2].map(|()| vec![[0_u8; 4]; self.slots.len()]);
        let around: Vec<_> = texels(IVec3::NEG_ONE, IVec3::ONE).collect();
        for (count, air) in self.air.iter().enumerate() {
            if count.is_multiple_of(1_024) {
                pace.rest().await;
            }
            let light = (air.light / BRIGHTEST).map(f32::sqrt).extend(self.openness(air));
            let direction =
                (air.towards_light / air.light.element_sum().max(0.001) * 0.5 + 0.5).extend(0.0);
            let values = [light, direction].map(|value| value.to_array().map(byte));
            let own = self.index(air.texel).expect("the grid holds all of the air");
            [planes[0][own], planes[1][own]] = values;
            // Stone that touches the air takes the same values, or blending would darken every edge.
            for &step in &around {
                let index = self.index(air.texel + step).filter(|&it| self.slots[it] == SOLID);
                let Some(index) = index else { continue };
                // A thin slab keeps the values from below, since only its underside is near enough to show them.
                let is_nearer = step.abs().element_sum() == 1 && step.y >= 0;
                if is_nearer || planes[0][index][3] == 0 {
                    [planes[0][index], planes[1][index]] = values;
                }
            }
        }
        let [width, height, depth_or_array_layers] = self.size.as_uvec3().to_array();
        let size = Extent3d { width, height, depth_or_array_layers };
        planes.map(|plane| {
            let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
            let image =
                Image::new(size, TextureDimension::D3, plane.into_flattened(), format, usage);
            Image { sampler: ImageSampler::linear(), ..image }
        })
    }

    /// The share of a light that reaches a place. Aiming at a few points softens the shadows.
    fn visibility(&self, place: Vec3, source: Vec3) -> f32 {
        const SPREAD: [Vec3; 3] =
            [vec3(0.2, 0.0, 0.12), vec3(-0.2, 0.0, 0.12), vec3(0.0, 0.0, -0.23)];
        // In sixteen-bit fractions of a texel, so that a step is an addition and a shift.
        let fixed = |place: Vec3| ((place - self.origin) / TEXEL_M * 65_536.0).as_ivec3();
        let is_clear = |offset: &&Vec3| {
            let from = place + **offset;
            let steps = (from.distance(source) / (TEXEL_M * 0.8)) as i32;
            let (start, stride) = (fixed(from), (fixed(source) - fixed(from)) / steps.max(1));
            (1..steps).all(|step| self.air_slot((start + stride * step) >> 16).is_some())
        };
        SPREAD.iter().filter(is_clear).count() as f32 / SPREAD.len() as f32
    }

    /// Ambient occlusion: less than 1 where a wall meets the floor, the ceiling or another wall.
    fn openness(&self, air: &Air) -> f32 {
        let (level, place) = (self.level, self.centre(air.texel));
        let span = level.span(air.span);
        let clearance_m = (place.y - float(span.floor)).min(float(span.ceiling) - place.y);
        let holds = |span: &Span| heights(span).contains(&place.y);
        let nearness = |direction: Vec3| {
            let is_stone = |reach_m: &f32| {
                !level.spans_at(cell_at(place + direction * *reach_m)).iter().any(holds)
            };
            [TEXEL_M, TEXEL_M * 2.0]
                .into_iter()
                .find(is_stone)
                .map_or(0.0, |reach_m| 1.6 - reach_m * 1.2)
        };
        let [along_x, along_z] = [Vec3::X, Vec3::Z].map(|axis| nearness(axis).max(nearness(-axis)));
        let vertically = (1.25 - clearance_m).clamp(0.0, 1.0);
        let corners = 0.5 * (vertically * along_x.max(along_z) + along_x * along_z * 0.8);
        (1.0 - corners.max(air.shade)).max(0.3)
    }

    /// Darkens the floor round a solid piece, which ties it to the ground.
    fn shade_under(&mut self, piece: &Piece) {
        const REACH_M: f32 = 0.75;
        let corners = [piece.low, piece.high.xy().with_z(piece.low.z)].map(point);
        let (low, high) = (corners[0].min(corners[1]), corners[0].max(corners[1]));
        for texel in texels(self.texel_at(low - REACH_M), self.texel_at(high + REACH_M)) {
            let (Some(slot), place) = (self.air_slot(texel), self.centre(texel)) else { continue };
            let shade = &mut self.air[slot].shade;
            *shade = shade.max(REACH_M - place.clamp(low, high).distance(place));
        }
    }

    fn texel_at(&self, place: Vec3) -> IVec3 {
        floored((place - self.origin) / TEXEL_M)
    }

    fn centre(&self, texel: IVec3) -> Vec3 {
        self.origin + (texel.as_vec3() + 0.5) * TEXEL_M
    }

    fn index(&self, texel: IVec3) -> Option<usize> {
        let inside = texel.as_uvec3().cmplt(self.size.as_uvec3()).all();
        inside.then(|| ((texel.z * self.size.y + texel.y) * self.size.x + texel.x) as usize)
    }

    fn air_slot(&self, texel: IVec3) -> Option<usize> {
        let slot = self.slots[self.index(texel)?];
        (slot != SOLID).then_some(slot as usize)
    }
}

/// Every texel of a box, both corners included.
fn texels(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    let row = move |y, z| (low.x..high.x + 1).map(move |x| ivec3(x, y, z));
    (low.z..high.z + 1).flat_map(move |z| (low.y..high.y + 1).flat_map(move |y| row(y, z)))
}

#[cfg(test)]
mod tests {
    use gloam_sim::Layout;

    use super::*;
    use crate::tests::level;

    #[test]
    fn a_light_fills_its_room_and_never_passes_through_a_wall() {
        let level = level(Layout::Rooms);
        let source = point(level.start) + Vec3::Y * 1.5;
        let mut grid = LightGrid::new(&level);
        grid.shine(source, 40.0, Vec3::ONE);

        let (mut lit, mut hidden) = (0, 0);
        for air in &grid.air {
            let place = grid.centre(air.texel);
            let steps = (place.distance(source) / 0.1) as u32;
            let in_stone = |step: &u32| {
                level.spans_at(cell_at(place.lerp(source, *step as f32 / steps as f32))).is_empty()
            };
            // A soft shadow's edge reaches round a corner, but not through a whole wall.
            if (0..steps).filter(in_stone).count() > 30 {
                assert_eq!(air.light, Vec3::ZERO, "at {place}");
                hidden += 1;
            }
            lit += usize::from(air.light != Vec3::ZERO);
        }
        assert!(lit > 500 && hidden > 500, "{lit} lit and {hidden} hidden");
    }

    #[test]
    fn a_light_never_passes_through_a_thin_floor() {
        let level = crate::tests::two_storeys();
        let mut grid = LightGrid::new(&level);
        grid.shine(point(level.spans[0].middle()) + Vec3::Y * 2.0, 10.0, Vec3::ONE);
        let is_lit = |storey| {
            grid.air
                .iter()
                .any(|air| level.span(air.span).storey == storey && air.light != Vec3::ZERO)
        };
        assert_eq!([0, 1].map(is_lit), [true, false]);
    }
}
