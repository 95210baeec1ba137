//! Pixels: tiles, interface sprites, icons, badges, store capsules and contact sheets.

mod badge;
mod cutout;
mod film;
mod gallery;
mod icon;
mod outline;
mod page;
mod portrait;
mod render;
mod sheet;
mod sprite;
mod store;
pub(crate) mod tile;
mod vista;

use image::{ImageFormat, Rgba, RgbaImage};

pub use self::badge::{Badge, achievement_path};
pub use self::cutout::Cutout;
pub use self::icon::Icon;
pub use self::outline::Contrast;
pub use self::page::{Plate, abridge, page};
pub use self::portrait::Sitter;
pub use self::sprite::{NINE_SLICE_PX, Sprite};
pub use self::store::{ScreenshotError, store_assets};
use crate::Rgb;

/// An sRGB image with alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(RgbaImage);

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let mut file = std::io::Cursor::new(Vec::new());
        self.0.write_to(&mut file, ImageFormat::Png).expect("memory accepts any write");
        file.into_inner()
    }

    /// A picture with nothing on it.
    pub(crate) fn clear(width: i32, height: i32) -> Self {
        Self(RgbaImage::new(width as u32, height as u32))
    }

    /// A picture of one colour.
    pub(crate) fn filled(width: i32, height: i32, colour: Rgb) -> Self {
        Self::from_fn(width, height, |_, _| Some(colour))
    }

    /// A picture that asks `paint` for each pixel, row by row. `None` leaves it clear.
    pub(crate) fn from_fn(
        width: i32,
        height: i32,
        mut paint: impl FnMut(i32, i32) -> Option<Rgb>,
    ) -> Self {
        let mut picture = Self::clear(width, height);
        for (x, y) in grid(width, height) {
            if let Some(colour) = paint(x, y) {
                picture.put(x, y, colour, u8::MAX);
            }
        }
        picture
    }

    pub(crate) fn width(&self) -> i32 {
        self.0.width() as i32
    }

    pub(crate) fn height(&self) -> i32 {
        self.0.height() as i32
    }

    /// The colour at a place, or `None` if that is clear or outside.
    pub(crate) fn get(&self, x: i32, y: i32) -> Option<Rgb> {
        let &Rgba([red, green, blue, alpha]) = self.0.get_pixel_checked(x as u32, y as u32)?;
        (alpha > 0).then_some(Rgb([red, green, blue]))
    }

    /// Sets a pixel, unless it is outside.
    pub(crate) fn put(&mut self, x: i32, y: i32, Rgb([red, green, blue]): Rgb, alpha: u8) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            *pixel = Rgba([red, green, blue, alpha]);
        }
    }

    /// Copies in all that is not clear in `other`, `zoom` times its size.
    pub(crate) fn paste(&mut self, other: &Self, left: i32, top: i32, zoom: i32) {
        for (x, y) in grid(other.width() * zoom, other.height() * zoom) {
            if let Some(colour) = other.get(x / zoom, y / zoom) {
                self.put(left + x, top + y, colour, u8::MAX);
            }
        }
    }

    /// The picture at `zoom` times its size.
    pub(crate) fn zoomed(&self, zoom: i32) -> Self {
        let mut large = Self::clear(self.width() * zoom, self.height() * zoom);
        large.paste(self, 0, 0, zoom);
        large
    }

    /// The picture at half its size. A pixel is painted if two of its four were.
    pub(crate) fn halved(&self) -> Self {
        Self::from_fn(self.width() / 2, self.height() / 2, |x, y| {
            let painted = grid(2, 2).filter_map(|(dx, dy)| self.get(x * 2 + dx, y * 2 + dy));
            let mean = |(mean, count): (Rgb, f32), colour| {
                (mean.mix(colour, 1.0 / (count + 1.0)), count + 1.0)
            };
            let (colour, count) = painted.fold((Rgb::BLACK, 0.0), mean);
            (count >= 2.0).then_some(colour)
        })
    }

    /// The picture brightened to show on a dark panel, and the more so the darker it is.
    pub(crate) fn brightened(&self) -> Self {
        const GOOD_LEVEL: f32 = 125.0;
        let painted = grid(self.width(), self.height()).filter_map(|(x, y)| self.get(x, y));
        let levels = painted.map(|Rgb([red, green, blue])| f32::from(red.max(green).max(blue)));
        let (sum, count) = levels.fold((1.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
        let factor = (GOOD_LEVEL * count / sum).clamp(1.15, 1.75);
        Self::from_fn(self.width(), self.height(), |x, y| Some(self.get(x, y)?.shaded(factor)))
    }

    /// The picture with `colour` in every painted pixel.
    pub(crate) fn silhouette(&self, colour: Rgb) -> Self {
        Self::from_fn(self.width(), self.height(), |x, y| self.get(x, y).and(Some(colour)))
    }

    /// The picture with `colour` in every clear pixel that touches a painted one.
    pub(crate) fn outlined(&self, colour: Rgb) -> Self {
        Self::from_fn(self.width(), self.height(), |x, y| {
            let touches = NEIGHBOURS.iter().any(|(dx, dy)| self.get(x + dx, y + dy).is_some());
            self.get(x, y).or(touches.then_some(colour))
        })
    }
}

impl From<Picture> for RgbaImage {
    fn from(picture: Picture) -> Self {
        picture.0
    }
}

const NEIGHBOURS: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// Every place in a rectangle, row by row.
pub(crate) fn grid(width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Every character but `.` of a drawing made of lines of text, with its place.
pub(crate) fn marks(drawing: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let row = |(y, line)| (0..).zip(str::chars(line)).map(move |(x, mark)| (x, y, mark));
    (0..).zip(drawing.split_whitespace()).flat_map(row).filter(|(_, _, mark)| *mark != '.')
}
