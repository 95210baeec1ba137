//! Moves a menu's focus and makes its choices, by keyboard, pad or mouse.

use bevy::{prelude::*, text::EditableText};
use gloam_art::Effect;

use super::{
    Menu, MenuStep,
    page::{Listening, Order, Row},
};
use crate::{
    controls::{Devices, Stroke, Strokes, Switch, Way},
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Chosen>()
        .add_systems(Update, (queue, follow_strokes, point).chain().in_set(MenuStep::Navigate));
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
    pub click: Click,
}

/// What a click on a [`Hotspot`] does to its row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Click {
    Focus,
    Accept,
    Turn(isize),
    /// Accepts the letter at this place in the row.
    Letter(usize),
}

const ERASERS: [Switch; 2] = [Switch::Key(KeyCode::Backspace), Switch::Pad(GamepadButton::West)];
/// Keys that move a menu's focus and no other cursor.
const OTHER_WAYS: [(KeyCode, Way); 3] =
    [(KeyCode::Tab, Way::Down), (KeyCode::PageUp, Way::Left), (KeyCode::PageDown, Way::Right)];
/// These type instead while a field has the focus.
const TYPING_KEYS: [KeyCode; 5] =
    [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD, KeyCode::Space];

fn queue(strokes: Res<Strokes>, owners: Query<&Devices>, mut menus: Query<&mut Menu>) {
    for mut menu in &mut menus {
        let owner = menu.owner.and_then(|owner| owners.get(owner).ok());
        let own = strokes.presses.iter().filter(|stroke| owner.is_none_or(|it| it.made(stroke)));
        menu.strokes.extend(own);
    }
}

/// Each menu makes at most one choice in a frame, and none until what was typed has landed.
fn follow_strokes(
    mut menus: Query<(Entity, &mut Menu)>,
    fields: Query<&EditableText>,
    mut chosen: MessageWriter<Chosen>,
    mut chimes: MessageWriter<Chime>,
) {
    if fields.iter().any(|field| !field.pending_edits.is_empty() || field.pending_paste.is_some()) {
        return;
    }
    for (entity, mut menu) in &mut menus {
        while let Some(stroke) = menu.strokes.pop_front() {
            let before = (menu.focus, menu.dial);
            if let Some((order, step)) = menu.take(stroke) {
                chosen.write(Chosen { menu: entity, order, step });
                break;
            }
            if (menu.focus, menu.dial) != before {
                chimes.write(Chime(Effect::UiMove));
            }
        }
    }
}

impl Menu {
    fn take(&mut self, stroke: Stroke) -> Option<(Order, isize)> {
        let is_typed = matches!(self.focused(), Some(Row::Field(_)))
            && TYPING_KEYS.map(Switch::Key).contains(&stroke.switch);
        let other_way = OTHER_WAYS.iter().find(|(key, _)| stroke.switch == Switch::Key(*key));
        let order = match (self.page.listening, stroke.letter) {
            (Some(Listening::Switch(gear)), _) if stroke.switch.gear() == gear => {
                (!stroke.is_echo).then_some(Order::Bind(stroke.switch))
            }
            (Some(Listening::Letters), Some(letter)) => Some(Order::Type(letter)),
            (Some(Listening::Letters), _) if ERASERS.contains(&stroke.switch) => Some(Order::Erase),
            _ if is_typed => None,
            _ if stroke.accepts() => self.accepted(),
            _ if stroke.backs_out() => self.page.back,
            _ => return self.go(stroke.way().or(other_way.map(|(_, way)| *way))?),
        };
        Some((order?, 1))
    }

    fn go(&mut self, way: Way) -> Option<(Order, isize)> {
        let choices = self.page.choices().count().max(1);
        let step = if matches!(way, Way::Up | Way::Left) { -1 } else { 1 };
        match (way, self.focused()) {
            (Way::Up | Way::Down, _) => self.focus = super::turn(self.focus, step, choices),
            (_, Some(&Row::Dial { order, .. })) => return Some((order, step)),
            (_, Some(Row::Entry(_))) => self.turn_page(step),
            (_, Some(Row::Letters(letters))) => {
                self.dial = super::turn(self.dial, step, letters.len());
            }
            _ => {}
        }
        None
    }

    fn accepted(&self) -> Option<Order> {
        match self.focused()? {
            Row::Letters(letters) => letters.chars().nth(self.dial).map(Order::Type),
            Row::Dial { opens: Some(order), .. } => Some(*order),
            row => row.order(),
        }
    }
}

fn point(
    hotspots: Query<(&Hotspot, Ref<Interaction>)>,
    strokes: Res<Strokes>,
    owners: Query<&Devices>,
    mut menus: Query<&mut Menu>,
    mut chosen: MessageWriter<Chosen>,
    mut chimes: MessageWriter<Chime>,
) {
    for (hotspot, interaction) in &hotspots {
        let Ok(mut menu) = menus.get_mut(hotspot.menu) else { continue };
        let clicked = *interaction == Interaction::Pressed && interaction.is_changed();
        // A pointer that only rests over a row must not take the focus from the keys.
        let reached = *interaction == Interaction::Hovered && strokes.has_pointer_moved;
        if !menu.has_mouse(&owners) || !(clicked || reached) {
            continue;
        }
        if std::mem::replace(&mut menu.focus, hotspot.choice) != hotspot.choice {
            chimes.write(Chime(Effect::UiMove));
        }
        if let Click::Letter(place) = hotspot.click {
            menu.dial = place;
        }
        let (order, step) = match hotspot.click {
            Click::Focus => (None, 0),
            Click::Accept | Click::Letter(_) => (menu.accepted(), 1),
            Click::Turn(step) => (menu.focused().and_then(Row::order), step),
        };
        let choice = order.filter(|_| clicked);
        chosen.write_batch(choice.map(|order| Chosen { menu: hotspot.menu, order, step }));
    }
}
