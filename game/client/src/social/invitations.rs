//! Follows an accepted invitation from wherever the player is.

use bevy::prelude::*;
use gloam_menus::Reply;

use super::Social;
use crate::{
    Step, menu,
    overlays::Toast,
    session::{Ended, Replay, Session, Sight, sentence},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.before(Step::Observe));
}

fn follow(world: &mut World) {
    let is_busy = world.contains_resource::<Session>() || world.contains_resource::<Replay>();
    let Some(invitation) = world.resource_mut::<Social>().take_invitation(is_busy) else { return };
    match invitation {
        // One that plainly leads nowhere is not worth the run that is under way.
        Err(reason) if is_busy => _ = world.write_message(Toast::remark(&sentence(&reason))),
        Err(reason) => _ = world.write_message(Ended { error: Some(reason) }),
        Ok(lobby) => {
            // This returns once the recording and the achievements are on disk, and the key is free.
            if let Some(session) = world.remove_resource::<Session>() {
                session.running.finish();
            }
            world.remove_resource::<Replay>();
            world.remove_resource::<Sight>();
            menu::tell(world, Reply::Accepted(lobby.to_string()));
        }
    }
}
