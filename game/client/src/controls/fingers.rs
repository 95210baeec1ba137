//! Lets a finger take the mouse's part in menus, screens and the Dungeon Master's console.
//!
//! A tap is a click and a long press is a right click. A drag scrolls or moves a slider, or for the
//! Master moves the map, which two fingers zoom.

use bevy::{input::touch::Touch, prelude::*};

use super::{Devices, InMenu, Native, Stroke, Strokes};
use crate::master::Master;

/// A finger that strays further than this, in the window's pixels, is not tapping.
const SLOP_PX: f32 = 12.0;
const LONG_PRESS_SECS: f32 = 0.5;
/// How far a finger is dragged, or two are spread, for one line of the wheel.
const LINE_PX: f32 = 28.0;

/// The finger that has the pointer.
pub(super) struct Lead {
    id: u64,
    /// How long it has kept still, until it has strayed or made its press.
    still_secs: Option<f32>,
    /// Its height, or its distance from a second finger, when the wheel last turned.
    notch_px: Option<f32>,
    /// Whether it set off sideways, once it has.
    is_sideways: Option<bool>,
}

/// Whether a finger is where it landed.
pub fn is_tap(touch: &Touch) -> bool {
    touch.distance().length() < SLOP_PX
}

pub(super) fn point(
    (touches, time): (Res<Touches>, Res<Time<Real>>),
    players: Query<(&Devices, Has<Master>), Without<InMenu>>,
    mut strokes: ResMut<Strokes>,
    mut lead: Local<Option<Lead>>,
) {
    strokes.is_touch =
        touches.any_just_pressed() || (strokes.is_touch && strokes.presses.is_empty());
    let is_master =
        players.iter().find(|(devices, _)| devices.desk).map(|(_, is_master)| is_master);
    // Over a hero, fingers are thumbs on sticks and buttons.
    let landed =
        touches.iter_just_pressed().next().filter(|_| lead.is_none() && is_master != Some(false));
    if let Some(touch) = landed {
        *lead =
            Some(Lead { id: touch.id(), still_secs: Some(0.0), notch_px: None, is_sideways: None });
        (strokes.pointer, strokes.has_pointer_moved) = (touch.start_position(), true);
    }
    let Some(held) = lead.as_mut() else { return };
    let (down, lifted) = (touches.get_pressed(held.id), touches.get_released(held.id));
    let Some(touch) = down.or(lifted) else {
        strokes.is_let_go = true;
        return *lead = None;
    };
    let second = touches.iter().find(|other| other.id() != held.id);

    // One slow frame must not make a tap a long press.
    let still_secs = held.still_secs.filter(|_| is_tap(touch) && second.is_none());
    held.still_secs = still_secs.map(|secs| secs + time.delta_secs().min(0.1));
    match (held.still_secs, is_master, second) {
        (Some(_), ..) if down.is_none() => click(&mut strokes, MouseButton::Left),
        (Some(LONG_PRESS_SECS..), ..) => {
            click(&mut strokes, MouseButton::Right);
            held.still_secs = None;
        }
        (Some(_), ..) => {}
        (None, Some(true), Some(second)) => {
            let spread = touch.position().distance(second.position());
            strokes.wheel_lines += held.turn(spread, spread);
        }
        (None, Some(true), None) if landed.is_none() => {
            (strokes.pointer, strokes.has_pointer_moved) = (touch.position(), true);
            (strokes.is_dragging, held.notch_px) = (true, None);
        }
        (None, Some(_), _) => {}
        (None, None, _) if !held.goes_sideways(touch) => {
            strokes.wheel_lines += held.turn(touch.start_position().y, touch.position().y);
        }
        // In the frame of its landing, the pointer must be seen where that was.
        (None, None, _) if landed.is_some() => {}
        (None, None, _) => {
            (strokes.pointer, strokes.has_pointer_moved) = (touch.position(), true);
            (strokes.is_dragging, strokes.is_let_go) = (true, down.is_none());
        }
    }
    lead.take_if(|_| down.is_none());
}

fn click(strokes: &mut Strokes, button: MouseButton) {
    strokes.presses.extend(Stroke::of(Native::Mouse(button), None));
    strokes.is_let_go = true;
}

impl Lead {
    fn goes_sideways(&mut self, touch: &Touch) -> bool {
        let way = touch.distance().abs();
        *self.is_sideways.get_or_insert(way.x > way.y)
    }

    /// The lines that the wheel turns as a measure, which was `first_px`, comes to `now_px`.
    fn turn(&mut self, first_px: f32, now_px: f32) -> i32 {
        let notch_px = self.notch_px.get_or_insert(first_px);
        let lines = ((*notch_px - now_px) / LINE_PX).trunc();
        *notch_px -= lines * LINE_PX;
        lines as i32
    }
}
