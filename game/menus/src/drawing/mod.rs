//! Lays a menu out on its canvas.

mod cards;
mod code;
mod dialog;
mod list;
mod lobby;
mod prompts;
mod rows;
mod sheet;
mod title;

use gloam_screens::layout::CAP;
use gloam_screens::palette::INK;

pub use self::sheet::{Hit, Part, Sheet, Shown};
use crate::order::Screen;
use crate::screens::Scene;

/// The page, and all that the mouse can press on it.
pub fn draw(scene: &Scene) -> Sheet {
    let mut sheet = Sheet::new(scene);
    let mut body = sheet.canvas.rect();
    let foot = body.cut_bottom(sheet.pitch(CAP + if sheet.canvas.is_cramped() { 2 } else { 4 }));
    match scene.menu.top().screen {
        Screen::Title => title::draw(&mut sheet, scene, body),
        Screen::Lobby => lobby::draw(&mut sheet, scene, body),
        _ => dialog::draw(&mut sheet, scene, body),
    }
    sheet.tint(foot, INK, 250);
    prompts::draw(&mut sheet, scene, foot.inset(6, 0));
    sheet
}
