//! Works the console with its player's mouse, keys or pad.

use bevy::prelude::*;
use gloam_screens::{Gesture, Point, Steering};
use gloam_settings::{Action, Gear, Key, Switch};

use super::Master;
use crate::{
    Step,
    controls::{AtWork, Intent, Stroke, Strokes},
    screens::{Answers, Viewpoint, Views, gesture, pointer_in},
    session::Part,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, work.in_set(Step::Send));
}

fn work(
    views: Views,
    (strokes, time): (Res<Strokes>, Res<Time>),
    mut masters: Query<(Viewpoint, &Intent, &mut Master), AtWork>,
    mut answers: Answers,
) {
    for (viewpoint @ (player, pane, devices), intent, mut console) in &mut masters {
        let (view, seconds) = (views.of_hud(viewpoint), time.delta_secs());
        // The arrow keys lean too, and belong to the console's own focus.
        let zoom = if devices.gear() == Gear::Pad { intent.lean.y } else { 0.0 };
        console.steer(&view, Steering { pan: intent.walk.into(), zoom, seconds });
        if player.part != Part::Steers {
            console.follow(&view, seconds);
        }

        let pointer = pointer_in(pane, view.canvas, &strokes);
        let by_mouse = mouse(&strokes, pointer).filter(|_| devices.desk);
        // The press that has just shut a menu is not for the console.
        let own = strokes.presses.iter().filter(|it| devices.made(it) && !intent.was_in_menu);
        let pressed = own.filter_map(|stroke| press(stroke, intent, pointer));
        let released = devices.desk && strokes.is_let_go;
        for gesture in by_mouse.chain(pressed).chain(released.then_some(Gesture::Release(pointer)))
        {
            let outcome = console.apply(&view, gesture);
            answers.carry_out(player, outcome);
        }
    }
}

fn mouse(strokes: &Strokes, pointer: Point) -> impl Iterator<Item = Gesture> + use<> {
    let moved = strokes.has_pointer_moved.then(|| strokes.motion(pointer));
    moved
        .into_iter()
        .chain((strokes.wheel_lines != 0).then_some(Gesture::Scroll(strokes.wheel_lines)))
}

/// What walks a hero pans the camera, and what opens the menu still does.
fn press(stroke: &Stroke, intent: &Intent, pointer: Point) -> Option<Gesture> {
    use Key::*;
    match stroke.switch {
        Switch::Key(Backspace) => Some(Gesture::Back),
        Switch::Key(KeyW | KeyA | KeyS | KeyD | Enter) => None,
        Switch::Pad(_) if stroke.is_echo => None,
        _ if intent.tapped.contains(Action::Menu) => None,
        _ => gesture(stroke, pointer),
    }
}
