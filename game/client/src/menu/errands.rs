//! Carries out what the menus ask for.

use bevy::{clipboard::Clipboard, ecs::system::SystemParam, prelude::*};
use gloam_art::Effect;
use gloam_menus::{Reply, Request};
use gloam_play::{Saying, social::steam::FriendId};
use gloam_sim::ArenaOrder;

use super::{Menu, MenuStep, opening::Vote};
use crate::{
    controls::{Devices, InMenu, Pasting},
    library::Library,
    panes::change_view,
    preferences::Preferences,
    session::{Choices, Launcher, Leave, Player, Replay, Session, Shelf, Watching},
    social::Social,
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(MenuStep::Obey));
}

#[derive(SystemParam)]
struct Means<'w, 's> {
    commands: Commands<'w, 's>,
    choices: Res<'w, Choices>,
    shelf: Res<'w, Shelf>,
    library: Res<'w, Library>,
    launcher: Res<'w, Launcher>,
    social: Res<'w, Social>,
    session: Option<Res<'w, Session>>,
    preferences: ResMut<'w, Preferences>,
    vote: ResMut<'w, Vote>,
    clipboard: ResMut<'w, Clipboard>,
    /// A read of the clipboard that is under way, and the menu that waits for it.
    pasting: Local<'s, Option<(Entity, Pasting)>>,
    players: Query<'w, 's, (&'static Player, &'static Devices)>,
}

fn obey(mut menus: Query<(Entity, &mut Menu)>, mut means: Means) {
    let mut has_resumed = false;
    for (entity, mut menu) in &mut menus {
        for request in std::mem::take(&mut menu.requests) {
            has_resumed |= matches!(request, Request::Close) && menu.model.is_pause();
            let reply = means.carry_out(request, entity, menu.owner);
            menu.replies.extend(reply);
        }
        menu.replies.extend(means.pasted(entity));
    }
    if has_resumed {
        means.commands.write_message(Chime(Effect::UiResume));
        // Nobody could close the menu of a player who has no device.
        for (entity, menu) in &menus {
            let owner =
                menu.owner.filter(|it| means.players.get(*it).is_ok_and(|it| it.1.is_empty()));
            owner.into_iter().for_each(|owner| means.close(entity, owner));
        }
    }
}

impl Means<'_, '_> {
    fn carry_out(
        &mut self,
        request: Request,
        menu: Entity,
        owner: Option<Entity>,
    ) -> Option<Reply> {
        let running = self.session.as_deref().map(|session| &session.running);
        match request {
            Request::Chime(effect) => _ = self.commands.write_message(Chime(effect)),
            Request::Launch(seats) => {
                match self.launcher.start(seats, &self.choices, &self.shelf, &self.social) {
                    Ok(session) => self.commands.insert_resource(session),
                    Err(cause) => return Some(Reply::Ended(Some(cause.to_string()))),
                }
            }
            Request::Seat(place, seating) => running?.seat(place, seating),
            Request::Ready(place, is_ready) => running?.ready(place, is_ready),
            Request::Begin => running?.begin(),
            Request::Pilot(place, pilot) => running?.pilot(place, pilot),
            Request::Lock(is_locked) => running?.lock(is_locked),
            Request::Remove(member) => running?.remove(member),
            Request::Say(words) => running?.say(&Saying::Chat(words)),
            Request::SwitchTeam => {
                let (player, _) = self.players.get(owner?).ok()?;
                self.session
                    .as_deref()?
                    .order(player, gloam_sim::Command::Arena(ArenaOrder::SwitchTeam));
            }
            Request::ChangeView => _ = self.commands.entity(owner?).queue(change_view),
            Request::Leave => _ = self.commands.write_message(Leave),
            Request::Close => self.close(menu, owner?),
            Request::Pause(is_wanted) => self.vote.0 = is_wanted,
            Request::Invite(friend) => return self.invite(friend),
            Request::Copy(words) => {
                let copied = self.clipboard.set_text(words).map(|()| Reply::Copied);
                return Some(copied.unwrap_or(Reply::Failed("there is no clipboard here".into())));
            }
            Request::Paste => *self.pasting = Some((menu, Pasting::start(&mut self.clipboard))),
            Request::Watch(path) => match Replay::open(&path, &self.library.content) {
                Ok(replay) => {
                    self.commands.insert_resource(replay.returning_to_menu());
                    self.commands.insert_resource(Watching::default());
                }
                Err(cause) => return Some(Reply::Failed(format!("the replay {cause}"))),
            },
            Request::Configure(settings) => self.preferences.0 = *settings,
            Request::Quit => _ = self.commands.write_message(AppExit::Success),
        }
        None
    }

    fn close(&mut self, menu: Entity, owner: Entity) {
        self.commands.entity(owner).try_remove::<InMenu>();
        self.commands.entity(menu).try_despawn();
    }

    /// Invites one friend, or with none leaves the choice to Steam's overlay.
    fn invite(&self, friend: Option<FriendId>) -> Option<Reply> {
        let steam = self.social.steam.as_deref()?;
        match friend.map_or_else(|| steam.open_overlay(), |friend| steam.invite(friend)) {
            Ok(()) => friend.map(Reply::Invited),
            Err(reason) => Some(Reply::Failed(reason)),
        }
    }

    fn pasted(&mut self, menu: Entity) -> Option<Reply> {
        let (_, read) = self.pasting.as_mut().filter(|(asker, _)| *asker == menu)?;
        Some(read.poll()?.map_or_else(|reason| Reply::Failed(reason.into()), Reply::Pasted))
    }
}
