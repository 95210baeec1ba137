//! What can be told from a screenshot's pixels.

use std::collections::BTreeSet;

use image::{Rgb, RgbImage, imageops};

/// The red of the health bar, and the first two seats' colours.
const HEALTH: [u8; 3] = [214, 48, 56];
const SEATS: [[u8; 3]; 2] = [[0x3f, 0x8c, 0xff], [0x4f, 0xd1, 0x5c]];

/// A part of a picture, given as shares of its width and height.
pub fn part(picture: &RgbImage, [left, right]: [f32; 2], [top, bottom]: [f32; 2]) -> RgbImage {
    let [x, width] = [left, right - left].map(|share| (share * picture.width() as f32) as u32);
    let [y, height] = [top, bottom - top].map(|share| (share * picture.height() as f32) as u32);
    imageops::crop_imm(picture, x, y, width, height).to_image()
}

/// Whether this is a pane of a lit and textured scene, under the HUD of the first or second seat.
pub fn is_pane_of(pane: &RgbImage, seat: usize) -> bool {
    let vitals = part(pane, [0.0, 0.5], [0.75, 1.0]);
    let party = part(pane, [0.0, 0.3], [0.0, 0.2]);
    shows_a_scene(pane)
        && count(&vitals, HEALTH) > 100
        && count(&vitals, SEATS[seat]) > 50
        && count(&party, SEATS[1 - seat]) > 50
}

/// Whether the middle, where the HUD is not, holds more than a flat colour or a gradient could.
pub fn shows_a_scene(pane: &RgbImage) -> bool {
    let middle = part(pane, [0.3, 0.9], [0.3, 0.7]);
    middle.pixels().map(|Rgb(colour)| colour).collect::<BTreeSet<_>>().len() > 500
}

fn count(picture: &RgbImage, colour: [u8; 3]) -> usize {
    let is_close = |Rgb(pixel): &&Rgb<u8>| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 4);
    picture.pixels().filter(is_close).count()
}
