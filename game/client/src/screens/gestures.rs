//! Works each open screen with its own player's devices.

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_screens::{Canvas, Gesture, Outcome, Point};
use gloam_settings::{Key, Mouse, Pad, Switch};

use super::{
    Open, ScreenStep, Viewpoint, Views,
    opening::{Summon, close},
};
use crate::{
    controls::{Stroke, Strokes, Way},
    menu::OpenMenu,
    panes::Pane,
    session::{Leave, Player, Session},
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, work.in_set(ScreenStep::Work));
}

/// How fast the right stick scrolls when it is pushed all the way.
const LINES_PER_SEC: f32 = 14.0;

const BUTTONS: [(Key, Pad, Gesture); 3] = [
    (Key::KeyF, Pad::West, Gesture::Quick),
    (Key::KeyQ, Pad::LeftTrigger, Gesture::PreviousTab),
    (Key::KeyE, Pad::RightTrigger, Gesture::NextTab),
];

fn work(
    mut commands: Commands,
    views: Views,
    mut answers: Answers,
    (strokes, time): (Res<Strokes>, Res<Time>),
    (players, pads): (Query<Viewpoint>, Query<&Gamepad>),
    mut screens: Query<(Entity, &ChildOf, &mut Open)>,
) -> Result {
    for (entity, parent, mut open) in &mut screens {
        let viewpoint @ (player, pane, devices) = players.get(parent.parent())?;
        let view = views.of(viewpoint);
        let pointer = pointer_in(pane, view.canvas, &strokes);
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
            answers.carry_out(player, outcome);
            if outcome.closes {
                close(&mut commands, entity, parent.parent());
                break;
            }
        }
    }
    Ok(())
}

/// What a press means to a screen.
pub fn gesture(stroke: &Stroke, pointer: Point) -> Option<Gesture> {
    let is_pressed =
        |&&(key, button, _): &&_| [Switch::Key(key), Switch::Pad(button)].contains(&stroke.switch);
    Some(match (stroke.way(), stroke.switch) {
        (Some(Way::Up), _) => Gesture::Up,
        (Some(Way::Down), _) => Gesture::Down,
        (Some(Way::Left), _) => Gesture::Left,
        (Some(Way::Right), _) => Gesture::Right,
        (_, Switch::Mouse(Mouse::Left)) => Gesture::Click(pointer),
        (_, Switch::Mouse(Mouse::Right)) => Gesture::RightClick(pointer),
        _ if stroke.accepts() => Gesture::Accept,
        _ if stroke.backs_out() => Gesture::Back,
        _ => BUTTONS.iter().find(is_pressed).filter(|_| !stroke.is_echo)?.2,
    })
}

/// Where the mouse is on a pane's canvas.
pub fn pointer_in(pane: &Pane, canvas: Canvas, strokes: &Strokes) -> Point {
    let at = (pane.locate(strokes.pointer) / canvas.zoom as f32).floor().as_ivec2();
    Point { x: at.x, y: at.y }
}

/// Does what screens, drafts and the console ask of the window.
#[derive(SystemParam)]
pub struct Answers<'w> {
    session: Option<Res<'w, Session>>,
    chimes: MessageWriter<'w, Chime>,
    leaving: MessageWriter<'w, Leave>,
    summons: MessageWriter<'w, Summon>,
    menus: MessageWriter<'w, OpenMenu>,
}

impl Answers<'_> {
    pub fn carry_out(&mut self, player: &Player, outcome: Outcome) {
        self.chimes.write_batch(outcome.chime.map(Chime));
        self.leaving.write_batch(outcome.leaves.then_some(Leave));
        self.summons.write_batch(outcome.opens.map(|subject| Summon(player.index, subject)));
        self.menus.write_batch(outcome.opens_menu.then_some(OpenMenu(player.index)));
        if let Some((command, session)) = outcome.command.zip(self.session.as_deref()) {
            session.order(player, command);
        }
    }
}
