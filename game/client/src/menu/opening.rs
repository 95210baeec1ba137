//! Opens a menu over a player's pane, and says whether the menus want the match paused.

use bevy::prelude::*;
use gloam_art::Effect;
use gloam_menus::Reply;
use gloam_settings::{Action, Gear};

use super::{Menu, MenuStep, presses::device_of};
use crate::{
    Step,
    controls::{Devices, InMenu, Intent, PadLost},
    screens::{Easel, Open},
    session::{Ended, Player, Session},
    social::{Friends, Social},
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenMenu>()
        .add_message::<TogglePause>()
        .init_resource::<PauseWish>()
        .init_resource::<Vote>()
        .add_systems(Update, (hear_endings, fetch_friends).in_set(MenuStep::Queue))
        .add_systems(Update, open.in_set(MenuStep::Open))
        .add_systems(Update, wish.after(MenuStep::Obey).in_set(Step::Menus));
}

/// Opens the pause menu of the player with this index.
#[derive(Message)]
pub struct OpenMenu(pub usize);

/// Asks for a pause, or stops asking.
#[derive(Message)]
pub struct TogglePause;

/// Whether this machine has asked for a pause, or has a pause menu open and nobody else to ask.
#[derive(Resource, Default)]
pub struct PauseWish(pub bool);

/// Whether somebody here has asked for a pause in so many words.
#[derive(Resource, Default)]
pub(super) struct Vote(pub bool);

fn hear_endings(mut endings: MessageReader<Ended>, mut menus: Query<&mut Menu>) {
    let Some(mut front) = menus.iter_mut().find(|menu| menu.owner.is_none()) else { return };
    front.replies.extend(endings.read().map(|ended| Reply::Ended(ended.error.clone())));
}

fn fetch_friends(
    menus: Query<&Menu>,
    social: Res<Social>,
    time: Res<Time>,
    mut friends: ResMut<Friends>,
) {
    let is_wanted = menus.iter().any(|menu| menu.model.lists_friends());
    if let Some(steam) = social.steam.as_deref().filter(|_| is_wanted) {
        friends.look(steam, &time);
    }
}

fn open(
    mut commands: Commands,
    players: Query<(Entity, &Player, &Intent, &Devices, Has<InMenu>)>,
    menus: Query<&Menu>,
    screens: Query<(Entity, &ChildOf), With<Open>>,
    (keys, session): (Res<ButtonInput<KeyCode>>, Option<Res<Session>>),
    (mut asked, mut lost): (MessageReader<OpenMenu>, MessageReader<PadLost>),
) {
    let asked: Vec<usize> = asked.read().map(|OpenMenu(index)| *index).collect();
    let lost: Vec<Entity> = lost.read().map(|PadLost(player)| *player).collect();
    let wants_chat =
        keys.just_pressed(KeyCode::Enter) && session.is_some_and(|session| session.is_online);
    for (entity, player, intent, devices, is_busy) in &players {
        let is_asked = intent.tapped.contains(Action::Menu) || asked.contains(&player.index);
        let pad = (devices.gear() == Gear::Pad).then(|| devices.pad.unwrap_or(Entity::PLACEHOLDER));
        let model = if menus.iter().any(|menu| menu.owner == Some(entity)) {
            continue;
        } else if lost.contains(&entity) || (is_asked && !is_busy) {
            commands.write_message(Chime(Effect::UiPause));
            gloam_menus::Menu::pause(player.index, device_of(pad))
        } else if wants_chat && devices.desk && !is_busy {
            gloam_menus::Menu::chat(player.index)
        } else {
            continue;
        };
        // A pad can be lost with a screen open, which the menu then takes the place of.
        for (screen, _) in screens.iter().filter(|(_, pane)| pane.parent() == entity) {
            commands.entity(screen).despawn();
        }
        commands
            .entity(entity)
            .insert(InMenu)
            .with_child((Menu::new(model, Some(entity)), Easel::default()));
    }
}

fn wish(
    session: Option<Res<Session>>,
    menus: Query<&Menu>,
    mut toggles: MessageReader<TogglePause>,
    (mut vote, mut wish): (ResMut<Vote>, ResMut<PauseWish>),
    mut was_paused: Local<bool>,
) {
    vote.0 ^= toggles.read().count() % 2 == 1;
    let is_online = session.as_ref().is_some_and(|session| session.is_online);
    let is_paused = session.as_ref().is_some_and(|session| session.status.is_paused);
    // Once anyone has ended a pause, the next one needs everyone's word again.
    if session.is_none() || (std::mem::replace(&mut *was_paused, is_paused) && !is_paused) {
        (vote.0, *was_paused) = (false, false);
    }
    wish.0 = vote.0 || (!is_online && menus.iter().any(|menu| menu.model.is_pause()));
}
