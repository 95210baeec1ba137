//! The pictures for a Steam store page and library entry: a screenshot under the wordmark.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, ImageReader, Limits};

use super::sprite::INK;
use super::{Picture, Sprite};
use crate::Asset;

const LEAST_WIDTH_PX: u32 = 640;
const LEAST_HEIGHT_PX: u32 = 360;
const MOST_SCREENSHOT_PX: u32 = 8_192;

/// A screenshot that cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ScreenshotError {
    /// It does not decode, or is too large.
    #[error("it is not a PNG of at most {MOST_SCREENSHOT_PX} pixels a side: {0}")]
    Unreadable(#[from] image::ImageError),
    /// It would be a blur at Steam's sizes.
    #[error("it is {0}x{1}, and must be at least {LEAST_WIDTH_PX}x{LEAST_HEIGHT_PX}")]
    TooSmall(u32, u32),
}

/// One picture that Steam asks for.
struct Capsule {
    name: &'static str,
    size: [i32; 2],
    /// How much of the screenshot's light is left. With none, the picture is clear.
    light: Option<f32>,
    /// The wordmark's zoom, and its middle's share of the way down. Steam forbids text on backgrounds.
    wordmark: Option<(i32, f32)>,
}

#[rustfmt::skip]
const CAPSULES: [Capsule; 9] = [
    Capsule { name: "header_capsule", size: [920, 430], light: Some(1.15), wordmark: Some((3, 0.81)) },
    Capsule { name: "small_capsule", size: [462, 174], light: Some(0.7), wordmark: Some((3, 0.5)) },
    Capsule { name: "main_capsule", size: [1232, 706], light: Some(1.15), wordmark: Some((5, 0.81)) },
    Capsule { name: "vertical_capsule", size: [748, 896], light: Some(1.15), wordmark: Some((4, 0.86)) },
    Capsule { name: "page_background", size: [1438, 810], light: Some(0.45), wordmark: None },
    Capsule { name: "library_capsule", size: [600, 900], light: Some(1.15), wordmark: Some((3, 0.87)) },
    Capsule { name: "library_header", size: [920, 430], light: Some(1.15), wordmark: Some((3, 0.81)) },
    Capsule { name: "library_hero", size: [3840, 1240], light: Some(1.1), wordmark: None },
    Capsule { name: "library_logo", size: [1280, 720], light: None, wordmark: Some((8, 0.5)) },
];

/// Every store and library picture, from a screenshot in PNG whose subject is near its middle.
pub fn store_assets(screenshot_png: &[u8]) -> Result<Vec<Asset>, ScreenshotError> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MOST_SCREENSHOT_PX);
    limits.max_image_height = Some(MOST_SCREENSHOT_PX);
    let mut reader = ImageReader::with_format(Cursor::new(screenshot_png), ImageFormat::Png);
    reader.limits(limits);
    let screenshot = DynamicImage::from(reader.decode()?.into_rgb8());
    let (width, height) = (screenshot.width(), screenshot.height());
    if width < LEAST_WIDTH_PX || height < LEAST_HEIGHT_PX {
        return Err(ScreenshotError::TooSmall(width, height));
    }
    let asset = |capsule: &Capsule| Asset {
        path: format!("{}.png", capsule.name),
        bytes: capsule.compose(&screenshot).png(),
    };
    Ok(CAPSULES.iter().map(asset).collect())
}

impl Capsule {
    fn compose(&self, screenshot: &DynamicImage) -> Picture {
        let [width, height] = self.size;
        let mut picture = match self.light {
            Some(light) => self.backdrop(screenshot, light),
            None => Picture::clear(width, height),
        };
        if let Some((zoom, down)) = self.wordmark {
            let mark = trimmed(&Sprite::Wordmark.picture());
            let mark = fitted(&mark.zoomed(zoom), width * 19 / 20);
            let top = (height as f32 * down) as i32 - mark.height() / 2;
            picture.paste(&mark, (width - mark.width()) / 2, top, 1);
        }
        picture
    }

    /// The screenshot cropped to fit, and darkened at its edges and behind the wordmark.
    fn backdrop(&self, screenshot: &DynamicImage, light: f32) -> Picture {
        let [width, height] = self.size;
        let cropped = cropped(screenshot, width as u32, height as u32);
        Picture::from_fn(width, height, |x, y| {
            let (across, down) = (x as f32 / width as f32, y as f32 / height as f32);
            let edge = (across - 0.5) * (across - 0.5) + (down - 0.5) * (down - 0.5);
            let band = self.wordmark.map_or(0.0, |(_, middle)| 1.0 - (down - middle).abs() / 0.3);
            let shade = (edge * 0.8 + band.max(0.0) * 0.45).min(0.85);
            Some(cropped.get(x, y)?.shaded(light).mix(INK, shade))
        })
    }
}

/// The largest part of the screenshot that has this shape, at this size. Heads are above the middle
/// and the wordmark goes below it, so most of what is cut comes off the foot.
fn cropped(screenshot: &DynamicImage, width: u32, height: u32) -> Picture {
    let (whole_width, whole_height) = (screenshot.width(), screenshot.height());
    let part_width = whole_width.min(whole_height * width / height);
    let part_height = whole_height.min(whole_width * height / width);
    let (left, top) = ((whole_width - part_width) / 2, (whole_height - part_height) / 3);
    let part = screenshot.crop_imm(left, top, part_width, part_height);
    Picture(part.resize_exact(width, height, FilterType::CatmullRom).into_rgba8())
}

/// A picture without its clear margins.
fn trimmed(picture: &Picture) -> Picture {
    let painted = || picture.0.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0);
    let (left, top) =
        painted().fold((u32::MAX, u32::MAX), |at, (x, y, _)| (at.0.min(x), at.1.min(y)));
    let (right, foot) = painted().fold((0, 0), |at, (x, y, _)| (at.0.max(x), at.1.max(y)));
    Picture(
        image::imageops::crop_imm(&picture.0, left, top, right - left + 1, foot - top + 1)
            .to_image(),
    )
}

/// A picture shrunk, if need be, to a width.
fn fitted(picture: &Picture, most_width: i32) -> Picture {
    let width = picture.width().min(most_width);
    let height = picture.height() * width / picture.width();
    Picture(image::imageops::resize(&picture.0, width as u32, height as u32, FilterType::Nearest))
}
