//! The title screen, which keeps to the left of the heroes who stand behind it.

use gloam_screens::Rect;
use gloam_screens::layout::{Align, LINE, Mood, width};
use gloam_screens::palette::{ALARM, EMBER, GOLD, INK, QUIET};

use super::sheet::height_of;
use super::{Hit, Part, Sheet, Shown};
use crate::menu::Panel;
use crate::screens::{Scene, notices};

/// The size of the wordmark, whose width the rows share.
const WORDMARK: [i32; 2] = [160, 43];
/// On a very wide screen, it keeps within this much of the middle.
const STAGE: i32 = 560;

pub fn draw(sheet: &mut Sheet, scene: &Scene, body: Rect) {
    let (form, is_cramped) = (scene.form(Panel::Main), sheet.canvas.is_cramped());
    let lay_out = if sheet.canvas.is_upright() { shade_foot } else { shade_side };
    let (mut column, corner) = lay_out(sheet, body);

    let rows: Vec<_> = form.choices().collect();
    let count = rows.len() as i32;
    let help_room = if is_cramped { 0 } else { 3 * LINE };
    let pitch =
        ((column.height - WORDMARK[1] - help_room - 6) / count).clamp(LINE, sheet.pitch(16));
    let spare = column.height - WORDMARK[1] - help_room - count * pitch;
    column.cut_top(spare / 2);
    sheet.wordmark(column.cut_top(WORDMARK[1]), Align::Left);
    column.cut_top((spare / 4).min(10));

    let focus = scene.menu.top().focus.min(rows.len() - 1);
    for (choice, row) in rows.iter().enumerate() {
        let rect = column.cut_top(pitch);
        sheet.hit(rect, Panel::Main, Hit::Row(choice, Part::Whole));
        let mut room = rect.inset(6, 0);
        if choice == focus {
            sheet.shade(rect, EMBER.mix(GOLD, 0.12), [255, 0]);
            sheet.fill(Rect { width: 2, ..rect }, GOLD);
            room.cut_left(2);
        }
        let label = sheet.text(room, Align::Left, &row.label, Mood::of(choice == focus).colour());
        if let Some((mark, colour)) = &row.state {
            let badge = Rect { x: label.right() + 4, width: width(mark) + 5, ..label };
            sheet.rimmed(
                badge.inset(0, if pitch > LINE + 1 { -1 } else { 0 }),
                colour.shaded(0.6),
                INK,
            );
            sheet.text(badge.moved(1, 0), Align::Centre, mark, *colour);
        }
    }
    let help = rows[focus].help.clone();
    column.cut_top(4);
    if !is_cramped {
        sheet.paragraph(
            Rect { height: column.height.min(help_room), ..column.inset(6, 0) },
            Align::Left,
            &help,
            QUIET,
        );
    }
    draw_notices(sheet, scene, corner);
    let total_lines = rows.len();
    sheet.panels.push(Shown {
        panel: Panel::Main,
        rect: body,
        form,
        focus,
        lines: 0..total_lines,
        total_lines,
    });
}

/// Darkens the left of the scene, and returns the room there and that for notices.
fn shade_side(sheet: &mut Sheet, body: Rect) -> (Rect, Rect) {
    let margin = if sheet.canvas.is_cramped() { 6 } else { 22 };
    let mut stage = body.middle(STAGE, body.height).inset(margin, 2);
    let column = stage.cut_left(WORDMARK[0]);
    sheet.tint(Rect { width: column.x, ..body }, INK, 246);
    sheet.shade(Rect { x: column.x, width: column.width * 2 / 3, ..body }, INK, [246, 222]);
    let fade = Rect { x: column.x + column.width * 2 / 3, width: column.width * 2 / 3, ..body };
    sheet.shade(fade, INK, [222, 0]);
    (column, stage.cut_right(stage.width.min(220) - 8))
}

/// The same for the foot of a phone that is held upright, where a thumb can reach.
fn shade_foot(sheet: &mut Sheet, mut body: Rect) -> (Rect, Rect) {
    let foot = body.cut_bottom(body.height * 9 / 20);
    sheet.tint(foot, INK, 246);
    for alpha in (0..246).rev().step_by(6) {
        sheet.tint(body.cut_bottom(1), INK, alpha);
    }
    (foot.middle(WORDMARK[0], foot.height), body.inset(6, 2))
}

/// They hang from the top, over the heroes' heads.
fn draw_notices(sheet: &mut Sheet, scene: &Scene, mut room: Rect) {
    room.cut_top(4);
    let complaint = scene.menu.top().complaint.clone().map(|words| (words, ALARM));
    for (words, colour) in complaint.into_iter().chain(notices(scene)) {
        let height = (height_of(&words, room.width - 8) + 5).min(room.height);
        if height > LINE + 4 {
            let plate = room.cut_top(height);
            sheet.plate(plate, colour);
            sheet.paragraph(plate.inset(4, 2).moved(0, 1), Align::Left, &words, colour);
            room.cut_top(2);
        }
    }
}
