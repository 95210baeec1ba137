//! Reads each player's devices into what that player wants this frame.

use bevy::{ecs::system::SystemParam, input::mouse::AccumulatedMouseMotion, prelude::*};
use gloam_screens::Thumbing;

use super::{Action, Actions, Controls, Devices, Gear, InMenu, Native, sticks};
use crate::{Step, session::Player};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Thumbs>()
        .add_systems(Update, read.in_set(Step::Intents));
}

/// How far the view turns for each count that the mouse reports.
pub const RADIANS_PER_COUNT: f32 = 0.0022;

/// Where each of [`Action::WALKS`] and each key that turns the view leads: x right, y ahead or up.
const WAYS: [Vec2; 4] = [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X];
/// For playing with no mouse.
const LOOK_KEYS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowRight];

/// A player's fingers on the sticks and buttons of a touch screen.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Thumbs(gloam_screens::Thumbs);

/// What a player asks of their hero this frame.
#[derive(Component, Clone, Copy, Default)]
pub struct Intent {
    /// To the right and forward, at most 1 long.
    pub walk: Vec2,
    /// Radians to the right and up.
    pub turn: Vec2,
    /// How hard the sticks are worked, from 0 to 1.
    pub stick_effort: f32,
    /// Where the right stick or the arrow keys lean, to the right and up, at most 1 long.
    pub lean: Vec2,
    /// Down now, or down at some moment since the last frame.
    pub held: Actions,
    /// Went down since the last frame.
    pub tapped: Actions,
    /// Went down since the last frame, in a menu or not.
    pub shortcuts: Actions,
    /// Whether a menu had the devices when they were read.
    pub was_in_menu: bool,
    /// Went down in a menu, or to pick a card. They count for nothing until released.
    spent: Actions,
    /// The pad that it was read from.
    pad: Option<Entity>,
}

impl Intent {
    /// Keeps some buttons from the hero until they have been released.
    pub(super) fn spend(&mut self, actions: Actions) {
        let pressed = self.held.intersection(actions);
        (self.held, self.spent) = (self.held.without(pressed), self.spent.union(pressed));
    }

    fn is_idle(&self) -> bool {
        self.walk == Vec2::ZERO && self.turn == Vec2::ZERO && self.held.is_empty()
    }
}

fn read(
    time: Res<Time>,
    desk: Desk,
    pads: Query<&Gamepad>,
    mut players: Query<(&Controls, &mut Devices, &mut Intent, &mut Thumbs, Has<InMenu>)>,
) {
    for (controls, mut devices, mut intent, mut thumbs, in_menu) in &mut players {
        let from_desk = match (devices.desk, devices.has_screen) {
            (true, true) => touch_intent(thumbs.take(), controls),
            (true, false) => desk.intent(controls, time.delta_secs()),
            (false, _) => default(),
        };
        let pad = devices.pad.and_then(|pad| pads.get(pad).ok());
        let from_pad =
            pad.map(|pad| pad_intent(pad, controls, time.delta_secs())).unwrap_or_default();
        let is_new_pad = std::mem::replace(&mut intent.pad, devices.pad) != devices.pad;
        if from_desk.is_idle() != from_pad.is_idle() {
            devices.pad_used_last = from_desk.is_idle();
        }

        let held = from_desk.held.union(from_pad.held);
        let tapped = from_desk.tapped.union(from_pad.tapped);
        let pad = devices.pad;
        // The button that started the match, or that claimed the hero, may still be down.
        *intent = if in_menu || intent.is_added() || is_new_pad {
            Intent { spent: held, shortcuts: tapped, was_in_menu: true, pad, ..default() }
        } else {
            let spent = intent.spent.intersection(held).without(tapped);
            let walk = (from_desk.walk + from_pad.walk).clamp_length_max(1.0);
            Intent {
                walk,
                turn: (from_desk.turn + from_pad.turn) * inversion(controls),
                stick_effort: from_pad.stick_effort.max(from_desk.stick_effort),
                lean: (from_desk.lean + from_pad.lean).clamp_length_max(1.0),
                held: held.without(spent),
                tapped,
                shortcuts: tapped,
                was_in_menu: false,
                spent,
                pad,
            }
        };
    }
}

fn inversion(controls: &Controls) -> Vec2 {
    Vec2::select(bvec2(controls.invert_x, controls.invert_y), Vec2::NEG_ONE, Vec2::ONE)
}

#[derive(SystemParam)]
struct Desk<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    buttons: Res<'w, ButtonInput<MouseButton>>,
    motion: Res<'w, AccumulatedMouseMotion>,
}

impl Desk<'_> {
    fn intent(&self, controls: &Controls, delta_secs: f32) -> Intent {
        const KEY_RADIANS_PER_SEC: Vec2 = vec2(2.6, 1.4);
        let held = controls.bindings.actions(Gear::Desk, |switch| self.is_held(Native::of(switch)));
        let by_mouse = self.motion.delta
            * vec2(1.0, -1.0)
            * RADIANS_PER_COUNT
            * controls.mouse_sensitivity.share();
        let by_keys = direction(LOOK_KEYS.map(|key| self.is_held(Native::Key(key))));
        Intent {
            walk: direction(Action::WALKS.map(|action| held.contains(action))),
            turn: by_mouse + by_keys * KEY_RADIANS_PER_SEC * delta_secs,
            lean: by_keys,
            held,
            tapped: controls
                .bindings
                .actions(Gear::Desk, |switch| self.is_tapped(Native::of(switch))),
            ..default()
        }
    }

    fn is_tapped(&self, switch: Native) -> bool {
        matches!(switch, Native::Key(key) if self.keys.just_pressed(key))
            || matches!(switch, Native::Mouse(button) if self.buttons.just_pressed(button))
    }

    fn is_held(&self, switch: Native) -> bool {
        self.is_tapped(switch)
            || matches!(switch, Native::Key(key) if self.keys.pressed(key))
            || matches!(switch, Native::Mouse(button) if self.buttons.pressed(button))
    }
}

fn direction(held: [bool; 4]) -> Vec2 {
    WAYS.into_iter().zip(held).filter_map(|(way, is_held)| is_held.then_some(way)).sum()
}

fn pad_intent(pad: &Gamepad, controls: &Controls, delta_secs: f32) -> Intent {
    let actions = |test: &dyn Fn(GamepadButton) -> bool| {
        let passes = |switch| matches!(Native::of(switch), Native::Pad(button) if test(button));
        controls.bindings.actions(Gear::Pad, passes)
    };
    let dead_zone = controls.dead_zone.share();
    let [walk, lean] = [pad.left_stick(), pad.right_stick()].map(|it| sticks::walk(it, dead_zone));
    let look = sticks::look(pad.right_stick(), dead_zone) * controls.stick_sensitivity.share();
    Intent {
        walk,
        turn: look * delta_secs,
        stick_effort: walk.length().max(lean.length()),
        lean,
        held: actions(&|button| pad.pressed(button) || pad.just_pressed(button)),
        tapped: actions(&|button| pad.just_pressed(button)),
        ..default()
    }
}

fn touch_intent(
    Thumbing { walk, lean, swept, held, tapped }: Thumbing,
    controls: &Controls,
) -> Intent {
    /// A sweep across half of a phone turns the view about half way round.
    const RADIANS_PER_REACH: Vec2 = vec2(0.4, 0.25);
    let turn = swept * RADIANS_PER_REACH * controls.stick_sensitivity.share();
    let stick_effort = walk.length().max(lean.length());
    Intent { walk, turn, stick_effort, lean, held, tapped, ..default() }
}
