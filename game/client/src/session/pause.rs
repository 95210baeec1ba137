//! Decides when this machine wants the match stopped. Online, it stops only if all want that.

use bevy::prelude::*;

use super::{Floor, Session};
use crate::{Step, menu::PauseWish, world::Shown};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wish.in_set(Step::Send));
}

/// A new floor has been drawn, and so its shaders compiled, by then.
const WARMING_FRAMES: u8 = 2;

/// With nobody elsewhere to hold up, a match also waits for its floor to be built.
fn wish(
    session: Option<Res<Session>>,
    (floor, shown): (Res<Floor>, Res<Shown>),
    asked: Res<PauseWish>,
    (mut wished, mut frames_shown): (Local<Option<bool>>, Local<u8>),
) {
    let Some(session) = session else {
        (*wished, *frames_shown) = (None, 0);
        return;
    };
    let is_shown = shown.is(&floor.id) && session.status.frame > 0;
    *frames_shown = if is_shown { frames_shown.saturating_add(1) } else { 0 };
    let wishes = asked.0 || (*frames_shown <= WARMING_FRAMES && !session.is_online);
    if wished.replace(wishes) != Some(wishes) {
        info!("pause: {}", if wishes { "wanted" } else { "not wanted" });
        session.running.pause(wishes);
    }
}
