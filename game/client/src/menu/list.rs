//! A list that is longer than its pane: a window of entries, and a bar that shows where it is.

use std::ops::Range;

use bevy::{prelude::*, ui::RelativeCursorPosition};
use gloam_art::Sprite;

use super::{
    Menu, MenuStep,
    navigation::{Click, Hotspot},
    page::{Entry, Row},
};
use crate::{
    controls::{Devices, Strokes},
    ui::{
        Skin, Zoom, palette,
        widgets::{column, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scroll_by_mouse.in_set(MenuStep::Navigate));
}

/// How many entries are in view. No more fit the smallest pane.
pub(super) const WINDOW: usize = 5;
const WIDTH: f32 = 400.0;
const BAR_WIDTH: f32 = 10.0;

/// The strip beside a list, which can be pressed and dragged.
#[derive(Component)]
#[require(Button, RelativeCursorPosition)]
struct ScrollBar;

impl Menu {
    /// The entries among the page's choices. They are always next to each other.
    pub(super) fn entries(&self) -> Range<usize> {
        let is_entry = |row: &&Row| matches!(row, Row::Entry(_));
        let first = self.page.choices().take_while(|row| !is_entry(row)).count();
        first..first + self.page.choices().filter(is_entry).count()
    }

    /// Scrolls as little as will show the focus.
    pub(super) fn reveal_focus(&mut self) {
        let entries = self.entries();
        if entries.contains(&self.focus) {
            let place = self.focus - entries.start;
            self.scrolled = self.scrolled.clamp(place.saturating_sub(WINDOW - 1), place);
        }
        self.scrolled = self.scrolled.min(entries.len().saturating_sub(WINDOW));
    }

    /// Moves the focus by whole windows, and stops at the list's ends.
    pub(super) fn turn_page(&mut self, pages: isize) {
        let Range { start, end } = self.entries();
        self.focus =
            self.focus.saturating_add_signed(pages * WINDOW as isize).clamp(start, end - 1);
    }

    /// Puts an entry at the top. A focus that would leave the window is taken along.
    fn scroll_to(&mut self, top: usize) {
        let entries = self.entries();
        self.scrolled = top.min(entries.len().saturating_sub(WINDOW));
        if entries.contains(&self.focus) {
            let first = entries.start + self.scrolled;
            self.focus = self.focus.clamp(first, first + WINDOW - 1);
        }
    }
}

fn scroll_by_mouse(
    strokes: Res<Strokes>,
    bars: Query<(&Interaction, &RelativeCursorPosition), With<ScrollBar>>,
    owners: Query<&Devices>,
    mut menus: Query<&mut Menu>,
) {
    let mut pressed = bars.iter().filter(|(interaction, _)| **interaction == Interaction::Pressed);
    let dragged = pressed.find_map(|(_, cursor)| Some(cursor.normalized?.y + 0.5));
    for mut menu in menus.iter_mut().filter(|menu| menu.has_mouse(&owners)) {
        let top = match dragged {
            Some(share) => {
                (share * menu.entries().len() as f32 - WINDOW as f32 / 2.0).round() as usize
            }
            None => menu.scrolled.saturating_add_signed(strokes.wheel_lines as isize),
        };
        if top != menu.scrolled {
            menu.scroll_to(top);
        }
    }
}

/// Draws the entries that are in view, where `entity` is the menu's own.
pub(super) fn draw(rows: &mut ChildSpawnerCommands, entity: Entity, menu: &Menu, skin: &Skin) {
    let count = menu.entries().len();
    let entries = menu.page.choices().enumerate().filter_map(|(choice, row)| match row {
        Row::Entry(entry) => Some((Hotspot { menu: entity, choice, click: Click::Accept }, entry)),
        _ => None,
    });
    let frame = Node { margin: px(3).vertical(), ..column(AlignItems::Start, 2.0) };
    rows.spawn(frame).with_children(|list| {
        for (hotspot, entry) in entries.skip(menu.scrolled).take(WINDOW) {
            draw_entry(list, entry, hotspot, skin);
        }
        if count > WINDOW {
            let share = |entries: usize| percent(entries as f32 / count as f32 * 100.0);
            let beside = UiRect { right: px(-BAR_WIDTH - 3.0), left: Val::Auto, ..UiRect::ZERO };
            let thumb = Node {
                width: percent(100),
                height: share(WINDOW),
                min_height: px(4),
                top: share(menu.scrolled),
                ..default()
            };
            list.spawn((
                ScrollBar,
                pin(beside, Node { width: px(BAR_WIDTH), overflow: Overflow::clip(), ..default() }),
                BackgroundColor(palette::QUIET.with_alpha(0.08)),
                children![(thumb, BackgroundColor(palette::QUIET))],
            ));
        }
    });
}

fn draw_entry(list: &mut ChildSpawnerCommands, entry: &Entry, hotspot: Hotspot, skin: &Skin) {
    let height = if entry.icon.is_some() { 41 } else { 27 };
    let plate =
        Node { width: px(WIDTH), height: px(height), padding: px(9).horizontal(), ..row(8.0) };
    list.spawn((hotspot, skin.frame(Sprite::Button), plate)).with_children(|line| {
        if let Some(icon) = &entry.icon {
            let size = Node { width: px(32), height: px(32), flex_shrink: 0.0, ..default() };
            line.spawn((icon.clone(), size));
        }
        let words = Node {
            flex_grow: 1.0,
            min_width: px(0),
            padding: px(2).top(),
            overflow: Overflow::clip_x(),
            ..column(AlignItems::Start, 0.0)
        };
        line.spawn(words).with_children(|words| {
            let color = if entry.is_dim { palette::QUIET } else { palette::PLAIN };
            words.spawn((text(&entry.name, Zoom::BODY, color), TextLayout::no_wrap()));
            if let Some(detail) = &entry.detail {
                words.spawn((text(detail, Zoom::SMALL, palette::QUIET), TextLayout::no_wrap()));
            }
        });
        let (state, color) = &entry.state;
        let whole = Node { flex_shrink: 0.0, margin: px(2).top(), ..default() };
        line.spawn((text(state, Zoom::BODY, *color), TextLayout::no_wrap(), whole));
    });
}
