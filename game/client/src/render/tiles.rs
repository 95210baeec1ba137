//! Every theme's tiles, and the grain of models, as the layers of one texture.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use gloam_art::{Sprite, Surface, Theme};

use crate::library::{self, Library};

pub(super) fn plugin(app: &mut App) {
    let library = app.world().resource::<Library>();
    let mut pictures = vec![library::image(Sprite::Grain.picture())];
    let mut first_layers = HashMap::new();
    // A theme's wear states share its tiles.
    for theme in library.recipes.tiled_themes() {
        for &surface in Surface::ALL {
            first_layers.insert((theme.id.clone(), surface), pictures.len());
            pictures.extend(
                (0..theme.variants(surface))
                    .map(|variant| library::image(theme.tile(surface, variant))),
            );
        }
    }
    // On OpenGL, square layers that come in sixes would be taken for the faces of cubes.
    pictures.extend(pictures.len().is_multiple_of(6).then(|| pictures[GRAIN_LAYER].clone()));
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let [fine, coarse] = [ImageFilterMode::Linear, ImageFilterMode::Nearest]
        .map(|mipmap_filter| images.add(stack(pictures.clone(), mipmap_filter)));
    app.insert_resource(Tiles { fine, coarse }).insert_resource(Layers(Arc::new(first_layers)));
}

pub(super) const GRAIN_LAYER: usize = 0;
const TILE_PX: usize = 32;

#[derive(Resource)]
pub(super) struct Tiles {
    pub fine: Handle<Image>,
    /// It reads the nearest of its smaller copies and blends none, which halves its cost in software.
    pub coarse: Handle<Image>,
}

/// Finds tiles among the layers.
#[derive(Resource, Clone)]
pub struct Layers(Arc<HashMap<(String, Surface), usize>>);

impl Layers {
    /// The layer of a surface's first variant in a theme. The other variants follow it.
    pub fn first(&self, theme: &Theme, surface: Surface) -> usize {
        self.0[&(theme.id.clone(), surface)]
    }
}

/// Close up the texels are crisp squares. Far off, smaller copies keep them from shimmering.
fn stack(pictures: Vec<Image>, mipmap_filter: ImageFilterMode) -> Image {
    let size = Extent3d {
        width: TILE_PX as u32,
        height: TILE_PX as u32,
        depth_or_array_layers: pictures.len() as u32,
    };
    let mut image = Image::new_uninit(
        size,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let levels =
        |picture: Image| std::iter::successors(picture.data, |level| halve(level)).flatten();
    image.data = Some(pictures.into_iter().flat_map(levels).collect());
    image.texture_descriptor.mip_level_count = TILE_PX.ilog2() + 1;
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        address_mode_v: ImageAddressMode::Repeat,
        mipmap_filter,
        ..ImageSamplerDescriptor::nearest()
    });
    image
}

/// A square of RGBA bytes at half its width, unless it is a single texel.
fn halve(bytes: &[u8]) -> Option<Vec<u8>> {
    let width = (bytes.len() / 4).isqrt();
    let half = width / 2;
    let mean = |index: usize| {
        let (texel, channel) = (index / 4, index % 4);
        let corner = texel / half * 2 * width + texel % half * 2;
        let sum: u32 = [0, 1, width, width + 1]
            .iter()
            .map(|step| u32::from(bytes[(corner + step) * 4 + channel]))
            .sum();
        ((sum + 2) / 4) as u8
    };
    (half > 0).then(|| (0..half * half * 4).map(mean).collect())
}
