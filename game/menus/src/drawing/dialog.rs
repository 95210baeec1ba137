//! A form in a panel of its own, in the middle of the pane.

use gloam_screens::layout::{Align, CAP, LINE, cap_width, width};
use gloam_screens::palette::{GOLD, INK, QUIET, RIM};
use gloam_screens::{Gesture, Rect};
use gloam_settings::Group;

use super::list::{self, Listing, MARGIN};
use super::prompts::keys;
use super::sheet::height_of;
use super::{Hit, Sheet};
use crate::form::Size;
use crate::menu::Panel;
use crate::order::{Order, Screen};
use crate::screens::{Scene, tabs};

/// The widths of a narrow panel and a wide one, and the most height.
const NARROW: i32 = 200;
const WIDE: i32 = 380;
const TALL: i32 = 290;
const MOST_HELP_LINES: i32 = 3;

pub fn draw(sheet: &mut Sheet, scene: &Scene, body: Rect) {
    let (form, frame) = (scene.form(Panel::Main), scene.menu.top());
    let is_cramped = sheet.canvas.is_cramped();
    let (pitch, margin) = if is_cramped { (12, 1) } else { (14, 5) };
    let (pitch, is_upright) = (sheet.pitch(pitch), sheet.canvas.is_upright());
    let bounds = body.inset(2 * margin, margin);
    let mut outer = bounds.middle(
        if form.size == Size::Narrow { NARROW } else { WIDE },
        TALL * (1 + i32::from(is_upright)),
    );
    let inner = sheet.inside(outer);

    let is_heading_large = !is_cramped && form.tab.is_none();
    let head = match form.tab {
        Some(_) => sheet.pitch(CAP) * (1 + i32::from(is_upright)) + 3,
        None if is_heading_large => 2 * LINE + 5,
        None => CAP + 3,
    };
    let helps = form.rows.iter().map(|row| height_of(&row.help, inner.width - 2 * MARGIN));
    let help = helps.max().unwrap_or(0).min((MOST_HELP_LINES + i32::from(is_upright)) * LINE);
    let foot = if help > 0 { help + 4 } else { 0 };
    if form.size != Size::Full {
        let rim = outer.height - inner.height;
        outer =
            outer.middle(outer.width, head + list::height(&form, inner.width, pitch) + foot + rim);
    }
    // A line of chat keeps low, and leaves the fight in sight.
    if frame.screen == (Screen::Chat { has_letters: false }) {
        outer.y = bounds.bottom() - outer.height;
    } else {
        sheet.tint(body, INK, 220);
    }

    let mut room = sheet.panel(outer);
    let mut top = room.cut_top(head);
    top.cut_bottom(2);
    sheet.fill(top.cut_bottom(1), RIM);
    match form.tab {
        Some(open) => draw_tabs(sheet, scene, top, open),
        None => {
            let mut top = top.inset(MARGIN, 0);
            sheet.text(top.cut_right(width(&form.aside)), Align::Right, &form.aside, QUIET);
            sheet.title(top, Align::Left, &form.heading, GOLD);
        }
    }
    let mut bottom = room.cut_bottom(foot);
    sheet.list(room, form, Listing { panel: Panel::Main, frame, pitch, is_active: true });
    let words = sheet.panels[0].focused().map(|row| row.help.clone()).unwrap_or_default();
    if foot > 0 {
        sheet.fill(bottom.cut_top(4).middle(bottom.width, 1), RIM);
        sheet.paragraph(bottom.inset(MARGIN, 0), Align::Left, &words, QUIET);
    }
}

fn draw_tabs(sheet: &mut Sheet, scene: &Scene, mut room: Rect, open: Group) {
    let (keys, tabs) = (keys(scene), tabs());
    if sheet.canvas.is_upright() {
        let (upper, lower) = tabs.split_at(tabs.len().div_ceil(2));
        draw_tab_row(sheet, room.cut_top(room.height / 2), upper, open);
        return draw_tab_row(sheet, room, lower, open);
    }
    if !keys.is_touch {
        let mut left = room.cut_left(cap_width(keys.previous_tab) + 2);
        let mut right = room.cut_right(cap_width(keys.next_tab));
        room.cut_right(2);
        let cap = sheet.key_cap(&mut left, keys.previous_tab);
        sheet.hit(cap, Panel::Main, Hit::Prompt(Gesture::PreviousTab));
        let cap = sheet.key_cap(&mut right, keys.next_tab);
        sheet.hit(cap, Panel::Main, Hit::Prompt(Gesture::NextTab));
    }
    draw_tab_row(sheet, room, &tabs, open);
}

fn draw_tab_row(sheet: &mut Sheet, mut room: Rect, tabs: &[Group], open: Group) {
    let spare = room.width - tabs.iter().map(|tab| width(tab.label())).sum::<i32>();
    for &tab in tabs {
        let rect = room.cut_left(width(tab.label()) + spare / tabs.len() as i32);
        let is_under_mouse = sheet.hit(rect, Panel::Main, Hit::Order(Order::Tab(tab)));
        sheet.tab(
            Rect { height: rect.height + 1, ..rect },
            tab.label(),
            tab == open,
            is_under_mouse,
        );
    }
}
