//! Captioned pictures, and their layout as one PNG.

use std::collections::BTreeMap;

use super::Picture;
use crate::Rgb;
use crate::font::lettering;

const WIDTH_PX: i32 = 1800;
const GAP_PX: i32 = 4;
const CAPTION_PX: i32 = 12;
const HEADING_PX: i32 = 30;
const PAGE: Rgb = Rgb::hex(0x12111a);
const BACKDROP: Rgb = Rgb::hex(0x2b3042);
const HEADING: Rgb = Rgb::hex(0xffd877);
pub(super) const CAPTION: Rgb = Rgb::hex(0xe6dec4);

/// One part of a contact sheet.
#[derive(Clone, Debug)]
pub struct Plate {
    /// What it shows.
    pub title: String,
    /// Its pictures, each with a caption.
    pub cells: Vec<(String, Picture)>,
}

impl Plate {
    /// A plate of any captioned pictures.
    pub fn new(
        title: impl Into<String>,
        cells: impl IntoIterator<Item = (impl Into<String>, Picture)>,
    ) -> Self {
        let cells = cells.into_iter().map(|(caption, picture)| (caption.into(), picture));
        Self { title: title.into(), cells: cells.collect() }
    }
}

/// Keeps one line of the first two plates of each kind, which is a title up to its colon.
pub fn abridge(plates: &mut Vec<Plate>) {
    let mut seen = BTreeMap::new();
    plates.retain_mut(|plate| {
        let mut right = -GAP_PX;
        plate.cells.retain(|cell| {
            right += width_px(cell) + GAP_PX;
            right <= WIDTH_PX
        });
        let count = seen.entry(plate.title.split(':').next().map(str::to_owned)).or_insert(0);
        *count += 1;
        *count <= 2
    });
}

/// Lays out plates from top to bottom, with their pictures in lines.
pub fn page(plates: &[Plate]) -> Picture {
    let (mut texts, mut pictures, mut foot) = (Vec::new(), Vec::new(), 0);
    for plate in plates {
        texts.push((0, foot + 8, lettering(&plate.title, HEADING).zoomed(2)));
        foot += HEADING_PX;
        let (mut left, mut top) = (0, foot);
        for cell @ (caption, picture) in &plate.cells {
            if left + width_px(cell) > WIDTH_PX {
                (left, top) = (0, foot);
            }
            foot = foot.max(top + CAPTION_PX + picture.height() + GAP_PX);
            texts.push((left, top + 2, lettering(caption, CAPTION)));
            pictures.push((left, top + CAPTION_PX, picture));
            left += width_px(cell) + GAP_PX;
        }
    }
    let mut page = Picture::filled(WIDTH_PX, foot, PAGE);
    for (left, top, text) in texts {
        page.paste(&text, left, top, 1);
    }
    for (left, top, picture) in pictures {
        page.paste(&Picture::filled(picture.width(), picture.height(), BACKDROP), left, top, 1);
        page.paste(picture, left, top, 1);
    }
    page
}

fn width_px((caption, picture): &(String, Picture)) -> i32 {
    picture.width().max(crate::text_width_px(caption))
}
