//! The small drawings that mark things on a map. `#` is the thing's colour and `o` is dark.

use gloam_sim::{Behaviour, Blocks, FixtureRow, UseAction};

use super::SQUARE_PX;
use crate::picture::marks;
use crate::{Picture, Rgb};

pub(super) const DARK: Rgb = Rgb::hex(0x1c1820);

pub(super) const START: &str = "..######.. .########. ####oo#### ###oooo### ##oooooo## ####oo#### ####oo#### ####oo#### .########. ..######..";
pub(super) const EXIT: &str = "########## #ooo###### #ooo###### #ooooo#### #ooooo#### #ooooooo## #ooooooo## #oooooooo# #oooooooo# ##########";
pub(super) const DOT: &str = ".###. ##### ##### ##### .###.";
pub(super) const DIAMOND: &str = "..#.. .###. ##o## .###. ..#..";
pub(super) const FLAME: &str = "## ##";
pub(super) const LANDING: &str = "#..# .##. .##. #..#";
pub(super) const PERSON: &str = "..##.. ..##.. ###### .####. .####. .#..#.";
pub(super) const DEVICE: &str = "...##... ..####.. .##oo##. ##oooo## .##oo##. ..####.. ...##...";
pub(super) const FLAG: &str = "#####. ###### #####. #..... #..... #.....";
pub(super) const SKULL: &str = ".######. ######## #oo##oo# #oo##oo# ######## .#o##o#. .######.";
pub(super) const TRAP: &str = "##..## .####. ..##.. .####. ##..##";
pub(super) const CORE: &str = "....##.... ...####... ..######.. .###oo###. ###oooo### ###oooo### .###oo###. ..######.. ...####... ....##....";
pub(super) const GATE: &str =
    "..######.. .########. ###oooo### ##oooooo## ##oooooo## ##oooooo## ##oooooo## ##oooooo##";

const CHEST: &str = ".######. ######## oooooooo ###oo### ######## ########";
pub(super) const SHRINE: &str =
    "...##... ...##... ..####.. ######## ######## ..####.. ...##... ...##...";
const STALL: &str = "######## #o#oo#o# ######## .#....#. .######. .######.";
const LEVER: &str = "...### ...### ..##.. .##... ###### ######";
const LIFT: &str = "######## ###oo### ##oooo## ######## ######## ##oooo## ###oo### ########";
const PAD: &str = "..####.. .##oo##. ##o##o## #o####o# #o####o# ##o##o## .##oo##. ..####..";
const BLOCK: &str = "###### ###### ###### ###### ###### ######";

/// A drawing in a colour, with a dark rim.
pub(super) fn icon(drawing: &str, colour: Rgb) -> Picture {
    let rows = drawing.split_whitespace();
    let width = rows.clone().map(str::len).max().unwrap_or(0);
    let mut picture = Picture::clear(width as i32 + 2, rows.count() as i32 + 2);
    for (x, y, mark) in marks(drawing) {
        picture.put(x + 1, y + 1, if mark == 'o' { DARK } else { colour }, u8::MAX);
    }
    picture.outlined(DARK)
}

/// A fixture's mark, which follows from what it does, so that a new row needs no drawing. A barrier
/// is one cell of it, lying north to south if `is_upright`.
pub(super) fn fixture(row: &FixtureRow, is_upright: bool) -> Picture {
    let colour = Rgb(row.map_colour);
    let drawing = match (row.behaviour, &row.action) {
        _ if row.placement.is_barrier() => return barrier(row, is_upright),
        (Behaviour::Lever { .. }, _) => LEVER,
        (Behaviour::Lift { .. }, _) => LIFT,
        (Behaviour::Pad, _) => PAD,
        (_, UseAction::Loot(_)) => CHEST,
        (_, UseAction::Bless(_)) => SHRINE,
        (_, UseAction::Buy { .. }) => STALL,
        _ => BLOCK,
    };
    icon(drawing, colour)
}

/// A bar, which is thin if it can be flown over and barred if it can be seen through.
fn barrier(row: &FixtureRow, is_upright: bool) -> Picture {
    let is_low = row.size.z > 0;
    let is_barred = !is_low && !row.blocks.has(Blocks::VISION);
    let thickness = if is_low { 4 } else { 6 };
    let paint = |along: i32, across: i32| {
        let is_dark = across == 0 || across == thickness - 1 || is_barred && along % 3 == 1;
        Some(if is_dark { DARK } else { Rgb(row.map_colour) })
    };
    if is_upright {
        Picture::from_fn(thickness, SQUARE_PX, |x, y| paint(y, x))
    } else {
        Picture::from_fn(SQUARE_PX, thickness, paint)
    }
}
