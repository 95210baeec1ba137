//! Moves a menu's focus and makes its choices, by keyboard, pad or mouse.

use bevy::{
    input::keyboard::KeyboardInput, platform::collections::HashMap, prelude::*, text::EditableText,
};
use gloam_art::Effect;

use super::{
    Menu, MenuStep,
    page::{Order, Row},
};
use crate::{controls::Devices, sound::Chime};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Chosen>()
        .add_systems(Update, (press, follow_presses, point).chain().in_set(MenuStep::Navigate));
}

/// Somebody chose something in a menu.
#[derive(Message, Clone, Copy)]
pub(super) struct Chosen {
    pub menu: Entity,
    pub order: Order,
    /// Which way to turn a dial: 1 or -1.
    pub step: isize,
}

/// A part of a page that the mouse can point at.
#[derive(Component, Clone, Copy)]
#[require(Button)]
pub(super) struct Hotspot {
    pub menu: Entity,
    pub choice: usize,
    /// What a click does to the row: 1 or -1 to choose it, 0 only to focus it.
    pub step: isize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
}

const KEYS: [(KeyCode, Press); 10] = [
    (KeyCode::ArrowUp, Press::Up),
    (KeyCode::ArrowDown, Press::Down),
    (KeyCode::Tab, Press::Down),
    (KeyCode::ArrowLeft, Press::Left),
    (KeyCode::ArrowRight, Press::Right),
    (KeyCode::PageUp, Press::Left),
    (KeyCode::PageDown, Press::Right),
    (KeyCode::Enter, Press::Accept),
    (KeyCode::NumpadEnter, Press::Accept),
    (KeyCode::Escape, Press::Back),
];

/// These type instead while a field has the focus.
const LETTERS: [(KeyCode, Press); 5] = [
    (KeyCode::KeyW, Press::Up),
    (KeyCode::KeyS, Press::Down),
    (KeyCode::KeyA, Press::Left),
    (KeyCode::KeyD, Press::Right),
    (KeyCode::Space, Press::Accept),
];

const PAD_BUTTONS: [(GamepadButton, Press); 7] = [
    (GamepadButton::DPadUp, Press::Up),
    (GamepadButton::DPadDown, Press::Down),
    (GamepadButton::DPadLeft, Press::Left),
    (GamepadButton::DPadRight, Press::Right),
    (GamepadButton::South, Press::Accept),
    (GamepadButton::East, Press::Back),
    (GamepadButton::Start, Press::Back),
];

/// Keys are taken in the order they came, so that fast typing survives a slow frame.
fn press(
    mut keys: MessageReader<KeyboardInput>,
    pads: Query<(Entity, &Gamepad)>,
    owners: Query<&Devices>,
    mut menus: Query<&mut Menu>,
    mut leanings: Local<HashMap<Entity, Option<Press>>>,
) {
    let may_repeat = |key: KeyCode| matches!(key, KeyCode::ArrowUp | KeyCode::ArrowDown);
    let keys: Vec<KeyCode> = keys
        .read()
        .filter(|key| key.state.is_pressed() && (!key.repeat || may_repeat(key.key_code)))
        .map(|key| key.key_code)
        .collect();
    let mut pad_presses = Vec::new();
    for (entity, pad) in &pads {
        let buttons = PAD_BUTTONS.iter().filter(|(button, _)| pad.just_pressed(*button));
        let flick = flick(pad.left_stick(), leanings.entry(entity).or_default());
        pad_presses
            .extend(buttons.map(|(_, press)| *press).chain(flick).map(|press| (entity, press)));
    }

    for mut menu in &mut menus {
        let owner = menu.owner.and_then(|owner| owners.get(owner).ok());
        let letters =
            if matches!(menu.focused(), Some(Row::Field(_))) { &[][..] } else { &LETTERS };
        let by_key = keys
            .iter()
            .filter(|_| owner.is_none_or(|devices| devices.desk))
            .filter_map(|key| KEYS.iter().chain(letters).find(|(bound, _)| bound == key))
            .map(|(_, press)| *press);
        let by_pad = pad_presses
            .iter()
            .filter(|(pad, _)| owner.is_none_or(|devices| devices.pad == Some(*pad)));
        menu.presses.extend(by_key.chain(by_pad.map(|(_, press)| *press)));
    }
}

