//! The window's side of Steam, Discord and achievements.

mod achievements;
mod friends;
mod invitations;

use bevy::prelude::*;
use gloam_play::social::{
    Presence,
    steam::{Lobby, Start},
};
use gloam_screens::layout::legible;

pub use self::friends::Friends;
use crate::{Step, overlays::Toast, session::Session};

pub fn plugin(app: &mut App) {
    app.add_plugins((achievements::plugin, friends::plugin, invitations::plugin))
        .add_systems(Startup, remark_over_match.run_if(resource_exists::<Session>))
        .add_systems(Update, (show_presence, announce_lobby).in_set(Step::Send));
}

/// How this build connects to Steam, if it can.
pub const START_STEAM: Option<Start> = cfg_select! {
    feature = "steam" => Some(gloam_steam::start),
    _ => None,
};

/// The player's ties to the outside, which outlast their matches.
#[derive(Resource, Deref, DerefMut)]
pub struct Social(pub gloam_play::social::Social);

impl Social {
    /// What to tell the player at the start. Details in brackets are left to the terminal.
    pub fn remark(&self) -> Option<String> {
        let gist = |remark: &String| {
            remark.split_once(" (").map_or(remark.clone(), |(gist, _)| format!("{gist}."))
        };
        (!self.remarks.is_empty())
            .then(|| legible(&self.remarks.iter().map(gist).collect::<Vec<_>>().join(" ")))
    }
}

/// A match from the command line skips the title screen, which would have said this.
fn remark_over_match(social: Res<Social>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(social.remark().as_deref().map(Toast::remark));
}

fn show_presence(mut social: ResMut<Social>, session: Option<Res<Session>>) {
    let of = |session: Res<Session>| Presence::of(&session.status, session.running.view().as_ref());
    social.show(session.map_or_else(Presence::idle, of));
}

/// Steam answers a moment after the room is open, so this address follows the room's.
fn announce_lobby(social: Res<Social>, session: If<Res<Session>>, mut announced: Local<Lobby>) {
    if let Some(lobby @ Lobby::Open(id)) = social.steam.as_ref().map(|steam| steam.lobby())
        && session.is_host
        && *announced != lobby
    {
        eprintln!("address: {id}");
        *announced = lobby;
    }
}
