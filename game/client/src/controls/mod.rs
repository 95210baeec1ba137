//! Turns keyboards, mice and pads into each player's input for the rules.

mod assist;
mod clipboard;
mod cursor;
mod devices;
mod fingers;
mod handing;
mod intent;
mod overhead;
mod pads;
mod sticks;
mod strokes;
mod switches;
mod twins;
mod watching;

use bevy::prelude::*;
use gloam_play::Saying;
pub use gloam_settings::{Action, Actions, Family, Gear, Switch};
use gloam_sim::{Angle, Blocks, Buttons, Command, EventKind, Fx, Input, ItemOrder, Mode, Who, cm};

use self::assist::Quarry;
#[cfg(test)]
pub use self::intent::RADIANS_PER_COUNT;
pub use self::{
    clipboard::Pasting,
    devices::Devices,
    fingers::is_tap,
    intent::{Intent, Thumbs},
    pads::PadLost,
    strokes::{Stroke, Strokes, Way},
    switches::Native,
    watching::Roaming,
};
use crate::{
    Step,
    hud::MapPage,
    master::Master,
    panes::Pane,
    session::{Floor, Part, Played, Player, Session, Sight, in_mode},
    space::{angle, between, ease, radians},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Player, Intent>()
        .register_required_components::<Player, Aim>()
        .register_required_components::<Player, Controls>()
        .add_plugins((
            devices::plugin,
            pads::plugin,
            cursor::plugin,
            intent::plugin,
            strokes::plugin,
            handing::plugin,
            watching::plugin,
        ))
        .add_systems(
            Update,
            (
                set_buttons_aside.run_if(in_mode(Mode::Siege)),
                face_respawn,
                aim,
                overhead::face,
                send,
                mark,
            )
                .chain()
                .in_set(Step::Send),
        );
}

/// How a player's devices behave, and which button does what.
#[derive(Component, Clone, Default, PartialEq, Deref)]
pub struct Controls(pub gloam_settings::Player);

/// This player's devices are working a menu, and the hero stands still.
#[derive(Component)]
pub struct InMenu;

/// The players whose devices reach their hero, or the Master's console.
pub type AtWork = (Without<InMenu>, Without<Roaming>);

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

type Aimer<'a> = (Ref<'a, Player>, &'a Pane, (&'a Intent, &'a Controls), &'a mut Aim, Has<Roaming>);

fn aim(sight: If<Res<Sight>>, floor: Res<Floor>, time: Res<Time>, mut players: Query<Aimer>) {
    let pitch_of = |pitch: i16| Angle(pitch as u16);
    let steepest = radians(pitch_of(Input::MAX_PITCH));
    for (player, pane, (intent, controls), mut aim, is_roaming) in &mut players {
        let hero = sight.current.hero(player.seat);
        if player.is_added() {
            *aim = Aim { yaw: radians(hero.yaw), pitch: radians(pitch_of(hero.pitch)) };
        } else if floor.is_changed() {
            let yaw = if floor.mode() == Mode::Arena { hero.yaw } else { floor.level.start_yaw };
            *aim = Aim { yaw: radians(yaw), pitch: 0.0 };
        }
        let Aim { yaw, pitch } = *aim;
        *aim = if player.part != Part::Steers && !is_roaming {
            // A bot's or a friend's aim jumps from tick to tick, so the view trails it.
            let share = ease(18.0, &time);
            Aim {
                yaw: between(angle(yaw), hero.yaw, share),
                pitch: between(angle(pitch), pitch_of(hero.pitch), share),
            }
        } else if pane.is_overhead() {
            Aim { yaw, pitch: 0.0 }
        } else {
            let (effort, strength) = (intent.stick_effort, controls.aim_assist.share());
            let is_helped = effort * strength > 0.0 && !is_roaming;
            let quarry = is_helped.then(|| Quarry::of(player.seat, *aim, &sight, &floor.level));
            let steer = |it: Quarry| it.steer(intent.turn, effort, strength, time.delta_secs());
            let turn = quarry.flatten().map_or(intent.turn, steer);
            Aim {
                yaw: (yaw - turn.x) % std::f32::consts::TAU,
                pitch: (pitch + turn.y).clamp(-steepest, steepest),
            }
        };
    }
}

type Sender<'a> = (&'a Player, &'a Pane, &'a Intent, &'a Aim, Has<Roaming>);

fn send(
    (session, sight): (If<Res<Session>>, If<Res<Sight>>),
    players: Query<Sender, Without<Master>>,
) {
    let steering = players.iter().filter(|(it, ..)| it.part == Part::Steers);
    for (player, pane, intent, aim, is_roaming) in steering {
        if is_roaming {
            let hero = sight.current.hero(player.seat);
            session.running.hold(player.index, Input::aiming(hero.yaw, hero.pitch));
            continue;
        }
        let walk = match pane.is_overhead() {
            true => overhead::from_compass(intent.walk, aim.yaw),
            false => intent.walk,
        };
        let [strafe, forward] =
            walk.to_array().map(|share| (share * f32::from(i8::MAX)).round() as i8);
        // From above, aiming with the right stick also turns the weapons that way.
        let aims = pane.is_overhead() && intent.lean != Vec2::ZERO;
        let held =
            BUTTONS.iter().map(|&(action, button)| button.when(intent.held.contains(action)));
        let buttons = held.fold(Buttons::ATTACK.when(aims), |all, button| all | button);
        let aiming = Input::aiming(angle(aim.yaw), angle(aim.pitch).signed());
        session.running.hold(player.index, Input { forward, strafe, buttons, ..aiming });

        let is_given = |action| intent.tapped.contains(action) && intent.held.contains(action);
        for (_, command) in COMMANDS.iter().filter(|(action, _)| is_given(*action)) {
            session.running.command(player.index, *command);
        }
    }
}

/// In a Siege some buttons work the view, and others may pick cards while a draft waits.
fn set_buttons_aside(
    sight: Res<Sight>,
    mut players: Query<(&Player, &Devices, &Controls, &mut Intent)>,
) {
    for (player, devices, controls, mut intent) in &mut players {
        intent.spend([Action::Reload, Action::Drink, Action::Ready].into_iter().collect());
        if sight.current.draft.waiting(player.seat) > 0 {
            intent.spend(controls.bindings.under_draft(devices.gear()));
        }
    }
}

/// A hero who comes back in Arena faces the way that the rules chose.
fn face_respawn(mut played: MessageReader<Played>, mut players: Query<(&Player, &mut Aim)>) {
    for Played(event) in played.read().filter(|Played(event)| event.kind == EventKind::Respawn) {
        for (_, mut aim) in players.iter_mut().filter(|(it, _)| event.who == Who::Hero(it.seat)) {
            *aim = Aim { yaw: radians(Angle(event.amount as u16)), pitch: 0.0 };
        }
    }
}

fn mark(
    session: If<Res<Session>>,
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    players: Query<(&Player, &Intent, &Aim, &MapPage), Without<Master>>,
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
