//! The lobby: a heading, four cards, and under them the match and whoever else is coming.

use gloam_screens::Rect;
use gloam_screens::layout::{Align, LINE, legible, width};
use gloam_screens::palette::{ALARM, GOLD, INK, QUIET};
use gloam_screens::words::capitalised;
use rollback::limits::LOCAL_SEATS;

use super::list::Listing;
use super::sheet::height_of;
use super::{Sheet, cards};
use crate::Route;
use crate::menu::Panel;
use crate::order::Screen;
use crate::screens::Scene;

/// It grows no larger than this, so that its parts stay within one glance.
const LARGEST: [i32; 2] = [500, 290];
/// How many rows the panels under the cards show.
const ROWS_BELOW: i32 = 5;
/// Even for a finger, rows are no taller than this, or the cards would have no room.
const ROOMIEST_ROW: i32 = 18;

pub fn draw(sheet: &mut Sheet, scene: &Scene, body: Rect) {
    let is_cramped = sheet.canvas.is_cramped();
    let (gap, pitch) = if is_cramped { (1, LINE + 1) } else { (3, LINE + 2) };
    let pitch = sheet.pitch(pitch).min(ROOMIEST_ROW);
    let [across, down] = if sheet.canvas.is_upright() { [2, 2] } else { [LOCAL_SEATS as i32, 1] };
    sheet.tint(body, INK, 220);
    let mut room = body.middle(LARGEST[0], LARGEST[1] * down).inset(2 * gap, gap - 1);
    let head = room.cut_top((1 + down) * LINE + gap - 1);
    let rows_below = ROWS_BELOW - i32::from(down == 1 && (is_cramped || sheet.is_touch));
    let mut below = room.cut_bottom((rows_below * pitch + 8 + gap) * down - gap);
    room.cut_bottom(gap);

    let edge = |length: i32, index: i32, count: i32| (length + gap) * index / count;
    for place in 0..LOCAL_SEATS {
        let (column, row) = (place as i32 % across, place as i32 / across);
        let [left, right] = [column, column + 1].map(|it| room.x + edge(room.width, it, across));
        let [top, bottom] = [row, row + 1].map(|it| room.y + edge(room.height, it, down));
        let rect = Rect::new(left, top, right - left - gap, bottom - top - gap);
        cards::draw(sheet, scene, rect, place, pitch);
    }
    let terms = if down > 1 {
        below.cut_top((below.height + gap) / 2).inset(0, gap / 2)
    } else {
        // An open match has few settings left, and an address to show.
        let twelfths = if scene.facts.status.is_some() { 5 } else { 6 };
        let terms = below.cut_left((below.width - gap) * twelfths / 12);
        below.cut_left(gap);
        terms
    };
    for (rect, panel) in [(terms, Panel::Terms), (below, Panel::Gathering)] {
        let (frame, is_active) =
            (scene.menu.frame(panel), scene.menu.lobby.leader_in == Some(panel));
        sheet.panel(rect);
        sheet.list(rect.inset(4, 4), scene.form(panel), Listing { panel, frame, pitch, is_active });
    }
    draw_head(sheet, scene, head);
}

/// Beside the heading is what has gone wrong, or else help for the device last touched.
fn draw_head(sheet: &mut Sheet, &Scene { menu, choices, .. }: &Scene, mut room: Rect) {
    let heading = match choices.route {
        Route::Play => "Your party",
        Route::Host => "Hosting",
        Route::Join | Route::Invitation => "Joining",
    };
    let scale = 1 + i32::from(!sheet.canvas.is_cramped());
    let left = room.cut_left(width(heading) * scale + 10);
    sheet.scaled_text(left.moved(1, 1 - scale), Align::Left, heading, GOLD, scale as u8);

    let cards = (0..choices.players).map(|place| menu.frame(Panel::Card(place)));
    let mut frames = cards.filter(|frame| frame.screen == Screen::Card).chain([menu.top()]);
    let complaint = frames.find_map(|frame| frame.complaint.as_deref());
    let shown = menu.panel_of(menu.device, choices).and_then(|panel| sheet.shown(panel));
    let (words, colour) = match (complaint, shown.and_then(|shown| shown.focused())) {
        (Some(reason), _) => (capitalised(&legible(reason)), ALARM),
        (None, row) => (row.map(|row| row.help.clone()).unwrap_or_default(), QUIET),
    };
    let room = room.middle(room.width, height_of(&words, room.width));
    sheet.paragraph(room, Align::Right, &words, colour);
}
