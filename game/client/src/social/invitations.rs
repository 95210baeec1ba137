//! Follows an accepted invitation from wherever the player is.

use bevy::prelude::*;
use gloam_play::social::steam::LobbyId;

use super::Social;
use crate::{
    Step,
    library::Library,
    overlays::Toast,
    session::{Choices, Ended, Replay, Route, Session, Settings, Shelf, Sight, sentence},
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
        _ => {
            let error = invitation.and_then(|lobby| join(world, lobby)).err();
            world.write_message(Ended { route: Route::Invitation, error });
        }
    }
}

fn join(world: &mut World, lobby: LobbyId) -> Result<(), String> {
    // This returns once the recording and the achievements are on disk, and the key is free.
    if let Some(session) = world.remove_resource::<Session>() {
        session.running.finish();
    }
    world.remove_resource::<Replay>();
    world.remove_resource::<Sight>();
    world.resource_scope(|world, mut shelf: Mut<Shelf>| {
        shelf.reread();
        let content = world.resource::<Library>().content.clone();
        world.resource_mut::<Choices>().catch_up(&shelf, &content);
    });
    world.resource_mut::<Choices>().address = lobby.to_string();
    let started = world.resource::<Settings>().start(
        Route::Invitation,
        world.resource(),
        world.resource(),
        world.resource(),
    );
    world.insert_resource(started.map_err(|cause| cause.to_string())?);
    Ok(())
}
