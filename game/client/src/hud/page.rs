//! Each pane's page, and the draft and the buttons that are picked from on it.

use bevy::{
    ecs::{query::ROQueryItem, system::SystemParam},
    prelude::*,
};
use gloam_screens::{
    Hud, HudKeys, Notice, Page, Playback, Scene, View, layout::Cap, pick_card, reroll_cards,
};
use gloam_settings::{Action, Gear, Mouse, Switch};
use rollback::Status;

use super::{MapPage, recollection::Recollection};
use crate::{
    Step,
    controls::{AtWork, Controls, InMenu, Intent, Roaming, Strokes, Thumbs},
    developer::HudHidden,
    master::Master,
    menu::PauseWish,
    panes::{Eye, Pane, Tripod},
    screens::{Answers, Easel, Viewpoint, Views, pointer_in},
    session::{Log, News, Part, Player, Replay, Session},
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn.in_set(Step::Arrange), pick.in_set(Step::Send), write.in_set(Step::Cull)),
    );
}

/// Its parent is a player's pane.
#[derive(Component)]
#[require(Easel)]
struct HudPage;

pub(super) type Reader<'a> = (
    Viewpoint<'a>,
    (&'a Controls, &'a Intent, &'a Recollection, &'a MapPage),
    (&'a Eye, Option<&'a Master>, Has<Roaming>, &'a Thumbs),
);

/// All that a [`Hud`] is made from, besides its player.
#[derive(SystemParam)]
pub(super) struct Huds<'w> {
    pub views: Views<'w>,
    log: Res<'w, Log>,
    news: Res<'w, News>,
    strokes: Res<'w, Strokes>,
    wish: Res<'w, PauseWish>,
    shown: Res<'w, Shown>,
    session: Option<Res<'w, Session>>,
    replay: Option<Res<'w, Replay>>,
}

fn spawn(mut commands: Commands, players: Query<Entity, Added<Player>>) {
    players.iter().for_each(|pane| _ = commands.spawn((HudPage, ChildOf(pane))));
}

fn pick(huds: Huds, players: Query<Reader, (AtWork, Without<Master>)>, mut answers: Answers) {
    for reader @ (viewpoint @ (player, ..), (_, intent, ..), _) in &players {
        let view = huds.views.of_hud(viewpoint);
        match Action::DRAFT.iter().position(|action| intent.tapped.contains(*action)) {
            Some(card @ ..3) => answers.carry_out(player, pick_card(&view, card)),
            Some(_) => answers.carry_out(player, reroll_cards(&view)),
            None => {}
        }
        let mut presses = huds.strokes.presses.iter();
        if !intent.was_in_menu && presses.any(|it| it.switch == Switch::Mouse(Mouse::Left)) {
            let outcome = huds.read(reader, &view, |hud| Some(hud.click(&view, hud.pointer?)));
            answers.carry_out(player, outcome.unwrap_or_default());
        }
    }
}

fn write(
    huds: Huds,
    (hidden, tripod): (Res<HudHidden>, Option<Res<Tripod>>),
    players: Query<(Reader, Has<InMenu>)>,
    mut pages: Query<(&ChildOf, &mut Easel), With<HudPage>>,
) -> Result {
    for (pane, mut easel) in &mut pages {
        let (reader, is_in_menu) = players.get(pane.parent())?;
        let view = huds.views.of_hud(reader.0);
        let page = match is_in_menu || hidden.0 || tripod.is_some() {
            true => Page::default(),
            false => huds.read(reader, &view, |hud| hud.page(&view)),
        };
        easel.show(page, view.canvas);
    }
    Ok(())
}

impl Huds<'_> {
    /// A [`Hud`] borrows what is gathered for it, so it lasts for only one call.
    pub fn read<T>(
        &self,
        reader: ROQueryItem<Reader>,
        view: &View,
        read: impl FnOnce(Hud) -> T,
    ) -> T {
        let (
            (player, pane, devices),
            (controls, intent, memory, map),
            (eye, master, is_roaming, thumbs),
        ) = reader;
        let (sight, session) = (&self.views.sight, self.session.as_deref());
        let log: Vec<&str> = self.log.recent().collect();
        let marks: Vec<_> = self.news.markers.iter().map(|mark| metres(mark.place)).collect();
        let rides = session.filter(|_| player.part == Part::Rides);
        let doing = rides.and_then(|it| it.running.doing(player.index)).unwrap_or_default();
        let askers = session.map(|session| askers(&session.status)).unwrap_or_default();

        // A match at one screen also stands still while its floor is built.
        let is_asked = |session: &&Session| session.is_online || self.wish.0;
        let no_pad = (player.part == Part::Steers && devices.is_empty())
            .then(|| Notice::NoPad(devices.claim.map(|switch| Cap::of(switch, devices.family))));
        let is_pointing = devices.gear() == Gear::Desk
            && !devices.is_touch()
            && (pane.is_overhead() || player.part != Part::Steers);
        read(Hud {
            keys: HudKeys { bindings: &controls.bindings, device: view.keys },
            memory,
            settings: &self.views.preferences,
            scene: Scene {
                eye: sighting(pane, eye),
                previous: &sight.previous,
                blend: sight.blend,
                marks: &marks,
                is_wiped: sight.is_wiped(),
            },
            part: match player.part {
                Part::Steers => gloam_screens::Part::Steers,
                Part::Rides => gloam_screens::Part::Rides(&doing),
                Part::Watches => gloam_screens::Part::Watches(self.replay.as_deref().map(playback)),
            },
            is_roaming,
            console: master.map(|master| &**master),
            log: &log,
            message: self.log.message_for(player.seat),
            notice: no_pad
                .or(self.news.trouble.as_deref().map(Notice::Trouble))
                .or(session.filter(is_asked).and_then(|session| pause(&session.status, &askers)))
                .or((!self.shown.is(&self.views.floor.id)).then_some(Notice::Building)),
            shows_scores: intent.held.contains(Action::Map),
            open_map: map.is_open().then_some(map.storey),
            pointer: is_pointing.then(|| pointer_in(pane, view.canvas, &self.strokes)),
            thumbs: devices.is_touch().then_some(thumbs),
        })
    }
}

/// The other machines that want the match stopped.
fn askers(status: &Status) -> Vec<&str> {
    let others = status.machines.iter().filter(|it| !it.is_local && !it.seats.is_empty());
    others.filter(|machine| machine.wants_pause).map(|machine| machine.name.as_str()).collect()
}

fn pause<'a>(status: &Status, askers: &'a [&'a str]) -> Option<Notice<'a>> {
    if status.is_paused {
        Some(Notice::Paused)
    } else if status.machines.iter().any(|machine| machine.is_local && machine.wants_pause) {
        Some(Notice::AskingToPause)
    } else {
        (!askers.is_empty()).then_some(Notice::AskedToPause(askers))
    }
}

fn playback(replay: &Replay) -> Playback {
    let (first, last) = replay.span().into_inner();
    let speed = (!replay.is_paused).then_some(replay.speed);
    Playback { first, frame: replay.frame(), last, speed }
}

fn sighting(pane: &Pane, Eye(eye): &Eye) -> gloam_screens::Eye {
    let [place, ahead, up] = [eye.translation, *eye.forward(), *eye.up()].map(metres);
    let (slopes, is_overhead) = (pane.slopes().into(), pane.is_overhead());
    gloam_screens::Eye { place, ahead, up, slopes, is_overhead }
}

/// East, north and up.
fn metres(place: Vec3) -> [f32; 3] {
    [place.x, -place.z, place.y]
}
