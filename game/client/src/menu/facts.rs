//! Gathers what a menu needs to know of the window.

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_menus::{Facts, InMatch, SteamFacts};
use gloam_play::social::steam::TEST_APP_ID;
use gloam_screens::Canvas;

use super::backdrop::Backdrop;
use crate::{
    controls::{Devices, Strokes},
    library::Library,
    panes::Pane,
    preferences::{Preferences, Stored},
    session::{Log, Part, Player, Session, Sight},
    social::{Friends, Social},
};

/// All that the [`Facts`] are made from.
#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    library: Res<'w, Library>,
    preferences: Res<'w, Preferences>,
    stored: Res<'w, Stored>,
    social: Res<'w, Social>,
    friends: Res<'w, Friends>,
    log: Res<'w, Log>,
    strokes: Res<'w, Strokes>,
    session: Option<Res<'w, Session>>,
    sight: Option<Res<'w, Sight>>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
    players: Query<'w, 's, (&'static Player, &'static Pane, &'static Devices)>,
    backdrop: Query<'w, 's, &'static Pane, With<Backdrop>>,
}

impl Surroundings<'_, '_> {
    /// The pane that a player's menu covers, or with no player the front menu, if it is shown.
    pub fn pane_of(&self, owner: Option<Entity>) -> Option<&Pane> {
        match owner {
            Some(owner) => self.players.get(owner).ok().map(|(_, pane, _)| pane),
            None => self.backdrop.iter().next(),
        }
    }

    pub fn devices_of(&self, owner: Entity) -> Option<&Devices> {
        self.players.get(owner).ok().map(|(.., devices)| devices)
    }

    pub fn canvas_of(&self, pane: &Pane) -> Canvas {
        Canvas::of_pane_at(pane.size().x, pane.size().y, self.preferences.ui_scale)
    }

    /// The facts borrow lists that are made here, so they are lent and not returned.
    pub fn with_facts<T>(&self, owner: Option<Entity>, read: impl FnOnce(&Facts) -> T) -> T {
        let (session, sight) = (self.session.as_deref(), self.sight.as_deref());
        let family = |pad: &Gamepad| self.preferences.pad_names.family(pad.vendor_id());
        let pads: Vec<_> = self.pads.iter().map(|(id, pad)| (id.to_bits(), family(pad))).collect();
        let steam = self.social.steam.as_deref().map(|steam| (steam.lobby(), steam.app_id()));
        let setup = sight.map(|sight| sight.setup.clone());
        let setup = setup.or_else(|| Some(session?.running.view()?.setup));
        let (remark, player) =
            (self.social.remark(), owner.and_then(|it| self.players.get(it).ok()));
        let lines = player.map_or(&[][..], |_| self.log.lines());
        let log: Vec<_> = lines.iter().map(|line| (line.words.as_str(), line.floor)).collect();
        read(&Facts {
            content: &self.library.content,
            canvas: self.pane_of(owner).map_or(Canvas::LEAST, |pane| self.canvas_of(pane)),
            is_touch: self.strokes.is_touch,
            is_page: cfg!(target_family = "wasm"),
            settings: &self.preferences.0,
            problems: &self.stored.problems,
            remark: remark.as_deref(),
            pads: &pads,
            achievements: &self.social.achievements,
            steam: steam.as_ref().map(|(lobby, app_id)| SteamFacts {
                friends: self.friends.list(),
                lobby,
                can_launch: *app_id != TEST_APP_ID,
            }),
            status: session.map(|session| &session.status),
            options: setup.as_ref().map(|setup| &setup.options),
            in_match: player.zip(sight).map(|((player, _, devices), sight)| InMatch {
                state: &sight.current,
                seat: player.seat,
                is_watching: player.part == Part::Watches,
                is_online: session.is_some_and(|session| session.is_online),
                claim: devices.claim,
                pilots: session.map_or_else(default, |session| session.running.pilots()),
                log: &log,
            }),
        })
    }
}
