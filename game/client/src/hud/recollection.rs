//! Tells each player's HUD of events, of their presses, and of the passing of time.

use bevy::prelude::*;
use gloam_screens::Memory;

use crate::{
    Step,
    controls::Intent,
    screens::{Viewpoint, Views},
    session::{Cancelled, Floor, Played, Player, Session},
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Recollection>()
        .add_systems(Update, hear.in_set(Step::React));
}

/// What has lately happened to one player.
#[derive(Component, Default, Deref)]
pub struct Recollection(Memory);

/// Nothing fades unread while the floor is being made ready, or the match is paused.
fn hear(
    views: Views,
    (time, floor, shown): (Res<Time>, Res<Floor>, Res<Shown>),
    session: Option<Res<Session>>,
    (mut played, mut cancelled): (MessageReader<Played>, MessageReader<Cancelled>),
    mut players: Query<(Viewpoint, &Intent, &mut Recollection)>,
) {
    let (played, cancelled): (Vec<_>, Vec<_>) =
        (played.read().collect(), cancelled.read().collect());
    let is_still = !shown.is(&floor.id) || session.is_some_and(|session| session.status.is_paused);
    let seconds = if is_still { 0.0 } else { time.delta_secs() };
    for (viewpoint, intent, recollection) in &mut players {
        let (view, Recollection(memory)) = (views.of(viewpoint), recollection.into_inner());
        memory.pass(&view, intent.tapped, seconds);
        cancelled.iter().for_each(|Cancelled(id)| memory.cancel(*id));
        played.iter().for_each(|Played(event)| memory.hear(&view, event));
    }
}
