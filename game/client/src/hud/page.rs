//! The part of the HUD that `gloam-screens` lays out: vitals, skills, the party, quests and news.

use bevy::prelude::*;
use gloam_screens::{Canvas, Feed, HudKeys, View};

use super::map;
use crate::{
    Step,
    controls::{Action, Bindings},
    screens::{Easel, Viewpoint, Views},
    session::{Cancelled, Log, Played, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Tidings>()
        .add_systems(Update, (hear.in_set(Step::React), write.in_set(Step::Look)));
}

/// What has lately happened to one player.
#[derive(Component, Default)]
struct Tidings(Feed);

#[derive(Component)]
#[require(Easel)]
pub(super) struct HudPage;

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
    players: Query<(Viewpoint, &Bindings, &Tidings)>,
    tree: Query<&ChildOf>,
    mut pages: Query<(Entity, &mut Easel), With<HudPage>>,
) -> Result {
    let log: Vec<&str> = log.recent().collect();
    for (entity, mut easel) in &mut pages {
        let (viewpoint @ (_, pane, devices), bindings, Tidings(feed)) =
            players.get(tree.root_ancestor(entity))?;
        let canvas = Canvas::of_hud(pane.size().x, pane.size().y);
        let name = |action| bindings.name(action, devices.gear());
        let to_skills =
            bindings.of(Action::Skills, devices.gear()).map_or(Action::Pack, |_| Action::Skills);
        let (skills, [drink, ready, reload, screens]) = (
            Action::SKILLS.map(name),
            [Action::Drink, Action::Ready, Action::Reload, to_skills].map(name),
        );
        let keys = HudKeys {
            skills: skills.each_ref().map(String::as_str),
            drink: &drink,
            ready: &ready,
            reload: &reload,
            screens: &screens,
        };
        let corner = (map::CORNER * pane.pixels_per_unit() / canvas.zoom as f32).ceil().as_ivec2();
        let hud = gloam_screens::Hud { keys, feed, log: &log, corner: corner.into() };
        easel.show(hud.page(&View { canvas, ..views.of(viewpoint) }), canvas);
    }
    Ok(())
}
