//! Turns keyboards, mice and pads into each player's input for the rules.

mod bindings;
mod cursor;
mod devices;
mod intent;
mod sticks;
mod watching;

use bevy::prelude::*;
use gloam_play::Saying;
use gloam_sim::{Angle, Blocks, Buttons, Command, Fx, Input, cm};

#[cfg(test)]
pub use self::intent::RADIANS_PER_COUNT;
pub use self::{
    bindings::{Action, GUIDE},
    devices::Devices,
    intent::Intent,
    watching::Roaming,
};
use crate::{
    Step,
    session::{Floor, Part, Player, Session, Sight},
    space::{angle, between, ease, radians},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, Intent>()
        .register_required_components::<Player, Aim>()
        .add_plugins((devices::plugin, cursor::plugin, intent::plugin, watching::plugin))
        .add_systems(Update, (aim, send, mark).chain().in_set(Step::Send));
}

/// This player's devices are working a menu, and the hero stands still.
#[derive(Component)]
pub struct InMenu;

/// Where a player looks, in radians. The window owns it: it is drawn at once and sent as it is,
/// so looking never waits for the network.
#[derive(Component, Clone, Copy, Default)]
pub struct Aim {
    pub yaw: f32,
    pub pitch: f32,
}

const BUTTONS: [(Action, Buttons); 5] = [
    (Action::Attack, Buttons::ATTACK),
    (Action::Block, Buttons::BLOCK),
    (Action::Jump, Buttons::JUMP),
    (Action::Roll, Buttons::ROLL),
    (Action::Use, Buttons::USE),
];

fn aim(
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    time: Res<Time>,
    mut players: Query<(Ref<Player>, &Intent, &mut Aim, Has<Roaming>)>,
) {
    let pitch_of = |pitch: i16| Angle(pitch as u16);
    let steepest = radians(pitch_of(Input::MAX_PITCH));
    for (player, intent, mut aim, is_roaming) in &mut players {
        let hero = sight.current.hero(player.seat);
        if player.is_added() {
            *aim = Aim { yaw: radians(hero.yaw), pitch: radians(pitch_of(hero.pitch)) };
        } else if floor.is_changed() {
            *aim = Aim { yaw: radians(floor.level.start_yaw), pitch: 0.0 };
        }
        let Aim { yaw, pitch } = *aim;
        *aim = if player.part != Part::Steers && !is_roaming {
            // A bot's or a friend's aim jumps from tick to tick, so the view trails it.
            let share = ease(18.0, &time);
            Aim {
                yaw: between(angle(yaw), hero.yaw, share),
                pitch: between(angle(pitch), pitch_of(hero.pitch), share),
            }
        } else {
            Aim {
                yaw: (yaw - intent.turn.x) % std::f32::consts::TAU,
                pitch: (pitch + intent.turn.y).clamp(-steepest, steepest),
            }
        };
    }
}

fn send(
    session: If<Res<Session>>,
    sight: If<Res<Sight>>,
    players: Query<(&Player, &Intent, &Aim)>,
) {
    for (player, intent, aim) in players.iter().filter(|(player, ..)| player.part == Part::Steers) {
        let [strafe, forward] =
            intent.walk.to_array().map(|share| (share * f32::from(i8::MAX)).round() as i8);
        let held =
            BUTTONS.iter().map(|&(action, button)| button.when(intent.held.contains(action)));
        let buttons = held.fold(Buttons::NONE, |all, button| all | button);
        session.running.hold(
            player.index,
            Input {
                forward,
                strafe,
                buttons,
                ..Input::aiming(angle(aim.yaw), angle(aim.pitch).signed())
            },
        );

        let (action, command) = if sight.is_wiped {
            (Action::Use, Command::NewRun)
        } else {
            (Action::Drink, Command::Drink)
        };
        if intent.tapped.contains(action) {
            session.running.command(player.index, command);
        }
    }
}

fn mark(
    session: If<Res<Session>>,
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    players: Query<(&Player, &Intent, &Aim)>,
) {
    const REACH: Fx = cm(4_000);
    let marking = |(player, intent, _): &(&Player, &Intent, _)| {
        player.part == Part::Steers && intent.tapped.contains(Action::Mark)
    };
    for (player, _, aim) in players.iter().filter(marking) {
        let eye = sight.current.hero(player.seat).eye();
        let line = angle(aim.yaw).look(angle(aim.pitch).signed()) * REACH;
        let share =
            floor.level.trace(eye, eye + line, Blocks::PROJECTILES, &sight.current.fixtures);
        session.running.say(&Saying::Marker(eye + line * share.unwrap_or(Fx::ONE)));
    }
}
