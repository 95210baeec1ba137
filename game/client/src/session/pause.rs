//! Decides when this machine wants the match stopped. Online, it stops only if all want that.

use bevy::prelude::*;

use super::{Floor, Session};
use crate::{Step, menu::Menu, world::Shown};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PauseVote>().add_systems(Update, wish.in_set(Step::Send));
}

/// Whether somebody here has asked for a pause in so many words.
#[derive(Resource, Default)]
pub struct PauseVote(pub bool);

/// A new floor has been drawn, and so its shaders compiled, by then.
const WARMING_FRAMES: u8 = 2;

/// With nobody elsewhere to hold up, a match also waits for a menu, and for its floor to be built.
fn wish(
    session: Option<Res<Session>>,
    (floor, shown, time): (Res<Floor>, Res<Shown>, Res<Time>),
    menus: Query<&Menu>,
    mut vote: ResMut<PauseVote>,
    (mut wished, mut frames_shown): (Local<Option<bool>>, Local<u8>),
) {
    let Some(session) = session else {
        (vote.0, *wished, *frames_shown) = (false, None, 0);
        return;
    };
    let is_shown = shown.age_secs(&floor, &time).is_some() && session.status.frame > 0;
    *frames_shown = if is_shown { frames_shown.saturating_add(1) } else { 0 };
    let is_held = *frames_shown <= WARMING_FRAMES || menus.iter().any(Menu::is_in_match);
    let wishes = vote.0 || (is_held && !session.is_online);
    if wished.replace(wishes) != Some(wishes) {
        info!("pause: {}", if wishes { "wanted" } else { "not wanted" });
        session.running.pause(wishes);
    }
}
