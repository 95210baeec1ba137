//! Works each open screen with its own player's devices.

use bevy::prelude::*;
use gloam_play::Pilot;
use gloam_screens::{Gesture, Point};

use super::{Open, ScreenStep, Viewpoint, Views, opening::close};
use crate::{
    controls::{Stroke, Strokes, Switch, Way},
    session::{Part, Player, Session},
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, work.in_set(ScreenStep::Work));
}

/// How fast the right stick scrolls when it is pushed all the way.
const LINES_PER_SEC: f32 = 14.0;

const BUTTONS: [(KeyCode, GamepadButton, Gesture); 3] = [
    (KeyCode::KeyF, GamepadButton::West, Gesture::Quick),
    (KeyCode::KeyQ, GamepadButton::LeftTrigger, Gesture::PreviousTab),
    (KeyCode::KeyE, GamepadButton::RightTrigger, Gesture::NextTab),
];

fn work(
    mut commands: Commands,
    views: Views,
    session: Option<Res<Session>>,
    (strokes, time): (Res<Strokes>, Res<Time>),
    (players, pads): (Query<Viewpoint>, Query<&Gamepad>),
    mut screens: Query<(Entity, &ChildOf, &mut Open)>,
) -> Result {
    for (entity, parent, mut open) in &mut screens {
        let viewpoint @ (player, pane, devices) = players.get(parent.parent())?;
        let view = views.of(viewpoint);
        let at = (pane.locate(strokes.pointer) / view.canvas.zoom as f32).floor().as_ivec2();
        let pointer = Point { x: at.x, y: at.y };

        let stick =
            devices.pad.and_then(|pad| pads.get(pad).ok()).map_or(0.0, |pad| pad.right_stick().y);
        open.unspent_lines =
            open.unspent_lines.fract() - stick.powi(3) * LINES_PER_SEC * time.delta_secs();
        let lines = open.unspent_lines as i32 + if devices.desk { strokes.wheel_lines } else { 0 };
        let moved = (devices.desk && strokes.has_pointer_moved).then_some(Gesture::Point(pointer));
        let own = strokes.presses.iter().filter(|stroke| devices.made(stroke));
        let gestures = (moved.into_iter())
            .chain((lines != 0).then_some(Gesture::Scroll(lines)))
            .chain(own.filter_map(|stroke| gesture(stroke, pointer)));

        for gesture in gestures {
            let outcome = open.screen.apply(&view, gesture);
            outcome.chime.map(|effect| commands.write_message(Chime(effect)));
            if let Some((command, session)) = outcome.command.zip(session.as_deref()) {
                order(session, player, command);
            }
            if outcome.closes {
                close(&mut commands, entity, parent.parent());
                break;
            }
        }
    }
    Ok(())
}

fn gesture(stroke: &Stroke, pointer: Point) -> Option<Gesture> {
    let is_pressed =
        |&&(key, button, _): &&_| [Switch::Key(key), Switch::Pad(button)].contains(&stroke.switch);
    Some(match (stroke.way(), stroke.switch) {
        (Some(Way::Up), _) => Gesture::Up,
        (Some(Way::Down), _) => Gesture::Down,
        (Some(Way::Left), _) => Gesture::Left,
        (Some(Way::Right), _) => Gesture::Right,
        (_, Switch::Mouse(MouseButton::Left)) => Gesture::Click(pointer),
        (_, Switch::Mouse(MouseButton::Right)) => Gesture::RightClick(pointer),
        _ if stroke.accepts() => Gesture::Accept,
        _ if stroke.backs_out() => Gesture::Back,
        _ => BUTTONS.iter().find(is_pressed).filter(|_| !stroke.is_echo)?.2,
    })
}

/// An order takes the hero back from a bot. Somebody who only watches can read, and no more.
fn order(session: &Session, player: &Player, command: gloam_sim::Command) {
    if player.part == Part::Rides {
        session.running.pilot(player.index, Pilot::Person);
    }
    if player.part != Part::Watches {
        session.running.command(player.index, command);
    }
}
