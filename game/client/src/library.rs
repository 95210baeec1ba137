//! The content and art that the window draws from.

use std::{path::Path, sync::Arc};

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use gloam_art::{Picture, Recipes, Weather};
use gloam_sim::{Content, Element, StatusKind};
use include_dir::{Dir, include_dir};

use crate::{session::FloorId, space::linear};

/// All other art is made as it is needed, from the content in play.
static ASSETS: [(&str, Dir); 2] = [
    ("achievements", include_dir!("$CARGO_MANIFEST_DIR/../../assets/achievements")),
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/../../assets/sounds")),
];

/// The tables and recipes. They never change: a host whose content differs is refused.
#[derive(Resource, Clone)]
pub struct Library {
    pub content: Arc<Content>,
    pub recipes: Arc<Recipes>,
    /// For each status. Asking the recipes is too slow for a horde that burns.
    status_colors: Arc<[Vec3]>,
}

impl Library {
    pub fn new(content: Arc<Content>, recipes: Recipes) -> Self {
        let colors = content.statuses.iter().map(|row| linear(recipes.status_colour(row)));
        Self { status_colors: colors.collect(), content, recipes: Arc::new(recipes) }
    }

    /// A status's colour, in linear light.
    pub fn colour_of_status(&self, kind: StatusKind) -> Vec3 {
        self.status_colors[usize::from(kind.0)]
    }

    /// An element's colour, in linear light.
    pub fn colour_of(&self, element: Element) -> Vec3 {
        linear(self.recipes.paint(element.id()))
    }

    /// What a floor's tier does to its light and its air.
    pub fn weather_of(&self, floor: &FloorId) -> Weather {
        self.recipes.weather(self.content.tier(floor.tier()))
    }
}

/// A file under `assets/`, which is embedded in the program.
pub fn file(path: &str) -> Option<&'static [u8]> {
    let (folder, name) = path.split_once('/')?;
    let (_, files) = ASSETS.iter().find(|(embedded, _)| *embedded == folder)?;
    files.get_file(name).map(include_dir::File::contents)
}

/// A picture from our own generators.
pub fn image(picture: Picture) -> Image {
    let (rgba, usage) = (image::RgbaImage::from(picture), RenderAssetUsages::default());
    Image { sampler: ImageSampler::nearest(), ..Image::from_dynamic(rgba.into(), true, usage) }
}

/// A picture from rows of sRGB and alpha. It is filtered, to be drawn at any scale as a map is.
pub fn picture_of(size: UVec2, pixels: Vec<[u8; 4]>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let image = Image::new(size, TextureDimension::D2, pixels.into_flattened(), format, usage);
    Image { sampler: ImageSampler::linear(), ..image }
}

/// Reads a PNG from our own generators.
pub fn decode(png: &[u8]) -> Image {
    let (formats, usage) = (CompressedImageFormats::NONE, RenderAssetUsages::default());
    Image::from_buffer(
        png,
        ImageType::Extension("png"),
        formats,
        true,
        ImageSampler::nearest(),
        usage,
    )
    .expect("the generators write valid pictures")
}

/// Writes a picture of the screen.
pub fn write_png(picture: Image, file: &Path) -> anyhow::Result<()> {
    Ok(picture.try_into_dynamic()?.to_rgb8().save(file)?)
}
