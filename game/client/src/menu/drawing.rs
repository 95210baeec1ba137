//! Draws a menu's page, and shows where its focus is.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle},
};
use gloam_art::Sprite;
use gloam_play::Saying;
use rollback::limits::ADDRESS_BYTES;

use super::{
    Menu, list,
    navigation::{Click, Hotspot},
    page::{Order, Page, Row},
};
use crate::{
    Step,
    session::Choices,
    ui::{
        Skin, Zoom, palette,
        widgets::{column, cover, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Menu, Drawn>()
        .add_systems(Update, (draw, show_focus, give_keys_to_field).chain().in_set(Step::Draw));
}

const ROW_SIZE: Vec2 = vec2(310.0, 26.0);
/// Addresses and sentences need more room than buttons do.
const WIDE: Val = Val::Px(340.0);

/// The page that a menu's nodes show, and how far its list is scrolled.
#[derive(Component, Default)]
struct Drawn(Option<(Page, usize)>);

/// The words under the rows, which explain the one that has the focus.
#[derive(Component)]
struct Footnote;

fn draw(
    mut commands: Commands,
    mut menus: Query<(Entity, &Menu, &mut Drawn)>,
    skin: Res<Skin>,
    choices: Res<Choices>,
) {
    for (entity, menu, mut drawn) in &mut menus {
        if drawn
            .0
            .as_ref()
            .is_some_and(|(page, scrolled)| *page == menu.page && *scrolled == menu.scrolled)
        {
            continue;
        }
        drawn.0 = Some((menu.page.clone(), menu.scrolled));
        let mut root = commands.entity(entity);
        root.despawn_children();
        let align = if menu.owner.is_some() { AlignItems::Center } else { AlignItems::Start };
        let frame = Node {
            justify_content: JustifyContent::Center,
            padding: percent(6).horizontal(),
            ..column(align, 2.0)
        };
        root.insert((cover(frame), shade(menu.owner.is_some()))).with_children(|rows| {
            let spaced = Node { margin: px(10).bottom(), ..default() };
            match &menu.page.heading {
                Some(heading) => rows.spawn((text(heading, Zoom::LARGE, palette::GOLD), spaced)),
                None => rows.spawn((
                    skin.sprite(Sprite::Wordmark),
                    Zoom(2.2),
                    Node { margin: px(22).bottom(), ..default() },
                )),
            };
            let (mut choice, first_entry) = (0, menu.entries().start);
            for row in &menu.page.rows {
                if matches!(row, Row::Entry(_)) && choice == first_entry {
                    list::draw(rows, entity, menu, &skin);
                }
                draw_row(
                    rows,
                    row,
                    Hotspot { menu: entity, choice, click: Click::Accept },
                    &skin,
                    &choices,
                );
                choice += usize::from(row.order().is_some());
            }
            if !menu.page.footnotes.is_empty() {
                let room = Node {
                    width: px(ROW_SIZE.x + 90.0),
                    height: px(44),
                    margin: px(6).top(),
                    ..default()
                };
                rows.spawn((Footnote, text("", Zoom::BODY, palette::QUIET), room));
            }
        });
    }
}

/// Darkens the scene behind the words: all of it in a match, and one side of the backdrop.
fn shade(in_match: bool) -> BackgroundGradient {
    let stops = if in_match {
        [(0.7, 0.0), (0.93, 50.0), (0.7, 100.0)]
    } else {
        [(0.95, 0.0), (0.85, 36.0), (0.0, 64.0)]
    };
    LinearGradient::to_right(
        stops.map(|(alpha, at)| ColorStop::percent(palette::INK.with_alpha(alpha), at)).into(),
    )
    .into()
}

fn draw_row(
    rows: &mut ChildSpawnerCommands,
    kind: &Row,
    hotspot: Hotspot,
    skin: &Skin,
    choices: &Choices,
) {
    let plate = |width: Val, hotspot: Hotspot| {
        let size = Node {
            width,
            height: px(ROW_SIZE.y),
            flex_shrink: 0.0,
            padding: UiRect::horizontal(px(12)).with_top(px(2)),
            ..row(0.0)
        };
        (hotspot, skin.frame(Sprite::Button), size)
    };
    match kind {
        Row::Note(words, color) => {
            let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
            rows.spawn((
                text(words, Zoom::BODY, *color),
                layout,
                Node { max_width: WIDE, margin: px(5).bottom(), ..default() },
            ));
        }
        Row::Aside(words) => {
            let corner = UiRect { right: px(10), bottom: px(10), ..UiRect::AUTO };
            let plate = Node { max_width: percent(42), padding: px(6).all(), ..default() };
            let words = children![text(words, Zoom::BODY, palette::GOLD)];
            rows.spawn((pin(corner, plate), BackgroundColor(palette::INK.with_alpha(0.9)), words));
        }
        Row::Button(label, _) => {
            rows.spawn((
                plate(px(ROW_SIZE.x), hotspot),
                children![text(label, Zoom::BODY, palette::PLAIN)],
            ));
        }
        Row::Dial { name, value, .. } => {
            let arrow = |sign: &'static str, step| {
                (
                    Hotspot { click: Click::Turn(step), ..hotspot },
                    Node { padding: px(6).all(), ..default() },
                    children![text(sign, Zoom::BODY, palette::GOLD)],
                )
            };
            let name =
                (text(name, Zoom::BODY, palette::QUIET), Node { flex_grow: 1.0, ..default() });
            let value = (
                text(value, Zoom::BODY, palette::PLAIN),
                TextLayout::justify(Justify::Center),
                Node { min_width: px(140), flex_shrink: 0.0, ..default() },
            );
            rows.spawn((
                plate(px(ROW_SIZE.x), hotspot),
                children![name, arrow("<", -1), value, arrow(">", 1)],
            ));
        }
        Row::Field(order) => {
            let (words, limit) = if *order == Order::Say {
                ("", Saying::CHAT_CHARS)
            } else {
                (choices.address.as_str(), ADDRESS_BYTES)
            };
            let field = (
                EditableText { max_characters: Some(limit), ..EditableText::new(words) },
                (Zoom::BODY, TextColor(palette::GOLD), TextLayout::no_wrap()),
                TextCursorStyle {
                    color: palette::PLAIN,
                    selection_color: palette::QUIET.with_alpha(0.4),
                    ..default()
                },
                Node { width: percent(100), ..default() },
            );
            rows.spawn((plate(WIDE, Hotspot { click: Click::Focus, ..hotspot }), children![field]));
        }
        Row::Entry(_) => {}
        Row::Letters(letters) => draw_letters(rows, letters, hotspot, skin),
    }
}

fn draw_letters(rows: &mut ChildSpawnerCommands, letters: &str, hotspot: Hotspot, skin: &Skin) {
    rows.spawn(row(2.0)).with_children(|keys| {
        for (place, letter) in letters.chars().enumerate() {
            let key = Node {
                width: px(ROW_SIZE.y),
                height: px(ROW_SIZE.y),
                justify_content: JustifyContent::Center,
                padding: px(2).top(),
                ..row(0.0)
            };
            keys.spawn((
                Hotspot { click: Click::Letter(place), ..hotspot },
                skin.frame(Sprite::Button),
                key,
                children![text(letter, Zoom::BODY, palette::PLAIN)],
            ));
        }
    });
}

fn show_focus(
    menus: Query<&Menu>,
    skin: Res<Skin>,
    mut plates: Query<(&Hotspot, &mut ImageNode)>,
    mut footnotes: Query<(&ChildOf, &mut Text), With<Footnote>>,
) -> Result {
    for (hotspot, plate) in &mut plates {
        let menu = menus.get(hotspot.menu)?;
        let is_beside = matches!(hotspot.click, Click::Letter(place) if place != menu.dial);
        let has_focus = menu.focus == hotspot.choice && !is_beside;
        let sprite = if has_focus { Sprite::ButtonFocused } else { Sprite::Button };
        plate.map_unchanged(|plate| &mut plate.image).set_if_neq(skin.sprite(sprite).image);
    }
    for (parent, mut text) in &mut footnotes {
        let menu = menus.get(parent.parent())?;
        let order = menu.focused().and_then(Row::order);
        let footnote = menu.page.footnotes.iter().find(|(explained, _)| Some(*explained) == order);
        text.set_if_neq(Text(footnote.map(|(_, words)| words.clone()).unwrap_or_default()));
    }
    Ok(())
}

fn give_keys_to_field(
    menus: Query<&Menu>,
    field: Single<Entity, With<EditableText>>,
    mut keys: ResMut<InputFocus>,
) {
    let is_typing = menus.iter().any(|menu| matches!(menu.focused(), Some(Row::Field(_))));
    match (is_typing, keys.get() == Some(*field)) {
        (true, false) => {
            info!("menu: typing");
            keys.set(*field, FocusCause::Navigated);
        }
        (false, true) => keys.clear(),
        _ => {}
    }
}
