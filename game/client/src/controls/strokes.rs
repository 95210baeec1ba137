//! Every press of this frame in the order it came, for menus and screens.

use bevy::{
    ecs::entity::{EntityHashMap, EntityHashSet},
    input::{
        keyboard::KeyboardInput,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::WindowFocused,
};

use gloam_screens::{Gesture, Point};
use gloam_settings::{Key, Pad};

use super::{Native, Switch, fingers, twins::Twins};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Strokes>().init_resource::<Twins>().add_systems(
        Update,
        (read_desk, read_mouse, fingers::point, read_pads)
            .chain()
            .in_set(Reading)
            .in_set(Step::Devices),
    );
}

#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub(super) struct Reading;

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
    /// Whether the left button has come up.
    pub is_let_go: bool,
    /// Whether the pointer takes what is under it along.
    pub is_dragging: bool,
    /// Whether a finger has the mouse's part, until a key or the mouse is pressed.
    pub is_touch: bool,
}

impl Strokes {
    /// What it means that the pointer has come to a place.
    pub fn motion(&self, to: Point) -> Gesture {
        if self.is_dragging { Gesture::Drag(to) } else { Gesture::Point(to) }
    }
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
    pub(super) fn of(pressed: Native, pad: Option<Entity>) -> Option<Self> {
        Some(Self { switch: pressed.switch()?, pad, letter: None, is_echo: false })
    }

    pub fn way(&self) -> Option<Way> {
        use Switch::{Key, Pad};
        use gloam_settings::{Key::*, Pad::*};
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
        let keys = [Key::Enter, Key::NumpadEnter, Key::Space].map(Switch::Key);
        !self.is_echo && (keys.contains(&self.switch) || self.switch == Switch::Pad(Pad::South))
    }

    /// Whether it steps back out.
    pub fn backs_out(&self) -> bool {
        let buttons = [Pad::East, Pad::Start].map(Switch::Pad);
        !self.is_echo && (buttons.contains(&self.switch) || self.switch == Switch::Key(Key::Escape))
    }
}

fn read_desk(
    mut keys: MessageReader<KeyboardInput>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut strokes: ResMut<Strokes>,
) {
    let keys = keys.read().filter(|key| key.state.is_pressed()).filter_map(|key| {
        Some(Stroke {
            letter: key
                .text
                .as_ref()
                .and_then(|text| text.chars().find(|letter| !letter.is_control())),
            is_echo: key.repeat,
            ..Stroke::of(Native::Key(key.key_code), None)?
        })
    });
    let clicks =
        buttons.get_just_pressed().filter_map(|&button| Stroke::of(Native::Mouse(button), None));
    strokes.presses = keys.chain(clicks).collect();
    strokes.is_let_go = buttons.just_released(MouseButton::Left);
    strokes.is_dragging = buttons.pressed(MouseButton::Middle);
}

/// The direction that a pad is held in, and how long it is until that counts again.
type Leaning = Option<(GamepadButton, f32)>;

/// Stands for a push of the right stick, which also shows up a pad's double, and is no stroke.
const LOOKING: GamepadButton = GamepadButton::Other(0);

/// What a pad's double presses is left out.
fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    time: Res<Time<Real>>,
    (mut strokes, mut twins): (ResMut<Strokes>, ResMut<Twins>),
    (mut leanings, mut looking): (Local<EntityHashMap<Leaning>>, Local<EntityHashSet>),
) {
    let mut pads: Vec<_> = pads.iter().collect();
    pads.sort_by_key(|(entity, _)| entity.index_u32());
    twins.keep(|pad| pads.iter().any(|(entity, _)| *entity == pad));
    let (mut presses, mut echoes) = (Vec::new(), Vec::new());
    for (entity, pad) in pads {
        presses.extend(pad.get_just_pressed().map(|&button| (entity, button)));
        match pad.right_stick().length() > 0.5 {
            true => presses.extend(looking.insert(entity).then_some((entity, LOOKING))),
            false => _ = looking.remove(&entity),
        }
        let echo = lean(pad, leanings.entry(entity).or_default(), time.delta_secs());
        echoes.extend(echo.filter(|&button| !pad.just_pressed(button)).map(|it| (entity, it)));
    }
    presses.extend(&echoes);
    let overdue = twins.watch(&presses, time.elapsed_secs_f64());
    let own = presses.into_iter().chain(overdue).filter(|(pad, _)| !twins.is_double(*pad));
    strokes.presses.extend(own.filter_map(|press @ (pad, button)| {
        let stroke = Stroke::of(Native::Pad(button), Some(pad))?;
        Some(Stroke { is_echo: echoes.contains(&press), ..stroke })
    }));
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
    strokes.has_pointer_moved = is_gone;
    for moved in moves.read() {
        strokes.pointer = moved.position;
        // A window that opens under a resting pointer is told of it too, which must take no focus.
        strokes.has_pointer_moved |= moved.delta.is_some_and(|delta| delta != Vec2::ZERO);
    }
    if is_gone {
        strokes.pointer = Vec2::NEG_ONE;
    }
}
