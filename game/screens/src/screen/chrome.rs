//! What surrounds every screen: the backdrop, the tabs, the hints and the menu.

use gloam_art::{Icon, Sprite};
use gloam_sim::Mode;

use super::{Act, Choice, Screen, Sheet, Spot, Subject};
use crate::layout::{Align, CAP, cap_width, width};
use crate::palette::{ALARM, GOLD, HEALTH, INK, RIM};
use crate::{Gesture, Rect, View, words};

/// A screen grows no larger than this, so that its parts stay within one glance.
const LARGEST: [i32; 2] = [464, 268];

pub fn draw(view: &View, screen: &Screen) -> Sheet {
    let mut sheet = Sheet::new(view, screen);
    let (whole, subject) = (view.canvas.rect(), screen.subject);
    let margin = if view.canvas.is_cramped() { 1 } else { 3 };
    let tallest = LARGEST[1] * if view.canvas.is_upright() { 2 } else { 1 };
    let mut body = whole.middle(LARGEST[0], tallest).inset(2 * margin, margin);
    sheet.tint(whole, INK, subject.shade());
    let foot = body.cut_bottom(sheet.row_pitch(CAP));
    body.cut_bottom(margin);
    let tabs = subject.tabs(view);
    if !tabs.is_empty() {
        let head = body.cut_top(sheet.row_pitch(CAP + 1 + margin));
        draw_tabs(view, &mut sheet, head, &tabs, subject);
        body.cut_top(margin);
    }
    subject.draw(view, &mut sheet, body);
    sheet.menu = sheet.menu.take().filter(|menu| menu.stands(&sheet.choices, sheet.about));
    draw_foot(view, &mut sheet, foot, !tabs.is_empty());
    if let Some(cell) = sheet.focus_rect().filter(|_| !matches!(sheet.focus, Spot::Row(_))) {
        sheet.cursor(cell);
    }
    if let Some(menu) = sheet.menu.clone() {
        // It keeps off the card, which is what the player is deciding by.
        let card_left = sheet.card_left.filter(|_| !sheet.spots.is_empty());
        let beside = card_left.map_or(body, |left| Rect { width: left - body.x, ..body });
        menu.draw(&mut sheet, beside);
    }
    sheet
}

fn draw_tabs(view: &View, sheet: &mut Sheet, mut room: Rect, tabs: &[Subject], open: Subject) {
    let line = room.cut_bottom(1);
    sheet.fill(line, RIM);
    if !view.keys.is_touch && !view.canvas.is_upright() {
        draw_tab_keys(view, sheet, &mut room);
    }
    let spare = room.width - tabs.iter().map(|tab| width(tab.name())).sum::<i32>();
    for &tab in tabs {
        let rect = room.cut_left(width(tab.name()) + spare / tabs.len() as i32);
        let is_under_mouse = sheet.button(rect, Act::Open(tab));
        let name = sheet.tab(
            Rect { height: rect.height + 1, ..rect },
            tab.name(),
            tab == open,
            is_under_mouse,
        );
        if tab.has_news(view) {
            sheet.fill(Rect::new(name.right() + 1, name.y, 3, 3), GOLD);
        }
    }
}

fn draw_tab_keys(view: &View, sheet: &mut Sheet, room: &mut Rect) {
    let mut left = room.cut_left(cap_width(view.keys.previous_tab) + 3);
    let mut right = room.cut_right(cap_width(view.keys.next_tab));
    room.cut_right(3);
    let cap = sheet.key_cap(&mut left, view.keys.previous_tab);
    sheet.button(cap, Act::Press(Gesture::PreviousTab));
    let cap = sheet.key_cap(&mut right, view.keys.next_tab);
    sheet.button(cap, Act::Press(Gesture::NextTab));
}

/// The hints, or why the choice in focus would not work.
fn draw_foot(view: &View, sheet: &mut Sheet, mut room: Rect, shows_means: bool) {
    let keys = view.keys;
    let chosen = sheet.menu.as_ref().and_then(|menu| menu.chosen(&sheet.choices)).cloned();
    if let Some(refusal) = chosen.as_ref().and_then(|choice| choice.refusal.as_ref()) {
        sheet.hint(&mut room, keys.back, "Back", Act::Press(Gesture::Back));
        sheet.text(room, Align::Left, refusal, ALARM);
        return;
    }
    if shows_means {
        draw_means(view, sheet, &mut room);
    }
    // A hint leaves out the price, which is on the card.
    let label = |choice: Option<&Choice>| Some(choice?.label.split(" for ").next()?.to_owned());
    let hints = match (chosen, label(sheet.direct_choice()), label(sheet.quick_choice())) {
        (Some(_), ..) => [Some("Choose".into()), None, Some("Back".into())],
        (None, Some(direct), _) => [Some(direct), None, Some("Close".into())],
        (None, None, quick) => {
            [quick.as_ref().map(|_| "Options".into()), quick, Some("Close".to_owned())]
        }
    };
    let buttons =
        [(keys.accept, Gesture::Accept), (keys.quick, Gesture::Quick), (keys.back, Gesture::Back)];
    // The way out comes first, so that it holds still as the other hints come and go.
    // In an upright pane there is room for two.
    for at in [2, 0, 1].into_iter().take(if view.canvas.is_upright() { 2 } else { 3 }) {
        if let Some(does) = &hints[at] {
            sheet.hint(&mut room, buttons[at].0, does, Act::Press(buttons[at].1));
        }
    }
    if sheet.is_focus_above && !keys.is_touch {
        sheet.hint(&mut room, keys.ways("▼"), "Choose", Act::Press(Gesture::Down));
    }
}

/// The hero's gold, and their health: the match plays on behind a screen.
fn draw_means(view: &View, sheet: &mut Sheet, room: &mut Rect) {
    if view.mode() == Mode::Descent {
        let gold = words::thousands(view.belongings().gold);
        let rect = room.cut_right(width(&gold));
        sheet.text(rect, Align::Right, &gold, GOLD);
        sheet.icon(room.cut_right(CAP + 2), Icon::Sprite(Sprite::Gold), false);
        room.cut_right(3);
    }
    let bar = room.cut_right(if view.canvas.is_cramped() { 28 } else { 60 });
    sheet.bar(bar.middle(bar.width, 7), view.hero().health, view.hero().max_health, HEALTH);
    room.cut_right(3);
}
