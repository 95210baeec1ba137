//! Draws pages in software, so that they can be looked at with no window.

use gloam_art::{Recipes, Rgb, lettering};
use gloam_sim::Content;
use image::{ImageError, Rgba, RgbaImage, imageops};

use crate::palette::{RIM, WELL};
use crate::{Canvas, Page, Rect, Source, Stamp};

/// A pane's picture, which pages are drawn on as the window would draw them.
pub struct Sketch {
    /// What has been drawn so far.
    pub picture: RgbaImage,
    zoom: i32,
}

impl Sketch {
    /// A plain picture of the canvas's size.
    pub fn new(canvas: Canvas) -> Self {
        let zoom = canvas.zoom as i32;
        let [width, height] = [canvas.width, canvas.height].map(|units| (units * zoom) as u32);
        Self { picture: RgbaImage::from_pixel(width, height, opaque(WELL)), zoom }
    }

    /// The same, with a PNG file's picture stretched over it.
    pub fn over(canvas: Canvas, png: &[u8]) -> Result<Self, ImageError> {
        let (plain, scene) = (Self::new(canvas), image::load_from_memory(png)?.into_rgba8());
        let (width, height) = plain.picture.dimensions();
        let pixel = |x, y| *scene.get_pixel(x * scene.width() / width, y * scene.height() / height);
        Ok(Self { picture: RgbaImage::from_fn(width, height, pixel), ..plain })
    }

    /// Draws a page. Models, maps and achievements are blank boxes.
    pub fn draw(&mut self, page: &Page, content: &Content) {
        self.draw_with(page, content, |_| None);
    }

    /// The same, with whichever of those `find` has a picture of.
    pub fn draw_with(
        &mut self,
        page: &Page,
        content: &Content,
        find: impl Fn(Source) -> Option<RgbaImage>,
    ) {
        let (recipes, plain) = (Recipes::built_in(), |it| RgbaImage::from_pixel(1, 1, opaque(it)));
        page.stamps(|stamp| {
            let picture = match stamp.source {
                Source::Solid => plain(Rgb::WHITE),
                Source::Glyph(letter) => lettering(&letter.to_string(), Rgb::WHITE).into(),
                Source::Sprite(sprite, None) => sprite.picture().into(),
                Source::Sprite(sprite, Some(Rect { x, y, width, height })) => {
                    let [x, y, width, height] = [x, y, width, height].map(|pixels| pixels as u32);
                    let whole = RgbaImage::from(sprite.picture());
                    imageops::crop_imm(&whole, x, y, width, height).to_image()
                }
                Source::Icon(icon) => {
                    recipes.icon(content, icon, (stamp.rect.width * self.zoom) as u32).into()
                }
                other => find(other).unwrap_or_else(|| plain(RIM)),
            };
            self.print(stamp, &picture);
        });
    }

    fn print(&mut self, Stamp { rect, ink, alpha, .. }: Stamp, source: &RgbaImage) {
        let [left, top, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|units| units * self.zoom);
        let nearest =
            |at: i32, length: i32, of: u32| (2 * at + 1) as u32 * of / (2 * length) as u32;
        let linear = |Rgba([red, green, blue, _]): Rgba<u8>| Rgb([red, green, blue]).linear();
        let ink = ink.linear();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let over = *source
                .get_pixel(nearest(x, width, source.width()), nearest(y, height, source.height()));
            let under = self.picture.get_pixel_mut_checked((left + x) as u32, (top + y) as u32);
            let Some(under) = under.filter(|_| over[3] > 0) else { continue };
            let share = f32::from(over[3]) * f32::from(alpha) / (255.0 * 255.0);
            let (below, above) = (linear(*under), linear(over));
            let mixed = [0, 1, 2].map(|at| below[at] + (above[at] * ink[at] - below[at]) * share);
            *under = opaque(Rgb::from_linear(mixed));
        }
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> Rgba<u8> {
    Rgba([red, green, blue, u8::MAX])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::{Align, Painter};

    #[test]
    fn a_letter_is_drawn_pixel_for_pixel_at_the_canvases_zoom() {
        let (mut painter, mut sketch) = (Painter::new(Canvas::LEAST), Sketch::new(Canvas::LEAST));
        painter.text(Rect::new(7, 7, 40, 10), Align::Left, "G", Rgb::WHITE);
        sketch.draw(&painter.page, &gloam_content::embedded().unwrap());
        let white = |it: &RgbaImage| it.pixels().filter(|it| **it == opaque(Rgb::WHITE)).count();
        let marks = white(&lettering("G", Rgb::WHITE).into());
        assert!(marks > 0 && white(&sketch.picture) == 4 * marks);
    }
}
