//! A link as a QR code, for a phone's camera.

use gloam_art::Rgb;
use gloam_screens::Rect;
use gloam_screens::palette::INK;
use qrcodegen::QrCode;

use super::Sheet;

/// The white border that readers need, in squares.
const QUIET_ZONE: i32 = 4;
const GAP: i32 = 2;

/// The height that it takes among rows of some pitch.
pub fn height(code: &QrCode, pitch: i32) -> i32 {
    let square = if pitch < 14 { 2 } else { 3 };
    (code.size() + 2 * QUIET_ZONE) * square + GAP
}

pub fn draw(sheet: &mut Sheet, room: Rect, code: &QrCode) {
    let (side, squares) = (room.height - GAP, code.size() + 2 * QUIET_ZONE);
    let (whole, square) = (room.middle(side, side), side / squares);
    sheet.fill(whole, Rgb::WHITE);
    let corner = whole.inset(QUIET_ZONE * square, QUIET_ZONE * square);
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            sheet
                .fill(Rect::new(corner.x + x * square, corner.y + y * square, square, square), INK);
        }
    }
}
