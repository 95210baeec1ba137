//! The part of the HUD that `gloam-screens` lays out, and the draft that is picked from on it.

use bevy::prelude::*;
use gloam_screens::{Feed, Hud, HudKeys, View, pick_card, reroll_cards};
use gloam_sim::Mode;

use super::map;
use crate::{
    Step,
    controls::{Action, Bindings, Gear, InMenu, Intent, Strokes, Switch},
    master::Master,
    panes::Pane,
    screens::{Answers, Easel, Viewpoint, Views, pointer_in},
    session::{Cancelled, Log, Played, Player, in_mode},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Tidings>().add_systems(
        Update,
        (
            draft.run_if(in_mode(Mode::Siege)).in_set(Step::Send),
            hear.in_set(Step::React),
            write.in_set(Step::Look),
        ),
    );
}

/// What picks each of a draft's cards, and then what rerolls them. The left hand stays where it
/// walks from, and nothing else needs these buttons in a Siege.
const DRAFT: [(KeyCode, GamepadButton); 4] = [
    (KeyCode::KeyZ, GamepadButton::LeftTrigger2),
    (KeyCode::KeyX, GamepadButton::South),
    (KeyCode::KeyC, GamepadButton::RightTrigger2),
    (KeyCode::KeyV, GamepadButton::DPadUp),
];

/// What has lately happened to one player.
#[derive(Component, Default)]
struct Tidings(Feed);

#[derive(Component)]
#[require(Easel)]
pub(super) struct HudPage;

type Reader<'a> = (Viewpoint<'a>, &'a Bindings, &'a Intent, &'a Tidings);

fn draft(
    views: Views,
    strokes: Res<Strokes>,
    players: Query<Reader, (Without<InMenu>, Without<Master>)>,
    mut answers: Answers,
) {
    for reader @ (viewpoint @ (player, pane, devices), _, intent, _) in &players {
        let view = views.of_hud(viewpoint);
        let own = strokes.presses.iter().filter(|it| devices.made(it) && !it.is_echo);
        for stroke in own.filter(|_| !intent.was_in_menu) {
            let is_pressed = |&(key, button): &_| {
                [Switch::Key(key), Switch::Pad(button)].contains(&stroke.switch)
            };
            let outcome = match DRAFT.iter().position(is_pressed) {
                Some(card @ ..3) => pick_card(&view, card),
                Some(_) => reroll_cards(&view),
                None if stroke.switch == Switch::Mouse(MouseButton::Left) && pane.is_overhead() => {
                    let pointer = pointer_in(pane, view.canvas, &strokes);
                    with_hud(reader, &view, &[], |hud| hud.click(&view, pointer))
                }
                None => continue,
            };
            answers.carry_out(player, outcome);
        }
    }
}

fn hear(
    views: Views,
    time: Res<Time>,
    (mut played, mut cancelled): (MessageReader<Played>, MessageReader<Cancelled>),
    mut players: Query<(Viewpoint, &mut Tidings)>,
) {
    let (played, cancelled): (Vec<_>, Vec<_>) =
        (played.read().collect(), cancelled.read().collect());
    for (viewpoint, tidings) in &mut players {
        let (view, Tidings(feed)) = (views.of(viewpoint), tidings.into_inner());
        feed.pass(time.delta_secs());
        cancelled.iter().for_each(|Cancelled(id)| feed.cancel(*id));
        played.iter().for_each(|Played(event)| feed.hear(&view, event));
    }
}

fn write(
    views: Views,
    log: Res<Log>,
    players: Query<(Reader, Option<&Master>)>,
    tree: Query<&ChildOf>,
    mut pages: Query<(Entity, &mut Easel), With<HudPage>>,
) -> Result {
    let log: Vec<&str> = log.recent().collect();
    for (entity, mut easel) in &mut pages {
        let (reader @ (viewpoint, .., Tidings(feed)), console) =
            players.get(tree.root_ancestor(entity))?;
        let view = views.of_hud(viewpoint);
        let page = match console {
            Some(console) => console.page(&view, feed),
            None => with_hud(reader, &view, &log, |hud| hud.page(&view)),
        };
        easel.show(page, view.canvas);
    }
    Ok(())
}

/// A [`Hud`] borrows the names of its player's buttons, so it lasts for only one call.
fn with_hud<T>(reader: Reader, view: &View, log: &[&str], read: impl FnOnce(Hud) -> T) -> T {
    let ((_, pane, devices), bindings, intent, Tidings(feed)) = reader;
    let (gear, name) = (devices.gear(), |action| bindings.name(action, devices.gear()));
    let to_skills = bindings.of(Action::Skills, gear).map_or(Action::Pack, |_| Action::Skills);
    let skills = Action::SKILLS.map(name);
    let [drink, ready, reload, screens, scores] =
        [Action::Drink, Action::Ready, Action::Reload, to_skills, Action::Map].map(name);
    let [cards @ .., reroll] = DRAFT.map(|(key, button)| match gear {
        Gear::Desk => Switch::Key(key).name(),
        Gear::Pad => Switch::Pad(button).name(),
    });
    let cap = |name: String| gloam_screens::layout::Cap::key(name.leak());
    let [drink, ready, reload, screens, scores, reroll] =
        [drink, ready, reload, screens, scores, reroll].map(cap);
    let (skills, cards) = (skills.map(cap), cards.map(cap));
    let keys = HudKeys { skills, drink, ready, reload, screens, cards, reroll, scores };
    let shows_scores = intent.held.contains(Action::Map);
    read(Hud { keys, feed, log, corner: corner(pane, view).into(), shows_scores })
}

/// The room that the automap takes. The other modes' maps are on the page.
fn corner(pane: &Pane, view: &View) -> IVec2 {
    let room = if view.setup.options.mode == Mode::Descent { map::CORNER } else { Vec2::ZERO };
    (room * pane.pixels_per_unit() / view.canvas.zoom as f32).ceil().as_ivec2()
}
