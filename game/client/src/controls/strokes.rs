//! Every press of this frame in the order it came, for menus and screens.

use bevy::{
    input::{
        keyboard::KeyboardInput,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    platform::collections::HashMap,
    prelude::*,
    window::WindowFocused,
};

use super::Switch;
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Strokes>()
        .add_systems(Update, (read_desk, read_pads, read_mouse).chain().in_set(Step::Intents));
}

/// A direction that is held on a pad repeats after this long, and then this often.
const REPEAT_SECS: (f32, f32) = (0.4, 0.11);

const DIRECTIONS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadUp, Vec2::Y),
    (GamepadButton::DPadDown, Vec2::NEG_Y),
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
];

/// What has been pressed since the last frame, on any device.
#[derive(Resource, Default)]
pub struct Strokes {
    pub presses: Vec<Stroke>,
    /// How far the mouse wheel has turned, downwards.
    pub wheel_lines: i32,
    /// Where the mouse last was in the window, or just outside it once it has left.
    pub pointer: Vec2,
    pub has_pointer_moved: bool,
}

/// One press.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub switch: Switch,
    /// With none, it came from the keyboard or the mouse.
    pub pad: Option<Entity>,
    /// What it types.
    pub letter: Option<char>,
    /// It is a repeat, or a stick standing in for the D-pad.
    pub is_echo: bool,
}

/// Which way a press moves a cursor.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Stroke {
    fn of(switch: Switch, pad: Option<Entity>) -> Self {
        Self { switch, pad, letter: None, is_echo: false }
    }

    pub fn way(&self) -> Option<Way> {
        use GamepadButton::*;
        use KeyCode::*;
        use Switch::{Key, Pad};
        match self.switch {
            Key(ArrowUp | KeyW) | Pad(DPadUp) => Some(Way::Up),
            Key(ArrowDown | KeyS) | Pad(DPadDown) => Some(Way::Down),
            Key(ArrowLeft | KeyA) | Pad(DPadLeft) => Some(Way::Left),
            Key(ArrowRight | KeyD) | Pad(DPadRight) => Some(Way::Right),
            _ => None,
        }
    }

    /// Whether it chooses what the cursor is on.
    pub fn accepts(&self) -> bool {
        let keys = [KeyCode::Enter, KeyCode::NumpadEnter, KeyCode::Space].map(Switch::Key);
        !self.is_echo
            && (keys.contains(&self.switch) || self.switch == Switch::Pad(GamepadButton::South))
    }

    /// Whether it steps back out.
    pub fn backs_out(&self) -> bool {
        let buttons = [GamepadButton::East, GamepadButton::Start].map(Switch::Pad);
        !self.is_echo
            && (buttons.contains(&self.switch) || self.switch == Switch::Key(KeyCode::Escape))
    }
}

fn read_desk(
    mut keys: MessageReader<KeyboardInput>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut strokes: ResMut<Strokes>,
) {
    let keys = keys.read().filter(|key| key.state.is_pressed()).map(|key| Stroke {
        letter: key.text.as_ref().and_then(|text| text.chars().find(|letter| !letter.is_control())),
        is_echo: key.repeat,
        ..Stroke::of(Switch::Key(key.key_code), None)
    });
    let clicks = buttons.get_just_pressed().map(|&button| Stroke::of(Switch::Mouse(button), None));
    strokes.presses = keys.chain(clicks).collect();
}

/// The direction that a pad is held in, and how long it is until that counts again.
type Leaning = Option<(GamepadButton, f32)>;

fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    time: Res<Time>,
    mut strokes: ResMut<Strokes>,
    mut leanings: Local<HashMap<Entity, Leaning>>,
) {
    for (entity, pad) in &pads {
        let stroke = |button| Stroke::of(Switch::Pad(button), Some(entity));
        strokes.presses.extend(pad.get_just_pressed().copied().map(stroke));
        let echo = lean(pad, leanings.entry(entity).or_default(), time.delta_secs());
        let echo = echo.filter(|&button| !pad.just_pressed(button));
        strokes.presses.extend(echo.map(|button| Stroke { is_echo: true, ..stroke(button) }));
    }
}

/// A stick presses when it is pushed far, and lets go only near its middle.
fn lean(pad: &Gamepad, leaning: &mut Leaning, delta_secs: f32) -> Option<GamepadButton> {
    let before = leaning.take();
    let (button, _) = DIRECTIONS.into_iter().find(|&(button, way)| {
        let least_tilt = if before.is_some_and(|(held, _)| held == button) { 0.35 } else { 0.7 };
        pad.pressed(button) || pad.left_stick().dot(way) > least_tilt
    })?;
    // One slow frame must not turn a tap into two.
    let waiting = before.filter(|(held, _)| *held == button);
    let (wait_secs, presses) = match waiting.map(|(_, secs)| secs - delta_secs.min(0.1)) {
        None => (REPEAT_SECS.0, true),
        Some(..=0.0) => (REPEAT_SECS.1, true),
        Some(wait_secs) => (wait_secs, false),
    };
    *leaning = Some((button, wait_secs));
    presses.then_some(button)
}

fn read_mouse(
    mut wheel: MessageReader<MouseWheel>,
    mut moves: MessageReader<CursorMoved>,
    (mut exits, mut focus): (MessageReader<CursorLeft>, MessageReader<WindowFocused>),
    mut strokes: ResMut<Strokes>,
    mut unspent_lines: Local<f32>,
) {
    const LINE_PX: f32 = 40.0;
    let lines = |turn: &MouseWheel| match turn.unit {
        MouseScrollUnit::Line => turn.y,
        MouseScrollUnit::Pixel => turn.y / LINE_PX,
    };
    *unspent_lines = unspent_lines.fract() - wheel.read().map(lines).sum::<f32>();
    strokes.wheel_lines = *unspent_lines as i32;
    let is_gone = exits.read().count() + focus.read().filter(|it| !it.focused).count() > 0;
    let moved_to = moves.read().last().map(|moved| moved.position);
    let moved_to = is_gone.then_some(Vec2::NEG_ONE).or(moved_to);
    (strokes.pointer, strokes.has_pointer_moved) =
        (moved_to.unwrap_or(strokes.pointer), moved_to.is_some());
}
