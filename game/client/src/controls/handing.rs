//! Hands a hero to autoplay, and takes it back.

use bevy::prelude::*;
use gloam_play::Pilot;

use super::{Action, Intent};
use crate::{
    Step,
    session::{Part, Player, Session},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hand_over.in_set(Step::Send));
}

/// Moving or attacking takes over, but only if it begins while the bot plays: whoever asks for
/// autoplay on the run has not changed their mind.
fn hand_over(
    session: If<Res<Session>>,
    players: Query<(Entity, &Player, &Intent)>,
    mut walkers: Local<Vec<Entity>>,
) {
    for (entity, player, intent) in players.iter().filter(|(_, it, _)| it.part != Part::Watches) {
        let toggles = intent.tapped.contains(Action::Autoplay);
        let sets_off = intent.walk != Vec2::ZERO && !walkers.contains(&entity);
        let reaches_in = toggles || sets_off || intent.tapped.contains(Action::Attack);
        match session.running.pilots()[player.index] {
            Pilot::Person if toggles => session.running.pilot(player.index, Pilot::Autoplay),
            Pilot::Autoplay | Pilot::Explore if reaches_in => {
                session.running.pilot(player.index, Pilot::Person);
            }
            _ => {}
        }
    }
    let walking = players.iter().filter(|(.., intent)| intent.walk != Vec2::ZERO);
    *walkers = walking.map(|(entity, ..)| entity).collect();
}
