//! Turns keyboards, mice and pads into each player's input for the rules.

mod actions;
mod bindings;
mod cursor;
mod devices;
mod handing;
mod intent;
mod sticks;
mod strokes;
mod switches;
mod watching;

use bevy::prelude::*;
use gloam_play::Saying;
use gloam_sim::{Angle, Blocks, Buttons, Command, Fx, Input, ItemOrder, cm};

#[cfg(test)]
pub use self::intent::RADIANS_PER_COUNT;
pub use self::{
    actions::{Action, Actions},
    bindings::Bindings,
    devices::Devices,
    intent::Intent,
    strokes::{Stroke, Strokes, Way},
    switches::{Gear, Switch},
    watching::Roaming,
};
use crate::{
    Step,
    hud::MapPage,
    session::{Floor, Part, Player, Session, Sight},
    space::{angle, between, ease, radians},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, Intent>()
        .register_required_components::<Player, Aim>()
        .register_required_components::<Player, Bindings>()
        .add_plugins((
            devices::plugin,
            cursor::plugin,
            intent::plugin,
            strokes::plugin,
            handing::plugin,
            watching::plugin,
        ))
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

const BUTTONS: [(Action, Buttons); 10] = [
    (Action::Attack, Buttons::ATTACK),
    (Action::Block, Buttons::BLOCK),
    (Action::Jump, Buttons::JUMP),
    (Action::Roll, Buttons::ROLL),
    (Action::Use, Buttons::USE),
    (Action::Reload, Buttons::RELOAD),
    (Action::Skill1, Buttons::SKILLS[0]),
    (Action::Skill2, Buttons::SKILLS[1]),
    (Action::Skill3, Buttons::SKILLS[2]),
    (Action::Skill4, Buttons::SKILLS[3]),
];

const COMMANDS: [(Action, Command); 2] =
    [(Action::Drink, Command::Drink), (Action::Ready, Command::Item(ItemOrder::UseReady))];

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

fn send(session: If<Res<Session>>, players: Query<(&Player, &Intent, &Aim)>) {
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

        for (_, command) in COMMANDS.iter().filter(|(action, _)| intent.tapped.contains(*action)) {
            session.running.command(player.index, *command);
        }
    }
}

fn mark(
    session: If<Res<Session>>,
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    players: Query<(&Player, &Intent, &Aim, &MapPage)>,
) {
    const REACH: Fx = cm(4_000);
    let marking = |(player, intent, _, map): &(&Player, &Intent, _, &MapPage)| {
        player.part == Part::Steers && intent.tapped.contains(Action::Mark) && !map.is_open()
    };
    for (player, _, aim, _) in players.iter().filter(marking) {
        let eye = sight.current.hero(player.seat).eye();
        let line = angle(aim.yaw).look(angle(aim.pitch).signed()) * REACH;
        let share =
            floor.level.trace(eye, eye + line, Blocks::PROJECTILES, &sight.current.fixtures);
        session.running.say(&Saying::Marker(eye + line * share.unwrap_or(Fx::ONE)));
    }
}
