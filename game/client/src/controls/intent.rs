//! Reads each player's devices into what that player wants this frame.

use bevy::{ecs::system::SystemParam, input::mouse::AccumulatedMouseMotion, prelude::*};

use super::{
    Devices, InMenu,
    bindings::{Actions, DeskButton, LOOK_KEYS, WALK_KEYS},
    sticks,
};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Step::Intents));
}

/// How far the view turns for each count that the mouse reports.
pub const RADIANS_PER_COUNT: f32 = 0.0022;

/// What a player asks of their hero this frame.
#[derive(Component, Clone, Copy, Default)]
pub struct Intent {
    /// To the right and forward, at most 1 long.
    pub walk: Vec2,
    /// Radians to the right and up.
    pub turn: Vec2,
    /// Down now, or down at some moment since the last frame.
    pub held: Actions,
    /// Went down since the last frame.
    pub tapped: Actions,
    /// Went down in a menu. They count for nothing until released.
    spent: Actions,
}

impl Intent {
    fn is_idle(&self) -> bool {
        self.walk == Vec2::ZERO && self.turn == Vec2::ZERO && self.held.is_empty()
    }
}

fn read(
    time: Res<Time>,
    desk: Desk,
    pads: Query<&Gamepad>,
    mut players: Query<(&mut Devices, &mut Intent, Has<InMenu>)>,
) {
    for (mut devices, mut intent, in_menu) in &mut players {
        let from_desk = if devices.desk { desk.intent(time.delta_secs()) } else { default() };
        let pad = devices.pad.and_then(|pad| pads.get(pad).ok());
        let from_pad = pad.map(|pad| pad_intent(pad, time.delta_secs())).unwrap_or_default();
        if from_desk.is_idle() != from_pad.is_idle() {
            devices.pad_used_last = from_desk.is_idle();
        }

        let held = from_desk.held.union(from_pad.held);
        let tapped = from_desk.tapped.union(from_pad.tapped);
        *intent = if in_menu {
            Intent { spent: held, ..default() }
        } else {
            let spent = intent.spent.intersection(held).without(tapped);
            let walk = (from_desk.walk + from_pad.walk).clamp_length_max(1.0);
            Intent {
                walk,
                turn: from_desk.turn + from_pad.turn,
                held: held.without(spent),
                tapped,
                spent,
            }
        };
    }
}

#[derive(SystemParam)]
struct Desk<'w> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    buttons: Res<'w, ButtonInput<MouseButton>>,
    motion: Res<'w, AccumulatedMouseMotion>,
}

impl Desk<'_> {
    fn intent(&self, delta_secs: f32) -> Intent {
        const KEY_RADIANS_PER_SEC: Vec2 = vec2(2.6, 1.4);
        let tapped = Actions::bound(|binding| match binding.desk.0 {
            DeskButton::Key(key) => self.keys.just_pressed(key),
            DeskButton::Mouse(button) => self.buttons.just_pressed(button),
        });
        let down = Actions::bound(|binding| match binding.desk.0 {
            DeskButton::Key(key) => self.keys.pressed(key),
            DeskButton::Mouse(button) => self.buttons.pressed(button),
        });
        let by_mouse = self.motion.delta * vec2(1.0, -1.0) * RADIANS_PER_COUNT;
        Intent {
            walk: self.direction(WALK_KEYS),
            turn: by_mouse + self.direction(LOOK_KEYS) * KEY_RADIANS_PER_SEC * delta_secs,
            held: down.union(tapped),
            tapped,
            ..default()
        }
    }

    fn direction(&self, keys: [(KeyCode, Vec2); 4]) -> Vec2 {
        let held = keys
            .into_iter()
            .filter(|&(key, _)| self.keys.pressed(key) || self.keys.just_pressed(key));
        held.map(|(_, direction)| direction).sum()
    }
}

fn pad_intent(pad: &Gamepad, delta_secs: f32) -> Intent {
    let tapped = Actions::bound(|binding| pad.just_pressed(binding.pad.0));
    Intent {
        walk: sticks::walk(pad.left_stick()),
        turn: sticks::look(pad.right_stick()) * delta_secs,
        held: Actions::bound(|binding| pad.pressed(binding.pad.0)).union(tapped),
        tapped,
        ..default()
    }
}