/// Each menu makes at most one choice in a frame, and none until what was typed has landed.
fn follow_presses(
    mut menus: Query<(Entity, &mut Menu)>,
    fields: Query<&EditableText>,
    mut chosen: MessageWriter<Chosen>,
    mut chimes: MessageWriter<Chime>,
) {
    if fields.iter().any(|field| !field.pending_edits.is_empty() || field.pending_paste.is_some()) {
        return;
    }
    for (entity, mut menu) in &mut menus {
        while let Some(press) = menu.presses.pop_front() {
            let focus = menu.focus;
            if let Some((order, step)) = apply(&mut menu, press) {
                chosen.write(Chosen { menu: entity, order, step });
                break;
            }
            if menu.focus != focus {
                chimes.write(Chime(Effect::UiMove));
            }
        }
    }
}

/// A stick presses once each time it is pushed far in a new direction.
fn flick(stick: Vec2, leaning: &mut Option<Press>) -> Option<Press> {
    if stick.length() < 0.35 {
        *leaning = None;
    }
    let directions = [
        (stick.y, Press::Up),
        (-stick.y, Press::Down),
        (-stick.x, Press::Left),
        (stick.x, Press::Right),
    ];
    let (_, press) = directions.into_iter().find(|(tilt, _)| *tilt > 0.7)?;
    (leaning.replace(press) != Some(press)).then_some(press)
}

fn apply(menu: &mut Menu, press: Press) -> Option<(Order, isize)> {
    let choices = menu.page.choices().count().max(1);
    match (press, menu.focused()) {
        (Press::Up, _) => menu.focus = (menu.focus + choices - 1) % choices,
        (Press::Down, _) => menu.focus = (menu.focus + 1) % choices,
        (Press::Left, Some(&Row::Dial { order, .. })) => return Some((order, -1)),
        (Press::Right, Some(&Row::Dial { order, .. })) => return Some((order, 1)),
        (Press::Left, Some(Row::Entry(_))) => menu.turn_page(-1),
        (Press::Right, Some(Row::Entry(_))) => menu.turn_page(1),
        (Press::Accept, row) => return Some((row?.order()?, 1)),
        (Press::Back, _) => return Some((menu.page.back?, 1)),
        (Press::Left | Press::Right, _) => {}
    }
    None
}

fn point(
    hotspots: Query<(&Hotspot, Ref<Interaction>)>,
    mut moves: MessageReader<CursorMoved>,
    owners: Query<&Devices>,
    mut menus: Query<&mut Menu>,
    mut chosen: MessageWriter<Chosen>,
    mut chimes: MessageWriter<Chime>,
) {
    let has_moved = moves.read().count() > 0;
    for (hotspot, interaction) in &hotspots {
        let Ok(mut menu) = menus.get_mut(hotspot.menu) else { continue };
        let clicked = *interaction == Interaction::Pressed && interaction.is_changed();
        // A pointer that only rests over a row must not take the focus from the keys.
        let reached = *interaction == Interaction::Hovered && has_moved;
        if !menu.has_mouse(&owners) || !(clicked || reached) {
            continue;
        }
        if std::mem::replace(&mut menu.focus, hotspot.choice) != hotspot.choice {
            chimes.write(Chime(Effect::UiMove));
        }
        if let Some(order) =
            menu.focused().and_then(Row::order).filter(|_| clicked && hotspot.step != 0)
        {
            chosen.write(Chosen { menu: hotspot.menu, order, step: hotspot.step });
        }
    }
}
